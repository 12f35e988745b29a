// The addresses of the pages that the build makes from docs/.
import { gameHere } from "./game/address";
import manual from "./manual.json";
import type { GameEvent } from "./protocol";

const RULES: Record<string, string> = manual.rules;
const UMPIRES_KINDS = ["umpire", "act", "pause", "question", "rewind"];

/** Every such link opens in the one other tab, so that the table stays open. */
export const MANUAL_TAB = "kohu-manual";
export const GUIDE = `/static/${manual.guide}.html`;
export const UMPIRES_GUIDE = `/static/${manual.umpiring}.html`;
export const REAL_TABLE_GUIDE = `/static/${manual.real_table}.html`;
export const KRIEGSSPIEL_GUIDE = `/static/${manual.kriegsspiel}.html`;
export const FREEFORM_GUIDE = `/static/${manual.freeform}.html`;
export const EDITING = `/static/${manual.editing}.html`;

/** A ruleset with no page of its own has the guide. A rule on a further page is cited as `page#anchor`. */
export function rulesAddress(ruleset: string, rule?: string): string {
  const [anchor, page = RULES[ruleset] ?? manual.guide] = rule?.split("#").reverse() ?? [];
  const game = gameHere();
  return `/static/${page}.html${game ? `?game=${game}` : ""}${anchor ? `#${encodeURIComponent(anchor)}` : ""}`;
}

/** An event that cites no rule is the referee's own, and the guide covers those. */
export function addressFor({ kind, rule }: GameEvent, ruleset: string): string {
  if (rule === undefined && UMPIRES_KINDS.includes(kind)) {
    return UMPIRES_GUIDE;
  }
  return rule === undefined ? `${GUIDE}#between-the-players` : rulesAddress(ruleset, rule);
}
