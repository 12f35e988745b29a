// What the package's timer and the container run each day, and how the host hears of a failure.
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { startGame } from "./support/api";
import { expect, test } from "./support/fixtures";
import { BUILD, Program, ROOT, run } from "./support/programs";

const KEY = "a key for metrics";

async function lastBackup(server) {
  const metrics = await fetch(`${server.url}/metrics`, { headers: { Authorization: `Bearer ${KEY}` } });
  return Number((await metrics.text()).match(/^kohu_backup_time_seconds (\d+)$/m)[1]);
}

function dailyBackup(server, backups, settings) {
  const config = join(server.scratch, "kohu.conf");
  writeFileSync(config, settings.join("\n"));
  const env = { PATH: `${BUILD}:${process.env.PATH}` };
  return new Program(join(ROOT, "server/package/daily-backup.sh"), [server.folder, backups, config], env).finish();
}

test("the daily backup is verified, and only a failure is told to the host", async ({ startServer, startWebhook }) => {
  const [server, webhook] = [await startServer({ flags: ["--metrics-key", KEY] }), await startWebhook()];
  const settings = ["public-url = https://kohu.example", `host-alert = ${webhook.url}/host`];
  const backups = join(server.scratch, "backups");
  const { id } = await startGame(server);

  expect(await dailyBackup(server, backups, settings)).toMatchObject({ status: 1 });
  expect(webhook.calls.pop().body).toMatch(/^Kohu at https:..kohu.example: The daily backup failed\. .*No such file/);
  expect(await lastBackup(server)).toBe(0);

  mkdirSync(backups);
  const began = Date.now() / 1000;
  expect(await dailyBackup(server, backups, settings)).toMatchObject({ status: 0 });
  expect(readdirSync(backups)).toEqual([expect.stringMatching(/^kohu-[A-Z][a-z]{2}\.sqlite$/)]);
  expect(await lastBackup(server)).toBeGreaterThan(began - 2);
  expect(webhook.calls).toEqual([]);

  const file = join(backups, readdirSync(backups)[0]);
  const good = readFileSync(file);
  await server.halt();
  execFileSync("sqlite3", [join(server.folder, "kohu.sqlite"), "DELETE FROM seats"]);
  webhook.script = [[503]];
  expect(await dailyBackup(server, backups, settings)).toMatchObject({
    status: 1,
    stdout: expect.stringContaining(id),
  });
  expect(webhook.calls.map(({ body }) => body)).toEqual(Array(2).fill(expect.stringContaining("has 1 damaged game")));
  expect(webhook.calls[1].body).not.toContain(id);
  expect(readFileSync(file).equals(good)).toBe(true);
});

test("a failed backup is told by mail", async ({ startServer, mailServer }) => {
  const server = await startServer();
  const flags = mailServer.flags({ "host-alert": "host@club.example" });
  const settings = flags
    .join("\n")
    .replace(/^--(.*)\n/gm, "$1 = ")
    .split("\n");
  expect(await dailyBackup(server, join(server.scratch, "none"), settings)).toMatchObject({ status: 1 });
  expect(await mailServer.next()).toMatchObject({
    headers: { to: "host@club.example", subject: "Your Kohu server needs attention" },
    text: expect.stringContaining("The daily backup failed."),
  });
});

test("alert goes on past an address that refuses, and names none", async ({ startWebhook }) => {
  const webhook = await startWebhook();
  webhook.script = [[404]];
  const flags = ["first", "second"].flatMap((path) => ["--host-alert", `${webhook.url}/${path}`]);
  expect(await run("kohu-server", "alert", ...flags, "Kia ora, Māori.")).toEqual({
    status: 1,
    stdout: "Sent to host-alert 2.\n",
    stderr: "kohu-server: Not sent to host-alert 1: status 404.\n",
  });
  expect(webhook.calls[1]).toMatchObject({ path: "/second", body: "Kohu: Kia ora, Māori." });

  const misuses = [
    [["Hello"], "nobody to tell"],
    [[...flags, "two\nlines"], "one line of text"],
    [[...flags, "two", "words"], "does not take two"],
    [flags, "--host-alert"],
    [["--host-alert", "ftp://127.0.0.1/", "Hello"], "--host-alert takes a webhook"],
    [["--host-alert", "host@kohu.example", "Hello"], "Mail needs all of"],
  ];
  for (const [args, cause] of misuses) {
    const stderr = expect.stringContaining(cause);
    expect(await run("kohu-server", "alert", ...args)).toMatchObject({ status: 2, stderr });
  }
  expect(webhook.calls).toHaveLength(2);
});
