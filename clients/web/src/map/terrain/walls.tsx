// Walls, windows and doors. There may be thousands, so all that look alike are one path.
import type { VNode } from "preact";
import type { Terrain } from "../../protocol";
import { hasTag } from "../../words";
import { exactPath } from "../pen";

/** In the order that they are drawn. */
const LOOKS = ["fallen", "wall", "window", "door-open", "door"];

export function isWall({ facts }: Terrain): boolean {
  return facts?.shape === "wall" || facts?.shape === "door";
}

function lookOf(wall: Terrain): string {
  if (wall.facts?.shape === "door") {
    return hasTag(wall, "open") ? "door-open" : "door";
  }
  return hasTag(wall, "open") ? "fallen" : wall.facts?.blocks_sight ? "wall" : "window";
}

export function Walls({ walls }: { walls: Terrain[] }): VNode {
  const paths = LOOKS.map((look) => {
    const alike = walls.filter((wall) => lookOf(wall) === look);
    return { look, path: alike.map(exactPath).join("") };
  });
  return (
    <>
      {paths
        .filter(({ path }) => path !== "")
        .map(({ look, path }) => (
          <g key={look} class={`walling as-${look}`}>
            <path class="casing" d={path} />
            <path d={path} />
          </g>
        ))}
    </>
  );
}
