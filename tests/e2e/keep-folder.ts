// Makes a data folder for upgrade.spec.ts:  KOHU_KEEP=format-N npx playwright test --project keep
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Client } from "./support/client";
import { test } from "./support/fixtures";
import { nextToMove, order, play, seatEverybody } from "./support/player";
import { district, ROOT, shortBattle } from "./support/programs";
import { act, seatWithUmpire } from "./support/umpire";

const STORED_WHOLE_AT = 64;

const mayTakeBack = ({ view }) => view.courtesies.some(({ command }) => command.what === "take_back");
const seatOf = ({ token, seq }) => ({ token, seq });

async function describe(title, players) {
  const { game, view } = await nextToMove(players);
  return { title, id: game, step: view.prompt.step, seats: players.map(seatOf) };
}

/** Plays until somebody is asked for that step and a move can be taken back. False if the game ends first. */
async function reaches(players, step) {
  for (let mover = await nextToMove(players); mover; mover = await nextToMove(players)) {
    if (mover.view.prompt.step === step && players.some(mayTakeBack)) {
      return true;
    }
    await play(players, 1);
  }
  return false;
}

// A game that ends too soon stays in the folder, and another is begun.
async function battleAt(server, title, request, step, commands) {
  for (;;) {
    const { players } = await seatEverybody(server, request);
    await play(players, commands);
    if (await reaches(players, step)) {
      return describe(title, players);
    }
  }
}

async function umpiredBattle(server) {
  const { players, umpire } = await seatWithUmpire(server, { options: { quick_start: true, rounds: 2 } });
  await play(players, 6);
  await umpire.settle();
  const rewind = umpire.view.umpire.step;
  await play(players, 3);
  await act(umpire, "force", { faces: [6, 1, 6] });
  return { ...(await describe("An umpired Tapapa with forced dice", players)), umpire: seatOf(umpire), rewind };
}

async function campaignInBattle(server) {
  const request = { scenario: { ...district(), turns: 2 }, options: { battles: "online" } };
  const { players } = await seatEverybody(server, request);
  const [colonel, major, rangatira] = players;
  await order(colonel, { verb: "march", piece: "f1", to: "pa" });
  await order(major, { verb: "march", piece: "f1", to: "camp" });
  for (const commander of players) {
    await order(commander, { verb: "ready" });
  }
  for (const commander of [colonel, rangatira]) {
    await order(commander, { verb: "choose", contact: "c1", choice: "fight" });
  }
  const id = await colonel.until(() => colonel.view.campaign.contacts.c1.battle?.game);
  const sides = await Promise.all([colonel, rangatira].map(({ token }) => Client.join(server, id, token)));
  await play(sides, 12);
  const battle = await describe("Its battle", sides);
  return { ...(await describe("A campaign with a battle under way", players)), battle };
}

test("keep a data folder", async ({ startServer }) => {
  const server = await startServer();
  const tapapa = { options: { quick_start: true, rounds: 6 } };
  const games = [
    await battleAt(server, "Tapapa past a whole state", tapapa, "reveal", STORED_WHOLE_AT),
    await battleAt(server, "Puketutu at a reaction", { scenario: shortBattle(), options: {} }, "react", 0),
    await umpiredBattle(server),
    await campaignInBattle(server),
  ];

  const folder = join(ROOT, "tests/e2e/fixtures", process.env.KOHU_KEEP);
  await server.keepIn(folder);
  writeFileSync(join(folder, "games.json"), `${JSON.stringify(games, null, 2)}\n`);
});
