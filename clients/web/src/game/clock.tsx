import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { View } from "../protocol";
import { useStore } from "../store";
import { matesOf } from "../teams";
import { classes, timeLeft } from "../words";
import type { Signals } from "./signals";

const TICK_MS = 250;
const URGENT_MS = 30000;

function whoseTime(view: View): string {
  const { clock, you } = view;
  const running = clock?.running ?? [];
  if (clock?.paused) {
    return "Paused";
  }
  if (running.includes(you ?? "")) {
    return "Your time";
  }
  if (matesOf(view, you).some((mate) => running.includes(mate))) {
    return "Your side’s time";
  }
  return you !== undefined && running.length > 0 ? "Their time" : "Time";
}

/** As `Signals.leftMs`, and the component is drawn again each second. */
export function useTimeLeft(signals: Signals, role?: string): number | undefined {
  const { clock } = useStore(signals);
  const [, tick] = useState(0);
  const left = signals.leftMs(role);
  useEffect(() => {
    const count = (): void => tick(Math.ceil((signals.leftMs(role) ?? 0) / 1000));
    const timer = left === undefined ? undefined : setInterval(count, TICK_MS);
    return () => clearInterval(timer);
  }, [clock, role]);
  return left;
}

/** `view` must be the present one. */
export function Clock({ signals, view }: { signals: Signals; view: View }): VNode | null {
  const left = useTimeLeft(signals, view.you);
  if (left === undefined) {
    return null;
  }
  const own = view.clock?.running?.includes(view.you ?? "");
  return (
    <p class={classes("clock", own && "own", own && left < URGENT_MS && "urgent")} role="timer">
      <i>{whoseTime(view)}</i> <b>{timeLeft(left)}</b>
    </p>
  );
}
