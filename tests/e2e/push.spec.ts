// A member's Web Push and webhook, against a push service and mocks on loopback.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { leaveAsMember, logs, offerDraw, offerDrawAgain, settled } from "./support/alerts";
import { call, webhook } from "./support/api";
import { alliesInContact } from "./support/contact";
import { test as base, expect } from "./support/fixtures";
import { newLink } from "./support/host";
import { Device } from "./support/members";
import { run } from "./support/programs";
import { Subscriber } from "./support/push-service";
import { conform } from "./support/schemas";

const test = base.extend({
  club: async ({ startServer, startWebhook }, use) => {
    const service = await startWebhook();
    const flags = ["--allow-push", `${service.url}/push/`, "--allow-alerts", `${service.url}/hooks/`];
    const server = await startServer({ flags });
    /** Gives the channel's `id`, and `next`, which waits for a push. */
    const subscribe = async (device) => {
      const browser = new Subscriber(service);
      const { push_key, channels } = await device.ask("/alerts/push", conform("alerts/NewPush", browser.subscription));
      const { id } = channels.find((channel) => channel.device === device.me.device);
      return { id, browser, next: () => browser.next(push_key) };
    };
    await use({ server, service, subscribe, ana: await Device.join(server) });
  },
});

test("each device is pushed `your move`, which only it can read", async ({ club: { server, ana, subscribe } }) => {
  const [laptop, phone] = [await subscribe(ana), await subscribe(await ana.another())];
  const stranger = await subscribe(await Device.join(server, "Ben"));
  const { id, mover } = await leaveAsMember(ana);
  await offerDraw(mover);
  const [first, second] = [await laptop.next(), await phone.next()];
  expect(conform("alerts/PushMessage", first.message)).toEqual({ title: "Your move", path: `/g/${id}` });
  expect(second.message).toEqual(first.message);
  expect(JSON.stringify(first.headers)).not.toContain(id);

  // The key outlasts a restart, and the topic lets the service drop a push that is still waiting.
  await server.restart();
  await mover.resume();
  await offerDrawAgain(mover);
  expect((await phone.next()).headers.topic).toBe(second.headers.topic);
  expect(second.headers.topic).toMatch(/^[\w-]{1,32}$/);
  expect(stranger.browser.calls).toEqual([]);
  expect((await run("kohu-server", "verify", "--data", server.folder)).status).toBe(0);
});

test("a test shows how it went, and a subscription that is gone is dropped", async ({ club }) => {
  const { ana, service, subscribe } = club;
  for (const gone of [404, 410]) {
    const { id, next } = await subscribe(ana);
    service.script = [[503], [201], [gone]];
    await ana.ask(`/alerts/${id}/test`, {});
    expect(await settled(ana)).toMatchObject([{ id, failure: "status 503" }]);
    await ana.ask(`/alerts/${id}/test`, {});
    expect((await settled(ana))[0].failure).toBeUndefined();
    expect((await next()).message).toEqual({ title: "Your alerts are working", path: "/me" });
    await ana.ask(`/alerts/${id}/test`, {});
    expect(await settled(ana)).toEqual([]);
  }
});

test("what is owed lapses when the device is revoked or the seat reissued", async ({ club }) => {
  const { server, service, ana, subscribe } = club;
  const lost = await ana.another();
  const [laptop, phone] = [await subscribe(ana), await subscribe(lost)];
  const { id, mover, absent } = await leaveAsMember(ana);
  service.script = ["silence", "silence"];
  await offerDraw(mover);
  await service.call(2);
  await ana.revoke(lost);
  await newLink(server, id, absent.view.you);
  await server.restart(); // which tries again whatever is still owed
  expect(await settled(ana)).toMatchObject([{ id: laptop.id }]);
  await ana.ask(`/alerts/${laptop.id}/test`, {});
  await settled(ana);
  await server.halt();
  expect([laptop.browser.calls.length, phone.browser.calls.length]).toEqual([2, 1]);
});

test("nothing is sent to an address that has changed on the disk", async ({
  club: { server, service, ana, subscribe },
}) => {
  await subscribe(ana);
  const ben = await Device.join(server, "Ben");
  const sound = await subscribe(ben);
  const games = [await leaveAsMember(ana), await leaveAsMember(ben)];
  await server.halt();
  const damage = `UPDATE channels SET address = address || '0' WHERE member = 0x${ana.me.id}`;
  execFileSync("sqlite3", [join(server.folder, "kohu.sqlite"), damage]);
  expect((await run("kohu-server", "verify", "--data", server.folder)).stderr).toContain("1 damaged member");
  await server.restart();
  for (const { mover } of games) {
    await mover.resume();
    await offerDraw(mover);
  }
  await sound.next();
  await server.halt();
  expect(service.calls).toHaveLength(1);
});

test("a browser's subscription is one member's, whom nobody else can test or turn off", async ({ club }) => {
  const { server, ana, subscribe } = club;
  const ben = await Device.join(server, "Ben");
  const { id, browser } = await subscribe(ana);
  expect(await ben.attempt(`/alerts/${id}/test`, {})).toMatchObject({ status: 404 });
  await ben.ask(`/alerts/${id}/remove`, {});
  expect(await call(server, "/me/alerts")).toMatchObject({ status: 401 });
  expect((await ana.ask("/export")).alerts).toEqual([
    { id, kind: "push", device: ana.me.device, state: "on", sending: false },
  ]);
  await ben.ask("/alerts/push", browser.subscription);
  expect(await settled(ana)).toEqual([]);
});

test("a service that the host has not allowed is refused, and so are bad keys", async ({ club, startWebhook }) => {
  const { server, service, ana, subscribe } = club;
  const elsewhere = await startWebhook();
  const { subscription } = new Subscriber(service);
  for (const endpoint of [`${elsewhere.url}/push/1`, `${service.url}/hooks/1`, `${service.url}/push/../other`]) {
    expect(await ana.attempt("/alerts/push", { ...subscription, endpoint }), endpoint).toMatchObject({
      status: 403,
      body: { code: "alert_not_allowed" },
    });
  }
  const short = { ...subscription, keys: { ...subscription.keys, p256dh: "BAAA" } };
  expect((await ana.attempt("/alerts/push", short)).body.message).toContain("keys.p256dh");

  const { id } = await subscribe(ana);
  server.settings.flags = [];
  await server.restart();
  expect(await ana.attempt("/alerts/push", subscription)).toMatchObject({ status: 403 });
  await ana.ask(`/alerts/${id}/test`, {});
  await logs(server, /--allow-push no longer covers its address/);
  expect([service.calls, elsewhere.calls]).toEqual([[], []]);
});

test("a member's webhook is called for each game, and once if a seat has it too", async ({ club }) => {
  const { server, service, ana } = club;
  const hook = conform("alerts/NewWebhook", { url: `${service.url}/hooks/ana`, style: "ntfy" });
  expect(await ana.attempt("/alerts/webhook", { ...hook, url: `${service.url}/push/1` })).toMatchObject({
    status: 403,
  });
  await ana.ask("/alerts/webhook", { ...hook, url: `${service.url}/hooks/old` });
  expect((await ana.ask("/alerts/webhook", hook)).channels).toMatchObject([{ kind: "ntfy", address: hook.url }]);
  const games = [await leaveAsMember(ana), await leaveAsMember(ana)];
  await webhook(server, games[0].id, games[0].absent.token, hook);
  for (const [index, { id, mover }] of games.entries()) {
    await offerDraw(mover);
    expect(await service.call(index + 1)).toMatchObject({
      path: "/hooks/ana",
      body: `Your move: ${server.url}/g/${id}`,
    });
  }
  await server.halt();
  expect(service.calls).toHaveLength(2);
});

test("a campaign's battle calls the members who command in it", async ({ club: { server, subscribe } }) => {
  const { id, colonel, major, join: fight } = await alliesInContact(server, { options: { battles: "online" } });
  const phones = [];
  for (const { token } of [colonel, major]) {
    const device = await Device.join(server);
    await device.bring(id, token);
    phones.push(await subscribe(device));
  }
  const battle = await fight();
  for (const { next } of phones) {
    expect((await next()).message).toEqual({ title: "Your move", path: `/g/${battle}` });
  }
});
