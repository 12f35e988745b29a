// What a host does with the games: backup, restore, list, delete, and letting them expire.
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { call, claim, createGame, rematch, startGame } from "./support/api";
import { Client } from "./support/client";
import { inBattle } from "./support/contact";
import { expect, test } from "./support/fixtures";
import { agree, order, play, seatEverybody } from "./support/player";
import { run } from "./support/programs";
import { act, seatWithUmpire } from "./support/umpire";

const office = (server, command, ...args) => run("kohu-server", command, "--data", server.folder, ...args);
const failure = (cause) => ({ status: 1, stdout: "", stderr: expect.stringMatching(cause) });
const listed = async (server) => JSON.parse((await office(server, "games", "--json")).stdout).games;
const sql = (file, query) => execFileSync("sqlite3", [file, query], { encoding: "utf8" });

/** Every row of every game. */
function stored(server) {
  const dump = execFileSync("sqlite3", ["-readonly", join(server.folder, "kohu.sqlite"), ".dump"], {
    maxBuffer: 2 ** 26,
  });
  return String(dump).match(/^INSERT INTO (?!server ).*/gm) ?? [];
}

test("a backup made during play restores elsewhere, and the game goes on", async ({ startServer }) => {
  const [server, other] = [await startServer(), await startServer()];
  const file = join(server.scratch, "club.backup");
  const { id, players } = await seatEverybody(server);
  await play(players, 3);
  const seen = players[0].frames.length;
  const [made] = await Promise.all([office(server, "backup", file), play(players, 10)]);
  expect(made).toMatchObject({ status: 0, stdout: expect.stringContaining("Saved 1 game ") });
  expect(statSync(file).mode & 0o777).toBe(0o600);

  const displaced = await startGame(other);
  expect(await office(other, "restore", "--force", file)).toEqual(failure(/server is using/));
  await other.crash(); // which leaves its game in the database's log
  expect(await office(other, "restore", file)).toEqual(failure(/already has a database.*--force/));
  const { stdout } = await office(other, "restore", "--force", file);
  expect(sql(stdout.match(/kept as (.*)\.\n/)[1], "SELECT id FROM games")).toBe(`${displaced.id}\n`);
  await other.restart();
  const resumed = await Promise.all(players.map(({ token }) => Client.join(other, id, token)));
  expect(resumed[0].frames).toEqual(players[0].frames.slice(0, Math.max(seen, resumed[0].frames.length)));
  await play(resumed, 3);

  const fresh = { folder: join(server.scratch, "new/folder") };
  expect(await office(fresh, "restore", file)).toMatchObject({ status: 0 });
  expect(readdirSync(fresh.folder)).toEqual(["kohu.sqlite"]);
  expect([fresh.folder, join(fresh.folder, "kohu.sqlite")].map((path) => statSync(path).mode & 0o77)).toEqual([0, 0]);
});

test("backup and restore refuse what would lose games, and leave nothing behind", async ({ startServer }) => {
  const server = await startServer();
  await startGame(server);
  const file = join(server.scratch, "club.backup");
  const empty = { folder: join(server.scratch, "none") };
  writeFileSync(file, "precious");
  expect(await office(server, "backup", file)).toEqual(failure(/exists.*--force/));
  expect(readFileSync(file, "utf8")).toBe("precious");
  expect(await office(server, "backup", "--force", join(server.folder, "kohu.sqlite"))).toEqual(failure(/may replace/));
  expect(await office(server, "backup", join(empty.folder, "a"))).toEqual(failure(/No such file/));
  expect(await office(empty, "backup", "--force", file)).toEqual(failure(/No games are kept/));
  expect(await office(server, "backup", "--force", file)).toMatchObject({ status: 0 });

  const good = readFileSync(file);
  for (const bytes of [
    "",
    "not a database",
    good.subarray(0, good.length / 2),
    Buffer.from(good).fill(7, 8192, 12288),
  ]) {
    writeFileSync(file, bytes);
    expect(await office(empty, "restore", file)).toEqual(failure(/club.backup is damaged/));
  }
  writeFileSync(file, good);
  sql(file, "PRAGMA user_version = 999");
  expect(await office(empty, "restore", file)).toEqual(failure(/newer release/));
  expect(existsSync(empty.folder)).toBe(false);
  expect(readdirSync(server.scratch).sort()).toEqual(["club.backup", "data", "seed"]);
});

test("deleting a campaign takes its battle, hangs up on both, and leaves no row", async ({ startServer }) => {
  const server = await startServer();
  const kept = await seatEverybody(server);
  await play(kept.players, 2);
  const before = stored(server);
  const { id, colonel, battle } = await inBattle(server);
  const attacker = await Client.join(server, battle, colonel.token);
  await attacker.command({ verb: "propose", what: "take_back" }); // a refusal is stored too
  expect(await listed(server)).toMatchObject([{ id: kept.id, state: "playing", seats_taken: 2 }, { id }]);

  expect(await office(server, "delete", battle)).toEqual(failure(`a battle of the campaign ${id}`));
  expect(await office(server, "delete", `${server.url}/g/${id}`)).toMatchObject({ status: 0 });
  expect([await colonel.closed(), await attacker.closed()]).toEqual([1008, 1008]);
  expect(attacker.messages.at(-1)).toMatchObject({ code: "unknown_game" });
  expect(stored(server)).toEqual(before);
  expect(await office(server, "delete", id)).toEqual(failure(/no such game/));
  await play((await seatEverybody(server)).players, 2);
  await play(kept.players, 2);
});

test("a game is deleted while commands are arriving, when damaged, or with the server stopped", async ({
  startServer,
}) => {
  const server = await startServer();
  const first = await seatEverybody(server);
  await order(first.players[0], { verb: "resign" });
  await agree(first.players, "rematch");
  const second = await rematch(server, first.id, first.players[0].token);
  const busy = await seatEverybody(server);
  const chatter = async (player) => {
    for (;;) {
      await player.command({ verb: "say", text: "Still here" });
    }
  };
  const talk = Promise.allSettled(busy.players.map(chatter));
  expect(await office(server, "delete", busy.id)).toMatchObject({ status: 0 });
  await talk;

  await server.halt();
  expect(await office(server, "delete", first.id)).toMatchObject({ status: 0 });
  expect((await office(server, "games")).stdout).toMatch(new RegExp(`^GAME .*\n${second.id} .* waiting +1/2 .*\n$`));
  sql(join(server.folder, "kohu.sqlite"), "UPDATE games SET scenario = 'torn'");
  expect(await listed(server)).toMatchObject([{ id: second.id, state: "damaged" }]);
  expect(await office(server, "delete", second.id)).toMatchObject({ status: 0 });
  expect(stored(server)).toEqual([]);
});

test("a game expires only if it is old, and nobody but its maker has come", async ({ startServer }) => {
  const server = await startServer();
  const lonely = await createGame(server);
  await claim(server, lonely, lonely.seats[0]);
  const deserted = await seatWithUmpire(server, { computer: ["government"] });
  await act(deserted.umpire, "hand_over", { role: deserted.seats[0].role, to: "substitute" });
  const gone = [lonely, await createGame(server), await createGame(server, { computer: ["government"] })];
  const kept = [deserted, await startGame(server), await startGame(server, { computer: ["government"] })];
  await server.halt();
  await delay(2000); // so that all are older than the shortest time that can be set
  for (const flags of [["--expire-after", "never"], []]) {
    server.settings.flags = flags;
    await server.restart();
    expect(await call(server, `/games/${lonely.id}`)).toMatchObject({ status: 200 });
    await server.halt();
    expect(await listed(server)).toHaveLength(gone.length + kept.length);
  }

  server.settings.flags = ["--expire-after", "1s"];
  await server.restart();
  await expect.poll(() => server.program.stderr.match(/as nobody had joined it/g) ?? []).toHaveLength(gone.length);
  await server.halt();
  expect((await listed(server)).map(({ id }) => id)).toEqual(kept.map(({ id }) => id));

  await server.restart();
  const { id } = await createGame(server);
  await expect.poll(async () => (await call(server, `/games/${id}`)).status).toBe(404);
});
