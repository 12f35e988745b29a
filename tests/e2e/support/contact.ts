// A small campaign, brought to its first battle.
import { order, seatEverybody } from "./player";
import { district } from "./programs";
import { act } from "./umpire";

export const battleOf = (commander) => commander.view.campaign.contacts.c1?.battle;
export const gameOf = (commander) => commander.until(() => battleOf(commander)?.game);

/** The colonel has marched on the rangatira's pā, and has chosen to fight. The major is far away. */
export async function beforeBattle(server, request = {}) {
  const game = await seatEverybody(server, { scenario: district(), options: { battles: "online" }, ...request });
  const [colonel, major, rangatira, umpire] = game.players;
  await order(colonel, { verb: "march", piece: "f1", to: "pa" });
  for (const commander of [colonel, major, rangatira]) {
    await order(commander, { verb: "ready" });
  }
  if (umpire) {
    await act(umpire, "publish");
  }
  await order(colonel, { verb: "choose", contact: "c1", choice: "fight" });
  const join = () => rangatira.command({ verb: "choose", contact: "c1", choice: "fight" });
  return { ...game, colonel, major, rangatira, umpire, join };
}

export async function inBattle(server, request = {}) {
  const campaign = await beforeBattle(server, request);
  await campaign.join();
  return { ...campaign, battle: await gameOf(campaign.colonel) };
}

/** The colonel and the major have marched on the pā together, and the rangatira has yet to answer. */
export async function alliesInContact(server, request) {
  const scenario = district();
  scenario.commanders[1].forces[0] = {
    name: "Second column",
    at: "camp",
    units: [{ name: "Volunteers", type: "loose_order", stands: 2 }],
  };
  const { id, players } = await seatEverybody(server, { scenario, ...request });
  const [colonel, major, rangatira, umpire] = players;
  for (const ally of [colonel, major]) {
    await order(ally, { verb: "march", piece: "f1", to: "pa" });
    await order(ally, { verb: "ready" });
  }
  await order(rangatira, { verb: "ready" });
  if (umpire) {
    await act(umpire, "publish");
  }
  for (const ally of [colonel, major]) {
    await order(ally, { verb: "choose", contact: "c1", choice: "fight" });
  }
  const join = async () => {
    await order(rangatira, { verb: "choose", contact: "c1", choice: "fight" });
    return gameOf(colonel);
  };
  return { id, colonel, major, rangatira, umpire, join };
}
