import { useEffect, useState } from "preact/hooks";

/** Counts up whenever it is time to ask the server again: at that interval, and when the page comes back into sight. */
export function useTicks(intervalMs: number): number {
  const [tick, setTick] = useState(0);
  useEffect(() => {
    const next = (): void => setTick((count) => (document.hidden ? count : count + 1));
    const timer = setInterval(next, intervalMs);
    document.addEventListener("visibilitychange", next);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", next);
    };
  }, []);
  return tick;
}
