// Answers for a defender who has no shot. The game has waited just as it would for a choice, so only the time taken
// could tell the mover anything. The computer ignores that; against people it is the player's to turn on.
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Session } from "../game/session";
import { draftOf } from "../orders/draft";
import type { View } from "../protocol";
import { answerWithNoShot } from "../rulesets/no-shot";
import { recall, remember } from "../saved";
import { isUnopposed } from "../teams";

const KEY = "no_shot";
/** About as long as a person takes to decide. */
const LEAST_MS = 2000;
const MOST_MS = 7000;

export function NoShot({ session: { orders, connection }, view }: { session: Session; view: View }): VNode | null {
  const [wanted, setWanted] = useState(recall(KEY) === "answer");
  const unopposed = isUnopposed(view);
  const command = answerWithNoShot(view, unopposed);
  const due = command !== undefined && (unopposed || wanted) && orders.ready && !orders.state.refusal;
  useLayoutEffect(() => {
    const answer = (): void => {
      // An answer from a page that nobody is looking at would come only when there was no shot.
      if (command && (unopposed || !document.hidden)) {
        void orders.advance(draftOf({ label: "Follow standing orders", command }), false);
      }
    };
    if (due && unopposed) {
      answer();
    }
    const timer = due && !unopposed ? setTimeout(answer, LEAST_MS + Math.random() * (MOST_MS - LEAST_MS)) : undefined;
    return () => clearTimeout(timer);
  }, [due, connection.seen]);
  const toggle = (): void => {
    remember(KEY, wanted ? "ask" : "answer");
    setWanted(!wanted);
  };
  return command === undefined || unopposed ? null : (
    <label class="hint">
      <input type="checkbox" checked={wanted} onChange={toggle} /> When I have no shot, follow standing orders after a
      few seconds. A watchful opponent may learn from my slower answers.
    </label>
  );
}
