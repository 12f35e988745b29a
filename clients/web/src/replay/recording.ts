// A finished game laid out in time: all that the viewer and the report draw on.

import { viewerName } from "../desk/acts";
import type { Truth, View } from "../protocol";
import { seatNumber, seatTitle } from "../teams";
import { type Loss, lossesIn } from "./losses";
import type { Opened } from "./record";
import { type ReplayTrack, SPECTATOR, TRUTH } from "./track";
import { revisionsOf, truthTrack } from "./truth";

/** A round or an initiative. */
export interface Chapter {
  revision: number;
  title: string;
  /** Its number, for the timeline. */
  number?: number;
}

export interface Recording extends Opened {
  /** Each seat, the truth if it can be had, and the spectators. */
  tracks: ReplayTrack[];
  /** The truth, or failing that the spectators' track. */
  widest: ReplayTrack;
  /** Why there is no truth. */
  whyNoTruth?: string;
  /** The revisions at which there is something new to see or read. */
  moments: number[];
  chapters: Chapter[];
  losses: Loss[];
}

function chapterOf(revision: number, { phase, facts, status }: View): Chapter {
  const { round, initiatives } = facts ?? {};
  if (phase !== "setup" && typeof round === "number") {
    return { revision, title: `Round ${round}`, number: round };
  }
  if (phase !== "setup" && typeof initiatives === "number") {
    const time = status?.find(({ label }) => label === "Time")?.value.split(" of ")[0];
    return { revision, title: `Initiative ${initiatives}${time ? `, ${time}` : ""}`, number: initiatives };
  }
  const turn = Number.parseInt(status?.find(({ label }) => label === "Turn")?.value ?? "", 10);
  if (phase !== "setup" && turn > 0) {
    return { revision, title: `Turn ${turn}`, number: turn };
  }
  return { revision, title: phase === "setup" ? "Set-up" : "Play" };
}

/** A game that is given up in its set-up has no other chapter. */
function chaptersOf({ scenes }: ReplayTrack): Chapter[] {
  const played = scenes.some(({ view }) => view.phase === "play");
  const all = (played ? scenes : [scenes[0]]).map(({ revision, view }) => chapterOf(revision, view));
  return all.filter(({ title }, index) => title !== all[index - 1]?.title);
}

function isEventful(track: ReplayTrack, revision: number): boolean {
  const [before, after] = [track.viewAt(revision - 1), track.viewAt(revision)];
  return track.eventsAt(revision).length > 0 || before.pieces !== after.pieces || before.terrain !== after.terrain;
}

function momentsOf(tracks: ReplayTrack[]): number[] {
  const revisions = revisionsOf(tracks);
  return revisions.filter((revision, index) => index === 0 || tracks.some((track) => isEventful(track, revision)));
}

/** `truth` is the game's, or why there is none. */
export function recordingOf(opened: Opened, truth: Truth | string): Recording {
  const { seats, spectator } = opened;
  const real = typeof truth === "string" ? [] : [truthTrack(opened, truth)];
  const tracks = [...seats, ...real, spectator];
  const widest = real[0] ?? spectator;
  return {
    ...opened,
    tracks,
    widest,
    whyNoTruth: typeof truth === "string" ? truth : undefined,
    moments: momentsOf(tracks),
    chapters: chaptersOf(spectator),
    losses: lossesIn(widest, seats),
  };
}

/** Such as "Round 3". */
export function whenOf({ chapters }: Recording, revision: number): string {
  return chapters.findLast((chapter) => chapter.revision <= revision)?.title ?? "";
}

/** When that step was taken. It may have ended its round, and so have left the table in the next. */
export function whenDone(recording: Recording, revision: number): string {
  const startsPlay = revision === recording.chapters[1]?.revision;
  // The step that ends the game is dated as the result dates it.
  const isOver = recording.spectator.viewAt(revision).outcome !== undefined;
  return whenOf(recording, startsPlay || isOver ? revision : revision - 1) || whenOf(recording, revision);
}

/** The place in `moments` of the latest at or before that revision. */
export function momentOf({ moments }: Recording, revision: number): number {
  return Math.max(
    moments.findLastIndex((moment) => moment <= revision),
    0,
  );
}

/** Of a side, or of a seat. */
export function sideName({ spectator }: Recording, role: string): string {
  return viewerName(spectator.last.view, role);
}

export function trackTitle(recording: Recording, { key }: ReplayTrack): string {
  if (key === TRUTH) {
    return "As it really was";
  }
  const { view } = recording.spectator.last;
  const seat = seatNumber(view, key) === undefined ? sideName(recording, key) : seatTitle(view, key);
  return `As ${key === SPECTATOR ? "spectators" : seat} saw it`;
}
