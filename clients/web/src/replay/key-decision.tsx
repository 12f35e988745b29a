// Goes through the decisions that mattered most, one at a time.
import type { VNode } from "preact";
import { Tool } from "../map/tools";
import { SideBadge } from "../parts/side-badge";
import { ICONS } from "./icons";
import type { Playhead } from "./playhead";
import { type Recording, whenDone } from "./recording";
import { type Turning, verdictOn } from "./review";

const EVENTS_TOLD = 2;

interface Props {
  recording: Recording;
  playhead: Playhead;
  turnings: Turning[];
  open?: Turning;
  onOpen: (turning?: Turning) => void;
}

/** The next in that direction from the one that is open, or else from the moment shown. It wraps round. */
export function turningBeside({ turnings, open, playhead }: Props, by: 1 | -1): Turning | undefined {
  const { moment } = playhead.state;
  const ordered = by > 0 ? turnings : turnings.toReversed();
  const next = open ? ordered[ordered.indexOf(open) + 1] : ordered.find(({ after }) => (after - moment) * by >= 0);
  return next ?? ordered[0];
}

function whatHappened({ record }: Recording, { events, revision }: Turning): string {
  const told = events.filter(({ kind }) => kind !== "reveal" || events.length <= EVENTS_TOLD).slice(0, EVENTS_TOLD);
  const verb = record.commands[revision - 1]?.command?.verb.replaceAll("_", " ");
  return told.map(({ text }) => text).join(" ") || `The order was “${verb}”.`;
}

function Account({ recording, playhead, open }: Props & { open: Turning }): VNode {
  const { side, who, from, to, better, before, after, revision } = open;
  const advising = playhead.state.moment === before;
  return (
    <>
      <p>
        <b>
          <SideBadge index={side} />
          {who}: {from === to ? `${to}%` : `from ${from}% to ${to}%`}.
        </b>{" "}
        {whenDone(recording, revision)}. {whatHappened(recording, open)}
      </p>
      <p class={better && "better"}>
        {verdictOn(open)} {better && <b>{better.text}</b>}{" "}
        {better && before !== after && (
          <button type="button" class="quiet" onClick={() => playhead.seek(advising ? after : before)}>
            {advising ? "Show what happened" : "Show the better move"}
          </button>
        )}
      </p>
    </>
  );
}

export function KeyDecisions(props: Props): VNode {
  const { turnings, open, onOpen } = props;
  return (
    <section class="key-decisions" aria-label="Key decisions">
      <div class="tools">
        <Tool name="Previous key decision" icon={ICONS.back} onClick={() => onOpen(turningBeside(props, -1))} />
        <button
          type="button"
          title={open && "Close"}
          aria-expanded={open !== undefined}
          onClick={() => onOpen(open ? undefined : turningBeside(props, 1))}
        >
          {open ? (
            <span>
              Decision {turnings.indexOf(open) + 1} of {turnings.length} <b aria-hidden="true">×</b>
            </span>
          ) : (
            `Key decisions (${turnings.length})`
          )}
        </button>
        <Tool name="Next key decision" icon={ICONS.forward} onClick={() => onOpen(turningBeside(props, 1))} />
      </div>
      <div class="account" aria-live="polite">
        {open && <Account {...props} open={open} />}
      </div>
    </section>
  );
}
