// A finished game's chances of winning, and its key decisions.
import { call, record } from "./support/api";
import { expect, test } from "./support/fixtures";
import { agree, nextToMove, order, play, seatEverybody } from "./support/player";
import { atPointBlank, passAndLose } from "./support/point-blank";
import { act, seatWithUmpire } from "./support/umpire";

const QUICK = { quick_start: true };

async function reviewOf({ server, game, token }) {
  const { status, body } = await call(server, `/games/${game}/review`, { token });
  expect(status, body.message).toBe(200);
  return body;
}

test("a review is sealed as the truth is, and a browser that has it need not wait again", async ({ server }) => {
  const { id, players } = await seatEverybody(server, { options: QUICK });
  const [{ token }] = players;
  const ask = (given) => call(server, `/games/${id}/review`, given);
  await play(players, 6);
  expect(await ask({ token })).toMatchObject({ status: 403, body: { code: "not_over" } });
  await order(players[0], { verb: "resign" });
  expect((await ask({})).status).toBe(401);
  const { body, headers } = await ask({ token });
  expect(body.chances.length).toBeGreaterThan(0);
  expect(await reviewOf(players[1])).toEqual(body);
  const again = (more) =>
    fetch(`${server.url}/api/v1/games/${id}/review`, { headers: { "If-None-Match": headers.get("ETag"), ...more } });
  expect([(await again({ Authorization: `Bearer ${token}` })).status, (await again({})).status]).toEqual([304, 401]);
});

test("passing up a sure kill is a mistake, and taking one is not", async ({ server }) => {
  const { id, players } = await seatEverybody(server, { scenario: atPointBlank(), options: QUICK });
  const [maori, militia] = players;
  const before = maori.view;
  await passAndLose(players);
  expect(militia.view.outcome.winner).toBe("militia");
  const { chances, decisions } = await reviewOf(maori);
  const { commands } = await record(server, id, maori.token);
  expect(chances.at(-1)).toEqual([commands.length, 0]);
  const { role, revision, better } = decisions[0];
  expect([role, commands[revision - 1].command.verb, better.command.verb]).toEqual(["maori", "pass", "fire"]);
  expect(before.pieces[better.command.target].side).toBe("militia");
  expect(better.text).toMatch(/^Fire at /);
  expect(decisions.filter((each) => each.role === "militia" && each.better)).toEqual([]);
});

/** Kills a stand, has that undone, and resigns. */
async function expectForgotten([maori], undo) {
  await order(maori, (await maori.query({ ask: "suggestion" })).command);
  await undo();
  await maori.settle();
  await order(maori, { verb: "resign" });
  const { chances, decisions } = await reviewOf(maori);
  const [before, after, undone] = chances.map(([, chance]) => chance);
  expect(after).toBeGreaterThan(before);
  expect([undone, decisions]).toEqual([before, []]);
}

test("a decision that was taken back or rewound is no longer a key one", async ({ server }) => {
  const request = { scenario: atPointBlank(), options: QUICK };
  const { players } = await seatEverybody(server, request);
  await expectForgotten(players, () => agree(players, "take_back"));

  const umpired = await seatWithUmpire(server, request);
  const { steps } = await umpired.umpire.query({ ask: "history" });
  const revision = Math.max(...steps.map((step) => step.revision));
  await expectForgotten(umpired.players, () => act(umpired.umpire, "rewind", { revision }));
});

test("in a double-blind game of teams, each better move names only what its seat could see", async ({ server }) => {
  const options = { ...QUICK, double_blind: true, own_eyes: true, reactions: "orders" };
  const { players } = await seatEverybody(server, { scenario: atPointBlank(1), options, players: { maori: 2 } });
  const seen = Object.fromEntries(players.map(({ view }) => [view.you, view.pieces]));
  await order(players[0], { verb: "pass" });
  await order(players[1], { verb: "pass" });
  await order(await nextToMove(players), { verb: "resign" });
  const mistakes = (await reviewOf(players[2])).decisions.filter(({ better }) => better);
  expect(mistakes.length).toBeGreaterThan(0);
  for (const { role, better } of mistakes) {
    expect(seen[role][better.command.piece].commander).toBe(role);
    expect(seen[role][better.command.target].side).toBe("militia");
  }
});

test("a game with no estimate, or one given up in its set-up, has an empty review", async ({ server }) => {
  for (const scenario of ["mill", "te-ngutu"]) {
    const { players } = await seatEverybody(server, { scenario, options: {} });
    await order(players[0], { verb: "resign" });
    expect(await reviewOf(players[0])).toEqual({ chances: [], decisions: [] });
  }
});
