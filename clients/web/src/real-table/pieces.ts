// Which pieces a phone shows, and which one a finger means.
import { distance, facingAngle, rounded, step } from "../geometry";
import type { Piece, Point, View } from "../protocol";
import { ownSide } from "../teams";
import { hasTag } from "../words";

export interface Listed {
  handle: string;
  name: string;
  placed: boolean;
}

export function isDeploying({ prompt }: View): boolean {
  return prompt?.step === "deploy";
}

export function isWorks({ real_table }: View, piece?: { type?: unknown }): boolean {
  return real_table?.works?.some((kind) => kind === piece?.type) ?? false;
}

/** No more than the other side knows, for a screen that he may be able to see. */
export function covered(view: View): View {
  const shown = Object.entries(view.pieces).filter(([, piece]) => hasTag(piece, "revealed"));
  const marks = Object.entries(view.marks ?? {}).filter(([, { kind }]) => kind !== "zone");
  return { ...view, pieces: Object.fromEntries(shown), marks: Object.fromEntries(marks) };
}

/** The map has a drawing of its own for works. */
export function withWorksDrawn(view: View): View {
  const drawn = (piece: Piece): Piece => ({
    ...piece,
    kind: "works",
    tags: hasTag(piece, "revealed") ? piece.tags : [...(piece.tags ?? []), "camouflaged"],
  });
  const pieces = Object.entries(view.pieces).map(([key, piece]) => [key, isWorks(view, piece) ? drawn(piece) : piece]);
  return { ...view, pieces: Object.fromEntries(pieces) };
}

/** His own, on the table or off it, in the scenario's order. */
export function ownPieces(view: View): Listed[] {
  const isHis = ({ side, commander }: Pick<Piece, "side" | "commander">): boolean =>
    side === ownSide(view) && (commander ?? view.you) === view.you;
  const placed = Object.entries(view.pieces).flatMap(([handle, piece]) =>
    isHis(piece) ? { handle, name: piece.name ?? handle, placed: true } : [],
  );
  const waiting = Object.entries(view.panels ?? {}).flatMap(([handle, panel]) =>
    isHis(panel) ? { handle, name: panel.title, placed: panel.piece !== handle } : [],
  );
  return [...placed, ...waiting].sort((a, b) => a.handle.localeCompare(b.handle, "en", { numeric: true }));
}

/** Where those who hide in the works stand: as many places as they are times wider than deep. */
function berthsOf({ at, size, depth = size, facing = 0 }: Piece): Point[] {
  const count = Math.max(Math.round(size / depth), 1);
  const along = (index: number): number => (count === 1 ? 0 : (index / (count - 1) - 1 / 2) * (size - depth));
  return Array.from({ length: count }, (_, index) => rounded(step(at, facingAngle(facing + 90), along(index))));
}

/** An empty place in works under the finger, since a pit is too small to hit. */
export function freeBerth(view: View, handles: string[], at: Point): Point | undefined {
  const others = Object.values(view.pieces).filter((piece) => !isWorks(view, piece));
  return handles
    .flatMap((handle) => view.pieces[handle] ?? [])
    .flatMap((piece) => (isWorks(view, piece) ? berthsOf(piece) : []))
    .filter((berth) => others.every((piece) => distance(piece.at, berth) > piece.size / 2))
    .sort((a, b) => distance(a, at) - distance(b, at))[0];
}
