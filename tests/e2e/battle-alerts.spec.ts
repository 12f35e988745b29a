// A campaign's battle calls each commander on the webhook that he has in the campaign.
import { webhook } from "./support/api";
import { Client } from "./support/client";
import { alliesInContact } from "./support/contact";
import { expect, test } from "./support/fixtures";

const ALLIES = ["colonel", "major"];

async function alliesWithWebhooks({ startServer, startWebhook }, battles) {
  const mock = await startWebhook();
  const server = await startServer({ flags: ["--allow-alerts", `${mock.url}/hooks`] });
  const { id, colonel, major, join } = await alliesInContact(server, { options: { battles } });
  const subscribe = ({ token, view }, game = id) =>
    webhook(server, game, token, { url: `${mock.url}/hooks/${view.you}`, style: "ntfy" });
  const calledTo = (battle) =>
    mock.calls.filter(({ body }) => body.endsWith(battle)).map(({ path }) => path.split("/").at(-1));
  return { server, id, colonel, major, subscribe, join, calledTo };
}

test("allies in a battle cannot read or change each other's webhooks", async ({ startServer, startWebhook }) => {
  const { server, id, colonel, major, subscribe, join } = await alliesWithWebhooks(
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
  const { colonel, major, subscribe, join, calledTo } = await alliesWithWebhooks(
    { startServer, startWebhook },
    "online",
  );
  await Promise.all([subscribe(colonel), subscribe(major)]);
  const battle = await join();
  await expect.poll(() => calledTo(battle).sort()).toEqual(ALLIES);
});

test("nobody is called to move for the computer", async ({ startServer, startWebhook }) => {
  const { server, colonel, subscribe, join, calledTo } = await alliesWithWebhooks(
    { startServer, startWebhook },
    "bots",
  );
  await subscribe(colonel);
  const battle = await join();
  const spectator = await Client.join(server, battle);
  await spectator.until(() => spectator.seq > 20 || spectator.view.outcome);
  expect(calledTo(battle)).toEqual([]);
});
