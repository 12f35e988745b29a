// What a piece was, and how its enemy came to know of it.

import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { hasOwnEyes } from "../blindness";
import { PieceSummary } from "../parts/piece-summary";
import { SideBadge } from "../parts/side-badge";
import type { Piece } from "../protocol";
import { commanderOf, seatNumber, sideIndex, teamOf } from "../teams";
import { classes, hasTag, nameOf } from "../words";
import { learningsOf, type Subject, sighting } from "./learning";
import { type Recording, sideName, trackTitle, whenDone } from "./recording";
import { type ReplayTrack, TRUTH } from "./track";

interface Props {
  recording: Recording;
  revision: number;
  subject: Subject;
  onJump: (revision: number) => void;
}

/**
 * The player through whose eyes it was picked, unless it is his own; otherwise whoever it was hidden from. One speaks for
 * team-mates who shared what they saw.
 */
function observersOf({ seats, spectator }: Recording, { track, piece }: Subject): ReplayTrack[] {
  const { view } = spectator.last;
  const separate = hasOwnEyes(view);
  const owns = (seat: string): boolean =>
    separate ? seat === commanderOf(piece) : teamOf(view, seat)?.role === piece.side;
  const strangers = seats.filter(({ key }) => !owns(key) || piece.kind === "counter");
  return strangers.includes(track)
    ? [track]
    : strangers.filter(({ key }) => separate || (seatNumber(view, key) ?? 1) === 1);
}

function ignoranceOf(seen: Piece | undefined, ever: boolean): string | undefined {
  if (seen === undefined) {
    return ever ? "Could not see it at this moment." : "Never saw it.";
  }
  return seen.kind === "counter" && !seen.note
    ? `${ever ? "Had not yet looked" : "Never looked"} under it.`
    : undefined;
}

function Knowledge({ recording, revision, subject, onJump, observer }: Props & { observer: ReplayTrack }): VNode {
  const learnings = useMemo(() => learningsOf(subject, observer), [subject, observer]);
  const { view } = observer.last;
  const name = hasOwnEyes(view) ? sideName(recording, observer.key) : teamOf(view, observer.key)?.name;
  return (
    <>
      <h3>
        <SideBadge index={sideIndex(view, observer.key)} />
        What {name} knew
      </h3>
      <p class="hint">{ignoranceOf(sighting(subject, observer, revision)?.[1], learnings.length > 0)}</p>
      <ol class="learnings">
        {learnings.map(({ revision: then, headline, events }) => (
          <li key={then} class={classes(then > revision && "later")}>
            <button type="button" class="quiet" onClick={() => onJump(then)}>
              {then > revision && "Later: "}
              {whenDone(recording, then)}
            </button>{" "}
            <b>{headline}.</b> {events.map(({ text }) => text).join(" ")}
          </li>
        ))}
      </ol>
    </>
  );
}

function contentsOf(piece: Piece): string | undefined {
  return hasTag(piece, "empty") ? "nobody" : piece.note;
}

/** Only what the piece itself does not show. */
function Reality({ recording: { widest }, revision, subject }: Props): VNode | null {
  const real = widest.key === TRUTH ? sighting(subject, widest, revision)?.[1] : undefined;
  const believed = sighting(subject, subject.track, revision)?.[1];
  const masked = real !== undefined && ["counter", "ghost"].includes(real.kind);
  const accountOf = masked ? contentsOf : nameOf;
  const isNews = real !== undefined && believed !== undefined && accountOf(real) !== accountOf(believed);
  return isNews ? <p class="reality">In truth: {accountOf(real)}.</p> : null;
}

export function PieceHistory(props: Props): VNode {
  const { recording, revision, subject } = props;
  const view = subject.track.viewAt(revision);
  const piece = sighting(subject, subject.track, revision)?.[1];
  return (
    <div class="dossier">
      {piece ? (
        <PieceSummary piece={piece} view={{ ...view, panels: undefined, you: undefined }} />
      ) : (
        <p>
          <b>{nameOf(subject.piece)}</b> is not on this map at this moment.
        </p>
      )}
      <Reality {...props} />
      {observersOf(recording, subject).map((observer) => (
        <Knowledge key={observer.key} observer={observer} {...props} />
      ))}
    </div>
  );
}

interface ChoiceProps extends Pick<Props, "recording" | "revision"> {
  tracks: ReplayTrack[];
  subject?: Subject;
  onPick: (subject?: Subject) => void;
}

/** Every piece on the maps, for the keyboard and for screen readers. */
export function PieceChoice({ recording, revision, tracks, subject, onPick }: ChoiceProps): VNode {
  const subjects = [...new Set(tracks)].map((track) =>
    Object.entries(track.viewAt(revision).pieces).map(([handle, piece]): Subject => ({ track, handle, piece })),
  );
  const keyOf = ({ track, handle }: Subject): string => `${track.key}/${handle}`;
  const find = (key?: string): Subject | undefined => subjects.flat().find((each) => keyOf(each) === key);
  const chosen = find(subject && keyOf(subject));
  return (
    <select
      aria-label="Ask about a piece"
      value={chosen ? keyOf(chosen) : ""}
      onChange={(event) => onPick(find(event.currentTarget.value))}
    >
      <option value="">Pick a piece, here or on a map</option>
      {[...new Set(tracks)].map((track, index) => (
        <optgroup key={track.key} label={trackTitle(recording, track)}>
          {subjects[index]?.map((each) => (
            <option key={each.handle} value={keyOf(each)}>
              {nameOf(each.piece)}
              {each.piece.side && ` (${sideName(recording, each.piece.side)})`}
            </option>
          ))}
        </optgroup>
      ))}
    </select>
  );
}
