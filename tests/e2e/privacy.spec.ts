// What somebody else on the server's machine could learn: from its log, and from its data folder.
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { call, claim, newNonce, record, secretOf, webhook } from "./support/api";
import { Client } from "./support/client";
import { expect, test } from "./support/fixtures";
import { newLink } from "./support/host";
import { order, play } from "./support/player";
import { run } from "./support/programs";
import { rawRequest } from "./support/raw";

const KEY = "the-key-for-making-games";
const USER_VERSION_AT = 60; // in an SQLite file's header

const filesOf = (folder) => readdirSync(folder).filter((name) => name.startsWith("kohu.sqlite"));
const contentsOf = (folder) => filesOf(folder).map((name) => [name, readFileSync(join(folder, name), "latin1")]);

test("the log holds no secret, whatever goes wrong, and the folder no token", async ({ startServer, startWebhook }) => {
  const hook = await startWebhook();
  const server = await startServer({ flags: ["--create-key", KEY, "--allow-alerts", `${hook.url}/`] });
  const create = (token) =>
    call(server, "/games", { token, body: { scenario: "tapapa", options: { quick_start: true } } });
  const game = (await create(KEY)).body;
  const [first, second] = [await claim(server, game, game.seats[0]), await claim(server, game, game.seats[1])];
  const players = await Promise.all([first, second].map(({ token }) => Client.join(server, game.id, token)));
  await play(players, 3);
  await order(players[0], { verb: "say", text: "a private word" });
  await webhook(server, game.id, first.token, { url: `${hook.url}/a-private-hook`, style: "ntfy" });

  // Secrets in the wrong places, as a slip of the hand would put them.
  await create(first.token);
  await call(server, `/games/${first.token}`, { token: second.token });
  await call(server, `/games/${game.id}/claim`, { body: `{"invite": "${first.token}" !` });
  await rawRequest(server, [`GET /g/${game.id}?seat=${first.token} HTTP/1.1`, `Host: ${second.token}!`]);
  await expect(Client.join(server, game.id, `${first.token}0`)).rejects.toThrow("bad_token");
  server.fillDisk();
  await players[0].command({ verb: "say", text: "a private word" });
  await call(server, `/games/${game.id}/token`, { token: first.token, body: { nonce: newNonce() } });
  server.freeDisk();

  await order(players[0], { verb: "resign" });
  const { dice } = await record(server, game.id, first.token);
  const reissued = await newLink(server, game.id, second.role);
  const links = [...game.seats.map(({ invite }) => invite), first.link, second.link, reissued];
  for (const name of ["", ...readdirSync(server.folder)]) {
    expect(statSync(join(server.folder, name)).mode & 0o077, `others' rights to /${name}`).toBe(0);
  }
  const stored = contentsOf(server.folder).join();
  await server.halt();

  const log = server.program.stdout + server.program.stderr;
  expect(log).toMatch(/A wrong key[\s\S]*nothing was changed/);
  expect([...links.map(secretOf), KEY, dice.key, "private"].filter((secret) => log.includes(secret))).toEqual([]);
  expect([...links.map(secretOf), KEY].filter((secret) => stored.includes(secret))).toEqual([]);
});

test("a folder from a newer release is refused, and not a byte of it changes", async ({ startServer }) => {
  const server = await startServer();
  await server.halt();
  const database = readFileSync(join(server.folder, "kohu.sqlite"));
  database.writeUInt32BE(database.readUInt32BE(USER_VERSION_AT) + 1, USER_VERSION_AT);
  writeFileSync(join(server.folder, "kohu.sqlite"), database);
  const before = contentsOf(server.folder);
  const served = await run("kohu-server", "serve", "--listen", "127.0.0.1:0", "--data", server.folder);
  expect(served).toMatchObject({ status: 1, stderr: expect.stringMatching(/newer/) });
  expect(contentsOf(server.folder)).toEqual(before);
});
