// The margin of the sheet: a ruled border, the title, a scale bar and a compass.
import type { VNode } from "preact";
import { type Box, INCH, step, TURN } from "../geometry";
import type { View } from "../protocol";
import { polyline } from "./pen";

type Table = View["table"];

const MARGIN = 430;
const FOOT = 1080;
const RULE = 70;
const OUTER_RULE = 125;
const SCALE_LENGTH = 12 * INCH;
const COMPASS_ROOM = 1150;
const TITLE_SIZE = 380;
/** A spaced capital's width, near enough, as a share of its size. */
const CAPITAL_WIDTH = 0.85;
const DIVISION = 3 * INCH;

interface Graduation {
  figures: number[];
  unitLength: number;
  chequer: number;
  legend: string;
}

const OF_INCHES: Graduation = { figures: [0, 3, 6, 9, 12], unitLength: INCH, chequer: INCH, legend: "Scale of inches" };

export function sheetOf({ width, depth }: Table): Box {
  return { left: -MARGIN, top: -MARGIN, width: width + 2 * MARGIN, height: depth + MARGIN + FOOT };
}

export function viewBoxOf({ left, top, width, height }: Box): string {
  return `${left} ${top} ${width} ${height}`;
}

export function frameOf({ width, depth }: Table, out = 0): string {
  return `M${-out} ${-out}H${width + out}V${depth + out}H${-out}Z`;
}

function chequers({ width, depth }: Table): string {
  const mid = RULE / 2;
  return `M0 ${-mid}H${width}M0 ${depth + mid}H${width}M${-mid} 0V${depth}M${width + mid} 0V${depth}`;
}

/** The longest round number of the table's own units that fits the bar's room. */
function ownScale({ length, unit }: NonNullable<Table["scale"]>): Graduation {
  const most = SCALE_LENGTH / length;
  const power = 10 ** Math.floor(Math.log10(most));
  const whole = ([8, 6, 4, 2].find((times) => times * power <= most) ?? 1) * power;
  const figures = [0, whole / 2, whole].map((figure) => Number(figure.toPrecision(3)));
  return { figures, unitLength: length, chequer: (whole * length) / 4, legend: `Scale (${unit})` };
}

function ScaleBar({ x, y, scale }: { x: number; y: number; scale: Table["scale"] }): VNode {
  const { figures, unitLength, chequer, legend } = scale && scale.unit !== "in" ? ownScale(scale) : OF_INCHES;
  const length = Math.max(...figures) * unitLength;
  return (
    <g transform={`translate(${x - length} ${y})`}>
      <path class="rule" d={`M0 0h${length}v${RULE}H0Z`} />
      <path class="chequers" d={`M0 ${RULE / 2}h${length}`} stroke-width={RULE} stroke-dasharray={chequer} />
      {figures.map((figure) => (
        <text key={figure} class="figures" x={figure * unitLength} y={-50}>
          {figure}
        </text>
      ))}
      <text class="figures legend" x={length / 2} y={RULE + 190}>
        {legend}
      </text>
    </g>
  );
}

/** One half of each of the rose's points: the sunlit halves, or the shaded. */
function rose(hand: 1 | -1): string {
  const points = [1, 3, 5, 7, 0, 2, 4, 6].map((eighth) => {
    const angle = (eighth / 8) * TURN;
    const tip = step([0, 0], angle, eighth % 2 === 0 ? 330 : 200);
    return `${polyline([[0, 0], tip, step([0, 0], angle + (hand * TURN) / 8, 72)])}Z`;
  });
  return points.join("");
}

function Compass({ x, y }: { x: number; y: number }): VNode {
  return (
    <g transform={`translate(${x} ${y})`}>
      <circle class="rule" r="235" />
      <path class="rose-light" d={rose(1)} />
      <path class="rose-dark" d={rose(-1)} />
      <text class="figures" x="130" y="-245">
        N
      </text>
    </g>
  );
}

interface Props {
  table: Table;
  title: string;
  date?: string;
  /** Inches mean nothing on it. */
  unscaled?: boolean;
}

export function Border({ table, title, date, unscaled }: Props): VNode {
  const { width, depth } = table;
  const hasScale = !unscaled && width >= 3 * SCALE_LENGTH;
  const room = width - COMPASS_ROOM - (hasScale ? SCALE_LENGTH : 0);
  const titleSize = Math.min(TITLE_SIZE, room / (title.length * CAPITAL_WIDTH));
  return (
    <g class="border">
      <path class="rule" d={frameOf(table) + frameOf(table, RULE)} />
      <path class="chequers" d={chequers(table)} stroke-width={RULE} stroke-dasharray={DIVISION} />
      <path class="rule heavy" d={frameOf(table, OUTER_RULE)} />
      <text class="sheet-title" y={depth + 590} font-size={titleSize}>
        {title}
      </text>
      <text class="sheet-date" y={depth + 860}>
        {date}
      </text>
      {hasScale && <ScaleBar x={width - COMPASS_ROOM} y={depth + 560} scale={table.scale} />}
      <Compass x={width - 330} y={depth + 630} />
    </g>
  );
}
