// The games that the club is shown: what its page tells of them, their replays, and the table of results.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { call, newNonce, record, rematch } from "./support/api";
import { Client } from "./support/client";
import { clubLists, list, makeGame, newMembers, postChallenge, resign, sit, startListed } from "./support/club";
import { gameOf } from "./support/contact";
import { expect, test } from "./support/fixtures";
import { FOUR_SIDES } from "./support/open-table";
import { agree, order, play } from "./support/player";
import { district, run } from "./support/programs";
import { act } from "./support/umpire";

const host = (server, command, ...args) => run("kohu-server", command, "--data", server.folder, ...args);
const gamesIn = (page) => page.items.map(({ game }) => game);

async function tableOf(server) {
  const { items } = (await clubLists(server)).table;
  return items.map(({ rank, name, won, drawn, lost }) => `${rank} ${name} ${won}-${drawn}-${lost}`);
}

test("the club's page, /view and a member's pages stay the same, byte for byte, through whatever their reader is not sent", async ({
  startServer,
}) => {
  const server = await startServer();
  const members = await newMembers(server, "Mere", "Ana", "Ben");
  const request = { scenario: "puketutu", maker: "maori", options: { double_blind: true } };
  const game = await startListed(server, members, request);
  await startListed(server, members);
  const players = await Promise.all(Object.keys(game.tokens).map((role) => sit(server, game, role)));
  const readers = [...players, await Client.join(server, game.id)];
  const look = async (reader, token) => {
    await reader.settle();
    const paths = [
      "/club",
      `/games/${game.id}/view`,
      ...(token ? ["/me", "/me/seats", "/me/alerts", "/me/export"] : []),
    ];
    const pages = await Promise.all(paths.map(async (path) => (await call(server, path, { token })).body));
    return { seq: reader.seq, pages: JSON.stringify(pages) };
  };
  const lookAll = () => Promise.all(readers.map((reader, index) => look(reader, players[index] && members[index])));
  const steps = [
    () => order(players[0], { verb: "say", text: "Kia ora" }),
    ...players.flatMap((player) => [
      () => order(player, { verb: "say", to: "side", text: "Wait" }),
      () => player.send({ type: "seen", seq: player.seq }),
    ]),
    ...Array.from({ length: 20 }, () => () => play(players, 1)),
  ];
  const unseen = new Set();
  let before = await lookAll();
  for (const step of steps) {
    await step();
    const after = await lookAll();
    for (const [index, { seq, pages }] of after.entries()) {
      if (seq === before[index].seq) {
        expect(pages).toBe(before[index].pages);
        unseen.add(index);
      }
    }
    before = after;
  }
  expect(unseen.size).toBe(readers.length);
  expect(gamesIn((await clubLists(server)).playing)[1]).toBe(game.id);
});

test("a campaign's battle leaves no trace on the page, and is replayed once the campaign is over", async ({
  startServer,
}) => {
  const server = await startServer();
  const members = await newMembers(server, "Mere", "Ana", "Ben", "Cy");
  const request = { scenario: district(), options: { battles: "online" }, umpire: true, maker: "umpire" };
  const game = await startListed(server, members, request);
  const [umpire, colonel, major, rangatira] = await Promise.all(
    Object.keys(game.tokens).map((role) => sit(server, game, role)),
  );
  await order(colonel, { verb: "march", piece: "f1", to: "pa" });
  for (const commander of [colonel, major, rangatira]) {
    await order(commander, { verb: "ready" });
  }
  await act(umpire, "publish");
  const before = await clubLists(server, members[2]);
  for (const commander of [colonel, rangatira]) {
    await order(commander, { verb: "choose", contact: "c1", choice: "fight" });
  }
  const battle = await gameOf(colonel);
  expect(await list(server, { id: battle }, members[1], { shown: true })).toMatchObject({ status: 403 });
  await order(await Client.join(server, battle, colonel.token), { verb: "resign" });
  await umpire.until(() => umpire.events("battle").some(({ text }) => text.endsWith("has its result.")));
  expect(await clubLists(server, members[2])).toEqual(before);
  const replay = (id) => call(server, `/club/games/${id}/record`);
  expect((await replay(battle)).body).toEqual((await replay((await makeGame(server, members[0])).id)).body);

  await act(umpire, "end_campaign", { winner: "iwi" });
  expect(gamesIn((await clubLists(server)).finished)).toEqual([game.id]);
  expect([(await replay(game.id)).status, (await replay(battle)).status]).toEqual([200, 200]);
  expect(await tableOf(server)).toEqual(["1 Cy 1-0-0", "2 Ana 0-0-1", "2 Ben 0-0-1"]);
});

test("anybody may replay a finished game, but not read its talk", async ({ server }) => {
  const game = await startListed(server, await newMembers(server, "Mere", "Ana", "Ben"), { umpire: true });
  const [south, umpire] = [await sit(server, game, "south"), await sit(server, game, "umpire")];
  await order(south, { verb: "say", text: 'PRIVATE "ā"' });
  await order(south, { verb: "say", to: "side", text: "PRIVATE", at: [254, 254] });
  await order(south, { verb: "tell_umpire", text: "PRIVATE" });
  await act(umpire, "reply", { role: "south", reason: "PRIVATE" });
  await order(umpire, { verb: "say", text: "PRIVATE" });
  const path = `/club/games/${game.id}/record`;
  expect(await call(server, path)).toMatchObject({ status: 403 });
  await resign(server, game, "north");

  const [shown, whole] = [(await call(server, path)).body, await record(server, game.id, game.tokens.south)];
  expect(await call(server, `/club/games/${game.id}/review`)).toMatchObject({ status: 200 });
  expect(JSON.stringify(whole)).toContain("PRIVATE");
  expect(JSON.stringify(shown)).not.toContain("PRIVATE");
  expect([shown.truth, shown.frames.spectator, shown.sent_at]).toEqual([
    whole.truth,
    whole.frames.spectator,
    whole.sent_at,
  ]);
});

test("a member who replaces their seat's link still has its result", async ({ startServer }) => {
  const server = await startServer();
  const game = await startListed(server, await newMembers(server, "Ana", "Ben"));
  const { body } = await call(server, `/games/${game.id}/token`, {
    token: game.tokens.south,
    body: { nonce: newNonce() },
  });
  await resign(server, { ...game, tokens: { south: body.token } }, "south");
  expect(await tableOf(server)).toEqual(["1 Ben 1-0-0", "2 Ana 0-0-1"]);
});

test("the table counts resignations, draws, teams and allies, and not the computer", async ({ startServer }) => {
  const server = await startServer();
  const members = await newMembers(server, "Ana", "Ben", "Cy", "Di");
  const [ana] = members;
  const first = await startListed(server, members);
  expect(await list(server, first, ana, { shown: false })).toMatchObject({ status: 403 });
  const forget = () => call(server, `/me/seats/${first.id}/forget`, { token: ana, body: {} });
  expect(await forget()).toMatchObject({ status: 409, body: { message: expect.stringMatching(/once it is over/) } });
  await resign(server, first, "south");
  await order(await sit(server, first, "north"), { verb: "say", text: "Thanks" });
  expect(await forget()).toMatchObject({ status: 200 });
  expect(await tableOf(server)).toEqual(["1 Ben 1-0-0", "2 Ana 0-0-1"]);

  const drawn = await startListed(server, members);
  await agree([await sit(server, drawn, "south"), await sit(server, drawn, "north")], "draw");
  const teams = { scenario: "puketutu", players: { maori: 2 }, maker: "maori-1" };
  await resign(server, await startListed(server, members, { ...teams, computer: ["british"] }), "maori-1", "maori-2");
  expect(await tableOf(server)).toEqual(["1 Ben 1-1-0", "2 Ana 0-1-1"]);

  const contested = await startListed(server, members, teams);
  const winner = contested.open.indexOf("british") === 0 ? "Cy" : "Ben";
  await resign(server, contested, "british");
  expect(await tableOf(server)).toContain(winner === "Cy" ? "3 Cy 1-0-0" : "1 Ben 2-1-0");
  const roles = FOUR_SIDES.scenario.sides.map(({ role }) => role);
  const allied = await startListed(server, members, { ...FOUR_SIDES, maker: roles[0] });
  await resign(server, allied, roles[2], roles[3]);
  expect(await tableOf(server)).toEqual(["1 Ana 2-1-1", "1 Ben 2-1-1", "3 Cy 1-0-1", "4 Di 0-0-1"]);
  expect((await clubLists(server)).finished.items[0]).toMatchObject({ game: allied.id, winners: roles.slice(0, 2) });
});

test("lists are paged, with no gap or repeat when one is added meanwhile", async ({ startServer }) => {
  const server = await startServer();
  const [member] = await newMembers(server, "Mere");
  const finish = async () => {
    const game = await makeGame(server, member, { computer: ["north"] });
    await order(await Client.join(server, game.id, game.seat.token), { verb: "resign" });
    await list(server, game, member, { shown: true });
    return game.id;
  };
  const ids = [];
  while (ids.length < 14) {
    ids.unshift(await finish());
  }
  const { finished } = await clubLists(server);
  await finish();
  const rest = (await call(server, `/club/lists/finished/${finished.next}`)).body;
  expect([[...gamesIn(finished), ...gamesIn(rest)], rest.next]).toEqual([ids, undefined]);
  for (const path of ["finished/-1", "finished/x", "secrets/0"]) {
    expect(await call(server, `/club/lists/${path}`)).toMatchObject({ status: 404 });
  }
});

test("what the host takes down, or is deleted, leaves nothing behind", async ({ startServer }) => {
  const server = await startServer();
  const members = await newMembers(server, "Ana", "Ben");
  const [ana, ben] = members;
  const games = [];
  while (games.length < 3) {
    games.push(await startListed(server, members));
    await resign(server, games.at(-1), "south");
  }
  const rude = await postChallenge(server, ben, {}, { note: "Rude words" });
  await postChallenge(server, ana);
  expect((await host(server, "listings")).stdout).toContain(`${rude.challenge}  challenges  Ben: A duel. Rude words`);
  expect(await host(server, "unlist", rude.challenge)).toMatchObject({ status: 0 });
  expect(await list(server, rude, ben, { open: ["north"] })).toMatchObject({ status: 403 });
  expect(await host(server, "unlist", "0".repeat(16))).toMatchObject({ status: 1 });
  await host(server, "delete", games[0].id);
  await server.halt();
  await host(server, "unlist", `${server.url}/g/${games[1].id}/replay`);
  await server.restart();
  expect(await call(server, `/club/games/${games[1].id}/record`)).toMatchObject({ status: 403 });
  expect(gamesIn((await clubLists(server)).finished)).toEqual([games[2].id]);
  expect(await tableOf(server)).toEqual(["1 Ben 1-0-0", "2 Ana 0-0-1"]);
  expect((await call(server, "/me/export", { token: ben })).body).toMatchObject({
    club_results: [{ game: games[2].id, points: 2 }],
  });

  await call(server, "/me/delete", { token: ana, body: {} });
  expect(await clubLists(server)).toMatchObject({
    challenges: { items: [] },
    finished: { items: [{ game: games[2].id }] },
  });
  expect(await tableOf(server)).toEqual(["1 Ben 1-0-0"]);
  await call(server, "/me/delete", { token: ben, body: {} });
  for (const { id } of games.slice(1)) {
    await host(server, "delete", id);
  }
  expect(await host(server, "verify")).toMatchObject({ status: 0 });
  const counts = ["games", "offers", "scores", "standings"].map((name) => `(SELECT count(*) FROM club_${name})`);
  const left = execFileSync("sqlite3", [join(server.folder, "kohu.sqlite"), `SELECT ${counts.join(" + ")}`]);
  expect(String(left)).toBe("0\n");
});

test("a maker's deletion takes down only what nobody else has joined", async ({ startServer }) => {
  const server = await startServer();
  const members = await newMembers(server, "Ana", "Ben");
  const [ana] = members;
  const game = await startListed(server, members);
  await list(server, await makeGame(server, ana, { computer: ["north"] }), ana, { shown: true });
  const { token } = (await call(server, "/me/seats", { token: ana })).body.seats.at(-1);
  await call(server, "/me/delete", { token: ana, body: {} });
  const { playing } = await clubLists(server);
  expect([gamesIn(playing), playing.items[0].by]).toEqual([[game.id], undefined]);
  await resign(server, { ...game, tokens: { south: token } }, "south");
  expect(await tableOf(server)).toEqual(["1 Ben 1-0-0"]);
  expect(await call(server, `/club/games/${game.id}/record`)).toMatchObject({ status: 200 });
  expect(await host(server, "verify")).toMatchObject({ status: 0 });
});

test("the club is shown a rematch if it was shown the game", async ({ startServer }) => {
  const server = await startServer();
  const members = await newMembers(server, "Ana", "Ben");
  const [shown, barred] = [await startListed(server, members), await startListed(server, members)];
  await host(server, "unlist", barred.id);
  const again = async (game) => {
    await resign(server, game, "south");
    await agree([await sit(server, game, "south"), await sit(server, game, "north")], "rematch");
    const seats = [
      await rematch(server, game.id, game.tokens.south),
      await rematch(server, game.id, game.tokens.north),
    ];
    return { ...seats[0], tokens: Object.fromEntries(seats.map(({ role, token }) => [role, token])) };
  };
  const [next, unlisted] = [await again(shown), await again(barred)];
  expect([next.listed, unlisted.listed]).toEqual([true, undefined]);
  expect(gamesIn((await clubLists(server)).playing)).toEqual([next.id]);
  await resign(server, next, next.role);
  expect(await tableOf(server)).toEqual(["1 Ben 2-0-0", "2 Ana 0-0-2"]);
  expect(await host(server, "verify")).toMatchObject({ status: 0 });
});

test("a listing that the disk has changed is found by verify, and left off the page", async ({ startServer }) => {
  const server = await startServer();
  const [member] = await newMembers(server, "Mere");
  const sound = await postChallenge(server, member);
  const changed = await postChallenge(server, member, {}, { shown: false });
  await server.halt();
  execFileSync("sqlite3", [join(server.folder, "kohu.sqlite"), "UPDATE club_games SET shown = 1"]);
  expect(await host(server, "verify")).toMatchObject({ status: 1, stderr: expect.stringContaining(changed.id) });
  await server.restart();
  expect(gamesIn((await clubLists(server)).challenges)).toEqual([sound.id]);
});
