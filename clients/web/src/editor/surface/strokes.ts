// Turns what a hand has drawn into a shape that a scenario can hold.
import { angleOf, between, distance, distanceTo, type Edge, edgesOf, signedArea, step, TURN } from "../../geometry";
import type { Point } from "../../protocol";

/** Lengths closer than this may be the same once the file has rounded them. */
export const HAIR = 6;

function area(...outline: Point[]): number {
  return signedArea({ outline });
}

/** Where they cross or touch. */
function meetingOf([a, b]: Edge, [c, d]: Edge): Point | undefined {
  if (area(a, b, c) * area(a, b, d) < 0 && area(c, d, a) * area(c, d, b) < 0) {
    return between(a, b, area(c, d, a) / (area(c, d, a) - area(c, d, b)));
  }
  return (
    [a, b].find((end) => distanceTo([[c, d]], end) < HAIR) ?? [c, d].find((end) => distanceTo([[a, b]], end) < HAIR)
  );
}

/** It repeats a neighbour, goes straight on or turns right back, as corners do that are held to the table's edge. */
function isIdle(corner: Point, index: number, outline: Point[]): boolean {
  const [before = corner, after = corner] = [outline.at(index - 1), outline[(index + 1) % outline.length]];
  const longest = Math.max(distance(before, corner), distance(corner, after), distance(before, after));
  return 2 * Math.abs(area(before, corner, after)) <= HAIR * longest;
}

/** A loop drawn freehand overshoots its start. Wherever it meets itself, the smaller part is dropped. */
export function untangled(outline: Point[]): Point[] {
  const idle = outline.findIndex(isIdle);
  if (idle >= 0) {
    return untangled(outline.toSpliced(idle, 1));
  }
  const edges = edgesOf({ outline });
  for (const [from, edge] of edges.entries()) {
    for (const [to, other] of edges.entries()) {
      const meeting = to > from + 1 && to - from < edges.length - 1 ? meetingOf(edge, other) : undefined;
      if (meeting) {
        const inner = [meeting, ...outline.slice(from + 1, to + 1)];
        const outer = [...outline.slice(0, from + 1), meeting, ...outline.slice(to + 1)];
        return untangled(Math.abs(area(...inner)) > Math.abs(area(...outer)) ? inner : outer);
      }
    }
  }
  return outline;
}

/** The outline of a band `width` wide, with the line down its middle. */
export function bandAlong(line: Point[], width: number): Point[] {
  const bank = (hand: 1 | -1): Point[] =>
    line.map((point, index) => {
      const course = angleOf(line[index - 1] ?? point, line[index + 1] ?? point);
      return step(point, course + (hand * TURN) / 4, width / 2);
    });
  return [...bank(1), ...bank(-1).reverse()];
}

export function boxBetween([left, top]: Point, [right, bottom]: Point): Point[] {
  return [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ];
}
