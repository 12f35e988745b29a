// Finds room for the marks' labels.
import { isDoubleBlind } from "../blindness";
import { type Box, boxAround, boxOf, clamp, isClear, lengthOf, middleOf, step, TURN } from "../geometry";
import type { Mark, Point, View } from "../protocol";
import { letteringAt, widthOf } from "./letters";
import { exactPath, stationsOn } from "./pen";
import { boxesUnder } from "./pieces/sizes";
import { namesOn } from "./terrain/lettering";

export const SPOT_PIXELS = 9;
const GAP_PIXELS = 6;
/** An area's label may go so many lines down, if it is still inside. */
const MOST_LINES = 10;
const LEADING = 1.2;
/** The fifths of a line, in the order that its label tries them. */
const ALONG_A_LINE = [2, 3, 1, 4, 0];

/** A mark with no shape is drawn at its place, or failing that round its piece. */
export function spotOf(mark: Mark, view: View): Point | undefined {
  return mark.at ?? (exactPath(mark) ? undefined : view.pieces[mark.piece ?? ""]?.at);
}

/** Far enough to one side that the line misses the label, whichever way it runs. The upper side comes first. */
function besideLine(line: Point[], pixel: number, width: number): Point[] {
  const size = letteringAt(pixel);
  const stations = stationsOn({ line }, Math.max(lengthOf(line), 1) / ALONG_A_LINE.length);
  const chosen = ALONG_A_LINE.map((index) => stations[index] ?? { at: middleOf({ line }), angle: 0 });
  return chosen.flatMap(({ at, angle }) => {
    const gap = GAP_PIXELS * pixel + (Math.abs(Math.sin(angle)) * width + Math.abs(Math.cos(angle)) * size) / 2;
    const upwards = angle + (Math.cos(angle) < 0 ? TURN : -TURN) / 4;
    return [gap, -gap].map((away) => step([at[0], at[1] - size / 2], upwards, away));
  });
}

/** The middle of the label's top edge: beside a spot or a line, or inside the top of an area. */
function placesFor(mark: Mark, view: View, pixel: number, width: number): Point[] {
  const size = letteringAt(pixel);
  const spot = spotOf(mark, view);
  if (spot) {
    const gap = (SPOT_PIXELS + GAP_PIXELS) * pixel;
    const aside = [1, -1].map((way): Point => [spot[0] + way * (gap + width / 2), spot[1] - size / 2]);
    return [[spot[0], spot[1] + gap], [spot[0], spot[1] - gap - size], ...aside];
  }
  if (!exactPath(mark)) {
    return [];
  }
  if (mark.line) {
    return besideLine(mark.line, pixel, width);
  }
  const [x] = middleOf(mark);
  const { top, height } = boxOf(mark);
  const first = Math.max(top, 0) + GAP_PIXELS * pixel;
  const lines = Array.from({ length: MOST_LINES }, (_, line): Point => [x, first + line * LEADING * size]);
  return lines.filter(([, below], line) => line === 0 || below + size <= top + height);
}

function boxesFor(mark: Mark, view: View, pixel: number): Box[] {
  const height = letteringAt(pixel);
  const width = widthOf(` ${mark.label} `, height);
  return placesFor(mark, view, pixel, width).map(([x, top]) => {
    const left = clamp(x - width / 2, 0, Math.max(view.table.width - width, 0));
    return { left, top, width, height };
  });
}

/** Small squares that cover each line that has a label. */
function boxesOnLines(marks: Mark[], pixel: number): Box[] {
  const side = GAP_PIXELS * pixel;
  const lines = marks.filter(({ line, label }) => line && label);
  return lines.flatMap((mark) => stationsOn(mark, side).map(({ at }) => boxAround(at, side, side)));
}

/** A label keeps off the pieces, spots, lines and the ground's names if it can, and is left out sooner than lie over another. */
export function labelBoxes(marks: Mark[], view: View, pixel: number): (Box | undefined)[] {
  const names = namesOn(view, pixel).flatMap(({ boxes }) => boxes);
  const spots = marks.flatMap(({ at }) => (at ? boxAround(at, 2 * SPOT_PIXELS * pixel, 2 * SPOT_PIXELS * pixel) : []));
  const busy = [...names, ...spots, ...boxesUnder(view.pieces, pixel)];
  const lines = boxesOnLines(marks, pixel);
  const taken: Box[] = [];
  return marks.map((mark) => {
    const free = mark.label ? boxesFor(mark, view, pixel).filter((box) => isClear(box, taken)) : [];
    // A double-blind map has many last-seen marks, and pointing at one gives its words.
    const optional = mark.kind === "contact" && isDoubleBlind(view);
    const uncovered = free.filter((box) => isClear(box, busy));
    const best = uncovered.find((box) => isClear(box, lines)) ?? uncovered[0] ?? (optional ? undefined : free[0]);
    if (best) {
      taken.push(best);
    }
    return best;
  });
}
