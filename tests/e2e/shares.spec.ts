// What one client or address may take, and that the others do not wait for it. A second address is another
// on loopback, or is only named in a trusted proxy's header.
import { setTimeout as sleep } from "node:timers/promises";
import { call, createGame, newNonce, record, startGame } from "./support/api";
import { Client } from "./support/client";
import { expect, test } from "./support/fixtures";
import { Kohu } from "./support/kohu";
import { agree, order, seatEverybody } from "./support/player";
import { stockScenario } from "./support/programs";
import { rawConnection, rawRequest } from "./support/raw";
import { rigged } from "./support/server";

const PROXIED = ["--trusted-proxy", "127.0.0.1"];
const from = (address) => ({ headers: { "X-Forwarded-For": address } });
const replies = (client) => client.messages.filter(({ id }) => id?.startsWith("flood"));

function flood(client, count, message) {
  for (let number = 0; number < count; number++) {
    client.send({ ...message, id: `flood-${number}` });
  }
}

test.afterEach(() => Kohu.killAll());

test("an address has only so many connections, silent ones included", async ({ startServer }) => {
  const server = await startServer({ flags: ["--max-per-address", "2", "--hello-timeout", "600000"] });
  const health = () => rawRequest(server, ["GET /healthz HTTP/1.1", "Host: kohu.test"]);
  const held = [await rawConnection(server), await rawConnection(server)];
  expect(await health()).toMatchObject({ status: 429, body: expect.stringContaining('"too_many"') });
  await expect(new Client(server, "0123456789abcdef").connect()).rejects.toThrow("429");
  await new Client(server, "0123456789abcdef").connect({ localAddress: "127.0.0.2" });
  held[0].socket.destroy();
  await expect.poll(async () => (await health()).status).toBe(200);
});

test("behind a proxy its clients are counted, and an IPv6 /64 is one of them", async ({ startServer }) => {
  const server = await startServer({ flags: [...PROXIED, "--max-per-address", "1", "--hello-timeout", "600000"] });
  const connect = (address) => new Client(server, "0123456789abcdef").connect(from(address));
  await Promise.all(["2001:db8:0:1::1", "2001:db8:0:2::1", "192.0.2.1", "192.0.2.2"].map(connect));
  await expect(connect("2001:db8:0:1:ffff::2")).rejects.toThrow("429");
  await expect(connect("192.0.2.1")).rejects.toThrow("429");
});

test("an address makes only so many games, counting rematches and large scenarios", async ({ startServer }) => {
  const server = await startServer({ flags: [...PROXIED, "--games-per-hour", "2"] });
  const create = (address, body: unknown = { scenario: "tapapa" }) =>
    call(server, "/games", { body, ...from(address) });
  expect((await call(server, "/games", { body: { scenario: "none such" } })).status).toBe(404);
  const { id, players } = await seatEverybody(server);
  await createGame(server);
  const refusal = { status: 429, body: { code: "too_many", message: expect.stringMatching(/games.*\d+ minutes/) } };
  expect(await create("127.0.0.1")).toMatchObject(refusal);
  expect((await new Kohu(["new", server.url, "tapapa"]).exits(1)).stderr).toContain("Too many games");

  await order(players[0], { verb: "resign" });
  await agree(players, "rematch");
  const asking = { token: players[0].token, body: { nonce: newNonce() } };
  expect(await call(server, `/games/${id}/rematch`, asking)).toMatchObject(refusal);

  expect((await create("192.0.2.1", `{"scenario": "tapapa"}${" ".repeat(70000)}`)).status).toBe(201);
  expect(await create("192.0.2.1")).toMatchObject(refusal);
});

test("an address that has had its time in the editor is refused that and replays", async ({ startServer }) => {
  const server = await startServer({ flags: [...PROXIED, "--editor-seconds", "1"] });
  const body = { scenario: stockScenario("tapapa"), games: 2 };
  expect((await call(server, "/editor/trial", { body })).status).toBe(200);
  for (const path of ["/editor/trial", "/editor/check", "/roster", "/truth"]) {
    expect(await call(server, path, { body }), path).toMatchObject({ status: 429, body: { code: "too_many" } });
  }
  expect((await call(server, "/editor/check", { body: body.scenario, ...from("192.0.2.1") })).status).toBe(200);
  await createGame(server);
});

test("guessing at the key shuts an address out, even if it then guesses right", async ({ startServer }) => {
  const server = await startServer({ flags: [...PROXIED, "--create-key", "the right key"] });
  const create = async (token, address) =>
    (await call(server, "/games", { token, body: { scenario: "tapapa" }, ...from(address) })).status;
  const guesses = await Promise.all(Array.from({ length: 40 }, (_, guess) => create(`guess ${guess}`, "192.0.2.1")));
  expect(new Set(guesses)).toEqual(new Set([401, 429]));
  expect(await create("the right key", "192.0.2.1")).toBe(429);
  expect(await create("the right key", "192.0.2.2")).toBe(201);
});

test("one address cannot take every place for uploads", async ({ startServer }) => {
  const server = await startServer({ flags: PROXIED });
  const head = (address) => [
    "POST /api/v1/games HTTP/1.1",
    "Host: kohu.test",
    `X-Forwarded-For: ${address}`,
    "Content-Length: 2000000",
    "Expect: 100-continue",
  ];
  const begin = async (address) => {
    const { socket } = await rawConnection(server);
    socket.write(`${head(address).join("\r\n")}\r\n\r\n`);
    return { socket, reply: await new Promise((done) => socket.once("data", done)) };
  };
  const uploads = [];
  for (const address of [...Array(5).fill("192.0.2.1"), "192.0.2.2"]) {
    uploads.push(await begin(address));
  }
  expect(uploads.map(({ reply }) => reply.split(" ")[1])).toEqual(["100", "100", "100", "100", "503", "100"]);
  for (const { socket } of uploads) {
    socket.destroy();
  }
});

test("a game has only so many spectators, and a seat so many devices", async ({ startServer }) => {
  const server = await startServer({ flags: ["--max-spectators", "1"] });
  const { id, seats, spectator } = await seatEverybody(server);
  await expect(Client.join(server, id)).rejects.toThrow(/1013.*as many spectators/);
  await Promise.all(Array.from({ length: 31 }, () => Client.join(server, id, seats[0].token)));
  await expect(Client.join(server, id, seats[0].token)).rejects.toThrow(/1013.*32 devices/);
  await Client.join(server, id, seats[1].token);
  spectator.socket.close();
  await spectator.closed();
  await expect(() => Client.join(server, id)).toPass();
});

for (const [flag, message, reply] of [
  ["--commands-per-second", { type: "command", verb: "say", text: "Again" }, "ack"],
  ["--queries-per-second", { type: "query", ask: "sight", from: [0, 0], to: [9, 9] }, "answer"],
] as const) {
  test(`a client past ${flag} is slowed, and in the end answered in order`, async ({ startServer }) => {
    const server = await startServer({ flags: [flag, "20"] });
    const { players } = await seatEverybody(server);
    const began = performance.now();
    flood(players[0], 60, message);
    await players[0].until(() => replies(players[0]).length === 60);
    // Two seconds' worth are let through at once. No machine is too slow for this bound.
    expect(performance.now() - began).toBeGreaterThan(900);
    expect(replies(players[0])).toMatchObject(
      Array.from({ length: 60 }, (_, n) => ({ type: reply, id: `flood-${n}` })),
    );
  });
}

test("a client whose queries are costly is not read from, while his neighbour plays on", async ({ startServer }) => {
  const server = await startServer({ ...rigged(), flags: ["--address-share", "1"] });
  const [busy, quiet] = [await startGame(server), await startGame(server)];
  const hog = await Client.join(server, busy.id);
  const neighbour = await Client.join(server, quiet.id, quiet.seats[0].token);

  // At this share the first takes a minute to pay for. The rest would overflow his inbox if they were read.
  hog.send({ type: "query", id: "flood-first", ask: "sight", toil_ms: 300 });
  await hog.until(() => replies(hog).length > 0);
  hog.send({ type: "query", id: "flood-next", ask: "sight" });
  flood(hog, 10, { type: "query", ask: "sight", note: "x".repeat(60000) });
  for (let said = 0; said < 5; said++) {
    await order(neighbour, { verb: "say", text: "Still here" });
  }
  await sleep(300);
  expect(replies(hog)).toHaveLength(1);
});

test("idle spectators at a player's address take none of its share", async ({ startServer }) => {
  const server = await startServer(rigged());
  const [crowded, quiet] = [await startGame(server), await startGame(server)];
  await Promise.all(Array.from({ length: 200 }, () => Client.join(server, crowded.id)));
  await sleep(8000); // they are not idle until they have paid for their hellos
  const player = await Client.join(server, quiet.id, quiet.seats[0].token);

  // With a 201st part of the share he would wait three minutes after this.
  await player.query({ ask: "sight", toil_ms: 500 });
  player.send({ type: "query", id: "flood-next", ask: "sight" });
  await expect.poll(() => replies(player)).toHaveLength(1);
});

test("a client cannot shed his debt by connecting again", async ({ startServer }) => {
  const server = await startServer({ ...rigged(), flags: [...PROXIED, "--address-share", "1"] });
  const { id } = await startGame(server);
  const greet = async (address) => {
    const client = await new Client(server, id).connect(from(address));
    client.hello();
    return client;
  };
  const hog = await greet("192.0.2.1");
  await hog.exchange({ type: "query", id: "costly", ask: "sight", toil_ms: 300 });
  hog.socket.close();
  await hog.closed();
  await call(server, "/scenarios");

  const [again, stranger] = [await greet("192.0.2.1"), await greet("192.0.2.2")];
  await stranger.settle();
  expect(again.messages).not.toContainEqual(expect.objectContaining({ type: "view" }));
});

test("many connections from one address take turns with everybody else", async ({ startServer }) => {
  const server = await startServer({ ...rigged(), flags: PROXIED });
  const [{ id }, quiet] = [await startGame(server), await startGame(server)];
  const player = await Client.join(server, quiet.id, quiet.seats[0].token);
  const hogs = await Promise.all(Array.from({ length: 60 }, () => new Client(server, id).connect(from("192.0.2.1"))));
  for (const hog of hogs) {
    hog.hello();
  }
  await Promise.all(hogs.map((hog) => hog.until(() => hog.view.phase)));

  // All are sent while the server is stopped, so that they reach it together, and the player's comes last.
  server.program.child.kill("SIGSTOP");
  for (const hog of hogs) {
    flood(hog, 1, { type: "query", ask: "sight", toil_ms: 10 });
  }
  const asked = player.query({ ask: "sight", toil_ms: 1 });
  server.program.child.kill("SIGCONT");
  await asked;
  await Promise.all(hogs.map((hog) => hog.until(() => replies(hog).length > 0)));
  await server.halt();
  const toils = server.program.stdout.match(/(?<=toiled )\d+/g);
  expect(toils.indexOf("1")).toBeLessThan(toils.length / 2);
});

test("a long game is not read again for each visitor with a wrong token", async ({ startServer }) => {
  const server = await startServer(rigged());
  const { id, seats } = await startGame(server);
  await order(await Client.join(server, id, seats[0].token), { verb: "say", text: "Long", padding: 3_000_000 });
  server.settings.env = { KOHU_RIG_RELEASE: "A later release, which must read every frame" };
  await server.restart();
  for (let visit = 0; visit < 3; visit++) {
    await expect(Client.join(server, id, "wrong")).rejects.toThrow(/bad_token/);
  }
  await server.halt();
  expect(server.program.stdout.match(/loaded/g)).toHaveLength(1);
});

test("an address that fetches huge records waits, and another does not", async ({ startServer }) => {
  const server = await startServer({ ...rigged(), flags: [...PROXIED, "--address-share", "1"] });
  const { id, seats } = await startGame(server);
  const player = await Client.join(server, id, seats[0].token);
  await order(player, { verb: "resign", padding: 3_000_000 });
  await record(server, id, seats[0].token);
  const asked = (address) => call(server, `/games/${id}`, from(address)).then(() => address);
  const first = asked("127.0.0.1").catch(() => "cut off by the stop");
  expect(await Promise.race([first, sleep(100).then(() => asked("192.0.2.1"))])).toBe("192.0.2.1");
});

test("a bot that plays flat out is slowed by tight limits, and finishes its game", async ({ startServer }) => {
  const server = await startServer({ flags: ["--commands-per-second", "10", "--address-share", "20"] });
  const { seats } = await createGame(server, { computer: ["government"], options: { rounds: 1 } });
  expect((await new Kohu(["bot", "--delay", "0", seats[0].invite]).exits(0)).stderr).toBe("");
});
