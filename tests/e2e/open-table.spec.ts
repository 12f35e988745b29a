// The open table on a real server: several sides, pictures, imports, the terminal, and a campaign's battle.
import { writeFileSync } from "node:fs";
import { call, createGame, record, rematch, webhook } from "./support/api";
import { Client } from "./support/client";
import { battleOf, beforeBattle, gameOf } from "./support/contact";
import { expect, test } from "./support/fixtures";
import { Kohu } from "./support/kohu";
import { FOUR_SIDES, imageOf, inches, urlOf } from "./support/open-table";
import { expectNoChange, order, seatEverybody } from "./support/player";
import { run } from "./support/programs";
import { sumOf } from "./support/truth";
import { Typist } from "./support/typist";
import { act, audit, seatWithUmpire } from "./support/umpire";

test.afterEach(Kohu.killAll);

const settled = (clients) => Promise.all(clients.map((client) => client.settle()));
const named = (view, name) => Object.keys(view.pieces).find((handle) => view.pieces[handle].name === name);

async function allAgree([proposer, ...others], what) {
  await order(proposer, { verb: "propose", what });
  for (const other of others) {
    await order(other, { verb: "accept" });
  }
}

async function fetchPicture(server, id, address, token?) {
  const headers = token ? { Authorization: `Bearer ${token}` } : {};
  const response = await fetch(`${server.url}/api/v1/games/${id}/pictures/${address}`, { headers });
  const [type, sniffing] = ["content-type", "x-content-type-options"].map((name) => response.headers.get(name));
  return { status: response.status, type, sniffing, bytes: Buffer.from(await response.arrayBuffer()) };
}

/** Red's Rifles go on, past the halt at their first sighting, until they identify both of Green's pieces. */
async function closeIn(red) {
  for (let move = 0; move < 3; move++) {
    await order(red, { verb: "move", piece: "p2", to: inches(80, 10) });
  }
}

test("four sides play through a crash to an alliance's win, and the record passes its audit", async ({
  startServer,
  startWebhook,
}) => {
  const mock = await startWebhook();
  const server = await startServer({ flags: ["--allow-alerts", `${mock.url}/hooks`] });
  const { id, players, umpire, everybody } = await seatWithUmpire(server, FOUR_SIDES);
  const [red, gold, green, blue] = players;
  await closeIn(red);
  await act(umpire, "force", { faces: [19], reason: undefined });
  await order(red, { verb: "roll", dice: "d20+2d6+d100" });
  await expectNoChange([gold, green, blue], async () => {
    await order(red, { verb: "tell_umpire", text: "Is the wall loopholed?" });
    await act(umpire, "reply", { role: "red", reason: "It is not." });
  });
  await order(red, { verb: "end_turn" });
  await order(gold, { verb: "end_turn" });
  await settled(everybody);
  const before = everybody.map(({ view }) => view);

  await server.crash();
  await server.restart();
  await Promise.all(everybody.filter((client) => client !== blue).map((client) => client.resume()));
  expect(everybody.map(({ view }) => view)).toEqual(before);
  await webhook(server, id, blue.token, { url: `${mock.url}/hooks/blue`, style: "ntfy" });
  await order(green, { verb: "resign" });
  expect(await mock.call(1)).toMatchObject({ path: "/hooks/blue", body: `Your move: ${server.url}/g/${id}` });
  expect((await call(server, `/games/${id}`)).body).toMatchObject({ phase: "play", sides: { green: { out: true } } });
  expect(await call(server, `/games/${id}/record`, { token: green.token })).toMatchObject({ status: 403 });

  await blue.resume();
  await order(blue, { verb: "resign" });
  expect(blue.view.outcome).toMatchObject({ reason: "resigned", winner: "red", winners: ["red", "gold"] });
  const told = await record(server, id, green.token);
  const rolled = told.commands.findIndex(({ sides }) => sides);
  expect(told.commands[rolled]).toMatchObject({ sides: [20, 6, 6, 100], forced: [0] });
  expect(await audit(server, told)).toMatchObject({ status: 0 });
  const truth = (await call(server, `/games/${id}/truth`, { token: blue.token })).body;
  expect(
    Object.values<{ side: string }>(sumOf(truth.changes).pieces)
      .map(({ side }) => side)
      .sort(),
  ).toEqual(["blue", "gold", "green", "green", "red", "red"]);
  expect((await call(server, "/truth", { body: told })).body).toEqual(truth);

  for (const [forge, words] of [
    [({ commands }) => commands[rolled].dice.splice(3, 1, (commands[rolled].dice[3] % 100) + 1), /dice is not what/],
    [({ commands }) => commands[rolled].sides.splice(3, 1, 1000), /dice is not what/],
    [
      ({ pictures }) => Object.assign(pictures.lion, { image: urlOf("mouse") }),
      /not the picture that the scenario has/,
    ],
    [({ pictures }) => pictures.lion.addresses.push(pictures.bear.addresses[0]), /not an address of that picture/],
  ] as const) {
    const forged = structuredClone(told);
    forge(forged);
    expect(await audit(server, forged)).toMatchObject({ status: 1, stderr: expect.stringMatching(words) });
  }
  expect(await run("kohu-server", "verify", "--data", server.folder)).toMatchObject({ status: 0 });
});

test("a picture can be fetched only by a seat whose view has held it", async ({ server }) => {
  const { id, players, everybody } = await seatEverybody(server, FOUR_SIDES);
  const [red, , green, blue] = players;
  const served = (name) => ({ status: 200, type: "image/png", sniffing: "nosniff", bytes: imageOf(name) });
  expect(await fetchPicture(server, id, red.view.pictures.p1, red.token)).toEqual(served("lion"));
  const refusal = await fetchPicture(server, id, "0".repeat(32), red.token);
  expect(refusal.status).toBe(404);
  for (const address of [green.view.pictures.p1, "eagle", "0"]) {
    expect(await fetchPicture(server, id, address, red.token)).toEqual(refusal);
    expect(await fetchPicture(server, id, address)).toEqual(refusal);
  }

  await order(red, { verb: "move", piece: "p2", to: inches(80, 10) });
  const distant = Object.keys(red.view.pieces).filter((handle) => red.view.pieces[handle].side === "green");
  expect(distant.length).toBeGreaterThan(0);
  expect(distant.filter((handle) => red.view.pictures[handle])).toEqual([]);
  await closeIn(red);
  const seen = ["Jägers", "Pioneers"].map((name) => red.view.pictures[named(red.view, name)]);
  expect(new Set([...seen, green.view.pictures.p1]).size).toBe(3);
  await order(red, { verb: "move", piece: "p2", to: inches(10, 10) });
  expect(named(red.view, "Jägers")).toBeUndefined();
  expect(await fetchPicture(server, id, seen[1], red.token)).toEqual(served("eagle"));
  expect(await fetchPicture(server, id, seen[1], blue.token)).toEqual(refusal);
  await settled(everybody);
  expect(everybody.flatMap(({ frames }) => frames).join()).not.toMatch(/lion|eagle|bear|base64/);

  await allAgree(players, "draw");
  const { pictures, truth } = await record(server, id, blue.token);
  expect(pictures.eagle).toEqual({ image: urlOf("eagle"), addresses: expect.arrayContaining(seen) });
  const real = sumOf(truth.changes);
  expect(pictures.bear.addresses).toContain(real.pictures[named(real, "Marines")]);
  expect(await fetchPicture(server, id, seen[0], blue.token)).toEqual(served("eagle"));
  expect(await fetchPicture(server, id, seen[0])).toEqual(refusal);

  await allAgree(players, "rematch");
  const [, , , next] = await Promise.all(players.map(({ token }) => rematch(server, id, token)));
  const again = await Client.join(server, next.id, next.token);
  expect(await fetchPicture(server, next.id, again.view.pictures.p1, next.token)).toEqual(served("lion"));
});

test("a Universal VTT map and a sheet of pieces make a game", async ({ server }) => {
  const map = {
    format: 0.3,
    resolution: { map_origin: { x: 4, y: 4 }, map_size: { x: 12, y: 8 }, pixels_per_grid: 64 },
    line_of_sight: [
      [
        { x: 10, y: 0 },
        { x: 10, y: 7 },
      ],
      [
        { x: 10, y: 9 },
        { x: 10, y: 20 },
      ],
    ],
    portals: [
      {
        bounds: [
          { x: 10, y: 7 },
          { x: 10, y: 9 },
        ],
        closed: true,
      },
    ],
    image: imageOf("crypt").toString("base64"),
  };
  const path = test.info().outputPath("crypt.dd2vtt");
  writeFileSync(path, JSON.stringify(map));
  expect(await run("kohu-server", "check", path)).toMatchObject({ status: 0 });
  expect((await run("kohu", "new", server.url, path)).stdout).toMatch(/^blue +http/m);

  const { scenario } = (await call(server, "/editor/check", { body: map })).body;
  const sheet = "Side,Kind,Name,X,Y\nred,Figure,Thief,5,4\nblue,Figure,Ghoul,9,4\n";
  const { pieces } = (await call(server, "/editor/pieces", { body: sheet })).body;
  for (const side of scenario.sides) {
    side.pieces = pieces.filter((piece) => piece.side === side.role).map(({ side: _, ...piece }) => piece);
  }
  const { id, players } = await seatEverybody(server, { scenario, options: { deployment: false } });
  const [red] = players;
  expect(named(red.view, "Ghoul")).toBeUndefined();
  const door = Object.keys(red.view.terrain).find((handle) => red.view.terrain[handle].kind === "door");
  await order(red, { verb: "door", piece: "p1", terrain: door });
  expect(named(red.view, "Ghoul")).toBeDefined();
  expect((await fetch(`${server.url}/api/v1/games/${id}/underlay`)).headers.get("content-type")).toBe("image/png");
});

test("kohu play plays the open table", async ({ server }) => {
  const { seats } = await createGame(server, FOUR_SIDES);
  const [red, gold, green, blue] = seats.map(({ invite, name }) => new Typist(invite, "--name", `${name} player`));
  await red.order("wait");
  await red.order("place Lancers 20,20");
  expect(await red.order("ruler Guards 15,5")).toMatch(/100 m/);
  expect(await red.order("move Rifles 80,10")).toMatch(/infantry/i);
  await red.order("move Rifles 80,10");
  await red.order("move Rifles 80,10");
  expect(await red.order("look Pioneers")).toMatch(/With axes.*Men: 80/s);
  expect(await red.order("look")).toMatch(/Lancers.*Gold \(your ally\)/s);
  expect(await red.order("map")).toMatch(/^map: .*@.*X.*#/m);
  await red.order("roll");
  expect(await red.order("3d20")).toMatch(/^dice: .*(\[\d+\]){3}/m);
  await red.order("allies Follow me");
  await gold.prints(/^team: Red player \(to the allies\): Follow me$/m);
  await red.order("end turn");
  await red.order("roll");
  await red.order("d8");
  await red.order("marker 20,10 text");
  await red.order("Burning hay");
  expect(await red.order("look")).toContain("Burning hay");
  await green.order("resign");
  await blue.order("resign");
  expect(await gold.order("wait end")).toMatch(/Victory to Red and Gold/);
  expect(green.stdout).not.toContain("Follow me");
});

for (const method of ["open", "kriegsspiel", "real_table"]) {
  test(`a campaign's contact is fought by the method ${method}, and its losses come home`, async ({ server }) => {
    const { id, colonel, rangatira, umpire, join } = await beforeBattle(server, {
      umpire: true,
      options: { battles: method === "open" ? "online" : "ask" },
    });
    await join();
    const online = method === "open" ? await gameOf(colonel) : undefined; // a change of rules calls that game off
    await act(umpire, "fight_by", { battle: "e1", method });
    const game = await colonel.until(() => battleOf(colonel)?.game !== online && battleOf(colonel).game);
    expect(battleOf(colonel)).toMatchObject({ method, ruleset: "open" });
    const [crown, iwi, desk] = await Promise.all(
      [colonel, rangatira, umpire].map(({ token }) => Client.join(server, game, token)),
    );
    expect(crown.view.options.way).toBe(method === "open" ? "move" : method);

    const zone = Object.values<{ kind: string; outline: number[][] }>(crown.view.marks).find(
      ({ kind }) => kind === "zone",
    ).outline;
    const middle = [0, 1].map((axis) => (zone[0][axis] + zone[2][axis]) / 2);
    const { title } = crown.view.panels.p1;
    await order(crown, { verb: "place", piece: "p1", to: middle });
    for (const side of [crown, iwi]) {
      await order(side, { verb: method === "real_table" ? "seal" : "ready" });
    }
    await desk.settle();
    await act(desk, "remove", { piece: named(desk.view, title) });
    await order(crown, { verb: "resign" });
    await Promise.all([colonel, rangatira].map((each) => each.until(() => battleOf(each).state === "settled")));
    const lost = Object.values<{ name: string; lost: number }>(battleOf(colonel).units).filter((unit) => unit.lost > 0);
    expect(lost).toMatchObject([{ name: "Constabulary", lost: 1 }]);
    expect(battleOf(rangatira)).toMatchObject({ winner: "iwi", enemy_lost: 1 });
    await iwi.settle();
    const kept = method === "real_table" ? iwi.frames.slice(0, -1) : iwi.frames; // its end opens the seals
    expect(kept.join()).not.toMatch(/Rangers|colonel/);
    await act(umpire, "end_campaign");
    for (const each of online ? [id, game] : [game]) {
      expect(await audit(server, await record(server, each, colonel.token))).toMatchObject({ status: 0 });
    }
  });
}
