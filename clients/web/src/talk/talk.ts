// What the players have said to each other, and where they have pointed.
import type { Bookmark } from "../game/bookmark";
import type { FrameListener } from "../game/connection";
import type { Frame, GameEvent } from "../protocol";
import { Store } from "../store";

const PING_MS = 8000;

export interface Remark extends GameEvent {
  seq: number;
}

interface TalkState {
  remarks: Remark[];
  /** The last frame whose remark he has read. */
  read: number;
  /** The last to be heard as it was said. */
  latest?: Remark;
  /** The one whose place is marked on the map just now. */
  ping?: Remark;
}

export function isTalk({ kind }: GameEvent): boolean {
  return kind === "chat" || kind === "ping";
}

function remarksIn({ seq, events }: Frame): Remark[] {
  return events.filter(isTalk).map((event) => ({ ...event, seq }));
}

export class Talk extends Store<TalkState> implements FrameListener {
  private fading?: number;

  constructor(
    private readonly you: string | undefined,
    private readonly bookmark: Bookmark,
  ) {
    super({ remarks: [], read: bookmark.seq });
  }

  get unread(): number {
    const { remarks, read } = this.state;
    return remarks.filter(({ seq, side }) => seq > read && side !== this.you).length;
  }

  catchUp(frames: Frame[]): void {
    this.update({ remarks: this.state.remarks.concat(frames.flatMap(remarksIn)) });
  }

  play(frame: Frame): void {
    for (const remark of remarksIn(frame)) {
      this.update({ remarks: [...this.state.remarks, remark], latest: remark });
      if (remark.to) {
        this.mark(remark);
      }
    }
  }

  mark(ping: Remark): void {
    clearTimeout(this.fading);
    this.fading = setTimeout(() => this.update({ ping: undefined }), PING_MS);
    this.update({ ping });
  }

  readAll(): void {
    const read = this.state.remarks.at(-1)?.seq ?? 0;
    this.bookmark.moveTo(read);
    this.update({ read });
  }
}
