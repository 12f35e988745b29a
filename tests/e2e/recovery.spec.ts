// Lost links, crashes, restarts and a disk that fails: nothing seen is lost, doubled or re-rolled.
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { call, claim, createGame, newNonce, startGame } from "./support/api";
import { Client } from "./support/client";
import { expect, test } from "./support/fixtures";
import { expectNoChange, expectStoredFrames, legalCommand, nextToMove, play, seatEverybody } from "./support/player";
import { rigged } from "./support/server";

const resumeAll = (clients) => Promise.all(clients.map((client) => client.resume()));

/** The moments in a command's life at which a link can be cut or a server killed. */
const MOMENTS = [
  () => {},
  () => new Promise((done) => setImmediate(done)),
  (mover) => mover.next(({ type }) => type === "frame"),
  (mover) => mover.next(({ type }) => type === "ack"),
];

/** Sends a command, interrupts at that moment, retries, and expects it to have applied exactly once. */
async function interruptCommand({ players, everybody }, moment, interrupt) {
  const mover = await nextToMove(players);
  const message = { type: "command", id: `after-${mover.seq}`, ...(await legalCommand(mover)) };
  const before = mover.seq;
  mover.send(message);
  await moment(mover);
  await interrupt(mover);
  await resumeAll(everybody);
  expect(await mover.request(message)).toMatchObject({ type: "ack" });
  expect(mover.seq).toBe(before + 1);
}

test("a link cut at any moment of a command loses and doubles nothing", async ({ server }) => {
  const game = await seatEverybody(server);
  for (const moment of [...MOMENTS, ...MOMENTS, ...MOMENTS]) {
    await interruptCommand(game, moment, (mover) => mover.cut());
  }
  await expectStoredFrames(game.everybody);
});

test("so does kill -9", async ({ startServer }) => {
  const server = await startServer();
  const game = await seatEverybody(server);
  for (const moment of MOMENTS) {
    await play(game.players, 5);
    await interruptCommand(game, moment, async () => {
      await server.crash();
      await server.restart();
    });
  }
  await expectStoredFrames(game.everybody);
});

test("kill -9 in the middle of several games keeps every frame that anybody saw", async ({ startServer }) => {
  const server = await startServer();
  const games = await Promise.all([1, 2, 3].map(() => seatEverybody(server)));
  const everybody = games.flatMap((game) => game.everybody);
  for (const game of games) {
    const playing = Promise.allSettled(games.map(({ players }) => play(players)));
    const target = game.spectator.seq + 8;
    await game.spectator.until(() => game.spectator.seq >= target);
    await server.crash();
    await playing;
    await server.restart();
    await resumeAll(everybody);
  }
  await expectStoredFrames(everybody);
});

test("somebody who keeps rejoining a running game gets each frame once", async ({ server }) => {
  const { players, spectator } = await seatEverybody(server);
  let playing = true;
  const played = play(players, 40).finally(() => {
    playing = false;
  });
  while (playing) {
    await spectator.resume();
  }
  await played;
  await expectStoredFrames([spectator]);
});

test("nothing is released before its commit, and a stuck disk does not stop the loop", async ({ startServer }) => {
  const server = await startServer(rigged());
  const { players, everybody } = await seatEverybody(server);
  const mover = await nextToMove(players);
  const phone = await Client.join(server, mover.game, mover.token);
  const command = await legalCommand(mover);
  const preview = () => phone.request({ type: "query", id: "same", ask: "preview", command });
  const [before, seqs] = [await preview(), everybody.map(({ seq }) => seq)];

  writeFileSync(server.hold, "");
  const answer = mover.command(command);
  await server.program.prints(/holding/);
  expect(await preview()).toEqual(before);
  expect((await fetch(`${server.url}/healthz`)).status).toBe(200);
  await Promise.all(everybody.filter((client) => client !== mover).map((client) => client.settle()));
  expect(everybody.map(({ seq }) => seq)).toEqual(seqs);
  expect(mover.messages.at(-1).type).toBe("answer");

  rmSync(server.hold);
  expect(await answer).toMatchObject({ type: "ack" });
});

test("a step that a crash caught before its commit is undone, and draws the same again", async ({ startServer }) => {
  const server = await startServer(rigged());
  const game = await createGame(server, { options: { quick_start: true } });
  const first = await Client.join(server, game.id, (await claim(server, game, game.seats[0])).token);
  const nonce = newNonce();
  const entries = [];
  writeFileSync(server.hold, "");
  for (const _ of [1, 2]) {
    const claiming = claim(server, game, game.seats[1], "Mere", nonce).catch(() => "no answer");
    entries.push(JSON.parse((await server.program.prints(/holding (.*)\n/))[1]));
    await server.crash();
    expect(await claiming).toBe("no answer");
    await server.restart();
  }
  await first.resume();
  expect(first.view.waiting.roles).toEqual([game.seats[1].role]);
  expect(entries[0].draws.length).toBeGreaterThan(30);
  expect(entries[1]).toEqual(entries[0]);
});

test("a disk that takes no writes refuses clearly, and play goes on when it does", async ({ startServer }) => {
  const server = await startServer();
  const { players, everybody } = await seatEverybody(server);
  const mover = await nextToMove(players);
  const command = await legalCommand(mover);

  server.fillDisk();
  await expectNoChange(everybody, async () => {
    const refusal = { code: "storage_failed", message: expect.stringMatching(/disk.*nothing was changed/) };
    expect(await mover.command(command, "try")).toMatchObject(refusal);
    expect(await call(server, "/games", { body: { scenario: "tapapa" } })).toMatchObject({
      status: 503,
      body: refusal,
    });
  });
  server.freeDisk();
  expect(await mover.command(command, "try")).toMatchObject({ type: "ack" });
  await server.crash();
  await server.restart();
  await resumeAll(everybody);
  await expectStoredFrames(everybody);
});

test("a release that draws views differently sends the difference, and plays on", async ({ startServer }) => {
  const server = await startServer(rigged());
  const { players, everybody } = await seatEverybody(server);
  await play(players, 5);
  server.settings.env = { KOHU_RIG_RELEASE: "A later release" };
  await server.restart();
  await resumeAll(everybody);
  for (const client of everybody) {
    expect(JSON.parse(client.frames.at(-1))).toMatchObject({ events: [] });
    expect(JSON.parse(client.frames.at(-1)).patch).toEqual({ scenario: { credits: "A later release" } });
  }
  await play(players, 5);
  await expectStoredFrames(everybody);
});

test("a broken invariant freezes one game, until it is next loaded", async ({ startServer }) => {
  const server = await startServer(rigged());
  const [broken, sound] = [await seatEverybody(server), await seatEverybody(server)];
  const mover = await nextToMove(broken.players);
  const command = await legalCommand(mover);
  expect(await mover.command({ verb: "break" })).toMatchObject({ code: "frozen" });
  expect(await mover.command(command, "later")).toMatchObject({ code: "frozen" });
  expect(await mover.query({ ask: "sight", from: [0, 0], to: [9, 9] })).toMatchObject({ type: "answer" });
  await play(sound.players, 3);

  await server.restart();
  await mover.resume();
  expect(await mover.command(command, "later")).toMatchObject({ type: "ack" });
});

test("a game damaged on disk is refused, and the others play", async ({ startServer }) => {
  const server = await startServer();
  const damaged = await createGame(server);
  await claim(server, damaged, damaged.seats[0], "Marked-name");
  const sound = await startGame(server);
  await server.halt();
  const file = join(server.folder, "kohu.sqlite");
  writeFileSync(file, readFileSync(file, "latin1").replaceAll("Marked-name", 'Marked"name'), "latin1");
  await server.restart();

  await expect(Client.join(server, damaged.id)).rejects.toThrow(/1008.*"damaged"/);
  expect(await call(server, `/games/${damaged.id}`)).toMatchObject({ status: 500, body: { code: "damaged" } });
  await play(await Promise.all(sound.seats.map(({ token }) => Client.join(server, sound.id, token))), 3);
  await server.halt();
  expect(server.program.stderr).toContain(`Game ${damaged.id} cannot be loaded`);
});
