// The server's review of a finished game: each side's chance of winning, and the decisions that mattered.
import { middleOf } from "../geometry";
import type { GameEvent, KeyDecision, Point, Review } from "../protocol";
import { seatTitle, sideIndex } from "../teams";
import { momentOf, type Recording } from "./recording";
import type { ReplayTrack } from "./track";

const PERMILLE = 1000;

/** The first side's, from 0 to 1. There is none in the set-up. */
export function chanceAt({ chances }: Review, revision: number): number | undefined {
  const permille = chances.findLast(([since]) => since <= revision)?.[1];
  return permille === undefined ? undefined : permille / PERMILLE;
}

/** The chance at each of the recording's moments. A moment lasts until the next, so it includes silent steps. */
export function chancesByMoment({ moments }: Recording, review: Review): (number | undefined)[] {
  return moments.map((_, moment) => chanceAt(review, (moments[moment + 1] ?? Infinity) - 1));
}

/** For the side with that index. Only a finished game is called certain. */
export function percentFor(side: number, firstSides: number): number {
  const percent = Math.round(firstSides * 100);
  const first = firstSides > 0 && firstSides < 1 ? Math.min(Math.max(percent, 1), 99) : percent;
  return side === 0 ? first : 100 - first;
}

/** A key decision, laid out for showing. */
export interface Turning extends KeyDecision {
  side: number;
  who: string;
  /** What its maker knew. */
  track: ReplayTrack;
  /** What its maker was told of it. */
  events: GameEvent[];
  /** The moments just before and after it, which are the same if it did nothing that could be seen. */
  before: number;
  after: number;
  /** Its side's chance before and after, in percent. */
  from: number;
  to: number;
  /** Whether any dice were rolled. */
  rolled: boolean;
  /** The result, if the game ended there. */
  ending?: string;
}

/** A move that waits for the enemy's reaction is carried out, and told, only in a later step. */
function settledAt(track: ReplayTrack, revision: number): number {
  const waits = track.eventsAt(revision).length === 0 && track.viewAt(revision).prompt === undefined;
  const told = waits && track.scenes.find((scene) => scene.revision > revision && scene.events.length > 0);
  return told ? told.revision : revision;
}

export function turningsOf(recording: Recording, review: Review): Turning[] {
  const { view } = recording.spectator.last;
  return review.decisions.map((decision) => {
    const { role, revision } = decision;
    const side = sideIndex(view, role) ?? 0;
    const track = recording.seats.find(({ key }) => key === role) ?? recording.widest;
    const settled = settledAt(track, revision);
    return {
      ...decision,
      side,
      who: seatTitle(view, role),
      track,
      events: track.eventsAt(settled),
      before: momentOf(recording, revision - 1),
      after: momentOf(recording, settled),
      from: percentFor(side, chanceAt(review, revision - 1) ?? 0),
      to: percentFor(side, chanceAt(review, settled) ?? 0),
      ending: track.viewAt(settled).outcome?.text,
      rolled: recording.record.commands.slice(revision - 1, settled).some(({ dice }) => dice.length > 0),
    };
  });
}

/** Tells a bad decision from bad luck. The jump at the end of a game is partly the estimate's own error. */
export function verdictOn({ better, weighed, from, to, rolled, ending }: Turning): string {
  if (better) {
    return `${to > from ? "It went well, but on" : "On"} what was known, this was about ${better.gain} points better:`;
  }
  if (!weighed) {
    return "The table is too large for the computer to have weighed this decision.";
  }
  const luck = to > from ? "The dice favoured it." : "Bad luck.";
  return `${ending ?? (rolled ? luck : "")} On what was known, the computer finds nothing clearly better.`.trim();
}

/** The pieces that the better command names, in its maker's view. */
export function piecesNamedBy({ better, track, revision }: Turning): string[] {
  const { pieces } = track.viewAt(revision - 1);
  return Object.values(better?.command ?? {}).flatMap((value) =>
    typeof value === "string" && Object.hasOwn(pieces, value) ? [value] : [],
  );
}

/** Where the better move and the real one took place. */
export function placesOf(turning: Turning): Point[] {
  const { better, track, revision, events } = turning;
  const { pieces } = track.viewAt(revision - 1);
  return [
    ...piecesNamedBy(turning).map((handle) => pieces[handle]?.at),
    ...(better?.marks ?? []).flatMap((mark) => mark.line ?? [mark.outline ? middleOf(mark) : mark.at]),
    ...events.flatMap(({ from, to }) => [from, to]),
  ].filter((place) => place !== undefined);
}
