// A member's device, as a program that follows members.schema.json.
import { expect } from "@playwright/test";
import { call, newNonce, secretOf, succeed } from "./api";
import { Client } from "./client";
import { conform } from "./schemas";

export class Device {
  server;
  token;
  /** The member as it was when this device was added. */
  me;

  constructor(server, { status, body }) {
    expect(status, JSON.stringify(body)).toBe(200);
    this.server = server;
    this.token = body.token;
    this.me = body;
  }

  /** A new member's first device. */
  static async join(server, name = "Ana", key?) {
    const body = conform("members/NewMember", { name, nonce: newNonce() });
    return new Device(server, await call(server, "/me", { body, token: key }));
  }

  static async signIn(server, link, label = "Another") {
    const body = conform("members/NewDevice", { link: secretOf(link), nonce: newNonce(), label });
    return new Device(server, await call(server, "/me/devices", { body }));
  }

  another() {
    return Device.signIn(this.server, this.me.link);
  }

  /** A POST if there is a body. `path` follows /api/v1/me. */
  attempt(path, body?) {
    return call(this.server, `/me${path}`, { token: this.token, body });
  }

  /** The same, for a request that must succeed. */
  ask(path, body?) {
    return succeed(200, this.attempt(path, body));
  }

  bring(game, token) {
    return this.ask(`/seats/${game}`, conform("members/BroughtSeat", { token }));
  }

  async seats() {
    return (await this.ask("/seats")).seats;
  }

  async pass(game) {
    return (await this.seats()).find((seat) => seat.game === game).token;
  }

  async open(game) {
    return Client.join(this.server, game, await this.pass(game));
  }

  revoke(device) {
    return this.ask(`/devices/${device.me.device}/revoke`, {});
  }
}
