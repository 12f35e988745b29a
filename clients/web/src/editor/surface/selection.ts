// The thing that has been picked, and what can be done to it.
import { between, INCH } from "../../geometry";
import type { Point, View } from "../../protocol";
import { Store } from "../../store";
import type { Draft } from "../draft";
import type { ScenarioFile } from "../file";
import { tableOf } from "../lengths";
import { isSamePath, type Path } from "../paths";
import { FEWEST_CORNERS, type Subject, shifted, type Thing, turned } from "./things";

const COPY_OFFSET: Point = [2 * INCH, 2 * INCH];

interface SelectionState {
  path?: Path;
  corner?: number;
}

export class Selection<File extends ScenarioFile> extends Store<SelectionState> {
  private listed?: { file: File; things: Thing<File>[] };

  constructor(
    private readonly draft: Draft<File>,
    private readonly subject: Subject<File>,
  ) {
    super({});
  }

  get table(): View["table"] {
    return tableOf(this.draft.file);
  }

  get things(): Thing<File>[] {
    const { file } = this.draft;
    if (this.listed?.file !== file) {
      this.listed = { file, things: this.subject.thingsIn(file) };
    }
    return this.listed.things;
  }

  get thing(): Thing<File> | undefined {
    const { path } = this.state;
    return path && this.things.find((thing) => isSamePath(thing.path, path));
  }

  /** The numbers of the corners that can be moved by themselves. */
  get freeCorners(): number[] {
    const { form = "point", points = [], tied } = this.thing ?? {};
    const all = form === "point" ? [] : [...points.keys()];
    return tied ? all.slice(1, -1) : all;
  }

  get canDropCorner(): boolean {
    const { thing } = this;
    return thing !== undefined && this.state.corner !== undefined && thing.points.length > FEWEST_CORNERS[thing.form];
  }

  pick(path?: Path, corner?: number): void {
    this.update({ path, corner });
  }

  /** After the last corner comes the whole thing again. */
  stepCorner(by: 1 | -1): void {
    const stops = [undefined, ...this.freeCorners];
    this.update({ corner: stops.at((stops.indexOf(this.state.corner) + by) % stops.length) });
  }

  reshape(points: Point[], corner?: number, sort?: string): void {
    if (this.thing) {
      this.draft.change(this.thing.reshaped(points), sort);
      this.update({ corner });
    }
  }

  nudge(by: Point): void {
    const { points = [], tied } = this.thing ?? {};
    const { corner, path } = this.state;
    const sort = `nudge ${path} ${corner}`;
    if (corner !== undefined) {
      const moved = shifted(points.slice(corner, corner + 1), by, this.table);
      this.reshape(points.toSpliced(corner, 1, ...moved), corner, sort);
    } else if (!tied) {
      this.reshape(shifted(points, by, this.table), undefined, sort);
    }
  }

  turn(degrees: number): void {
    const { points = [], form = "point", tied } = this.thing ?? {};
    if (form !== "point" && !tied) {
      this.reshape(turned(points, degrees, this.table), undefined, `turn ${this.state.path}`);
    }
  }

  /** Halfway from the picked corner, or the first, to the next. */
  addCorner(): void {
    const { points = [], form } = this.thing ?? {};
    const after = Math.min(this.state.corner ?? 0, points.length - (form === "line" ? 2 : 1));
    const [from, to] = [points[after], points[(after + 1) % points.length]];
    if (from && to && form !== "point") {
      this.reshape(points.toSpliced(after + 1, 0, between(from, to, 1 / 2)), after + 1);
    }
  }

  dropCorner(): void {
    if (this.canDropCorner) {
      this.reshape(this.thing?.points.toSpliced(this.state.corner ?? 0, 1) ?? []);
    }
  }

  copy(): void {
    const copy = this.thing?.copied?.(shifted(this.thing.points, COPY_OFFSET, this.table));
    if (copy) {
      this.draft.change(copy.file);
      this.pick(copy.path);
    }
  }

  remove(): void {
    const file = this.thing?.removed();
    if (file) {
      this.pick();
      this.draft.change(file);
    }
  }
}
