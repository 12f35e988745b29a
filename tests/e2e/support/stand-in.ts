// A scripted server, for what a real one does seldom or never.
import { on, once } from "node:events";
import http from "node:http";
import https from "node:https";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { type WebSocket, WebSocketServer } from "ws";

export class Caller {
  private readonly messages;

  constructor(readonly socket: WebSocket) {
    this.messages = on(socket, "message");
  }

  async next() {
    return JSON.parse(String((await this.messages.next()).value[0]));
  }

  send(message: object) {
    this.socket.send(JSON.stringify(message));
  }

  // Finds every preview legal.
  async nextCommand() {
    let message = await this.next();
    while (message.type === "query") {
      this.send({ type: "answer", id: message.id, command: { verb: "pass" } });
      message = await this.next();
    }
    return message;
  }
}

export class StandIn {
  url = "";
  private readonly server;
  private readonly sockets;
  private readonly requests;
  private readonly callers: AsyncIterator<Caller[]>;

  private constructor(tls?: https.ServerOptions) {
    this.server = tls ? https.createServer(tls) : http.createServer();
    this.requests = on(this.server, "request");
    this.sockets = new WebSocketServer({ server: this.server });
    this.sockets.on("connection", (socket) => this.sockets.emit("caller", new Caller(socket)));
    this.callers = on(this.sockets, "caller");
  }

  static async start(tls?: https.ServerOptions) {
    const standIn = new StandIn(tls);
    await once(standIn.server.listen(0, "127.0.0.1").unref(), "listening");
    standIn.url = `${tls ? "https" : "http"}://127.0.0.1:${(standIn.server.address() as AddressInfo).port}`;
    return standIn;
  }

  /** It answers by itself the question of whose an invitation is. */
  async nextRequest() {
    const [request, response]: [http.IncomingMessage, http.ServerResponse] = (await this.requests.next()).value;
    if (request.url.endsWith("/invitation")) {
      response.end(JSON.stringify({ role: "government", claimed: false }));
      return this.nextRequest();
    }
    return {
      path: request.url,
      body: await json(request),
      reply: (status: number, body: unknown) => response.writeHead(status).end(JSON.stringify(body)),
      hangUp: () => request.socket.destroy(),
    };
  }

  async nextCaller(): Promise<Caller> {
    return (await this.callers.next()).value[0];
  }
}
