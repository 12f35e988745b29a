// What a player is shown when a game will not open.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { startGame } from "../e2e/support/api";
import { inBattle } from "../e2e/support/contact";
import { AMBUSH } from "./support/ambush";
import { audit } from "./support/audit";
import { expect, PHONE, test } from "./support/fixtures";

test("a damaged game says what to tell its host, and opens once it is restored", async ({ startServer, newPerson }) => {
  const server = await startServer();
  const { id, seats } = await startGame(server, AMBUSH);
  const person = await newPerson({ ...PHONE, failuresExpected: true });
  await person.sit(seats[0].link);
  await expect(person.page).toHaveTitle(/^Your move/);

  await server.halt();
  const file = join(server.folder, "kohu.sqlite");
  const backup = readFileSync(file, "latin1");
  writeFileSync(file, backup.replaceAll("Player 1", 'Player"1'), "latin1");
  await server.restart();
  await expect(person.page).toHaveTitle("This game is damaged · Kohu");
  await expect(person.page.getByRole("alert")).toContainText(`it is game ${id}`);
  await audit(person);

  await server.halt();
  writeFileSync(file, backup, "latin1");
  await server.restart();
  await person.button("Try again").click();
  await person.isAsked("deploy");
});

test("a failed crossing between a campaign and its battle can be tried again, or left", async ({
  server,
  newPerson,
}) => {
  const { seats } = await inBattle(server);
  const colonel = await newPerson({ ...PHONE, failuresExpected: true });
  const { page } = colonel;
  const failToCross = async (button, to) => {
    await page.route("**/api/v1/games/*", (request) => request.abort());
    await colonel.press(button);
    await expect(page.getByRole("dialog", { name: `The ${to} cannot be opened` })).toContainText("cannot be reached");
    await page.unrouteAll();
  };
  await page.goto(seats[0].link);
  await colonel.open("Orders");

  await failToCross("Go to the battle", "battle");
  await colonel.press("Try again");
  await colonel.press("To the table");

  await failToCross("Campaign", "campaign");
  await audit(colonel, "dialog");
  await colonel.press("Stay here");
  await expect(page.getByRole("alert")).toBeHidden();

  await colonel.press("Game");
  await page.getByRole("button", { name: /^Resign/ }).click();
  await colonel.press("Yes, resign");
  await expect(page.getByRole("dialog", { name: "Defeat" })).toBeVisible();
  await audit(colonel, "dialog");
  await failToCross("Back to the campaign", "campaign");
  await colonel.press("Try again");
  await expect(page.getByRole("tab", { name: "Orders" })).toBeVisible();
  await expect(page.getByRole("dialog")).toBeHidden();
});
