// How large a piece is drawn: larger than life from far off, as far as its neighbours leave room.
import { type Box, boxAround, clamp } from "../../geometry";
import type { Piece, View } from "../../protocol";
import { hasSymbol, liesUnder } from "../../words";

/** Single men mostly stand well apart. Stands do not, and are never enlarged. */
const ENLARGED = ["counter", "figure", "horse"];
const LEGIBLE_PIXELS = 25;
const MOST_ENLARGED = 3.2;
/** A piece with a symbol may stand against a wall, so it grows only a little. */
const SYMBOL_PIXELS = 20;
const MOST_FOR_A_SYMBOL = 1.6;
/** Any smaller and a piece is lost in the terrain, so it is drawn this wide even if it then laps its neighbour. */
export const SPECK_PIXELS = 6;

/** A piece drawn smaller than this is hard to read, or to pick from among its neighbours. */
const TINY_PIXELS = 12;

type Pieces = View["pieces"];

function largest(piece: Piece): number {
  return piece.size * (hasSymbol(piece) ? MOST_FOR_A_SYMBOL : ENLARGED.includes(piece.kind) ? MOST_ENLARGED : 1);
}

/** How wide it may be, as a share of the distance between them. A horse gives way to a man. */
function shareOf(piece: Piece, other: Piece): number {
  return 1 + (Number(other.kind === "horse") - Number(piece.kind === "horse")) / 2;
}

/** The widest that each may be without reaching a neighbour. A sweep from west to east. */
function roomAmong(pieces: Pieces): Map<Piece, number> {
  const sorted = Object.values(pieces)
    .filter((piece) => !liesUnder(piece))
    .sort((a, b) => a.at[0] - b.at[0]);
  const room = new Map(sorted.map((piece) => [piece, largest(piece)]));
  const reach = 2 * Math.max(...room.values());
  const limit = (piece: Piece, most: number) => room.set(piece, clamp(most, piece.size, room.get(piece) ?? most));
  let near: Piece[] = [];
  for (const piece of sorted) {
    near = near.filter(({ at }) => piece.at[0] - at[0] < reach);
    for (const other of near) {
      const gap = Math.max(piece.at[0] - other.at[0], Math.abs(piece.at[1] - other.at[1]));
      limit(piece, gap * shareOf(piece, other));
      limit(other, gap * shareOf(other, piece));
    }
    near.push(piece);
  }
  return room;
}

const rooms = new WeakMap<Pieces, Map<Piece, number>>();

/** `pixel` is the length on the table of one pixel. */
export function drawnWidth(piece: Piece, among: Pieces, pixel: number): number {
  const room = rooms.get(among) ?? roomAmong(among);
  rooms.set(among, room);
  const wanted = (hasSymbol(piece) ? SYMBOL_PIXELS : LEGIBLE_PIXELS) * pixel;
  return Math.max(clamp(wanted, piece.size, room.get(piece) ?? largest(piece)), SPECK_PIXELS * pixel);
}

/** `scale` is the camera's. */
export function isTiny(piece: Piece, among: Pieces, scale: number): boolean {
  return drawnWidth(piece, among, 1 / scale) * scale < TINY_PIXELS;
}

/** `times` widens all but works, to allow for a halo. */
export function boxesUnder(pieces: Pieces, pixel: number, times = 1): Box[] {
  return Object.values(pieces).map((piece) => {
    const width = drawnWidth(piece, pieces, pixel) * (liesUnder(piece) ? 1 : times);
    return boxAround(piece.at, width, width);
  });
}
