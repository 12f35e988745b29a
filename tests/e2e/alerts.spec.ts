// Webhook alerts, against mocks on loopback.
import { execFileSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { leaveGame, logs, offerDraw, offerDrawAgain } from "./support/alerts";
import { call, record, rematch, secretOf, startGame, summary, webhook } from "./support/api";
import { Client } from "./support/client";
import { expect, test } from "./support/fixtures";
import { newLink } from "./support/host";
import { agree, order, play } from "./support/player";
import { ROOT } from "./support/programs";
import { seatWithUmpire } from "./support/umpire";

const SECRET_PATH = "/hooks/42/s3cret";

const leaveWebhook = (server, mock, style = "ntfy") =>
  leaveGame(server, (id, token) => webhook(server, id, token, { url: mock.url + SECRET_PATH, style }));

const allowing = (mock, settings = {}) => ({ flags: ["--allow-alerts", `${mock.url}/hooks`], ...settings });

test("each style says only `your move`, with the game's address", async ({ startServer, startWebhook }) => {
  const [mock, proxy] = [await startWebhook(), await startWebhook()];
  const env = { http_proxy: proxy.url, ALL_PROXY: proxy.url, no_proxy: "", NO_PROXY: "" };
  const server = await startServer(allowing(mock, { env }));
  const bodies = {
    discord: (words) => JSON.stringify({ content: words, allowed_mentions: { parse: [] }, flags: 4 }),
    slack: (words) => JSON.stringify({ text: words, mrkdwn: false, unfurl_links: false }),
    ntfy: (words) => words,
  };
  for (const [index, [style, body]] of Object.entries(bodies).entries()) {
    const { id, mover } = await leaveWebhook(server, mock, style);
    const link = `${server.url}/g/${id}`;
    await offerDraw(mover);
    expect(await mock.call(index + 1)).toMatchObject({
      method: "POST",
      path: SECRET_PATH,
      headers: style === "ntfy" ? { click: link } : { "content-type": "application/json" },
      body: body(`Your move: ${link}`),
    });
  }
  expect(proxy.calls).toEqual([]);
});

test("a note calls an absent umpire, and says neither who wrote it nor what", async ({ startServer, startWebhook }) => {
  const mock = await startWebhook();
  const server = await startServer(allowing(mock));
  const { id, players, umpire } = await seatWithUmpire(server);
  await webhook(server, id, umpire.token, { url: mock.url + SECRET_PATH, style: "ntfy" });
  const writer = await new Client(server, id, players[0].token).listen();
  umpire.cut();
  await writer.until(() => writer.signal("presence")?.online.includes("umpire") === false);
  await order(writer, { verb: "tell_umpire", text: "Is the ford deep?" });
  expect((await mock.call(1)).body).toBe(`A player has written to you: ${server.url}/g/${id}`);
});

test("one alert goes when the turn passes, and none to a player who is there", async ({
  startServer,
  startWebhook,
}) => {
  const mock = await startWebhook();
  const server = await startServer(allowing(mock));
  const { id, mover, absent } = await leaveWebhook(server, mock);
  await absent.resume();
  await offerDraw(mover);
  await order(absent, { verb: "decline" });
  absent.cut();
  await mover.until(() => mover.signal("presence").online.length === 1);

  await play([mover]);
  await mock.call(1);
  expect((await summary(server, id, absent.token)).your_turn).toBe(true);
  await order(mover, { verb: "say", text: "Are you there?" });
  await order(mover, { verb: "resign" });
  expect(JSON.stringify(await record(server, id, mover.token))).not.toContain(SECRET_PATH);
  await server.halt();
  expect(mock.calls).toHaveLength(1);
});

test("an alert is tried again after a failure, and after a crash or a stop", async ({ startServer, startWebhook }) => {
  const mock = await startWebhook();
  mock.script = [[429, { "Retry-After": "2" }], "silence", "silence", [404]];
  const server = await startServer(allowing(mock));
  const { mover } = await leaveWebhook(server, mock);
  await offerDraw(mover);
  expect((await mock.call(2)).at - mock.calls[0].at).toBeGreaterThan(1900);
  await order(mover, { verb: "say", text: "A silent webhook holds nothing up." });
  await server.crash();
  await server.restart();
  await mock.call(3);
  await server.restart();
  await mock.call(4);
  await logs(server, /was not delivered: status 404/);
  expect(server.program.stderr).not.toContain(SECRET_PATH);
});

const DAY = 24 * 60 * 60;
const NTFY_SPENT = JSON.stringify({ code: 42908, http: 429, error: "limit reached: daily message quota reached" });

test("a service that is overloaded is left alone for as long as it means", async ({ startServer, startWebhook }) => {
  const mock = await startWebhook();
  const server = await startServer(allowing(mock));
  const secondsToRetry = (id) => {
    const query = `SELECT (due - uptime) / 1000 FROM alerts JOIN games ON games.number = game, server
      WHERE id = '${id}' AND tries = 1 AND NOT sending`;
    return execFileSync("sqlite3", ["-readonly", join(server.folder, "kohu.sqlite"), query], { encoding: "utf8" });
  };
  const toMidnight = () => DAY - ((Date.now() / 1000 - 60) % DAY);
  for (const [style, headers, body, seconds] of [
    ["discord", { "Retry-After": "29500", "X-RateLimit-Reset-After": "29.5" }, "", () => 30],
    ["discord", { "Retry-After": "2000" }, "", () => 60],
    ["ntfy", {}, NTFY_SPENT, toMidnight],
    ["ntfy", { "Retry-After": "40000" }, NTFY_SPENT, () => 40000],
    ["slack", { "Retry-After": "999999" }, "", () => DAY],
  ] as const) {
    mock.script = [[429, headers, body]];
    const { id, mover } = await leaveWebhook(server, mock, style);
    await offerDraw(mover);
    await expect.poll(() => secondsToRetry(id)).not.toBe("");
    expect(Math.abs(Number(secondsToRetry(id)) - seconds()), style).toBeLessThan(10);
  }
  expect(server.program.stderr).toContain("ntfy will take no more from this server today");
});

test("no redirect is followed, and the address is checked again when sending", async ({
  startServer,
  startWebhook,
}) => {
  const [mock, elsewhere] = [await startWebhook(), await startWebhook()];
  mock.script = [[307, { Location: `${elsewhere.url}/hooks/1` }]];
  const server = await startServer(allowing(mock));
  const { mover } = await leaveWebhook(server, mock);
  await offerDraw(mover);
  await logs(server, /was not delivered: status 307/);

  server.settings.flags = allowing(elsewhere).flags;
  await server.restart();
  await mover.resume();
  await offerDrawAgain(mover);
  await logs(server, /no longer covers its address/);
  expect([mock.calls.length, elsewhere.calls.length]).toEqual([1, 0]);
});

test("a webhook is its seat's own, and must be under an allowed prefix", async ({ startServer, startWebhook }) => {
  const [mock, elsewhere] = [await startWebhook(), await startWebhook()];
  const server = await startServer(allowing(mock));
  const { id, seats } = await startGame(server);
  const allowed = [`${mock.url}/hooks`];
  const set = (body, token = seats[0].token) => call(server, `/games/${id}/alert`, { token, body });
  const mine = { url: `${mock.url}/hooks/1?thread_id=2`, style: "discord" };
  expect(await webhook(server, id, seats[0].token, mine)).toEqual({ ...mine, allowed });

  for (const url of [`${elsewhere.url}/hooks/1`, `${mock.url}/hooks/../1`, `${mock.url}/other`]) {
    expect(await set({ ...mine, url }), url).toMatchObject({ status: 403, body: { code: "alert_not_allowed" } });
  }
  expect(await set({ ...mine, style: "pigeon" })).toMatchObject({ status: 400 });
  expect(await set({ url: mine.url })).toMatchObject({ status: 400 });
  expect(await set({}, "nobody")).toMatchObject({ status: 401 });
  expect(await call(server, `/games/${id}/alert`)).toMatchObject({ status: 401 });
  expect(await webhook(server, id, seats[1].token)).toEqual({ allowed });
  expect(await webhook(server, id, seats[0].token)).toEqual({ ...mine, allowed });

  const players = await Promise.all(seats.map(({ token }) => Client.join(server, id, token)));
  await order(players[0], { verb: "resign" });
  await agree(players, "rematch");
  const next = await rematch(server, id, seats[0].token);
  expect(await webhook(server, next.id, next.token)).toEqual({ ...mine, allowed });
  expect(await webhook(server, id, seats[0].token, {})).toEqual({ allowed });
  expect(await webhook(server, id, seats[0].token)).toEqual({ allowed });

  const reissued = await newLink(server, next.id, next.role);
  expect(await webhook(server, next.id, secretOf(reissued))).toEqual({ allowed });
});

test("by default no address is allowed", async ({ server, startWebhook }) => {
  const { id, seats } = await startGame(server);
  const body = { url: (await startWebhook()).url, style: "ntfy" };
  expect(await webhook(server, id, seats[0].token)).toEqual({ allowed: [] });
  expect(await call(server, `/games/${id}/alert`, { token: seats[0].token, body })).toMatchObject({
    status: 403,
    body: { message: expect.stringContaining("--allow-alerts") },
  });
});

test("a webhook that the first release stored is kept, with the alert that it was owed", async ({
  startServer,
  startWebhook,
}) => {
  const mock = await startWebhook();
  const server = await startServer(allowing(mock));
  const kept = join(ROOT, "tests/e2e/fixtures/format-8");
  const [{ id, seats }] = JSON.parse(readFileSync(join(kept, "games.json"), "utf8"));
  const database = join(server.folder, "kohu.sqlite");
  await server.halt();
  rmSync(database);
  writeFileSync(database, gunzipSync(readFileSync(join(kept, "kohu.sqlite.gz"))));
  const url = mock.url + SECRET_PATH;
  execFileSync("sqlite3", [
    database,
    `INSERT INTO webhooks (game, role, url, style, site, raised, tries, due, sending)
     SELECT game, role, '${url}', 'ntfy', 'https://kohu.example', 1, 1, iif(role = 'te-kooti', 0, NULL), role = 'te-kooti'
     FROM seats JOIN games ON number = game WHERE id = '${id}'`,
  ]);
  await server.restart();
  expect((await mock.call(1)).body).toBe(`Your move: https://kohu.example/g/${id}`);
  for (const { token } of seats) {
    expect(await webhook(server, id, token)).toMatchObject({ url, style: "ntfy" });
  }
  expect(mock.calls).toHaveLength(1);
});
