// A campaign's map, as far as drawing it goes.
import { lengthOf } from "../../geometry";
import { type Station, stationsOn } from "../../map/pen";
import type { Point, View } from "../../protocol";

const ROOMY_ROUTE_PIXELS = 80;

export interface ChartPlace {
  name: string;
  /** settlement, pa, redoubt, ford or bush. */
  kind: string;
  at: Point;
  /** The victory points for holding it. */
  points?: number;
}

export interface ChartRoute {
  /** road, track, river or bush. */
  kind: string;
  from: string;
  to: string;
  hours: number;
  /** Its bends, in order from `from`. */
  via?: Point[];
}

export interface Country {
  table: View["table"];
  places: Record<string, ChartPlace>;
  routes: Record<string, ChartRoute>;
  /** Scenery, which has no effect on a march. */
  terrain?: View["terrain"];
}

/** Empty if either end is not on the map. */
export function lineOf({ places }: Pick<Country, "places">, { from, to, via = [] }: ChartRoute): Point[] {
  const [start, end] = [places[from], places[to]];
  return start && end ? [start.at, ...via, end.at] : [];
}

export function halfway(line: Point[]): Station | undefined {
  return stationsOn({ line }, lengthOf(line) || 1)[0];
}

/** How many pixels to a unit of the map leave a finger room between one place and the next. */
export function roomyScale(country: Country): number {
  const lengths = Object.values(country.routes).map((route) => lengthOf(lineOf(country, route)));
  const usual = lengths.sort((a, b) => a - b)[Math.floor(lengths.length / 2)];
  return ROOMY_ROUTE_PIXELS / (usual || country.table.width);
}
