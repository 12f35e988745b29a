// A window on a campaign's map, to be dragged, pinched and tapped.
import type { VNode } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { clamp, distance, distanceTo, edgesOf } from "../../geometry";
import type { Camera } from "../../map/camera";
import { Gestures, type Hand, IDLE_HAND } from "../../map/gestures";
import { Picture } from "../../map/picture";
import { MapWindow } from "../../map/window";
import type { Point, ScenarioInfo } from "../../protocol";
import { useStore } from "../../store";
import { classes } from "../../words";
import { Chart } from "./chart";
import { type Country, lineOf, roomyScale } from "./country";
import { type Flag, gapTo, hoist } from "./flags";
import { Overlay, type Situation } from "./overlay";
import { SIGN_RADIUS } from "./signs";

/** How far from a sign or a flag a finger may fall. */
const SLACK_PIXELS = 12;
const SMALLEST_SIGN = 0.65;

/** One of them, or neither for open ground. */
export interface Touched {
  flag?: Flag;
  /** A place or a route. */
  site?: string;
}

interface Props {
  label: string;
  scenario: ScenarioInfo;
  country: Country;
  /** The address of the club's own map, if the campaign has one. */
  image?: string;
  situation: Situation;
  camera: Camera;
  chosen?: string;
  ringed?: Point[];
  onTap: (touched: Touched) => void;
  /** Whether that flag may be dragged. The place where it is let go is then tapped. */
  onGrab?: (flag: Flag) => boolean;
}

/** The length on the map of one pixel of a sign. On a map seen from far off, signs are drawn smaller. */
function pixelAt(scale: number, country: Country): number {
  return clamp(Math.sqrt(scale / roomyScale(country)), SMALLEST_SIGN, 1) / scale;
}

/** A route is taken only where there is no flag or place to be had. */
function touchedAt({ camera, country, situation }: Props, at: Point, flags = situation.flags): Touched {
  const [point, pixel] = [camera.toTable(at), pixelAt(camera.state.drawnScale, country)];
  const nearest = (things: (Touched & { gap: number })[]): Touched | undefined =>
    things.filter(({ gap }) => gap <= SLACK_PIXELS).sort((a, b) => a.gap - b.gap)[0];
  const flown = hoist(flags, country, pixel).map((flag) => ({ flag, gap: gapTo(flag, point, pixel) }));
  const places = Object.entries(country.places).map(([site, place]) => ({
    site,
    gap: distance(place.at, point) / pixel - SIGN_RADIUS,
  }));
  const routes = Object.entries(country.routes).map(([site, route]) => ({
    site,
    gap: distanceTo(edgesOf({ line: lineOf(country, route) }), point) / pixel,
  }));
  return nearest([...flown, ...places]) ?? nearest(routes) ?? {};
}

function handFor(latest: { current: Props }): Hand {
  return {
    ...IDLE_HAND,
    tap: (at) => latest.current.onTap(touchedAt(latest.current, at)),
    grab(at) {
      const { flag } = touchedAt(latest.current, at);
      return (flag && latest.current.onGrab?.(flag)) ?? false;
    },
    release(at) {
      const touched = at && touchedAt(latest.current, at, []);
      if (touched?.site) {
        latest.current.onTap(touched);
      }
    },
  };
}

export function ChartWindow(props: Props): VNode {
  const { label, scenario, country, image, situation, camera, chosen, ringed } = props;
  const latest = useRef(props);
  latest.current = props;
  const gestures = useMemo(() => new Gestures(camera, handFor(latest)), [camera]);
  const { drawnScale } = useStore(camera);
  const pixel = pixelAt(drawnScale, country);
  return (
    <MapWindow
      camera={camera}
      table={country.table}
      gestures={gestures}
      label={label}
      description="The arrows, + and − move the map. All that is on it is listed beside it."
      look={classes(camera.seesAll && "whole")}
    >
      {image && <Picture {...scenario.underlay} image={image} table={country.table} pixel={1 / drawnScale} />}
      <Chart {...country} title={scenario.title} date={scenario.date} flags={situation.flags} pixel={pixel} />
      <Overlay country={country} situation={situation} chosen={chosen} ringed={ringed} pixel={pixel} />
    </MapWindow>
  );
}
