// What a ruleset's hints say. In a hint, `{camp}` stands for that member of the `words` in the game's rules.
import { fetchGameRules } from "../api";
import { valueAt } from "../editor/paths";
import { gameHere } from "../game/address";

const WORD = /\{(\w+)\}/g;

export interface HintText {
  title: string;
  text: string;
  rule: string;
}

export interface HintTexts {
  /** By the name of an option that is on, or `teams`. */
  forms?: Record<string, HintText>;
  steps: Record<string, HintText>;
  events: Record<string, HintText>;
}

/** Fails for a ruleset that has none. */
export async function fetchHintTexts(ruleset: string): Promise<HintTexts> {
  const file: { default: HintTexts } = await import(`../rulesets/${ruleset}/hints.json`);
  const text = JSON.stringify(file.default);
  const game = text.match(WORD) ? await fetchGameRules(gameHere() ?? "") : undefined;
  return JSON.parse(text, (_, value: unknown) =>
    typeof value === "string" ? value.replace(WORD, (_, key) => String(valueAt(game, ["rules", "words", key]))) : value,
  );
}
