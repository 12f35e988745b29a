// Every kind of write, on a disk that takes none and then takes them again. A player's command and a new
// game are in recovery.spec.ts, and a campaign's battle is in battles.spec.ts.
import { writeFileSync } from "node:fs";
import { call, claim, createGame, newNonce, record, secretOf, startGame } from "./support/api";
import { Client } from "./support/client";
import { expect, test } from "./support/fixtures";
import { reissue } from "./support/host";
import { agree, expectStoredFrames, order, seatEverybody } from "./support/player";
import { shortBattle } from "./support/programs";
import { rigged } from "./support/server";
import { audit } from "./support/umpire";

const REFUSED = {
  status: 503,
  body: { code: "storage_failed", message: expect.stringMatching(/nothing was changed/) },
};

test("a claim, a new token, a webhook, a rematch and a reissue are refused, and can be repeated", async ({
  startServer,
  startWebhook,
}) => {
  const hook = await startWebhook();
  const server = await startServer({ flags: ["--allow-alerts", `${hook.url}/`] });
  const game = await createGame(server);
  const { id, players } = await seatEverybody(server);
  await order(players[0], { verb: "resign" });
  await agree(players, "rematch");
  const { token } = players[0];
  const requests = [
    [`/games/${game.id}/claim`, { body: { invite: secretOf(game.seats[0].invite), name: "Mere", nonce: newNonce() } }],
    [`/games/${id}/alert`, { token, body: { url: `${hook.url}/hook`, style: "ntfy" } }],
    [`/games/${id}/rematch`, { token, body: { nonce: newNonce() } }],
    [`/games/${id}/token`, { token, body: { nonce: newNonce() } }],
  ];

  server.fillDisk();
  for (const [path, request] of requests) {
    expect(await call(server, path, request), path).toMatchObject(REFUSED);
  }
  const refused = await reissue(server.folder, game.id, game.seats[1].role);
  expect(refused).toMatchObject({ status: 1, stderr: expect.stringMatching(/nothing was changed/) });
  await players[0].resume();

  server.freeDisk();
  for (const [path, request] of requests) {
    expect((await call(server, path, request)).status, path).toBe(200);
  }
  await claim(server, game, game.seats[1]);
});

test("a time-out waits for the disk, and then happens by itself", async ({ startServer }) => {
  const server = await startServer(rigged());
  writeFileSync(server.hold, '"kind":"time_out"');
  const { id } = await startGame(server, { clock: { pace: "live", minutes: 1 / 60 } });
  const spectator = await Client.join(server, id);
  await server.failHeldCommit(/"kind":"time_out"/);
  await spectator.resume();
  expect(spectator.events("time_out")).toEqual([]);

  server.freeDisk();
  await spectator.until(() => spectator.events("time_out").length > 0);
  await spectator.until(() => spectator.view.outcome);
  await expectStoredFrames([spectator]);
});

test("so does the computer's move", async ({ startServer }) => {
  const server = await startServer(rigged());
  writeFileSync(server.hold, '"kind":"command"');
  const { id, seats } = await startGame(server, { scenario: shortBattle(), options: {}, computer: ["maori"] });
  await server.failHeldCommit(/"kind":"command"/);
  const player = await Client.join(server, id, seats[0].token);
  expect(player.view.waiting.roles).toContain("maori");

  server.freeDisk();
  await player.until(() => !player.view.waiting.roles.includes("maori"));
  await order(player, { verb: "resign" });
  expect(await audit(server, await record(server, id, player.token))).toMatchObject({ status: 0 });
});
