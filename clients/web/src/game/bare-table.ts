// An invitation has the spectators' view, and so the ground, well before its reader has a seat and their own view.
import { useLayoutEffect, useState } from "preact/hooks";
import { drawAhead } from "../map/terrain/terrain";
import type { View } from "../protocol";

let expected: { game: string; view: View } | undefined;

export function expectTable(game: string, view: View): void {
  expected = { game, view: { ...view, pieces: {}, marks: {}, outcome: undefined } };
  drawAhead(view);
}

/** The expected table with nothing on it. It comes in a second pass, so that drawing it does not delay the hello. */
export function useBareTable(game: string): View | undefined {
  const [bare, setBare] = useState<View | undefined>(undefined);
  useLayoutEffect(() => {
    setBare(expected?.game === game ? expected.view : undefined);
    expected = undefined;
  }, [game]);
  return bare;
}
