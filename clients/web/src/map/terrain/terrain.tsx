import type { VNode } from "preact";
import { memo } from "preact/compat";
import type { Point, Terrain, View } from "../../protocol";
import type { Sides } from "../../teams";
import { classes, hasTag, sideClass } from "../../words";
import { Grid } from "../grid";
import { easedPath } from "../pen";
import { drawBridge, drawBuilding, drawCamp, drawPalisade, drawParapet, drawTrack } from "./built";
import { drawBush } from "./bush";
import { drawCover, drawPlain, FERN, FOREST, GARDEN, ROUGH, SWAMP, TOWN, WOODS } from "./ground";
import { Names } from "./lettering";
import { drawCliff, drawCrest, drawDepression, drawHill } from "./relief";
import { isWall, Walls } from "./walls";
import { drawWater } from "./water";

/** In the order that they are laid on the paper. */
const DRAWINGS = new Map<string, (terrain: Terrain) => VNode>([
  ["forest", (terrain) => drawCover(terrain, FOREST)],
  ["hill", drawHill],
  ["hillock", drawHill],
  ["depression", drawDepression],
  ["crest", drawCrest],
  ["swamp", (terrain) => drawCover(terrain, SWAMP)],
  ["rough", (terrain) => drawCover(terrain, ROUGH)],
  ["garden", (terrain) => drawCover(terrain, GARDEN)],
  ["fern", (terrain) => drawCover(terrain, FERN)],
  ["woods", (terrain) => drawCover(terrain, WOODS)],
  ["town", (terrain) => drawCover(terrain, TOWN)],
  ["stream", drawWater],
  ["lake", drawWater],
  ["cliff", drawCliff],
  ["bush", drawBush],
  ["track", drawTrack],
  ["bridge", drawBridge],
  ["camp", drawCamp],
  ["hedge", drawPlain],
  ["parapet", drawParapet],
  ["building", drawBuilding],
  ["palisade", drawPalisade],
]);
const ORDER = [...DRAWINGS.keys()];

const BLEED = 500;

interface FeatureProps {
  terrain: Terrain;
  table: View["table"];
  side?: number;
}

/** Water that reaches the table's edge runs on under the border, and has no shore there. */
function bled(terrain: Terrain, { width, depth }: View["table"]): Terrain {
  const beyond = (place: number, end: number): number => (place <= 0 ? -BLEED : place >= end ? end + BLEED : place);
  const outline = terrain.outline?.map(([x, y]): Point => [beyond(x, width), beyond(y, depth)]);
  return DRAWINGS.get(terrain.kind) === drawWater ? { ...terrain, outline } : terrain;
}

const Feature = memo(({ terrain, table, side }: FeatureProps): VNode => {
  const draw = DRAWINGS.get(terrain.kind) ?? drawPlain;
  return (
    <g class={classes("feature", `is-${terrain.kind}`, sideClass(side))}>
      {draw(bled(terrain, table))}
      {hasTag(terrain, "objective") && <path class="objective" d={easedPath(terrain, 160)} />}
    </g>
  );
});

export interface GroundProps extends Pick<View, "terrain" | "table"> {
  /** For ground that belongs to one, such as a camp. */
  sides?: Sides;
}

export function Features({ terrain, table, sides }: GroundProps): VNode {
  const features = Object.entries(terrain)
    .filter(([, feature]) => !isWall(feature))
    .sort(([, a], [, b]) => ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind));
  return (
    <>
      <g>
        {features.map(([handle, feature]) => (
          <Feature key={handle} terrain={feature} table={table} side={sides?.[feature.side ?? ""]?.index} />
        ))}
      </g>
      <Grid table={table} />
      <Walls walls={Object.values(terrain).filter(isWall)} />
      <Names terrain={terrain} table={table} />
    </>
  );
}
