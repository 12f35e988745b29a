// kohu-server reissue
import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { call, claim, createGame, newNonce, secretOf, startGame } from "./support/api";
import { Client } from "./support/client";
import { expect, test } from "./support/fixtures";
import { newLink, reissue } from "./support/host";
import { seatEverybody } from "./support/player";

test("with the server running, the old link's devices are cut off and everybody is told", async ({ server }) => {
  const { id, seats, players, spectator } = await seatEverybody(server);
  const link = await newLink(server, `${server.url}/g/${id}`, seats[0].role);
  expect(link).toBe(`${server.url}/g/${id}#seat=${secretOf(link)}`);
  expect(await players[0].closed()).toBe(1008);
  expect(players[0].events("reissue")).toEqual([]);
  await expect(players[0].resume()).rejects.toThrow(/bad_token/);

  const returned = await Client.join(server, id, secretOf(link));
  expect(returned.view.you).toBe(seats[0].role);
  for (const client of [returned, players[1], spectator]) {
    await client.settle();
    expect(client.events("reissue")).toMatchObject([{ side: seats[0].role }]);
  }
  expect(statSync(join(server.folder, "kohu.socket")).mode & 0o777).toBe(0o600);
});

test("it works after a crash, and the first claim cannot be made again", async ({ startServer }) => {
  const server = await startServer();
  const game = await createGame(server);
  const body = { invite: secretOf(game.seats[0].invite), name: "Mere", nonce: newNonce() };
  const { token, role } = await claim(server, game, game.seats[0], body.name, body.nonce);
  await server.crash();
  const link = await newLink(server, game.id, role);
  await server.restart();
  await expect(Client.join(server, game.id, token)).rejects.toThrow(/bad_token/);
  expect(await call(server, `/games/${game.id}/claim`, { body })).toMatchObject({ status: 409 });
  expect((await Client.join(server, game.id, secretOf(link))).events("reissue")).toHaveLength(1);
});

test("an invitation that nobody has used is replaced by another", async ({ server }) => {
  const game = await createGame(server);
  await Client.join(server, game.id); // keeps the game in memory
  const invite = await newLink(server, game.id, game.seats[1].role);
  expect(invite).toContain("#invite=");
  const body = { invite: secretOf(game.seats[1].invite), name: "Mere", nonce: newNonce() };
  for (const route of ["invitation", "claim"]) {
    expect(await call(server, `/games/${game.id}/${route}`, { body })).toMatchObject({ body: { code: "bad_invite" } });
  }
  expect(await claim(server, game, { invite })).toMatchObject({ role: game.seats[1].role });
});

test("a wrong game, role or folder is named", async ({ server }) => {
  const { id, seats } = await startGame(server, { computer: ["government"] });
  const nowhere = join(server.scratch, "nowhere");
  const cases = [
    [server.folder, "0123", seats[0].role, /no such game/],
    [server.folder, id, "umpire", /roles in that game are .*government/],
    [server.folder, id, "government", /computer plays that seat/],
    [nowhere, id, seats[0].role, /No games are kept in/],
  ];
  for (const [folder, game, role, cause] of cases) {
    expect(await reissue(folder, game, role)).toEqual({ status: 1, stdout: "", stderr: expect.stringMatching(cause) });
  }
  expect(existsSync(nowhere)).toBe(false);
});
