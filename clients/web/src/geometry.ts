// Geometry for drawing and pointing. No rule is judged here.
import type { Point, Shape } from "./protocol";

export const INCH = 254;
export const TURN = 2 * Math.PI;
const DISC_SIDES = 48;

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

export type Edge = [Point, Point];

export function distance(a: Point, b: Point): number {
  return Math.hypot(b[0] - a[0], b[1] - a[1]);
}

export function between(a: Point, b: Point, share: number): Point {
  return [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share];
}

/** `angle` is in radians, clockwise from east. */
export function step(from: Point, angle: number, length: number): Point {
  return [from[0] + Math.cos(angle) * length, from[1] + Math.sin(angle) * length];
}

export function angleOf(from: Point, to: Point): number {
  return Math.atan2(to[1] - from[1], to[0] - from[0]);
}

/** The angle of a facing, which is in degrees clockwise from north. */
export function facingAngle(facing: number): number {
  return (facing / 360 - 1 / 4) * TURN;
}

export function rounded([x, y]: Point): Point {
  return [Math.round(x), Math.round(y)];
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

/** The shape's corners; a disc is given many. */
function cornersOf({ disc, outline, line }: Shape): Point[] {
  if (disc) {
    return Array.from({ length: DISC_SIDES }, (_, side) => step(disc.at, (side / DISC_SIDES) * TURN, disc.radius));
  }
  return outline ?? line ?? [];
}

export function edgesOf(shape: Shape): Edge[] {
  const corners = cornersOf(shape);
  const edges = corners.map((corner, index): Edge => [corner, corners[(index + 1) % corners.length] ?? corner]);
  return shape.line ? edges.slice(0, -1) : edges;
}

export function lengthOf(line: Point[]): number {
  return edgesOf({ line }).reduce((sum, edge) => sum + distance(...edge), 0);
}

export function boxOf(shape: Shape): Box {
  const corners = cornersOf(shape);
  const xs = corners.map(([x]) => x);
  const ys = corners.map(([, y]) => y);
  const left = Math.min(...xs);
  const top = Math.min(...ys);
  return { left, top, width: Math.max(...xs) - left, height: Math.max(...ys) - top };
}

export function boxAround([x, y]: Point, width: number, height: number): Box {
  return { left: x - width / 2, top: y - height / 2, width, height };
}

function overlap(a: Box, b: Box): boolean {
  return a.left < b.left + b.width && b.left < a.left + a.width && a.top < b.top + b.height && b.top < a.top + a.height;
}

export function isClear(box: Box, others: Box[]): boolean {
  return !others.some((other) => overlap(box, other));
}

/** Positive when the corners run clockwise on the page. */
export function signedArea(shape: Shape): number {
  return edgesOf(shape).reduce((sum, [a, b]) => sum + a[0] * b[1] - b[0] * a[1], 0) / 2;
}

/** The turn from the run of an area's edge to face its inside. */
export function inwardTurn(shape: Shape): number {
  return (Math.sign(signedArea(shape)) * TURN) / 4;
}

export function middleOf(shape: Shape): Point {
  const { left, top, width, height } = boxOf(shape);
  const middle: Point = [left + width / 2, top + height / 2];
  return shape.line ? nearestOn(edgesOf(shape), middle) : middle;
}

export function meanOf(points: Point[]): Point {
  const meanOn = (axis: 0 | 1): number => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return [meanOn(0), meanOn(1)];
}

/** Drawing a map calls this for every stroke, so it makes nothing for each edge. */
export function nearestOn(edges: Edge[], point: Point): Point {
  const nearest: Point = [point[0], point[1]];
  let least = Number.POSITIVE_INFINITY;
  for (const edge of edges) {
    const from = edge[0];
    const across = edge[1][0] - from[0];
    const down = edge[1][1] - from[1];
    const along = (point[0] - from[0]) * across + (point[1] - from[1]) * down;
    const share = clamp(along / (across * across + down * down || 1), 0, 1);
    const x = from[0] + across * share;
    const y = from[1] + down * share;
    const squared = (x - point[0]) ** 2 + (y - point[1]) ** 2;
    if (squared < least) {
      least = squared;
      nearest[0] = x;
      nearest[1] = y;
    }
  }
  return nearest;
}

export function distanceTo(edges: Edge[], point: Point): number {
  return distance(nearestOn(edges, point), point);
}

export function encloses(edges: Edge[], [x, y]: Point): boolean {
  const crossed = edges.filter(
    ([a, b]) => a[1] > y !== b[1] > y && x < a[0] + ((y - a[1]) / (b[1] - a[1])) * (b[0] - a[0]),
  );
  return crossed.length % 2 === 1;
}

/** Whether the point is inside an area, or within `slack` of a line. */
export function covers(shape: Shape, point: Point, slack = 0): boolean {
  const edges = edgesOf(shape);
  return shape.line ? distanceTo(edges, point) <= slack : encloses(edges, point);
}

/** Ramer, Douglas and Peucker's: keeps only the points that stray more than `slack` from the line without them. */
function thinned(points: Point[], slack: number): Point[] {
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last || points.length < 3) {
    return points;
  }
  const strays = points.map((point) => distanceTo([[first, last]], point));
  const furthest = Math.max(...strays);
  const bend = strays.indexOf(furthest);
  if (furthest <= slack) {
    return [first, last];
  }
  return [...thinned(points.slice(0, bend + 1), slack), ...thinned(points.slice(bend), slack).slice(1)];
}

export function simplified(points: Point[], slack: number, most: number): Point[] {
  const kept = thinned(points, slack);
  return kept.length > most ? simplified(points, slack * 1.3, most) : kept;
}
