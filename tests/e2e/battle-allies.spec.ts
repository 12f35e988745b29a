// Allies in a campaign's battle, each in a seat of his own.
import { call, record } from "./support/api";
import { Client } from "./support/client";
import { alliesInContact, battleOf } from "./support/contact";
import { expect, test } from "./support/fixtures";
import { order } from "./support/player";
import { act, audit } from "./support/umpire";

const commanded = ({ view }) =>
  Object.values<{ title: string; commander?: string }>(view.panels)
    .filter(({ commander }) => commander === view.you)
    .map(({ title }) => title);

test("allies command their own units in a double-blind battle, and delegate each for himself", async ({ server }) => {
  const options = { battles: "online", double_blind: true };
  const { id, colonel, major, rangatira, umpire, join } = await alliesInContact(server, { options, umpire: true });
  const battle = await join();
  const [first, second, enemy] = await Promise.all(
    [colonel, major, rangatira].map(({ token }) => Client.join(server, battle, token)),
  );
  expect([first, second, enemy].map(({ view }) => view.you)).toEqual(["crown-1", "crown-2", "iwi"]);
  expect(commanded(first)).toEqual(["Constabulary", "Rangers", "Commanding officer"]);
  expect(commanded(second)).toEqual(["Volunteers"]);
  expect(second.view.scenario.side_briefing).toContain("The major, as Government 2, brings Volunteers.");
  expect(await first.command({ verb: "deal", units: { u3: "crown-1" } })).toMatchObject({ code: "illegal" });

  const { sheets } = (await call(server, `/games/${id}/sheets`, { token: major.token, body: { battle: "c1" } })).body;
  expect(Object.keys(sheets)).toEqual(["crown"]);
  expect(JSON.stringify(sheets)).toMatch(/Constabulary.*Volunteers/);

  await order(major, { verb: "delegate", battle: "c1" });
  await first.until(() => first.view.seats["crown-2"].computer);
  expect(first.view.seats["crown-1"].computer).toBeUndefined();
  await order(major, { verb: "delegate", battle: "c1", undo: true });
  await second.until(() => !second.view.seats["crown-2"].computer);

  await order(enemy, { verb: "resign" });
  await Promise.all([major, rangatira].map((each) => each.until(() => battleOf(each).state === "settled")));
  expect(battleOf(major)).toMatchObject({ winner: "crown", enemy_lost: 0 });
  expect(battleOf(rangatira).enemy_lost).toBeUndefined();
  expect(enemy.frames.join()).not.toMatch(/colonel|major|Volunteers/);
  await act(umpire, "end_campaign");
  for (const game of [id, battle]) {
    expect(await audit(server, await record(server, game, major.token))).toMatchObject({ status: 0 });
  }
});

test("the computer fights for allies, and each takes his own losses home", async ({ server }) => {
  const { colonel, major, rangatira, join } = await alliesInContact(server, { options: { battles: "bots" } });
  const battle = await join();
  await Promise.all([colonel, major, rangatira].map((each) => each.until(() => battleOf(each).state === "settled")));
  const lost = (each) =>
    Object.values<{ lost: number }>(battleOf(each).units).reduce((sum, unit) => sum + unit.lost, 0);
  const { view } = await Client.join(server, battle, major.token);
  expect(battleOf(major).winner).toBe(view.outcome.winner);
  expect(battleOf(rangatira).enemy_lost).toBe(lost(colonel) + lost(major));
  expect(battleOf(major).enemy_lost).toBe(lost(rangatira));
  expect(lost(colonel) + lost(major) + lost(rangatira)).toBeGreaterThan(0);
});
