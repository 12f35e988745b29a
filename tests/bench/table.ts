import { once } from "node:events";
import WebSocket from "ws";

/** A socket that can be read a message at a time, until a table takes it over. */
export class Line {
  socket;
  unread = [];
  onMessage = (data) => this.unread.push(data);

  static async open(url) {
    const line = new Line();
    line.socket = new WebSocket(url.replace("http", "ws"), { perMessageDeflate: false, skipUTF8Validation: true });
    line.socket.on("message", (data) => line.onMessage(data));
    await once(line.socket, "open");
    return line;
  }

  async next(wanted) {
    while (!this.unread.some(wanted)) {
      await once(this.socket, "message");
    }
    return this.unread.splice(0, this.unread.findIndex(wanted) + 1).pop();
  }
}

/**
 * One game with all its players. `compose(number)` gives a command, the seat that sends it and how many messages it
 * must bring; `counts(data, line)` says whether a message is one of those.
 */
export class Table {
  lines;
  compose;
  sent = 0;
  awaited = 0;
  done;

  constructor(lines, compose, counts) {
    this.lines = lines;
    this.compose = compose;
    for (const line of lines) {
      line.unread = [];
      line.onMessage = (data) => counts(data, line) && --this.awaited === 0 && this.done();
    }
  }

  /** Settles once the players have all that the command brings them. */
  play() {
    const { seat, message, brings } = this.compose(this.sent++);
    this.awaited = brings;
    this.lines[seat].socket.send(message);
    return new Promise((done) => {
      this.done = done;
    });
  }

  close() {
    for (const { socket } of this.lines) {
      socket.terminate();
    }
  }
}

export function startsWith(data, text) {
  return data.latin1Slice(0, Math.min(text.length, data.length)) === text;
}
