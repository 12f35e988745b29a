// What is drawn over the map: who holds what, the marches ordered, the contacts and the flags.
import type { VNode } from "preact";
import { angleOf, between, distance, step } from "../../geometry";
import { sheetOf, viewBoxOf } from "../../map/border";
import { pinned, polyline } from "../../map/pen";
import { SideShape } from "../../parts/side-badge";
import type { Point } from "../../protocol";
import { classes, sideClass } from "../../words";
import type { Country } from "./country";
import { FLAG_HEIGHT, type Flag, type Hoisted, hoist } from "./flags";
import { courseOf, SIGN_RADIUS } from "./signs";

const HEAD_PIXELS = 15;
const HEAD_SPREAD = 0.45;
const SWORDS = "M-6-6 6 6M6-6-6 6M2 6 6 2M-2 6-6 2";
const ENVELOPE = "M5 6h12v8H5zM5 6l6 5 6-5";

export interface Arrow {
  /** The force that it is for. */
  key: string;
  /** march, scout, join, decoy or draft. */
  kind: string;
  side?: number;
  line: Point[];
  /** Where the first day's march ends. */
  dusk?: Point;
}

export interface Situation {
  /** By place, the index of a side. */
  holders: Record<string, number | undefined>;
  arrows: Arrow[];
  contacts: Point[];
  flags: Flag[];
}

function March({ arrow: { kind, side, line, dusk }, pixel }: { arrow: Arrow; pixel: number }): VNode | null {
  const end = line.at(-1);
  const before = end && line.findLast((point) => distance(point, end) > (SIGN_RADIUS + HEAD_PIXELS) * pixel);
  const start = before ?? line[0];
  if (!end || !start || distance(start, end) === 0) {
    return null;
  }
  const tip = between(end, start, Math.min((SIGN_RADIUS * pixel) / distance(start, end), 1 / 2));
  const back = angleOf(end, start);
  const barbs = [-HEAD_SPREAD, HEAD_SPREAD].map((turn) => step(tip, back + turn, HEAD_PIXELS * pixel));
  const shaft = courseOf([...line.slice(0, line.indexOf(start) + 1), step(tip, back, (HEAD_PIXELS / 2) * pixel)]);
  return (
    <g class={classes("march", `to-${kind}`, sideClass(side))}>
      <path class="casing" d={shaft} />
      <path class="shaft" d={shaft} />
      <path class="head" d={`${polyline([tip, ...barbs])}Z`} />
      {dusk && distance(dusk, end) > 0 && <circle class="halt" r={4.5} transform={pinned(dusk, pixel)} />}
    </g>
  );
}

function Banner({ flag, chosen, pixel }: { flag: Hoisted; chosen: boolean; pixel: number }): VNode {
  const { kind, side, box, figure, age } = flag;
  const states = [flag.hidden && "lying-hid", chosen && "chosen"];
  return (
    <g
      class={classes("flag", `of-${kind}`, sideClass(side), ...states)}
      transform={pinned(flag.at, pixel)}
      data-flag={flag.key}
    >
      <g transform={`translate(${box.left} ${box.top})`}>
        <path class="cloth" d={`M0 0h${box.width}${flag.headquarters ? "h7l-6 10 6 10h-7" : `v${FLAG_HEIGHT}`}H0Z`} />
        {flag.dugIn && <path class="parapet" d={`M1 ${FLAG_HEIGHT}H${box.width}`} />}
        {kind === "courier" ? (
          <path class="envelope" d={ENVELOPE} />
        ) : (
          side !== undefined && <SideShape index={side} transform="translate(9 10) scale(0.9)" />
        )}
        <text x={17} y={15}>
          {figure}
          {age && <tspan class="age"> {age}</tspan>}
        </text>
      </g>
    </g>
  );
}

interface Props {
  country: Country;
  situation: Situation;
  /** The flag in hand. */
  chosen?: string;
  /** Spots to be ringed. */
  ringed?: Point[];
  pixel: number;
}

export function Overlay({ country, situation, chosen, ringed = [], pixel }: Props): VNode {
  const flags = hoist(situation.flags, country, pixel);
  const held = Object.entries(country.places).flatMap(([id, { at }]) => {
    const side = situation.holders[id];
    return side === undefined ? [] : [{ id, at, side }];
  });
  return (
    <svg
      class="lively situation"
      viewBox={viewBoxOf(sheetOf(country.table))}
      style={{ "--pixel": `${pixel}px` }}
      aria-hidden="true"
    >
      {held.map(({ id, at, side }) => (
        <g key={id} class={`held ${sideClass(side)}`} transform={pinned(at, pixel)}>
          <circle r={SIGN_RADIUS + 2} />
          <SideShape index={side} transform="translate(-12 -7) scale(0.8)" />
        </g>
      ))}
      {situation.arrows.map((arrow) => (
        <March key={arrow.key} arrow={arrow} pixel={pixel} />
      ))}
      {ringed.map((at, index) => (
        <circle key={index} class="ringed" r={SIGN_RADIUS + 7} transform={pinned(at, pixel)} />
      ))}
      {flags.map(({ key, at, box }) => (
        <path key={key} class="pole" d={`M0 0V${box.top}`} transform={pinned(at, pixel)} />
      ))}
      {flags.map((flag) => (
        <Banner key={flag.key} flag={flag} chosen={flag.key === chosen} pixel={pixel} />
      ))}
      {situation.contacts.map((at, index) => (
        <g key={index} class="clash" transform={pinned(at, pixel)}>
          <circle r={SIGN_RADIUS} />
          <path d={SWORDS} />
        </g>
      ))}
    </svg>
  );
}
