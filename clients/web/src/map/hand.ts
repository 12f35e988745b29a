// Passes gestures, and the keyboard's cursor, to the tool if one is in use, and otherwise to the orders.
import type { Session } from "../game/session";
import { clamp, INCH, rounded } from "../geometry";
import { spendGesture } from "../gesture";
import { type Spot, spotAt } from "../orders/spot";
import type { Point } from "../protocol";
import { Store } from "../store";
import type { Hand } from "./gestures";
import { isTiny } from "./pieces/sizes";

/** How far off a small piece a pointer may be, in pixels. */
const MOUSE_SLACK = 14;
const FINGER_SLACK = 20;
/** With a piece in hand that may go anywhere, he more often means the ground beside another. */
const PLACING_SLACK = 11;
/** How wide a man in a crowd is drawn once a finger has touched him. */
const CROWD_PIXELS = 20;
/** The cursor moves by the inch, or by the quarter once an inch is this many pixels. */
const CLOSE_INCH_PIXELS = 40;
/** As a share of the cursor's step: enough that no piece lies between the places that it can reach. */
const CURSOR_SLACK = 0.72;

interface HandState {
  /** Where the mouse or the cursor is, or where a finger last was. */
  spot?: Spot;
  /** On the table, while the arrow keys are doing the pointing. */
  cursor?: Point;
}

export class TableHand extends Store<HandState> implements Hand {
  /** The mouse's place in the window, while it is over the map. */
  private resting?: Point;
  dragging = false;

  constructor(private readonly session: Pick<Session, "playback" | "orders" | "tool" | "camera">) {
    super({});
  }

  hover(at: Point | undefined, dragging: boolean): void {
    this.resting = at;
    this.dragging = dragging;
    this.point(this.find(at, false));
  }

  /** What lies under a resting mouse or the cursor changes as the game goes on. What a finger touched is forgotten. */
  hoverAgain(): void {
    if (this.state.cursor) {
      this.putCursor(this.state.cursor);
    } else if (this.resting) {
      this.hover(this.resting, this.dragging);
    } else {
      this.update({ spot: undefined });
    }
  }

  /** Moves the cursor by so many steps. It starts from the piece named, or else from the one in hand. */
  steer([across, down]: Point, from?: string): void {
    const { playback, orders, camera } = this.session;
    const { pieces, table } = playback.state.view ?? {};
    const start = pieces?.[from ?? ""]?.at ?? this.state.cursor ?? pieces?.[orders.selection.state.piece ?? ""]?.at;
    const [x, y] = start ?? camera.state.centre;
    const cursor = rounded([
      clamp(x + across * this.stride, 0, table?.width ?? 0),
      clamp(y + down * this.stride, 0, table?.depth ?? 0),
    ]);
    this.resting = undefined;
    this.putCursor(cursor);
    camera.show(cursor);
  }

  dropCursor(): void {
    if (this.state.cursor) {
      this.point(undefined);
    }
  }

  holdShift(held: boolean): void {
    this.session.orders.holdShift(held);
  }

  /** Even picking a piece up may move the map, so that a second click would fall somewhere else. */
  tap(at: Point, byTouch: boolean): void {
    spendGesture();
    this.update({ cursor: undefined });
    const spot = this.find(at, byTouch);
    this.press(spot, byTouch);
    if (byTouch) {
      this.openCrowd(spot);
    }
  }

  /** A piece reached by the keyboard, which cannot hover any more than a finger can. */
  pressPiece(handle: string): void {
    const piece = this.session.playback.state.view?.pieces[handle];
    this.dropCursor();
    this.press(piece && { at: piece.at, pieces: [handle], terrain: [] }, true);
  }

  pressCursor(): void {
    if (this.state.cursor) {
      this.press(this.state.spot, true);
    }
  }

  press(spot: Spot | undefined, confirmFirst: boolean): void {
    const { orders, tool } = this.session;
    this.update({ spot });
    if (!tool.state.kind) {
      void orders.tap(spot, confirmFirst);
    } else if (spot) {
      tool.tap(this.snapped(spot));
    }
  }

  grab(at: Point, byTouch: boolean): boolean {
    const spot = this.find(at, byTouch, false);
    const { tool, orders } = this.session;
    if (spot && tool.state.kind === "arrow") {
      tool.draw(spot.at);
      return true;
    }
    return spot !== undefined && !tool.state.kind && orders.grab(spot);
  }

  release(at: Point | undefined, byTouch: boolean): void {
    const spot = this.find(at, byTouch);
    const { tool, orders } = this.session;
    this.hover(undefined, false);
    if (!tool.state.kind) {
      void orders.release(spot, byTouch);
    } else if (at && tool.state.stroke) {
      tool.sendArrow();
    } else {
      tool.take(tool.state.kind);
    }
  }

  /** Men are drawn large where they have room. A finger on one who has none comes close, to show who was picked. */
  private openCrowd(spot?: Spot): void {
    const { camera, playback } = this.session;
    const { pieces = {} } = playback.state.view ?? {};
    const { scale } = camera.state;
    const piece = pieces[spot?.pieces[0] ?? ""];
    if (piece && isTiny(piece, pieces, scale) && !isTiny(piece, {}, scale)) {
      camera.attend(piece.at, CROWD_PIXELS / piece.size);
    }
  }

  private get stride(): number {
    return this.session.camera.state.scale * INCH < CLOSE_INCH_PIXELS ? INCH : INCH / 4;
  }

  private putCursor(cursor: Point): void {
    const { view } = this.session.playback.state;
    this.point(view && spotAt(view, cursor, this.stride * CURSOR_SLACK), cursor);
  }

  private point(spot: Spot | undefined, cursor?: Point): void {
    const { orders, tool } = this.session;
    this.update({ spot, cursor });
    if (!tool.state.kind) {
      orders.hover(spot, this.dragging);
    } else if (spot && tool.state.stroke) {
      tool.draw(spot.at);
    } else if (spot) {
      tool.hover(this.snapped(spot));
    }
  }

  private find(at: Point | undefined, byTouch: boolean, placing = true): Spot | undefined {
    const { camera, playback, orders } = this.session;
    const slack =
      (placing && orders.isPlacing ? PLACING_SLACK : byTouch ? FINGER_SLACK : MOUSE_SLACK) / camera.state.scale;
    return at && playback.state.view && spotAt(playback.state.view, camera.toTable(at), slack);
  }

  private snapped(spot: Spot): Point {
    return this.session.playback.state.view?.pieces[spot.pieces[0] ?? ""]?.at ?? spot.at;
  }
}
