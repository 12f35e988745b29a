// A side's map as an act would leave it, close in on what changes.

import type { VNode } from "preact";
import { memo } from "preact/compat";
import { sheetOf, viewBoxOf } from "../map/border";
import { Marks } from "../map/marks";
import { Pieces, type Standing } from "../map/pieces/pieces";
import { Veil } from "../map/shade";
import { Land } from "../map/sheet";
import type { Foresight, Point, View } from "../protocol";
import { detailAround } from "../replay/plate";
import { sidesIn } from "../teams";

const WIDTH_PIXELS = 260;
const ON_THE_MAP = ["pieces", "marks", "terrain"];

interface Props {
  view: View;
  patch: Partial<Pick<View, "pieces" | "marks" | "terrain">>;
  /** All that it depends on, since the ground is slow to draw and each letter of the reason brings a new view. */
  changes: string;
}

const Glance = memo(
  ({ view, patch }: Props): VNode => {
    const handles = Object.keys(patch.pieces ?? {});
    const changed = [
      ...handles.map((key) => view.pieces[key]),
      ...Object.keys(patch.marks ?? {}).map((key) => view.marks?.[key]),
    ];
    const places = changed.flatMap((part): Point[] => (part?.at ? [part.at] : []));
    const box = places.length > 0 ? detailAround(places, view.table) : sheetOf(view.table);
    const pixel = box.width / WIDTH_PIXELS;
    const standings = new Map(handles.map((handle): [string, Standing] => [handle, "comrade"]));
    return (
      <svg
        class="afterwards-map daylight clear-air"
        viewBox={viewBoxOf(box)}
        role="img"
        aria-label="The map afterwards"
      >
        <Land table={view.table} terrain={view.terrain} sides={sidesIn(view)} />
        <Veil view={view} />
        <Marks marks={Object.values(view.marks ?? {})} view={view} pixel={pixel} />
        <Pieces view={view} standings={standings} pixel={pixel} />
      </svg>
    );
  },
  (before, after) => before.changes === after.changes,
);

export function glanceAt({ view, patch = {} }: Foresight): VNode | null {
  const changes = ON_THE_MAP.map((key) => patch[key]);
  return view && changes.some(Boolean) ? <Glance view={view} patch={patch} changes={JSON.stringify(changes)} /> : null;
}
