// The ground for a thumbnail, drawn as if the table were small. Its signs are then few, and large enough to make out.
import type { VNode } from "preact";
import { INCH } from "../geometry";
import type { Point, Terrain, View } from "../protocol";
import { Land } from "./sheet";

const WIDTH = 20 * INCH;

function reduced(terrain: Terrain, times: number): Terrain {
  const nearer = ([x, y]: Point): Point => [x / times, y / times];
  const { disc, outline, line } = terrain;
  return {
    ...terrain,
    disc: disc && { at: nearer(disc.at), radius: disc.radius / times },
    outline: outline?.map(nearer),
    line: line?.map(nearer),
  };
}

export function CoarseLand({ table, terrain }: Pick<View, "table" | "terrain">): VNode {
  const times = table.width / WIDTH;
  const features = Object.entries(terrain).map(([handle, feature]) => [handle, reduced(feature, times)] as const);
  return (
    <g transform={`scale(${times})`}>
      <Land table={{ width: WIDTH, depth: table.depth / times }} terrain={Object.fromEntries(features)} unnamed />
    </g>
  );
}
