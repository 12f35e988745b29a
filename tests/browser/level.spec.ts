// The computer's level, on the front page.
import { expect, PHONE, test } from "./support/fixtures";

async function levelSent(person) {
  const [request] = await Promise.all([person.page.waitForRequest("**/games"), person.press("Start the game")]);
  await expect(person.decision).toBeVisible();
  return request.postDataJSON().level;
}

test("a first game is against the gentle computer, and a later one against the last chosen", async ({
  server,
  newPerson,
}) => {
  const ana = await newPerson(PHONE);
  const level = (name) => ana.page.getByRole("radio", { name });
  await ana.page.goto(server.url);
  await ana.fitsTheScreen();
  expect(await levelSent(ana)).toBe("gentle");

  await ana.page.goto(server.url);
  await level(/^Keen/).check();
  expect(await levelSent(ana)).toBe("keen");

  await ana.page.goto(server.url);
  await expect(level(/^Keen/)).toBeChecked();
  await level(/^A friend/).check();
  await expect(level(/^Keen/)).toBeHidden();
});

test("Quick start follows the choice of opponent until it is itself chosen", async ({ server, newPerson }) => {
  const { page } = await newPerson();
  const quickStart = page.getByRole("checkbox", { name: "Quick start" });
  await page.goto(server.url);
  await page.getByRole("spinbutton", { name: /^Rounds/ }).fill("9");
  await expect(quickStart).toBeChecked();
  await page.getByRole("radio", { name: /^A friend/ }).check();
  await expect(quickStart).not.toBeChecked();
  await quickStart.check();
  await page.getByRole("radio", { name: /^The computer/ }).check();
  await page.getByRole("radio", { name: /^Expert/ }).check();
  await expect(quickStart).toBeChecked();
});
