// A member's seats: what brings one, what takes it away, and what the list of them must not tell.
import {
  call,
  claim,
  createGame,
  newNonce,
  record,
  rematch,
  secretOf,
  startGame,
  summary,
  webhook,
} from "./support/api";
import { Client } from "./support/client";
import { beforeBattle, gameOf, inBattle } from "./support/contact";
import { expect, test } from "./support/fixtures";
import { newLink } from "./support/host";
import { Device } from "./support/members";
import { agree, expectNoChange, legalCommand, nextToMove, order, seatEverybody } from "./support/player";
import { run } from "./support/programs";
import { act, answered } from "./support/umpire";

async function memberAt(server, game, token, name = "Ana") {
  const device = await Device.join(server, name);
  await device.bring(game, token);
  return device;
}

async function expectShut(server, game, token) {
  expect(await call(server, `/games/${game}`, { token })).toMatchObject({ status: 401 });
  await expect(Client.join(server, game, token)).rejects.toThrow(/bad_token/);
}

test("a seat that is brought opens on every device, and the list says whose move it is", async ({ server }) => {
  const { id, seats, players } = await seatEverybody(server);
  const other = await startGame(server);
  const mover = players.indexOf(await nextToMove(players));
  const laptop = await memberAt(server, id, seats[mover].token);
  await laptop.bring(id, seats[mover].token);
  await laptop.bring(other.id, other.seats[mover].token);
  const phone = await laptop.another();
  expect(await phone.seats()).toMatchObject([
    { game: other.id },
    { game: id, role: seats[mover].role, your_turn: true },
  ]);
  const client = await phone.open(id);
  expect(client.frames).toEqual(players[mover].frames);
  await order(client, await legalCommand(client));
  await order(players[mover], { verb: "resign" });
  expect((await phone.seats())[1]).toEqual({
    game: id,
    role: seats[mover].role,
    title: expect.any(String),
    token: client.token,
    over: true,
  });
  await record(server, id, client.token);

  await expectShut(server, other.id, client.token);
  await expectShut(server, id, phone.token);
  expect(await call(server, "/me", { token: client.token })).toMatchObject({ status: 401 });
});

test("a revoked device loses every seat at once, and so do the tokens that were brought", async ({ startServer }) => {
  const server = await startServer();
  const { id, battle, colonel, rangatira } = await inBattle(server);
  const asleep = await startGame(server);
  const laptop = await memberAt(server, id, colonel.token);
  await laptop.bring(asleep.id, asleep.seats[0].token);
  const phone = await laptop.another();
  const lost = [
    colonel,
    await Client.join(server, battle, colonel.token),
    await laptop.open(id),
    await laptop.open(battle),
  ];
  const kept = [await phone.open(id), await phone.open(battle), rangatira];
  const shut = [
    ...lost,
    { game: asleep.id, token: asleep.seats[0].token },
    { game: asleep.id, token: await laptop.pass(asleep.id) },
  ];

  await expectNoChange(kept, () => phone.revoke(laptop));
  expect(await Promise.all(lost.map((client) => client.closed()))).toEqual([1008, 1008, 1008, 1008]);
  for (const restart of [false, true]) {
    await (restart && server.restart());
    for (const { game, token } of shut) {
      await expectShut(server, game, token);
    }
    await phone.open(asleep.id);
  }
  const thief = await Device.join(server, "Thief");
  expect(await thief.attempt(`/seats/${id}`, { token: colonel.token })).toMatchObject({ status: 401 });
});

test("a device that says hello while it is being revoked is never left connected", async ({ server }) => {
  const { id, seats } = await startGame(server);
  const laptop = await memberAt(server, id, seats[0].token);
  const phone = await laptop.another();
  const pass = await phone.pass(id);
  const clients = await Promise.all(Array.from({ length: 12 }, () => new Client(server, id, pass).connect()));
  const revoked = laptop.revoke(phone);
  for (const client of clients) {
    client.hello();
    await new Promise(setImmediate);
  }
  await revoked;
  expect(await Promise.all(clients.map((client) => client.closed()))).toEqual(clients.map(() => 1008));
});

test("nobody gets a second side of a game, or another member's seat", async ({ server }) => {
  const { id, seats } = await startGame(server, { umpire: true });
  const ana = await memberAt(server, id, seats[0].token);
  const ben = await Device.join(server, "Ben");
  const taken = { status: 409, body: { code: "seat_taken" } };
  for (const { token } of seats.slice(1)) {
    expect(await ana.attempt(`/seats/${id}`, { token })).toMatchObject(taken);
  }
  expect(await ben.attempt(`/seats/${id}`, { token: seats[0].token })).toMatchObject(taken);
  const token = await ana.pass(id);
  expect(await ben.attempt(`/seats/${id}`, { token })).toMatchObject({ status: 401 });
  expect(await call(server, `/games/${id}/token`, { token, body: { nonce: newNonce() } })).toMatchObject({
    status: 403,
  });
  await ben.bring(id, seats[2].token);
  expect((await ben.open(id)).view.you).toBe("umpire");
  expect(await ana.seats()).toMatchObject([{ role: seats[0].role }]);
});

const NEW_HOLDERS = {
  "the host reissues it": async (server, id, [{ role }]) => secretOf(await newLink(server, id, role)),
  "its token is replaced": (server, id, [{ token }]) => exchange(server, id, token),
  "the umpire hands it over": async (server, id, [{ role }, , { token }]) => {
    const umpire = await Client.join(server, id, token);
    await act(umpire, "hand_over", { role, to: "substitute" });
    const [invitation] = (await answered(umpire, { ask: "invitations" })).invitations;
    return (await claim(server, { id }, invitation)).token;
  },
};

for (const [how, renew] of Object.entries(NEW_HOLDERS)) {
  test(`a member loses a seat when ${how}, and the new link can be brought`, async ({ server }) => {
    const { id, seats } = await startGame(server, { umpire: true });
    const ana = await memberAt(server, id, seats[0].token);
    const client = await ana.open(id);
    const token = await renew(server, id, seats);
    expect(await client.closed()).toBe(1008);
    expect(await ana.seats()).toEqual([]);
    await ana.bring(id, token);
    await (await ana.another()).open(id);
    await expectShut(server, id, client.token);
  });
}

const exchange = async (server, id, token) =>
  (await call(server, `/games/${id}/token`, { token, body: { nonce: newNonce() } })).body.token;

test("signing a device out regains a seat whose token was exchanged, whoever has it since", async ({ startServer }) => {
  const server = await startServer();
  const { id, battle, colonel, rangatira } = await inBattle(server);
  const [ana, ben] = [await memberAt(server, id, colonel.token), await memberAt(server, id, rangatira.token, "Ben")];
  const first = await exchange(server, id, colonel.token);
  const thief = await memberAt(server, id, first, "Thief");
  const second = await exchange(server, id, first);
  await thief.bring(id, second);
  const taken = [await thief.open(id), await thief.open(battle), await Client.join(server, battle, second)];
  await expectNoChange([await ben.open(battle)], async () => ana.revoke(await ana.another()));
  expect(await Promise.all(taken.map((client) => client.closed()))).toEqual([1008, 1008, 1008]);
  await thief.revoke(await thief.another());
  for (const restart of [false, true]) {
    await (restart && server.restart());
    for (const { game, token } of taken) {
      await expectShut(server, game, token);
    }
    expect(await thief.seats()).toEqual([]);
    await order(await ana.open(battle), { verb: "say", text: "Back again" });
  }
  expect(await run("kohu-server", "verify", "--data", server.folder)).toMatchObject({ status: 0 });
});

test("an exchanged seat's rematch is regained too, but no seat that was reissued, or is a second", async ({
  server,
}) => {
  const [played, reissued, doubled] = [await seatEverybody(server), await startGame(server), await startGame(server)];
  const ana = await Device.join(server);
  const tokens = [];
  await order(played.players[0], { verb: "resign" });
  await agree(played.players, "rematch");
  for (const { id, seats } of [played, reissued, doubled]) {
    await ana.bring(id, seats[0].token);
    tokens.push(await exchange(server, id, seats[0].token));
  }
  const next = await rematch(server, played.id, tokens[0]);
  await newLink(server, reissued.id, reissued.seats[0].role);
  await ana.bring(doubled.id, doubled.seats[1].token);
  await ana.revoke(await ana.another());
  expect(await ana.seats()).toMatchObject([
    { game: next.id },
    { game: doubled.id, role: doubled.seats[1].role },
    { game: played.id },
  ]);
  await expectShut(server, next.id, next.token);
  await Client.join(server, doubled.id, tokens[2]);
});

test("signing out another device keeps only the webhooks that were set on those that stay", async ({
  startServer,
  startWebhook,
}) => {
  const hook = { url: `${(await startWebhook()).url}/hook`, style: "ntfy" };
  const server = await startServer({ flags: ["--allow-alerts", hook.url] });
  const { id, seats } = await startGame(server);
  const laptop = await memberAt(server, id, seats[0].token);
  const [phone, library, tablet] = [await laptop.another(), await laptop.another(), await laptop.another()];
  const channels = async () => (await laptop.ask("/alerts")).channels;
  await laptop.ask("/alerts/webhook", hook);
  await webhook(server, id, await phone.pass(id), hook);
  expect((await laptop.ask("/export")).seat_webhooks).toEqual([{ game: id, ...hook }]);
  await laptop.revoke(phone);
  expect(await channels()).toHaveLength(1);
  expect((await call(server, `/games/${id}/alert`, { token: await laptop.pass(id) })).body.url).toBeUndefined();

  await library.ask("/alerts/webhook", hook);
  await library.revoke(library);
  expect(await channels()).toHaveLength(1);
  await laptop.revoke(tablet);
  expect(await channels()).toEqual([]);
});

test("a rematch follows, whether the member is away, present, or joins only afterwards", async ({ server }) => {
  for (const when of ["away", "present", "afterwards"]) {
    const { id, seats, players } = await seatEverybody(server);
    const laptop = await Device.join(server);
    await (when !== "afterwards" && laptop.bring(id, seats[0].token));
    await order(players[0], { verb: "resign" });
    await agree(players, "rematch");
    await players[1].listen();
    if (when !== "present") {
      players[0].cut();
      await players[1].until(() => !players[1].signal("presence").online.includes(seats[0].role));
    }
    const next = await rematch(server, id, seats[1].token);
    await (when === "afterwards" && laptop.bring(id, seats[0].token));
    const phone = await laptop.another();
    const answer = await rematch(server, id, await phone.pass(id));
    expect(await phone.seats()).toMatchObject([
      { game: next.id, role: seats[1].role, token: answer.token },
      { game: id, followed: true },
    ]);
    const guests = await rematch(server, id, seats[0].token);
    await laptop.revoke(phone);
    await expectShut(server, next.id, answer.token);
    await expectShut(server, next.id, guests.token);
    expect((await rematch(server, id, await laptop.pass(id))).token).toBe(await laptop.pass(next.id));
  }
});

test("the list and the export show a battle only to those in it, and never move for an unseen act", async ({
  server,
}) => {
  const { id, colonel, major, join } = await beforeBattle(server);
  const newer = await startGame(server);
  const [near, far] = [await memberAt(server, id, colonel.token), await memberAt(server, id, major.token)];
  await far.bring(newer.id, newer.seats[0].token);
  const allThatFarSees = async () =>
    JSON.stringify(await Promise.all(["", "/seats", "/export"].map((path) => far.ask(path))));
  const before = await allThatFarSees();
  expect(await near.seats()).toHaveLength(1);

  await join();
  const battle = await gameOf(colonel);
  expect(await near.seats()).toMatchObject([{ game: battle, campaign: id }, { game: id }]);
  expect(await allThatFarSees()).toBe(before);
  await expectShut(server, battle, await far.pass(id));
  await order(await near.open(battle), { verb: "say", text: "Forward" });
  expect(await allThatFarSees()).toBe(before);
});

test("forgetting a seat takes it from every device, and leaves its own link as it was", async ({ server }) => {
  const { id, battle, colonel } = await inBattle(server);
  const ana = await memberAt(server, battle, colonel.token);
  const clients = [await ana.open(id), await ana.open(battle)];
  expect(await ana.attempt(`/seats/${battle}/forget`, {})).toMatchObject({ status: 403 });
  expect(await ana.seats()).toMatchObject([{ game: battle }, { game: id }]);
  await ana.ask(`/seats/${id}/forget`, {});
  expect(await Promise.all(clients.map((client) => client.closed()))).toEqual([1008, 1008]);
  expect(await ana.seats()).toEqual([]);
  await colonel.settle();
});

test("a member who deletes themselves keeps the seats as a guest, and opponents lose nothing", async ({
  startServer,
}) => {
  const server = await startServer();
  const { id, battle, colonel, rangatira } = await inBattle(server);
  const laptop = await memberAt(server, id, colonel.token);
  const phone = await laptop.another();
  const [left, token] = [await phone.open(battle), await laptop.pass(id)];
  await expectNoChange([rangatira], () => laptop.ask("/delete", {}));
  expect(await left.closed()).toBe(1008);
  expect(await laptop.attempt("")).toMatchObject({ status: 401 });
  for (const restart of [false, true]) {
    await (restart && server.restart());
    await expectShut(server, id, left.token);
    await expectShut(server, id, colonel.token);
    await order(await Client.join(server, battle, token), { verb: "say", text: "A guest again" });
  }
  expect((await summary(server, id, rangatira.token)).seats.colonel.player).toBe("Player 1");
  expect(await (await memberAt(server, id, token)).seats()).toHaveLength(2);
});

test("a game that is deleted, cancelled or abandoned leaves the list", async ({ startServer }) => {
  const server = await startServer();
  const ana = await Device.join(server);
  const games = [await createGame(server), await createGame(server), await createGame(server)];
  for (const game of games) {
    await ana.bring(game.id, (await claim(server, game, game.seats[0])).token);
  }
  await run("kohu-server", "delete", "--data", server.folder, games[0].id);
  await call(server, `/games/${games[1].id}/cancel`, { token: await ana.pass(games[1].id), body: {} });
  expect(await ana.seats()).toMatchObject([{ game: games[2].id }]);
  server.settings.flags = ["--expire-after", "1s"];
  await server.restart();
  await expect.poll(() => ana.seats()).toEqual([]);
  server.settings.flags = []; // or the next game could expire before its seats are taken
  await server.restart();
  await startGame(server); // it takes a number that one of those had
  expect(await ana.seats()).toEqual([]);
  expect(await run("kohu-server", "verify", "--data", server.folder)).toMatchObject({ status: 0 });
});
