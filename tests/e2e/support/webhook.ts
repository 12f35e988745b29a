// A stand-in for Discord, Slack, ntfy or a push service, on loopback.
import { EventEmitter, once } from "node:events";
import http from "node:http";
import { buffer } from "node:stream/consumers";

export class MockWebhook {
  /** Such as http://127.0.0.1:40123, with no slash at the end. */
  url = "";
  /** Each request's `method`, `path`, `headers`, `body` (also as `bytes`) and time of arrival (`at`). */
  calls = [];
  /** The next answers, each [status, headers, body], or "silence" for none. After them it answers 204. */
  script = [];
  changes = new EventEmitter();
  server = http.createServer((request, response) => this.answer(request, response));

  static async start() {
    const mock = new MockWebhook();
    await once(mock.server.listen(0, "127.0.0.1"), "listening");
    mock.url = `http://127.0.0.1:${Object(mock.server.address()).port}`;
    return mock;
  }

  async answer(request, response) {
    const { method, url: path, headers } = request;
    const bytes = await buffer(request);
    this.calls.push({ method, path, headers, bytes, body: bytes.toString(), at: performance.now() });
    const reply = this.script.shift() ?? [204];
    if (reply !== "silence") {
      const [status, extra, body] = reply;
      response.writeHead(status, extra).end(body);
    }
    this.changes.emit("call");
  }

  /** Resolves to that call, counting from 1, once it has come. */
  async call(number) {
    while (this.calls.length < number) {
      await once(this.changes, "call");
    }
    return this.calls[number - 1];
  }

  stop() {
    this.server.close();
    this.server.closeAllConnections();
  }
}
