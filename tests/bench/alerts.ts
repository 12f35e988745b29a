// A member with push on several devices, whose push service is on loopback and has no TLS.
// Each push is encrypted and posted on a thread that then ends, and the time of those threads is not counted.
import { createECDH, randomBytes } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { serve, sit } from "./contenders/kohu";

const MOVES = 9;
const SETTLING_MS = 50; // for the outcomes to be stored

const nonce = () => randomBytes(16).toString("hex");
const secretOf = (link) => link.split("=")[1];

async function subscribedMember(ask, service, devices) {
  const member = await ask("/me", { body: { name: "Mere", nonce: nonce() } });
  for (let count = 0; count < devices; count++) {
    const { token } =
      count === 0 ? member : await ask("/me/devices", { body: { link: secretOf(member.link), nonce: nonce() } });
    const keys = {
      p256dh: createECDH("prime256v1").generateKeys("base64url"),
      auth: randomBytes(16).toString("base64url"),
    };
    await ask("/me/alerts/push", { token, body: { endpoint: `${service}/${count}`, keys } });
  }
  return member;
}

/** The line of a player who is to move, against the member, who is away. */
async function playAgainst(host, ask, member) {
  const game = await ask("/games", { body: { scenario: "tapapa", options: { quick_start: true } } });
  const tokens = [];
  for (const { invite } of game.seats) {
    const body = { invite: secretOf(invite), name: "Mere", nonce: nonce() };
    tokens.push((await ask(`/games/${game.id}/claim`, { body })).token);
  }
  const first = await ask(`/games/${game.id}`, { token: tokens[0] });
  const [mover, absent] = first.your_turn ? tokens : tokens.reverse();
  await ask(`/me/seats/${game.id}`, { token: member.token, body: { token: absent } });
  return sit(host.url, game.id, mover);
}

/** `call`, `send` and `time` are those of features.ts. */
export async function timeAlerts(programs, scratch, devices, { call, send, time }) {
  let pushes = 0;
  const pushService = createServer((request, response) => {
    request.resume().on("end", () => response.writeHead(201).end(() => pushes++));
  });
  await once(pushService.listen(0, "127.0.0.1"), "listening");
  const service = `http://127.0.0.1:${Object(pushService.address()).port}`;
  const host = await serve(programs, mkdtempSync(`${scratch}/alerts-`), `--allow-push=${service}`);
  const ask = async (path, options) => JSON.parse(await call(host, path, options));
  const member = await subscribedMember(ask, service, devices);
  const line = await playAgainst(host, ask, member);
  const offerDraw = async () => {
    const wanted = pushes + devices;
    await send(line, "command", { verb: "propose", what: "draw" });
    while (pushes < wanted) {
      await sleep(5);
    }
    await send(line, "command", { verb: "withdraw" });
    await sleep(SETTLING_MS);
  };
  const read = () => ask("/me/alerts", { token: member.token });
  const costs = {
    "a member's alert settings": await time(host, Array(MOVES).fill(read)),
    "an offer queued for 2 devices, or 20, and withdrawn": await time(host, Array(MOVES).fill(offerDraw)),
  };
  line.socket.terminate();
  await host.stop();
  pushService.close();
  return costs;
}
