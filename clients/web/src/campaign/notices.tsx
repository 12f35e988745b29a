// What the umpire has said outright, as against what he has slipped into the reports.
import type { VNode } from "preact";
import type { Playback } from "../game/playback";
import { RollLine } from "../parts/dice";
import type { GameEvent } from "../protocol";

const KINDS = ["umpire", "pause", "question", "rewind", "deadline"];

export function noticesIn({ state: { log } }: Playback): GameEvent[] {
  return log.filter(({ kind }) => KINDS.includes(kind));
}

/** The latest first. */
export function Notices({ events }: { events: GameEvent[] }): VNode {
  return (
    <ul>
      {events.toReversed().map(({ text, rolls = [] }, index) => (
        <li key={index} class="dispatch">
          {text}
          {rolls.map((roll, place) => (
            <RollLine key={place} roll={roll} />
          ))}
        </li>
      ))}
    </ul>
  );
}
