import type { VNode } from "preact";
import { memo } from "preact/compat";
import { Miniature } from "../campaign/chart/chart";
import { countryOf } from "../campaign/war";
import { INCH, step, TURN } from "../geometry";
import { CoarseLand } from "../map/coarse-land";
import { Fog } from "../map/fog";
import { Pieces } from "../map/pieces/pieces";
import type { CatalogueEntry, Piece, Point, Terrain } from "../protocol";

const SKETCH_TABLE = { width: 36 * INCH, depth: 24 * INCH };
const GOLDEN_TURN = 0.382 * TURN;

/** Places spread evenly but not in rows, as a sunflower sets its seeds. */
function strew<Thing>(count: number, gap: number, make: (at: Point, index: number) => Thing): Record<string, Thing> {
  const middle: Point = [SKETCH_TABLE.width / 2, SKETCH_TABLE.depth / 2];
  const place = (index: number): Point => step(middle, index * GOLDEN_TURN + gap, gap * Math.sqrt(index + 1 / 2));
  return Object.fromEntries(Array.from({ length: count }, (_, index) => [index, make(place(index), index)]));
}

/** Where the players lay out the ground themselves, a sketch of the sort of table that they will make. */
function Sketch(): VNode {
  const terrain = strew<Terrain>(15, 5 * INCH, (at, index) => ({
    kind: index % 2 === 0 ? "bush" : "hillock",
    disc: { at, radius: 3 * INCH },
  }));
  const pieces = strew<Piece>(7, 5.5 * INCH, (at) => ({ kind: "counter", at, size: 2 * INCH }));
  return (
    <>
      <CoarseLand table={SKETCH_TABLE} terrain={terrain} />
      <Fog table={SKETCH_TABLE} pieces={pieces} />
      <Pieces view={{ pieces, seats: {} }} standings={new Map()} pixel={1} />
    </>
  );
}

export const Thumbnail = memo(({ scenario }: { scenario: CatalogueEntry }): VNode => {
  const { table, terrain = {}, campaign } = scenario;
  const mapped = table && Object.keys(terrain).length > 0;
  const { width, depth } = mapped ? table : SKETCH_TABLE;
  return (
    <svg class="thumbnail" viewBox={`0 0 ${width} ${depth}`} preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      {mapped && campaign && <Miniature country={countryOf({ table, terrain, campaign })} />}
      {mapped && !campaign && <CoarseLand table={table} terrain={terrain} />}
      {!mapped && <Sketch />}
    </svg>
  );
});
