// A game's WebSocket: it reconnects, resumes by frame number, and repeats commands until they are answered.

import { spendGesture } from "../gesture";
import type { Ack, Answer, ClientMessage, Command, Frame, Point, Refused, ServerMessage } from "../protocol";
import { randomHex } from "../random";
import { Store } from "../store";
import { Attention } from "./attention";
import { Signals } from "./signals";
import { takeSocket } from "./socket";

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 5000;
const PULSE_MS = 15000;
const ID_BYTES = 12;
const MESSAGE_MAX_BYTES = 64 * 1024;
/** Refusals of a hello that would only be given again. */
const FINAL_REFUSALS = ["unknown_game", "bad_token", "bad_protocol", "damaged"];

/** For the umpire: `as` asks it as that viewer, and a preview without `sides` is quick. */
export interface QuestionExtras {
  as?: string;
  sides?: boolean;
}

export type Question = QuestionExtras &
  (
    | { ask: "options"; piece?: string }
    | { ask: "place"; at: Point }
    | { ask: "counter"; counter: string }
    | { ask: "preview"; command: Command }
    | { ask: "suggestion"; afresh: true }
    | { ask: "sight" | "measure"; from: Point; to: Point }
    | { ask: "preview_turn"; viewer: string }
    | { ask: "timeline"; turn: number }
    | { ask: "view" | "history" | "invitations" }
  );

/** As much of a connection as the giving of orders needs. */
export type Transport = Pick<Connection, "state" | "seen" | "subscribe" | "ask" | "send">;

/** Undefined when the connection was lost first. */
export type Reply = Answer | Refused | undefined;

export interface FrameListener {
  /** Frames sent while this page was not listening. */
  catchUp(frames: Frame[]): void;
  play(frame: Frame): void;
}

interface ConnectionState {
  live: boolean;
  /** Why the server will not have us. There is no reconnecting after it. */
  turnedAway?: Refused;
}

interface Unanswered {
  /** As it was first written: the server takes a repeat for the same command only if it is unchanged. */
  text: string;
  settle: (reply: Ack | Refused) => void;
}

/** The server would refuse it unread, and so without saying which message it meant. */
function refusalOfSize(id: string, text: string): Refused | undefined {
  const tooLarge = new TextEncoder().encode(text).length > MESSAGE_MAX_BYTES;
  return tooLarge ? { type: "refused", id, code: "too_large", message: "That is too long to send." } : undefined;
}

export class Connection extends Store<ConnectionState> {
  readonly signals = new Signals();
  private readonly attention = new Attention(() => this.write({ type: "seen", seq: this.seq }));
  private socket?: WebSocket;
  private seq = 0;
  private missed: Frame[] = [];
  private retryMs = FIRST_RETRY_MS;
  private timer?: number;
  private silentPulses = 0;
  private queriesAsked = 0;
  private readonly commands = new Map<string, Unanswered>();
  private readonly queries = new Map<string, (reply: Reply) => void>();

  constructor(
    readonly game: string,
    private readonly token: string | undefined,
    private readonly listener: FrameListener,
  ) {
    super({ live: false });
  }

  open(): void {
    const socket = takeSocket(this.game);
    const features = { live: true, signals: true, seen: true };
    const greet = (): void =>
      this.write({ type: "hello", protocol: 1, token: this.token, after: this.seq, ...features });
    socket.onopen = greet;
    socket.onmessage = (event: MessageEvent<string>) => this.read(JSON.parse(event.data));
    socket.onclose = () => this.retry();
    this.socket = socket;
    this.silentPulses = 0;
    this.timer = setTimeout(() => this.pulse(), PULSE_MS);
    if (socket.readyState === WebSocket.OPEN) {
      greet();
    }
  }

  close(): void {
    clearTimeout(this.timer);
    if (this.socket) {
      this.socket.onmessage = null;
      this.socket.onclose = null;
      this.socket.close();
    }
    this.update({ live: false });
    this.signals.forget();
    this.attention.stop();
    for (const settle of this.queries.values()) {
      settle(undefined);
    }
    this.queries.clear();
  }

  /** The last frame that the listener has had. Those of an unfinished catching up are not on the screen. */
  get seen(): number {
    return this.seq - this.missed.length;
  }

  /** Whether closing the page would lose a command that is waiting for the connection. */
  get hasUnsent(): boolean {
    return this.commands.size > 0 && !this.state.live && !this.state.turnedAway;
  }

  /** `seen` is as it was when he gave the command, so that the server can tell whether it has been overtaken. */
  send(command: Command, seen = this.seen): Promise<Ack | Refused> {
    spendGesture();
    const id = randomHex(ID_BYTES);
    const message: ClientMessage = { ...command, type: "command", id, seq: seen };
    const text = JSON.stringify(message);
    const refusal = refusalOfSize(id, text);
    if (refusal) {
      return Promise.resolve(refusal);
    }
    if (this.state.live) {
      this.writeText(text);
    }
    return new Promise((settle) => this.commands.set(id, { text, settle }));
  }

  /** As `send`, for a form: a refusal is thrown, in words that can be shown. */
  async submit(command: Command, seen = this.seen): Promise<void> {
    const reply = await this.send(command, seen);
    if (reply.type === "refused") {
      throw new Error(reply.message);
    }
  }

  ask(question: Question): Promise<Reply> {
    if (!this.state.live) {
      return Promise.resolve(undefined);
    }
    this.queriesAsked += 1;
    const id = `q${this.queriesAsked}`;
    const text = JSON.stringify({ ...question, type: "query", id } satisfies ClientMessage);
    const refusal = refusalOfSize(id, text);
    if (refusal) {
      return Promise.resolve(refusal);
    }
    this.writeText(text);
    return new Promise((settle) => this.queries.set(id, settle));
  }

  private write(message: ClientMessage): void {
    this.writeText(JSON.stringify(message));
  }

  private writeText(text: string): void {
    if (this.socket?.readyState === WebSocket.OPEN) {
      this.socket.send(text);
    }
  }

  private retry(): void {
    this.close();
    this.timer = setTimeout(() => this.open(), this.retryMs);
    this.retryMs = Math.min(this.retryMs * 2, LONGEST_RETRY_MS);
  }

  /** A browser may never notice that a connection has died, so a silent one is asked an idle question. */
  private pulse(): void {
    this.silentPulses += 1;
    if (this.silentPulses > 2) {
      this.retry();
      return;
    }
    if (this.silentPulses === 2) {
      void this.ask({ ask: "sight", from: [0, 0], to: [0, 0] });
    }
    this.timer = setTimeout(() => this.pulse(), PULSE_MS);
  }

  private read(message: ServerMessage): void {
    this.silentPulses = 0;
    if (message.type === "frame") {
      this.takeFrame(message);
    } else if (message.type === "live") {
      this.goLive();
    } else if (message.type === "presence" || message.type === "clock") {
      this.signals.hear(message);
    } else if (message.type === "refused" && message.id === undefined) {
      this.takeDismissal(message);
    } else if (message.type === "ack" || message.type === "answer" || message.type === "refused") {
      this.takeReply(message.id ?? "", message);
    }
  }

  private takeFrame(frame: Frame): void {
    if (frame.seq !== this.seq + 1) {
      this.retry();
      return;
    }
    this.seq = frame.seq;
    if (this.state.live) {
      this.listener.play(frame);
      this.awaitAttention();
    } else {
      this.missed.push(frame);
    }
  }

  private goLive(): void {
    this.listener.catchUp(this.missed);
    this.missed = [];
    this.retryMs = FIRST_RETRY_MS;
    for (const { text } of this.commands.values()) {
      this.writeText(text);
    }
    this.update({ live: true });
    this.awaitAttention();
  }

  /** Nobody alerts a spectator. */
  private awaitAttention(): void {
    if (this.token !== undefined) {
      this.attention.expect();
    }
  }

  private takeDismissal(refusal: Refused): void {
    if (refusal.code === "ahead") {
      // The server was put back to an earlier state, so this page's copy of the game is no good.
      location.reload();
    } else if (FINAL_REFUSALS.includes(refusal.code)) {
      this.close();
      this.update({ turnedAway: refusal });
    }
  }

  private takeReply(id: string, reply: Ack | Answer | Refused): void {
    if (reply.type !== "answer") {
      this.commands.get(id)?.settle(reply);
    }
    if (reply.type !== "ack") {
      this.queries.get(id)?.(reply);
    }
    this.commands.delete(id);
    this.queries.delete(id);
  }
}
