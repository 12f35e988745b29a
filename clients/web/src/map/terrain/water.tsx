import type { VNode } from "preact";
import { distanceTo, edgesOf, inwardTurn, step } from "../../geometry";
import type { Terrain } from "../../protocol";
import { easedPath, stationsOn, xy } from "../pen";
import { signsOver, WAVES } from "./ground";

const EASE = 220;
/** The engraver's lines that follow a shore, each this far out from it. */
const WATER_LINES = [45, 110, 200];

function waterLine(terrain: Terrain, offshore: number): string {
  const edges = edgesOf(terrain);
  const inward = inwardTurn(terrain);
  const places = stationsOn(terrain, 70, 2).map(({ at, angle }) => step(at, angle + inward, offshore));
  const afloat = places.map((place) => distanceTo(edges, place) > offshore * 0.8);
  return places.map((place, index) => (afloat[index] ? (afloat[index - 1] ? "L" : "M") + xy(place) : "")).join("");
}

export function drawWater(terrain: Terrain): VNode {
  const course = easedPath(terrain, EASE);
  if (terrain.line) {
    return (
      <>
        <path class="banks" d={course} />
        <path class="flow" d={course} />
      </>
    );
  }
  const lines = WATER_LINES.map((offshore) => waterLine(terrain, offshore));
  return (
    <>
      <path class="water" d={course} />
      <path class="water-lines" d={lines.join("") + signsOver(terrain, WAVES)} />
    </>
  );
}
