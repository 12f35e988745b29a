// Fog lies over whatever nobody has made out yet. It is only scenery: the server has already kept the secret.
import type { VNode } from "preact";
import { memo } from "preact/compat";
import type { Piece, View } from "../protocol";
import { hasSymbol } from "../words";
import { type Chance, chanceFor, vary } from "./pen";
import { placed } from "./pieces/pieces";

const SHROUDED = ["counter", "ghost"];
const WISPS = 3;

function wisp(chance: Chance, index: number, size: number): VNode {
  return (
    <ellipse
      key={index}
      cx={(chance() - 1 / 2) * size * 5}
      cy={(index - (WISPS - 1) / 2) * size * 1.3}
      rx={vary(chance, size * 5, 0.3)}
      ry={vary(chance, size * 1.5, 0.25)}
    />
  );
}

const Bank = memo(({ handle, piece }: { handle: string; piece: Piece }): VNode => {
  const seed = [...handle].reduce((sum, letter) => (sum * 131 + letter.charCodeAt(0)) % 99991, 0);
  const chance = chanceFor({ line: [[seed * 997, 0]] });
  return (
    <g class="fog-bank" style={placed(piece)}>
      {Array.from({ length: WISPS }, (_, index) => wisp(chance, index, piece.size))}
    </g>
  );
});

export const Fog = memo(({ pieces, table }: Pick<View, "pieces" | "table">): VNode => {
  const shrouded = Object.entries(pieces).filter(([, piece]) => SHROUDED.includes(piece.kind) && !hasSymbol(piece));
  return (
    <svg class="fog" width={table.width} height={table.depth} aria-hidden="true">
      <radialGradient id="fog">
        <stop offset="0" stop-opacity="0.8" />
        <stop offset="0.5" stop-opacity="0.5" />
        <stop offset="1" stop-opacity="0" />
      </radialGradient>
      <g fill="url(#fog)">
        {shrouded.map(([handle, piece]) => (
          <Bank key={handle} handle={handle} piece={piece} />
        ))}
      </g>
    </svg>
  );
});
