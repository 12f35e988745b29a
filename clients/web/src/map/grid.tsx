// A grid of squares or hexagons over the whole table.
import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { distance } from "../geometry";
import type { Point, View } from "../protocol";
import { frameOf } from "./border";

/** A hexagon has a point at the top, and one has its middle at the origin. The tile is two rows deep. */
function hexTile(size: number): { height: number; path: string } {
  const [side, half] = [size / Math.sqrt(3), size / 2];
  const upper = `M0 ${side}L${half} ${side / 2}L${size} ${side}M${half} 0V${side / 2}`;
  const lower = `M0 ${side}V${2 * side}L${half} ${2.5 * side}L${size} ${2 * side}V${side}M${half} ${2.5 * side}V${3 * side}`;
  return { height: 3 * side, path: upper + lower };
}

/** The middle of the cell that the point is in. */
export function cellMiddle({ kind, size }: NonNullable<View["table"]["grid"]>, at: Point): Point {
  const [x, y] = at;
  if (kind !== "hex") {
    return [(Math.floor(x / size) + 1 / 2) * size, (Math.floor(y / size) + 1 / 2) * size];
  }
  const rise = (size * Math.sqrt(3)) / 2;
  const nearestIn = (row: number): Point => {
    const indent = (row % 2) / 2;
    return [(Math.round(x / size - indent) + indent) * size, row * rise];
  };
  const [above, below] = [nearestIn(Math.floor(y / rise)), nearestIn(Math.ceil(y / rise))];
  return distance(above, at) <= distance(below, at) ? above : below;
}

export function Grid({ table }: Pick<View, "table">): VNode | null {
  const id = useId();
  if (table.grid === undefined) {
    return null;
  }
  const { kind, size } = table.grid;
  const { height, path } = kind === "hex" ? hexTile(size) : { height: size, path: `M0 0H${size}V${size}H0Z` };
  return (
    <g class="table-grid">
      <pattern id={id} width={size} height={height} patternUnits="userSpaceOnUse">
        <path d={path} stroke-width={Math.max(size / 32, 10)} />
      </pattern>
      <path d={frameOf(table)} fill={`url(#${id})`} />
    </g>
  );
}
