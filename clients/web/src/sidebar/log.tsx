import type { VNode } from "preact";
import { memo } from "preact/compat";
import { SPECTATOR, UMPIRE, viewersInWords } from "../desk/acts";
import { addressFor } from "../manual";
import { Cite } from "../parts/cite";
import { RollLine } from "../parts/dice";
import { SideBadge } from "../parts/side-badge";
import type { GameEvent, View } from "../protocol";
import { type Lineup, sideIndex } from "../teams";
import { classes } from "../words";

interface EntryProps {
  event: GameEvent;
  side?: number;
  ruleset: string;
  /** It belongs to the moment that a replay is showing. */
  now?: boolean;
  /** For the umpire: who else heard it, unless everybody did. */
  told?: string;
  /** What is private may have reached his team-mates too. */
  teams?: boolean;
}

export const Entry = memo(
  ({ event, side, ruleset, now, told, teams }: EntryProps): VNode => (
    <li class={classes("entry", `is-${event.kind}`, event.private && "private", now && "now")}>
      <p>
        <SideBadge index={side} />
        {event.text}
        {told ? (
          <small class="told">{told}</small>
        ) : (
          event.private && <small class="secret">{teams ? "kept from the enemy" : "only you know"}</small>
        )}
      </p>
      <Cite href={addressFor(event, ruleset)} />
      {event.rolls?.map((roll, index) => (
        <RollLine key={index} roll={roll} />
      ))}
    </li>
  ),
);

function hearersOf({ told = [] }: GameEvent, lineup: Lineup): string | undefined {
  return told.includes(SPECTATOR) ? undefined : `told to ${viewersInWords(lineup, told)}`;
}

interface LogProps extends Lineup, Pick<View, "ruleset" | "you"> {
  log: GameEvent[];
}

/** The oldest first. Its style holds it at the newest unless the reader has scrolled away. The LiveRegion reads it out. */
export const Log = memo(
  ({ log, ruleset, you, ...lineup }: LogProps): VNode => (
    <div class="log" role="log" aria-label="The log" aria-live="off">
      <ol>
        {log.map((event, index) => (
          <Entry
            key={index}
            event={event}
            side={sideIndex(lineup, event.side)}
            ruleset={ruleset}
            teams={lineup.sides !== undefined}
            told={you === UMPIRE ? hearersOf(event, lineup) : undefined}
          />
        ))}
      </ol>
    </div>
  ),
);
