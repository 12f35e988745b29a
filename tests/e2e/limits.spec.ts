// What one client can take of the server: time, connections and memory.
import { rmSync, writeFileSync } from "node:fs";
import { startGame, summary } from "./support/api";
import { Client } from "./support/client";
import { expect, test } from "./support/fixtures";
import { legalCommand, nextToMove, play, seatEverybody } from "./support/player";
import { rawConnection, rawRequest } from "./support/raw";
import { rigged } from "./support/server";

const MEBIBYTE = 2 ** 20;

test("a connection that says nothing is closed", async ({ startServer }) => {
  const server = await startServer({ flags: ["--hello-timeout", "4000"] });
  const { id } = await startGame(server);
  const greeted = await Client.join(server, id);
  const silent = await new Client(server, id).connect();
  const halfway = await rawConnection(server);
  halfway.socket.write("GET /healthz HT");

  expect(await silent.closed()).toBe(1013);
  expect(silent.messages).toMatchObject([{ code: "no_hello" }]);
  expect(await halfway.received).toBe("");
  await greeted.settle();
});

test("a client that answers pings or talks is kept, and one that does neither is dropped", async ({ startServer }) => {
  const server = await startServer({ flags: ["--ping-every", "1000"] });
  const { id } = await startGame(server);
  const pings = new Map();
  const watch = async (autoPong) => {
    const client = await new Client(server, id).connect({ autoPong });
    pings.set(client, 0);
    client.socket.on("ping", () => pings.set(client, pings.get(client) + 1));
    return client;
  };
  const [idle, talking, gone] = await Promise.all([watch(true), watch(false), watch(false)]);
  talking.socket.on("ping", () => talking.send({ type: "query", id: "still-here", ask: "nothing" }));
  for (const client of pings.keys()) {
    client.hello();
  }

  expect(await gone.closed()).toBe(1006);
  expect(pings.get(gone)).toBe(2);
  await expect.poll(() => pings.get(idle)).toBeGreaterThan(4);
  await Promise.all([idle.settle(), talking.settle()]);
});

test("a connection over the cap is told so, and gets in when another leaves", async ({ startServer }) => {
  const server = await startServer({ flags: ["--max-connections", "2", "--hello-timeout", "600000"] });
  const health = () => rawRequest(server, ["GET /healthz HTTP/1.1", "Host: kohu.test"]);
  const held = [await rawConnection(server), await rawConnection(server)];
  expect(await health()).toMatchObject({ status: 503, body: expect.stringContaining('"server_full"') });
  await expect(new Client(server, "0123456789abcdef").connect()).rejects.toThrow("503");
  held[0].socket.destroy();
  await expect.poll(async () => (await health()).status).toBe(200);
});

test("a reader that stalls is dropped, and can then catch up on far more than its backlog", async ({ startServer }) => {
  const server = await startServer(rigged());
  const { id, players, spectator } = await seatEverybody(server);
  spectator.socket.pause();
  // Enough to fill the system's buffers and then the server's.
  for (let padded = 0; padded < 16; padded++) {
    const mover = await nextToMove(players);
    await mover.command({ ...(await legalCommand(mover)), padding: 1.25 * MEBIBYTE });
  }
  spectator.socket.resume();
  expect(await spectator.closed()).toBe(1006);

  // The game moves on while he is part of the way through.
  const newcomer = await new Client(server, id).connect();
  newcomer.hello({ after: 0, live: true });
  await newcomer.until(() => newcomer.seq > 0);
  newcomer.socket.pause();
  await play(players, 4);
  newcomer.socket.resume();
  await newcomer.next(({ type }) => type === "live");
  expect(newcomer.frames.join("").length).toBeGreaterThan(12 * MEBIBYTE);
  expect(spectator.seq).toBeLessThan(newcomer.seq);
  await spectator.resume();
  expect(spectator.view).toEqual(newcomer.view);
});

test("messages that pile up behind a slow command are refused, and each is answered", async ({ startServer }) => {
  const server = await startServer(rigged());
  const mover = await nextToMove((await seatEverybody(server)).players);
  const command = await legalCommand(mover);
  writeFileSync(server.hold, "");
  const answer = mover.command(command);
  const queries = Array.from({ length: 10 }, () => mover.query({ ask: "nothing", note: "x".repeat(60000) }));
  expect(await queries.at(-1)).toMatchObject({ code: "busy" });
  rmSync(server.hold);
  expect(await answer).toMatchObject({ type: "ack" });
  const codes = (await Promise.all(queries)).map(({ code }) => code);
  expect(codes).toEqual([...Array(4).fill("unknown_query"), ...Array(6).fill("busy")]);
});

test("a game is loaded once for all who are connected, and leaves memory with the last", async ({ startServer }) => {
  const server = await startServer(rigged());
  const { id, seats } = await startGame(server);
  await server.restart();
  await summary(server, id, seats[0].token);
  const players = await Promise.all(seats.map(({ token }) => Client.join(server, id, token)));
  await play(players, 3);
  await server.halt();
  expect(server.program.stdout.match(/loaded/g)).toHaveLength(1);

  await server.restart();
  const loadsAfterVisit = async () => {
    await players[0].resume();
    players[0].socket.close();
    await players[0].closed();
    return server.program.stdout.match(/loaded/g)?.length;
  };
  await expect.poll(loadsAfterVisit).toBeGreaterThan(1);
});

test("clients that leave at any point, and a stop in the thick of it, leave nothing behind", async ({
  startServer,
}) => {
  const server = await startServer();
  const games = [await startGame(server), await startGame(server, { computer: ["government"] })];
  const script = [{ type: "command", verb: "pass" }, { type: "query", ask: "sight" }, { type: "command" }];
  let visits = 0;
  const visit = async (number) => {
    const { id, seats } = games[number % 2];
    const client = await new Client(server, id, seats[number % 3]?.token).connect();
    client.hello({ after: number % 5 ? 0 : undefined });
    for (const [index, message] of script.entries()) {
      client.send({ ...message, id: `${number}-${index}` });
    }
    await client.until(() => client.messages.length >= Math.min(number % 7, script.length + 1));
    client.cut();
  };
  const keepVisiting = async () => {
    for (;;) {
      await visit(visits++); // until the server has gone
    }
  };
  const crowd = Promise.allSettled(Array.from({ length: 8 }, keepVisiting));
  await expect.poll(() => visits).toBeGreaterThan(150);
  await server.halt();
  await crowd;
});
