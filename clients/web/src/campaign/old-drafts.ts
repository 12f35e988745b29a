import { forget, recall, remember, type SavedSeat, typedKey } from "../saved";

/** Earlier releases kept a commander's unsent words as plain text, by role. This moves them to where they now belong. */
export function adoptOldDrafts(seat: SavedSeat): void {
  for (const name of ["addressee", "letter", "note"]) {
    const old = `${name}.${seat.game}.${seat.role}`;
    const text = recall(old);
    if (text) {
      remember(typedKey(seat, name), JSON.stringify(text));
      forget(old);
    }
  }
}
