import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Signals } from "../game/signals";
import { useStore } from "../store";
import { capitalised, classes, spanInWords } from "../words";

const MINUTE_MS = 60_000;
const TICK_MS = 10_000;
const URGENT_MS = 5 * MINUTE_MS;
/** The signal takes a moment to come, which must not turn 18:00 into 17:59. */
const LEEWAY_MS = 2000;
const LOCAL = new Intl.DateTimeFormat(undefined, {
  weekday: "short",
  day: "numeric",
  month: "short",
  hour: "numeric",
  minute: "2-digit",
});

/** By the reader's own clock and calendar. */
export function Deadline({ signals, aside }: { signals: Signals; aside?: string }): VNode | null {
  const { clock } = useStore(signals);
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick(Date.now()), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  const left = signals.leftMs();
  if (left === undefined) {
    return aside ? <small>{capitalised(aside)}</small> : null;
  }
  const due = new Date(Date.now() + left + LEEWAY_MS);
  const span = spanInWords(Math.round(left / MINUTE_MS) * MINUTE_MS) || "under a minute";
  return (
    <p class={classes("deadline", left < URGENT_MS && "urgent")} role="timer">
      {clock?.paused ? (
        <b>The deadline is put off</b>
      ) : (
        <b>
          Due <time dateTime={due.toISOString()}>{LOCAL.format(due)}</time>
        </b>
      )}{" "}
      <small>
        {span} left{aside && `; ${aside}`}
      </small>
    </p>
  );
}
