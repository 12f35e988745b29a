// A frame, cut into the steps by which it is told.
import type { Frame, GameEvent, View } from "../protocol";
import { patched } from "./patch";

const DWELL_MS: Record<string, number> = { card: 650, round: 700, initiative: 700, move: 650, shot: 1100, melee: 1100 };
const ROLL_DWELL_MS = 800;
const PLAIN_DWELL_MS = 200;

export interface EventStep {
  seq: number;
  event?: GameEvent;
  /** The view that the frame leaves, which comes with its last event. */
  view?: View;
  /** The frame answered a prompt of this seat's, so its player was there, on one device or another. */
  attended: boolean;
}

export function eventStepsOf({ seq, events, patch }: Frame, before?: View): EventStep[] {
  const unchanged = Object.keys(patch).length === 0;
  if (unchanged && events.length === 0) {
    return [];
  }
  const view = unchanged ? before : (patched(before, patch) as View);
  const attended = before?.prompt !== undefined && "prompt" in patch && !events.some(({ kind }) => kind === "time_out");
  return [
    ...events.slice(0, -1).map((event) => ({ seq, event, attended })),
    { seq, event: events.at(-1), view, attended },
  ];
}

export function dwellOn({ event }: EventStep): number {
  if (event === undefined) {
    return 0;
  }
  return DWELL_MS[event.kind] ?? (event.rolls ? ROLL_DWELL_MS : PLAIN_DWELL_MS);
}

/** Shows a move or a card ahead of the view that settles it. */
function foreshadowed(view: View, { kind, piece, to, card }: GameEvent): View {
  if (kind === "move" && piece !== undefined && to && view.pieces[piece]) {
    return patched(view, { pieces: { [piece]: { at: to } } }) as View;
  }
  return kind === "card" && card && view.cards ? { ...view, cards: { ...view.cards, turned: card } } : view;
}

export function shownAfter(shown: View | undefined, { event, view }: EventStep): View | undefined {
  return view ?? (shown && event && foreshadowed(shown, event));
}
