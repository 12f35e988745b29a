// A client written from docs/developers/protocol.md. It checks every message, and its view after every patch.
import { randomUUID } from "node:crypto";
import { EventEmitter, once } from "node:events";
import WebSocket from "ws";
import { conform } from "./schemas";

const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** RFC 7386, leaving `target` as it was. */
export function patched(target, patch) {
  if (!isObject(patch)) {
    return patch;
  }
  const result = isObject(target) ? { ...target } : {};
  for (const [key, value] of Object.entries(patch)) {
    if (value === null) {
      delete result[key];
    } else {
      result[key] = patched(result[key], value);
    }
  }
  return result;
}

export class Client {
  /** Every client whose faults have yet to be looked at. */
  static all = new Set();

  view = {};
  seq = 0;
  /** The text of each frame, in order, over all its connections. */
  frames = [];
  /** What this connection has received, parsed. */
  messages = [];
  closeCode;
  fault;
  socket;
  changes = new EventEmitter().setMaxListeners(0);
  server;
  game;
  token;

  /** Without a token it is a spectator. */
  constructor(server, game, token?) {
    this.server = server;
    this.game = game;
    this.token = token;
    Client.all.add(this);
  }

  /** A client that has every frame so far. */
  static async join(server, game, token?) {
    const client = new Client(server, game, token);
    await client.resume();
    return client;
  }

  /** Opens a new connection and says nothing. */
  async connect(options = {}) {
    this.cut();
    const socket = new WebSocket(`${this.server.url.replace("http", "ws")}/api/v1/games/${this.game}/ws`, options);
    this.socket = socket;
    this.messages = [];
    this.closeCode = undefined;
    socket.on("error", () => {}); // a close follows
    socket.on("message", (bytes) => this.note(socket, () => this.receive(String(bytes))));
    socket.on("close", (code) => this.note(socket, () => Object.assign(this, { closeCode: code })));
    await once(socket, "open");
    return this;
  }

  hello(members = {}) {
    this.send({ type: "hello", protocol: 1, token: this.token, ...members });
  }

  async resume(members = {}) {
    await this.connect();
    this.hello({ after: this.seq, live: true, ...members });
    await this.next((message) => message.type === "live");
  }

  /** Resumes, asking for signals, and waits for the first of each. */
  async listen() {
    await this.resume({ signals: true });
    await this.until(() => this.signal("clock"));
    return this;
  }

  /** The latest signal of that type on this connection. */
  signal(type) {
    return this.messages.filter((message) => message.type === type).at(-1);
  }

  /** Every event of that kind in its frames. */
  events(kind) {
    return this.frames.flatMap((frame) => JSON.parse(frame).events).filter((event) => event.kind === kind);
  }

  /** Drops the connection with no goodbye. Whatever is still on its way is lost. */
  cut() {
    this.socket?.terminate();
    this.socket = undefined;
  }

  note(socket, change) {
    if (socket !== this.socket) {
      return;
    }
    try {
      change();
    } catch (fault) {
      this.fault ??= fault;
    }
    this.changes.emit("change");
  }

  receive(text) {
    const message = conform("messages/ServerMessage", JSON.parse(text));
    if (message.type === "view") {
      this.view = message.view;
      this.seq = message.seq;
    } else if (message.type === "frame") {
      if (message.seq !== this.seq + 1) {
        throw new Error(`Frame ${message.seq} came after frame ${this.seq}.`);
      }
      this.view = conform("view/View", patched(this.view, message.patch));
      this.seq = message.seq;
      this.frames.push(text);
    }
    this.messages.push(message);
  }

  /** Text and bytes are sent as they are. */
  send(message) {
    this.socket.send(typeof message === "string" || Buffer.isBuffer(message) ? message : JSON.stringify(message));
  }

  /** Resolves to the condition's first truthy value. Throws if the connection closes first. */
  async until(condition) {
    for (;;) {
      if (this.fault) {
        throw this.fault;
      }
      const value = condition();
      if (value) {
        return value;
      }
      if (this.closeCode) {
        throw new Error(`Closed with ${this.closeCode} after ${JSON.stringify(this.messages.at(-1))?.slice(0, 300)}`);
      }
      await once(this.changes, "change");
    }
  }

  /** The first message that passes the test, from now on. */
  next(test) {
    const start = this.messages.length;
    return this.until(() => this.messages.slice(start).find(test));
  }

  closed() {
    return this.until(() => this.closeCode);
  }

  /** Sends anything, and resolves to the next ack, answer or refusal. */
  exchange(message) {
    this.send(message);
    return this.next(({ type }) => ["ack", "answer", "refused"].includes(type));
  }

  request(message) {
    this.send(conform("messages/ClientMessage", message));
    return this.next(({ id }) => id === message.id);
  }

  command(command, id = randomUUID()) {
    return this.request({ type: "command", id, ...command });
  }

  query(query) {
    return this.request({ type: "query", id: randomUUID(), ...query });
  }

  /** Resolves once everything that the server has sent so far has arrived. */
  async settle() {
    await this.query({ ask: "nothing" });
  }
}
