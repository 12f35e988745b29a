// The game as it really was. The record has its views; its log is all that anybody was told.

import { validateTruth } from "kohu-validators";
import { isDoubleBlind } from "../blindness";
import { viewersInWords } from "../desk/acts";
import type { GameEvent, Truth } from "../protocol";
import { authorOf, teamOf } from "../teams";
import { expectValid } from "./damage";
import { counterpart } from "./learning";
import type { Opened } from "./record";
import { type ReplayTrack, SPECTATOR, TRUTH, trackOf } from "./track";

/** What a viewer could or could not make out is no part of what happened. */
const PERCEPTIONS = ["heard", "sighted"];

function happeningsAt(track: ReplayTrack, revision: number): GameEvent[] {
  return track.eventsAt(revision).filter(({ kind }) => !PERCEPTIONS.includes(kind));
}

/** The players share some things, such as chat, that spectators are not told. */
function isPublic({ kind, private: secret }: GameEvent, told: GameEvent[]): boolean {
  return !secret && told.some((event) => event.kind === kind);
}

/** Of the seats that got it, or one like it, those that may speak for it. The log takes the first one's words. */
function tellersOf(event: GameEvent, { seats, spectator }: Opened, hearer: string, revision: number): string[] {
  const team = teamOf(spectator.last.view, event.private ? hearer : event.side)?.seats;
  const isAlike = (other: GameEvent): boolean =>
    event.private ? other.text === event.text : other.kind === event.kind && other.side === event.side;
  if (event.seat && !event.private) {
    return [event.seat];
  }
  const hearers = seats.filter((seat) => (team?.includes(seat.key) ?? true) && seat.eventsAt(revision).some(isAlike));
  return hearers.map(({ key }) => key);
}

/** What spectators were not told, as the runs that come before each public event, and after the last. */
function untoldRuns(opened: Opened, seat: ReplayTrack, revision: number, told: GameEvent[]): GameEvent[][] {
  const { view } = seat.last;
  const runs: GameEvent[][] = [[]];
  for (const event of happeningsAt(seat, revision)) {
    const tellers = tellersOf(event, opened, seat.key, revision);
    if (isPublic(event, told)) {
      runs.push([]);
    } else if (tellers[0] === seat.key && event.private) {
      const text = `To ${viewersInWords(view, tellers)} alone: ${event.text}`;
      runs.at(-1)?.push({ ...event, side: teamOf(view, seat.key)?.role, text });
    } else if (tellers[0] === seat.key && (event.side || (isDoubleBlind(view) && event.rule))) {
      runs.at(-1)?.push(renamed(event, seat, opened.seats, revision));
    }
  }
  return runs;
}

/** Others number a unit's stands in the order that they found them, and the truth numbers them as their owner does. */
function renamed(event: GameEvent, teller: ReplayTrack, seats: ReplayTrack[], revision: number): GameEvent {
  const names = new Map<string, string>();
  for (const handle of [event.piece, event.target].filter((each) => each !== undefined)) {
    const when = teller.viewAt(revision).pieces[handle] ? revision : revision - 1;
    const seen = teller.viewAt(when).pieces[handle];
    const owners = seen?.kind === "stand" ? teamOf(teller.last.view, seen.side)?.seats : undefined;
    const [own] = seats
      .filter(({ key }) => owners?.includes(key))
      .flatMap((owner) => (seen && counterpart([handle, seen], owner.viewAt(when))?.[1]) ?? []);
    if (seen?.name && own?.name) {
      names.set(seen.name, own.name);
    }
  }
  const patterns = [...names.keys()].map((name) => name.replace(/[^\w\s]/g, "\\$&"));
  const anyName = new RegExp(`(${patterns.join("|")})(?!\\d)`, "g");
  return names.size > 0 ? { ...event, text: event.text.replace(anyName, (name) => names.get(name) ?? name) } : event;
}

/** Whoever acted was told the most, such as who fired from hiding. */
function fullest({ spectator, seats }: Opened, revision: number): GameEvent[] {
  const told = happeningsAt(spectator, revision);
  return told.map((event, index) => {
    const actor = seats.find(({ key }) => key === authorOf(event));
    const own = actor?.eventsAt(revision).filter((each) => isPublic(each, told))[index];
    const isSame = actor && own?.kind === event.kind && own.side === event.side;
    return isSame ? renamed(own, actor, seats, revision) : renamed(event, spectator, seats, revision);
  });
}

/** What an umpire did, and the reasons that he kept from the spectators. */
function umpiring({ umpire, spectator }: Opened, revision: number): GameEvent[] {
  return (umpire?.eventsAt(revision) ?? []).flatMap((event) => {
    const { kind, text, told = [] } = event;
    const heading = kind === "act" ? "The umpire’s act" : `To ${viewersInWords(spectator.last.view, told)}`;
    return ["act", "umpire"].includes(kind) && !told.includes(SPECTATOR)
      ? { ...event, text: `${heading}: ${text}` }
      : [];
  });
}

/** A note explains what has happened, which another seat may be the one to tell. */
function notesLast(events: GameEvent[]): GameEvent[] {
  return events.toSorted((a, b) => Number(a.kind === "note") - Number(b.kind === "note"));
}

function everythingTold(opened: Opened, revision: number): GameEvent[] {
  const told = fullest(opened, revision);
  // A move comes before the fire that it draws.
  const moved = (run: GameEvent[][]): number => Number(run.flat().some(({ kind }) => kind === "move"));
  const runs = opened.seats.map((seat) => untoldRuns(opened, seat, revision, told)).sort((a, b) => moved(b) - moved(a));
  const events = [
    ...umpiring(opened, revision),
    ...told.flatMap((event, index) => [...notesLast(runs.flatMap((run) => run[index] ?? [])), event]),
    ...notesLast(runs.flatMap((run) => run.slice(told.length).flat())),
  ];
  // Their handles are another viewer's, and they are already fixed to the ground.
  return events.map(({ piece: _piece, target: _target, from, to, ...event }) => ({
    ...event,
    ...(from && { from }),
    ...(to && { to }),
  }));
}

export function revisionsOf(tracks: ReplayTrack[]): number[] {
  return [...new Set(tracks.flatMap(({ scenes }) => scenes.map(({ revision }) => revision)))].sort((a, b) => a - b);
}

export function truthTrack(opened: Opened, truth: Truth): ReplayTrack {
  expectValid(validateTruth, truth, "truth");
  const patches = new Map(truth.changes.map(({ revision, patch }) => [revision, patch]));
  const revisions = new Set([
    ...patches.keys(),
    ...revisionsOf([opened.spectator, ...opened.seats].concat(opened.umpire ?? [])),
  ]);
  const changes = [...revisions]
    .sort((a, b) => a - b)
    .map((revision) => ({ revision, patch: patches.get(revision) ?? {}, events: everythingTold(opened, revision) }));
  return trackOf(TRUTH, changes, "truth");
}
