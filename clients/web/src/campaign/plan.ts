// The order that is being drawn up, which the map and the papers beside it both work on.
import type { ForceOrder, Point } from "../protocol";
import { Store } from "../store";
import type { Touched } from "./chart/window";

/** The orders that need more said than their name. `move` and `alter` are the umpire's. */
export type Errand = "march" | "scout" | "decoy" | "split" | "join" | "standing" | "move" | "alter";

const JOURNEYS: (Errand | undefined)[] = [undefined, "march", "scout", "decoy", "move"];

interface PlanState {
  /** The force in hand. */
  force?: string;
  errand?: Errand;
  /** The places to be passed through. The last is the destination. */
  stops: string[];
  /** The next place is to follow the last, and not to replace it. */
  onward: boolean;
  /** The order as the server understood it. */
  sketch?: ForceOrder;
  /** What he last asked about, by a tap on the map. */
  touched?: Touched;
  /** The spot that a line of a report concerns. */
  pointed?: Point;
}

/** As much of an order as is worth keeping while he looks at something else. */
export type Unfinished = Pick<PlanState, "force" | "errand" | "stops" | "onward">;

const UNSAID = {
  errand: undefined,
  stops: [],
  onward: false,
  sketch: undefined,
  touched: undefined,
  pointed: undefined,
};

export class Plan extends Store<PlanState> {
  constructor() {
    super(UNSAID);
  }

  /** Whether a place that is tapped would be a destination. */
  get wantsPlace(): boolean {
    return this.state.force !== undefined && JOURNEYS.includes(this.state.errand);
  }

  get unfinished(): Unfinished | undefined {
    const { force, errand, stops, onward } = this.state;
    return errand && { force, errand, stops, onward };
  }

  resume(order: Unfinished): void {
    this.update({ ...UNSAID, ...order });
  }

  take(force?: string): void {
    this.update({ ...UNSAID, force });
  }

  begin(errand?: Errand): void {
    this.update({ ...UNSAID, errand });
  }

  /** With no place, the last stop is struck out. */
  goTo(place?: string): void {
    const { errand = "march", stops, onward } = this.state;
    const kept = onward ? stops : stops.slice(0, -1);
    this.update({ errand, stops: place ? [...kept, place] : kept, onward: false, touched: undefined });
  }

  goOn(): void {
    this.update({ onward: true });
  }

  draw(sketch?: ForceOrder): void {
    this.update({ sketch });
  }

  lookAt(touched?: Touched): void {
    this.update({ touched, pointed: undefined });
  }

  pointAt(pointed: Point): void {
    this.update({ touched: undefined, pointed });
  }
}
