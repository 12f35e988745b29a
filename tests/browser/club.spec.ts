// The club's page, as members and newcomers use it.
import { clubLists, newMembers, postChallenge, resign, startListed, take } from "../e2e/support/club";
import { DUEL } from "../e2e/support/duel";
import { audit } from "./support/audit";
import { expect, PHONE, test } from "./support/fixtures";

const region = ({ page }, name) => page.getByRole("region", { name });

test("a challenge is posted with a tick, taken with a click, watched and replayed", async ({
  startServer,
  newPerson,
}) => {
  const server = await startServer({ flags: ["--club-name", "Tāmaki <Wargamers>"] });
  const [mere, hemi, ana] = [
    await newPerson(),
    await newPerson({ ...PHONE, failuresExpected: true }),
    await newPerson(),
  ];
  await hemi.page.clock.install();
  await hemi.page.goto(`${server.url}/club`);
  await expect(hemi.page.getByRole("heading", { level: 1 })).toHaveText("Tāmaki <Wargamers>");
  await expect(region(hemi, "Open challenges")).toContainText("Nobody is waiting");

  await mere.page.goto(server.url);
  await mere.page.getByRole("link", { name: "find an opponent" }).click();
  await mere.page.getByRole("link", { name: "Post a challenge" }).click();
  await mere.page.reload();
  await expect(region(mere, "Post a challenge")).toBeInViewport();
  await expect(mere.button("Become a member")).toBeVisible();
  await mere.page.getByLabel("A note").fill("<i>Evenings</i>");
  await mere.page.getByLabel("Your name").fill("Mere");
  await mere.press("Post the challenge");
  await expect(region(mere, "Empty seats")).toContainText("On offer to any member");

  await hemi.page.clock.fastForward(5000);
  await expect(region(hemi, "Open challenges")).toContainText("<i>Evenings</i>");
  await audit(hemi);
  await hemi.page.getByLabel("Your name").fill("Hemi");
  await hemi.page.getByRole("button", { name: /^Play / }).dblclick();
  await expect(hemi.page.locator(".masthead")).toContainText("Mere");
  await expect(mere.page.locator(".masthead")).toContainText("Hemi");
  await hemi.page.goto(server.url);
  await hemi.press("Forget");
  await hemi.press("Forget it");
  await expect(region(hemi, "My games").getByRole("alert")).toContainText("To leave now, open it and resign.");

  await ana.page.goto(`${server.url}/club`);
  await ana.page.getByRole("link", { name: /^Watch/ }).click();
  await expect(ana.page.locator(".masthead")).toContainText("Hemi");
  const game = await startListed(server, await newMembers(server, "Ben", "Cy"), { name: "Ben" });
  await resign(server, game, "south");
  await ana.page.goto(`${server.url}/club`);
  await expect(region(ana, "The table").getByRole("row").nth(1)).toHaveText("1Cy1002");
  await audit(ana);
  await ana.page.getByRole("link", { name: "Replay: A duel" }).click();
  await expect(ana.page.getByRole("heading", { level: 1 })).toHaveText("Replay: A duel");
});

test("whoever is too late is told, and a lost reply loses no seat", async ({ startServer, newPerson }) => {
  const server = await startServer();
  const [maker, rival] = await newMembers(server, "Mere", "Ana");
  const [kept, missed] = [await postChallenge(server, maker), await postChallenge(server, maker)];
  const hemi = await newPerson({ failuresExpected: true });
  await hemi.page.clock.install();
  await hemi.page.goto(`${server.url}/club`);
  await hemi.page.getByLabel("Your name").fill("Hemi");
  await hemi.page.route(`**/challenges/${missed.challenge}`, async (route) => {
    await take(server, missed.challenge, rival, "north");
    await route.continue();
  });
  await hemi.press("Play north");
  await expect(hemi.page.getByRole("alert")).toHaveText("Sorry, somebody took that seat just before you.");
  await expect(hemi.button("Play north")).toHaveCount(1);

  const loseReply = (route) => route.fetch().then(() => route.abort());
  await hemi.page.route(`**/challenges/${kept.challenge}`, loseReply, { times: 1 });
  await hemi.press("Play north");
  await expect(hemi.page).toHaveURL(`${server.url}/g/${kept.id}#side=north`);
});

test("a waiting game is listed and withdrawn at its table, and whoever is invited is told", async ({
  startServer,
  newPerson,
}) => {
  const server = await startServer();
  const [mere, hemi] = [await newPerson(), await newPerson({ failuresExpected: true })];
  await mere.page.goto(server.url);
  await mere.page.getByRole("radio", { name: "A friend" }).check();
  await mere.page.getByLabel("Your name").fill("Mere");
  await mere.press("Start the game");
  await hemi.page.goto(await mere.page.getByLabel("Invitation", { exact: true }).inputValue());
  await hemi.page.getByLabel("Your name").fill("Hemi");
  expect((await clubLists(server)).challenges.items).toEqual([]);

  await mere.press("Find players at the club…");
  await mere.press("Save");
  await expect(mere.button("Withdraw")).toBeVisible();
  expect((await clubLists(server)).challenges.items).toMatchObject([{ by: "Mere", shown: true }]);
  await mere.press("Withdraw");
  await expect(mere.button("Withdraw")).toBeHidden();
  expect((await clubLists(server)).challenges.items).toEqual([]);

  await hemi.press("Take this seat");
  await expect(hemi.page.getByRole("alert")).toContainText("just been listed");
  await expect(hemi.page.getByText("Listed at the club, which can watch it")).toBeVisible();
  await hemi.press("Take this seat");
  await expect(mere.page.locator(".masthead")).toContainText("Hemi");
});

test("a scenario and a period are shared from the editor, and others play and copy them", async ({
  startServer,
  newPerson,
}) => {
  const server = await startServer();
  const [mere, hemi] = [await newPerson(), await newPerson()];
  await mere.page.goto(`${server.url}/editor`);
  const file = { name: "duel.json", mimeType: "application/json", buffer: Buffer.from(JSON.stringify(DUEL)) };
  await mere.page.getByLabel("Open a file").setInputFiles(file);
  await mere.press("Share");
  await mere.page.getByLabel("Your name").fill("Mere");
  await mere.press("Share it");
  await expect(mere.page.getByRole("dialog")).toContainText("The club has this version.");
  await mere.press("Back to the editor");
  await mere.open("Period");
  await mere.page.getByLabel("The period’s name").fill("Musket wars");
  await mere.press("Share the period");
  await mere.press("Share it");
  await expect(mere.page.getByRole("dialog")).toContainText("The club has this version.");

  await hemi.page.goto(`${server.url}/club`);
  await hemi.press("Add to my periods: Musket wars");
  await expect(hemi.page.getByText("The editor now offers “Musket wars”")).toBeVisible();
  await hemi.press("Play: A duel");
  await expect(hemi.page.locator(".scenario")).toContainText("Shared at the club by Mere.");
  await hemi.press("Open a copy: A duel");
  await expect(hemi.page).toHaveTitle("A duel · Editor · Kohu");

  await mere.page.goto(`${server.url}/club`);
  await mere.press("Withdraw: A duel");
  await mere.press("Withdraw it");
  await expect(mere.button("Play: A duel")).toBeHidden();
});

test("with the host's key a newcomer joins, and then reads the page", async ({ startServer, newPerson }) => {
  const server = await startServer({ flags: ["--create-key", "open sesame"] });
  const hemi = await newPerson({ failuresExpected: true });
  await hemi.page.goto(`${server.url}/club`);
  await hemi.page.getByLabel("Your name").fill("Hemi");
  await hemi.press("Become a member");
  await hemi.page.getByLabel("The key").fill("open sesame");
  await hemi.press("Use this key");
  await expect(region(hemi, "Open challenges")).toBeVisible();
});

test("a campaign offers the commands that are ticked, and older challenges are a page away", async ({
  startServer,
  newPerson,
}) => {
  const server = await startServer();
  const mere = await newPerson();
  await mere.page.goto(`${server.url}/#challenge`);
  await mere.page.getByRole("button", { name: "South Taranaki" }).click();
  await mere.page.getByRole("checkbox", { name: "Ngā Rauru" }).uncheck();
  await mere.page.getByLabel("Your name").fill("Mere");
  await mere.press("Post the challenge");
  await expect(region(mere, "Empty seats")).toContainText("On offer to any member");
  const [ana] = await newMembers(server, "Ana");
  for (let count = 0; count < 12; count++) {
    await postChallenge(server, ana);
  }
  await mere.page.goto(`${server.url}/club`);
  await mere.press("Next ›");
  await expect(region(mere, "Open challenges").getByRole("listitem")).toHaveText([
    /South Taranaki.*Waiting for 5 more/,
  ]);
  await mere.press("Withdraw");
  await expect(region(mere, "Open challenges")).toContainText("There are no more.");
  await mere.press("‹ Previous");
  await expect(mere.button("Play north")).toHaveCount(12);
});
