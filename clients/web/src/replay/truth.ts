// The game as it really was. The record has its views; its log is all that anybody was told.

import { validateTruth } from "kohu-validators";
import { viewersInWords } from "../desk/acts";
import type { GameEvent, Truth } from "../protocol";
import { authorOf, teamOf } from "../teams";
import { expectValid } from "./damage";
import { counterpart } from "./learning";
import type { Opened } from "./record";
import { type ReplayTrack, SPECTATOR, TRUTH, trackOf } from "./track";

/** The players share some things, such as chat, that spectators are not told. */
function isPublic({ kind, private: secret }: GameEvent, told: GameEvent[]): boolean {
  return !secret && told.some((event) => event.kind === kind);
}

/** What spectators were not told, as the runs that come before each public event, and after the last. */
function untoldRuns(seat: ReplayTrack, revision: number, told: GameEvent[]): GameEvent[][] {
  const side = seat.last.view.seats[seat.key]?.name;
  const runs: GameEvent[][] = [[]];
  for (const event of seat.eventsAt(revision)) {
    if (isPublic(event, told)) {
      runs.push([]);
    } else if (event.private) {
      runs.at(-1)?.push({ ...event, side: seat.key, text: `To ${side} alone: ${event.text}` });
    } else if (event.side === seat.key) {
      runs.at(-1)?.push(event);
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
    const owner =
      seen?.kind === "stand"
        ? seats.find(({ key }) => key === teamOf(teller.last.view, seen.side)?.seats[0])
        : undefined;
    const own = seen && owner && counterpart([handle, seen], owner.viewAt(when))?.[1];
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
  const told = spectator.eventsAt(revision);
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

function everythingTold(opened: Opened, revision: number): GameEvent[] {
  const told = fullest(opened, revision);
  const runs = opened.seats.map((seat) => untoldRuns(seat, revision, told));
  const events = [
    ...umpiring(opened, revision),
    ...told.flatMap((event, index) => [...runs.flatMap((run) => run[index] ?? []), event]),
    ...runs.flatMap((run) => run.slice(told.length).flat()),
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
