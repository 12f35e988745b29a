import type { VNode } from "preact";
import { Token } from "../../map/pieces/tokens";
import type { Piece } from "../../protocol";
import { classes, hasSymbol, sideClass } from "../../words";

interface Props extends Omit<Partial<Piece>, "side"> {
  kind: string;
  side?: number;
  image?: string;
}

/** A piece as it looks on the table, for a list or a button. */
export function TokenIcon({ side, image, ...look }: Props): VNode {
  const piece: Piece = { at: [0, 0], size: 1, ...look };
  return (
    <svg class="token-icon daylight" viewBox="-66 -66 132 132" aria-hidden="true">
      <g
        class={classes(
          "piece",
          `is-${piece.kind}`,
          sideClass(side),
          hasSymbol(piece) && "with-symbol",
          ...(piece.tags ?? []).map((tag) => `tag-${tag}`),
        )}
      >
        <Token piece={piece} side={side} facing={0} image={image} />
      </g>
    </svg>
  );
}
