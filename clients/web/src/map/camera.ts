// Which part of the sheet is in the window.
import { type Box, boxOf, clamp } from "../geometry";
import type { Point } from "../protocol";
import { Store } from "../store";

/** Pixels to a tenth of a millimetre. */
const CLOSEST = 0.4;
/** Close enough to tell one stand from the next. */
const LEGIBLE = 0.06;
const SETTLE_MS = 150;
const EDGE_PIXELS = 40;

export interface CameraState {
  /** The point of the table in the middle of the window. */
  centre: Point;
  scale: number;
  /** The scale that the sheet is drawn at. It lags a zoom, during which the old drawing is only stretched. */
  drawnScale: number;
  /** The window's size in pixels. */
  size: Point;
  /** The camera is moving of its own accord, and should glide. */
  gliding: boolean;
}

export class Camera extends Store<CameraState> {
  private sheet: Box = { left: 0, top: 0, width: 1, height: 1 };
  private settling?: number;

  constructor() {
    super({ centre: [0, 0], scale: 0, drawnScale: 0, size: [0, 0], gliding: false });
  }

  private get widest(): number {
    const [width, height] = this.state.size;
    return Math.min(width / this.sheet.width, height / this.sheet.height);
  }

  get seesAll(): boolean {
    return this.state.scale <= this.widest;
  }

  /** The sheet's width over its height. */
  get aspect(): number {
    return this.sheet.width / this.sheet.height;
  }

  /** Called whenever the window changes size. A map that was seen whole stays whole. */
  frame(sheet: Box, size: Point): void {
    const first = this.state.scale === 0;
    const whole = this.seesAll;
    this.sheet = sheet;
    this.update({ size });
    this.move(this.state.centre, first || whole ? this.widest : this.state.scale);
  }

  fit(): void {
    this.move(this.state.centre, this.widest);
  }

  toTable([x, y]: Point): Point {
    const { centre, scale, size } = this.state;
    return [centre[0] + (x - size[0] / 2) / scale, centre[1] + (y - size[1] / 2) / scale];
  }

  toWindow([x, y]: Point): Point {
    const { centre, scale, size } = this.state;
    return [(x - centre[0]) * scale + size[0] / 2, (y - centre[1]) * scale + size[1] / 2];
  }

  pan([right, down]: Point): void {
    const { centre, scale } = this.state;
    this.move([centre[0] - right / scale, centre[1] - down / scale], scale);
  }

  /** What is at the pixel `about` stays there. */
  zoom(factor: number, about?: Point): void {
    const { centre, scale } = this.state;
    const [x, y] = about ? this.toTable(about) : centre;
    const next = clamp(scale * factor, this.widest, Math.max(CLOSEST, this.widest));
    this.move([x + ((centre[0] - x) * scale) / next, y + ((centre[1] - y) * scale) / next], next);
  }

  /** Brings a point into the window, if it is not there already. */
  show(point: Point): void {
    const { size, scale } = this.state;
    const outside = this.toWindow(point).some(
      (pixel, axis) => pixel < EDGE_PIXELS || pixel > (size[axis] ?? 0) - EDGE_PIXELS,
    );
    if (outside && scale > 0) {
      this.move(point, scale, true);
    }
  }

  /** As `show`, and comes close enough to work there. */
  attend(point: Point, scale = LEGIBLE): void {
    if (this.state.scale > 0 && this.state.scale < scale) {
      this.move(point, Math.min(scale, CLOSEST), true);
    } else {
      this.show(point);
    }
  }

  /** Comes as close as is useful with all those points in the window. With none, it shows the whole sheet. */
  closeOn(points: Point[]): void {
    const { left, top, width, height } = points.length > 0 ? boxOf({ line: points }) : this.sheet;
    const [across, down] = this.state.size.map((length) => Math.max(length - 2 * EDGE_PIXELS, 1));
    const scale = Math.min(LEGIBLE, (across ?? 1) / width, (down ?? 1) / height);
    this.move([left + width / 2, top + height / 2], scale, true);
  }

  private move([x, y]: Point, wanted: number, gliding = false): void {
    const { left, top, width, height } = this.sheet;
    const { size, drawnScale } = this.state;
    const scale = Math.max(wanted, this.widest);
    if (scale === 0) {
      return;
    }
    const centre: Point = [keptOn(x, left, width, size[0] / scale), keptOn(y, top, height, size[1] / scale)];
    this.update({ centre, scale, gliding, drawnScale: gliding || drawnScale === 0 ? scale : drawnScale });
    clearTimeout(this.settling);
    if (scale !== this.state.drawnScale) {
      this.settling = setTimeout(() => this.update({ drawnScale: scale }), SETTLE_MS);
    }
  }
}

/** Along one axis: the nearest centre that keeps the window on the sheet, or the sheet in the middle of it. */
function keptOn(centre: number, start: number, length: number, seen: number): number {
  const half = Math.min(seen, length) / 2;
  return clamp(centre, start + half, start + length - half);
}
