// What the players have said to each other, and where they have pointed.
import type { Bookmark } from "../game/bookmark";
import type { FrameListener } from "../game/connection";
import type { Command, Frame, GameEvent, Point } from "../protocol";
import { Store } from "../store";
import { alliesOf, authorOf, type Lineup, teamOf } from "../teams";

const PING_MS = 8000;
const ARROW_MS = 20000;

export interface Remark extends GameEvent {
  seq: number;
  /** Several that were held back may come in one frame. */
  id: string;
}

export type Audience = "side" | "allies" | "all";

/** Words, a ping or an arrow. */
export type Saying = { text: string } | { at: Point } | { arrow: Point[] };

interface TalkState {
  remarks: Remark[];
  /** The last frame whose remark he has read. */
  read: number;
  /** The last to be heard as it was said. */
  latest?: Remark;
  /** Those that are marked on the map just now. */
  marked: Remark[];
  /** Whom he has chosen to address, if he has team-mates. It starts as the choice that gives nothing away. */
  audience: Audience;
}

/** The enemy does not get it. */
export function isConfined(audience?: Audience): boolean {
  return audience === "side" || audience === "allies";
}

export function isTalk({ kind }: GameEvent): boolean {
  return kind === "chat" || kind === "ping";
}

/** Where it points, if it does. */
export function placeOf({ to, arrow }: GameEvent): Point | undefined {
  return arrow?.at(-1) ?? to;
}

function remarksIn({ seq, events }: Frame): Remark[] {
  return events.filter(isTalk).map((event, index) => ({ ...event, seq, id: `${seq}.${index}` }));
}

export class Talk extends Store<TalkState> implements FrameListener {
  private readonly fading = new Map<Remark, number>();

  constructor(
    private readonly you: string | undefined,
    private readonly bookmark: Bookmark,
  ) {
    super({ remarks: [], read: bookmark.seq, marked: [], audience: "side" });
  }

  get unread(): number {
    const { remarks, read } = this.state;
    return remarks.filter((remark) => remark.seq > read && authorOf(remark) !== this.you).length;
  }

  /** Whom he may address, the fewest first. */
  audiencesIn(lineup: Lineup): Audience[] {
    const hasMates = (teamOf(lineup, this.you)?.seats.length ?? 0) > 1;
    const offered = { side: hasMates, allies: alliesOf(lineup, this.you).length > 0, all: true };
    return (Object.keys(offered) as Audience[]).filter((audience) => offered[audience]);
  }

  /** Undefined if he has no choice, since he has neither team-mates nor allies. */
  audienceIn(lineup?: Lineup): Audience | undefined {
    const offered = lineup ? this.audiencesIn(lineup) : [];
    return offered.length > 1 ? (offered.find((each) => each === this.state.audience) ?? offered[0]) : undefined;
  }

  address(audience: Audience): void {
    this.update({ audience });
  }

  commandFor(saying: Saying, lineup?: Lineup): Command {
    const to = this.audienceIn(lineup);
    return { verb: "say", ...saying, ...(isConfined(to) && { to }) };
  }

  catchUp(frames: Frame[]): void {
    this.update({ remarks: this.state.remarks.concat(frames.flatMap(remarksIn)) });
  }

  play(frame: Frame): void {
    for (const remark of remarksIn(frame)) {
      this.update({ remarks: [...this.state.remarks, remark], latest: remark });
      if (placeOf(remark)) {
        this.mark(remark);
      }
    }
  }

  /** A plan may take several arrows, but each player points at one place at a time. */
  mark(remark: Remark): void {
    const isReplaced = (other: Remark): boolean =>
      other === remark || (!remark.arrow && !other.arrow && authorOf(other) === authorOf(remark));
    this.state.marked.filter(isReplaced).forEach(this.unmark, this);
    this.fading.set(
      remark,
      setTimeout(() => this.unmark(remark), remark.arrow ? ARROW_MS : PING_MS),
    );
    this.update({ marked: [...this.state.marked, remark] });
  }

  readAll(): void {
    const read = this.state.remarks.at(-1)?.seq ?? 0;
    this.bookmark.moveTo(read);
    this.update({ read });
  }

  private unmark(remark: Remark): void {
    clearTimeout(this.fading.get(remark));
    this.fading.delete(remark);
    this.update({ marked: this.state.marked.filter((other) => other !== remark) });
  }
}
