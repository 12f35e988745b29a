// Making a game, invitations, tokens and spectators.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { call, claim, createGame, newNonce, secretOf, startGame, summary } from "./support/api";
import { Client } from "./support/client";
import { expect, test } from "./support/fixtures";
import { expectNoChange, expectStoredFrames, nextToMove, play, seatEverybody } from "./support/player";
import { stockScenario } from "./support/programs";

const TAPAPA = stockScenario("tapapa");

const outcome = ({ status, body }) => [status, body.code];

test("every stock scenario makes a game, with an invitation for each side", async ({ server }) => {
  const { scenarios } = (await call(server, "/scenarios")).body;
  expect(scenarios.map(({ name }) => name)).toContain("tapapa");
  for (const { name, sides } of scenarios) {
    const game = await createGame(server, { scenario: name, umpire: false, options: {} });
    const invite = expect.stringMatching(`^${server.url}/g/${game.id}#invite=[0-9a-f]{32}$`);
    expect(game.seats).toEqual(sides.map(({ role, name, side }) => ({ role, name, side: side ?? role, invite })));
  }
});

test("a name that shows nothing is refused in plain words, and the seat stays free", async ({ server }) => {
  const game = await createGame(server);
  for (const name of ["\u00a0", "\u200b\u2003", "\u3164", "\u2800"]) {
    const body = { invite: secretOf(game.seats[0].invite), name, nonce: newNonce() };
    const reply = await call(server, `/games/${game.id}/claim`, { body });
    expect(reply.body.message).toBe("Your name must have something in it that can be seen.");
  }
  await claim(server, game, game.seats[0]);
});

test("a scenario may be sent whole, and a side's briefing stays with that side", async ({ server }) => {
  const sides = TAPAPA.sides.map((side) => ({ ...side, briefing: [`For ${side.role} alone.`] }));
  const { players, spectator, id } = await seatEverybody(server, { scenario: { ...TAPAPA, title: "Ours", sides } });
  expect((await summary(server, id)).scenario.title).toBe("Ours");
  for (const player of players) {
    expect(player.frames.join().match(/For \S+ alone/g)).toEqual([`For ${player.view.you} alone`]);
  }
  expect(spectator.frames.join()).not.toMatch(/For \S+ alone/);
});

test("a bad request for a game names its fault", async ({ server }) => {
  const cases = [
    ['{"scenario": "tapapa",}', 400, "bad_json", /line 1, column 22/i],
    [Buffer.from('{"scenario": "p\xc4\x81 \xff"}', "latin1"), 400, "bad_encoding", /UTF-8/],
    ["[]", 400, "bad_json", /object/],
    [{}, 400, "bad_field", /"scenario"/],
    [{ scenario: "waterloo" }, 404, "unknown_scenario", /tapapa/],
    [{ scenario: { ...TAPAPA, ruleset: "chess" } }, 400, "bad_field", /"ruleset"/],
    [{ scenario: "tapapa", umpire: "yes" }, 400, "bad_field", /umpire/],
    [{ scenario: "tapapa", options: [] }, 400, "bad_field", /"options"/],
    [{ scenario: "tapapa", options: { round: 3 } }, 400, "bad_field", /Did you mean "rounds"/],
    [{ scenario: "tapapa", computer: "government" }, 400, "bad_field", /"computer" must be a list/],
    [{ scenario: "tapapa", computer: ["navy"] }, 400, "bad_field", /te-kooti or government/],
    [{ scenario: "tapapa", computer: ["te-kooti", "government"] }, 400, "bad_field", /for a person/],
  ];
  for (const [body, status, code, cause] of cases) {
    const answer = await call(server, "/games", { body });
    expect(answer, String(cause)).toMatchObject({ status, body: { code, message: expect.stringMatching(cause) } });
  }
});

test("an invitation works once, and again only with the same nonce", async ({ server }) => {
  const game = await createGame(server);
  const [seat] = game.seats;
  const invite = secretOf(seat.invite);
  const enquire = async () => (await call(server, `/games/${game.id}/invitation`, { body: { invite } })).body;
  expect(await enquire()).toEqual({ role: seat.role, claimed: false });

  const nonce = newNonce();
  const claimed = await claim(server, game, seat, "Hēmi <b>", nonce);
  expect(claimed).toMatchObject({ role: seat.role, link: `${server.url}/g/${game.id}#seat=${claimed.token}` });
  expect(await claim(server, game, seat, "Another name", nonce.toUpperCase())).toEqual(claimed);
  const body = { invite, name: "Hēmi <b>", nonce: newNonce() };
  expect(outcome(await call(server, `/games/${game.id}/claim`, { body }))).toEqual([409, "seat_taken"]);
  expect(await enquire()).toEqual({ role: seat.role, claimed: true });
  expect((await summary(server, game.id)).seats[seat.role].player).toBe("Hēmi <b>");
});

test("of many who race for one invitation, one gets it", async ({ server }) => {
  const game = await createGame(server);
  const invite = secretOf(game.seats[0].invite);
  const race = () => call(server, `/games/${game.id}/claim`, { body: { invite, name: "Mere", nonce: newNonce() } });
  const answers = await Promise.all(Array.from({ length: 8 }, race));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, ...Array(7).fill(409)]);
});

test("a bad claim does not use up the invitation", async ({ server }) => {
  const [game, other] = [await createGame(server), await createGame(server)];
  const good = { invite: secretOf(game.seats[0].invite), name: "Mere", nonce: newNonce() };
  const attempt = async (change, id = game.id) =>
    outcome(await call(server, `/games/${id}/claim`, { body: { ...good, ...change } }));
  for (const name of [undefined, "", 7, "two\nlines", "\x1b[2J", "ā".repeat(81)]) {
    expect(await attempt({ name })).toEqual([400, "bad_field"]);
  }
  for (const nonce of [undefined, 1, "abc", "g".repeat(32), "a".repeat(34)]) {
    expect(await attempt({ nonce })).toEqual([400, "bad_field"]);
  }
  expect(await attempt({ invite: good.invite.slice(0, -1) })).toEqual([403, "bad_invite"]);
  expect(await attempt({}, other.id)).toEqual([403, "bad_invite"]);
  expect(await attempt({}, "0123456789abcdef")).toEqual([404, "unknown_game"]);
  expect(await attempt({})).toEqual([200, undefined]);
});

test("only a seat's own token opens it: not its invitation, nor another game's token", async ({ server }) => {
  const game = await createGame(server);
  const { token } = await claim(server, game, game.seats[0]);
  const stranger = (await startGame(server)).seats[0].token;
  for (const wrong of [secretOf(game.seats[0].invite), stranger, token.slice(1), "0".repeat(32)]) {
    expect(outcome(await call(server, `/games/${game.id}`, { token: wrong }))).toEqual([401, "bad_token"]);
    const client = await new Client(server, game.id, wrong).connect();
    client.hello();
    expect(await client.closed()).toBe(1008);
    expect(client.messages).toMatchObject([{ type: "refused", code: "bad_token" }]);
  }
});

test("a new token revokes the old one and the devices that use it", async ({ server }) => {
  const { id, seats, players } = await seatEverybody(server);
  const replace = (token, nonce) => call(server, `/games/${id}/token`, { token, body: { nonce } });
  const nonce = newNonce();
  const replaced = (await replace(seats[0].token, nonce)).body;
  expect(await players[0].closed()).toBe(1008);
  expect(players[0].messages.at(-1).code).toBe("bad_token");

  expect((await replace(seats[0].token, nonce)).body).toEqual(replaced);
  expect(outcome(await replace(seats[0].token, newNonce()))).toEqual([401, "bad_token"]);
  expect(outcome(await replace(undefined, newNonce()))).toEqual([401, "bad_token"]);
  expect(outcome(await call(server, `/games/${id}`, { token: seats[0].token }))).toEqual([401, "bad_token"]);
  expect((await Client.join(server, id, replaced.token)).frames).toEqual(players[0].frames);
  await players[1].settle();
});

test("no invitation, token or nonce is written to the disk or the log", async ({ startServer }) => {
  const server = await startServer();
  const game = await createGame(server);
  const nonce = newNonce();
  const { token } = await claim(server, game, game.seats[0], "Wiremu", nonce);
  await Client.join(server, game.id, token);
  await server.crash();
  const files = readdirSync(server.folder, { withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ name }) => readFileSync(join(server.folder, name)));
  const written = Buffer.concat([...files, Buffer.from(server.program.stdout + server.program.stderr)]);
  expect(written.includes("Wiremu")).toBe(true);
  for (const secret of [token, nonce, ...game.seats.map((seat) => secretOf(seat.invite))]) {
    expect(written.includes(secret) || written.includes(Buffer.from(secret, "hex"))).toBe(false);
  }
});

test("a summary says whose turn it is, to each in his own words", async ({ server }) => {
  const { id, players, everybody } = await seatEverybody(server);
  await play(players, 3);
  const mover = await nextToMove(players);
  for (const client of everybody) {
    await client.settle();
    const { prompt, waiting, you, phase } = client.view;
    const told = await summary(server, id, client.token);
    expect(told).toMatchObject({ id, phase, your_turn: client === mover, text: (prompt ?? waiting).text });
    expect(told.you).toBe(you);
  }
});

test("a spectator can ask but not act, and is told nothing private", async ({ server }) => {
  const { players, spectator, everybody } = await seatEverybody(server);
  const hasSecrets = (player) => player.frames.join().includes('"private":');
  while (!players.every(hasSecrets) && spectator.view.phase !== "over") {
    await play(players, 10);
  }
  await expectNoChange(everybody, async () => {
    expect(await spectator.command({ verb: "pass" })).toMatchObject({ type: "refused", code: "spectator" });
    expect(await spectator.query({ ask: "sight", from: [0, 0], to: [900, 900] })).toMatchObject({ type: "answer" });
  });
  expect(spectator.frames.join()).not.toMatch(/"(private|prompt|you)":/);
  expect(players.some(hasSecrets)).toBe(true);
});

test("a secret order sends nothing to the other seat or a spectator, and leaves no gap", async ({ server }) => {
  const { id, players, spectator, everybody } = await seatEverybody(server, { scenario: "puketutu" });
  const [attacker, defender] = players;
  const isOwnStand = ([, { kind, type, side }]) => kind === "stand" && type === "maori" && side === defender.view.you;
  const [piece] = Object.entries(defender.view.pieces).find(isOwnStand);
  const summaries = () => Promise.all([summary(server, id, attacker.token), summary(server, id)]);
  const before = await summaries();
  await expectNoChange([attacker, spectator], async () => {
    for (const order of ["hold", "sight"]) {
      expect(await defender.command({ verb: "order", piece, order })).toMatchObject({ type: "ack" });
    }
  });
  expect(await summaries()).toEqual(before);
  await play(players, 2);
  await expectStoredFrames(everybody);
});

test("anybody may fetch the spectators' view, and a token adds nothing to it", async ({ server }) => {
  const { id, seats } = await startGame(server, { scenario: "puketutu", options: { quick_start: true } });
  const { body } = await call(server, `/games/${id}/view`, { token: seats[1].token });
  expect(body).toEqual((await call(server, `/games/${id}/view`)).body);
  expect([body.phase, body.you, body.scenario.side_briefing]).toEqual(["play", undefined, undefined]);
  expect(outcome(await call(server, "/games/0123456789abcdef/view"))).toEqual([404, "unknown_game"]);
});
