// Which moment of a finished game is shown, and whether it is moving on.
import { clamp } from "../geometry";
import { Store } from "../store";
import { momentOf, type Recording } from "./recording";

/** Milliseconds a moment. */
export const SPEEDS = { slow: 1800, steady: 900, fast: 250 };
export type Speed = keyof typeof SPEEDS;

export interface PlayheadState {
  /** A place in the recording's moments. */
  moment: number;
  playing: boolean;
  speed: Speed;
}

export class Playhead extends Store<PlayheadState> {
  private timer?: number;

  /** It starts where play does. */
  constructor(private readonly recording: Recording) {
    super({ moment: momentOf(recording, recording.chapters[1]?.revision ?? 0), playing: false, speed: "steady" });
  }

  get revision(): number {
    return this.recording.moments[this.state.moment] ?? 0;
  }

  get lastMoment(): number {
    return this.recording.moments.length - 1;
  }

  seek(moment: number): void {
    this.pause();
    this.update({ moment: clamp(moment, 0, this.lastMoment) });
  }

  jumpTo(revision: number): void {
    this.seek(momentOf(this.recording, revision));
  }

  step(by: number): void {
    this.seek(this.state.moment + by);
  }

  /** To the start of the next round or initiative, or back to the last such start. */
  skip(by: 1 | -1): void {
    const starts = this.recording.chapters.map(({ revision }) => momentOf(this.recording, revision));
    const { moment } = this.state;
    const next = starts.find((start) => start > moment) ?? this.lastMoment;
    this.seek(by > 0 ? next : (starts.findLast((start) => start < moment) ?? 0));
  }

  toggle(): void {
    if (this.state.playing) {
      this.pause();
    } else {
      this.playFrom(this.state.moment === this.lastMoment ? 0 : this.state.moment + 1);
    }
  }

  pause(): void {
    clearTimeout(this.timer);
    this.update({ playing: false });
  }

  setSpeed(speed: Speed): void {
    this.update({ speed });
  }

  private playFrom(moment: number): void {
    const playing = moment < this.lastMoment;
    this.update({ moment, playing });
    if (playing) {
      this.timer = setTimeout(() => this.playFrom(moment + 1), SPEEDS[this.state.speed]);
    }
  }
}
