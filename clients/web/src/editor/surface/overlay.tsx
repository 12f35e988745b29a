// What the editor draws over the map: the picked thing's handles, the shape in the making, and the problems.
import type { VNode } from "preact";
import { middleOf } from "../../geometry";
import { circle, exactPath, pinned } from "../../map/pen";
import { Cursor } from "../../map/pointers";
import type { Point } from "../../protocol";
import { useStore } from "../../store";
import { classes } from "../../words";
import type { Editor } from "../editor";
import type { ScenarioFile } from "../file";
import { middlesOf } from "./hand";
import { shapeOf, type Thing } from "./things";

const HANDLE_PIXELS = 5;
const RING_PIXELS = 15;

interface Props {
  editor: Editor;
  pixel: number;
}

function traceOf({ form, points, radius = 0 }: Thing<ScenarioFile>, pixel: number): string {
  const [at] = points;
  return form === "point" && at
    ? circle(at, Math.max(radius + 3 * pixel, RING_PIXELS * pixel))
    : exactPath(shapeOf(form, points));
}

function Traced({ look, path }: { look: string; path: string }): VNode {
  return (
    <g class={look}>
      <path class="casing" d={path} />
      <path d={path} />
    </g>
  );
}

function dots(points: Point[], radius: number): string {
  return points.map((at) => circle(at, radius)).join("");
}

function Picked({ editor: { selection, hand, sketch }, pixel }: Props): VNode | null {
  const { carried } = hand.state;
  const thing = carried ? { ...carried.thing, points: carried.points } : selection.thing;
  if (thing === undefined) {
    return null;
  }
  const handled = !carried && !sketch.state.pen && thing.form !== "point";
  const cornerAt = (corner?: number): Point[] => thing.points.filter((_, index) => index === corner);
  const middles = middlesOf(thing, pixel).map(({ at }) => at);
  return (
    <>
      <Traced look="picked" path={traceOf(thing, pixel)} />
      {handled && <path class="handle middle" d={dots(middles, (HANDLE_PIXELS - 1.5) * pixel)} />}
      {handled && <path class="handle" d={dots(selection.freeCorners.flatMap(cornerAt), HANDLE_PIXELS * pixel)} />}
      <path
        class="handle in-hand-corner"
        d={dots(cornerAt(carried?.corner ?? selection.state.corner), (HANDLE_PIXELS + 2) * pixel)}
      />
    </>
  );
}

function Sketched({ editor: { sketch, hand }, pixel }: Props): VNode | null {
  const { pen, corners, stroke } = sketch.state;
  const { pointer } = hand.state;
  if (pen === undefined) {
    return null;
  }
  const points = sketch.fitted(pointer && stroke.length === 0 ? [...corners, pointer] : sketch.drawn);
  return (
    <>
      <Traced look={classes("sketched", `as-${pen.form}`)} path={exactPath(shapeOf(pen.form, points))} />
      <path class="handle" d={dots(sketch.fitted(corners), HANDLE_PIXELS * pixel)} />
    </>
  );
}

/** Numbered as in the list. */
function Pins({ editor, pixel }: Props): VNode {
  const pins = editor.checker.problems.map(({ path, at: given, warning }, index) => {
    const thing = editor.thingHolding(path);
    const at = given ?? (thing?.points[0] && middleOf(shapeOf(thing.form, thing.points)));
    return (
      <g key={index} class={classes(warning && "advised")}>
        {thing && !warning && <Traced look="flawed" path={traceOf(thing, pixel)} />}
        {at && (
          <g transform={pinned(at, pixel)}>
            <path class="pin" d="M0 0-8-13a10.5 10.5 0 1 1 16 0z" />
            <text class="pin-number" y="-15">
              {index + 1}
            </text>
          </g>
        )}
      </g>
    );
  });
  return <g>{pins}</g>;
}

export function Overlay(props: Props): VNode {
  const { editor, pixel } = props;
  const { cursor } = useStore(editor.hand);
  useStore(editor.sketch);
  const pointed = editor.hand.pointedAt;
  return (
    <g class="overlay">
      {pointed && pointed !== editor.selection.thing && <Traced look="pointed" path={traceOf(pointed, pixel)} />}
      <Pins {...props} />
      <Picked {...props} />
      <Sketched {...props} />
      <Cursor at={cursor} pixel={pixel} />
    </g>
  );
}
