// Who will hear what he says or draws, and who heard what was said.
import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { hasOwnEyes } from "../blindness";
import type { GameEvent, View } from "../protocol";
import { useStore } from "../store";
import { type Audience, isConfined, type Talk } from "./talk";

const WORDS: Record<Audience, { choice: string; hearers: string; delivery: string }> = {
  side: { choice: "My side alone", hearers: "your side alone", delivery: "side only" },
  allies: { choice: "My allies", hearers: "your allies", delivery: "allies only" },
  all: { choice: "Everybody", hearers: "everybody, the enemy too", delivery: "to all" },
};

interface Props {
  talk: Talk;
  view: View;
}

/** Such as "your opponent", to end a sentence. */
export function hearersInWords({ talk, view }: Props): string {
  const audience = talk.audienceIn(view);
  if (audience) {
    return WORDS[audience].hearers;
  }
  return view.umpire || view.sides ? "the table" : "your opponent";
}

/** One choice serves chat, pings and arrows. */
export function AudienceChoice({ talk, view }: Props): VNode | null {
  const name = useId();
  useStore(talk);
  const chosen = talk.audienceIn(view);
  return chosen === undefined ? null : (
    <fieldset class="hearers">
      <legend class="unseen">Who gets it</legend>
      {talk.audiencesIn(view).map((audience) => (
        <label key={audience} class={isConfined(audience) ? "to-side" : "to-all"}>
          <input type="radio" name={name} checked={audience === chosen} onChange={() => talk.address(audience)} />
          {WORDS[audience].choice}
        </label>
      ))}
      {hasOwnEyes(view) && !view.outcome && <small>Your team-mates get it late, by runner.</small>}
    </fieldset>
  );
}

/** How a remark was sent. With one player a side there is only one way. */
export function deliveryOf({ audience, held, delayed }: GameEvent, { sides }: Pick<View, "sides">): string | undefined {
  const hearers = WORDS[audience ?? "all"].delivery;
  return sides && [hearers, held && "on its way", delayed && "came late"].filter(Boolean).join(", ");
}
