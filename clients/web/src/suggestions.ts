// Where "What would the computer do?" is offered.
import type { View } from "./protocol";
import { isUnopposed } from "./teams";

/** The option. Only the games in which the computer can give its reasons have it. */
export const SUGGESTIONS = "suggestions";

/** Against a person, only if the game was made so. */
export function offersSuggestions(view: View): boolean {
  return view.options[SUGGESTIONS] === true || (SUGGESTIONS in view.options && isUnopposed(view));
}

export function suggestionsInWords({ options }: View): string {
  return options[SUGGESTIONS] === true ? "Players may ask what the computer would do." : "";
}
