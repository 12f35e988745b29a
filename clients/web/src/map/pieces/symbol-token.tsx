// A piece that wears a symbol or a picture, on a base of its true shape. Its side's shape is at its corner, so that
// nobody needs to tell eight colours apart.
import type { VNode } from "preact";
import { SideShape } from "../../parts/side-badge";
import type { Piece } from "../../protocol";
import { hasTag } from "../../words";
import { circle } from "../pen";
import { SYMBOLS } from "./symbols";

const HALF = 50;
/** The side's colour shows this wide round a picture. */
const RIM = 8;

export interface TokenProps {
  piece: Piece;
  side?: number;
  /** The facing to draw, which may be a whole turn off the piece's own so that it turns the short way. */
  facing: number;
  /** A data URL. */
  image?: string;
}

/** A symbol that this client cannot draw gives way to its first letters. */
function Face({ piece: { symbol = "", label }, image, round }: TokenProps & { round: boolean }): VNode {
  const path = SYMBOLS.get(symbol);
  const half = HALF - RIM;
  if (image) {
    const square = { x: -half, y: -half, width: 2 * half, height: 2 * half };
    return <image href={image} {...square} class={round ? "round" : undefined} preserveAspectRatio="xMidYMid slice" />;
  }
  if (path === undefined) {
    return (
      <text class="label" font-size="44">
        {label ?? symbol.slice(0, 3)}
      </text>
    );
  }
  return (
    <>
      <path class="sign" d={path} transform={label ? "translate(0 -17) scale(0.66)" : undefined} />
      {label && (
        <text class="label" y="20" font-size="40">
          {label}
        </text>
      )}
    </>
  );
}

export function SymbolToken(props: TokenProps): VNode {
  const { piece, side, facing, image } = props;
  const deep = (HALF * (piece.depth ?? piece.size)) / piece.size;
  const round = piece.kind !== "stand" && piece.depth === undefined;
  const base = round ? circle([0, 0], HALF) : `M${-HALF} ${-deep}H${HALF}V${deep}H${-HALF}Z`;
  const faces = piece.facing !== undefined && piece.kind !== "marker";
  // What stays upright must fit the base whichever way that is turned.
  const fit = Math.min(1, (deep / HALF) * (image ? 1 : 1.25));
  const corner = Math.min(HALF, deep) * (round ? 0.74 : 0.9);
  return (
    <>
      <g class="turned" style={{ transform: `rotate(${facing}deg)` }}>
        {faces && <path class="nose" d={`M-19 ${6 - deep}l19-26 19 26z`} />}
        <path class="base" d={base} />
      </g>
      <g transform={`scale(${fit})`}>
        <Face {...props} round={round} />
      </g>
      {side !== undefined && <SideShape index={side} transform={`translate(${-corner} ${-corner}) scale(2.7)`} />}
      {image && piece.label && (
        <text class="label over-picture" y={corner} font-size="36">
          {piece.label}
        </text>
      )}
      {hasTag(piece, "unidentified") && (
        <text class="label over-picture" x={corner} y={-corner} font-size="56">
          ?
        </text>
      )}
    </>
  );
}
