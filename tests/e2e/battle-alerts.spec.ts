// A campaign's battle calls each commander on the webhook that he has in the campaign.
import { webhook } from "./support/api";
import { Client } from "./support/client";
import { gameOf } from "./support/contact";
import { expect, test } from "./support/fixtures";
import { order, seatEverybody } from "./support/player";
import { district } from "./support/programs";

const ALLIES = ["colonel", "major"];

/** The colonel and the major have marched on the pā together, and the rangatira has yet to answer. */
async function alliesInContact({ startServer, startWebhook }, battles) {
  const mock = await startWebhook();
  const server = await startServer({ flags: ["--allow-alerts", `${mock.url}/hooks`] });
  const scenario = district();
  scenario.commanders[1].forces[0] = { ...scenario.commanders[0].forces[0], name: "Second column" };
  const { id, players } = await seatEverybody(server, { scenario, options: { battles } });
  const [colonel, major, rangatira] = players;
  for (const ally of [colonel, major]) {
    await order(ally, { verb: "march", piece: "f1", to: "pa" });
    await order(ally, { verb: "ready" });
  }
  await order(rangatira, { verb: "ready" });
  for (const ally of [colonel, major]) {
    await order(ally, { verb: "choose", contact: "c1", choice: "fight" });
  }
  const subscribe = ({ token, view }, game = id) =>
    webhook(server, game, token, { url: `${mock.url}/hooks/${view.you}`, style: "ntfy" });
  const join = async () => {
    await order(rangatira, { verb: "choose", contact: "c1", choice: "fight" });
    return gameOf(colonel);
  };
  const calledTo = (battle) =>
    mock.calls.filter(({ body }) => body.endsWith(battle)).map(({ path }) => path.split("/").at(-1));
  return { server, id, colonel, major, subscribe, join, calledTo };
}

test("allies who share a seat cannot read or change each other's webhooks", async ({ startServer, startWebhook }) => {
  const { server, id, colonel, major, subscribe, join } = await alliesInContact(
    { startServer, startWebhook },
    "online",
  );
  const his = await subscribe(colonel);
  const battle = await join();
  expect((await webhook(server, battle, major.token)).url).toBeUndefined();
  const hers = await subscribe(major, battle);
  expect(await webhook(server, battle, colonel.token)).toEqual(his);
  expect(await webhook(server, id, major.token)).toEqual(hers);
});

test("each ally is called to a battle that opens with his move", async ({ startServer, startWebhook }) => {
  const { colonel, major, subscribe, join, calledTo } = await alliesInContact({ startServer, startWebhook }, "online");
  await Promise.all([subscribe(colonel), subscribe(major)]);
  const battle = await join();
  await expect.poll(() => calledTo(battle).sort()).toEqual(ALLIES);
});

test("nobody is called to move for the computer", async ({ startServer, startWebhook }) => {
  const { server, colonel, subscribe, join, calledTo } = await alliesInContact({ startServer, startWebhook }, "bots");
  await subscribe(colonel);
  const battle = await join();
  const spectator = await Client.join(server, battle);
  await spectator.until(() => spectator.seq > 20 || spectator.view.outcome);
  expect(calledTo(battle)).toEqual([]);
});
