// The open table's kinds of piece, as the editor reads them. docs/reference/files.md lists each member.
import { rowsOf } from "../../editor/rules/rows";
import type { RulesetEntry, Scenario } from "../../protocol";

export interface Kind {
  name?: string;
  symbol?: string;
  /** In inches. */
  base?: number | number[];
  class?: string;
  blocks?: boolean;
}

export function kindsOf(file: Scenario, ruleset: RulesetEntry): Map<string, Kind> {
  return rowsOf(file, ruleset, "kinds");
}
