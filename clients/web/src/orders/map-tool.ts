// The tools that take the map's clicks away from the orders: the line of sight, the ruler, pings and arrows.

import type { Transport } from "../game/connection";
import { boxOf, simplified } from "../geometry";
import type { Command, Point } from "../protocol";
import { Store } from "../store";
import type { Saying } from "../talk/talk";
import type { Previews } from "./previews";

export type ToolKind = "sight" | "ruler" | "ping" | "arrow";

/** The most that the server takes. */
const ARROW_POINTS_MAX = 32;
/** A hand's wobble, as a share of the stroke's size. */
const WOBBLE = 0.03;

export function speaks(kind?: ToolKind): boolean {
  return kind === "ping" || kind === "arrow";
}

interface ToolState {
  /** Absent while none is in use. */
  kind?: ToolKind;
  from?: Point;
  to?: Point;
  /** The far end has been clicked, and no longer follows the pointer. */
  pinned: boolean;
  /** An arrow that is being drawn by dragging. */
  stroke?: Point[];
  refusal?: string;
}

export class MapTool extends Store<ToolState> {
  constructor(
    private readonly connection: Transport,
    private readonly previews: Previews,
    private readonly addressed: (saying: Saying) => Command,
    /** Whether there is a grid, whose cells the server counts. */
    private readonly countsCells: () => boolean,
  ) {
    super({ pinned: false });
  }

  /** The arrow as it would be sent now. */
  get arrow(): Point[] {
    const { kind, from, to, stroke = from && to ? [from, to] : [] } = this.state;
    const { width, height } = boxOf({ line: stroke });
    const size = Math.max(width, height);
    return kind === "arrow" && size > 0 ? simplified(stroke, size * WOBBLE, ARROW_POINTS_MAX) : [];
  }

  take(kind?: ToolKind, from?: Point): void {
    this.previews.clear();
    this.update({ kind, from, to: undefined, pinned: false, stroke: undefined, refusal: undefined });
  }

  putDown(): void {
    this.take(undefined);
  }

  hover(to: Point): void {
    const { kind, from, pinned } = this.state;
    if (from === undefined || pinned) {
      return;
    }
    this.update({ to });
    if (kind === "sight") {
      this.previews.want({ ask: "sight", from, to }, "sight");
    } else if (kind === "ruler" && this.countsCells()) {
      this.previews.want({ ask: "measure", from, to }, "ruler");
    }
  }

  tap(at: Point): void {
    const { kind, from, pinned } = this.state;
    if (kind === "ping") {
      void this.say({ at });
    } else if (kind === "arrow" && from) {
      this.hover(at);
      this.sendArrow();
    } else if (from && !pinned) {
      this.hover(at);
      this.update({ pinned: true });
    } else {
      this.take(kind, at);
    }
  }

  /** Adds a place to the arrow that he is dragging out. */
  draw(at: Point): void {
    this.update({ stroke: [...(this.state.stroke ?? []), at] });
  }

  /** One with no length is begun again. */
  sendArrow(): void {
    const { arrow } = this;
    if (arrow.length > 0) {
      void this.say({ arrow });
    } else {
      this.take("arrow");
    }
  }

  private async say(saying: Saying): Promise<void> {
    const { kind } = this.state;
    this.putDown();
    const reply = await this.connection.send(this.addressed(saying));
    if (reply.type === "refused") {
      this.update({ kind, refusal: reply.message });
    }
  }
}
