import type { VNode } from "preact";
import { type Lineup, seatNumber, sideIndex } from "../teams";
import { sideClass } from "../words";

/** One for each side that a campaign may have. Each fills a box from −5 to 5. */
const SHAPES = [
  "M-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0Z",
  "M-5-5H5V5H-5Z",
  "M0-5.5 6 5H-6Z",
  "M0-6 6 0 0 6-6 0Z",
  "M-2-5.5H2V-2H5.5V2H2V5.5H-2V2H-5.5V-2H-2Z",
  "M0-6 1.8-2.2 6-1.7 2.9 1.2 3.7 5.4 0 3.3-3.7 5.4-2.9 1.2-6-1.7-1.8-2.2Z",
  "M0 5.5 6-5H-6Z",
  "M-5-5H5L1.8 0 5 5H-5L-1.8 0Z",
];

export function SideShape({ index, transform }: { index: number; transform?: string }): VNode {
  return <path class={`side-shape ${sideClass(index)}`} d={SHAPES[index]} transform={transform} />;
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
