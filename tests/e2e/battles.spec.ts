// A campaign's battles: who may come to one, what stays sealed, and that its losses come home exactly once.
import { rmSync, writeFileSync } from "node:fs";
import { call, claim, newNonce, record, secretOf, summary, webhook } from "./support/api";
import { Client } from "./support/client";
import { battleOf, beforeBattle, gameOf, inBattle } from "./support/contact";
import { expect, test } from "./support/fixtures";
import { newLink } from "./support/host";
import { order } from "./support/player";
import { district } from "./support/programs";
import { rigged } from "./support/server";
import { act, answered, audit } from "./support/umpire";

const settled = (commander) => commander.until(() => battleOf(commander)?.state === "settled");
const absent = ({ view }) => view.campaign.roster.reduce((sum, unit) => sum + unit.lost + unit.recovering, 0);

// The first loss ends a battle, to save time.
const BRIEF = { ...district(), rules: { battles: { breaks_from: 1, breaks_to: 1 } } };

test("a commander's token opens his own seat, and all is sealed until the campaign ends", async ({ server }) => {
  const { id, colonel, major, rangatira, umpire, spectator, join } = await beforeBattle(server, { umpire: true });
  await Promise.all([major.settle(), spectator.settle()]);
  const unaware = [major.seq, spectator.seq];
  await join();
  const battle = await gameOf(colonel);
  const status = async (path, { token }, body?) =>
    (await call(server, `/games/${battle}${path}`, { token, body })).status;

  const [attacker, defender, desk] = await Promise.all(
    [colonel, rangatira, umpire].map(({ token }) => Client.join(server, battle, token)),
  );
  expect([attacker, defender, desk].map(({ view }) => view.you)).toEqual(["crown", "iwi", "umpire"]);
  expect(attacker.view).toMatchObject({ prompt: { step: "deploy" }, scenario: { campaign: { id } } });
  expect(attacker.frames.join()).not.toMatch(/Toa|rangatira|Player/);
  expect(await status("", major)).toBe(401);
  expect(await status("/token", colonel, { nonce: newNonce() })).toBe(400);
  expect(await desk.command({ verb: "hand_over", role: "iwi", to: "computer", reason: "Why" })).toMatchObject({
    code: "illegal",
  });

  await order(attacker, { verb: "resign" });
  await Promise.all([settled(colonel), settled(rangatira)]);
  expect(battleOf(rangatira).winner).toBe("iwi");
  expect(colonel.view.campaign.forces.f1.where.site).toBe("ford");
  expect(await attacker.command({ verb: "propose", what: "rematch" })).toMatchObject({ code: "illegal" });
  expect([await status("/record", colonel), await status("/truth", colonel)]).toEqual([403, 403]);
  expect([await status("/review", colonel), await status("/review", umpire)]).toEqual([403, 403]);
  expect((await record(server, battle, umpire.token)).dice.key).toBeUndefined();
  await Promise.all([major.settle(), spectator.settle()]);
  expect([major.seq, spectator.seq]).toEqual(unaware);

  await act(umpire, "end_campaign");
  await major.until(() => major.view.campaign.battles?.e1.game === battle);
  expect(await status("/truth", major)).toBe(200);
  for (const game of [id, battle]) {
    expect(await audit(server, await record(server, game, major.token))).toMatchObject({ status: 0 });
  }
});

test("a battle's seats follow the commands, to a new link, a substitute or the computer", async ({
  startServer,
  startWebhook,
}) => {
  const mock = await startWebhook();
  const server = await startServer({ flags: ["--allow-alerts", `${mock.url}/hooks`] });
  const { id, colonel, rangatira, umpire, join } = await beforeBattle(server, { umpire: true });
  const url = `${mock.url}/hooks/rangatira`;
  await webhook(server, id, rangatira.token, { url, style: "ntfy" });
  await join();
  const battle = await gameOf(colonel);
  expect(await webhook(server, battle, rangatira.token)).toMatchObject({ url });

  const stolen = await Client.join(server, battle, colonel.token);
  const { token } = (await call(server, `/games/${id}/token`, { token: colonel.token, body: { nonce: newNonce() } }))
    .body;
  expect(await stolen.closed()).toBe(1008);
  const attacker = await Client.join(server, battle, token);

  const deposed = await Client.join(server, battle, rangatira.token);
  await act(umpire, "hand_over", { role: "rangatira", to: "substitute" });
  expect(await deposed.closed()).toBe(1008);
  const substitute = await claim(server, { id }, (await answered(umpire, { ask: "invitations" })).invitations[0]);
  expect(await summary(server, battle, substitute.token)).toMatchObject({ you: "iwi", your_turn: true });
  expect((await webhook(server, battle, substitute.token)).url).toBeUndefined();

  await act(umpire, "hand_over", { role: "rangatira", to: "computer" });
  await attacker.until(() => attacker.view.seats.iwi.computer);
  await act(umpire, "fight_by", { battle: "e1", method: "table" });
  await attacker.until(() => attacker.view.outcome?.reason === "called_off");
  await act(umpire, "end_campaign");
  expect(await audit(server, await record(server, battle, token))).toMatchObject({ status: 0 });
});

test("a token that a frozen campaign has revoked opens its battle no more", async ({ startServer }) => {
  const server = await startServer(rigged());
  const { id, colonel, major, rangatira, umpire, battle } = await inBattle(server, { umpire: true });
  const [attacker, defender, desk] = await Promise.all(
    [colonel, rangatira, umpire].map(({ token }) => Client.join(server, battle, token)),
  );
  const isShutOut = async (client) => {
    await expect.poll(() => client.closeCode).toBe(1008);
    await expect(client.resume()).rejects.toThrow(/bad_token/);
  };

  // The hand-over is held, so that the campaign freezes before its battles can hear of it.
  writeFileSync(server.hold, "hand_over");
  const handing = act(umpire, "hand_over", { role: "rangatira", to: "substitute" });
  await server.program.prints(/holding/);
  const breaking = major.command({ verb: "break" });
  await desk.settle();
  rmSync(server.hold);
  await handing;
  expect(await breaking).toMatchObject({ code: "frozen" });
  await isShutOut(defender);

  const link = await newLink(server, id, "colonel");
  await isShutOut(attacker);
  expect((await Client.join(server, battle, secretOf(link))).view.you).toBe("crown");

  await call(server, `/games/${id}/token`, { token: umpire.token, body: { nonce: newNonce() } });
  await isShutOut(desk);
  expect(await major.command({ verb: "ready" })).toMatchObject({ code: "frozen" });
});

test("a commander may leave his battle to the computer, and take it back", async ({ server }) => {
  const { colonel, battle } = await inBattle(server);
  const attacker = await Client.join(server, battle, colonel.token);
  await order(colonel, { verb: "delegate", battle: "c1" });
  await attacker.until(() => attacker.view.seats.crown.computer);
  expect((await attacker.command({ verb: "resign" })).message).toMatch(/computer is fighting/);
  await order(colonel, { verb: "delegate", battle: "c1", undo: true });
  await attacker.until(() => !attacker.view.seats.crown.computer);
  await order(attacker, { verb: "resign" });
  await settled(colonel);
});

test("after a rewind a battle gives its result again, begins afresh or is called off", async ({ server }) => {
  const { colonel, umpire, join } = await beforeBattle(server, { umpire: true });
  const bookmark = async () => {
    await act(umpire, "set_battles");
    return umpire.view.umpire.step;
  };
  const unjoined = await bookmark();
  await join();
  const first = await gameOf(colonel);
  const joined = await bookmark();
  await act(umpire, "result", { battle: "e1", winner: "crown" });
  const abandoned = await Client.join(server, first, colonel.token);
  await abandoned.until(() => abandoned.view.outcome?.reason === "called_off");

  await act(umpire, "rewind", { revision: joined });
  const second = await colonel.until(() => battleOf(colonel).game !== first && battleOf(colonel).game);
  const fighting = await bookmark();
  await order(await Client.join(server, second, colonel.token), { verb: "resign" });
  await settled(colonel);
  expect((await answered(umpire, { ask: "history" })).steps[0].text).toBe("The fight at Pā has its result.");
  const seen = colonel.seq;
  await act(umpire, "rewind", { revision: fighting });
  await colonel.until(() => colonel.seq > seen && battleOf(colonel).winner === "iwi");

  await act(umpire, "rewind", { revision: unjoined });
  await colonel.until(() => !battleOf(colonel));
});

test("a battle that nobody comes to does not strand the campaign", async ({ server }) => {
  const { colonel, major, rangatira } = await inBattle(server, { scenario: { ...BRIEF, turns: 1 } });
  for (const commander of [colonel, major, rangatira]) {
    await order(commander, { verb: "ready" });
  }
  await major.until(() => major.view.outcome);
  expect(major.view.campaign.battles.e1).toMatchObject({ method: "bots", winner: expect.any(String) });
});

test("a battle that freezes while nobody is watching is drawn", async ({ startServer }) => {
  const server = await startServer(rigged({ KOHU_RIG_BREAKING: "yes" }));
  const { colonel } = await inBattle(server, { options: { battles: "bots" } });
  await expect.poll(() => battleOf(colonel).text).toBe("It was drawn.");
});

test("for a real table each side gets its own sheet, and the umpire enters the result", async ({ server }) => {
  const { id, colonel, major, umpire, join } = await beforeBattle(server, {
    umpire: true,
    options: { battles: "ask" },
  });
  await join();
  await umpire.until(() => umpire.view.prompt?.step === "battle");
  await act(umpire, "fight_by", { battle: "e1", method: "table" });
  const sheets = ({ token }, battle) => call(server, `/games/${id}/sheets`, { token, body: { battle } });
  const both = (await sheets(umpire, "e1")).body;
  expect(Object.keys(both.sheets)).toEqual(["crown", "iwi"]);
  expect(JSON.stringify(both.sheets.iwi)).toContain("Toa");
  const own = (await sheets(colonel, "c1")).body;
  expect(own).toEqual({ map: both.map, sheets: { crown: both.sheets.crown } });
  expect(JSON.stringify(own)).not.toContain("Toa");
  expect((await sheets(major, "c1")).body).toEqual((await sheets(major, "c9")).body);
  expect((await sheets(colonel, "e1")).status).toBe(400);

  await act(umpire, "result", { battle: "e1", winner: "iwi", losses: { "colonel.f1.u1": 3 } });
  await settled(colonel);
  expect(absent(colonel)).toBe(3);
});

test("a crash as the battle is made, or between its end and the campaign's update, changes nothing", async ({
  startServer,
}) => {
  const server = await startServer(rigged());
  const { id, colonel, rangatira, umpire, join } = await beforeBattle(server, {
    umpire: true,
    scenario: BRIEF,
    options: { battles: "bots" },
  });
  const crashAt = async (kind) => {
    await server.program.prints(new RegExp(`holding .*"kind":"${kind}"`));
    await server.crash();
  };
  writeFileSync(server.hold, '"kind":"battle"');
  await join();
  await crashAt("battle");

  // Nobody connects, so the server must take up the battle by itself, both times.
  writeFileSync(server.hold, '"kind":"result"');
  await server.restart();
  await crashAt("result");
  await server.restart();
  await server.program.prints(/holding .*"kind":"result"/);
  rmSync(server.hold);
  await colonel.resume();
  await settled(colonel);

  await server.restart();
  await Promise.all([colonel, rangatira, umpire].map((client) => client.resume()));
  const { view } = await Client.join(server, battleOf(colonel).game, colonel.token);
  expect({ crown: absent(colonel), iwi: absent(rangatira) }).toEqual(view.facts.losses);
  expect(battleOf(colonel).winner).toBe(view.outcome.winner);
  await act(umpire, "end_campaign");
  const told = await record(server, id, colonel.token);
  expect(told.commands.map(({ kind }) => kind).filter((kind) => /battle|result/.test(kind))).toEqual([
    "battle",
    "result",
  ]);
  expect(await audit(server, told)).toMatchObject({ status: 0 });
});

test("a full disk as the battle is made, or as its result comes home, only delays them", async ({ startServer }) => {
  const server = await startServer(rigged());
  const { colonel, rangatira, join } = await beforeBattle(server);
  writeFileSync(server.hold, '"kind":"battle"');
  await join();
  await server.failHeldCommit(/"kind":"battle"/);
  await colonel.resume();
  expect(battleOf(colonel).game).toBeUndefined();
  server.freeDisk();

  const attacker = await Client.join(server, await gameOf(colonel), colonel.token);
  writeFileSync(server.hold, '"kind":"result"');
  await order(attacker, { verb: "resign" });
  await server.failHeldCommit(/"kind":"result"/);
  await colonel.resume();
  expect(battleOf(colonel).state).not.toBe("settled");
  server.freeDisk();
  await Promise.all([settled(colonel), settled(rangatira)]);
  expect({ crown: absent(colonel), iwi: absent(rangatira) }).toEqual(attacker.view.facts.losses);
});
