// What an umpire can do in any ruleset.
import { call, claim, createGame, newNonce, record, rematch, secretOf, summary, webhook } from "./support/api";
import { Client } from "./support/client";
import { expect, test } from "./support/fixtures";
import { newLink } from "./support/host";
import { Kohu } from "./support/kohu";
import {
  agree,
  crashAndResume,
  expectNoChange,
  legalCommand,
  moveInPublic,
  nextToMove,
  order,
  play,
} from "./support/player";
import { run, shortBattle } from "./support/programs";
import { Typist } from "./support/typist";
import { act, answered, audit, seatWithUmpire } from "./support/umpire";

test.afterEach(Kohu.killAll);

const CLOCK = { clock: { pace: "live", minutes: 10 } };
const settled = (clients) => Promise.all(clients.map((client) => client.settle()));
const texts = (client, kind) => client.events(kind).map(({ text }) => text);
const refusalOf = async (client, command) => (await client.command({ reason: "Because", ...command })).code;

test("only his audience learns that he has acted, and a secret act touches no clock or proposal", async ({
  server,
}) => {
  const { players, spectator, umpire } = await seatWithUmpire(server, CLOCK);
  const [first, second] = players;
  expect(spectator.view.umpire).toEqual({ seated: true, player: "Player 3" });
  await order(first, { verb: "propose", what: "draw" });
  await second.settle();
  await second.listen();
  await act(umpire, "force", { faces: [6, 5] });
  await second.settle();
  expect(second.messages.filter(({ type }) => type === "clock" || type === "frame")).toHaveLength(1);

  await expectNoChange([second, spectator], async () => {
    await act(umpire, "message", { reason: "A rider comes in.", audience: [first.view.you] });
    await act(umpire, "roll", { count: 2, reason: "For rain", audience: [first.view.you] });
    await act(umpire, "force", { faces: [], reason: "Never mind", audience: [first.view.you] });
  });
  await first.settle();
  expect(texts(first, "umpire")).toEqual([
    "From the umpire: A rider comes in.",
    "The umpire rolls 6, 5: For rain",
    "The umpire steps in: Never mind",
  ]);
  expect(umpire.events("umpire").map(({ told }) => told)).toEqual([undefined, ...Array(3).fill([first.view.you])]);
  expect(second.view.proposal.what).toBe("draw");

  await order(second, { verb: "say", text: "Kia ora" });
  await order(umpire, { verb: "say", text: "Tēnā koe" });
  await settled([first, spectator]);
  for (const client of [first, umpire]) {
    expect(texts(client, "chat")).toEqual(["Player 2: Kia ora", "Player 3: Tēnā koe"]);
  }
  expect(spectator.events("chat")).toEqual([]);
});

test("a faulty act is refused with its cause", async ({ server }) => {
  const { everybody, umpire } = await seatWithUmpire(server);
  const cases = [
    [{ verb: "pause", reason: undefined }, /"reason" is missing/],
    [{ verb: "pause", audience: ["navy"] }, /"audience\[0\]" must be .*government/],
    [{ verb: "message" }, /must have somebody/],
    [{ verb: "roll", count: 21 }, /^The number of dice must be/],
    [{ verb: "force", faces: [7] }, /^Each die must be/],
    [{ verb: "force" }, /"faces" is missing/],
    [{ verb: "resume" }, /not paused/],
    [{ verb: "ruling" }, /Nobody is asking/],
    [{ verb: "rewind", revision: 999 }, /Step 999 is not one/],
    [{ verb: "rewind", revision: 1 }, /Step 1 is not one/],
    [{ verb: "answer", role: "umpire", order: { verb: "pass" } }, /"role" must be/],
    [{ verb: "answer", role: "government" }, /"order.verb" is missing/],
    [{ verb: "hand_over", role: "government", to: "me" }, /computer or substitute/],
    [{ verb: "verdict" }, /"winner"/],
  ];
  await expectNoChange(everybody, async () => {
    for (const [command, cause] of cases) {
      expect((await umpire.command(Object.assign({ reason: "Because" }, command))).message).toMatch(cause);
    }
  });
});

test("no player or spectator can use any act or query of his", async ({ server }) => {
  const { id, players, spectator, umpire, everybody } = await seatWithUmpire(server);
  await play(players, 3);
  const role = players[1].view.you;
  const [{ revision }] = (await answered(umpire, { ask: "history" })).steps;
  const fields = { reason: "Ha", audience: [role], count: 1, faces: [6], role, to: "computer", winner: role, revision };
  const verbs = [...umpire.view.acts.map(({ command }) => command.verb), "answer", "resume", "ruling"];
  await expectNoChange(everybody, async () => {
    for (const client of [players[0], spectator]) {
      for (const command of verbs.map((verb) => ({ verb, ...fields, order: { verb: "pass" } }))) {
        expect((await client.command(command)).type, command.verb).toBe("refused");
        expect((await client.query({ ask: "preview", command })).type, command.verb).toBe("refused");
      }
      for (const ask of ["view", "history", "invitations"]) {
        expect((await client.query({ ask, as: role })).code).toBe("unknown_query");
      }
      for (const piece of Object.keys(players[1].view.pieces).slice(0, 5)) {
        const [own, borrowed] = [{}, { as: role }].map((more) => client.query({ ask: "options", piece, ...more }));
        expect({ ...(await borrowed), id: "" }).toEqual({ ...(await own), id: "" });
      }
      expect(client.view.acts).toBeUndefined();
    }
  });
  expect((await call(server, `/games/${id}/record`, { token: players[0].token })).status).toBe(403);
  const soFar = await record(server, id, umpire.token);
  expect(soFar.dice.key).toBeUndefined();
  expect((await audit(server, soFar)).stderr).toMatch(/umpire's copy of a game that is not over/);
});

test("he sees as any seat does, and a preview is the frame that each side then gets", async ({ server }) => {
  const { players, spectator, umpire, everybody } = await seatWithUmpire(server, {
    scenario: shortBattle(),
    options: {},
  });
  await play(players, 6);
  await settled(everybody);
  const viewers = [...players, spectator];
  for (const client of viewers) {
    const as = client.view.you ?? "spectator";
    expect(await answered(umpire, { ask: "view", as })).toMatchObject({ seq: client.seq, view: client.view });
    const heard = umpire.frames
      .flatMap((frame) => JSON.parse(frame).events)
      .filter(({ told }) => told?.includes(as))
      .map(({ text, wordings }) => wordings?.[as] ?? text);
    expect(heard).toEqual(client.frames.flatMap((frame) => JSON.parse(frame).events).map(({ text }) => text));
  }
  const command = { verb: "pause", reason: "Tea", audience: [players[0].view.you] };
  await expectNoChange(everybody, () => answered(umpire, { ask: "preview", command }));
  const preview = await answered(umpire, { ask: "preview", command });
  await order(umpire, command);
  await settled(viewers);
  for (const [index, { frames, view }] of viewers.entries()) {
    const { events, patch } = JSON.parse(frames.at(-1));
    expect(preview.sides[index]).toEqual({ role: view.you ?? "spectator", events, patch, view });
  }

  const roll = { verb: "roll", count: 20, reason: "Luck", audience: ["spectator"] };
  const rehearsed = await answered(umpire, { ask: "preview", command: roll });
  await order(umpire, roll);
  expect(rehearsed.chancy).toBe(true);
  expect(rehearsed.sides[0].events[0].rolls).not.toEqual(umpire.events("umpire").at(-1).rolls);
});

test("a pause, or a question, stops orders and the clock until he lets play go on", async ({
  startServer,
  startWebhook,
}) => {
  const mock = await startWebhook();
  const server = await startServer({ flags: ["--allow-alerts", mock.url] });
  const { id, players, spectator, umpire, everybody } = await seatWithUmpire(server, CLOCK);
  const mover = await nextToMove(players);
  const other = players.find((player) => player !== mover);
  const [{ prompt }, command] = [mover.view, await legalCommand(mover)];
  await webhook(server, id, umpire.token, { url: `${mock.url}/umpire`, style: "ntfy" });
  await mover.listen();
  umpire.cut();
  await mover.until(() => !mover.signal("presence").online.includes("umpire"));

  await order(mover, { verb: "ask_ruling", text: "Is the stream fordable?" });
  expect((await mock.call(1)).path).toBe("/umpire");
  expect(await summary(server, id, umpire.token)).toMatchObject({ your_turn: true, paused: true, text: /fordable/ });
  expect(await summary(server, id, mover.token)).toMatchObject({ your_turn: false, umpire: { player: "Player 3" } });
  await crashAndResume(server, everybody);
  expect(await refusalOf(mover, command)).toBe("paused");
  expect(await refusalOf(other, { verb: "withdraw_ruling" })).toBe("illegal");
  expect([...other.frames, ...spectator.frames].join()).not.toContain("fordable");

  await act(umpire, "pause");
  await act(umpire, "ruling", { reason: "Only at the bend." });
  expect(await refusalOf(mover, command)).toBe("paused");
  expect(mover.signal("clock").paused).toBe(true);
  await act(umpire, "resume");
  await settled(everybody);
  expect(mover.signal("clock")).toEqual({ type: "clock", left_ms: expect.any(Number) });
  expect(mover.view.prompt).toEqual(prompt);
  expect(texts(mover, "umpire")).toEqual(["The umpire rules: Only at the bend."]);
  expect(texts(other, "umpire")).toEqual([]);

  await order(other, { verb: "ask_ruling", text: "Is it tea time?" });
  await order(other, { verb: "withdraw_ruling" });
  await order(mover, command);
});

test("he answers for a player, whose own order is then too late", async ({ server }) => {
  const { players, umpire } = await seatWithUmpire(server);
  const mover = await nextToMove(players);
  const [role, seq, command] = [mover.view.you, mover.seq, await legalCommand(mover)];
  expect(await refusalOf(umpire, { verb: "answer", role, order: { ...command, seq: seq - 1 } })).toBe("stale");
  await answered(umpire, { ask: "preview", as: role, command });
  await act(umpire, "answer", { role, order: { ...command, seq } });
  expect(await refusalOf(mover, { ...command, seq })).toBe("stale");
  expect(texts(mover, "umpire")).toEqual([expect.stringMatching(/gives an order for Player/)]);
});

test("a seat goes to a substitute, to the computer and back, and each old link dies", async ({ startServer }) => {
  const server = await startServer();
  const { id, players, umpire, spectator } = await seatWithUmpire(server);
  const [leaver, stayer] = players;
  const role = leaver.view.you;
  await play(players, 4);

  async function substitute(name) {
    await act(umpire, "hand_over", { role, to: "substitute" });
    await crashAndResume(server, [umpire, stayer, spectator]);
    expect(spectator.view.seats[role].vacant).toBe(true);
    const { invitations } = await answered(umpire, { ask: "invitations" });
    expect(invitations).toEqual([{ role, invite: expect.stringContaining("#invite=") }]);
    expect(umpire.frames.join()).not.toContain(secretOf(invitations[0].invite));
    return Client.join(server, id, (await claim(server, { id }, invitations[0], name)).token);
  }

  const hemi = await substitute("Hēmi");
  await expect(leaver.resume()).rejects.toThrow(/bad_token/);
  expect(hemi.frames.slice(0, leaver.seq)).toEqual(leaver.frames);
  expect(hemi.view.pieces).toEqual(leaver.view.pieces);
  while ((await nextToMove([hemi, stayer])) === stayer) {
    await play([stayer], 1);
  }
  await act(umpire, "hand_over", { role, to: "computer" });
  expect(await hemi.closed()).toBe(1008);
  await stayer.until(() => stayer.view.prompt ?? stayer.view.outcome);
  expect(stayer.view.seats[role]).toMatchObject({ computer: true });

  const ana = await substitute("Ana");
  expect(ana.view.seats[role]).toEqual({ index: 0, name: expect.any(String), player: "Ana" });
  await play([ana, stayer], 3);
  await act(umpire, "verdict", { winner: "nobody" });
  expect((await audit(server, await record(server, id, ana.token))).stdout).toMatch(/passes the audit/);
});

test("he hands out the invitations, and can start the game by giving a free seat to the computer", async ({
  server,
}) => {
  const game = await createGame(server, { umpire: true, options: { quick_start: true } });
  const [first, second, his] = game.seats;
  const umpire = await Client.join(server, game.id, (await claim(server, game, his, "Ruth")).token);
  const invitations = async () => (await answered(umpire, { ask: "invitations" })).invitations;
  expect(await invitations()).toEqual([first, second].map(({ role, invite }) => ({ role, invite })));

  await claim(server, game, first, "The wrong person");
  await act(umpire, "hand_over", { role: first.role, to: "substitute" });
  const player = await Client.join(server, game.id, (await claim(server, game, (await invitations())[0])).token);
  await act(umpire, "hand_over", { role: second.role, to: "computer" });
  const body = { invite: secretOf(second.invite) };
  expect((await call(server, `/games/${game.id}/invitation`, { body })).status).toBe(403);
  await player.until(() => player.view.prompt);

  const reissued = await newLink(server, game.id, "umpire");
  expect(await umpire.closed()).toBe(1008);
  await act(await Client.join(server, game.id, secretOf(reissued)), "verdict", { winner: first.role });
  expect((await audit(server, await record(server, game.id, player.token))).stdout).toMatch(/passes the audit/);
});

test("a rewind works after a restart, and the audit checks it and every forced die", async ({ startServer }) => {
  const server = await startServer();
  const { id, players, spectator, umpire, everybody } = await seatWithUmpire(server);
  await play(players, 2);
  const [{ revision }] = (await answered(umpire, { ask: "history" })).steps;
  const before = players.map(({ view }) => view);
  const { mover } = await moveInPublic(players, spectator);
  expect((await mover.command({ verb: "propose", what: "take_back" })).message).toMatch(/Only the umpire/);
  await act(umpire, "force", { faces: [1, 2, 3] });
  await act(umpire, "roll", { count: 2 });
  await crashAndResume(server, everybody);

  const seq = mover.seq;
  const { sides } = await answered(umpire, { ask: "preview", command: { verb: "rewind", revision, reason: "Oops" } });
  await act(umpire, "rewind", { revision });
  await settled(everybody);
  expect(players.map(({ view }) => view)).toEqual(before);
  expect(sides[0].view).toEqual(before[0]);
  expect(mover.seq).toBe(seq + 1);
  expect(await refusalOf(mover, { verb: "pass", seq })).toBe("stale");
  expect(spectator.events("rewind")).toHaveLength(1);
  expect(umpire.view.umpire.forced).toBeUndefined();

  await play(players, 4);
  await act(umpire, "verdict", { winner: mover.view.you });
  expect(umpire.view.outcome).toMatchObject({ winner: mover.view.you, reason: "verdict" });
  expect(await refusalOf(umpire, { verb: "rewind", revision })).toBe("game_over");
  expect((await answered(umpire, { ask: "history" })).steps).toEqual([]);
  expect((await call(server, `/games/${id}/truth`, { token: umpire.token })).status).toBe(200);

  const told = await record(server, id, mover.token);
  const rolled = told.commands.find(({ forced }) => forced);
  expect(rolled).toMatchObject({ dice: [1, 2], forced: [0, 1] });
  expect((await audit(server, told)).stdout).toMatch(/rewinds 1, forced dice 2\.[\s\S]*passes the audit/);
  const tamperings = [
    [{ forced: undefined }, /marks 0 dice, but the umpire had forced 2/],
    [{ dice: [1, 6] }, /not the die that the umpire forced/],
  ];
  for (const [change, cause] of tamperings) {
    const commands = told.commands.map((entry) => (entry === rolled ? Object.assign({}, entry, change) : entry));
    expect((await audit(server, { ...told, commands })).stderr).toMatch(cause);
  }
});

test("the audit says so when the forced dice fell at more steps than it can list", async ({ server }) => {
  const { id, umpire } = await seatWithUmpire(server);
  for (let rolls = 0; rolls < 70; rolls++) {
    await act(umpire, "force", { faces: [6] });
    await act(umpire, "roll", { count: 1 });
  }
  await act(umpire, "verdict", { winner: "nobody" });
  const { stdout } = await audit(server, await record(server, id, umpire.token));
  expect(stdout).toMatch(/forced dice 70\..*at steps: (\d+, )+and more\./s);
});

test("after each act, a restarted server has the very same views", async ({ startServer }) => {
  const server = await startServer();
  const { players, umpire, everybody } = await seatWithUmpire(server, { scenario: shortBattle(), ...CLOCK });
  const [{ revision }] = (await answered(umpire, { ask: "history" })).steps;
  const mover = await nextToMove(players);
  const role = mover.view.you;
  const piece = Object.keys(umpire.view.pieces).find((handle) => umpire.view.pieces[handle].type === "maori");
  const deeds = [
    () => act(umpire, "remove_piece", { piece }),
    () => act(umpire, "force", { faces: [6, 6, 6] }),
    () => act(umpire, "roll", { count: 1, audience: ["spectator"] }),
    async () => act(umpire, "answer", { role, order: await legalCommand(mover) }),
    () => act(umpire, "pause"),
    () => order(mover, { verb: "ask_ruling", text: "Why?" }),
    () => act(umpire, "rewind", { revision }),
    () => act(umpire, "ruling"),
    () => act(umpire, "verdict", { winner: role }),
  ];
  for (const deed of deeds) {
    await deed();
    // A view that came out differently would be put right by a frame.
    await expectNoChange(everybody, () => server.restart());
  }
});

test("he follows the players into a rematch", async ({ server }) => {
  const { id, players, umpire } = await seatWithUmpire(server);
  await order(players[0], { verb: "resign" });
  await agree(players, "rematch");
  await umpire.until(() => umpire.view.rematch);
  const again = await rematch(server, id, umpire.token);
  expect(await rematch(server, id, players[0].token)).toMatchObject({ id: again.id, role: players[1].view.you });
  const { view } = await Client.join(server, again.id, again.token);
  expect(view).toMatchObject({ you: "umpire", umpire: { player: "Player 3" } });
});

test("a player whose seat in a rematch is handed over cannot come back by the earlier game", async ({ server }) => {
  const { id, players, umpire } = await seatWithUmpire(server);
  await order(players[0], { verb: "resign" });
  await agree(players, "rematch");
  const [again, { role }] = await Promise.all([umpire, ...players].map(({ token }) => rematch(server, id, token)));
  await act(await Client.join(server, again.id, again.token), "hand_over", { role, to: "substitute" });
  const back = await call(server, `/games/${id}/rematch`, { token: players[0].token, body: { nonce: newNonce() } });
  expect(back.body.code).toBe("seat_taken");
});

test("with the computer in every seat, play waits for him to sit down, and keeps its pace while he is away", async ({
  startServer,
}) => {
  const server = await startServer({ flags: ["--computer-delay", "60000"] });
  const request = { umpire: true, computer: ["government", "te-kooti"], options: { quick_start: true } };
  const game = await createGame(server, request);
  const spectator = await Client.join(server, game.id);
  const { token } = await claim(server, game, game.seats.at(-1));
  await spectator.settle();
  const { commands } = await record(server, game.id, token);
  expect(commands.map(({ kind }) => kind)).toEqual(["open", "seat", "seat", "seat"]);
});

test("previews from several devices cross with orders, and each is answered in its place", async ({ server }) => {
  const { id, players, umpire } = await seatWithUmpire(server);
  const second = await Client.join(server, id, umpire.token);
  const leaver = await Client.join(server, id, umpire.token);
  const [{ revision }] = (await answered(umpire, { ask: "history" })).steps;
  const preview = { ask: "preview", command: { verb: "rewind", revision, reason: "Because" } };
  const asked = Array.from({ length: 5 }, () => [answered(umpire, preview), answered(second, { ask: "history" })]);
  leaver.query(preview).catch(() => {});
  leaver.cut();
  await play(players, 3);
  for (const [rehearsed, history] of asked) {
    expect((await rehearsed).sides[0].events.map(({ kind }) => kind)).toEqual(["rewind"]);
    expect((await history).steps.at(-1).revision).toBe(revision);
  }
});

test("he can work from a terminal, and the bot will not take his seat", async ({ server }) => {
  const made = await run(
    "kohu",
    "new",
    server.url,
    "tapapa",
    "--umpire",
    "--option",
    "quick_start=true",
    "--computer",
    "government",
  );
  const [his, hers] = ["umpire", "te-kooti"].map((role) => new RegExp(`^${role} +(\\S+)`, "m").exec(made.stdout)[1]);
  expect(await run("kohu", "bot", his)).toMatchObject({ status: 1, stderr: expect.stringMatching(/the umpire's/) });
  const umpire = new Typist(his, "--name", "Ruth");
  await umpire.order("who");
  const player = new Typist(hers, "--name", "Mere");
  await player.order("wait");
  expect(await player.order("who")).toMatch(/Umpire: Ruth/);
  await player.order("ruling May I climb it?");
  expect(await umpire.order("wait")).toMatch(/Mere asks for a ruling: May I climb it\?/);
  await umpire.order("ruling You may.");
  expect(await player.order("wait")).toMatch(/The umpire rules: You may\./);

  await player.order("whisper Is it slippery?");
  await umpire.prints(/^secret: Mere, to the umpire alone: Is it slippery\?$/m);
  await umpire.order("whisper te-kooti Very.");
  await player.prints(/^secret: The umpire, to Mere alone: Very\.$/m);
  await umpire.order("roll 1");
  expect(await umpire.type("pause")).toMatch(/error: That act needs a reason/);
  await umpire.order("because it is raining");
  expect(await umpire.order("?force 6 6")).toMatch(/will show 6, 6[\s\S]*To Te Kooti's men: nothing/);
  await umpire.order("audience te-kooti");
  expect(await umpire.order("?message")).toMatch(/To Te Kooti's men: From the umpire: it is raining/);
  const speech = "The river is rising. ".repeat(20).trim();
  await umpire.order(`because ${speech}`);
  expect(await umpire.order("message")).toContain(speech);
  const [, first] = /(\d+)\. The game begins/.exec(await umpire.order("history"));
  expect(await umpire.order(`rewind ${first}`)).toMatch(/The umpire rewinds the game/);
  await umpire.order("verdict nobody");
  expect(await player.order("wait end")).toMatch(/A draw, by the umpire's verdict/);
  await Promise.all([umpire.leave(1), player.leave(0)]);
});
