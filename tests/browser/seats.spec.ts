import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { claim, createGame } from "../e2e/support/api";
import { expect, test } from "./support/fixtures";
import { nextToAct } from "./support/person";

const HOSTILE = `<img src=x onerror=alert(1)>"'&amp;`;

function ownSide({ page }) {
  return page.locator(".seats .you b");
}

test("an invitation is used up by taking the seat, and not by reading it", async ({ server, newPerson }) => {
  const [ana, ben, cat] = [await newPerson(), await newPerson(), await newPerson()];
  const invitation = await ana.startGame(server, { friend: true });
  await expect(ana.page.getByText("works only on this computer")).toBeVisible();

  await cat.page.goto(invitation);
  await expect(cat.page.getByText("Ana invites you")).toBeVisible();
  await expect(cat.page.getByText("Your side:")).toContainText("Government");
  await ben.accept(invitation);
  await expect(ana.page.getByLabel("Invitation")).toBeHidden();

  await cat.page.reload();
  await expect(cat.page.getByRole("heading")).toHaveText("This invitation has been used");
  await cat.page.getByRole("link", { name: "Watch the game" }).click();
  await expect(cat.decision).toContainText("Watching");

  await ben.page.goto(invitation);
  await expect(ownSide(ben)).toContainText("Government");
});

test("a claim whose reply is lost can be made again", async ({ server, newPerson }) => {
  const [ana, ben] = [await newPerson(), await newPerson({ failuresExpected: true })];
  const invitation = await ana.invite(server);
  const loseReply = async (route) => {
    await route.fetch();
    await route.abort();
  };
  await ben.page.route("**/claim", loseReply, { times: 1 });
  await ben.page.goto(invitation);
  await ben.page.getByLabel("Your name").fill("Ben");
  await ben.press("Take this seat");
  await expect(ben.page.getByRole("alert")).toContainText("cannot be reached");
  await expect(ana.log).toContainText("Ben");

  await ben.page.reload();
  await ben.press("Take this seat");
  await expect(ownSide(ben)).toContainText("Government");
});

test("two tabs of one browser hold the two seats, and My games says whose turn it is", async ({
  server,
  newPerson,
}) => {
  const first = await newPerson();
  const second = await first.newTab();
  await second.accept(await first.invite(server));
  await Promise.all([first.page.reload(), second.page.reload()]);
  await expect(ownSide(first)).toContainText("Te Kooti");
  await expect(ownSide(second)).toContainText("Government");

  const { person: asked } = await nextToAct([first, second]);
  const side = await ownSide(asked).innerText();
  await first.page.goto(server.url);
  const games = first.page.getByRole("region", { name: "My games" }).getByRole("listitem");
  await expect(games).toHaveCount(2);
  await games.filter({ hasText: "Your move" }).getByRole("link").click();
  await expect(ownSide(first)).toHaveText(side);
});

test("a seat link opens the seat elsewhere, and leaves the address bar", async ({ server, newPerson }) => {
  const [ana, elsewhere] = [await newPerson(), await newPerson({ failuresExpected: true })];
  await ana.invite(server);
  await ana.press("Share");
  await ana.press("Show the code and link");
  const link = await ana.page.getByLabel("Your seat", { exact: true }).inputValue();

  await elsewhere.page.goto(ana.page.url());
  await expect(elsewhere.page.getByRole("heading", { level: 1 })).toHaveText("This browser has no seat in this game");
  await elsewhere.page.goto(`${link}0`);
  await expect(elsewhere.page.getByRole("heading")).toHaveText("This seat cannot be opened");
  await elsewhere.page.goto(link);
  await expect(ownSide(elsewhere)).toContainText("Te Kooti");
  expect(elsewhere.page.url()).toBe(ana.page.url());
  expect(ana.page.url()).not.toContain("seat=");
});

test("a game that does not exist says so", async ({ server, newPerson }) => {
  const ana = await newPerson({ failuresExpected: true });
  await ana.page.goto(`${server.url}/g/0123456789abcdef`);
  await expect(ana.page.getByRole("heading")).toHaveText("This game cannot be opened");
});

test("a game that the server cannot read says so", async ({ startServer, newPerson }) => {
  const server = await startServer();
  const game = await createGame(server);
  await claim(server, game, game.seats[0], "Marked-name");
  await server.halt();
  const file = join(server.folder, "kohu.sqlite");
  writeFileSync(file, readFileSync(file, "latin1").replaceAll("Marked-name", 'Marked"name'), "latin1");
  await server.restart();
  const { page } = await newPerson();
  await page.goto(`${server.url}/g/${game.id}#watch`);
  await expect(page.getByRole("alert")).toContainText("cannot read this game");
});

test("a browser that stores nothing keeps its seat in the address", async ({ server, newPerson }) => {
  const ana = await newPerson();
  await ana.page.addInitScript(() => {
    addEventListener("readystatechange", () => Object.defineProperty(window, "localStorage", { value: null }), true);
  });
  await ana.startGame(server, { friend: true });
  await ana.page.reload();
  await expect(ownSide(ana)).toContainText("Te Kooti");
  expect(ana.page.url()).toContain("#seat=");
});

test("the invitation is copied where there is no clipboard API", async ({ server, newPerson }) => {
  const ana = await newPerson();
  await ana.page.addInitScript(() => delete Navigator.prototype.clipboard);
  const invitation = await ana.startGame(server, { friend: true });
  await ana.press("Copy");
  await expect(ana.button("Copied")).toBeVisible();

  await ana.page.goto(invitation);
  const field = ana.page.getByLabel("Your name");
  await field.fill("");
  await field.evaluate((input) => input.removeAttribute("maxlength"));
  await field.press("ControlOrMeta+v");
  await expect(field).toHaveValue(invitation);
});

test("a hostile name stays text", async ({ server, newPerson }) => {
  const [ana, ben] = [await newPerson(), await newPerson()];
  const invitation = await ana.invite(server, HOSTILE);
  const staysText = async (locator) => {
    await expect(locator).toContainText(HOSTILE);
    await expect(ben.page.locator("img")).toHaveCount(0);
  };
  await ben.page.goto(invitation);
  await staysText(ben.page.getByRole("main"));
  await ben.accept(invitation);
  await staysText(ben.page.getByRole("banner"));
  await staysText(ben.log);
  await ben.page.goto(server.url);
  await staysText(ben.page.getByRole("region", { name: "My games" }));
});
