// From an invitation to the table. With KOHU_MEASURE=1 it is timed on Lighthouse's slow 4G, slowed four times.
import { claim, createGame } from "../e2e/support/api";
import { expect, PHONE, test } from "./support/fixtures";

const SLOW_4G = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 };
const MOST_SCRIPTS = 6;
const MOST_BYTES = 85_000;
const MOST_FONT_BYTES = 45_000;

/** The milliseconds of waiting: for the letter, and then for the first decision. */
async function accept(person, link) {
  const seat = person.button("Take this seat");
  await person.page.goto(link, { waitUntil: "commit" });
  // Not the locator's own wait, which comes to look only twice a second.
  const letter = await person.page.waitForFunction(
    () => document.querySelector(".letter .primary") && performance.now(),
  );
  await person.page.getByLabel("Your name").fill("Hemi");
  const pressed = await seat.evaluate((button) => {
    button.click();
    return performance.now();
  });
  const ready = await person.page.waitForFunction(() => document.querySelector(".play .piece") && performance.now());
  return [await letter.jsonValue(), (await ready.jsonValue()) - pressed];
}

test("an invitation fetches only the scripts and fonts that a table needs", async ({ server, newPerson }) => {
  const game = await createGame(server, { scenario: "puketutu", options: { quick_start: true } });
  await claim(server, game, game.seats[0]);
  const person = await newPerson(PHONE);
  const tools = await person.page.context().newCDPSession(person.page);
  await tools.send("Network.enable");
  await tools.send("Network.clearBrowserCache");
  if (process.env.KOHU_MEASURE) {
    await tools.send("Network.emulateNetworkConditions", SLOW_4G);
    await tools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  }
  const [letter, table] = await accept(person, game.seats[1].invite);
  await person.page.evaluate(() => document.fonts.ready);
  const fetched = await person.page.evaluate(() =>
    performance.getEntriesByType("resource").map((each) => each.toJSON()),
  );
  const named = (pattern) => fetched.filter(({ name }) => pattern.test(name) && !name.includes("/hints-"));
  const bytesOf = (pattern) => named(pattern).reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0);
  expect(named(/\.js$/).length).toBeLessThanOrEqual(MOST_SCRIPTS);
  expect(bytesOf(/\.js$/)).toBeLessThan(MOST_BYTES);
  expect(bytesOf(/\.woff2$/)).toBeLessThan(MOST_FONT_BYTES);
  expect(named(/\/(invitation|view)$/)).toHaveLength(2);
  if (process.env.KOHU_MEASURE) {
    console.log(`${letter.toFixed()} ms to the letter, and ${table.toFixed()} ms more to the table.`);
  }
});

test("the ground is laid out unseen while the seat's view is on its way, and is not made again", async ({
  server,
  newPerson,
}) => {
  const game = await createGame(server, { scenario: "puketutu", options: { quick_start: true } });
  await claim(server, game, game.seats[0]);
  const person = await newPerson(PHONE);
  const { page } = person;
  await page.goto(game.seats[1].invite);
  await page.getByLabel("Your name").fill("Hemi");
  await page.evaluate(async () => {
    await import(document.querySelector<HTMLLinkElement>("link[href*='/table-']").href);
    const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function (hello) {
      WebSocket.prototype.send = send;
      addEventListener("release", () => this.send(hello));
    };
  });
  await person.press("Take this seat");
  const sheet = await page.waitForSelector(".sheet", { state: "attached" });
  expect([await sheet.isVisible(), await page.locator(".piece").count()]).toEqual([false, 0]);
  await expect(page.getByText("Unfolding the map…")).toBeVisible();
  await page.evaluate(() => dispatchEvent(new Event("release")));
  await expect(page.locator(".play .piece").first()).toBeVisible();
  expect(await sheet.isVisible()).toBe(true);
});
