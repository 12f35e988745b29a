// Several players a side, through a real server. The referee's unit tests have the finer rules.
import { call, claim, createGame, newNonce, record, rematch, startGame, summary, webhook } from "./support/api";
import { Client } from "./support/client";
import { expect, test } from "./support/fixtures";
import { newLink } from "./support/host";
import {
  crashAndResume,
  expectNoChange,
  expectStoredFrames,
  filled,
  nextToMove,
  order,
  play,
  seatEverybody,
} from "./support/player";
import { shortBattle, stockScenario } from "./support/programs";
import { expectTruthful, sumOf } from "./support/truth";
import { act, audit, seatWithUmpire } from "./support/umpire";

const THREE_AND_TWO = { players: { "te-kooti": 3, government: 2 } };
const PUKETUTU = { scenario: "puketutu", players: { british: 2, maori: 2 } };
const OWN_EYES = { quick_start: true, double_blind: true, own_eyes: true };

const offered = (player, verb) => player.view.courtesies.find(({ command }) => command.verb === verb);
const settle = (clients) => Promise.all(clients.map((client) => client.settle()));

async function allAgree([proposer, ...others], what, more = {}) {
  await order(proposer, { verb: "propose", what, ...more });
  for (const other of others) {
    await order(other, { verb: "accept" });
  }
  await settle([proposer, ...others]);
}

async function expectAudited(player) {
  const told = await record(player.server, player.game, player.token);
  expectTruthful(told);
  const { status, stdout, stderr } = await audit(player.server, told);
  expect(status, stdout + stderr).toBe(0);
  return told;
}

test("each seat has its own role, invitation and side, and the computer takes any", async ({ server }) => {
  const { scenarios } = (await call(server, "/scenarios")).body;
  const most = (name) => scenarios.find((entry) => entry.name === name).sides.map((side) => side.max_players);
  expect([most("tapapa"), most("puketutu"), new Set(most("taranaki"))]).toEqual([[4, 4], [4, 4], new Set([1])]);

  const game = await createGame(server, {
    players: { "te-kooti": 3, government: 2 },
    computer: ["te-kooti-1", "government"],
    maker: "te-kooti",
  });
  expect(game.seats.map(({ role, side, invite }) => [role, side, Boolean(invite)])).toEqual([
    ["te-kooti-1", "te-kooti", false],
    ["te-kooti-2", "te-kooti", true],
    ["te-kooti-3", "te-kooti", true],
    ["government-1", "government", false],
    ["government-2", "government", false],
  ]);
  const maker = await Client.join(server, game.id, (await claim(server, game, game.seats[1])).token);
  const { invitations } = await maker.query({ ask: "invitations" });
  expect(invitations).toEqual([{ role: "te-kooti-3", invite: game.seats[2].invite }]);
  expect(await summary(server, game.id)).toMatchObject({
    sides: { government: { index: 1, seats: ["government-1", "government-2"] } },
    seats: { "te-kooti-2": { side: 0, player: "Mere" } },
  });

  await order(maker, { verb: "deal", units: { u1: "te-kooti-3" } });
  const invite = await newLink(server, game.id, "te-kooti-3");
  const guest = await Client.join(server, game.id, (await claim(server, game, { invite }, "Hēmi")).token);
  expect(guest.view.team).toMatchObject({ dealer: "te-kooti-2", units: { 0: { commander: "te-kooti-3" } } });
});

test("bad team sizes and roles are refused with their cause", async ({ server }) => {
  const tapapa = stockScenario("tapapa");
  const fewMen = { ...tapapa, sides: tapapa.sides.map((side) => ({ ...side, men: side.men.slice(0, 2) })) };
  const cases = [
    [{ players: { government: 5 } }, '"players.government" must be a whole number from 1 to 4'],
    [{ players: { government: 0 } }, "from 1 to 4"],
    [{ players: { british: 2 } }, '"players.british" is not something Kohu knows'],
    [{ players: [2, 2] }, "must be an object"],
    [{ scenario: fewMen, players: { government: 3 } }, "can be at most 2"],
    [{ scenario: "taranaki", players: { crown: 2 } }, "only for a battle"],
    [{ ...THREE_AND_TWO, computer: ["government-3"] }, "government-2"],
    [{ ...THREE_AND_TWO, computer: ["government", "te-kooti"] }, "at least one seat for a person"],
    [{ ...THREE_AND_TWO, computer: ["government"], maker: "government-1" }, "a role that a person takes"],
  ] as const;
  for (const [request, words] of cases) {
    expect(await call(server, "/games", { body: { scenario: "tapapa", ...request } })).toMatchObject({
      status: 400,
      body: { code: "bad_field", message: expect.stringContaining(words) },
    });
  }
});

test("only its maker cancels a team game", async ({ server }) => {
  const game = await createGame(server, { ...THREE_AND_TWO, maker: "te-kooti-2" });
  const cancel = async (seat) =>
    call(server, `/games/${game.id}/cancel`, { token: (await claim(server, game, seat)).token, body: {} });
  expect(await cancel(game.seats[0])).toMatchObject({ status: 403, body: { code: "not_allowed" } });
  expect(await cancel(game.seats[1])).toMatchObject({ status: 200 });
});

test("five deal, talk, hand over and take back through a crash, and have a rematch", async ({ startServer }) => {
  const server = await startServer();
  const { id, players, spectator, everybody } = await seatEverybody(server, {
    ...THREE_AND_TWO,
    options: { quick_start: true },
  });
  const [first, second, third, ...enemies] = players;
  await expectNoChange([...enemies, spectator], async () => {
    await order(first, {
      verb: "say",
      to: "side",
      text: "By the track",
      arrow: [
        [0, 0],
        [254, 254],
      ],
    });
    await order(third, { verb: "resign" });
    await order(second, { verb: "fight_on" });
  });
  expect(second.events("chat")).toMatchObject([{ audience: "side", side: "te-kooti", seat: "te-kooti-1" }]);
  await order(first, filled(offered(first, "deal"), first.view));
  await play(players, 8);

  const mover = players.find(({ view }) => view.courtesies.some(({ command }) => command.what === "take_back"));
  const leaver = mover === second ? third : second;
  await order(leaver, offered(leaver, "hand_over").command);
  const remaining = players.filter((player) => player !== leaver);
  await crashAndResume(server, everybody);
  await allAgree([mover, ...remaining.filter((player) => player !== mover)], "take_back");
  await play(players, 8);
  expect(Object.values(first.view.pieces)).not.toContainEqual(expect.objectContaining({ commander: leaver.view.you }));
  for (const enemy of enemies) {
    await order(enemy, { verb: "resign" });
  }
  await allAgree(remaining, "rematch");
  await expectStoredFrames(everybody);
  await expectAudited(leaver);

  const body = { nonce: newNonce() };
  expect(await call(server, `/games/${id}/rematch`, { token: leaver.token, body })).toMatchObject({
    status: 409,
    body: { code: "no_rematch" },
  });
  const seats = await Promise.all(remaining.map(({ token }) => rematch(server, id, token)));
  expect(seats.map(({ role }) => role)).toEqual(["government-1", "government-2", "te-kooti-1", "te-kooti-2"]);
  expect((await summary(server, seats[0].id)).seats["te-kooti-2"].player).toBe("Player 5");
});

test("each seat has its own time, which a pause and a crash leave as it was", async ({ startServer }) => {
  const server = await startServer();
  const clock = { pace: "live", minutes: 60 };
  const { id, players } = await seatEverybody(server, { ...PUKETUTU, clock });
  const [first, second, enemy] = await Promise.all(players.map((player) => player.listen()));
  await order(first, { verb: "propose", what: "pause" });
  await order(enemy, { verb: "accept" });
  await first.settle();
  const before = first.signal("clock");
  expect(before).toMatchObject({ paused: true, seats: { "british-1": before.left_ms, "british-2": before.left_ms } });
  expect(before.left_ms).toBeLessThan(3_600_000);

  await order(first, { verb: "pass" });
  await crashAndResume(server, players);
  expect(second.signal("clock")).toEqual({ ...before, seats: { "british-2": before.left_ms } });
  expect((await summary(server, id)).clocks).toEqual({ "british-2": before.left_ms });
  await order(second, { verb: "pass" });
  await second.settle();
  expect(second.signal("clock").seats).toEqual({ "maori-1": 3_600_000, "maori-2": 3_600_000 });
});

test("a player who is away loses his command to the computer, which plays on", async ({ server }) => {
  const { players } = await seatEverybody(server, {
    ...PUKETUTU,
    scenario: { ...shortBattle(), clock: { start: "09:00", end: "12:00" } },
    options: { quick_start: true, reactions: "orders" },
    computer: ["british-2", "maori"],
    clock: { pace: "live", minutes: 1 / 30 },
  });
  const [absent] = players;
  await absent.until(() => absent.view.seats["british-1"].left ?? absent.view.outcome);
  await absent.until(() => absent.view.outcome);
  expect(absent.events("hand_over")).toMatchObject([{ seat: "british-1" }]);
  const { commands } = await expectAudited(absent);
  expect(commands.filter(({ late }) => late?.includes("british-1"))).toHaveLength(3);
});

test("only the seat that is asked is alerted, and its webhook follows it", async ({ startServer, startWebhook }) => {
  const mock = await startWebhook();
  const server = await startServer({ flags: ["--allow-alerts", `${mock.url}/hooks`] });
  const { id, seats } = await startGame(server, { players: { government: 2 } });
  for (const { token, role } of seats.slice(1)) {
    await webhook(server, id, token, { url: `${mock.url}/hooks/${role}`, style: "ntfy" });
  }
  const proposer = await Client.join(server, id, seats[0].token);
  await order(proposer, { verb: "resign" });
  await order(proposer, { verb: "propose", what: "rematch" });
  await mock.call(2);
  expect(mock.calls.map(({ path }) => path).sort()).toEqual(["/hooks/government-1", "/hooks/government-2"]);

  for (const { token } of seats.slice(1)) {
    await order(await Client.join(server, id, token), { verb: "accept" });
  }
  const next = await rematch(server, id, seats[2].token);
  expect(next.role).toBe("te-kooti-2");
  expect((await webhook(server, next.id, next.token)).url).toBe(`${mock.url}/hooks/government-2`);
});

test("with own eyes a message is late, outlasts a crash and a rewind, and is audited", async ({ startServer }) => {
  const server = await startServer();
  const { players, umpire, spectator } = await seatWithUmpire(server, { ...PUKETUTU, options: OWN_EYES });
  const [speaker, mate, leaver, heir] = players;
  const [start] = (await umpire.query({ ask: "history" })).steps;
  await play(players, 4);
  await expectNoChange([mate, leaver, heir, spectator], () =>
    order(speaker, { verb: "say", to: "side", text: "Nothing on the left" }),
  );
  await order(leaver, { verb: "hand_over", heir: heir.view.you });
  await crashAndResume(server, [...players, umpire, spectator]);
  await act(umpire, "rewind", { revision: start.revision });
  for (let mover = await nextToMove(players); mate.events("chat").length === 0; mover = await nextToMove(players)) {
    expect(mover).not.toBe(leaver);
    await order(mover, { verb: "pass" });
  }
  expect(mate.events("chat")).toMatchObject([{ delayed: true, facts: { said: "Nothing on the left" } }]);
  expect(umpire.events("chat").map(({ told }) => told)).toEqual([["british-1"], ["british-2"]]);

  await act(umpire, "verdict", { winner: "maori" });
  await settle(players);
  const { truth, frames, sent_at, ...rest } = await expectAudited(mate);
  for (const { view } of players) {
    expect(sumOf(frames[view.you])).toEqual(view);
  }
  expect(sumOf(truth.changes).sides).toEqual(mate.view.sides);
  expect((await call(server, "/truth", { body: rest })).body).toEqual(truth);
});
