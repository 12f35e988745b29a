// `kohu play` on the full screen.
import { startGame } from "./support/api";
import { Client } from "./support/client";
import { DUEL } from "./support/duel";
import { expect, test } from "./support/fixtures";
import { Kohu } from "./support/kohu";
import { StandIn } from "./support/stand-in";
import { Terminal } from "./support/terminal";
import { Typist } from "./support/typist";

test.afterEach(Terminal.closeAll);
test.afterEach(Kohu.killAll);

const BELL = "\x07";

test("a move is made on the map, at any size, and Ctrl-C leaves the terminal as it was", async ({ server }) => {
  const { id, seats } = await startGame(server, { scenario: DUEL, options: {} });
  const opponent = await Client.join(server, id, seats[1].token);
  const terminal = new Terminal(seats[0].link);
  await terminal.shows(/Player 2 online.*●A1/s);

  terminal.type("reedy");
  await terminal.shows(/^! .*"reedy"/m);
  terminal.press("Up", "Left", "Left", "BSpace", "a", "Enter");
  await terminal.shows(/Waiting for north/);
  expect(terminal.bytes()).not.toContain(BELL);
  await opponent.command({ verb: "ready" });
  await terminal.shows(/north: Kill all, 0 so far \(!\).*▲b1.*You have the initiative/s);
  await expect.poll(() => terminal.bytes()).toContain(BELL);

  terminal.press("Tab", "Up", "Up", "Up", "Enter");
  await terminal.shows(/◇.*Picket 1 moves 3\.4".*If this costs you one more stand.*Enter does it/s);
  for (const [columns, rows] of [
    [3, 2],
    [20, 9],
    [50, 30],
  ]) {
    terminal.resize(columns, rows);
    await terminal.shows(new RegExp(`^(.*\\n){${rows - 1}}11\\..*\\n$`));
  }
  terminal.resize(100, 30);
  terminal.press("Enter");
  await opponent.until(() => opponent.view.pieces.a1.at[1] < 21 * 254 || opponent.view.prompt?.step === "react");

  terminal.press("C-c");
  await terminal.shows(/^http:\S+#seat=\w+$.*Exit 130, restored/ms);
});

test("the command line is edited as in a shell, and keeps what was being typed", async ({ server }) => {
  const { seats } = await startGame(server, { scenario: DUEL, options: {} });
  const terminal = new Terminal(seats[0].link);
  await terminal.shows(/●A1/);
  for (const line of ["first", "pā é", "pā é"]) {
    terminal.type(line);
  }
  for (const [keys, line] of [
    [["g", "o", "Space", "1", ",", "2", "Space", "Down"], "go 1,2"],
    [["Up"], "pā é"],
    [["Up"], "first"],
    [["Up", "Down", "Down", "Down", "x"], "go 1,2 x"],
    [["BSpace", "C-w", "n", "o", "w"], "go now"],
    [["Home", "DC", "s", "End", "C-d", "!"], "so now!"],
    [["C-a", "Right", "C-f", "C-u"], " now!"],
    [["C-e", "Left", "C-b", "C-k"], " no"],
  ]) {
    terminal.press(...keys);
    await terminal.shows(new RegExp(`^> ${line} *$`, "m"));
  }
});

// A server would refuse most of these in chat, so a stand-in sends them everywhere that text can go.
const HOSTILE = "\x1b]0;owned\x07\x1b[31m\u009b2J\u202e\r\nok\nÛ ā";
const SCRUBBED = /.\]0;owned..\[31m.2J../;

async function serveHostileGame(server) {
  const caller = await server.nextCaller();
  await caller.next();
  const patch = {
    you: "north",
    scenario: { title: HOSTILE },
    table: { width: 6000, depth: 6000 },
    seats: { north: { name: HOSTILE, player: HOSTILE } },
    status: [{ label: HOSTILE, value: HOSTILE }],
    pieces: { m1: { kind: "figure", side: "north", name: HOSTILE, label: "\x1b[", at: [3000, 3000] } },
    marks: {
      far: {
        kind: "path",
        label: HOSTILE,
        line: [
          [-2e9, 0],
          [2e9, 9],
        ],
      },
    },
    prompt: { text: HOSTILE, options: [{ label: HOSTILE, hint: HOSTILE, command: { verb: "pass" } }] },
  };
  caller.send({ type: "frame", seq: 1, patch, events: [{ kind: "chat", text: `Chat ${HOSTILE}` }] });
  caller.send({ type: "live", seq: 1 });
  return caller;
}

for (const locale of ["C.UTF-8", "C"]) {
  test(`hostile text stays text on a screen in the ${locale} locale`, async () => {
    const server = await StandIn.start();
    const terminal = new Terminal(`${server.url}/g/game#seat=token`, locale);
    const caller = await serveHostileGame(server);
    await terminal.shows(new RegExp(`> Chat ${SCRUBBED.source}`));
    terminal.type("1");
    caller.send({ type: "refused", id: (await caller.next()).id, code: "illegal", message: HOSTILE });
    await terminal.shows(new RegExp(`^! ${SCRUBBED.source}.*${locale === "C" ? "\\? a" : "Û ā"}`, "ms"));
    caller.send({ type: "refused", code: "bad_token", message: HOSTILE });
    await terminal.shows(/Exit 1, restored/);
    await expect.poll(() => terminal.bytes()).toContain("restored");
    for (const sequence of ["\x1b]", BELL, "\xc2\x9b", "\xe2\x80\xae"]) {
      expect(terminal.bytes()).not.toContain(sequence);
    }
    expect(/[\x80-\xff]/.test(terminal.bytes())).toBe(locale !== "C");
  });
}

test("hostile text cannot forge a plain line", async () => {
  const server = await StandIn.start();
  const typist = new Typist(`${server.url}/g/game#seat=token`);
  await serveHostileGame(server);
  const lines = ["look", "who", "status", "map", "view"];
  typist.child.stdin.write(`${lines.join("\n")}\n`);
  const { stdout } = await typist.leave(0);
  expect(stdout).toMatch(new RegExp(`^chat: Chat ${SCRUBBED.source}`, "m"));
  expect(stdout.match(/^ok$/gm)).toHaveLength(lines.length);
  expect(stdout.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\p{Cf}]/u);
});
