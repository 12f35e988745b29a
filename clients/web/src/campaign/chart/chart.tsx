// A campaign's map: the ground, the places and routes, and their names.
import type { VNode } from "preact";
import { memo } from "preact/compat";
import { Border, sheetOf, viewBoxOf } from "../../map/border";
import { CoarseLand } from "../../map/coarse-land";
import { pinned } from "../../map/pen";
import { Land } from "../../map/sheet";
import type { View } from "../../protocol";
import { type Country, lineOf } from "./country";
import { coverOf, type Flag, hoist } from "./flags";
import { HOURS_PIXELS, labelsFor, NAME_PIXELS } from "./lettering";
import { PlaceSign, RouteLine } from "./signs";

const NOTHING = {};
const MINIATURE_PIXELS = 480;

interface Props extends Country {
  title: string;
  date?: string;
  /** The overlay draws them. The names make way for them. */
  flags: Flag[];
  /** The length on the map of one pixel. */
  pixel: number;
}

/** At a campaign's scale bush is a forest of small signs, which leaves the routes easy to follow. */
function fromAfar(terrain: View["terrain"]): View["terrain"] {
  return Object.fromEntries(
    Object.entries(terrain).map(([key, each]) => [key, each.kind === "bush" ? { ...each, kind: "forest" } : each]),
  );
}

const Ground = memo(
  ({ table, terrain = NOTHING }: Pick<Country, "table" | "terrain">): VNode => (
    <g class="scenery">
      <Land table={table} terrain={fromAfar(terrain)} />
    </g>
  ),
);

function Network({ country, pixel }: { country: Country; pixel: number }): VNode {
  return (
    <g>
      {Object.entries(country.routes).map(([id, route]) => (
        <RouteLine key={id} kind={route.kind} line={lineOf(country, route)} pixel={pixel} />
      ))}
      {Object.entries(country.places).map(([id, { kind, at }]) => (
        <PlaceSign key={id} kind={kind} at={at} pixel={pixel} />
      ))}
    </g>
  );
}

function Names({ country, flags, pixel }: { country: Country; flags: Flag[]; pixel: number }): VNode {
  const covered = hoist(flags, country, pixel).map((flag) => coverOf(flag, pixel));
  return (
    <g>
      {labelsFor(country, pixel, covered).map(({ text, kind, box }, index) => (
        <text
          key={index}
          class={`chart-label is-${kind}-label`}
          font-size={kind === "hours" ? HOURS_PIXELS : NAME_PIXELS}
          transform={pinned([box.left + box.width / 2, box.top + box.height / 2], pixel)}
        >
          {text}
        </text>
      ))}
    </g>
  );
}

/** One layer for a camera's window, as a battle's Sheet is. */
export const Chart = memo(
  ({ title, date, flags, pixel, ...country }: Props): VNode => (
    <svg class="sheet" viewBox={viewBoxOf(sheetOf(country.table))} role="img" aria-label={`Map of ${title}`}>
      <Ground table={country.table} terrain={country.terrain} />
      <Border table={country.table} title={title} date={date} unscaled />
      <Network country={country} pixel={pixel} />
      <Names country={country} flags={flags} pixel={pixel} />
    </svg>
  ),
);

/** For a cover, where there is no room for names. */
export function Miniature({ country }: { country: Country }): VNode {
  return (
    <>
      <g class="scenery">
        <CoarseLand table={country.table} terrain={fromAfar(country.terrain ?? NOTHING)} />
      </g>
      <Network country={country} pixel={country.table.width / MINIATURE_PIXELS} />
    </>
  );
}
