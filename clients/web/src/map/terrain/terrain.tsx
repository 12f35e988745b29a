import type { VNode } from "preact";
import { memo } from "preact/compat";
import type { Point, Terrain, View } from "../../protocol";
import type { Sides } from "../../teams";
import { classes, hasTag, sideClass, styleOf } from "../../words";
import { Grid } from "../grid";
import { easedPath } from "../pen";
import { drawDitch, drawFence, drawHedge, drawWall, drawWire } from "./boundaries";
import { drawBridge, drawBuilding, drawCamp, drawHouse, drawPalisade, drawParapet, drawRuin, drawTrack } from "./built";
import { drawBush } from "./bush";
import {
  type Cover,
  CROPS,
  drawCover,
  drawPlain,
  FERN,
  FOREST,
  GARDEN,
  MINES,
  ORCHARD,
  ROUGH,
  SWAMP,
  TOWN,
  WOODS,
} from "./ground";
import { drawCliff, drawCrest, drawDepression, drawHill } from "./relief";
import { isWall, Walls } from "./walls";
import { drawWater } from "./water";

type Drawing = (terrain: Terrain) => VNode;

/** A scenario may give any style to a line, which has no inside to draw. */
function area(draw: Drawing): Drawing {
  return (terrain) => (terrain.line ? drawPlain(terrain) : draw(terrain));
}

function covered(cover: Cover): Drawing {
  return area((terrain) => drawCover(terrain, cover));
}

/** By style, in the order that they are laid on the paper. */
const DRAWINGS = new Map<string, Drawing>([
  ["forest", covered(FOREST)],
  ["hill", area(drawHill)],
  ["hillock", area(drawHill)],
  ["depression", area(drawDepression)],
  ["crest", drawCrest],
  ["plain", drawPlain],
  ["field", covered(CROPS)],
  ["swamp", covered(SWAMP)],
  ["rough", covered(ROUGH)],
  ["garden", covered(GARDEN)],
  ["fern", covered(FERN)],
  ["orchard", covered(ORCHARD)],
  ["woods", covered(WOODS)],
  ["town", covered(TOWN)],
  ["stream", drawWater],
  ["lake", drawWater],
  ["ditch", drawDitch],
  ["cliff", drawCliff],
  ["bush", area(drawBush)],
  ["track", drawTrack],
  ["road", drawTrack],
  ["bridge", area(drawBridge)],
  ["camp", area(drawCamp)],
  ["minefield", covered(MINES)],
  ["hedge", drawHedge],
  ["fence", drawFence],
  ["parapet", drawParapet],
  ["wall", drawWall],
  ["ruin", area(drawRuin)],
  ["house", area(drawHouse)],
  ["building", area(drawBuilding)],
  ["palisade", drawPalisade],
  ["wire", drawWire],
]);
export const STYLES = [...DRAWINGS.keys()];

const BLEED = 500;
const SLICE_MS = 15;

interface FeatureProps {
  terrain: Terrain;
  table: View["table"];
  side?: number;
}

/** Water that reaches the table's edge runs on under the border, and has no shore there. */
function bled(terrain: Terrain, { width, depth }: View["table"]): Terrain {
  const beyond = (place: number, end: number): number => (place <= 0 ? -BLEED : place >= end ? end + BLEED : place);
  const outline = terrain.outline?.map(([x, y]): Point => [beyond(x, width), beyond(y, depth)]);
  return DRAWINGS.get(styleOf(terrain)) === drawWater ? { ...terrain, outline } : terrain;
}

function draw(terrain: Terrain): VNode {
  return (DRAWINGS.get(styleOf(terrain)) ?? drawPlain)(terrain);
}

/** By each feature's JSON. */
const drawnAhead = new Map<string, VNode>();
let undrawn: Terrain[] = [];

function drawUntil(time: number): void {
  while (undrawn[0] && performance.now() < time) {
    drawnAhead.set(JSON.stringify(undrawn[0]), draw(undrawn[0]));
    undrawn.shift();
  }
}

/** It pauses often, so that the page still answers a key, a tap or the server. */
function drawSome(): void {
  drawUntil(performance.now() + SLICE_MS);
  if (undrawn.length > 0) {
    setTimeout(drawSome);
  }
}

/** Starts to work out the drawings of a table that will soon be shown. */
export function drawAhead({ terrain, table }: Pick<View, "terrain" | "table">): void {
  drawnAhead.clear();
  undrawn = Object.values(terrain).map((feature) => bled(feature, table));
  setTimeout(drawSome);
}

const Feature = memo(({ terrain, table, side }: FeatureProps): VNode => {
  const shown = bled(terrain, table);
  return (
    <g class={classes("feature", `is-${styleOf(terrain)}`, sideClass(side))}>
      {drawnAhead.get(JSON.stringify(shown)) ?? draw(shown)}
      {hasTag(terrain, "objective") && <path class="objective" d={easedPath(terrain, 160)} />}
    </g>
  );
});

export interface GroundProps extends Pick<View, "terrain" | "table"> {
  /** For ground that belongs to one, such as a camp. */
  sides?: Sides;
}

export function Features({ terrain, table, sides }: GroundProps): VNode {
  drawUntil(Number.POSITIVE_INFINITY);
  const features = Object.entries(terrain)
    .filter(([, feature]) => !isWall(feature))
    .sort(([, a], [, b]) => STYLES.indexOf(styleOf(a)) - STYLES.indexOf(styleOf(b)));
  return (
    <>
      <g>
        {features.map(([handle, feature]) => (
          <Feature key={handle} terrain={feature} table={table} side={sides?.[feature.side ?? ""]?.index} />
        ))}
      </g>
      <Grid table={table} />
      <Walls walls={Object.values(terrain).filter(isWall)} />
    </>
  );
}
