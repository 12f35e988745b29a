// The options that make a game double-blind. They have these names in any ruleset that offers them.
import type { View } from "./protocol";

export const DOUBLE_BLIND = "double_blind";
/** Team-mates do not share what they see. It needs DOUBLE_BLIND. */
export const OWN_EYES = "own_eyes";

export function isDoubleBlind({ options }: Partial<Pick<View, "options">>): boolean {
  return options?.[DOUBLE_BLIND] === true;
}

export function hasOwnEyes({ options }: Pick<View, "options">): boolean {
  return options[OWN_EYES] === true;
}

export function sightInWords(view: View): string | undefined {
  const eyes = hasOwnEyes(view) ? "your own command" : "your side";
  return isDoubleBlind(view) ? `Double-blind: you are shown an enemy only while ${eyes} can see it.` : undefined;
}
