// Where the table lies in the photograph: he drags a pin to each of its corners.
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { clamp } from "../../geometry";
import { ARROWS } from "../../map/camera-keys";
import { isConvex, projected, projectionBetween, SQUARE } from "../../map/perspective";
import { Dialog } from "../../parts/dialog";
import type { Point, Underlay } from "../../protocol";
import { useEditor } from "../editor";
import { withValue } from "../paths";

/** Seeking these opens the dialog that sets them. */
export const CORNERS = ["underlay", "corners"];

const PINS = [
  ["NW", "North-west corner"],
  ["NE", "North-east corner"],
  ["SE", "South-east corner"],
  ["SW", "South-west corner"],
];
/** How far outside the picture a corner may lie, as a share of it. The frame in the style sheet leaves this room. */
const OVERHANG = 0.08;
const KEY_STEP = 0.01;
const GRID = [0, 1 / 4, 1 / 2, 3 / 4, 1];

/** The table's edges and quarters, as the camera saw them. */
function gridOver(corners: Point[]): string {
  const projection = projectionBetween(SQUARE, corners);
  const line = (from: Point, to: Point): string => `M${projected(projection, from)}L${projected(projection, to)}`;
  return GRID.map((share) => line([share, 0], [share, 1]) + line([0, share], [1, share])).join("");
}

export function Squaring({ underlay, onClose }: { underlay: Underlay; onClose: () => void }): VNode {
  const { draft } = useEditor();
  const picture = useRef<HTMLImageElement>(null);
  const corners: Point[] = underlay.corners ?? SQUARE;
  const setCorners = (next: Point[], sort?: string): void => draft.change(withValue(draft.file, CORNERS, next), sort);
  const move = (index: number, [x, y]: Point): void => {
    const kept = (share: number): number => Number(clamp(share, -OVERHANG, 1 + OVERHANG).toFixed(4));
    const next = corners.with(index, [kept(x), kept(y)]);
    if (isConvex(next) || !isConvex(corners)) {
      setCorners(next, `corner ${index}`);
    }
  };
  const drag = (event: PointerEvent, index: number): void => {
    const box = picture.current?.getBoundingClientRect();
    if (box && (event.currentTarget as Element).hasPointerCapture(event.pointerId)) {
      move(index, [(event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height]);
    }
  };
  const nudge = (event: KeyboardEvent, index: number, [x, y]: Point): void => {
    const arrow = ARROWS[event.key];
    const length = event.shiftKey ? KEY_STEP / 5 : KEY_STEP;
    if (arrow) {
      event.preventDefault();
      move(index, [x + arrow[0] * length, y + arrow[1] * length]);
    }
  };
  const actions = (
    <>
      <button type="button" onClick={() => setCorners([...corners.slice(1), ...corners.slice(0, 1)])}>
        Turn a quarter
      </button>
      <button type="button" onClick={() => setCorners(SQUARE)}>
        Reset
      </button>
    </>
  );
  return (
    <Dialog title="Square it up" leave="Done" action={actions} onClose={onClose}>
      <p class="dateline">Drag each pin to a corner of the table.</p>
      <div class="squaring daylight">
        <div>
          <img ref={picture} src={underlay.image} alt="Your own" draggable={false} />
          <svg class="grid" viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
            <path class="casing" d={gridOver(corners)} />
            <path d={gridOver(corners)} />
          </svg>
          {corners.map(([x, y], index) => (
            <button
              key={index}
              type="button"
              class="corner"
              aria-label={PINS[index]?.[1]}
              style={{ left: `${x * 100}%`, top: `${y * 100}%` }}
              onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
              onPointerMove={(event) => drag(event, index)}
              onKeyDown={(event) => nudge(event, index, [x, y])}
            >
              <b class="point">{PINS[index]?.[0]}</b>
            </button>
          ))}
        </div>
      </div>
    </Dialog>
  );
}
