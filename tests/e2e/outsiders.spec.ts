// Other people's WebSocket libraries play by docs/developers/protocol.md. They use none of Kohu's client code.
import { execFile } from "node:child_process";
import { randomBytes } from "node:crypto";
import { on, once } from "node:events";
import { join } from "node:path";
import { promisify } from "node:util";
import WebSocket from "ws";
import { createGame } from "./support/api";
import { anyOf, between } from "./support/chance";
import { expect, test } from "./support/fixtures";
import { ROOT, shortBattle } from "./support/programs";

const hex = (bytes) => randomBytes(bytes).toString("hex");

function anyPoint({ disc, outline, line }, { width, depth }) {
  const square = disc && [-disc.radius, disc.radius].map((reach) => disc.at.map((centre) => centre + reach));
  const corners = square ?? outline ?? line ?? [0, 1].map((far) => [far * width, far * depth]);
  const axes = [0, 1].map((axis) => corners.map((corner) => corner[axis]));
  return axes.map((axis) => between(Math.min(...axis), Math.max(...axis)));
}

function anyValue({ kind, within = {}, among, items, min = 1 }, table) {
  return {
    point: () => anyPoint(within, table),
    points: () => Array.from({ length: min }, () => anyPoint(within, table)),
    piece: () => anyOf(among),
    terrain: () => anyOf(among),
    pieces: () => among.slice(0, min),
    choice: () => anyOf(items).id,
    allot: () => Object.fromEntries(items.map(({ id }, index) => [id, index + 1])),
  }[kind]();
}

function merge(target, patch) {
  if (typeof patch !== "object" || Array.isArray(patch)) {
    return patch;
  }
  const kept = typeof target === "object" && !Array.isArray(target) ? target : {};
  const changed = Object.entries(patch).map(([key, value]) => [key, value === null ? null : merge(kept[key], value)]);
  return Object.fromEntries(Object.entries({ ...kept, ...Object.fromEntries(changed) }).filter(([, v]) => v !== null));
}

/** Resolves to the last view. It sends its commands unpreviewed, and takes a refusal as a reason to try another. */
async function playWithWs(invitation) {
  const { origin, pathname, hash } = new URL(invitation);
  const game = `${origin}/api/v1/games/${pathname.split("/").at(-1)}`;
  const body = JSON.stringify({ invite: hash.slice("#invite=".length), name: "ws", nonce: hex(16) });
  const { token } = await (await fetch(`${game}/claim`, { method: "POST", body })).json();
  const socket = new WebSocket(`${game.replace("http", "ws")}/ws`);
  const messages = on(socket, "message");
  let view = {};
  const receive = async () => {
    const message = JSON.parse((await messages.next()).value[0]);
    view = message.type === "frame" ? merge(view, message.patch) : view;
    return message;
  };
  const request = async (message, id = hex(8)) => {
    socket.send(JSON.stringify({ ...message, id }));
    let reply = await receive();
    while (reply.id !== id) {
      reply = await receive();
    }
    return reply;
  };
  const tryAMove = async ({ options = [], pieces = [] }) => {
    const asks = pieces.length > 0 && (options.length === 0 || between(0, 2) > 0);
    const offered = asks ? (await request({ type: "query", ask: "options", piece: anyOf(pieces) })).options : options;
    if (offered?.length > 0) {
      const { command, inputs = [] } = anyOf(offered);
      const picks = inputs.filter(({ optional }) => !optional).map((each) => [each.field, anyValue(each, view.table)]);
      await request({ type: "command", ...command, ...Object.fromEntries(picks) });
    }
  };

  await once(socket, "open");
  socket.send(JSON.stringify({ type: "hello", protocol: 1, token, after: 0 }));
  while (!view.outcome) {
    await (view.prompt ? tryAMove(view.prompt) : receive());
  }
  socket.close();
  return view;
}

const GAMES = { Tapapa: { options: { rounds: 3 } }, Tupara: { scenario: shortBattle() } };

for (const [title, request] of Object.entries(GAMES)) {
  test(`the example bot in Python and a client on ws play ${title} from set-up to the end`, async ({ server }) => {
    const { seats } = await createGame(server, request);
    const [python, view] = await Promise.all([
      promisify(execFile)(join(ROOT, "clients/example/random_bot.py"), [seats[0].invite]),
      playWithWs(seats[1].invite),
    ]);
    expect(view.phase).toBe("over");
    expect(python).toEqual({ stdout: `${view.outcome.text}\n`, stderr: "" });
  });
}
