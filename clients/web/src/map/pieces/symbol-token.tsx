// A piece that wears a symbol or a picture, on a base of its true shape. Its side's shape is at its corner, so that
// nobody needs to tell eight colours apart.
import type { VNode } from "preact";
import { facingAngle, step, TURN } from "../../geometry";
import { sidePath } from "../../parts/side-badge";
import type { Piece, Point } from "../../protocol";
import { hasTag } from "../../words";
import { circle, polyline } from "../pen";
import { SYMBOLS } from "./symbols";

const HALF = 50;
/** The side's colour shows this wide round a picture. */
const RIM = 8;
const SIDE_SHAPE = 3.2;

export interface TokenProps {
  piece: Piece;
  side?: number;
  /** The facing to draw, which may be a whole turn off the piece's own so that it turns the short way. */
  facing: number;
  /** A data URL. */
  image?: string;
}

/** A symbol that this client cannot draw gives way to its first letters. */
function Face({ piece: { symbol = "" }, image, round }: TokenProps & { round: boolean }): VNode {
  const path = SYMBOLS.get(symbol);
  const half = HALF - RIM;
  if (image) {
    const square = { x: -half, y: -half, width: 2 * half, height: 2 * half };
    return <image href={image} {...square} class={round ? "round" : undefined} preserveAspectRatio="xMidYMid slice" />;
  }
  return path ? (
    <path class="sign" d={path} />
  ) : (
    <text class="label" font-size="44">
      {symbol.slice(0, 3)}
    </text>
  );
}

/** The base, and the point that shows its facing. */
function Base({ piece, facing, deep, round }: TokenProps & { deep: number; round: boolean }): VNode {
  const angle = facingAngle(facing);
  const turned = (...corners: Point[]): string =>
    `${polyline(corners.map(([right, ahead]) => step(step([0, 0], angle, ahead), angle + TURN / 4, right)))}Z`;
  const nose = turned([-19, deep - 6], [0, deep + 20], [19, deep - 6]);
  return (
    <>
      {piece.facing !== undefined && piece.kind !== "marker" && <path class="nose" d={nose} />}
      <path
        class="base"
        d={round ? circle([0, 0], HALF) : turned([-HALF, deep], [HALF, deep], [HALF, -deep], [-HALF, -deep])}
      />
    </>
  );
}

/** There may be hundreds, and each transform inside one is more work for the browser at every frame of a pan. */
export function SymbolToken(props: TokenProps): VNode {
  const { piece, side, image } = props;
  const deep = (HALF * (piece.depth ?? piece.size)) / piece.size;
  const round = piece.kind !== "stand" && piece.depth === undefined;
  // What stays upright must fit the base whichever way that is turned.
  const fit = (deep / HALF) * (image ? 1 : 1.25);
  const corner = Math.min(HALF, deep) * (round ? 0.74 : 1);
  return (
    <>
      <Base {...props} deep={deep} round={round} />
      <g transform={fit < 1 ? `scale(${fit})` : undefined}>
        <Face {...props} round={round} />
      </g>
      {side !== undefined && (
        <path class="side-shape" d={sidePath(side, [corner, -corner], SIDE_SHAPE * Math.min(fit, 1))} />
      )}
      {piece.label && (
        <text class="label outlined" y={corner} font-size="44">
          {piece.label}
        </text>
      )}
      {hasTag(piece, "unidentified") && (
        <text class="label outlined" x={-corner} y={-corner} font-size="60">
          ?
        </text>
      )}
    </>
  );
}
