import type { OptionValues } from "../protocol";

/** Whether a game with these options is played with real figures. */
export function isAtRealTable({ way }: OptionValues): boolean {
  return way === "real_table";
}
