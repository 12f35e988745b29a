const FREEFORM = ["open"];

/** The players bring their own rules of combat. So the computer is no opponent, and some orders wait for no turn. */
export function isFreeform(ruleset: string): boolean {
  return FREEFORM.includes(ruleset);
}
