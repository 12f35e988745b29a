// What lies under the pointer.
import { type Box, boxOf, covers, distance, rounded, signedArea } from "../geometry";
import type { Piece, Point, Terrain, View } from "../protocol";
import { hasSymbol, liesUnder } from "../words";

export interface Spot {
  at: Point;
  /** The nearest first, and men before the works that they stand in. */
  pieces: string[];
  /** The smallest first. */
  terrain: string[];
}

function isUnder(piece: Piece, at: Point, slack: number): boolean {
  return (
    distance(piece.at, at) <= Math.max(Math.max(piece.size, hasSymbol(piece) ? (piece.depth ?? 0) : 0) * 0.6, slack)
  );
}

function piecesAt(view: View, at: Point, slack: number): string[] {
  return Object.entries(view.pieces)
    .filter(([, piece]) => isUnder(piece, at, slack))
    .sort(([, a], [, b]) => Number(liesUnder(a)) - Number(liesUnder(b)) || distance(a.at, at) - distance(b.at, at))
    .map(([handle]) => handle);
}

const boxes = new WeakMap<Terrain, Box>();

/** A quick first test, since a table may have thousands of walls. */
function isNear(terrain: Terrain, [x, y]: Point, slack: number): boolean {
  const box = boxes.get(terrain) ?? boxOf(terrain);
  const { left, top, width, height } = box;
  boxes.set(terrain, box);
  return x >= left - slack && x <= left + width + slack && y >= top - slack && y <= top + height + slack;
}

function terrainAt(view: View, at: Point, slack: number): string[] {
  const area = (terrain: Terrain): number => (terrain.line ? 0 : Math.abs(signedArea(terrain)));
  return Object.entries(view.terrain)
    .filter(([, terrain]) => isNear(terrain, at, slack) && covers(terrain, at, slack))
    .sort(([, a], [, b]) => area(a) - area(b))
    .map(([handle]) => handle);
}

/** `slack` is how far off a small thing the pointer may be. Undefined off the table. */
export function spotAt(view: View, point: Point, slack: number): Spot | undefined {
  const at = rounded(point);
  const pieces = piecesAt(view, at, slack);
  const onTable = at[0] >= 0 && at[1] >= 0 && at[0] <= view.table.width && at[1] <= view.table.depth;
  return onTable || pieces.length > 0 ? { at, pieces, terrain: terrainAt(view, at, slack / 2) } : undefined;
}
