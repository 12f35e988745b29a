// What the server says of the passing moment: who is here, and the time left. None of it is part of the game.
import type { ClockSignal, PresenceSignal } from "../protocol";
import { Store } from "../store";

interface SignalsState {
  presence?: PresenceSignal;
  clock?: ClockSignal;
  /** When the clock was heard, by this browser's time. */
  heard: number;
}

export class Signals extends Store<SignalsState> {
  constructor() {
    super({ heard: 0 });
  }

  /** That seat's time if it is running, and otherwise the least that anybody has. Undefined when nothing is timed. */
  leftMs(role = ""): number | undefined {
    const { clock, heard } = this.state;
    const left = clock?.seats?.[role] ?? clock?.left_ms;
    return left === undefined ? undefined : Math.max(left - (clock?.paused ? 0 : Date.now() - heard), 0);
  }

  hear(signal: PresenceSignal | ClockSignal): void {
    this.update(signal.type === "presence" ? { presence: signal } : { clock: signal, heard: Date.now() });
  }

  forget(): void {
    this.update({ presence: undefined, clock: undefined });
  }
}
