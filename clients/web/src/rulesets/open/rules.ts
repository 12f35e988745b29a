// The open table's rules table, as the editor reads it. docs/open-reference.md describes each member.
import type { Choices } from "../../editor/fields";
import { isTable, rulesOf } from "../../editor/papers/house-rules";
import { valueAt } from "../../editor/paths";
import type { RulesetEntry, Scenario } from "../../protocol";
import { capitalised, wordFor } from "../../words";

export interface Kind {
  name?: string;
  symbol?: string;
  /** In inches. */
  base?: number | number[];
  class?: string;
  blocks?: boolean;
}

export interface Ground {
  shape?: string;
  blocks?: boolean;
}

interface Tables {
  kinds: Kind;
  ground: Ground;
  light: unknown;
  weather: unknown;
}

export function entriesOf<Name extends keyof Tables>(
  file: Scenario,
  ruleset: RulesetEntry,
  name: Name,
): Map<string, Tables[Name]> {
  const table = valueAt(rulesOf(file, ruleset), [name]);
  return new Map(Object.entries(isTable(table) ? table : {}) as [string, Tables[Name]][]);
}

export function titleOf(key: string, entry: unknown): string {
  return capitalised(String(valueAt(entry, ["name"]) ?? wordFor(key)));
}

export function choicesOf(entries: Map<string, unknown>): Choices<string> {
  return [...entries].map(([key, entry]) => [key, titleOf(key, entry)]);
}
