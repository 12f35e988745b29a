// The umpire's table: the truth or one viewer's picture of it, and the act in hand.
import { Bookmark } from "../game/bookmark";
import type { Connection, QuestionExtras, Transport } from "../game/connection";
import { Playback } from "../game/playback";
import { type Session, tableFor } from "../game/session";
import type { Command, GameEvent, View } from "../protocol";
import { Store } from "../store";
import { type Slip, viewerName } from "./acts";
import { DeskOrders } from "./desk-orders";

interface DeskState {
  /** Whose eyes he is looking through. Absent for the truth. */
  lens?: string;
  slip?: Slip;
}

function transportThrough(
  connection: Connection,
  extras: QuestionExtras,
  seen: () => number,
  send: Transport["send"],
): Transport {
  return {
    get state() {
      return connection.state;
    },
    get seen() {
      return seen();
    },
    subscribe: (listener) => connection.subscribe(listener),
    ask: (question) => connection.ask({ ...question, ...extras }),
    send: (command, seq = seen()) => (command.verb === "say" ? connection.send(command) : send(command, seq)),
  };
}

/** The viewer's own log, in the words that he was given. */
function heardBy(role: string, log: GameEvent[]): GameEvent[] {
  return log.flatMap(({ told, wordings, ...event }) =>
    told?.includes(role) ? { ...event, text: wordings?.[role] ?? event.text } : [],
  );
}

/** Keeps the parts that have not changed, so that they are not drawn again. */
function updated(before: View | undefined, after: View): View {
  const members = Object.entries(after).map(([key, value]) => {
    const old = before?.[key as keyof View];
    return [key, JSON.stringify(old) === JSON.stringify(value) ? old : value];
  });
  return Object.fromEntries(members);
}

export class Desk extends Store<DeskState> {
  /** He need give it only once for a run of orders. */
  reasonForAnswering?: string;
  private readonly truth: Session;
  private readonly lenses = new Map<string, Session>();
  /** Of the view that each lens last showed. Every viewer's frames have their own numbers. */
  private readonly seqs = new Map<string, number>();
  private lookedAt?: string;

  constructor(private readonly own: Session) {
    super({});
    const { connection } = own;
    const transport = transportThrough(
      connection,
      { sides: false },
      () => connection.seen,
      connection.send.bind(connection),
    );
    const table = tableFor(transport, own, (...parts) => new DeskOrders(...parts, (slip) => this.open(slip)));
    this.truth = { ...own, ...table };
    own.playback.subscribe(() => void this.lookAgain());
    connection.subscribe(() => void this.lookAgain());
  }

  /** The truth's stands in until the lens has its first view. */
  get session(): Session {
    const lens = this.lenses.get(this.state.lens ?? "");
    return lens?.playback.state.view ? lens : this.truth;
  }

  lookThrough(lens?: string): void {
    this.session.tool.putDown();
    this.session.orders.select(undefined);
    if (lens !== undefined && !this.lenses.has(lens)) {
      const playback = new Playback(new Bookmark("seen"));
      const seen = (): number => this.seqs.get(lens) ?? 0;
      const transport = transportThrough(this.own.connection, { as: lens }, seen, (order, seq) =>
        this.answerFor(lens, { ...order, seq }),
      );
      this.lenses.set(lens, { ...this.own, ...tableFor(transport, { ...this.own, playback }) });
    }
    this.own.playback.skip();
    this.update({ lens });
    void this.lookAgain();
  }

  open(slip: Slip): void {
    this.update({ slip });
  }

  close(done?: Command): void {
    if (done?.verb === "answer") {
      this.reasonForAnswering = String(done.reason ?? "");
    }
    this.update({ slip: undefined });
  }

  /** The slip takes it from here, so to the seat's orders it is as good as given. */
  private answerFor(role: string, order: Command): ReturnType<Transport["send"]> {
    const label = `Answer for ${viewerName(this.own.playback.state.present ?? { seats: {} }, role)}`;
    const command = { verb: "answer", role, order };
    this.open({ option: { label, hint: "The player is always told that you gave this order.", command } });
    return Promise.resolve({ type: "ack", id: "" });
  }

  private async lookAgain(): Promise<void> {
    const { lens } = this.state;
    const { connection, playback } = this.own;
    const moment = JSON.stringify([lens, playback.state.view?.umpire?.step, connection.state.live]);
    const stale = moment !== this.lookedAt;
    this.lookedAt = moment;
    const reply = stale && lens !== undefined ? await connection.ask({ ask: "view", as: lens }) : undefined;
    const shown = this.lenses.get(lens ?? "")?.playback;
    if (lens && shown && lens === this.state.lens && reply?.type === "answer" && reply.view) {
      this.seqs.set(lens, reply.seq ?? 0);
      shown.show(updated(shown.state.view, reply.view), heardBy(lens, playback.state.log));
      this.update({});
    }
  }
}
