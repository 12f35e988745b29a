// Men's names, and this seat's notes on counters, lettered where they cover nothing else.
import type { VNode } from "preact";
import { memo } from "preact/compat";
import { type Box, clamp, isClear } from "../../geometry";
import type { Piece, View } from "../../protocol";
import { classes, sideClass, sideIndex } from "../../words";
import { BASELINE, letteringAt, widthOf } from "../letters";
import { boxUnder, drawnWidth, placed } from "./pieces";

const LONGEST = 22;
const NOTED = ["counter", "ghost"];

interface Caption {
  handle: string;
  piece: Piece;
  text: string;
  box: Box;
}

function textOf(piece: Piece): string {
  const text = (piece.kind === "figure" ? piece.name : NOTED.includes(piece.kind) && piece.note) || "";
  return text.length > LONGEST ? `${text.slice(0, LONGEST - 1).trimEnd()}…` : text;
}

/** Below the piece, or else above it. */
function placesFor(piece: Piece, text: string, view: View, pixel: number): Box[] {
  const height = letteringAt(pixel);
  const width = widthOf(text, height);
  const gap = drawnWidth(piece, pixel) / 2 + 3 * pixel;
  const tops = [piece.at[1] + gap, piece.at[1] - gap - height];
  const left = clamp(piece.at[0] - width / 2, 0, view.table.width - width);
  return tops.map((top) => ({ left, top, width, height }));
}

/** A name with no room is left out, since the figure has its initials. A note is always shown. */
function arranged(view: View, pixel: number): Caption[] {
  const pieces = Object.entries(view.pieces).filter(([, piece]) => piece.kind !== "horse");
  const taken = pieces.map(([, piece]) => boxUnder(piece, pixel));
  return pieces.flatMap(([handle, piece]) => {
    const text = textOf(piece);
    const places = text === "" ? [] : placesFor(piece, text, view, pixel);
    const clear = places.find((place) => isClear(place, taken));
    const box = clear ?? (piece.kind === "figure" ? undefined : places[0]);
    if (box === undefined) {
      return [];
    }
    taken.push(box);
    return [{ handle, piece, text, box }];
  });
}

export const Captions = memo(
  ({ view, pixel }: { view: View; pixel: number }): VNode => (
    <g font-size={letteringAt(pixel)} stroke-width={letteringAt(pixel) / 4}>
      {arranged(view, pixel).map(({ handle, piece, text, box }) => (
        <text
          key={handle}
          class={classes("caption", piece.kind !== "figure" && "note", sideClass(sideIndex(view.seats, piece.side)))}
          style={placed(piece)}
          x={box.left + box.width / 2 - piece.at[0]}
          y={box.top + box.height * BASELINE - piece.at[1]}
        >
          {text}
        </text>
      ))}
    </g>
  ),
);
