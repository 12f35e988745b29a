// A campaign's deadlines and reminders, and its computer commanders.
import { setTimeout } from "node:timers/promises";
import { record, summary, webhook } from "./support/api";
import { expect, test } from "./support/fixtures";
import { Kohu } from "./support/kohu";
import { order, seatEverybody } from "./support/player";
import { DISTRICT_FILE, district, run } from "./support/programs";
import { Typist } from "./support/typist";
import { act, answered, audit, seatWithUmpire } from "./support/umpire";

const HOUR_S = 3600;
const CAMPAIGN = { scenario: district(), options: {} };
const WEEKLY = { ...CAMPAIGN, clock: { pace: "post", days: 7 } };

test.afterEach(Kohu.killAll);

const msLeft = async (server, id) => (await summary(server, id)).left_ms;
const hoursLeft = async (server, id) => Math.round((await msLeft(server, id)) / HOUR_S / 1000);

test("only a new turn or the umpire moves the deadline", async ({ server }) => {
  const { id, players, umpire, spectator } = await seatWithUmpire(server, WEEKLY);
  expect(await hoursLeft(server, id)).toBe(7 * 24);
  await act(umpire, "deadline", { seconds: 5 * HOUR_S });
  await order(players[0], { verb: "march", piece: "f1", to: "ford" });
  await order(players[0], { verb: "ready" });
  await spectator.until(() => spectator.view.waiting.roles.length === 2);
  expect(spectator.view.waiting.roles).toEqual(["major", "rangatira"]);
  expect(await hoursLeft(server, id)).toBe(5);

  await act(umpire, "pause");
  await act(umpire, "deadline", { extend: 2 * HOUR_S });
  expect(await summary(server, id)).toMatchObject({ paused: true });
  await act(umpire, "resume");
  expect(await hoursLeft(server, id)).toBe(7);
  expect((await players[1].command({ verb: "deadline", extend: 60 })).code).toBe("unknown_verb");
  expect((await umpire.command({ verb: "deadline", reason: "Both", extend: 1, seconds: 1 })).code).toBe("bad_field");

  const past = await umpire.command({ verb: "deadline", reason: "Oops", seconds: -60 });
  expect(past.message).toBe("The deadline must be in the future, and at most 60 days away.");

  await act(umpire, "close_orders");
  expect(await msLeft(server, id)).toBeUndefined();
  await act(umpire, "publish");
  expect(await hoursLeft(server, id)).toBe(7 * 24);
  await act(umpire, "deadline", { clock: { pace: "post" } });
  await act(umpire, "publish");
  expect(await msLeft(server, id)).toBeUndefined();
});

const toldOfDeadlines = (client) => client.events("deadline").map(({ text }) => text);

test("closing the orders, or rewinding them, leaves the umpire's date; a date that is gone is replaced aloud", async ({
  startServer,
}) => {
  const server = await startServer();
  const { id, players, umpire, spectator } = await seatWithUmpire(server, WEEKLY);
  await act(umpire, "deadline", { seconds: 5 * HOUR_S });
  const revision = (await answered(umpire, { ask: "history" })).steps[0].revision;
  const date = Date.now() + (await msLeft(server, id));
  for (const player of players) {
    await order(player, { verb: "ready" });
  }
  await act(umpire, "reopen_orders");
  await act(umpire, "close_orders");
  await server.restart();
  await Promise.all([umpire, spectator].map((client) => client.resume()));
  expect(await msLeft(server, id)).toBeUndefined();
  await act(umpire, "reopen_orders");
  await act(umpire, "rewind", { revision });
  expect(Math.abs(Date.now() + (await msLeft(server, id)) - date)).toBeLessThan(60_000);
  await spectator.settle();
  expect(toldOfDeadlines(spectator)).toEqual(["The umpire sets a new deadline for this turn."]);

  await act(umpire, "deadline", { seconds: 5 });
  await act(umpire, "close_orders");
  const steps = async () => (await record(server, id, umpire.token)).commands.map(({ kind }) => kind);
  await expect.poll(steps).toContain("time_out");
  await umpire.settle();
  await act(umpire, "reopen_orders");
  expect(await hoursLeft(server, id)).toBe(7 * 24);
  await spectator.settle();
  expect(toldOfDeadlines(spectator).at(-1)).toBe("There is a new deadline: orders are due in 7 days.");
});

const signal = (name) => (server) => server.program.child.kill(name);
const OUTAGES = {
  "a full disk": [(server) => server.fillDisk(), (server) => server.freeDisk()],
  "a stopped process": [signal("SIGSTOP"), signal("SIGCONT")],
  "a server that is shut down": [(server) => server.halt(), (server) => server.restart()],
};

for (const [outage, [begin, end]] of Object.entries(OUTAGES)) {
  test(`${outage} for the whole of a turn costs nobody his orders, and all are told`, async ({ startServer }) => {
    const server = await startServer();
    const { id, players, umpire } = await seatWithUmpire(server, { ...WEEKLY, options: { publishes_itself: true } });
    const [colonel] = players;
    await act(umpire, "deadline", { seconds: 6 });
    await colonel.settle();
    const { seq } = colonel;
    await begin(server);
    await setTimeout(6500);
    await end(server);
    await colonel.resume();
    await colonel.until(() => toldOfDeadlines(colonel).length > 1);
    await order(colonel, { verb: "march", piece: "f1", to: "ford", seq });
    expect(toldOfDeadlines(colonel)[1]).toMatch(
      /^The server could take no orders for about \d+ seconds, so the deadline/,
    );
    expect(colonel.events("time_out")).toEqual([]);

    await colonel.until(() => colonel.events("time_out").length > 0);
    await umpire.resume();
    await act(umpire, "end_campaign");
    expect(await audit(server, await record(server, id, colonel.token))).toMatchObject({ status: 0 });
  });
}

test("the late are reminded, and their orders stand", async ({ startServer, startWebhook }) => {
  const mock = await startWebhook();
  const server = await startServer({ flags: ["--allow-alerts", `${mock.url}/hooks`] });
  const request = { ...WEEKLY, options: { publishes_itself: true } };
  const { id, players, umpire } = await seatWithUmpire(server, request);
  const [colonel, major] = players;
  for (const [name, { token }] of Object.entries({ colonel, major })) {
    await webhook(server, id, token, { url: `${mock.url}/hooks/${name}`, style: "ntfy" });
  }
  await order(colonel, { verb: "ready" });
  await order(major, { verb: "march", piece: "f1", to: "camp" });
  major.cut();
  await act(umpire, "deadline", { seconds: 4 });
  const link = `${server.url}/g/${id}`;
  await mock.call(2);
  expect(mock.calls).toMatchObject([
    { path: "/hooks/major", body: `Your orders are due: ${link}` },
    { path: "/hooks/major", body: `Your move: ${link}` },
  ]);
  await major.resume();
  expect(major.events("time_out")[0].text).toMatch(/^The deadline has passed\. .* for The major, The rangatira\.$/);
  expect(major.view.campaign).toMatchObject({ turn: 2, forces: { f1: { order: { path: ["camp"] } } } });
});

test("a campaign that nobody attends ends without a forfeit, and passes the audit", async ({ server }) => {
  const request = { ...CAMPAIGN, scenario: { ...district(), turns: 3 }, clock: { pace: "live", minutes: 1 / 60 } };
  const { id, players } = await seatEverybody(server, request);
  await players[0].until(() => players[0].view.phase === "over");
  expect(players[0].view.outcome.reason).toBe("time");
  expect(players[0].events("time_out")).toHaveLength(4);
  expect((await audit(server, await record(server, id, players[0].token))).status).toBe(0);
});

test("a terminal goes to its battle and back, and `kohu bot` leaves its own to the computer", async ({ server }) => {
  const { id, seats, players } = await seatEverybody(server, CAMPAIGN);
  const [colonel, , rangatira] = players;
  await order(colonel, { verb: "march", piece: "f1", to: "pa" });
  for (const player of players) {
    await order(player, { verb: "ready" });
  }
  for (const player of [colonel, rangatira]) {
    await order(player, { verb: "choose", contact: "c1", choice: "fight" });
  }
  expect(await summary(server, id, colonel.token)).toMatchObject({ your_turn: false, late: true });
  new Kohu(["bot", seats[2].link]);
  await rangatira.until(() => rangatira.view.campaign.contacts.c1.battle.delegated);
  const typist = new Typist(seats[0].link);
  await typist.order("battle");
  expect(await typist.order("link")).toContain(`/g/${rangatira.view.campaign.contacts.c1.battle.game}#seat=`);
  await typist.order("campaign");
  expect(await typist.order("link")).toContain(`/g/${id}#seat=`);
  await typist.leave(0);
});

test("`kohu new` and `kohu bot` play a campaign to its end", async ({ server }) => {
  const { stdout } = await run("kohu", "new", server.url, DISTRICT_FILE, "--days", "2", "--computer", "major");
  const bots = stdout.match(/http\S+/g).map((invitation) => new Kohu(["bot", invitation]));
  expect(bots).toHaveLength(2);
  for (const bot of bots) {
    expect((await bot.exits(0)).stdout).toMatch(/^Result: /m);
  }
  expect(server.program.stderr).not.toContain("could not move");
});
