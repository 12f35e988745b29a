// Each side's chance of winning, drawn along the timeline's scale. The slider under it serves the keyboard.
import type { VNode } from "preact";
import { memo } from "preact/compat";
import { classes, sideClass } from "../words";
import type { Turning } from "./review";

/** How far from a key decision's mark a finger may fall. */
const SLACK_PIXELS = 14;

type Chances = (number | undefined)[];

interface Props {
  /** The first side's, by moment. */
  chances: Chances;
  moment: number;
  turnings: Turning[];
  open?: Turning;
  label: string;
  onSeek: (moment: number) => void;
  onOpen: (turning: Turning) => void;
}

/** The first side's share of the height is below the line, and the second's above it. */
const Curve = memo(({ chances }: { chances: Chances }): VNode => {
  const last = Math.max(chances.length - 1, 1);
  const points = chances.flatMap((chance, moment) =>
    chance === undefined ? [] : `${moment} ${(1 - chance).toFixed(3)}`,
  );
  const start = chances.length - points.length;
  const line = `M${points.join("L")}`;
  return (
    <svg viewBox={`0 0 ${last} 1`} preserveAspectRatio="none" aria-hidden="true">
      <path class="share side-1" d={`${line}V0H${start}Z`} />
      <path class="share side-0" d={`${line}V1H${start}Z`} />
      <path class="evens" d={`M${start} 0.5H${last}`} />
      <path class="curve" d={line} />
    </svg>
  );
});

export function ChanceGraph({ chances, moment, turnings, open, label, onSeek, onOpen }: Props): VNode {
  const last = Math.max(chances.length - 1, 1);
  const press = (event: MouseEvent): void => {
    const { left, top, width, height } = (event.currentTarget as Element).getBoundingClientRect();
    const gapTo = ({ after }: Turning): number =>
      Math.hypot(
        left + (after / last) * width - event.clientX,
        top + (1 - (chances[after] ?? 0)) * height - event.clientY,
      );
    const [nearest] = turnings.filter((each) => gapTo(each) <= SLACK_PIXELS).sort((a, b) => gapTo(a) - gapTo(b));
    if (nearest) {
      onOpen(nearest);
    } else {
      onSeek(Math.round(((event.clientX - left) / width) * last));
    }
  };
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the slider and the key decisions' buttons do the same.
    <div class="chance-graph" role="img" aria-label={label} onClick={press}>
      <Curve chances={chances} />
      <span class="now" style={{ left: `${(moment / last) * 100}%` }} />
      {turnings.map((turning) => (
        <b
          key={turning.revision}
          class={classes(sideClass(turning.side), turning === open && "open")}
          style={{ left: `${(turning.after / last) * 100}%`, bottom: `${(chances[turning.after] ?? 0) * 100}%` }}
        >
          {turning.better ? "?" : "!"}
        </b>
      ))}
    </div>
  );
}
