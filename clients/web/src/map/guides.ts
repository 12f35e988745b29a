// What the decision in hand adds to the map: who may act or be picked, and where a pick may fall.
import { type Draft, inputOf, takesPiece, takesPoint, valueAt } from "../orders/draft";
import type { Orders } from "../orders/orders";
import type { Spot } from "../orders/spot";
import type { Mark, Point, View } from "../protocol";
import type { Standing } from "./pieces/pieces";

function picksOf(draft?: Draft): unknown[] {
  return draft ? [...Object.values(draft.picks), draft.gathered] : [];
}

function isPoint(value: unknown): value is Point {
  return Array.isArray(value) && typeof value[0] === "number";
}

function comradesOf(view: View, handle?: string): string[] {
  const unit = view.pieces[handle ?? ""]?.unit;
  return unit === undefined ? [] : Object.keys(view.pieces).filter((other) => view.pieces[other]?.unit === unit);
}

export function standingsIn(view: View, orders: Orders, asked: boolean): Map<string, Standing> {
  const { draft, staged } = orders.state;
  const held = orders.selection.state.piece;
  const inputs = orders.open.map(inputOf).filter(takesPiece);
  const isTroops = (handle: string): boolean => view.pieces[handle]?.kind !== "marker";
  const ranks: [Standing, unknown[]][] = [
    ["able", asked && !draft && held === undefined ? (view.prompt?.pieces ?? []).filter(isTroops) : []],
    ["comrade", comradesOf(view, held)],
    ["target", inputs.flatMap((input) => input?.among ?? [])],
    ["selected", inputs.flatMap((input) => (input && view.pieces[input.field] ? input.field : []))], // whose pick it is
    ["picked", picksOf(staged ?? draft).flat()],
    ["selected", held === undefined ? [] : [held]],
  ];
  return new Map(ranks.flatMap(([standing, handles]) => handles.map((handle) => [String(handle), standing])));
}

function boundsOf(view: View, draft: Draft, alone: boolean): Mark[] {
  const input = inputOf(draft);
  if (input?.kind === "terrain" && alone) {
    const features = input.among?.flatMap((handle) => view.terrain[handle] ?? []) ?? [];
    return features.map(({ disc, outline, line }) => ({ kind: "offered", disc, outline, line }));
  }
  return input?.within ? [{ kind: input.within.line ? "path" : "within", ...input.within }] : [];
}

/** The shape that a list of points makes so far. */
function shapeOf(draft?: Draft): Mark[] {
  const points = draft?.gathered.filter(isPoint) ?? [];
  const shape = inputOf(draft)?.field === "outline" && points.length > 2 ? { outline: points } : { line: points };
  return points.length > 1 ? [{ kind: "placement", ...shape }] : [];
}

/** Where picks may fall, and those made so far. */
export function draftMarks(view: View, orders: Orders): Mark[] {
  const open = orders.open;
  const picks = picksOf(orders.state.staged ?? orders.state.draft);
  const points = picks.flatMap((pick) => (Array.isArray(pick) && !isPoint(pick) ? pick : [pick])).filter(isPoint);
  return [
    ...open.flatMap((draft) => boundsOf(view, draft, open.length === 1)),
    ...shapeOf(orders.state.draft),
    ...points.map((at) => ({ kind: "pick", at })),
  ];
}

/** Follows the pointer at once, where the server's preview is a moment behind or cannot be had yet. */
export function pointerMarks(view: View, orders: Orders, spot: Spot | undefined, previewed: boolean): Mark[] {
  const { pointed, staged } = orders.state;
  const input = inputOf(pointed);
  const value = spot && !staged && valueAt(input, spot);
  if (input?.kind === "terrain" && typeof value === "string") {
    return [{ ...view.terrain[value], kind: "pointed", side: undefined }];
  }
  if (!takesPoint(input) || !isPoint(value)) {
    return [];
  }
  if (input?.within?.line) {
    return [{ kind: "pick", at: value }];
  }
  const last = [...picksOf(pointed), pointed?.gathered.at(-1)].findLast(isPoint);
  const from = last ?? view.pieces[orders.selection.state.piece ?? ""]?.at;
  return from && (last || !previewed) ? [{ kind: "guide", line: [from, value] }] : [];
}
