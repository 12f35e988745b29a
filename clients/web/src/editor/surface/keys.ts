// The editor's keys. docs/organisers/editor.md lists them.
import { INCH } from "../../geometry";
import { ARROWS, isChord, zoomByKey } from "../../map/camera-keys";
import type { Point } from "../../protocol";
import type { Editor } from "../editor";

export const TURN_DEGREES = 15;

function steer({ sketch, hand, selection }: Editor, [east, south]: Point, fine: boolean): void {
  const length = fine ? INCH / 4 : INCH;
  const by: Point = [east * length, south * length];
  if (selection.thing && !sketch.state.pen) {
    selection.nudge(by);
  } else {
    hand.moveCursor(by);
  }
}

function erase({ sketch, selection }: Editor): void {
  if (sketch.state.corners.length > 0) {
    sketch.dropCorner();
  } else if (selection.state.corner === undefined) {
    selection.remove();
  } else {
    selection.dropCorner();
  }
}

/** After drawing with the mouse, Enter can only mean that the shape is done. */
function enter({ sketch, hand }: Editor): void {
  if (sketch.canFinish && hand.state.cursor === undefined) {
    sketch.finish();
  } else {
    hand.pressCursor();
  }
}

const ON_THE_MAP: Record<string, (editor: Editor) => void> = {
  Enter: enter,
  " ": ({ hand }) => hand.pressCursor(),
  Delete: erase,
  Backspace: erase,
  "]": ({ selection }) => selection.stepCorner(1),
  "[": ({ selection }) => selection.stepCorner(-1),
  a: ({ selection }) => selection.addCorner(),
  c: ({ selection }) => selection.copy(),
  r: ({ selection }) => selection.turn(TURN_DEGREES),
  R: ({ selection }) => selection.turn(-TURN_DEGREES),
};

export function pressOnTheMap(editor: Editor, event: KeyboardEvent): void {
  const arrow = ARROWS[event.key];
  const act = arrow ? () => steer(editor, arrow, event.shiftKey) : ON_THE_MAP[event.key];
  if (act && !isChord(event)) {
    event.preventDefault();
    act(editor);
  }
  zoomByKey(editor.camera, event);
}

/** The fields hold nothing but the file, so they share its history. */
export function pressAnywhere(editor: Editor, event: KeyboardEvent): void {
  const key = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : undefined;
  if (document.querySelector("dialog[open]")) {
    return;
  }
  if (event.key === "Escape") {
    editor.back();
  } else if (key === "z" && !event.shiftKey) {
    event.preventDefault();
    editor.undo();
  } else if (key === "z" || key === "y") {
    event.preventDefault();
    editor.redo();
  }
}
