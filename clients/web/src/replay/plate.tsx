// A still map for the battle report.

import type { VNode } from "preact";
import { type Box, clamp, INCH } from "../geometry";
import { Border, sheetOf, viewBoxOf } from "../map/border";
import { Effects } from "../map/effects";
import { pinned } from "../map/pen";
import { Captions } from "../map/pieces/captions";
import { Pieces } from "../map/pieces/pieces";
import { Land } from "../map/sheet";
import type { GameEvent, Point, View } from "../protocol";
import { sideIndex, sidesIn } from "../teams";
import { sideClass } from "../words";
import type { Recording } from "./recording";

/** How wide each kind of map is on paper, in pixels. */
const WHOLE_PIXELS = 720;
const DETAIL_PIXELS = 380;
const DETAIL_WIDTH_MIN = 21 * INCH;
const DETAIL_MARGIN = 4 * INCH;
const CROSS = "M-5-5 5 5M5-5-5 5";

/** The square of the sheet that holds all of the places. */
export function detailAround(places: Point[], table: View["table"]): Box {
  const sheet = sheetOf(table);
  const [xs, ys] = [places.map(([x]) => x), places.map(([, y]) => y)];
  const spread = (values: number[]): number => Math.max(...values) - Math.min(...values) + 2 * DETAIL_MARGIN;
  const middle = (values: number[]): number => (Math.max(...values) + Math.min(...values)) / 2;
  const width = Math.max(spread(xs), spread(ys), DETAIL_WIDTH_MIN);
  const start = (centre: number, length: number, from: number, room: number): number =>
    length > room ? from - (length - room) / 2 : clamp(centre - length / 2, from, from + room - length);
  const left = start(middle(xs), width, sheet.left, sheet.width);
  return { left, top: start(middle(ys), width, sheet.top, sheet.height), width, height: width };
}

/** Where somebody fell and left nothing on the table. */
function Crosses({ recording, revision, pixel }: Pick<Props, "recording" | "revision"> & { pixel: number }): VNode {
  const view = recording.widest.viewAt(revision);
  const fallen = recording.losses.filter((loss) => loss.revision <= revision && loss.gone);
  return (
    <g>
      {fallen.map(
        ({ side, at }, index) =>
          at && (
            <path
              key={index}
              class={`fallen ${sideClass(sideIndex(view, side))}`}
              d={CROSS}
              transform={pinned(at, pixel)}
            />
          ),
      )}
    </g>
  );
}

interface Props {
  recording: Recording;
  revision: number;
  caption: string;
  /** With these, it shows only the ground around them. */
  places?: Point[];
  events?: GameEvent[];
}

export function Plate({ recording, revision, caption, places = [], events = [] }: Props): VNode {
  const view = recording.widest.viewAt(revision);
  const { table, terrain, scenario } = view;
  const box = places.length > 0 ? detailAround(places, table) : sheetOf(table);
  const pixel = box.width / (places.length > 0 ? DETAIL_PIXELS : WHOLE_PIXELS);
  return (
    <figure class="plate">
      <svg class="daylight clear-air" viewBox={viewBoxOf(box)} role="img" aria-label={`Map: ${caption}`}>
        <Land table={table} terrain={terrain} sides={sidesIn(view)} />
        <Border table={table} title={scenario.title} date={scenario.date} />
        <Pieces view={view} standings={new Map()} pixel={pixel} />
        <Captions view={view} pixel={pixel} />
        <Effects log={events} liveFrom={0} view={view} pixel={pixel} />
        <Crosses recording={recording} revision={revision} pixel={pixel} />
      </svg>
      <figcaption>{caption}</figcaption>
    </figure>
  );
}
