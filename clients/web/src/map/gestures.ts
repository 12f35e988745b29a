// Reads pointer events as hovers, taps, drags, pans and pinches. Points are in the window's pixels.
import { between, distance } from "../geometry";
import { isSurplusPress, isTouch } from "../gesture";
import type { Point } from "../protocol";
import type { Camera } from "./camera";

/** How far a press may wander and still be a tap. */
const MOUSE_WOBBLE = 5;
const FINGER_WOBBLE = 10;
const ZOOM_A_WHEEL_PIXEL = 0.002;
const PIXELS_A_WHEEL_LINE = 30;

export interface Hand {
  hover(at: Point | undefined, dragging: boolean): void;
  holdShift(held: boolean): void;
  tap(at: Point, byTouch: boolean): void;
  /** Whether there is something here to drag. */
  grab(at: Point, byTouch: boolean): boolean;
  /** `at` is absent when the drag was called off. */
  release(at: Point | undefined, byTouch: boolean): void;
}

/** It does nothing, for a map that needs only some of a hand. */
export const IDLE_HAND: Hand = {
  hover: () => undefined,
  holdShift: () => undefined,
  tap: () => undefined,
  grab: () => false,
  release: () => undefined,
};

function pixelOf(event: MouseEvent): Point {
  const { left, top } = (event.currentTarget as Element).getBoundingClientRect();
  return [event.clientX - left, event.clientY - top];
}

export class Gestures {
  private readonly pressed = new Map<number, Point>();
  private start: Point = [0, 0];
  private doing: "tap" | "drag" | "pan" = "tap";

  constructor(
    private readonly camera: Camera,
    private readonly hand: Hand,
  ) {}

  down(event: PointerEvent): void {
    if (event.button !== 0) {
      return;
    }
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    this.callOff();
    this.start = pixelOf(event);
    this.pressed.set(event.pointerId, this.start);
    this.doing = this.pressed.size === 1 ? "tap" : "pan";
  }

  move(event: PointerEvent): void {
    const at = pixelOf(event);
    const before = this.pressed.get(event.pointerId);
    this.hand.holdShift(event.shiftKey);
    if (before === undefined) {
      this.hand.hover(at, false);
      return;
    }
    if (this.doing === "tap" && distance(at, this.start) > (isTouch(event) ? FINGER_WOBBLE : MOUSE_WOBBLE)) {
      this.doing = this.hand.grab(this.start, isTouch(event)) ? "drag" : "pan";
    }
    if (this.doing === "drag") {
      this.hand.hover(at, true);
    } else if (this.doing === "pan") {
      this.slide(event.pointerId, before, at);
    }
  }

  up(event: PointerEvent): void {
    if (!this.pressed.delete(event.pointerId)) {
      return;
    }
    const at = pixelOf(event);
    if (isSurplusPress(distance(at, this.start))) {
      this.callOff();
    } else if (this.doing === "tap") {
      this.hand.tap(at, isTouch(event));
    } else if (this.doing === "drag") {
      this.hand.release(at, isTouch(event));
    }
    this.doing = "pan";
  }

  cancel(event: PointerEvent): void {
    this.pressed.delete(event.pointerId);
    this.callOff();
  }

  leave(event: PointerEvent): void {
    if (!isTouch(event)) {
      this.hand.hover(undefined, false);
    }
  }

  wheel(event: WheelEvent): void {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_A_WHEEL_LINE);
    this.camera.zoom(Math.exp(-pixels * ZOOM_A_WHEEL_PIXEL), pixelOf(event));
  }

  /** Whatever is under way comes to nothing. */
  callOff(): void {
    if (this.doing === "drag") {
      this.hand.release(undefined, false);
    }
    this.doing = "pan";
  }

  private slide(pointer: number, before: Point, at: Point): void {
    const other = [...this.pressed].find(([id]) => id !== pointer)?.[1];
    this.pressed.set(pointer, at);
    this.camera.pan([(at[0] - before[0]) / this.pressed.size, (at[1] - before[1]) / this.pressed.size]);
    if (other) {
      this.camera.zoom(distance(at, other) / (distance(before, other) || 1), between(at, other, 1 / 2));
    }
  }
}
