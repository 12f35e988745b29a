// Path data, and the unsteadiness of a hand. A feature's strokes are joined into a few long paths,
// which a browser draws far faster than many small elements.
import { angleOf, between, boxOf, distance, distanceTo, edgesOf, encloses, step, TURN } from "../geometry";
import type { Point, Shape } from "../protocol";

/** A number from 0 up to 1. */
export type Chance = () => number;

/** A place on a line, and the way that the line runs there. */
export interface Station {
  at: Point;
  angle: number;
}

/** The same shape always gets the same run of numbers, so every player sees the same drawing. */
export function chanceFor(shape: Shape): Chance {
  const { left, top } = boxOf(shape);
  let seed = Math.round(left * 31 + top * 17);
  return () => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return seed / 2 ** 32;
  };
}

export function vary(chance: Chance, value: number, share: number): number {
  return value * (1 + (chance() * 2 - 1) * share);
}

export function xy([x, y]: Point): string {
  return `${Math.round(x)} ${Math.round(y)}`;
}

/** A transform to that place, inside which lengths are pixels. */
export function pinned(at: Point, pixel: number): string {
  return `translate(${xy(at)}) scale(${pixel})`;
}

export function polyline(points: Point[]): string {
  return points.length > 0 ? `M${points.map(xy).join("L")}` : "";
}

export function circle([x, y]: Point, radius: number): string {
  const half = `a${radius} ${radius} 0 1 0`;
  return `M${xy([x - radius, y])}${half} ${2 * radius} 0${half} ${-2 * radius} 0Z`;
}

export function exactPath({ disc, outline, line }: Shape): string {
  if (disc) {
    return circle(disc.at, disc.radius);
  }
  return outline?.length ? `${polyline(outline)}Z` : polyline(line ?? []);
}

/** The shape with its corners eased, each by no more than `ease` along an edge. */
export function easedPath(shape: Shape, ease: number): string {
  const edges = edgesOf(shape).map(([from, to]) => {
    const share = Math.min(ease / (distance(from, to) || 1), 1 / 2);
    return { from, start: between(from, to, share), end: between(to, from, share), to };
  });
  const first = edges[0];
  const last = edges.at(-1);
  if (shape.disc || !first || !last) {
    return exactPath(shape);
  }
  const bends = edges.map(({ from, start, end }) => `Q${xy(from)} ${xy(start)}L${xy(end)}`).join("");
  return shape.line ? `M${xy(first.from)}${bends}L${xy(last.to)}` : `M${xy(last.end)}${bends}Z`;
}

/** Evenly spaced places along a line or round an edge. `blend` is how many neighbours soften each angle. */
export function stationsOn(shape: Shape, spacing: number, blend = 0): Station[] {
  const places: Station[] = [];
  let along = spacing / 2;
  for (const [from, to] of edgesOf(shape)) {
    const length = distance(from, to);
    for (; along < length; along += spacing) {
      places.push({ at: between(from, to, along / length), angle: angleOf(from, to) });
    }
    along -= length;
  }
  const neighbour = (index: number): Station | undefined =>
    shape.line ? places[index] : places.at(index % places.length);
  return places.map((place, index) => {
    const before = neighbour(index - blend) ?? place;
    const after = neighbour(index + blend) ?? place;
    return before === after ? place : { at: place.at, angle: angleOf(before.at, after.at) };
  });
}

/** Rows of places, north to south, strewn over an area and at least `margin` inside its edge. */
export function strewn(shape: Shape, spacing: Point, margin: number, chance: Chance): Point[][] {
  const { left, top, width, height } = boxOf(shape);
  const edges = edgesOf(shape);
  const jitter = (axis: 0 | 1): number => (chance() - 1 / 2) * spacing[axis] * 0.55;
  return Array.from({ length: Math.ceil(height / spacing[1]) }, (_, row) =>
    Array.from(
      { length: Math.ceil(width / spacing[0]) + 1 },
      (_, column): Point => [
        left + (column + (row % 2) / 2) * spacing[0] + jitter(0),
        top + (row + 1 / 2) * spacing[1] + jitter(1),
      ],
    ).filter((place) => encloses(edges, place) && distanceTo(edges, place) >= margin),
  );
}

/** A stroke that starts `width` wide and tapers to nothing. */
export function taper(from: Point, angle: number, length: number, width: number): string {
  const across = angle + TURN / 4;
  return `${polyline([step(from, across, width / 2), step(from, angle, length), step(from, across, -width / 2)])}Z`;
}
