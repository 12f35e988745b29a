import type { GameOption, OptionValues } from "../protocol";

/** Options of the open table that do nothing when no piece moves or spots in Kohu. */
const IDLE_OPTIONS = ["play", "rolled"];

/** Whether a game with these options is played with real figures. */
export function isAtRealTable({ way }: OptionValues): boolean {
  return way === "real_table";
}

/** The same for a game that is being made, where he may have left the scenario's own choice. */
export function choosesRealTable(offered: GameOption[], chosen: OptionValues): boolean {
  return isAtRealTable({ ...Object.fromEntries(offered.map((option) => [option.key, option.default])), ...chosen });
}

export function optionsThatMatter(offered: GameOption[], chosen: OptionValues): GameOption[] {
  return choosesRealTable(offered, chosen) ? offered.filter(({ key }) => !IDLE_OPTIONS.includes(key)) : offered;
}
