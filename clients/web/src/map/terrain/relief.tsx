// High and low ground, in hachures: strokes down the slope, heavier on the side away from the light.
import type { VNode } from "preact";
import { distanceTo, type Edge, edgesOf, inwardTurn, step, TURN } from "../../geometry";
import type { Point, Terrain } from "../../protocol";
import { type Chance, chanceFor, easedPath, stationsOn, taper, vary } from "../pen";

/** The light is in the north-west, as on any engraved map. */
const SHADOW = TURN / 8;
const EASE = 200;
const WIDEST_SLOPE = 760;
const PROBE = 40;

/** Each tier of hachures runs between two shares of the slope's width, measured in from the foot. */
const TIERS = [
  { foot: 0, head: 0.36, spacing: 62, width: 14 },
  { foot: 0.26, head: 0.62, spacing: 74, width: 19 },
  { foot: 0.52, head: 0.86, spacing: 112, width: 20 },
];

function weight(downhill: number): number {
  return 1 + 0.62 * Math.cos(downhill - SHADOW);
}

/** How far in from the foot the ground goes on rising before it meets the far slope, found by halves. */
function slopeWidth(edges: Edge[], foot: Point, uphill: number): number {
  let width = PROBE;
  for (let stride = 16 * PROBE; stride >= PROBE; stride /= 2) {
    const wider = width + stride;
    const rises = wider <= WIDEST_SLOPE && distanceTo(edges, step(foot, uphill, wider)) > 0.8 * (wider - PROBE);
    width = rises ? wider : width;
  }
  return width;
}

/** The share of a slope's width that is steep, on each side of a hill. It wanders, or a disc would look like a target. */
function spursOf(chance: Chance): (side: number) => number {
  const phases = [1, 2, 3].map(() => chance() * TURN);
  return (side) =>
    phases.reduce((share, phase, wave) => share + (0.16 / (wave + 1)) * Math.sin((wave + 1) * side + phase), 0.76);
}

function slopes(terrain: Terrain, chance: Chance): string {
  const edges = edgesOf(terrain);
  const inward = inwardTurn(terrain);
  const spurs = spursOf(chance);
  const strokes = TIERS.flatMap(({ foot, head, spacing, width }) =>
    stationsOn(terrain, spacing, 4).map(({ at, angle }) => {
      const uphill = angle + inward;
      const downhill = uphill + TURN / 2;
      const slope = slopeWidth(edges, at, uphill) * spurs(uphill);
      const top = step(at, uphill, slope * (head + (chance() - 1 / 2) * 0.12));
      return taper(top, downhill, vary(chance, slope * (head - foot), 0.14), width * weight(downhill));
    }),
  );
  return strokes.join("");
}

/** Strokes to one side of an edge; `turn` is their angle to it. */
function fringe(terrain: Terrain, turn: number, length: number, width: number): string {
  const chance = chanceFor(terrain);
  const strokes = stationsOn(terrain, 58, 2).map(({ at, angle }, index) => {
    const reach = vary(chance, length, 0.15) * (index % 2 === 0 ? 1 : 0.65);
    return taper(at, angle + turn, reach, width * weight(angle + turn));
  });
  return strokes.join("");
}

export function drawHill(terrain: Terrain): VNode {
  return (
    <>
      <path class="wash" d={easedPath(terrain, EASE)} />
      <path class="hachures" d={slopes(terrain, chanceFor(terrain))} />
    </>
  );
}

export function drawDepression(terrain: Terrain): VNode {
  return (
    <>
      <path class="wash" d={easedPath(terrain, EASE)} />
      <path class="hachures" d={fringe(terrain, inwardTurn(terrain), 190, 22)} />
    </>
  );
}

export function drawCrest(terrain: Terrain): VNode {
  return (
    <>
      <path class="band" d={easedPath(terrain, EASE)} />
      <path class="hachures" d={fringe(terrain, TURN / 4, 230, 22) + fringe(terrain, -TURN / 4, 230, 22)} />
    </>
  );
}

export function drawCliff(terrain: Terrain): VNode {
  return (
    <>
      <path class="hachures" d={fringe(terrain, TURN / 4, 190, 42)} />
      <path class="brink" d={easedPath(terrain, EASE / 4)} />
    </>
  );
}
