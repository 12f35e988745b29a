// What a host and his players meet when the disk has changed the games. test_damage.c flips the bits.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, statSync, truncateSync, watch, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { call, startGame, summary } from "./support/api";
import { Client } from "./support/client";
import { expect, test } from "./support/fixtures";
import { play, seatEverybody } from "./support/player";
import { Program, ROOT, run } from "./support/programs";

const host = (server, command, ...args) => run("kohu-server", command, "--data", server.folder, ...args);
const failure = (cause) => ({ status: 1, stdout: "", stderr: expect.stringMatching(cause) });
const databaseOf = (server) => join(server.folder, "kohu.sqlite");

function flipDiceKey(file, id) {
  const query = `SELECT hex(dice_key) FROM games WHERE id = '${id}'`;
  const key = Buffer.from(execFileSync("sqlite3", [file, query], { encoding: "utf8" }).trim(), "hex");
  const bytes = readFileSync(file);
  bytes[bytes.lastIndexOf(key)] ^= 1;
  writeFileSync(file, bytes);
}

test("a flipped bit is named, is never backed up or restored, and costs one game", async ({ startServer }) => {
  const server = await startServer();
  const [damaged, sound] = [await startGame(server), await startGame(server)];
  const file = join(server.scratch, "club.backup");
  expect(await host(server, "verify")).toMatchObject({ status: 0, stdout: expect.stringContaining("2 games") });
  await host(server, "backup", file);
  const good = readFileSync(file);
  await server.halt();
  flipDiceKey(databaseOf(server), damaged.id);
  await server.restart();

  await expect(Client.join(server, damaged.id)).rejects.toThrow(/1008.*"damaged"/);
  expect(await call(server, `/games/${damaged.id}`)).toMatchObject({ status: 500, body: { code: "damaged" } });
  await play(await Promise.all(sound.seats.map(({ token }) => Client.join(server, sound.id, token))), 3);
  const named = failure(new RegExp(`^[^\n]*Game ${damaged.id} is damaged.*\n.* has 1 damaged game\\.`));
  expect(await host(server, "verify")).toEqual(named);
  expect(await host(server, "backup", "--force", file)).toEqual(named);
  expect(readFileSync(file).equals(good)).toBe(true);

  await server.halt();
  expect(await host(server, "restore", "--force", file)).toMatchObject({ status: 0 });
  flipDiceKey(file, damaged.id);
  expect(await host(server, "restore", "--force", file)).toEqual(named);
  expect(await host(server, "verify")).toMatchObject({ status: 0 });
});

test("a database that was cut short is refused by every command, with the cause", async ({ startServer }) => {
  const server = await startServer();
  await play((await seatEverybody(server)).players, 2);
  await server.halt();
  const commands = [["serve", "--listen", "127.0.0.1:0"], ["verify"], ["games"], ["backup", join(server.scratch, "a")]];
  for (const [size, cause] of [
    [statSync(databaseOf(server)).size - 100, /kohu.sqlite is damaged \(it has been cut short.*restore/],
    [0, /kohu.sqlite is damaged \(it is empty.*restore/],
  ] as const) {
    truncateSync(databaseOf(server), size);
    for (const [command, ...args] of commands) {
      expect(await host(server, command, ...args)).toEqual(failure(cause));
    }
    expect(statSync(databaseOf(server)).size).toBe(size);
  }
});

test("an interrupted backup leaves nothing, and the next clears what a killed one left", async ({ startServer }) => {
  const server = await startServer();
  await play((await seatEverybody(server)).players, 2);
  const file = join(server.scratch, "club.backup");
  const partials = () => readdirSync(server.scratch).filter((name) => name.includes(".partial-"));

  // It may finish before the signal lands, and is then tried again.
  const interrupt = (signal) =>
    expect(async () => {
      const backup = new Program("kohu-server", ["backup", "--data", server.folder, "--force", file]);
      const watcher = watch(server.scratch, (_, name) => name.endsWith("-journal") && backup.child.kill(signal));
      const endedBy = await backup.ended;
      watcher.close();
      expect([endedBy, partials().length > 0]).toEqual([signal, signal === "SIGKILL"]);
    }).toPass({ intervals: [0], timeout: 30_000 });
  await interrupt("SIGTERM");
  await interrupt("SIGKILL");
  expect(await host(server, "backup", "--force", file)).toMatchObject({ status: 0 });
  expect(partials()).toEqual([]);
});

test("a backup from the release before checksums restores, and its games open", async ({ startServer }) => {
  const kept = join(ROOT, "tests/e2e/fixtures/format-8");
  const server = await startServer();
  await server.halt();
  const file = join(server.scratch, "old.backup");
  writeFileSync(file, gunzipSync(readFileSync(join(kept, "kohu.sqlite.gz"))));
  expect(await host(server, "restore", "--force", file)).toMatchObject({ status: 0 });
  await server.restart();
  for (const { id, seats } of JSON.parse(readFileSync(join(kept, "games.json"), "utf8"))) {
    expect(await summary(server, id, seats[0].token)).toMatchObject({ id });
  }
  expect(await host(server, "verify")).toMatchObject({ status: 0, stdout: expect.stringContaining("4 games") });
});
