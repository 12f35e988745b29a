// A member in the browser: joining, other devices, emptied storage, and leaving.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { startGame } from "../e2e/support/api";
import { Device } from "../e2e/support/members";
import { ROOT, run } from "../e2e/support/programs";
import { audit } from "./support/audit";
import { Editor, stockFile } from "./support/editor";
import { expect, PHONE, test } from "./support/fixtures";
import { scan } from "./support/qr";

const gamesOf = ({ page }) => page.getByRole("region", { name: "My games" }).getByRole("listitem");
const devicesOf = ({ page }) => page.getByRole("region", { name: "Your devices" }).getByRole("listitem");
const scenariosOf = ({ page }) => page.locator(".own-scenarios .shelf a");
const titlesKept = async (device) => (await device.ask("/export")).files.map(({ title }) => title).sort();

async function personalLink(person) {
  await person.press("Show the code and link");
  return scan(person.page.getByRole("img", { name: "QR code of your personal link" }));
}

async function signIn(person, link) {
  await person.page.goto(link);
  await person.press("Sign in");
  await expect(devicesOf(person).first()).toBeVisible();
}

async function memberWithGame(server, name = "Ana") {
  const [device, game] = await Promise.all([Device.join(server, name), startGame(server)]);
  await device.bring(game.id, game.seats[0].token);
  return { device, ...game };
}

test("one click brings all that a released browser holds to a phone", async ({ startServer, newPerson }) => {
  const folder = join(ROOT, "tests/browser/fixtures/format-8");
  const { storage, writing, file } = JSON.parse(readFileSync(join(folder, "browser.json"), "utf8"));
  const server = await startServer();
  await server.restartFrom(folder);
  const laptop = await newPerson({ storageState: { cookies: [], origins: [{ ...storage, origin: server.url }] } });
  await laptop.page.goto(server.url);
  await laptop.button("Become a member").dblclick();
  const link = await personalLink(laptop);
  expect((await run("kohu-server", "members", "--data", server.folder)).stdout.trim().split("\n")).toHaveLength(2);
  // Of its seven seats, four are in one campaign, and all of those are in Ana's name.
  await laptop.press("Show all 7");
  await expect(laptop.button("Make it mine")).toHaveCount(4);
  await gamesOf(laptop)
    .filter({ has: laptop.page.locator(`a[href="${writing}"]`) })
    .getByText("Make it mine")
    .click();
  await expect(laptop.button("Make it mine")).toHaveCount(3);
  await laptop.page.goto(server.url + writing);
  await laptop.open("Letters");
  await expect(laptop.page.getByLabel("Your letter")).toHaveValue('Meet me at the "pā".\n\nBring powder.');

  const phone = await newPerson(PHONE);
  await signIn(phone, link);
  expect(phone.page.url()).toBe(`${server.url}/me`);
  await expect(gamesOf(phone).filter({ hasText: /^(Your move|Waiting|Over)/ })).toHaveCount(4);
  await expect(gamesOf(phone).first()).toContainText("Your move");
  await audit(phone);
  await phone.page.goto(`${server.url}/editor`);
  await phone.page.getByRole("link", { name: /Ōhaeawai/ }).click();
  expect(await new Editor(phone).downloaded()).toEqual(file);
});

test("a later seat follows, and the cookie outlasts emptied storage", async ({ server, newPerson }) => {
  const { device, id } = await memberWithGame(server);
  const ana = await newPerson();
  await signIn(ana, device.me.link);
  await ana.loseStorage();
  await ana.invite(server);
  await expect.poll(async () => (await device.seats()).length).toBe(2);
  await ana.loseStorage();
  await ana.sit(`${server.url}/g/${id}`);
  expect((await device.ask("")).devices).toHaveLength(2);
});

test("neither a guest's damaged game nor a disk that is full keeps a member from their page", async ({
  server,
  newPerson,
}) => {
  const { device } = await memberWithGame(server);
  const ana = await newPerson({ failuresExpected: true });
  await ana.invite(server);
  await ana.page.route("**/me/seats/*", (route) =>
    route.fulfill({ status: 500, json: { code: "damaged", message: "Damaged." } }),
  );
  await ana.page.route("**/me/session", (route) =>
    route.fulfill({ status: 503, json: { code: "storage_failed", message: "Full." } }),
  );
  await signIn(ana, device.me.link);
  await ana.page.reload();
  await expect(gamesOf(ana)).toHaveCount(2);
  await expect(gamesOf(ana).filter({ hasText: "In this browser only." })).toHaveCount(1);
});

test("a device that is signed out loses the table; another, on a brought token, goes on", async ({
  server,
  newPerson,
}) => {
  const { me } = await Device.join(server);
  const [laptop, phone] = [await newPerson(), await newPerson({ ...PHONE, failuresExpected: true })];
  await signIn(laptop, me.link);
  const table = await laptop.newTab();
  await table.invite(server);
  await signIn(phone, me.link);
  await phone.page.reload();
  await gamesOf(phone).getByRole("link").click();
  await expect(phone.decision).toBeVisible();

  await laptop.page.reload();
  const signOut = devicesOf(laptop).nth(2).getByRole("button");
  await signOut.click();
  await laptop.press("Keep it");
  await signOut.click();
  const reloaded = table.page.waitForEvent("load");
  await laptop.press("Sign it out");
  await expect(phone.page.getByRole("alert")).toContainText("no longer opens here");
  await reloaded;
  await expect(table.decision).toBeVisible();
  expect(await personalLink(laptop)).not.toBe(me.link);
  await phone.page.goto(server.url);
  await expect(phone.button("Become a member")).toBeVisible();
  await expect(gamesOf(phone)).toHaveCount(0);
});

test("a guest's seats can be left behind, and two sides of a game are never both brought", async ({
  server,
  newPerson,
}) => {
  const device = await Device.join(server);
  const [shared, own] = [await startGame(server), await startGame(server)];
  const [ana, friend] = [await newPerson({ failuresExpected: true }), await newPerson()];
  for (const { link } of shared.seats) {
    await ana.sit(link);
  }
  await signIn(ana, device.me.link);
  await friend.sit(own.seats[0].link);
  await friend.page.goto(device.me.link);
  await friend.page.getByRole("checkbox", { name: /^Bring along/ }).uncheck();
  await friend.press("Sign in");
  await expect(gamesOf(friend)).toContainText(["In this browser only"]);
  expect(await device.seats()).toEqual([]);

  await ana.press("Make it mine");
  await expect(ana.button("Make it mine")).toHaveCount(1);
  await ana.press("Make it mine");
  await expect(gamesOf(ana).getByRole("alert")).toContainText("may hold only one");
  expect(await device.seats()).toHaveLength(1);
});

test("another member's link replaces this one, or takes over its games", async ({ server, newPerson }) => {
  const [ana, ben, again] = [
    await memberWithGame(server),
    await memberWithGame(server, "Ben"),
    await memberWithGame(server),
  ];
  await ben.device.ask("/files/0b", { file: { ...stockFile("tapapa"), title: "Ben's" }, changed: 1 });
  await again.device.ask("/files/0a", { file: { ...stockFile("tapapa"), title: "Ana's" }, changed: 1 });
  const person = await newPerson();
  await signIn(person, ben.device.me.link);
  await signIn(person, again.device.me.link);
  expect((await ben.device.ask("")).devices).toHaveLength(1);
  await person.page.goto(ana.device.me.link);
  await person.page.getByRole("checkbox", { name: /^That member is me too/ }).check();
  await audit(person);
  await person.press("Sign in");
  await expect(gamesOf(person)).toHaveCount(2);
  await expect.poll(() => titlesKept(ana.device)).toEqual(["Ana's"]);
  expect((await ana.device.seats()).map(({ game }) => game)).toEqual([again.id, ana.id]);
  expect((await again.device.attempt("")).status).toBe(401);
  expect([await titlesKept(ben.device), (await ben.device.seats()).length]).toEqual([["Ben's"], 1]);
});

test("edits on two devices are both kept, and a deletion can be put back on the other", async ({
  server,
  newPerson,
}) => {
  const device = await Device.join(server);
  const file = { ...stockFile("tapapa"), title: "First" };
  const { version: base } = await device.ask("/files/0a", { file, changed: 1 });
  const ana = await newPerson();
  await signIn(ana, device.me.link);
  await ana.page.goto(`${server.url}/editor#0a`);
  await new Editor(ana).isChecked();
  await device.ask("/files/0a", { file: { ...file, title: "There" }, changed: 2, base });
  await new Editor(ana).field("Title").fill("Here");
  await expect.poll(() => titlesKept(device)).toEqual(["Here", "There (other device)"]);

  await device.ask("/files/0a/delete", { base: (await device.ask("/files/0a")).version });
  await ana.page.goto(server.url);
  await expect(scenariosOf(ana)).toHaveText(["There (other device)"]);
  await ana.page.goto(`${server.url}/editor`);
  await ana.press("Put it back: Here");
  await expect.poll(() => titlesKept(device)).toHaveLength(2);
});

test("a member takes their data and leaves, and plays on as a guest", async ({ server, newPerson }) => {
  const { device, id } = await memberWithGame(server);
  const ana = await newPerson();
  await signIn(ana, device.me.link);
  expect(JSON.parse(String(await new Editor(ana).bytesFrom("Download my data"))).seats).toMatchObject([{ game: id }]);
  await ana.press("Delete my membership");
  await expect(ana.page.getByRole("dialog")).toContainText("Your games go on");
  await ana.press("Delete me");
  await expect(ana.page.getByText("Your membership is deleted.")).toBeVisible();
  await expect(ana.button("Become a member")).toBeVisible();
  await audit(ana);
  expect((await device.attempt("")).status).toBe(401);
  await ana.sit(`${server.url}/g/${id}`);
});

test("of two sides in one browser, the one in the member's name comes along", async ({ server, newPerson }) => {
  const [device, { seats }] = [await Device.join(server, "Player 1"), await startGame(server)];
  const person = await newPerson();
  for (const { link } of seats) {
    await person.sit(link);
  }
  await signIn(person, device.me.link);
  await expect(person.button("Make it mine")).toHaveCount(1);
  expect(await device.seats()).toMatchObject([{ role: seats[0].role }]);
});

test("a revoked device that comes back takes the newer scenario, and makes no copy", async ({ server, newPerson }) => {
  const device = await Device.join(server);
  const file = { ...stockFile("tapapa"), title: "Old" };
  const { version: base } = await device.ask("/files/0a", { file, changed: 1 });
  const ana = await newPerson({ failuresExpected: true });
  await signIn(ana, device.me.link);
  await ana.page.goto(server.url);
  await expect(scenariosOf(ana)).toHaveText(["Old"]);
  const { link } = await device.ask(`/devices/${(await device.ask("")).devices[1].id}/revoke`, {});
  await device.ask("/files/0a", { file: { ...file, title: "New" }, changed: 2, base });
  await signIn(ana, link);
  await ana.page.goto(server.url);
  await expect(scenariosOf(ana)).toHaveText(["New"]);
  expect(await titlesKept(device)).toEqual(["New"]);
});

test("a new device needs no key, and its webhook goes when it is signed out", async ({
  startServer,
  startWebhook,
  newPerson,
}) => {
  const { url } = await startWebhook();
  const server = await startServer({ flags: ["--create-key", "open sesame", "--allow-alerts", `${url}/`] });
  const lost = await Device.join(server, "Ana", "open sesame");
  await lost.ask("/alerts/webhook", { url: `${url}/hook`, style: "ntfy" });
  const ana = await newPerson();
  await signIn(ana, lost.me.link);
  const alerts = ana.page.getByRole("region", { name: "Alerts" });
  await expect(alerts).toContainText(`${url}/hook`);
  await devicesOf(ana).first().getByRole("button").click();
  await ana.press("Sign it out");
  await expect(ana.page.getByRole("region", { name: "Your devices" })).toContainText("look at your alerts");
  await expect(alerts).not.toContainText(`${url}/hook`);
  await ana.startGame(server);
});

for (const flags of [[], ["--create-key", "open sesame"]]) {
  test(`the club's page tells a signed-out device the way back, ${flags[0] ?? "with no key"}`, async ({
    startServer,
    newPerson,
  }) => {
    const server = await startServer({ flags });
    const laptop = await Device.join(server, "Ana", flags[1]);
    const phone = await newPerson({ ...PHONE, failuresExpected: true });
    await signIn(phone, laptop.me.link);
    await phone.page.goto(`${server.url}/healthz`);
    await laptop.ask(`/devices/${(await laptop.ask("")).devices[1].id}/revoke`, {});
    await phone.page.goto(`${server.url}/club`);
    await expect(phone.page.getByText("This device has been signed out")).toBeVisible();
    await expect(phone.page.getByRole("link", { name: /^(I am one already|Sign in with)/ })).toHaveAttribute(
      "href",
      "/me",
    );
    await audit(phone);
  });
}
