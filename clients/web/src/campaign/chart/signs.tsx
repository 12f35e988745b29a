// The conventional signs. They are drawn in pixels, so that they read as well on a phone as on a wall.
import type { VNode } from "preact";
import { circle, easedPath, pinned } from "../../map/pen";
import type { Point } from "../../protocol";

/** How far a place's sign reaches from its middle, in pixels. */
export const SIGN_RADIUS = 11;
const BEND_EASE = 200;

export const PLACE_KINDS: Record<string, string> = {
  settlement: "Settlement",
  pa: "Pā",
  redoubt: "Redoubt",
  ford: "Ford",
  bush: "Bush",
};
export const ROUTE_KINDS: Record<string, string> = { road: "Road", track: "Track", river: "River", bush: "Bush path" };

const BASTIONS =
  "M-10-10-3-8.5-4-6H4L3-8.5 10-10 8.5-3 6-4V4L8.5 3 10 10 3 8.5 4 6H-4L-3 8.5-10 10-8.5 3-6 4V-4L-8.5-3Z";
const WHARE = "M-4.5 4V0L0-5 4.5 0V4Z";
const HOUSES = "M-9 7V0L-4.5-4.5 0 0V7ZM1.5 7V-3L5-9 8.5-3V7Z";
const SHALLOWS = "M-6-2.5q3-3 6 0t6 0M-6 2.5q3-3 6 0t6 0";
const CROWN = "M-4 4a4.2 4.2 0 0 1-2.5-7a4.5 4.5 0 0 1 6.5-4a4.5 4.5 0 0 1 6.5 4a4.2 4.2 0 0 1-2.5 7Z";

const SIGNS: Record<string, VNode> = {
  settlement: <path class="roofs" d={HOUSES} />,
  pa: (
    <>
      <path class="earth" d={circle([0, 0], 8)} />
      <path class="stakes" d={circle([0, 0], 10)} />
      <path class="roofs" d={WHARE} />
    </>
  ),
  redoubt: <path class="earth" d={BASTIONS} />,
  ford: (
    <>
      <path class="shallows" d={circle([0, 0], 9)} />
      <path d={SHALLOWS} />
    </>
  ),
  bush: (
    <>
      <path class="leaves" d={CROWN} />
      <path d="M0 1V9M-4 9H5" />
    </>
  ),
};

/** `pixel` is the length on the map of one pixel. */
export function PlaceSign({ kind, at, pixel }: { kind: string; at: Point; pixel: number }): VNode {
  return (
    <g class="place-sign" transform={pinned(at, pixel)}>
      <circle class="clearing" r={SIGN_RADIUS + 1} />
      {SIGNS[kind] ?? <circle class="earth" r={5} />}
    </g>
  );
}

export function courseOf(line: Point[]): string {
  return easedPath({ line }, BEND_EASE);
}

export function RouteLine({ kind, line, pixel }: { kind: string; line: Point[]; pixel: number }): VNode {
  const course = courseOf(line);
  return (
    <g class={`route by-${kind}`} style={{ "--pixel": `${pixel}px` }}>
      <path class="casing" d={course} />
      <path class="way" d={course} />
    </g>
  );
}

export function MapKey(): VNode {
  return (
    <ul class="map-key daylight">
      {Object.entries(PLACE_KINDS).map(([kind, name]) => (
        <li key={name}>
          <svg viewBox="-20 -13 40 26" aria-hidden="true">
            <PlaceSign kind={kind} at={[0, 0]} pixel={1} />
          </svg>
          {name}
        </li>
      ))}
      {Object.entries(ROUTE_KINDS).map(([kind, name]) => (
        <li key={name}>
          <svg viewBox="0 -13 40 26" aria-hidden="true">
            <RouteLine
              kind={kind}
              line={[
                [0, 0],
                [40, 0],
              ]}
              pixel={1}
            />
          </svg>
          {name}
        </li>
      ))}
    </ul>
  );
}
