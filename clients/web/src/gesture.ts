// One gesture gives at most one order. A gesture is a press with its quick repeats: a double click, a double tap, or a
// key that is struck twice or held. A repeat is dropped, anywhere on the page, once the gesture has done something,
// or if another control has slid under the pointer.
import { distance } from "./geometry";
import type { Point } from "./protocol";

/** For fingers and keys. The system counts a mouse's clicks, at the speed that its user has set. */
const REPEAT_MS = 350;
const REPEAT_PIXELS = 30;

const CONTROLS = "button, a, summary, label, input, select, textarea, [role=application]";
const TEXT_FIELDS = "textarea, input:not([type=checkbox], [type=radio])";

interface Press {
  /** A pointer's type, or a key. */
  by: string;
  at: Point;
  /** Absent while it is held. */
  lifted?: number;
  repeats: boolean;
  /** What it came down on. A key has none, since it follows the focus on purpose. */
  control?: Element | null;
}

let press: Press = { by: "", at: [0, 0], repeats: false };
let gesture: { control: Press["control"]; spent: boolean } = { control: undefined, spent: false };

/** Says that the gesture under way has done its one thing. Sending a command and running a task say so already. */
export function spendGesture(): void {
  gesture.spent = true;
}

/**
 * Whether the latest press must do nothing. Clicks and keys are dropped here, so only pointer handlers need ask.
 * A repeat that has `travelled` a few pixels has slipped; one that has gone far is a drag, and is meant.
 */
export function isSurplusPress(travelled = 0): boolean {
  return press.repeats && travelled < REPEAT_PIXELS && (gesture.spent || press.control !== gesture.control);
}

/** A stylus counts as a finger, since many cannot hover to show the odds. */
export function isTouch({ pointerType }: Pick<PointerEvent, "pointerType">): boolean {
  return pointerType === "touch" || pointerType === "pen";
}

/** Some releases of iOS report every `click` as a mouse's, so the answer comes from `pointerdown`. */
export function pressedByTouch(): boolean {
  return isTouch({ pointerType: press.by });
}

function begin(next: Press): void {
  press = next;
  if (!next.repeats) {
    gesture = { control: next.control, spent: false };
  }
}

function follows(by: string, at: Point, { timeStamp }: Event): boolean {
  const soon = press.lifted !== undefined && timeStamp - press.lifted < REPEAT_MS;
  return soon && by === press.by && distance(at, press.at) < REPEAT_PIXELS;
}

function drop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function pointerDown(event: PointerEvent): void {
  const at: Point = [event.clientX, event.clientY];
  const next = { by: event.pointerType, at, control: (event.target as Element).closest(CONTROLS) };
  if (next.by === "mouse") {
    press = { ...next, repeats: false }; // until `mousedown` brings the count
  } else {
    begin({ ...next, repeats: follows(next.by, at, event) });
  }
}

function mouseDown({ detail }: MouseEvent): void {
  if (press.by === "mouse") {
    begin({ ...press, repeats: detail > 1 });
  }
}

/** Whether the key presses or submits something, as against typing or moving about. */
function activates({ key, target }: KeyboardEvent): boolean {
  const typing = (target as Element).matches(key === "Enter" ? "textarea" : TEXT_FIELDS);
  return (key === "Enter" || key === " ") && !typing;
}

function keyDown(event: KeyboardEvent): void {
  const inField = (event.target as Element).matches(TEXT_FIELDS);
  if (!event.repeat) {
    begin({ by: event.key, at: [0, 0], repeats: !inField && follows(event.key, [0, 0], event) });
  }
  if (activates(event) && (event.repeat || isSurplusPress())) {
    drop(event);
  }
}

/** A click that no pointer made, such as a screen reader's, has no `detail`. */
function click(event: MouseEvent): void {
  if (event.detail > 0 && isSurplusPress()) {
    drop(event);
  }
}

function lift({ timeStamp }: Event): void {
  press.lifted = timeStamp;
}

/** The browser has taken the press for scrolling, so whatever comes next is a new gesture. */
function cancel(): void {
  press.lifted = undefined;
}

export function watchGestures(): void {
  addEventListener("pointerdown", pointerDown, true);
  addEventListener("mousedown", mouseDown, true);
  addEventListener("keydown", keyDown, true);
  addEventListener("click", click, true);
  addEventListener("pointerup", lift, true);
  addEventListener("keyup", lift, true);
  addEventListener("pointercancel", cancel, true);
}
