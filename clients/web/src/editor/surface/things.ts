// What the drawing surface knows of a scenario: things that can be picked and reshaped, and pens that make them.
import {
  angleOf,
  boxOf,
  clamp,
  distance,
  distanceTo,
  edgesOf,
  encloses,
  meanOf,
  signedArea,
  step,
  TURN,
} from "../../geometry";
import type { Point, Shape, View } from "../../protocol";
import type { Addition, Path } from "../paths";

export type Form = "outline" | "line" | "point";

export const FEWEST_CORNERS: Record<Form, number> = { outline: 3, line: 2, point: 1 };

/** Its points are the table's own, in tenths of a millimetre. Each edit gives the whole file as it would then be. */
export interface Thing<File> {
  path: Path;
  name: string;
  form: Form;
  points: Point[];
  /** Of a point. */
  radius?: number;
  /** A line whose ends belong to other things. */
  tied?: boolean;
  /** It shares its ground with other things, so it is picked by its edge, or where there is nothing else. */
  backdrop?: boolean;
  /** What to call taking it away, if not "Delete". */
  removal?: string;
  /** Where its points really go when they are dragged there. */
  fitted?(points: Point[]): Point[];
  reshaped(points: Point[]): File;
  removed(): File;
  copied?(points: Point[]): Addition<File>;
}

/** One sort of file: a battle's or a campaign's. */
export interface Subject<File> {
  thingsIn(file: File): Thing<File>[];
}

export interface Pen<File> {
  /** No two pens have the same. */
  key: string;
  name: string;
  form: Form;
  /** What to do with it, if not the usual for its form. */
  advice?: string;
  /** Dragging it makes a box, and not a free line. */
  boxed?: boolean;
  /** It is put down after one use. */
  once?: boolean;
  /** The member of the new thing that he will want to type next. */
  asks?: string;
  /** Where a point really goes, or nothing if it cannot go there. `slack` is how near counts as on. */
  snap?(file: File, at: Point, sketch: Point[], slack: number): Point | undefined;
  /** The whole sketch as it would be drawn, if its ends snap to other things. */
  fitted?(file: File, sketch: Point[]): Point[];
  /** Whether the sketch is whole, with no need to say so. */
  ends?(file: File, sketch: Point[]): boolean;
  draw(file: File, points: Point[]): Addition<File> | undefined;
}

export const BOXED = { boxed: true, advice: "Drag a box, or click its corners and then the first again." };

export function shapeOf(form: Form, points: Point[]): Shape {
  return form === "outline" ? { outline: points } : { line: points };
}

function isTouched<File>({ form, points, radius = 0 }: Thing<File>, at: Point, slack: number): boolean {
  const gap = distanceTo(edgesOf(form === "point" ? { outline: points } : shapeOf(form, points)), at);
  return points.length > 0 && gap <= Math.max(slack, radius);
}

/** Everything at a place, the likeliest first: pieces, lines, then areas from the smallest. */
export function thingsAt<File>(things: Thing<File>[], at: Point, slack: number): Thing<File>[] {
  const size = ({ points }: Thing<File>): number => Math.abs(signedArea({ outline: points }));
  const gap = ({ points: [point = at] }: Thing<File>): number => distance(point, at);
  const touched = things.filter((thing) => isTouched(thing, at, slack));
  const around = things
    .filter(({ form, points }) => form === "outline" && encloses(edgesOf({ outline: points }), at))
    .sort((a, b) => Number(a.backdrop ?? false) - Number(b.backdrop ?? false) || size(a) - size(b));
  const pieces = touched
    .filter(({ form }) => form === "point")
    .sort((a, b) => (a.radius ?? 0) - (b.radius ?? 0) || gap(a) - gap(b));
  const lines = touched.filter(({ form }) => form === "line");
  return [...new Set([...pieces, ...lines, ...touched.filter(({ backdrop }) => backdrop), ...around, ...touched])];
}

export function onTable([x, y]: Point, { width, depth }: View["table"]): Point {
  return [clamp(x, 0, width), clamp(y, 0, depth)];
}

/** Goes as far as it can without leaving the table. */
export function shifted(points: Point[], by: Point, table: View["table"]): Point[] {
  const { left, top, width, height } = boxOf({ line: points });
  const east = clamp(by[0], -left, table.width - left - width);
  const south = clamp(by[1], -top, table.depth - top - height);
  return points.map(([x, y]) => [x + east, y + south]);
}

/**
 * Clockwise, about the mean of the corners, which a turn does not move. A shape that swings off the table is slid back
 * on whole, unless it no longer fits.
 */
export function turned(points: Point[], degrees: number, table: View["table"]): Point[] {
  const pivot = meanOf(points);
  const swung = points.map((at) => step(pivot, angleOf(pivot, at) + (degrees / 360) * TURN, distance(pivot, at)));
  const { width, height } = boxOf({ line: swung });
  const fits = width <= table.width && height <= table.depth;
  return (fits ? shifted(swung, [0, 0], table) : swung).map((at) => onTable(at, table));
}
