import type { VNode } from "preact";
import { circle } from "../map/pen";
import type { Point } from "../protocol";
import { type Lineup, seatNumber, sideIndex } from "../teams";
import { sideClass } from "../words";

/** One for each side, as its corners' x and y in turn. Each fills a box from −5 to 5. The first is round. */
const SHAPES = [
  "",
  "-5 -5 5 -5 5 5 -5 5",
  "0 -5.5 6 5 -6 5",
  "0 -6 6 0 0 6 -6 0",
  "-2 -5.5 2 -5.5 2 -2 5.5 -2 5.5 2 2 2 2 5.5 -2 5.5 -2 2 -5.5 2 -5.5 -2 -2 -2",
  "0 -6 1.8 -2.2 6 -1.7 2.9 1.2 3.7 5.4 0 3.3 -3.7 5.4 -2.9 1.2 -6 -1.7 -1.8 -2.2",
  "0 5.5 6 -5 -6 -5",
  "-5 -5 5 -5 1.8 0 5 5 -5 5 -1.8 0",
];

/** Path data, for where a transform would cost too much. */
export function sidePath(index: number, at: Point = [0, 0], scale = 1): string {
  const corners = SHAPES[index]
    ?.split(" ")
    .map((length, place) => at[place % 2 === 0 ? 0 : 1] + Number(length) * scale);
  return SHAPES[index] ? `M${corners?.join(" ")}Z` : circle(at, 5 * scale);
}

export function SideShape({ index, transform }: { index: number; transform?: string }): VNode {
  return <path class={`side-shape ${sideClass(index)}`} d={sidePath(index)} transform={transform} />;
}

/** A side's colour and shape, as its men wear them on the map. */
export function SideBadge({ index }: { index?: number }): VNode | null {
  return index === undefined ? null : (
    <svg class="side-badge" viewBox="-5 -5 10 10" aria-hidden="true">
      <SideShape index={index} />
    </svg>
  );
}

interface SeatProps {
  lineup: Lineup;
  /** A seat's or a side's. */
  role?: string;
  /** For where the side's own badge is beside it already. */
  numberOnly?: boolean;
}

/** In a team, the number that a seat's pieces wear, on its side's colour. Otherwise the side's badge. */
export function SeatBadge({ lineup, role, numberOnly }: SeatProps): VNode | null {
  const [index, number] = [sideIndex(lineup, role), seatNumber(lineup, role)];
  if (number === undefined) {
    return numberOnly ? null : <SideBadge index={index} />;
  }
  return (
    <span class={`seat-badge ${sideClass(index)}`} aria-hidden="true">
      {number}
    </span>
  );
}
