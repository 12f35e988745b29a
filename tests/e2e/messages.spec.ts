// The WebSocket: saying hello, bad input, and commands that apply once.
import { claim, createGame, startGame } from "./support/api";
import { Client } from "./support/client";
import { expect, test } from "./support/fixtures";
import { expectNoChange, expectStoredFrames, legalCommand, nextToMove, play, seatEverybody } from "./support/player";

const PASS = { verb: "pass" };

/** A game in which `mover` has an action to spend. */
async function gameInPlay(server) {
  const game = await seatEverybody(server);
  let mover = await nextToMove(game.players);
  while (mover.view.prompt.step !== "action") {
    await play(game.players, 1);
    mover = await nextToMove(game.players);
  }
  return { ...game, mover, other: game.players.find((player) => player !== mover) };
}

test("a hello gets the view, or with `after` the frames, and both come to the same", async ({ server }) => {
  const { id, players, everybody } = await seatEverybody(server);
  await play(players, 10);
  for (const client of everybody) {
    await client.settle();
    const viewer = await new Client(server, id, client.token).connect();
    viewer.hello({ unknown: "is ignored" });
    await viewer.settle();
    expect(viewer.messages.slice(0, -1)).toEqual([{ type: "view", seq: client.seq, view: client.view }]);

    const reader = await new Client(server, id, client.token).connect();
    reader.hello({ after: 0 });
    await reader.settle();
    expect(reader.frames).toEqual(client.frames);
    expect(reader.messages).toHaveLength(client.seq + 1);
  }
});

test("a hello that cannot be met says why, and closes", async ({ server }) => {
  const { id } = await startGame(server);
  const cases = [
    [id, { protocol: 2 }, "bad_protocol"],
    [id, { protocol: undefined }, "bad_field"],
    [id, { after: -1 }, "bad_field"],
    [id, { after: "0" }, "bad_field"],
    [id, { token: 7 }, "bad_field"],
    [id, { after: 1000 }, "ahead"],
    ["0123456789abcdef", {}, "unknown_game"],
    ["nonsense", {}, "unknown_game"],
  ];
  for (const [game, members, code] of cases) {
    const client = await new Client(server, game).connect();
    client.hello(members);
    client.send({ type: "query", id: "behind", ask: "sight" });
    expect(await client.closed(), code).toBe(1008);
    expect(client.messages).toMatchObject([{ type: "refused", code }]);
  }
});

test("the hello comes first, and once", async ({ server }) => {
  const { id, seats } = await startGame(server);
  const client = await new Client(server, id, seats[0].token).connect();
  expect(await client.command(PASS, "early")).toMatchObject({ id: "early", code: "hello_first" });
  client.hello();
  const again = await client.exchange({ type: "hello", protocol: 1, token: seats[1].token });
  expect(again.code).toBe("hello_again");
  expect(client.view.you).toBe(seats[0].role);
});

test("bad input is refused with its cause, changes nothing, and leaves the connection usable", async ({ server }) => {
  const { mover, other, everybody } = await gameInPlay(server);
  const [piece] = mover.view.prompt.pieces;
  const command = (members) => ({ type: "command", id: "bad", ...members });
  const cases = [
    ['{"type": "command"', "bad_json", /not valid JSON/],
    ["", "bad_json", /object/],
    ["[1]", "bad_json", /object/],
    ['{"type": "command", "id": "a", "verb": "move", "verb": "pass"}', "bad_json", /duplicate/],
    ['{"type": "command", "id": "\\u0000", "verb": "pass"}', "bad_json", /not valid JSON/],
    [`{"a": ${"[".repeat(40)}${"]".repeat(40)}}`, "bad_json", /too deeply/],
    ["[".repeat(60000), "bad_json", /depth/],
    [Buffer.from(JSON.stringify(command(PASS))), "bad_json", /binary/],
    [command({ ...PASS, note: "x".repeat(65536) }), "too_large", /65536/],
    ["x".repeat(3_000_000), "too_large", /65536/],
    [{}, "bad_field", /"type" is missing/],
    [{ type: "shout", id: "bad" }, "bad_field", /hello, command, query or seen/],
    [command({ ...PASS, id: undefined }), "bad_field", /"id"/],
    [command({ ...PASS, id: 7 }), "bad_field", /"id"/],
    [command({ ...PASS, id: "x".repeat(65) }), "bad_field", /"id" is too long/],
    [command({}), "bad_field", /"verb"/],
    [command({ verb: "dance" }), "unknown_verb", /./],
    [command({ verb: "move", piece, to: "north" }), "bad_field", /"to"/],
    [command({ verb: "move", piece, to: [1e30, 0.5] }), "bad_field", /"to"/],
    [command({ verb: "move", piece, to: [-500, -500] }), "off_table", /table/],
    [command({ verb: "move", piece: "nobody", to: [500, 500] }), "unknown_piece", /./],
    [{ type: "query", id: "bad", ask: "truth" }, "unknown_query", /./],
  ];
  await expectNoChange(everybody, async () => {
    for (const [message, code, cause] of cases) {
      const answer = await mover.exchange(message);
      expect(answer, JSON.stringify(message).slice(0, 80)).toMatchObject({
        code,
        message: expect.stringMatching(cause),
      });
    }
    expect(await other.command(PASS)).toMatchObject({ code: "not_your_turn" });
    expect(await mover.query({ ask: "preview", command: PASS })).toMatchObject({ type: "answer" });
  });
});

test("a message may come in pieces and fill the limit, but text must be UTF-8", async ({ server }) => {
  const { mover } = await gameInPlay(server);
  const text = JSON.stringify({ type: "command", id: "pā", ...PASS });
  const bytes = Buffer.from(text.padEnd(65535));
  const middle = bytes.indexOf("ā") + 1;
  mover.socket.send(bytes.subarray(0, middle), { binary: false, fin: false });
  mover.socket.ping();
  mover.socket.send(bytes.subarray(middle), { binary: false });
  expect(await mover.next(({ id }) => id)).toEqual({ type: "ack", id: "pā" });
  mover.socket.send(Buffer.from([0x7b, 0xff]), { binary: false });
  expect(await mover.closed()).toBe(1007);
});

test("every device at a seat gets the frame, and the sender gets it before the ack", async ({ server }) => {
  const { id, mover } = await gameInPlay(server);
  const phone = await Client.join(server, id, mover.token);
  await mover.command(PASS);
  expect(mover.messages.slice(-2).map(({ type }) => type)).toEqual(["frame", "ack"]);
  await phone.settle();
  expect(phone.frames).toEqual(mover.frames);
  expect(phone.messages.some(({ type }) => type === "ack")).toBe(false);
});

test("messages sent without waiting are answered in order", async ({ server }) => {
  const { id, mover } = await gameInPlay(server);
  const hasty = await new Client(server, id, mover.token).connect();
  hasty.hello({ after: 0 });
  const ids = Array.from({ length: 40 }, (_, index) => `m${index}`);
  for (const [index, each] of ids.entries()) {
    hasty.send(index % 2 ? { type: "query", id: each, ask: "options" } : { type: "command", id: each, ...PASS });
  }
  await hasty.next((message) => message.id === ids.at(-1));
  expect(hasty.messages.flatMap((message) => message.id ?? [])).toEqual(ids);
  await expectStoredFrames([hasty, mover]);
});

test("a retry gets the first answer, and an id serves for one command", async ({ server }) => {
  const { mover, players, everybody } = await gameInPlay(server);
  await mover.command({ verb: "pass", a: 1, b: 2 }, "first");
  await play(players, 5);
  await expectNoChange(everybody, async () => {
    expect(await mover.command({ b: 2, a: 1, verb: "pass" }, "first")).toEqual({ type: "ack", id: "first" });
    expect(await mover.command(PASS, "first")).toMatchObject({ code: "id_reused" });
  });
});

test("each seat has its own ids", async ({ server }) => {
  const { mover, other, players } = await gameInPlay(server);
  await mover.command(PASS, "same");
  while ((await nextToMove(players)) !== other) {
    await play(players, 1);
  }
  const before = other.seq;
  expect(await other.command(await legalCommand(other), "same")).toMatchObject({ type: "ack" });
  expect(other.seq).toBe(before + 1);
});

test("one command sent from two devices at once applies once", async ({ server }) => {
  const { id, mover } = await gameInPlay(server);
  const phone = await Client.join(server, id, mover.token);
  const before = mover.seq;
  const answers = await Promise.all([mover, phone].map((device) => device.command(PASS, "twice")));
  expect(answers).toMatchObject([{ type: "ack" }, { type: "ack" }]);
  await mover.settle();
  expect(mover.seq).toBe(before + 1);
});

test("a refused command stays refused when it is retried, even after a crash", async ({ startServer }) => {
  const server = await startServer();
  const game = await createGame(server, { options: { quick_start: true } });
  const early = await Client.join(server, game.id, (await claim(server, game, game.seats[0])).token);
  const refusal = await early.command(PASS, "early");
  expect(refusal.code).toBe("not_started");

  const { token } = await claim(server, game, game.seats[1]);
  await server.crash();
  await server.restart();
  await early.resume();
  const players = [early, await Client.join(server, game.id, token)];
  while ((await nextToMove(players)) !== early || early.view.prompt.step !== "action") {
    await play(players, 1);
  }
  await expectNoChange(players, async () => expect(await early.command(PASS, "early")).toEqual(refusal));
  expect(await early.command({ ...PASS, another: "body" }, "early")).toMatchObject({ type: "ack" });
});
