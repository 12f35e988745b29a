// The umpire's hand on the true table. It takes an act's places and pieces; the slip takes the rest.
import type { Transport } from "../game/connection";
import type { Playback } from "../game/playback";
import { type Draft, inputOf, settled } from "../orders/draft";
import { Orders } from "../orders/orders";
import type { Previews } from "../orders/previews";
import type { Option } from "../protocol";
import { isOnTheMap, type Slip } from "./acts";

const MOVES = ["move", "walk", "accept"];

/** Past the inputs that wait for the slip. */
function atNextPick(draft: Draft): Draft {
  const input = inputOf(draft);
  return input && !isOnTheMap(input) ? atNextPick(settled(draft, undefined)) : draft;
}

function slipFor({ option, picks }: Draft): Slip {
  return { option: { ...option, inputs: option.inputs?.filter((input) => !isOnTheMap(input)) }, picks };
}

export class DeskOrders extends Orders {
  constructor(
    connection: Transport,
    playback: Playback,
    previews: Previews,
    private readonly openSlip: (slip: Slip) => void,
  ) {
    super(connection, playback, previews);
  }

  /** He may need to stop a game whose telling never catches up. */
  override get ready(): boolean {
    return !this.selection.state.loading;
  }

  override get options(): Option[] {
    return [...this.selection.state.options, ...(this.view?.acts ?? [])];
  }

  protected override get actors(): string[] {
    return Object.keys(this.view?.pieces ?? {});
  }

  /** Only what the map alone can complete is previewed under the pointer. */
  override consider(draft?: Draft, hint?: string): void {
    const { option } = draft ?? this.state.draft ?? {};
    const mapped = option?.inputs?.length && option.inputs.every(isOnTheMap);
    super.consider(mapped ? draft : undefined, hint);
    if (!mapped) {
      this.previews.clear();
    }
  }

  override async advance(draft: Draft): Promise<boolean> {
    const next = atNextPick(draft);
    if (inputOf(next)) {
      return super.advance(next, false);
    }
    // Nobody sees a Kriegsspiel's moves until they are published, so they need no slip.
    if (this.view?.couriers && this.view.phase === "play" && MOVES.includes(next.option.command.verb)) {
      const done = await super.advance(next, false);
      if (done) {
        this.select(undefined); // or his next click on the map would move it again
      }
      return done;
    }
    this.select(undefined);
    this.openSlip(slipFor(next));
    return true;
  }
}
