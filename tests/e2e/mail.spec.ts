// E-mail, against a real mail server on loopback.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { leaveAsMember, offerDraw, offerDrawAgain, settled } from "./support/alerts";
import { call, secretOf } from "./support/api";
import { test as base, expect } from "./support/fixtures";
import { PASSWORD } from "./support/mail-server";
import { Device } from "./support/members";
import { run } from "./support/programs";
import { conform } from "./support/schemas";

const SITE = "https://kohu.club.example";
const ADDRESS = "ana@club.example";

const test = base.extend({
  club: async ({ startServer, mailServer: inbox }, use) => {
    const server = await startServer({ flags: inbox.flags() });
    const ana = await Device.join(server, "Tāmati <b>=41 Ōhaeawai");
    const follow = (purpose, link) =>
      call(server, `/mail/${purpose}`, { body: conform("alerts/MailLink", { token: secretOf(link) }) });
    const confirm = async () => {
      await ana.ask("/alerts/mail", conform("alerts/NewMail", { address: ADDRESS }));
      const [link] = (await inbox.next()).links;
      expect((await follow("confirm", link)).status).toBe(200);
      return link;
    };
    await use({ server, inbox, ana, follow, confirm });
    expect(server.program.stderr).not.toMatch(/@club|kupu huna/);
  },
});

const stateOf = async (device) => (await settled(device))[0].state;

test("alerts go only to a confirmed address, and once an hour for a game", async ({ club }) => {
  const { server, inbox, ana, follow } = club;
  const [first, second] = [await leaveAsMember(ana), await leaveAsMember(ana)];
  await ana.ask("/alerts/mail", { address: ADDRESS });
  const request = await inbox.next();
  expect(request.headers).toMatchObject({ "envelope-to": ADDRESS, from: "Kohu <kohu@club.example>" });
  expect(request.text).not.toContain("Tāmati");
  await offerDraw(first.mover);
  const [{ id }] = await settled(ana);
  expect(await ana.attempt(`/alerts/${id}/test`, {})).toMatchObject({ status: 403 });
  expect(await follow("confirm", `${request.links[0]}0`)).toMatchObject({ status: 403 });
  expect(await follow("stop", request.links[0])).toMatchObject({ status: 403 });
  expect(await follow("confirm", request.links[0])).toMatchObject({ status: 200 });

  await offerDrawAgain(first.mover);
  const alert = await inbox.next();
  expect(alert.headers).toMatchObject({ subject: "Your move", "auto-submitted": "auto-generated" });
  expect(alert.text).toMatch(new RegExp(`^Your move: ${SITE}/g/${first.id}\n\nTo stop these e-mails: \\S+\n$`));
  await offerDrawAgain(first.mover);
  await offerDrawAgain(first.mover);
  await offerDraw(second.mover);
  expect((await inbox.next()).links[0]).toBe(`${SITE}/g/${second.id}`);
  await server.halt();
  expect(inbox.accepted()).toBe(3);
});

test("a POST stops them and a GET does not, and only the reader can start them again", async ({ club }) => {
  const { server, inbox, ana, follow, confirm } = club;
  const confirmation = await confirm();
  const [{ id }] = (await ana.ask("/alerts/mail/pause", {})).channels;
  expect(await stateOf(ana)).toBe("paused");
  await ana.ask("/alerts/mail", { address: ADDRESS });
  await ana.ask(`/alerts/${id}/test`, {});
  const { headers, links } = await inbox.next();
  expect(headers["list-unsubscribe-post"]).toBe("List-Unsubscribe=One-Click");
  const oneClick = headers["list-unsubscribe"].slice(1, -1).replace(SITE, server.url);
  expect((await fetch(oneClick)).status).toBe(200);
  expect(await stateOf(ana)).toBe("on");
  const body = new URLSearchParams({ "List-Unsubscribe": "One-Click" });
  expect((await fetch(oneClick, { method: "POST", body, redirect: "error" })).status).toBe(200);
  expect(await follow("confirm", confirmation)).toMatchObject({ status: 403 });
  expect(await stateOf(ana)).toBe("stopped");

  await ana.ask("/alerts/mail", { address: ADDRESS });
  expect(await stateOf(ana)).toBe("stopped");
  await follow("confirm", (await inbox.next()).links[0]);
  expect(await stateOf(ana)).toBe("on");
  await follow("stop", links[1]);
  expect(await stateOf(ana)).toBe("stopped");
});

test("an inbox is asked to confirm three times a week, whoever asks and however it is spelt", async ({ club }) => {
  const { server, inbox, ana } = club;
  for (const address of ["mere@club.example", "Mere+2@club.example", "m.ere@CLUB.example"]) {
    const device = await Device.join(server);
    await device.ask("/alerts/mail", { address });
    await settled(device);
    await device.ask("/delete", {});
  }
  await server.restart();
  expect(await ana.attempt("/alerts/mail", { address: "mere@club.example" })).toMatchObject({ status: 429 });
  for (const address of ["mere", `${ADDRESS}\r\nBcc: mere@club.example`, `${ADDRESS}, mere@club.example`]) {
    expect(await ana.attempt("/alerts/mail", { address }), address).toMatchObject({ status: 400 });
  }
  expect(await settled(ana)).toEqual([]);
  expect(inbox.accepted()).toBe(3);
});

test("a lost link comes by e-mail, works once, and is nowhere on the disk", async ({ club }) => {
  const { server, inbox, ana, confirm } = club;
  const recover = async (address) => {
    const { status, body } = await call(server, "/me/recover", { body: conform("alerts/LostLink", { address }) });
    return { status, body };
  };
  await ana.ask("/alerts/mail", { address: "typo@club.example" });
  await inbox.next();
  const toNobody = await recover("typo@club.example");
  await confirm();
  expect(await recover("Ana@Club.example")).toEqual(toNobody);
  const { text, links, headers } = await inbox.next();
  expect(headers["envelope-to"]).toBe(ADDRESS);
  expect(text).toContain("Kia ora Tāmati <b>=41 Ōhaeawai,\n");
  expect(links).toEqual([expect.stringContaining(`${SITE}/me#link=`)]);
  for (const name of readdirSync(server.folder).filter((each) => each.includes("sqlite"))) {
    expect(readFileSync(join(server.folder, name)).includes(secretOf(links[0]))).toBe(false);
  }
  expect((await Device.signIn(server, links[0])).me.id).toBe(ana.me.id);
  expect(await call(server, "/me/link/owner", { body: { link: secretOf(links[0]) } })).toMatchObject({ status: 403 });
  expect(inbox.accepted()).toBe(3);

  const statuses = [await recover(ADDRESS), await recover(ADDRESS), await recover(ADDRESS)].map(({ status }) => status);
  expect(statuses).toEqual([200, 200, 429]);
});

test("an address goes with the device that set it, and so does a link that was mailed there", async ({ club }) => {
  const { server, inbox, ana, confirm } = club;
  const mailedLink = async () => {
    await call(server, "/me/recover", { body: { address: ADDRESS } });
    return secretOf((await inbox.next()).links[0]);
  };
  const statusOf = async (link) => (await call(server, "/me/link/owner", { body: { link } })).status;
  const laptop = await ana.another();
  await confirm();
  const first = await mailedLink();
  expect(await statusOf(first)).toBe(200);
  await ana.ask(`/alerts/${(await settled(ana))[0].id}/remove`, {});
  expect(await statusOf(first)).toBe(403);

  await confirm();
  const second = await mailedLink();
  await laptop.revoke(ana);
  expect(await statusOf(second)).toBe(403);
  await call(server, "/me/recover", { body: { address: ADDRESS } });
  expect(await settled(laptop)).toEqual([]);
  await server.halt();
  expect(inbox.accepted()).toBe(4);
});

test("an address whose device signed itself out is sent a link only if it is kept, or no device is left", async ({
  club,
}) => {
  const { server, inbox, ana, confirm } = club;
  const recover = () => call(server, "/me/recover", { body: { address: ADDRESS } });
  await confirm();
  await ana.revoke(ana);
  await recover();
  const laptop = await Device.signIn(server, (await inbox.next()).links[0]);

  await recover();
  const [{ id, doubtful }] = await settled(laptop);
  expect([doubtful, inbox.accepted()]).toEqual([true, 2]);
  expect(await (await Device.join(server)).attempt(`/alerts/${id}/keep`, {})).toMatchObject({ status: 404 });
  expect((await laptop.ask(`/alerts/${id}/keep`, {})).channels[0].doubtful).toBeUndefined();
  await laptop.revoke(await laptop.another());
  await recover();
  expect((await Device.signIn(server, (await inbox.next()).links[0])).me.id).toBe(ana.me.id);
});

test("nothing goes without verified TLS and the right password, and the member is told why", async ({ club }) => {
  const { server, inbox, ana, confirm } = club;
  await confirm();
  const [{ id }] = await settled(ana);
  const smtps = `smtps://127.0.0.1:${inbox.ports.smtps}`;
  for (const [changes, failure] of [
    [{ smtp: `smtp://127.0.0.1:${inbox.ports.plain}` }, /SSL level failed/],
    [{ "smtp-ca": undefined }, /certificate/],
    [{ smtp: smtps, "smtp-ca": undefined }, /certificate/],
    [{ "smtp-user": "other" }, /user and password/],
    [{ smtp: smtps }, /^$/],
  ] as const) {
    server.settings.flags = inbox.flags(changes);
    await server.restart();
    await ana.ask(`/alerts/${id}/test`, {});
    expect((await settled(ana))[0].failure ?? "").toMatch(failure);
  }
  expect((await inbox.next()).headers.subject).toBe("Your alerts are working");
  expect(inbox.accepted()).toBe(2);
  expect(await ana.attempt(`/alerts/${id}/test`, {})).toMatchObject({ status: 429 });
});

test("a mail that is put off stays in the queue, and one that is refused does not", async ({ club: { ana } }) => {
  await ana.ask("/alerts/mail", { address: "later@club.example" });
  const putOff = { sending: true, failure: "the mail server answered 451" };
  await expect.poll(async () => (await ana.ask("/alerts")).channels).toMatchObject([putOff]);
  await ana.ask("/alerts/mail", { address: "ana@elsewhere.example" });
  expect(await settled(ana)).toMatchObject([{ failure: "the mail server answered 550" }]);
});

test("a server with no mail says so, and half a set-up does not start", async ({ server }) => {
  expect((await call(server, "/mail")).body).toEqual({ mail: false });
  const asked = await (await Device.join(server)).attempt("/alerts/mail", { address: ADDRESS });
  expect(asked).toMatchObject({ status: 403, body: { message: expect.stringContaining("--smtp") } });
  for (const [flags, complaint] of [
    [["--smtp", "smtps://127.0.0.1:1", "--mail-from", ADDRESS], "--public-url"],
    [["--smtp", `smtps://kohu:${PASSWORD}@127.0.0.1:1`], "no user, password"],
    [["--smtp-password-file", join(server.scratch, "missing")], "cannot be opened"],
  ] as const) {
    const { status, stderr } = await run("kohu-server", "serve", "--data", server.folder, ...flags);
    expect([status, stderr]).toEqual([2, expect.stringContaining(complaint)]);
    expect(stderr).not.toContain(PASSWORD);
  }
});
