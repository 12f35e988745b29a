// What the server, or the pointer, draws over the map.
import type { VNode } from "preact";
import { memo } from "preact/compat";
import { angleOf, boxOf, clamp, facingAngle, middleOf, step, TURN } from "../geometry";
import type { Mark, Piece, Point, View } from "../protocol";
import { classes, sideClass, sideIndex } from "../words";
import { frameOf } from "./border";
import { circle, exactPath, polyline, xy } from "./pen";
import { letteringAt } from "./pieces/captions";
import { drawnWidth } from "./pieces/pieces";

const ARROWED = ["path", "aim", "guide"];
const SPOT_PIXELS = 9;
const ARROW_PIXELS = 11;
const ARC_REACH = 7;
/** Near enough, as a share of the lettering's size. */
const LETTER_WIDTH = 0.5;

interface Props {
  mark: Mark;
  view: View;
  pixel: number;
}

function arrowhead(tip: Point, angle: number, length: number): string {
  return `${polyline([step(tip, angle + 0.43 * TURN, length), tip, step(tip, angle - 0.43 * TURN, length)])}Z`;
}

function arrowOn({ mark: { kind, line }, pixel }: Props): string | undefined {
  const [from, tip] = line?.slice(-2) ?? [];
  return from && tip && ARROWED.includes(kind) ? arrowhead(tip, angleOf(from, tip), ARROW_PIXELS * pixel) : undefined;
}

/** A mark with no shape is drawn at its place, or failing that round its piece. */
function Spot({ mark, view, pixel }: Props): VNode | null {
  const piece = view.pieces[mark.piece ?? ""];
  const at = mark.at ?? (exactPath(mark) ? undefined : piece?.at);
  if (at === undefined) {
    return null;
  }
  const fitted = piece && mark.kind !== "halt";
  const radius = fitted ? drawnWidth(piece, pixel) * (mark.kind === "placement" ? 0.5 : 0.85) : SPOT_PIXELS * pixel;
  if (mark.kind === "placement" && piece && ["stand", "works"].includes(piece.kind)) {
    const depth = piece.depth ?? piece.size;
    const turn = `translate(${xy(at)}) rotate(${mark.facing ?? piece.facing ?? 0})`;
    return (
      <path class="spot" transform={turn} d={`M${-piece.size / 2} ${depth / 2}v${-depth}h${piece.size}v${depth}z`} />
    );
  }
  return <path class="spot" d={circle(at, radius)} />;
}

function facingOn({ mark, view, pixel }: Props): string | undefined {
  const at = mark.at ?? (exactPath(mark) ? middleOf(mark) : undefined);
  if (at === undefined || mark.facing === undefined) {
    return undefined;
  }
  const piece = view.pieces[mark.piece ?? ""];
  const reach = (piece ? drawnWidth(piece, pixel) / 2 : SPOT_PIXELS * pixel) + ARROW_PIXELS * pixel;
  const angle = facingAngle(mark.facing);
  return arrowhead(step(at, angle, reach), angle, ARROW_PIXELS * pixel);
}

function labelWidth(mark: Mark, pixel: number): number {
  return (mark.label?.length ?? 0) * letteringAt(pixel) * LETTER_WIDTH;
}

function labelPlace({ mark, view, pixel }: Props): Point | undefined {
  const at = mark.at ?? (exactPath(mark) ? undefined : view.pieces[mark.piece ?? ""]?.at);
  if (at) {
    return [at[0], at[1] + (SPOT_PIXELS + 4) * pixel + letteringAt(pixel)];
  }
  if (!exactPath(mark)) {
    return undefined;
  }
  const [x, y] = middleOf(mark);
  const half = Math.min(labelWidth(mark, pixel), view.table.width) / 2;
  const onTheTable = clamp(x, half, view.table.width - half);
  return [onTheTable, mark.line ? y - 6 * pixel : Math.max(boxOf(mark).top, 0) + 4 * pixel + letteringAt(pixel)];
}

/** For each mark, whether its label would lie over an earlier one. */
function crowding(marks: Mark[], view: View, pixel: number): boolean[] {
  const size = letteringAt(pixel);
  const lettered: Point[] = [];
  return marks.map((mark) => {
    const place = mark.label && labelPlace({ mark, view, pixel });
    if (!place) {
      return false;
    }
    const width = labelWidth(mark, pixel);
    const crowded = lettered.some(([x, y]) => Math.abs(x - place[0]) < width && Math.abs(y - place[1]) < size);
    if (!crowded) {
      lettered.push(place);
    }
    return crowded;
  });
}

const MarkOnMap = memo((props: Props & { crowded?: boolean }): VNode => {
  const { mark, view, pixel } = props;
  const shape = exactPath(mark);
  const arrow = arrowOn(props) ?? facingOn(props);
  const label = mark.label === undefined || props.crowded ? undefined : labelPlace(props);
  return (
    <g class={classes("mark", `mark-${mark.kind}`, sideClass(sideIndex(view.seats, mark.side)))}>
      {mark.line && <path class="casing" d={shape} />}
      {shape && <path class={mark.line ? "line" : "area"} d={shape} />}
      <Spot {...props} />
      {arrow && <path class="arrow" d={arrow} />}
      {label && (
        <text x={label[0]} y={label[1]} font-size={letteringAt(pixel)} stroke-width={letteringAt(pixel) / 4}>
          {mark.label}
        </text>
      )}
    </g>
  );
});

export function Marks({ marks, view, pixel }: { marks: Mark[]; view: View; pixel: number }): VNode {
  const crowded = crowding(marks, view, pixel);
  return (
    <svg width={view.table.width} height={view.table.depth} aria-hidden="true">
      {marks.map((mark, index) => (
        <MarkOnMap key={index} mark={mark} view={view} pixel={pixel} crowded={crowded[index]} />
      ))}
    </svg>
  );
}

/** Ground in sight keeps its colour, and the rest is darkened. */
export function Shade({ marks, table }: { marks: Mark[]; table: View["table"] }): VNode | null {
  if (marks.length === 0) {
    return null;
  }
  return (
    <g class="shade">
      <mask id="out-of-sight">
        <path d={frameOf(table)} fill="white" />
        {marks.map((mark, index) => (
          <path key={index} d={exactPath(mark)} fill="black" stroke="black" />
        ))}
      </mask>
      <path class="dusk" d={frameOf(table)} mask="url(#out-of-sight)" />
    </g>
  );
}

/** A piece's arc of fire. It fades away, since it has no set length. */
export function Arc({ piece }: { piece?: Piece }): VNode | null {
  if (piece?.facing === undefined || piece.arc === undefined || piece.arc >= 360) {
    return null;
  }
  const reach = piece.size * ARC_REACH;
  const left = step([0, 0], facingAngle(piece.facing - piece.arc / 2), reach);
  const right = step([0, 0], facingAngle(piece.facing + piece.arc / 2), reach);
  const id = `arc-${reach}`;
  return (
    <g class="arc" transform={`translate(${xy(piece.at)})`}>
      <radialGradient id={id} gradientUnits="userSpaceOnUse" cx="0" cy="0" r={reach}>
        <stop offset="0" stop-opacity="0.9" />
        <stop offset="1" stop-opacity="0" />
      </radialGradient>
      <path
        d={`M0 0L${xy(left)}A${reach} ${reach} 0 ${piece.arc > 180 ? 1 : 0} 1 ${xy(right)}Z`}
        fill={`url(#${id})`}
        stroke={`url(#${id})`}
      />
    </g>
  );
}
