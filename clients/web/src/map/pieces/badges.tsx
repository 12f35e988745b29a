// A piece's state, as small signs about its edge.
import type { VNode } from "preact";
import type { Point } from "../../protocol";
import { circle } from "../pen";

interface Badge {
  tone: "harm" | "warning" | "quiet";
  /** Path data, about 24 across. */
  sign: string;
}

/** The gravest first, since only a few fit. */
const BADGES = new Map<string, Badge>([
  ["dead", { tone: "harm", sign: "M-9-9 9 9M9-9-9 9" }],
  ["suppressed", { tone: "harm", sign: "M-5-11V3M-5 10v1M5-11V3M5 10v1" }],
  ["out", { tone: "harm", sign: "M-8-9H8L-8 9H8" }],
  ["serious", { tone: "harm", sign: "M0-11v22M-11 0h22" }],
  ["pinned", { tone: "warning", sign: "M0-11V3M0 10v1" }],
  ["wounded", { tone: "warning", sign: "M0-11v22M-11 0h22" }],
  ["down", { tone: "warning", sign: "M0-11V9M-9 1l9 9 9-9" }],
  ["recovering", { tone: "warning", sign: "M-8-10H8L-8 10H8z" }],
  ["no_fire", { tone: "warning", sign: `${circle([0, 0], 11)}M-8 8 8-8` }],
  ["jammed", { tone: "warning", sign: `${circle([0, 0], 11)}M-8 8 8-8` }],
  ["hidden", { tone: "quiet", sign: "M-12-4Q0 10 12-4M-8 2l-3 6M0 4v7M8 2l3 6" }],
  ["ducked", { tone: "quiet", sign: "M-9-9 0 0l9-9M-9 1l9 9 9-9" }],
  ["prone", { tone: "quiet", sign: "M-11 8h22M-8-8l8 8 8-8" }],
  ["aiming", { tone: "quiet", sign: `${circle([0, 0], 11)}M0 0v1` }],
  ["mounted", { tone: "quiet", sign: "M-7 11C-20-18 20-18 7 11" }],
  ["unloaded", { tone: "quiet", sign: "M-6 10V-3Q0-18 6-3V10z" }],
  ["fired", { tone: "quiet", sign: "M-10 0l7 8L10-8" }],
]);

const PLACES: Point[] = [
  [42, -42],
  [52, 44],
];

export function BadgeSign({ tag }: { tag: string }): VNode | null {
  const badge = BADGES.get(tag);
  if (badge === undefined) {
    return null;
  }
  return (
    <g class={`badge ${badge.tone}`}>
      <circle r="21" />
      <path d={badge.sign} />
    </g>
  );
}

export function hasBadge(tag: string): boolean {
  return BADGES.has(tag);
}

export function Badges({ tags = [] }: { tags?: string[] }): VNode {
  // A hidden piece is drawn pale, which says enough.
  const shown = [...BADGES.keys()].filter((tag) => tag !== "hidden" && tags.includes(tag)).slice(0, PLACES.length);
  const scaleOf = (tag: string): number => (BADGES.get(tag)?.tone === "quiet" ? 1 : 1.35);
  return (
    <>
      {tags.includes("command") && <path class="pennant" d="M-46 0v-68l46 16-46 16" />}
      {shown.map((tag, index) => (
        <g key={tag} transform={`translate(${PLACES[index]?.join(" ")}) scale(${scaleOf(tag)})`}>
          <BadgeSign tag={tag} />
        </g>
      ))}
    </>
  );
}

/** Whose it is, of a side's several players. */
export function CommandNumber({ number }: { number: number }): VNode {
  return (
    <g class="command-number" transform="translate(-44 44)">
      <circle r="25" />
      <text>{number}</text>
    </g>
  );
}
