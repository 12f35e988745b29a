// What a battle has on its table besides terrain: each is a thing to pick, and is drawn as a piece or a mark.
import { facingAngle, step, TURN } from "../../geometry";
import type { Mark, Piece, Point, Scenario, Terrain } from "../../protocol";
import { slugOf } from "../file";
import { tableOf, toPlaces } from "../lengths";
import { withItem } from "../paths";
import { BOXED, type Pen, shifted, type Thing } from "../surface/things";

export const LONGEST_RANK = 99;

export interface Placed extends Thing<Scenario> {
  piece?: Piece;
  /** The piece's picture, as a data URL. */
  image?: string;
  mark?: Mark;
  terrain?: Terrain;
}

/** Each is drawn as that piece, and can be picked anywhere on it. */
export function asPieces(things: Thing<Scenario>[], look: Omit<Piece, "at">): Placed[] {
  return things.map((thing) => ({
    ...thing,
    radius: look.size * 0.6,
    piece: { ...look, name: thing.name, at: thing.points[0] ?? [0, 0] },
  }));
}

export function rankAt(file: Scenario, middle: Point, facing: number, count: number, spacing: number): Point[] {
  const across = facingAngle(facing) + TURN / 4;
  const length = Math.min(count, LONGEST_RANK);
  const rank = Array.from({ length }, (_, index) => step(middle, across, (index - (length - 1) / 2) * spacing));
  return shifted(rank, [0, 0], tableOf(file));
}

export function zonePen(index: number): Pen<Scenario> {
  return {
    key: `zone ${index}`,
    name: "Draw a zone",
    form: "outline",
    once: true,
    ...BOXED,
    draw: (file, points) => {
      const id = slugOf(
        "",
        "zone",
        file.sides.flatMap(({ zones = [] }) => zones.map((zone) => zone.id)),
      );
      return withItem(file, ["sides", index, "zones"], { id, outline: toPlaces(file, points) });
    },
  };
}
