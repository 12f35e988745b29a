// A game's truth, and the records that the first release saved.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import { patched } from "./client";
import { ROOT } from "./programs";

export const sumOf = (changes) => changes.reduce((view, { patch }) => patched(view, patch), {});

/** `part` is "record", or "truth" for what that release's own rules made of it. Never remake one. */
export function firstReleased(name, part) {
  return JSON.parse(gunzipSync(readFileSync(join(ROOT, `tests/e2e/records/${name}.${part}.json.gz`))).toString());
}

/** The view after each of so many steps. */
export function viewsOf(changes, steps) {
  const patches = new Map(changes.map(({ revision, patch }) => [revision, patch]));
  let view = {};
  return Array.from({ length: steps }, (_, index) => {
    view = patched(view, patches.get(index + 1) ?? {});
    return view;
  });
}

/** Fails unless, wherever the record's truth changes, it has each seat's own pieces where that seat saw them. */
export function expectTruthful({ truth, commands, frames, sent_at, scenario }) {
  const real = viewsOf(truth.changes, commands.length);
  const places = (pieces) => pieces.map(({ kind, at }) => `${kind} at ${at}`);
  const astray = [];
  let compared = 0;
  for (const { role, side: ownSide = role } of scenario.commanders ?? scenario.sides) {
    const sent = frames[role].map(({ patch }, index) => ({ patch, revision: sent_at[role][index] }));
    const seen = viewsOf(sent, commands.length);
    for (const { revision } of truth.changes) {
      const own = Object.values(seen[revision - 1].pieces).filter(
        ({ side, kind }) => (side === ownSide && kind !== "sighting") || kind === "force",
      );
      const there = new Set(places(Object.values(real[revision - 1].pieces)));
      astray.push(
        ...places(own).flatMap((place) => (there.has(place) ? [] : `${role}'s ${place}, in step ${revision}`)),
      );
      compared += own.length;
    }
  }
  expect(astray).toEqual([]);
  expect(compared).toBeGreaterThan(0);
  expect(real.at(-1).phase).toBe("over");
}
