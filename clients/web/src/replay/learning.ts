// How and when a player learned of a piece. It is all read from the frames that he was sent.
import type { GameEvent, Piece, View } from "../protocol";
import { hasSymbol, nameOf } from "../words";
import { type ReplayTrack, TRUTH } from "./track";

/** Kinds of event that can bring something to light. */
const CAUSES = ["spot", "shot", "move", "search", "recon", "attack", "contact", "fog_lifts"];

/** A piece, as one track has it. */
export interface Subject {
  track: ReplayTrack;
  handle: string;
  /** As it was when it was picked. */
  piece: Piece;
  /** The same piece in the truth, where its handle never changes. */
  real?: Subject;
}

export interface Learning {
  revision: number;
  headline: string;
  /** What he was told at the time. */
  events: GameEvent[];
}

type Found = [handle: string, piece: Piece];

/** A man is followed back under his counter, and a counter on to its man, by the card that they share. */
export function follow({ handle, piece }: Subject, { pieces }: View): Found | undefined {
  const itself = pieces[handle];
  if (itself) {
    return [handle, itself];
  }
  const isMan = ["figure", "counter"].includes(piece.kind) && piece.panel !== undefined;
  return isMan ? Object.entries(pieces).find(([, other]) => other.panel === piece.panel) : undefined;
}

/** Handles mean nothing to another viewer, but no two pieces of a kind stand in one place. */
export function counterpart([handle, piece]: Found, { pieces }: View): Found | undefined {
  const { kind, at, side, type } = piece;
  // A far sighting does not give the shape of the base, and so not the kind.
  const isLike = (other: Piece): boolean => (hasSymbol(piece) ? other.type === type : other.kind === kind);
  const alike = Object.entries(pieces).filter(
    ([, other]) => isLike(other) && String(other.at) === String(at) && (other.side ?? side) === (side ?? other.side),
  );
  return alike.find(([other]) => other === handle) ?? alike[0];
}

/** The subject as that track has it at that revision, if it does. */
export function sighting(subject: Subject, track: ReplayTrack, revision: number): Found | undefined {
  const found = follow(subject, subject.track.viewAt(revision));
  if (found === undefined) {
    return subject.real && sighting(subject.real, track, revision);
  }
  return track === subject.track ? found : counterpart(found, track.viewAt(revision));
}

/** A stand that is lost to sight has a new handle when it is found again, so it is followed through the truth. */
export function anchored(subject: Subject, widest: ReplayTrack, revision: number): Subject {
  const wanted =
    (subject.piece.kind === "stand" || hasSymbol(subject.piece)) && widest.key === TRUTH && subject.track !== widest;
  const [handle, piece] = (wanted && sighting(subject, widest, revision)) || [];
  return handle && piece ? { ...subject, real: { track: widest, handle, piece } } : subject;
}

/** What he knew of it, in words that change only when his knowledge does. Nothing, for a face-down counter. */
function knowledgeOf([, piece]: Found): string | undefined {
  if (piece.kind === "counter") {
    return piece.note && `Looked under counter ${piece.label}: ${piece.note}`;
  }
  return piece.kind === "ghost" && !hasSymbol(piece) ? "Saw a Ghost" : `Saw ${nameOf(piece)}`;
}

/** The events that name the piece, after the last thing that could have led to them. */
function accountOf(events: GameEvent[], handle: string): GameEvent[] {
  const first = events.findIndex(({ piece, target }) => piece === handle || target === handle);
  const naming = events.filter(({ piece, target }) => piece === handle || target === handle);
  const cause = events.slice(0, first < 0 ? undefined : first).findLast(({ kind }) => CAUSES.includes(kind));
  return [...(cause ? [cause] : []), ...naming.slice(0, 2)];
}

/** Each change, over the whole game, in what the observer knew of the subject. */
export function learningsOf(subject: Subject, observer: ReplayTrack): Learning[] {
  const learnings: Learning[] = [];
  const opening = observer.scenes.find(({ view }) => view.phase !== "setup")?.revision ?? 0;
  let last: Found | undefined;
  for (const { revision, events } of observer.scenes) {
    const seen = sighting(subject, observer, revision);
    const headline = seen && knowledgeOf(seen);
    if (seen && headline && headline !== (last && knowledgeOf(last))) {
      const since = revision <= opening ? " from the start" : "";
      learnings.push({ revision, headline: headline + since, events: accountOf(events, seen[0]) });
    }
    const lost = events.filter(({ kind, piece }) => kind === "lost" && !seen && last && piece === last[0]);
    if (lost.length > 0) {
      learnings.push({ revision, headline: "Lost sight of it", events: lost });
    }
    last = seen;
  }
  return learnings;
}
