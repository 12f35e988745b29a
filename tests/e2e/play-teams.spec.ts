// Teams and double-blind play in the terminal.
import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { createGame, startGame } from "./support/api";
import { Client } from "./support/client";
import { DUEL } from "./support/duel";
import { expect, test } from "./support/fixtures";
import { Kohu } from "./support/kohu";
import { order } from "./support/player";
import { ROOT } from "./support/programs";
import { Terminal } from "./support/terminal";
import { Typist } from "./support/typist";

test.afterEach(Terminal.closeAll);
test.afterEach(Kohu.killAll);

const INCH = 254;

// Two pickets against one taua, which a hill hides from them. It covers the north-west.
function overTheHill() {
  const scenario = structuredClone(DUEL);
  scenario.sides[0].units.push({ name: "Scouts", type: "loose_order", stands: [{ at: [4, 22] }] });
  scenario.sides[1].units[0].stands[0].at = [9, 2];
  const outline = [
    [0, 8],
    [13, 8],
    [13, 11],
    [0, 11],
  ];
  return {
    scenario: { ...scenario, terrain: [{ kind: "hill", outline }] },
    options: { double_blind: true },
    players: { south: 2 },
  };
}

async function seatsFrom(...args) {
  const { stdout } = await new Kohu(["new", ...args]).exits(0);
  return stdout
    .trim()
    .split("\n")
    .map((line) => line.split(/ {2,}/));
}

test("kohu new sizes both sides or one, and bots of both kinds play seats of a team", async ({ server }) => {
  const flags = ["--players", "3", "--players", "government=2", "--computer", "government", "--option", "rounds=2"];
  const seats = await seatsFrom(server.url, "tapapa", ...flags);
  expect(seats.map(([role]) => role)).toEqual([
    "te-kooti-1",
    "te-kooti-2",
    "te-kooti-3",
    "government-1",
    "government-2",
  ]);
  const bots = [seats[0], seats[2]].map(([, invite]) => new Kohu(["bot", invite]));
  const { stdout } = await promisify(execFile)(join(ROOT, "clients/example/random_bot.py"), [seats[1][1]]);
  for (const bot of bots) {
    expect((await bot.exits(0)).stdout).toContain(`Result: ${stdout}`);
  }
});

test("kohu new makes a double-blind game, and names what is wrong with a team", async ({ server }) => {
  const [[, invite]] = await seatsFrom(server.url, "puketutu", "--players", "2", "--own-eyes");
  const { options } = JSON.parse(/^json: (.*)/m.exec(await new Typist(invite).order("view"))[1]);
  expect(options).toMatchObject({ double_blind: true, own_eyes: true });
  for (const [flags, status, cause] of [
    [["--players", "5"], 2, "--players must be a whole number from 1 to 4"],
    [["--players", "french=2"], 1, "french"],
    [["--double-blind"], 1, "double_blind"],
  ] as const) {
    expect((await new Kohu(["new", server.url, "tapapa", ...flags]).exits(status)).stderr).toContain(cause);
  }
});

test("both kinds of bot finish a double-blind battle as team-mates", async ({ server }) => {
  const { seats } = await createGame(server, { ...overTheHill(), computer: ["north"] });
  const bot = new Kohu(["bot", seats[0].invite]);
  const { stdout } = await promisify(execFile)(join(ROOT, "clients/example/random_bot.py"), [seats[1].invite]);
  expect((await bot.exits(0)).stdout).toContain(`Result: ${stdout}`);
});

test("team-mates deal, talk, vote and hand over by name, and the enemy hears only what is shouted", async ({
  server,
}) => {
  const { seats } = await createGame(server, { options: { quick_start: true }, players: { "te-kooti": 2 } });
  const [mere, hone, kepa] = ["Mere", "Hōne", "Kepa"].map((name, i) => new Typist(seats[i].invite, "--name", name));
  await mere.prints(/log: Round 1/);
  await mere.order("deal Hika to hone");
  expect(await hone.type("deal Hika 1")).toContain("error: Only Mere (Te Kooti's men 1) can deal");
  expect(await mere.type("deal Kepa 2")).toContain("error: Your side has no such unit");
  expect(await mere.type("deal Hika Kepa")).toContain("error: Say which of your side");
  expect(await hone.order("team")).toMatch(/Hōne \(Te Kooti's men 2\), you: [^\n]*Hika/);
  expect(await mere.order("look Hika")).toContain("under Hōne (Te Kooti's men 2)");
  expect(await kepa.order("team")).toMatch(/^info: +Hōne \(Te Kooti's men 2\)$/m);

  for (const line of ["say by the left", "ping 7,7", "arrow 10,10 east 20", "shout kia ora", "ping all 9,9"]) {
    await mere.order(line);
  }
  await Promise.all([hone, kepa].map((hearer) => hearer.prints(/^chat: .*\(9,9\)/m)));
  expect(hone.stdout).toMatch(/^team: .*by the left\nteam: .*\(7,7\)\nteam: .*\(10,10 to 30,10\)\nchat: .*kia ora/m);
  expect(await hone.order("map")).toMatch(/\*{5}\S*>/); // a counter may lie on the arrow
  expect(kepa.stdout).not.toMatch(/^team:|by the left|7,7|10,10/m);
  expect(await mere.type("arrow 3,3")).toContain("error: An arrow needs two places");

  await mere.order("resign");
  await hone.prints(/notice: For resigning: Mere .*Type resign or fight on/);
  await hone.order("fight on");
  await kepa.order("draw");
  await hone.order("wait proposal 5");
  expect(await hone.order("accept")).not.toContain("Type accept");
  await mere.order("wait proposal 5");
  await mere.order("decline");
  expect(await mere.order("hand over")).toContain("option: 1 Hōne (Te Kooti's men 2)");
  await mere.order("hand over to Hōne");
  expect(await mere.order("team")).toMatch(/you\ninfo: +Hōne [^\n]*: Te Kooti, Makarina/);
});

test("the screen shows clocks, fog and who will hear, and keeps an order that a team-mate interrupts", async ({
  server,
}) => {
  const { id, seats } = await startGame(server, { ...overTheHill(), clock: { pace: "live", minutes: 5 } });
  const [mate, enemy] = await Promise.all([seats[0], seats[2]].map(({ token }) => Client.join(server, id, token)));
  const terminal = new Terminal(seats[1].link);
  await terminal.shows(/south: 1 Player 1 \(to move, \d:\d\d left\), 2 you \(to move.*Double-blind.*●B1.*♦A1/s);
  await order(mate, { verb: "ready" });
  await order(enemy, { verb: "ready" });
  terminal.type("ready");
  await terminal.shows(/░░░.*You have the initiative/s);
  expect(terminal.screen()).not.toContain("▲");
  terminal.type("move A1 north 2");
  await terminal.shows(/! Picket.* is commanded by Player 1/);

  await order(enemy, { verb: "order", piece: "s1", order: "hold" });
  await order(mate, { verb: "move", piece: "s1", to: [23 * INCH, 18 * INCH] });
  terminal.type("move B1");
  await terminal.shows(/▲.*Pick where to move.*\nB1>/s);
  await order(mate, { verb: "move", piece: "s1", to: [12 * INCH, 22 * INCH] });
  await terminal.shows(/Waiting for north/);
  await order(enemy, { verb: "hold_fire" });
  await terminal.shows(/│░+\?░.*Pick where to move/s);
  terminal.type("4,20");
  await terminal.shows(/Scouts.* moves 2" north/);
  terminal.type("look");
  await terminal.shows(/Last seen\nMāori.*at 9,2/);

  terminal.press("-l", "say ");
  await terminal.shows(/To YOUR SIDE only/);
  terminal.press("C-u");
  terminal.press("-l", "shout ");
  await terminal.shows(/To EVERYBODY, the enemy too/);
});
