// Places and routes: as things to pick, and the pens that draw them.
import { PLACE_KINDS, ROUTE_KINDS } from "../../campaign/chart/signs";
import { clamp, distance, lengthOf, simplified } from "../../geometry";
import type { Point } from "../../protocol";
import { slugOf, unusedOf } from "../file";
import { featureThings } from "../ground/features";
import { tableOf, toPlace, toPlaces, toPoint, toPoints } from "../lengths";
import { type Path, withItem, withValue } from "../paths";
import { thingOf } from "../surface/members";
import type { Pen, Thing } from "../surface/things";
import { type Campaign, type MapPlace, placeName, type Route } from "./campaign-file";

const MOST_BENDS = 16;
/** Until he has timed a route himself, marching right across the map takes this long. */
const HOURS_ACROSS = 36;
const LONGEST_MARCH = 96;
/** A place's sign is larger than the hand's reach. */
const SIGN_SLACK = 1.8;

/** Empty if either end is not on the map. */
function courseIn(file: Campaign, { from, to, bends = [] }: Route): Point[] {
  const [start, end] = [from, to].map((id) => file.places.find((place) => place.id === id)?.at);
  return start && end ? toPoints(file, [start, ...bends, end]) : [];
}

/** The forces at a place are left with none, or they would turn up at the next place to be given its id. */
function unquartered(file: Campaign, place: string): Campaign {
  const commanders = file.commanders.map((commander) => ({
    ...commander,
    forces: commander.forces?.map((force) => (force.at === place ? { ...force, at: undefined } : force)),
  }));
  return { ...file, commanders };
}

function placeThings(file: Campaign): Thing<Campaign>[] {
  return file.places.flatMap(({ id, name }, index) => {
    const path = ["places", index];
    const routes = file.routes.filter(({ from, to }) => from !== id && to !== id);
    const removed = (): Campaign => withValue({ ...unquartered(file, id), routes }, path, undefined);
    return thingOf(file, ["at"], { path, name, form: "point", removed });
  });
}

function bendsOf(file: Campaign, course: Point[]): Route["bends"] {
  return course.length > 2 ? toPlaces(file, course.slice(1, -1)) : undefined;
}

function routeThings(file: Campaign): Thing<Campaign>[] {
  return file.routes.map((route, index) => ({
    path: ["routes", index],
    name: `${placeName(file, route.from)} to ${placeName(file, route.to)}`,
    form: "line",
    tied: true,
    points: courseIn(file, route),
    reshaped: (course) => withValue(file, ["routes", index, "bends"], bendsOf(file, course)),
    removed: () => withValue(file, ["routes", index], undefined),
  }));
}

export function campaignThings(file: Campaign): Thing<Campaign>[] {
  const scenery = featureThings(file).map((thing) => ({ ...thing, backdrop: true }));
  return [...placeThings(file), ...routeThings(file), ...scenery];
}

function placeNear(file: Campaign, at: Point | undefined, slack = 0): MapPlace | undefined {
  const gap = (place: MapPlace): number => (at && place.at ? distance(toPoint(file, place.at), at) : Infinity);
  return file.places.filter((place) => gap(place) <= slack * SIGN_SLACK).sort((a, b) => gap(a) - gap(b))[0];
}

function snappedToPlace(file: Campaign, at: Point, slack: number): Point | undefined {
  const place = placeNear(file, at, slack);
  return place && toPoint(file, place.at);
}

/** Pressing a place that is there already picks it, since two in one spot are never meant. */
export function placePen(kind: string): Pen<Campaign> {
  const name = PLACE_KINDS[kind] ?? kind;
  return {
    key: `place ${kind}`,
    name,
    form: "point",
    advice: "Click where it goes, and type its name.",
    asks: "name",
    snap: (file, at, _sketch, slack) => snappedToPlace(file, at, slack) ?? at,
    draw: (file, [at = [0, 0]]) => {
      const there = placeNear(file, at);
      const id = slugOf(
        "",
        kind,
        file.places.map((place) => place.id),
      );
      const named = unusedOf(
        name,
        file.places.map((place) => place.name),
      );
      return there
        ? { file, path: ["places", file.places.indexOf(there)] }
        : withItem(file, ["places"], { id, name: named, kind, at: toPlace(file, at) });
    },
  };
}

/** At the rate of the routes that he has drawn: those of the same kind, if there are any. */
function likelyHours(file: Campaign, kind: string, course: Point[]): number {
  const alike = file.routes.filter((route) => route.kind === kind);
  const known = alike.length > 0 ? alike : file.routes;
  const hours = known.reduce((sum, route) => sum + route.hours, 0);
  const length = known.reduce((sum, route) => sum + lengthOf(courseIn(file, route)), 0);
  const rate = hours / length || HOURS_ACROSS / tableOf(file).width;
  return clamp(Math.round(lengthOf(course) * rate), 1, LONGEST_MARCH);
}

/** Two places have one route at most, so drawing it again takes the place of the old one. */
export function routePen(kind: string): Pen<Campaign> {
  return {
    key: `route ${kind}`,
    name: ROUTE_KINDS[kind] ?? kind,
    form: "line",
    advice: "Drag from one place to another, or click one, any bends, and the other.",
    asks: "hours",
    snap: (file, at, sketch, slack) => snappedToPlace(file, at, slack) ?? (sketch.length > 0 ? at : undefined),
    ends: (file, sketch) => ![undefined, placeNear(file, sketch[0])].includes(placeNear(file, sketch.at(-1))),
    draw: (file, sketch) => {
      const ends = [sketch[0], sketch.at(-1)].map((at) => placeNear(file, at)?.id);
      const course = simplified(sketch, 1, MOST_BENDS + 2);
      const old = file.routes.findIndex(({ from, to }) => ends.includes(from) && ends.includes(to));
      const { hours = likelyHours(file, kind, course), name } = file.routes[old] ?? {};
      const path = ["routes", old < 0 ? file.routes.length : old];
      const route = { from: ends[0], to: ends[1], kind, hours, name, bends: bendsOf(file, course) };
      return { file: withValue(file, path, route), path };
    },
  };
}

/** Sets a member of the file to the place that he presses. */
export function choosingPen(name: string, path: Path): Pen<Campaign> {
  return {
    key: `choose ${path}`,
    name,
    form: "point",
    advice: "Click a place.",
    once: true,
    snap: (file, at, _sketch, slack) => snappedToPlace(file, at, slack),
    draw: (file, [at]) => ({ file: withValue(file, path, placeNear(file, at)?.id), path }),
  };
}
