// The tools that take the map's clicks away from the orders: the line of sight, the ruler and the pointer for pings.
import type { Transport } from "../game/connection";
import type { Point } from "../protocol";
import { Store } from "../store";
import type { Previews } from "./previews";

export type ToolKind = "sight" | "ruler" | "ping";

interface ToolState {
  /** Absent while none is in use. */
  kind?: ToolKind;
  from?: Point;
  to?: Point;
  /** The far end has been clicked, and no longer follows the pointer. */
  pinned: boolean;
  refusal?: string;
}

export class MapTool extends Store<ToolState> {
  constructor(
    private readonly connection: Transport,
    private readonly previews: Previews,
  ) {
    super({ pinned: false });
  }

  take(kind?: ToolKind, from?: Point): void {
    this.previews.clear();
    this.update({ kind, from, to: undefined, pinned: false, refusal: undefined });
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
    }
  }

  tap(at: Point): void {
    const { kind, from, pinned } = this.state;
    if (kind === "ping") {
      void this.ping(at);
    } else if (from && !pinned) {
      this.hover(at);
      this.update({ pinned: true });
    } else {
      this.take(kind, at);
    }
  }

  private async ping(at: Point): Promise<void> {
    this.putDown();
    const reply = await this.connection.send({ verb: "say", at });
    if (reply.type === "refused") {
      this.update({ kind: "ping", refusal: reply.message });
    }
  }
}
