// Data folders kept from releases, with games stopped in mid-decision. Never remake one: add another, with
// keep-folder.ts.
//
// Each folder of fixtures/ has the database, gzipped, and for each game its id, tokens and last frame numbers.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { call, record, summary } from "./support/api";
import { Client } from "./support/client";
import { expect, test } from "./support/fixtures";
import { agree, legalCommand, nextToMove, order, play } from "./support/player";
import { ROOT } from "./support/programs";
import { expectTruthful } from "./support/truth";
import { act, audit } from "./support/umpire";

const FIXTURES = join(ROOT, "tests/e2e/fixtures");

async function rejoin(server, { id, step, seats }) {
  const stored = await Promise.all(seats.map(({ token }) => summary(server, id, token)));
  const players = await Promise.all(seats.map(({ token }) => Client.join(server, id, token)));
  for (const [index, player] of players.entries()) {
    expect(player.seq).toBeGreaterThanOrEqual(seats[index].seq);
    expect(stored[index].your_turn).toBe(Boolean(player.view.prompt));
  }
  expect((await nextToMove(players)).view.prompt.step).toBe(step);
  return players;
}

// The audit also fails if the frames have changed and the ruleset's revision has not.
async function expectAudited(player) {
  await player.settle();
  expect(player.view.phase).toBe("over");
  const told = await record(player.server, player.game, player.token);
  expectTruthful(told);
  const { body } = await call(player.server, `/games/${player.game}/review`, { token: player.token });
  expect(body.chances.length > 0).toBe(told.ruleset !== "campaign");
  const { status, stdout, stderr } = await audit(player.server, told);
  const spansAnUpgrade = told.commands[0].rules_revision !== told.truth.rules_revision;
  expect(status, stdout + stderr).toBe(spansAnUpgrade ? 3 : 0);
}

/** It first goes back to a state that the old release stored. */
async function finishBattle(server, game, players) {
  if (game.umpire) {
    await act(await Client.join(server, game.id, game.umpire.token), "rewind", { revision: game.rewind });
  } else {
    const asker = players.find(({ view }) => view.courtesies.some(({ command }) => command.what === "take_back"));
    await agree([asker, players.find((player) => player !== asker)], "take_back");
  }
  await play(players);
}

async function isAskedAgain(commander) {
  await commander.until(() => commander.view.outcome ?? commander.view.prompt);
  return !commander.view.outcome;
}

/** The battle is played on a little, and then left to the computer. */
async function finishCampaign(server, game, commanders) {
  const sides = await rejoin(server, game.battle);
  await play(sides, 5);
  for (const commander of commanders.filter(({ token }) => sides.some((side) => side.token === token))) {
    await order(commander, { verb: "delegate", battle: "c1" });
  }
  await Promise.all(
    commanders.map(async (commander) => {
      while (await isAskedAgain(commander)) {
        await commander.command(await legalCommand(commander, ({ verb }) => ["ready", "choose"].includes(verb)));
      }
    }),
  );
  await expectAudited(sides[0]);
}

for (const release of readdirSync(FIXTURES)) {
  const folder = join(FIXTURES, release);
  for (const game of JSON.parse(readFileSync(join(folder, "games.json"), "utf8"))) {
    test(`${release}: ${game.title} opens whole, plays to its end and has its truth`, async ({ startServer }) => {
      const server = await startServer();
      await server.restartFrom(folder);
      const players = await rejoin(server, game);
      await (game.battle ? finishCampaign : finishBattle)(server, game, players);
      await expectAudited(players[0]);
    });
  }
}
