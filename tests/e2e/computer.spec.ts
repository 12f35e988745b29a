// Playing the server's own computer.
import { call, startGame, summary } from "./support/api";
import { Client } from "./support/client";
import { expect, test } from "./support/fixtures";
import { expectStoredFrames, legalCommand, playComputer, seatEverybody } from "./support/player";
import { shortBattle } from "./support/programs";
import { rigged } from "./support/server";

const AGAINST_COMPUTER = { computer: ["government"] };
const FOR_EVER = ["--computer-delay", "600000"];

async function playUntilComputersTurn(player) {
  while (player.view.prompt) {
    await player.command(await legalCommand(player));
  }
}

test("the computer's seat has no invitation, and it sets up and plays a whole game", async ({ server }) => {
  const { seats, players, everybody } = await seatEverybody(server, { ...AGAINST_COMPUTER, options: { rounds: 1 } });
  expect(seats.map(({ role }) => role)).toEqual(["te-kooti"]);
  expect(players[0].view.seats.government).toMatchObject({ computer: true, player: "The computer" });
  await playComputer(players[0]);
  expect(players[0].view.phase).toBe("over");
  await expectStoredFrames(everybody);
});

test("it deploys while the person does, and plays Tupara to the end", async ({ server }) => {
  const { players } = await seatEverybody(server, { scenario: shortBattle(), computer: ["maori"], options: {} });
  await playComputer(players[0]);
  expect(players[0].view.phase).toBe("over");
});

test("experts take turns to search, and both play on", async ({ server }) => {
  // Horse who can charge at once, which an expert plays out first.
  const scenario = shortBattle();
  const [british, maori] = scenario.sides;
  scenario.sides = [
    { ...british, units: [{ name: "Horse", type: "mounted", stands: [{ at: [32, 24] }] }] },
    { ...maori, units: [{ name: "Taua", type: "maori", stands: [{ at: [32, 28], facing: 180 }] }] },
  ];
  const terms = { scenario, computer: ["british"], level: "expert", options: { quick_start: true } };
  for (const { players } of await Promise.all([seatEverybody(server, terms), seatEverybody(server, terms)])) {
    await playComputer(players[0]);
    expect(players[0].view.phase).toBe("over");
  }
});

test("a level must be one of those offered, and is no part of a scenario", async ({ server }) => {
  for (const [body, cause] of [
    [{ scenario: "tapapa", level: "rush" }, /level.*gentle.*keen/],
    [{ scenario: "tapapa", level: 1 }, /level.*gentle.*keen/],
    [{ scenario: { ...shortBattle(), level: "gentle" } }, /chosen with each game/],
  ] as const) {
    const answer = await call(server, "/games", { body });
    expect(answer).toMatchObject({ status: 400, body: { message: expect.stringMatching(cause) } });
  }
});

for (const ending of ["crash", "halt"]) {
  test(`after a ${ending} in its pause, the computer moves with nobody connected`, async ({ startServer }) => {
    const server = await startServer({ flags: FOR_EVER });
    const { id, seats, players } = await seatEverybody(server, { computer: ["te-kooti"], options: {} });
    await playUntilComputersTurn(players[0]);
    const before = await summary(server, id, seats[0].token);
    await server[ending]();
    server.settings.flags = [];
    await server.restart();
    expect(before.your_turn).toBe(false);
    await expect.poll(async () => (await summary(server, id, seats[0].token)).your_turn).toBe(true);
  });
}

test("a game against the computer carries on through crashes", async ({ startServer }) => {
  const server = await startServer();
  const { players } = await seatEverybody(server, AGAINST_COMPUTER);
  for (const commands of [2, 3, 4]) {
    await playComputer(players[0], commands);
    await server.crash();
    await server.restart();
    await players[0].resume();
  }
  await playComputer(players[0], 3);
  await server.restart();
});

test("a computer that finds no move tries again", async ({ startServer }) => {
  const server = await startServer(rigged({ KOHU_RIG_STUMPED: "yes" }));
  const { id, seats } = await startGame(server, AGAINST_COMPUTER);
  const player = await Client.join(server, id, seats[0].token);
  await playUntilComputersTurn(player);
  await player.until(() => player.view.prompt);
  await expect.poll(() => server.program.stderr).toContain("the computer could not move");
});
