// Stands between a page and the server, so that a test can hold back or lose what the server says.
import { expect } from "@playwright/test";

export class Wire {
  /** Every message that the page has sent. */
  sent = [];
  /** While this is a list, the server's messages go into it and not to the page. */
  held;
  socket;

  static async tap({ page }) {
    const wire = new Wire();
    await page.routeWebSocket(/\/ws$/, (socket) => wire.connect(socket));
    return wire;
  }

  connect(socket) {
    const server = socket.connectToServer();
    this.socket = socket;
    socket.onMessage((text) => {
      this.sent.push(JSON.parse(text));
      server.send(text);
    });
    server.onMessage((text) => (this.held ? this.held.push(JSON.parse(text)) : socket.send(text)));
  }

  hold() {
    this.held = [];
  }

  /** Waits until a message of that type is held. */
  holds(wanted) {
    return expect.poll(() => this.held.map(({ type }) => type)).toContain(wanted);
  }

  /** Passes on what was held, or the first so many, and holds what follows. */
  passOn(count = Infinity) {
    for (const message of this.held.splice(0, count)) {
      this.socket.send(JSON.stringify(message));
    }
  }

  release() {
    this.passOn();
    this.held = undefined;
  }

  /** What was held is lost. */
  cut() {
    this.held = undefined;
    return this.socket.close();
  }
}
