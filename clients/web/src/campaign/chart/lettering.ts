// Finds room for the names. One that has none is left off until the reader comes closer.
import { type Box, boxAround, clamp, isClear, lengthOf } from "../../geometry";
import { widthOf } from "../../map/letters";
import type { Point } from "../../protocol";
import { type ChartPlace, type Country, halfway, lineOf } from "./country";
import { SIGN_RADIUS } from "./signs";

export const NAME_PIXELS = 14;
export const HOURS_PIXELS = 12;
/** A route shorter than this on the screen has no room for its marching time. */
const SHORTEST_TIMED_PIXELS = 56;
/** The badge of the side that holds a place stands out this far from its sign, on the left. */
const HOLDER_PIXELS = 5;

export interface Label {
  text: string;
  box: Box;
  kind: "name" | "objective" | "hours";
}

class Letterer {
  readonly labels: Label[] = [];
  private readonly taken: Box[];

  constructor(
    private readonly country: Country,
    private readonly pixel: number,
    covered: Box[],
  ) {
    const across = 2 * SIGN_RADIUS * pixel;
    this.taken = [...covered, ...Object.values(country.places).map(({ at }) => boxAround(at, across, across))];
  }

  /** Under it for choice, since the forces stand above. */
  name({ name, points, at: [x, y] }: ChartPlace): void {
    const text = points ? `${name} ★${points}` : name;
    const size = NAME_PIXELS * this.pixel;
    const width = widthOf(text, size);
    const clear = (SIGN_RADIUS + 1) * this.pixel;
    const [aside, down] = [clear + width / 2, clear + size / 2];
    const offsets: Point[] = [
      [0, down],
      [aside, 0],
      [-aside - HOLDER_PIXELS * this.pixel, 0],
      [width / 2, down],
      [-width / 2, down],
      [0, -down],
      [width / 2, -down],
      [-width / 2, -down],
    ];
    // An objective's name is better a line further off than missing.
    const further: Point[] = points
      ? [
          [0, -down - size],
          [0, down + size],
        ]
      : [];
    const across = (right: number): number => clamp(x + right, width / 2, this.country.table.width - width / 2);
    const boxes = [...offsets, ...further].map(([right, below]) => boxAround([across(right), y + below], width, size));
    this.put(text, points ? "objective" : "name", boxes);
  }

  hours(hours: number, line: Point[]): void {
    const text = `${hours}h`;
    const size = HOURS_PIXELS * this.pixel;
    const middle = halfway(line);
    if (middle && lengthOf(line) >= SHORTEST_TIMED_PIXELS * this.pixel) {
      this.put(text, "hours", [boxAround(middle.at, widthOf(text, size), size)]);
    }
  }

  private put(text: string, kind: Label["kind"], boxes: Box[]): void {
    const box = boxes.find((each) => this.isOnMap(each) && isClear(each, this.taken));
    if (box) {
      this.taken.push(box);
      this.labels.push({ text, kind, box });
    }
  }

  private isOnMap({ top, height }: Box): boolean {
    return top >= 0 && top + height <= this.country.table.depth;
  }
}

/** Objectives have the first choice of room, and marching times the last. None lies on what is `covered`. */
export function labelsFor(country: Country, pixel: number, covered: Box[]): Label[] {
  const letterer = new Letterer(country, pixel, covered);
  for (const place of Object.values(country.places).sort((a, b) => (b.points ?? 0) - (a.points ?? 0))) {
    letterer.name(place);
  }
  for (const route of Object.values(country.routes)) {
    letterer.hours(route.hours, lineOf(country, route));
  }
  return letterer.labels;
}
