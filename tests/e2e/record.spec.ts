// Whole games of each ruleset, and the record that is unsealed at the end.
import { createHash, createHmac } from "node:crypto";
import { call, claim, createGame, newNonce, record, startGame } from "./support/api";
import { Client } from "./support/client";
import { expect, test } from "./support/fixtures";
import { order, play, seatEverybody } from "./support/player";
import { shortBattle } from "./support/programs";

// Both are cut short, to keep the test quick.
const GAMES = {
  Tapapa: { scenario: "tapapa", options: { rounds: 8 } },
  Tupara: { scenario: shortBattle(), options: {} },
};

const bytes = (hex) => Buffer.from(hex, "hex");

/** Makes every draw again from the record's key and nonce hashes, by the recipe in the docs. */
function redraw({ dice, scenario, commands }) {
  const sitting = (role) => commands.find((entry) => entry.kind === "seat" && entry.role === role);
  const hashes = scenario.sides.map(({ role }) => bytes(sitting(role).nonce_hash));
  const key = createHmac("sha256", bytes(dice.key)).update(Buffer.concat(hashes)).digest();
  const counters = [0, 0, 0, 0];
  const draw = (stream, count) => {
    const message = Buffer.alloc(12);
    message.writeUInt32BE(stream, 4);
    message.writeUInt32BE(counters[stream]++, 8);
    const word = createHmac("sha256", key).update(message).digest().readUInt32BE();
    return word < 2 ** 32 - (2 ** 32 % count) ? word % count : draw(stream, count);
  };
  return commands.flatMap((entry) => entry.draws ?? []).map(([stream, count]) => [stream, count, draw(stream, count)]);
}

for (const [title, request] of Object.entries(GAMES)) {
  test(`${title} is played from set-up to result, and its record bears it out`, async ({ startServer }) => {
    const server = await startServer();
    const { id, players, spectator, everybody } = await seatEverybody(server, request);
    await play(players, 25);
    await server.crash();
    await server.restart();
    await Promise.all(everybody.map((client) => client.resume()));
    await play(players);
    await spectator.settle();
    expect(everybody.map(({ view }) => view.phase)).toEqual(["over", "over", "over"]);
    expect(await players[0].command({ verb: "pass" })).toMatchObject({ code: "game_over" });

    const told = await record(server, id, players[0].token);
    expect(await record(server, id, players[1].token)).toEqual(told);
    expect((await call(server, `/games/${id}/record`)).status).toBe(401);
    expect(told).toMatchObject({ id, ruleset: spectator.view.ruleset, scenario: { options: request.options } });
    expect(told.commands.map(({ revision }) => revision)).toEqual(told.commands.map((_, index) => index + 1));
    expect(told.commands.flatMap(({ dice }) => dice).length).toBeGreaterThan(0);
    expect(told.commands.flatMap(({ draws }) => draws ?? [])).toEqual(redraw(told));
    for (const client of everybody) {
      expect(told.frames[client.view.you ?? "spectator"]).toEqual(client.frames.map((text) => JSON.parse(text)));
      expect(client.view.dice.commitment).toBe(createHash("sha256").update(bytes(told.dice.key)).digest("hex"));
      expect(client.frames.join()).not.toContain(told.dice.key);
    }
  });
}

async function openingDraws(server) {
  const { id, players } = await seatEverybody(server);
  await order(players[0], { verb: "resign" });
  return (await record(server, id, players[0].token)).commands.flatMap(({ draws }) => draws ?? []);
}

test("the record has the hash of each player's own nonce", async ({ startServer }) => {
  const server = await startServer({ name: "kohu-server" }); // the rigged one ignores nonces
  const game = await createGame(server);
  const nonces = [newNonce(), newNonce()];
  const { token } = await claim(server, game, game.seats[0], "Ana", nonces[0]);
  await claim(server, game, game.seats[1], "Ben", nonces[1]);
  await order(await Client.join(server, game.id, token), { verb: "resign" });
  const { commands } = await record(server, game.id, token);
  expect(commands.flatMap(({ nonce_hash }) => nonce_hash ?? [])).toEqual(
    nonces.map((nonce) => createHash("sha256").update(bytes(nonce)).digest("hex")),
  );
});

test("a test's servers all throw the same dice, whatever the nonces", async ({ startServer }) => {
  const [first, second] = [await openingDraws(await startServer()), await openingDraws(await startServer())];
  expect(first.length).toBeGreaterThan(10);
  expect(second).toEqual(first);
});

test("the record is sealed until the game is over", async ({ server }) => {
  const { id, seats } = await startGame(server);
  const ask = (token) => call(server, `/games/${id}/record`, { token });
  expect(await ask(seats[0].token)).toMatchObject({ status: 403, body: { code: "not_over" } });
  expect(await ask("0".repeat(32))).toMatchObject({ status: 401, body: { code: "bad_token" } });
  expect((await ask(undefined)).headers.get("www-authenticate")).toBe("Bearer");
});
