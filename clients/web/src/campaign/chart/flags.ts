// Troops are shown as flags, each on a pole just long enough to keep it clear of the rest.
import { type Box, boxAround, isClear } from "../../geometry";
import type { Point } from "../../protocol";
import type { Country } from "./country";
import { SIGN_RADIUS } from "./signs";

/** In pixels, as are all of these. */
export const FLAG_HEIGHT = 20;
const GAP = 2;
const FOOT = 14;
const BADGE_ROOM = 22;
const FIGURE_WIDTH = 7;
/** No pole is made much longer for the sake of a sign. */
const NEAR_BERTHS = 4;
/** Where a flag may fly, the best first: which way from its pole, and how many flags up. */
const BERTHS = [0, 1, 2, 3, 4, 5].flatMap((rung) => [1, -1].map((way) => ({ way, rung })));

export interface Flag {
  /** Its handle. */
  key: string;
  kind: "force" | "decoy" | "sighting" | "courier";
  at: Point;
  /** The index of its side. */
  side?: number;
  /** A strength. */
  figure: string;
  age?: string;
  /** All about it, in a sentence. */
  text: string;
  /** The place or route where it is. */
  site?: string;
  headquarters?: boolean;
  dugIn?: boolean;
  hidden?: boolean;
}

export interface Hoisted extends Flag {
  /** In pixels from `at`. */
  box: Box;
}

function widthOf({ figure, age }: Flag): number {
  return BADGE_ROOM + (figure.length + (age?.length ?? 0)) * FIGURE_WIDTH;
}

function berthsFor(flag: Flag): Box[] {
  const width = widthOf(flag);
  return BERTHS.map(({ way, rung }) => ({
    left: way > 0 ? 0 : -width,
    top: -FOOT - (rung + 1) * (FLAG_HEIGHT + GAP),
    width,
    height: FLAG_HEIGHT,
  }));
}

/** The part of the map that a flag hides. */
export function coverOf({ at: [x, y], box }: Hoisted, pixel: number): Box {
  return { left: x + box.left * pixel, top: y + box.top * pixel, width: box.width * pixel, height: box.height * pixel };
}

/** A flag keeps off the places' signs if it can, and off the flags before it in any case. */
export function hoist(flags: Flag[], { places }: Country, pixel: number): Hoisted[] {
  const core = SIGN_RADIUS * pixel;
  const signs = Object.values(places).map(({ at }) => boxAround(at, core, core));
  const clearOf = (others: Box[]) => (flag: Hoisted) => isClear(coverOf(flag, pixel), others);
  const flown: Box[] = [];
  return flags.map((flag) => {
    const berths = berthsFor(flag).map((box) => ({ ...flag, box }));
    const free = berths.filter(clearOf(flown));
    const best = free.slice(0, NEAR_BERTHS).find(clearOf(signs)) ?? free[0] ?? (berths[0] as Hoisted);
    flown.push(coverOf(best, pixel));
    return best;
  });
}

/** How far a point of the map is from a flag, in pixels. */
export function gapTo({ at, box }: Hoisted, [x, y]: Point, pixel: number): number {
  const [right, down] = [(x - at[0]) / pixel - box.left, (y - at[1]) / pixel - box.top];
  return Math.hypot(Math.max(-right, right - box.width, 0), Math.max(-down, down - box.height, 0));
}
