// What a pointer, a finger or the keyboard's cursor does on the drawing surface.
import { between, distance, edgesOf, INCH } from "../../geometry";
import type { Camera } from "../../map/camera";
import type { Hand } from "../../map/gestures";
import type { Point } from "../../protocol";
import { Store } from "../../store";
import type { ScenarioFile } from "../file";
import type { Selection } from "./selection";
import type { Sketch } from "./sketch";
import { onTable, shapeOf, shifted, type Thing, thingsAt } from "./things";

const MOUSE_REACH = 9;
const FINGER_REACH = 20;
/** An edge shorter than this has no handle in its middle. */
const ROOMY_PIXELS = 36;

/** A tool that takes the pointer over and draws nothing, such as the sight line. Places are the table's. */
export interface Probe {
  name: string;
  hover(at: Point): void;
  tap(at: Point): void;
  /** A drag starts here, goes on as `hover` and ends as `tap`. */
  grab(at: Point): void;
}

interface Carried<File> {
  thing: Thing<File>;
  from: Point;
  /** The corner being dragged, if not the whole. */
  corner?: number;
  before: Point[];
  points: Point[];
}

interface HandState<File> {
  pointer?: Point;
  /** The keyboard's. */
  cursor?: Point;
  carried?: Carried<File>;
  probe?: Probe;
}

/** The middles of the edges, where a corner can be added, each with the number that it would have. */
export function middlesOf<File>({ form, points }: Thing<File>, pixel: number): { at: Point; corner: number }[] {
  return edgesOf(shapeOf(form, points)).flatMap(([a, b], edge) =>
    distance(a, b) > ROOMY_PIXELS * pixel ? [{ at: between(a, b, 1 / 2), corner: edge + 1 }] : [],
  );
}

export class DrawingHand<File extends ScenarioFile> extends Store<HandState<File>> implements Hand {
  private shift = false;

  constructor(
    private readonly camera: Camera,
    private readonly selection: Selection<File>,
    private readonly sketch: Sketch<File>,
  ) {
    super({});
  }

  private get pixel(): number {
    return 1 / this.camera.state.scale;
  }

  get pointedAt(): Thing<File> | undefined {
    const { pointer, probe, carried } = this.state;
    const free = pointer && !probe && !carried && !this.sketch.state.pen;
    return free ? thingsAt(this.selection.things, pointer, MOUSE_REACH * this.pixel)[0] : undefined;
  }

  takeProbe(probe?: Probe): void {
    this.update({ probe });
  }

  holdShift(held: boolean): void {
    this.shift = held;
  }

  hover(pixel: Point | undefined, dragging: boolean): void {
    this.update({ cursor: undefined });
    this.pointAt(pixel && this.camera.toTable(pixel), dragging);
  }

  tap(pixel: Point, byTouch: boolean): void {
    this.press(this.camera.toTable(pixel), this.reach(byTouch));
  }

  /** With Shift held, a drag always pans. */
  grab(pixel: Point, byTouch: boolean): boolean {
    const at = this.camera.toTable(pixel);
    if (this.shift) {
      return false;
    }
    if (this.state.probe) {
      this.state.probe.grab(this.onTable(at));
      return true;
    }
    if (this.sketch.state.pen) {
      return this.sketch.startStroke(this.onTable(at), this.reach(byTouch));
    }
    this.update({ carried: this.cornerAt(at, this.reach(byTouch)) ?? this.wholeAt(at, this.reach(byTouch)) });
    return this.state.carried !== undefined;
  }

  release(pixel: Point | undefined, byTouch: boolean): void {
    const at = pixel && this.onTable(this.camera.toTable(pixel));
    const { carried, probe } = this.state;
    this.update({ carried: undefined, pointer: byTouch ? undefined : at });
    if (at === undefined) {
      this.sketch.dropStroke();
    } else if (probe) {
      probe.tap(at);
    } else if (carried) {
      this.selection.reshape(carried.points, carried.corner);
    } else {
      this.sketch.endStroke(at, this.reach(byTouch));
    }
  }

  moveCursor([east, south]: Point): void {
    const [x, y] = this.state.cursor ?? this.camera.state.centre;
    const cursor = this.onTable([x + east, y + south]);
    this.update({ cursor });
    this.pointAt(cursor, false);
    this.camera.show(cursor);
  }

  pressCursor(): void {
    if (this.state.cursor) {
      this.press(this.state.cursor, Math.min(this.reach(false), INCH / 5));
    } else {
      this.moveCursor([0, 0]);
    }
  }

  private reach(byTouch: boolean): number {
    return (byTouch ? FINGER_REACH : MOUSE_REACH) * this.pixel;
  }

  private onTable(at: Point): Point {
    return onTable(at, this.selection.table);
  }

  private pointAt(at: Point | undefined, dragging: boolean): void {
    const { carried, probe } = this.state;
    this.update({ pointer: at && this.onTable(at) });
    if (at && probe) {
      probe.hover(this.onTable(at));
    } else if (at && carried) {
      const { from, corner, before } = carried;
      const points =
        corner === undefined
          ? shifted(before, [at[0] - from[0], at[1] - from[1]], this.selection.table)
          : before.with(corner, this.onTable(at));
      this.update({ carried: { ...carried, points: carried.thing.fitted?.(points) ?? points } });
    } else if (at && dragging) {
      this.sketch.extendStroke(this.onTable(at));
    }
  }

  /** Pressing again where things lie on one another picks the next one down. */
  private press(at: Point, reach: number): void {
    const { selection } = this;
    const handle = this.cornerAt(at, reach);
    if (this.state.probe) {
      this.state.probe.tap(this.onTable(at));
    } else if (this.sketch.state.pen) {
      this.sketch.addCorner(this.onTable(at), reach);
    } else if (handle && handle.points !== handle.thing.points) {
      selection.reshape(handle.points, handle.corner);
    } else if (handle) {
      selection.pick(handle.thing.path, handle.corner);
    } else {
      const here = thingsAt(selection.things, at, reach);
      const next = selection.thing ? here.indexOf(selection.thing) + 1 : 0;
      selection.pick((here[next] ?? here.find(({ backdrop }) => !backdrop))?.path);
    }
  }

  private cornerAt(from: Point, reach: number): Carried<File> | undefined {
    const { thing, freeCorners } = this.selection;
    if (thing === undefined || thing.form === "point") {
      return undefined;
    }
    const corners = freeCorners.map((corner) => ({ corner, at: thing.points[corner] ?? from, points: thing.points }));
    const middles = middlesOf(thing, this.pixel).map(({ at, corner }) => {
      return { corner, at, points: thing.points.toSpliced(corner, 0, at) };
    });
    const [nearest] = [...corners, ...middles]
      .filter(({ at }) => distance(at, from) <= reach)
      .sort((a, b) => distance(a.at, from) - distance(b.at, from));
    return nearest && { thing, from, corner: nearest.corner, before: nearest.points, points: nearest.points };
  }

  /** Once the map is zoomed in, ground has to be picked before it moves, or there would be nowhere to pan from. */
  private wholeAt(from: Point, reach: number): Carried<File> | undefined {
    const here = thingsAt(this.selection.things, from, reach).filter(({ tied }) => !tied);
    const loose = here.find(({ form, backdrop }) => form === "point" || (this.camera.seesAll && !backdrop));
    const held = here.find((each) => each === this.selection.thing);
    const outranked = held?.backdrop || (loose?.form === "point" && held?.form !== "point");
    const thing = outranked ? (loose ?? held) : (held ?? loose);
    if (thing) {
      this.selection.pick(thing.path);
    }
    return thing && { thing, from, before: thing.points, points: thing.points };
  }
}
