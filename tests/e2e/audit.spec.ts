// kohu-server audit, and the truth, on the records of real games.
import { createHash } from "node:crypto";
import { call, record } from "./support/api";
import { expect, test } from "./support/fixtures";
import { agree, nextToMove, order, play, seatEverybody } from "./support/player";
import { run, shortBattle } from "./support/programs";
import { rawRequest } from "./support/raw";
import { conform } from "./support/schemas";
import { sumOf } from "./support/truth";
import { audit } from "./support/umpire";

/** Plays until somebody can ask for his move back, and has it granted. */
async function takeBack(players) {
  const mayAsk = ({ view }) => view.courtesies.some(({ command }) => command.what === "take_back");
  while ((await nextToMove(players)) && !players.some(mayAsk)) {
    await play(players, 1);
  }
  const asker = players.find(mayAsk);
  await agree([asker, players.find((player) => player !== asker)], "take_back");
}

/** A short game with a take-back, chat and a resignation. */
async function finishedGame(server, request) {
  const { id, players } = await seatEverybody(server, request);
  await takeBack(players);
  await play(players, 10);
  await order(players[0], { verb: "say", text: "Kia ora", at: [10, 20], spare: [1 / 3, 1e-9] });
  expect(await players[0].command({ verb: "say", text: "Ha", spare: 1e300 })).toMatchObject({ code: "bad_field" });
  await players[1].command({ verb: "resign" });
  return { id, token: players[0].token, told: await record(server, id, players[0].token) };
}

function changed(told, change) {
  const copy = structuredClone(told);
  change(copy);
  return copy;
}

/** As another tool might save it: a byte order mark, spaces, 5 for 5.0, and every object's keys reversed. */
function savedAgain(told) {
  const isObject = (value) => value?.constructor === Object;
  const reversed = (_, value) => (isObject(value) ? Object.fromEntries(Object.entries(value).reverse()) : value);
  return `\ufeff${JSON.stringify(told, reversed, 2).replaceAll("\n", "\r\n")}`;
}

const otherHex = (hex) => (hex[0] === "0" ? "1" : "0") + hex.slice(1);
const entryWith = (told, has) => told.commands.find(has);
const rolling = (told) => entryWith(told, ({ dice }) => dice.length > 0);
const drawing = (told) => entryWith(told, ({ draws }) => draws);
const chatting = (told) => entryWith(told, ({ command }) => command?.verb === "say");
const underOtherRules = (told, from = 0) =>
  changed(told, ({ commands }) => commands.slice(from).map((entry) => Object.assign(entry, { rules_revision: 99 })));

/** Replaces a command, and its checksum too, by the recipe in the docs. The keys must be in order. */
function forge(entry, command) {
  const checksum = createHash("sha256").update(JSON.stringify(command)).digest("hex").slice(0, 16);
  Object.assign(entry, { command, checksum });
}

function renumber({ frames }) {
  for (const series of Object.values(frames)) {
    series.map((frame, index) => Object.assign(frame, { seq: index + 1 }));
  }
}

function dropFrame(told, index) {
  told.frames.government.splice(index, 1);
  told.sent_at.government.splice(index, 1);
}

/** Spectators are told nothing of chat. */
function addFrame(told) {
  const { revision } = chatting(told);
  const place = told.sent_at.spectator.findIndex((sent) => sent > revision);
  told.frames.spectator.splice(place, 0, { type: "frame", events: [], patch: {} });
  told.sent_at.spectator.splice(place, 0, revision);
  renumber(told);
}

/** As an earlier release might have put things, which then sent a frame to bring its words up to date. */
function reword(told) {
  const putOtherwise = (key, value) => (["text", "label", "note"].includes(key) && value ? `Lo! ${value}` : value);
  Object.assign(told, JSON.parse(JSON.stringify({ frames: told.frames, truth: told.truth }, putOtherwise)));
  const last = told.commands.at(-1);
  const revision = last.revision + 1;
  told.commands.push({ revision, rules_revision: last.rules_revision, kind: "refresh", dice: [] });
  const { seats } = sumOf(told.frames.spectator); // sent again unchanged, as the rest of a reworded list is
  told.frames.spectator.push({ type: "frame", events: [], patch: { outcome: { text: "It is over." }, seats } });
  told.sent_at.spectator.push(revision);
  renumber(told);
}

/** Changes a die, and blames it on an umpire. */
function loadDie(told) {
  const entry = rolling(told);
  const face = (entry.dice[0] % 6) + 1;
  forge(Object.assign(told.commands[0], { role: "umpire" }), { faces: [face], verb: "force" });
  Object.assign(entry, { dice: [face, ...entry.dice.slice(1)], forced: [0] });
}

const TAMPERINGS = [
  [(told) => Object.assign(told.dice, { key: otherHex(told.dice.key) }), /hash of "dice.key"/],
  [
    (told) => Object.assign(told.frames.government[0].patch.dice, { commitment: otherHex(told.dice.commitment) }),
    /"frames.government\[0\].patch.dice.commitment" is not the hash/,
  ],
  [(told) => rolling(told).dice.push((rolling(told).dice.pop() % 6) + 1), /commands\[\d+\].*dice/],
  [(told) => rolling(told).dice.push(6), /commands\[\d+\].*dice/],
  [(told) => rolling(told).dice.pop(), /commands\[\d+\].*"dice\[\d+\]" is missing/],
  [(told) => drawing(told).draws[0][2]++, /commands\[\d+\].draws\[0\] drew/],
  [(told) => Object.assign(told.commands[1], { nonce_hash: otherHex(told.commands[1].nonce_hash) }), /nonces give/],
  [(told) => Object.assign(chatting(told).command, { idle: 1 }), /"say"\): the command does not fit its checksum/],
  [(told) => forge(chatting(told), { text: "Bah", verb: "say" }), /"say"\): in frames.*Kia ora.*should be.*Bah/],
  [(told) => forge(chatting(told), { verb: "\u009b2J" }), /unreadable\): the referee would not/],
  [(told) => told.commands.splice(4, 1), /"commands\[4\]" is step 6 where step 5 should be/],
  [(told) => told.commands.pop(), /"commands" stops at step/],
  [
    (told) => told.commands.push({ ...chatting(told), revision: told.commands.length + 1 }),
    /frames.te-kooti\[\d+\] was due, and was not sent/,
  ],
  [
    (told) => Object.assign(told.frames.government[1].patch, { secret: 1 }),
    /in frames.government\[1\], "patch.secret" should not be there/,
  ],
  [(told) => dropFrame(told, 1), /"frames.government\[1\]" is frame 3 where frame 2 should be/],
  [(told) => [dropFrame(told, 1), renumber(told)], /frames.government\[1\] was due/],
  [(told) => dropFrame(told, -1), /"frames.government" stops at frame/],
  [addFrame, /frames.spectator\[\d+\] was sent, though no frame was due/],
  [
    (told) =>
      Object.assign(
        told.frames.government.flatMap(({ events }) => events).find(({ kind }) => kind === "chat"),
        { text: "Bah" },
      ),
    /"events\[0\].text" is "Bah", and should be .*Kia ora/,
  ],
  [(told) => Object.assign(told.frames, { umpire: [] }), /"frames.umpire"/],
  [(told) => Object.assign(told.scenario, { title: "Another" }), /"patch.scenario.title"/],
  [(told) => Object.assign(told.scenario, { table: 5 }), /scenario cannot be played. "table"/],
  [(told) => told.truth.changes.splice(2, 1), /In its truth, "changes/],
  [(told) => Object.assign(told.truth.changes[2].patch, { pieces: {} }), /In its truth, "changes\[2\].patch.pieces/],
  [(told) => Object.assign(told, { format: 2 }), /needs a newer Kohu/],
];

test("a Tapapa record passes, each change to it fails by name, and its truth is shown", async ({ server }) => {
  let game = await finishedGame(server, { options: { quick_start: true } });
  while (!rolling(game.told)) {
    game = await finishedGame(server, { options: { quick_start: true } });
  }
  const { id, token, told } = game;
  const passed = await audit(server, savedAgain(told));
  expect(passed).toMatchObject({ status: 0, stderr: "" });
  expect(passed.stdout).toContain(`Commitment: ${told.dice.commitment}`);
  expect(passed.stdout).toMatch(/passes the audit.\n$/);

  for (const [tamper, place] of TAMPERINGS) {
    const failed = await audit(server, changed(told, tamper));
    expect(failed, String(tamper)).toMatchObject({ status: 1, stdout: "", stderr: expect.stringMatching(place) });
    expect(failed.stderr).not.toContain("\u009b");
  }

  expect(passed.stdout).not.toContain("Wording");
  const reworded = await audit(server, changed(told, reword));
  expect(reworded).toMatchObject({ status: 0, stdout: expect.stringMatching(/Wording: .* \d\d+ of the frames.*Lo!/) });

  const partly = await audit(server, underOtherRules(told, 3));
  expect(partly.status).toBe(3);
  expect(partly.stdout).toMatch(/first 3 steps are legal[\s\S]*Not checked: whether steps 4 to[\s\S]*revision 99/);
  expect(partly.stdout).not.toContain("passes");
  const redrawn = await audit(
    server,
    changed(told, ({ truth }) => truth.rules_revision++),
  );
  expect(redrawn).toMatchObject({ status: 3, stdout: expect.stringMatching(/Not checked: the truth.*partly/s) });
  const loaded = changed(underOtherRules(told), (copy) => drawing(copy).draws[0][2]++);
  expect((await audit(server, loaded)).status).toBe(1);
  expect((await audit(server, changed(underOtherRules(told), loadDie))).stderr).toMatch(/had no umpire/);

  const truth = (await call(server, `/games/${id}/truth`, { token })).body;
  const view = conform("view/View", sumOf(truth.changes.filter(({ revision }) => revision <= drawing(told).revision)));
  const counters = Object.values(view.pieces).filter(({ kind }) => kind === "counter");
  const hiddenMen = Object.values(view.panels).filter(({ tags }) => tags?.includes("hidden"));
  expect(counters.flatMap(({ note }) => note ?? []).sort()).toEqual(hiddenMen.map(({ title }) => title).sort());
  expect(hiddenMen.length).toBeGreaterThan(0);

  const ask = async (body) => (await call(server, "/truth", { body })).body;
  expect(await ask({ ...told, frames: undefined, sent_at: undefined })).toEqual(truth);
  expect(told.truth).toEqual(truth);
  expect(await ask(underOtherRules(told))).toEqual(truth);
  expect(await ask({ ...underOtherRules(told), truth: undefined })).toMatchObject({ code: "other_rules" });
  expect(await ask({ ...told, commands: told.commands.slice(0, 3) })).toMatchObject({ code: "mismatch" });
  expect(await ask("")).toMatchObject({ code: "bad_json" });
  expect((await call(server, `/games/${id}/truth`)).status).toBe(401);
});

test("a Tupara record passes, and its truth has both armies as their owners saw them", async ({ server }) => {
  const { id, token, told } = await finishedGame(server, { scenario: shortBattle(), options: { quick_start: true } });
  expect(await audit(server, savedAgain(told))).toMatchObject({ status: 0, stdout: expect.stringContaining("passes") });

  const truth = conform("view/View", sumOf((await call(server, `/games/${id}/truth`, { token })).body.changes));
  const brief = ({ side, name, at, tags }) => JSON.stringify([side, name, at, tags]);
  const armies = told.scenario.sides.flatMap(({ role }) =>
    Object.values(sumOf(told.frames[role]).pieces).filter(({ side }) => side === role),
  );
  expect(Object.values(truth.pieces).map(brief).sort()).toEqual(armies.map(brief).sort());
  expect(armies.length).toBeGreaterThan(Object.keys(sumOf(told.frames.spectator).pieces).length);
});

test("a game that was lost on the clock passes", async ({ server }) => {
  const { id, players } = await seatEverybody(server, { clock: { pace: "live", minutes: 1 / 60 } });
  await players[0].until(() => players[0].view.outcome);
  const told = await record(server, id, players[0].token);
  expect(told.commands.at(-1).kind).toBe("time_out");
  expect(await audit(server, told)).toMatchObject({ status: 0, stdout: expect.stringContaining("passes") });
});

test("the truth is sealed until the game is over", async ({ server }) => {
  const { id, players } = await seatEverybody(server);
  const { token } = players[0];
  expect(await call(server, `/games/${id}/truth`, { token })).toMatchObject({
    status: 403,
    body: { code: "not_over" },
  });
});

test("what is not a record gets a clear error", async ({ server }) => {
  const complaints = { "": /is empty/, '{"commands": [': /Line 1, column 14/, "[]": /not the record of a Kohu game/ };
  for (const [text, complaint] of Object.entries(complaints)) {
    expect(await audit(server, text)).toMatchObject({ status: 1, stderr: expect.stringMatching(complaint) });
  }
  expect((await run("kohu-server", "audit")).status).toBe(2);
});

test("a huge record of empty objects is refused before it is parsed", async ({ server }) => {
  const ofMegabytes = (size) => `{"commands": [${"{},".repeat((size * 1e6) / 3)}{}]}`;
  const brackets = expect.stringMatching(/nearly all brackets/);
  expect(await audit(server, ofMegabytes(30))).toMatchObject({ status: 1, stderr: brackets });
  expect(await call(server, "/truth", { body: ofMegabytes(6) })).toMatchObject({
    status: 400,
    body: { message: brackets },
  });
  const head = ["POST /api/v1/truth HTTP/1.1", "Host: localhost", "Content-Length: 30000000", "Expect: 100-continue"];
  expect(await rawRequest(server, head)).toMatchObject({ status: 413, body: expect.stringContaining("too_large") });
});

test("the dice of the server that users run are not seeded", async ({ startServer }) => {
  const commitments = new Set();
  for (const server of [await startServer({ name: "kohu-server" }), await startServer({ name: "kohu-server" })]) {
    for (const { players } of [await seatEverybody(server), await seatEverybody(server)]) {
      commitments.add(players[0].view.dice.commitment);
    }
  }
  expect(commitments.size).toBe(4);
});
