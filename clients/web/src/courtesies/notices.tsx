// News that a player must not miss in his log.

import type { VNode } from "preact";
import { useContext, useState } from "preact/hooks";
import { Bookmark } from "../game/bookmark";
import { useBroughtIntoView } from "../parts/in-sight";
import { SeatContext } from "../parts/kept";
import type { GameEvent, View } from "../protocol";
import { authorOf, matesOf } from "../teams";
import { counted } from "../words";

/** It stays until he moves, which is what clears the count. */
export function TimeOutWarning({ view }: { view: View }): VNode | null {
  const { clock, you = "", outcome } = view;
  const had = clock?.timeouts?.[you] ?? 0;
  const element = useBroughtIntoView<HTMLElement>([had]);
  if (had === 0 || clock?.forfeit_at === undefined || outcome || view.seats[you]?.left) {
    return null;
  }
  const left = clock.forfeit_at - had;
  const stake = matesOf(view, you).length > 0 ? "your command" : "the game";
  return (
    <section ref={element} class="business warning" aria-label="You ran out of time">
      <h2>You ran out of time</h2>
      <p>
        Kohu made the safe choice for you.{" "}
        <b>
          {left === 1 ? "One more time-out loses" : `${counted(left, "more time-out")} in a row lose`} {stake}.
        </b>
      </p>
    </section>
  );
}

/** The refusal of his proposal stays until he has noted it, or another proposal is made. */
export function Declined({ view, log }: { view: View; log: GameEvent[] }): VNode | null {
  const noted = new Bookmark("declined", useContext(SeatContext));
  const [, redraw] = useState(0);
  const proposals = log.filter(({ kind }) => kind === "proposal");
  const last = proposals.at(-1);
  const element = useBroughtIntoView<HTMLElement>([last]);
  const refusesHim =
    last?.facts?.declined !== undefined && view.courtesies !== undefined && authorOf(last) !== view.you;
  const outdated = view.outcome !== undefined && last?.facts?.declined !== "rematch";
  if (!refusesHim || outdated || proposals.length <= noted.seq) {
    return null;
  }
  const note = (): void => {
    noted.moveTo(proposals.length);
    redraw(proposals.length);
  };
  return (
    <section ref={element} class="business" aria-label="Declined">
      <h2>The answer is no</h2>
      <p class="sentence">{last.text}</p>
      <div class="buttons">
        <button type="button" onClick={note}>
          Noted
        </button>
      </div>
    </section>
  );
}
