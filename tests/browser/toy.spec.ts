// tests/toy is a ruleset that the browser has never heard of.
import { startGame } from "../e2e/support/api";
import { stockScenario } from "../e2e/support/programs";
import { DESKTOP, expect, PHONE, test } from "./support/fixtures";

const TOY = { name: "tests/toy/kohu-server-toy" };

test("a new ruleset is on the front page, and is played against the computer", async ({ startServer, newPerson }) => {
  const server = await startServer(TOY);
  const ana = await newPerson(PHONE);
  await ana.page.goto(server.url);
  await ana.page.getByRole("button", { name: /The Heath/ }).click();
  await ana.page.getByRole("radio", { name: /^The computer/ }).check();
  await ana.page.getByLabel("Your name").fill("Ana");
  await ana.press("Start the game");
  await ana.isAsked("move");
  await ana.click(ana.piece("Scout 2"));
  await ana.click([6, 4]);
  await ana.press("Confirm");
  await ana.expectAt(ana.piece("Scout 2"), [6, 4]);
  await ana.isAsked("move");
  await ana.fitsTheScreen();
});

test("two people play it to a result, and each sees only what his scouts do", async ({ startServer, newPerson }) => {
  const server = await startServer(TOY);
  const scenario = { ...stockScenario("../../tests/toy/heath"), rules: { hit_on: 1 } };
  const { seats } = await startGame(server, { scenario, options: {} });
  const [north, south] = [await newPerson(DESKTOP), await newPerson(DESKTOP)];
  await north.sit(seats[0].link);
  await south.sit(seats[1].link);
  const move = async (person, scout, to) => {
    await person.isAsked("move");
    await person.drag(person.piece(scout), to);
  };
  await move(north, "Scout 1", [18, 14]);
  await south.isAsked("move");
  await expect(south.page.locator(".piece")).toHaveCount(2);

  await move(south, "Scout 1", [24, 18]);
  await expect(north.log).toContainText("a scout falls");
  await move(north, "Scout 2", [6, 15]);
  await move(south, "Scout 1", [19, 23]);
  await move(north, "Scout 2", [10, 21]);
  for (const person of [north, south]) {
    await expect(person.page.getByRole("dialog")).toContainText("Victory to North.");
  }
});
