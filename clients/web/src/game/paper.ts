import { useEffect, useState } from "preact/hooks";
import type { View } from "../protocol";
import { type SavedSeat, saveSeat } from "../saved";

/** The paper that lies over the map. The result opens by itself, and so does the seat's own `briefing`, once. */
export function usePaper<Paper extends string>(
  view: View,
  seat: SavedSeat | undefined,
  briefing: Paper,
): [Paper | "Result" | undefined, (paper?: Paper | "Result") => void] {
  const [paper, setPaper] = useState<Paper | "Result" | undefined>(undefined);
  const over = view.outcome !== undefined;
  const unbriefed = seat && !seat.briefed && Boolean(view.scenario.side_briefing?.length);
  useEffect(() => {
    if (unbriefed) {
      saveSeat({ ...seat, briefed: true });
      setPaper(briefing);
    }
  }, [unbriefed]);
  useEffect(() => (over ? setPaper("Result") : undefined), [over]);
  return [paper, setPaper];
}
