// The pen in hand, and the shape that it has not finished yet.
import { boxOf, distance, simplified } from "../../geometry";
import type { Point } from "../../protocol";
import { Store } from "../../store";
import type { Draft } from "../draft";
import type { ScenarioFile } from "../file";
import type { Path } from "../paths";
import type { Selection } from "./selection";
import { boxBetween, untangled } from "./strokes";
import { FEWEST_CORNERS, type Pen } from "./things";

/** Few enough to reshape by hand, and for a stream's two banks to fit one outline. */
const MOST_FREEHAND_CORNERS = 30;
/** How far a stroke may be straightened, as a share of the hand's reach. */
const SMOOTHING = 0.3;

interface SketchState<File> {
  pen?: Pen<File>;
  corners: Point[];
  /** Every place that the drag under way has passed. */
  stroke: Point[];
  /** The last shape that was given up, and the file as it was then. */
  abandoned?: { pen?: Pen<File>; corners: Point[]; file: File };
}

export class Sketch<File extends ScenarioFile> extends Store<SketchState<File>> {
  constructor(
    private readonly draft: Draft<File>,
    private readonly selection: Selection<File>,
    private readonly ask: (path: Path) => void,
  ) {
    super({ corners: [], stroke: [] });
  }

  get canFinish(): boolean {
    const { pen, corners } = this.state;
    return pen !== undefined && !pen.ends && corners.length >= FEWEST_CORNERS[pen.form];
  }

  /** Whether giving up a shape is the last thing that he did. */
  get canResume(): boolean {
    return this.state.abandoned?.file === this.draft.file;
  }

  /** The corners so far, with the drag under way. */
  get drawn(): Point[] {
    const { corners, stroke } = this.state;
    return this.box ?? [...corners, ...stroke];
  }

  private get box(): Point[] | undefined {
    const { pen, corners, stroke } = this.state;
    const [from, to] = [stroke[0], stroke.at(-1)];
    return pen?.boxed && corners.length === 0 && from && to ? boxBetween(from, to) : undefined;
  }

  fitted(points: Point[]): Point[] {
    return this.state.pen?.fitted?.(this.draft.file, points) ?? points;
  }

  /** A shape that could be finished is not thrown away for a change of pen. */
  take(pen?: Pen<File>): void {
    if (this.canFinish) {
      this.finish();
    }
    this.clear();
    this.update({ pen });
  }

  /** Puts down a pen that places one item of the file, such as a unit. */
  dropBoundPen(): void {
    const { pen } = this.state;
    if (pen?.once && pen.form === "point") {
      this.take();
    }
  }

  /** Pressing the last corner again ends the shape, and so does pressing the first of an outline or an obstacle. */
  addCorner(place: Point, reach: number): void {
    const { pen, corners } = this.state;
    const at = this.snapped(place, reach);
    const isOn = (corner?: Point): boolean => corner !== undefined && distance(corner, place) <= reach;
    if (isOn(corners.at(-1)) || (pen?.form === "outline" && isOn(corners[0]))) {
      this.finishIf(this.canFinish);
    } else if (pen?.fitted && corners.length >= FEWEST_CORNERS.outline && isOn(corners[0])) {
      this.update({ corners: [...corners, ...corners.slice(0, 1)] });
      this.finish();
    } else if (at) {
      this.update({ corners: [...corners, at] });
      this.finishIf(pen?.form === "point" || pen?.ends?.(this.draft.file, this.state.corners));
    }
  }

  dropCorner(): void {
    this.update({ corners: this.state.corners.slice(0, -1) });
  }

  clear(): void {
    const { pen, corners, abandoned } = this.state;
    const kept = corners.length > 1 ? { pen, corners, file: this.draft.file } : abandoned;
    this.update({ corners: [], stroke: [], abandoned: kept });
  }

  resume(): void {
    const { pen, corners = [] } = this.state.abandoned ?? {};
    this.update({ pen, corners, abandoned: undefined });
  }

  /** Returns whether this pen can be dragged from there. */
  startStroke(place: Point, reach: number): boolean {
    const at = this.state.pen?.form === "point" ? undefined : this.snapped(place, reach);
    this.update({ stroke: at ? [at] : [] });
    return at !== undefined;
  }

  extendStroke(at: Point): void {
    this.update({ stroke: [...this.state.stroke, at] });
  }

  dropStroke(): void {
    this.update({ stroke: [] });
  }

  /** One stroke is a whole shape, unless it carries on from corners. One too small to be meant is a press. */
  endStroke(place: Point, reach: number): void {
    this.extendStroke(place);
    const { pen, corners, stroke } = this.state;
    const { box } = this;
    const { width, height } = boxOf({ line: stroke });
    this.dropStroke();
    if (Math.max(width, height) < 2 * reach) {
      this.addCorner(stroke[0] ?? place, reach);
      return;
    }
    this.update({ corners: box ?? this.withFreehand(stroke, place, reach) });
    this.finishIf(pen?.ends ? pen.ends(this.draft.file, this.state.corners) : corners.length === 0 && this.canFinish);
  }

  finish(): void {
    const { pen, corners } = this.state;
    const made = pen?.draw(this.draft.file, this.fitted(corners));
    this.update({ pen: pen?.once ? undefined : pen, corners: [] });
    if (made) {
      this.draft.change(made.file);
      this.selection.pick(made.path);
    }
    if (made && pen?.asks) {
      this.ask([...made.path, pen.asks]);
    }
  }

  private finishIf(whole?: boolean): void {
    if (whole) {
      this.finish();
    }
  }

  /** The corners so far, and then the stroke's, of which the last is `end`. */
  private withFreehand(stroke: Point[], end: Point, reach: number): Point[] {
    const { pen, corners } = this.state;
    const bends = [...corners, ...simplified(stroke, reach * SMOOTHING, MOST_FREEHAND_CORNERS).slice(0, -1)];
    const line = [...bends, this.snapped(end, reach, bends) ?? end];
    return corners.length === 0 && pen?.form === "outline" ? untangled(closed(line, reach)) : line;
  }

  private snapped(at: Point, reach: number, corners = this.state.corners): Point | undefined {
    const { pen } = this.state;
    return pen?.snap ? pen.snap(this.draft.file, at, corners, reach) : at;
  }
}

/** A loop that ends where it began has that corner once. */
function closed(loop: Point[], reach: number): Point[] {
  const [first, last] = [loop[0], loop.at(-1)];
  return first && last && distance(first, last) <= reach ? loop.slice(0, -1) : loop;
}
