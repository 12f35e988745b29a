// Tells a screen reader what happens as it happens, whichever paper is uppermost.
import type { VNode } from "preact";
import type { GameEvent } from "../protocol";
import { useStore } from "../store";
import type { Session } from "./session";

/** Only new lines are read out, so old ones need not be kept. */
const KEPT = 30;

function spoken({ text, rolls = [] }: GameEvent): string {
  return [text, ...rolls.map(({ label, dice }) => `${label}: ${dice.join(", ")}.`)].join(" ");
}

export function LiveRegion({ session }: { session: Session }): VNode {
  const { log, liveFrom } = useStore(session.playback);
  const { latest } = useStore(session.talk);
  const first = Math.max(liveFrom, log.length - KEPT);
  return (
    <section class="unseen" aria-label="As it happens" aria-live="polite">
      {log.slice(first).map((event, index) => (
        <p key={first + index}>{spoken(event)}</p>
      ))}
      {latest && <p key={`said ${latest.id}`}>{latest.text}</p>}
    </section>
  );
}
