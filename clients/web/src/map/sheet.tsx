// The map itself: all that stays still while the pieces move.
import type { VNode } from "preact";
import { memo } from "preact/compat";
import { useId, useMemo } from "preact/hooks";
import { INCH } from "../geometry";
import type { Terrain, View } from "../protocol";
import { Border, frameOf, sheetOf, viewBoxOf } from "./border";
import { chanceFor, vary } from "./pen";
import { GRASS, signsOver } from "./terrain/ground";
import { Names } from "./terrain/lettering";
import { placeNames } from "./terrain/names";
import { Features, type GroundProps } from "./terrain/terrain";

const GRID = 12 * INCH;
const STAINS = 14;
const STAIN_RADIUS = 12 * INCH;
/** A longer table has no more tufts of grass than one of this length. */
const GRASSY_LENGTH = 144 * INCH;

interface LandProps extends GroundProps {
  /** A layer above has the names, so that they can make way for pieces without the ground being drawn again. */
  unnamed?: boolean;
}

interface Props extends LandProps {
  title: string;
  date?: string;
}

function openGround({ width, depth }: View["table"]): Terrain {
  return {
    kind: "open",
    outline: [
      [0, 0],
      [width, 0],
      [width, depth],
      [0, depth],
    ],
  };
}

function graticule({ width, depth }: View["table"]): string {
  const inside = (length: number): number[] =>
    Array.from({ length: Math.ceil(length / GRID) - 1 }, (_, line) => (line + 1) * GRID);
  return [...inside(width).map((x) => `M${x} 0V${depth}`), ...inside(depth).map((y) => `M0 ${y}H${width}`)].join("");
}

/** The unevenness of a wash laid on by hand. */
function stains(table: View["table"], gradient: string): VNode[] {
  const chance = chanceFor(openGround(table));
  const radius = Math.min(STAIN_RADIUS, table.width / 4);
  return Array.from({ length: STAINS }, (_, stain) => (
    <ellipse
      key={stain}
      cx={chance() * table.width}
      cy={chance() * table.depth}
      rx={vary(chance, radius, 0.5)}
      ry={vary(chance, 0.63 * radius, 0.5)}
      fill={`url(#${gradient}-${stain % 2})`}
    />
  ));
}

function grassOver(table: View["table"]): string {
  const thinning = Math.max(1, Math.max(table.width, table.depth) / GRASSY_LENGTH);
  return signsOver(openGround(table), {
    ...GRASS,
    spacing: [GRASS.spacing[0] * thinning, GRASS.spacing[1] * thinning],
  });
}

function Paper({ table }: Pick<View, "table">): VNode {
  const id = useId();
  const grass = useMemo(() => grassOver(table), [table]);
  return (
    <g class="bare-ground">
      {["sere", "lush"].map((tint, index) => (
        <radialGradient key={tint} id={`${id}-${index}`} class={tint}>
          <stop offset="0" stop-opacity="0.3" />
          <stop offset="1" stop-opacity="0" />
        </radialGradient>
      ))}
      <path class="land" d={frameOf(table)} />
      {stains(table, id)}
      {!table.grid && <path class="graticule" d={graticule(table)} />}
      <path class="grass" d={grass} />
    </g>
  );
}

/** All that lies inside the border. */
export function Land({ table, terrain, sides, unnamed }: LandProps): VNode {
  return (
    <svg width={table.width} height={table.depth} aria-hidden="true">
      <Paper table={table} />
      <Features terrain={terrain} table={table} sides={sides} />
      {!unnamed && <Names names={placeNames(terrain, table)} />}
    </svg>
  );
}

export const Sheet = memo(
  ({ table, terrain, sides, unnamed, title, date }: Props): VNode => (
    <svg class="sheet" viewBox={viewBoxOf(sheetOf(table))} role="img" aria-label={`Map of ${title}`}>
      <Land table={table} terrain={terrain} sides={sides} unnamed={unnamed} />
      <Border table={table} title={title} date={date} />
    </svg>
  ),
);
