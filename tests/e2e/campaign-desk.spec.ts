// A campaign played from the view's vocabulary alone, by commanders, an umpire and a terminal.
import { call, createGame, record } from "./support/api";
import { expect, test } from "./support/fixtures";
import { Kohu } from "./support/kohu";
import { filled, order, play } from "./support/player";
import { district } from "./support/programs";
import { Typist } from "./support/typist";
import { act, answered, audit, seatWithUmpire } from "./support/umpire";

test.afterEach(Kohu.killAll);

/** Tries each of the options. Resolves to the verbs that were taken. */
async function tryEach(umpire, options) {
  const taken = [];
  for (const option of options) {
    const command = { ...filled(option, umpire.view), reason: "To see" };
    const answer = await umpire.command(command);
    expect(answer.code, answer.message).not.toBe("frozen");
    taken.push(...(answer.type === "ack" ? [command.verb] : []));
  }
  return taken;
}

test("an umpire amends and publishes a campaign to its end, and its record passes the audit", async ({ server }) => {
  const { id, players, umpire, spectator, seats } = await seatWithUmpire(server, {
    scenario: { ...district(), turns: 2 },
    options: {},
  });
  const [colonel, major] = players;
  await order(colonel, { verb: "letter", to: "major", text: "Too far to reach you." });
  await order(colonel, { verb: "note", text: "We bribe the ferryman." });
  await order(major, { verb: "march", piece: "f1", to: "camp~ford" });
  await order(colonel, { verb: "dig_in", piece: "f1", turn: 1 });
  await act(umpire, "run_turn");
  const steps = JSON.stringify((await answered(umpire, { ask: "history" })).steps);
  expect(steps).toContain("The colonel: Dig in");
  expect(steps).not.toMatch(/[a-z]_[a-z]/);

  const news = umpire.view.acts.filter(({ group }) => ["News", "The map"].includes(group));
  const { options } = await answered(umpire, { ask: "options", piece: "colonel.f1" });
  expect(await tryEach(umpire, [...news, ...options])).toEqual(
    expect.arrayContaining(["invent_report", "drop_dispatch", "set_holder", "move_force", "remove_force"]),
  );
  const { turn } = await answered(umpire, { ask: "preview_turn", viewer: "major" });
  await answered(umpire, { ask: "preview_turn", viewer: "umpire" });
  await act(umpire, "publish");
  await major.settle();
  expect(major.view.campaign).toEqual(turn.campaign);

  await play(players, 10);
  await act(umpire, "publish");
  expect((await umpire.command({ verb: "verdict", winner: "iwi", reason: "Time" })).message).toContain(
    "End the campaign",
  );
  await act(umpire, "end_campaign", { winner: "iwi" });
  await spectator.settle();
  expect(spectator.view.outcome).toMatchObject({ winner: "iwi", winners: ["rangatira"] });
  expect((await answered(spectator, { ask: "timeline", turn: 2 })).timeline.title).toBe("Dusk on day 2");
  expect((await audit(server, await record(server, id, seats[0].token))).status).toBe(0);
});

test("a commander gives orders and dictates a letter in a terminal", async ({ server }) => {
  const game = await createGame(server, { scenario: district(), computer: ["major", "rangatira"] });
  const colonel = new Typist(game.seats[0].invite, "--name", "Mere");
  await colonel.order("wait");
  expect(await colonel.order("march Column to Glade")).toContain("March to Glade by Ford, arriving on day 1, 14:00.");
  await colonel.order("letter major");
  await colonel.order("Wait, and look: #2 is late.");
  expect(await colonel.order("options")).toContain("Wait, and look: #2 is late.");
  await colonel.order("?letter major");
  await colonel.order("Bring powder.");
  await colonel.order("yes");
  expect(await colonel.order("options")).toContain("hint: Bring powder.");
  await colonel.order("ready");
  await colonel.order("wait");
  expect(colonel.stdout).toMatch(/^secret: \d\d:00\. Column: /m);
  expect(await colonel.order("map")).toMatch(/^map: .*Port/m);
  await colonel.leave(0);
});

test("the stock campaign's file fits its schema", async ({ server }) => {
  expect((await call(server, "/scenarios/taranaki")).body.ruleset).toBe("campaign");
});
