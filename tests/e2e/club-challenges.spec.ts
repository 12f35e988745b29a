// Offering seats at the club, and taking them.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { call, claim, newNonce, secretOf, summary, webhook } from "./support/api";
import { Client } from "./support/client";
import { clubLists, list, makeGame, newMember, newMembers, postChallenge, take } from "./support/club";
import { expect, test } from "./support/fixtures";
import { newLink } from "./support/host";
import { district, run } from "./support/programs";
import { act } from "./support/umpire";

const refusal = (status, code) => ({ status, body: { code } });
const inviteTo = (game, role) => secretOf(game.seats.find((seat) => seat.role === role).invite);
const claiming = (server, game, role, more = {}) =>
  call(server, `/games/${game.id}/claim`, {
    body: { invite: inviteTo(game, role), name: "Guest", nonce: newNonce(), ...more },
  });

async function challengeIn(server, game, member?) {
  return (await clubLists(server, member)).challenges.items.find(({ id }) => id === game.challenge);
}

test("of many who take a seat at once one gets it, and has it again after a crash", async ({ startServer }) => {
  const server = await startServer();
  const [maker, ...rivals] = await newMembers(server, "Mere", "Ana", "Ben", "Cy");
  const game = await postChallenge(server, maker, { clock: { pace: "post", days: 3 } }, { note: "<b>Evenings</b>" });
  expect(await challengeIn(server, game)).toMatchObject({
    by: "Mere",
    note: "<b>Evenings</b>",
    open: ["north"],
    yours: false,
    scenario: { title: "A duel" },
    terms: { ruleset: "tupara", clock: { pace: "post", seconds: 3 * 86400 } },
  });

  const twice = [...rivals, ...rivals];
  const answers = await Promise.all(twice.map((rival) => take(server, game.challenge, rival, "north")));
  const [won, again, ...more] = answers.filter(({ status }) => status === 200);
  expect([again.body, more]).toEqual([won.body, []]);
  expect(answers.filter(({ body }) => body.code === "seat_taken")).toHaveLength(4);

  await server.crash();
  await server.restart();
  expect((await take(server, game.challenge, twice[answers.indexOf(won)], "north")).body).toEqual(won.body);
  expect((await Client.join(server, game.id, won.body.token)).view).toMatchObject({ you: "north", phase: "play" });
  expect(await clubLists(server)).toMatchObject({ challenges: { items: [] }, playing: { items: [{ game: game.id }] } });
  const stored = Buffer.concat(
    readdirSync(server.folder).flatMap((name) => (/sqlite/.test(name) ? readFileSync(join(server.folder, name)) : [])),
  );
  expect([inviteTo(game, "north"), won.body.token].filter((secret) => stored.includes(secret))).toEqual([]);
});

test("a seat goes by its invitation or by the club, never both, and never to the maker", async ({ server }) => {
  const [maker, taker] = await newMembers(server, "Mere", "Ana");
  const first = await postChallenge(server, maker);
  expect(await take(server, first.challenge, maker, "north")).toMatchObject(refusal(403, "not_allowed"));
  expect(await take(server, first.challenge, taker, "south")).toMatchObject(refusal(409, "seat_taken"));
  expect(await take(server, first.challenge, undefined, "north")).toMatchObject(refusal(401, "bad_device"));
  await take(server, first.challenge, taker, "north");
  expect(await claiming(server, first, "north")).toMatchObject(refusal(409, "seat_taken"));

  const second = await postChallenge(server, maker);
  expect((await claiming(server, second, "north")).body).toMatchObject({ listed: true });
  expect(await challengeIn(server, second)).toBeUndefined();
  expect(await take(server, second.challenge, taker, "north")).toMatchObject(refusal(409, "seat_taken"));

  const third = await postChallenge(server, maker);
  const race = await Promise.all([take(server, third.challenge, taker, "north"), claiming(server, third, "north")]);
  expect(race.map(({ status }) => status).sort()).toEqual([200, 409]);
});

test("an offer ends when it is withdrawn, left by its maker, cancelled or reissued", async ({ server }) => {
  const [maker, taker] = await newMembers(server, "Mere", "Ana");
  const endings = [
    (game) => list(server, game, maker, {}),
    (game) => call(server, `/me/seats/${game.id}/forget`, { token: maker, body: {} }),
    (game) => call(server, `/games/${game.id}/cancel`, { token: game.seat.token, body: {} }),
    async (game) => {
      await newLink(server, game.id, "north");
      expect(await list(server, game, maker, { open: ["north"] })).toMatchObject(refusal(400, "bad_field"));
    },
  ];
  for (const end of endings) {
    const game = await postChallenge(server, maker);
    await end(game);
    expect(await challengeIn(server, game)).toBeUndefined();
    expect(await take(server, game.challenge, taker, "north")).toMatchObject(refusal(409, "withdrawn"));
  }
});

test("only the maker lists a game, and shows it only to those who were told", async ({ server }) => {
  const [maker, umpire, stranger] = await newMembers(server, "Mere", "Ana", "Ben");
  const game = await makeGame(server, maker, { umpire: true });
  const enquire = async () =>
    (await call(server, `/games/${game.id}/invitation`, { body: { invite: inviteTo(game, "north") } })).body.listed;
  expect(await enquire()).toBeUndefined();
  await list(server, game, maker, { shown: true });
  expect(await enquire()).toBe(true);
  expect(await claiming(server, game, "north", { unlisted: true })).toMatchObject(refusal(409, "listed"));

  await list(server, game, maker, {});
  const { token } = await claim(server, game, game.seats.at(-1));
  await call(server, `/me/seats/${game.id}`, { token: umpire, body: { token } });
  for (const other of [umpire, stranger]) {
    expect(await list(server, game, other, { open: ["north"] })).toMatchObject(refusal(403, "not_allowed"));
  }
  expect(await list(server, game, maker, { shown: true })).toMatchObject(refusal(403, "not_allowed"));
  expect((await call(server, `/club/games/${game.id}`, { token })).body).toEqual({ open: [], note: "", shown: false });
  expect((await list(server, game, maker, { open: ["north"] })).body.may).toEqual({ open: ["north"], switch: false });
  for (const bad of [{ note: "é".repeat(141) }, { note: "a\u001b" }, { open: ["west"] }, { shwon: true }, "[]"]) {
    expect((await list(server, game, maker, bad)).status).toBe(400);
  }
});

test("a game that is not shown is not named, nor are its players", async ({ startServer }) => {
  const server = await startServer();
  const [maker, taker, umpire] = await newMembers(server, "Mere", "Hemi", "Ana");
  const game = await postChallenge(server, maker, { umpire: true }, { shown: false });
  const before = await challengeIn(server, game);
  await take(server, game.challenge, taker, "north");
  expect(await challengeIn(server, game)).toEqual({ ...before, open: ["umpire"] });
  expect(JSON.stringify(await clubLists(server, umpire))).not.toMatch(new RegExp(`${game.id}|Hemi`));
  const { token } = (await take(server, game.challenge, umpire, "umpire")).body;
  await act(await Client.join(server, game.id, token), "verdict", { winner: "north" });
  expect(Object.values(await clubLists(server)).flatMap((page) => Object(page).items)).toEqual([]);
  expect(await call(server, `/club/games/${game.id}/record`)).toMatchObject(refusal(403, "not_allowed"));
});

test("an umpire offers a campaign's commands, and a substitute's seat", async ({ server }) => {
  const [maker, ...commanders] = await newMembers(server, "Mere", "Ana", "Ben", "Cy", "Di");
  const game = await postChallenge(server, maker, { scenario: district(), options: {}, umpire: true, maker: "umpire" });
  for (const [index, role] of game.open.entries()) {
    expect(await take(server, game.challenge, commanders[index], role)).toMatchObject({ status: 200 });
  }
  const [role] = game.open;
  await act(await Client.join(server, game.id, game.seat.token), "hand_over", { role, to: "substitute" });
  expect(await take(server, game.challenge, commanders[3], role)).toMatchObject(refusal(409, "withdrawn"));
  await list(server, game, maker, { open: [role], shown: true });
  await take(server, game.challenge, commanders[3], role);
  expect((await summary(server, game.id)).seats[role].player).toBe("Di");
});

test("the maker is alerted when a seat is taken, though it is not their move", async ({
  startServer,
  startWebhook,
}) => {
  const mock = await startWebhook();
  const server = await startServer({ flags: ["--allow-alerts", `${mock.url}/hooks`] });
  const [maker, taker] = await newMembers(server, "Mere", "Ana");
  const game = await postChallenge(server, maker, { umpire: true });
  await webhook(server, game.id, game.seat.token, { url: `${mock.url}/hooks/mere`, style: "ntfy" });
  await take(server, game.challenge, taker, "umpire");
  expect((await mock.call(1)).body).toMatch(new RegExp(`joined.*/g/${game.id}`));
});

test("a server with a key shows its page only to members", async ({ startServer }) => {
  const key = "the club's key";
  const server = await startServer({ flags: ["--create-key", key, "--club-name", "Tāmaki <Wargamers>"] });
  expect((await call(server, "/club")).body).toEqual({ name: "Tāmaki <Wargamers>" });
  const id = "0".repeat(16);
  for (const path of ["/club/lists/finished/0", `/club/files/${id}`, `/club/games/${id}/record`]) {
    expect(await call(server, path)).toMatchObject(refusal(401, "members_only"));
  }
  expect(await call(server, "/club", { token: "guess" })).toMatchObject(refusal(401, "bad_device"));
  expect(await clubLists(server, await newMember(server, "Mere", key))).toHaveProperty("challenges");
  expect(await run("kohu-server", "serve", "--club-name", "a\nb")).toMatchObject({ status: 2 });
});
