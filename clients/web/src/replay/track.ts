// The whole game from one point of view, so that any moment of it can be shown at once.

import { validateView } from "kohu-validators";
import { patched } from "../game/patch";
import { endsOf } from "../map/effects";
import type { GameEvent, View } from "../protocol";
import { Damage, expectModest, expectValid } from "./damage";

export const TRUTH = "the truth"; // no role has a space in it
export const SPECTATOR = "spectator";

/** What one frame told, and the view that it left. */
export interface Scene {
  revision: number;
  view: View;
  events: GameEvent[];
}

export interface Change {
  revision: number;
  patch: Partial<View>;
  events: GameEvent[];
}

export class ReplayTrack {
  /** `key` is a role, SPECTATOR or TRUTH. */
  constructor(
    readonly key: string,
    readonly scenes: [Scene, ...Scene[]],
  ) {}

  get last(): Scene {
    return this.scenes.at(-1) ?? this.scenes[0];
  }

  /** The place of the latest scene at or before that revision. */
  indexAt(revision: number): number {
    let [low, high] = [0, this.scenes.length - 1];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      [low, high] = (this.scenes[middle]?.revision ?? 0) <= revision ? [middle, high] : [low, middle - 1];
    }
    return low;
  }

  viewAt(revision: number): View {
    return (this.scenes[this.indexAt(revision)] ?? this.last).view;
  }

  /** What was told at just that revision. */
  eventsAt(revision: number): GameEvent[] {
    const scene = this.scenes[this.indexAt(revision)];
    return scene?.revision === revision ? scene.events : [];
  }
}

/** Fixes an event to the ground, since its pieces may be gone by the time that it is drawn. */
function pinned(event: GameEvent, view: View, before = view): GameEvent {
  const [now, then] = [endsOf(event, view), endsOf(event, before)];
  return { ...event, from: now.from ?? then.from, to: now.to ?? then.to };
}

function viewAfter(before: View | undefined, change: Change, place: string): View {
  expectModest({ table: change.patch.table, terrain: change.patch.terrain }, `${place}.patch`);
  const view = patched(before, change.patch);
  expectValid(validateView, view, `${place}.patch`);
  return view as View;
}

/** Throws a Damage, naming a place inside `place`, at anything that could not be drawn. */
export function trackOf(key: string, changes: Change[], place: string): ReplayTrack {
  const scenes: Scene[] = [];
  if (changes.length === 0) {
    throw new Damage(`${place}[0]`, "is missing");
  }
  for (const [index, change] of changes.entries()) {
    const before = scenes.at(-1)?.view;
    const view = viewAfter(before, change, `${place}[${index}]`);
    scenes.push({ revision: change.revision, view, events: change.events.map((event) => pinned(event, view, before)) });
  }
  return new ReplayTrack(key, scenes as ReplayTrack["scenes"]);
}
