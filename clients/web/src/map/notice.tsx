// What the map must say in words, because it has no place to draw it.
import type { VNode } from "preact";
import { isDoubleBlind } from "../blindness";
import type { Session } from "../game/session";
import type { View } from "../protocol";
import { useStore } from "../store";

/** A sound may be followed at once by a few other events, and is still news. */
const RECENT = 4;

export function MapNotice({ session, view }: { session: Session; view: View }): VNode | null {
  const { log, liveFrom } = useStore(session.playback);
  if (view.you === undefined && isDoubleBlind(view) && !view.outcome) {
    return (
      <p class="map-notice">
        <b>This game is double-blind, so spectators see no troops.</b> Either side could open this page. You are told
        the time, whose turn it is, and the result.
      </p>
    );
  }
  const heard = log.findLastIndex(({ kind }) => kind === "heard");
  // The log and the live region say it too.
  return heard < Math.max(liveFrom, log.length - RECENT) ? null : (
    <p key={heard} class="map-notice passing" aria-hidden="true">
      {log[heard]?.text}
    </p>
  );
}
