// Nothing that a person made or typed is lost without a question, and a lost seat can be had back.
import { startGame } from "../e2e/support/api";
import { inBattle } from "../e2e/support/contact";
import { run } from "../e2e/support/programs";
import { AMBUSH, deploy } from "./support/ambush";
import { audit } from "./support/audit";
import { expect, PHONE, test } from "./support/fixtures";

const stored = ({ page }) => page.evaluate(() => Object.values(localStorage).join());

test("forgetting a finished game asks first, and takes unsent words with it", async ({ server, seatPeople }) => {
  const [ana] = await seatPeople({ ...AMBUSH, computer: ["maori"] });
  await ana.press("To the table");
  await ana.open("Chat");
  await ana.page.getByLabel("Say to your opponent").fill("Half a thought");
  await ana.press("Game");
  await ana.press("Resign…");
  await ana.press("Yes, resign");
  await expect(ana.page.getByRole("dialog", { name: "Defeat" })).toBeVisible();
  await ana.page.goto(server.url);
  const games = ana.page.getByRole("region", { name: "My games" });
  await expect(games).toContainText("Over");

  await ana.button("Forget").dblclick();
  await expect(ana.page.getByRole("dialog")).toContainText("replay");
  await ana.press("Keep it");
  expect(await stored(ana)).toContain("Half a thought");
  await ana.press("Forget");
  await ana.press("Forget it");
  await expect(games).toBeHidden();
  expect(await stored(ana)).not.toContain("Half a thought");
});

test("Ready with points unspent asks first, and so does Do it for me after deploying by hand", async ({
  seatPeople,
}) => {
  const [first, second] = AMBUSH.scenario.sides;
  const [, maori] = await seatPeople({
    ...AMBUSH,
    scenario: { ...AMBUSH.scenario, sides: [first, { ...second, points: 3 }] },
  });
  await maori.press("To the table");
  await maori.drag(maori.piece("Taua 1"), [8, 10]);
  await maori.expectAt(maori.piece("Taua 1"), [8, 10]);
  for (const [button, loss] of [
    ["Do it for me", "will be moved"],
    ["Ready", "points to spend"],
  ]) {
    await maori.button(button).dblclick();
    await expect(maori.decision.getByRole("alert")).toContainText(loss);
    await maori.press("Cancel");
  }
  await maori.expectAt(maori.piece("Taua 1"), [8, 10]);

  // The strokes are dated, so that they are one gesture however slow the machine.
  const keyboard = await maori.page.context().newCDPSession(maori.page);
  const enter = { key: "Enter", text: "\r", timestamp: Date.now() / 1000 };
  await maori.page.keyboard.press("d");
  await maori.button("Ready").focus();
  for (const _ of ["asks", "must not answer"]) {
    await keyboard.send("Input.dispatchKeyEvent", { ...enter, type: "keyDown" });
    await keyboard.send("Input.dispatchKeyEvent", { ...enter, type: "keyUp" });
    await expect(maori.button("Confirm")).toBeFocused();
  }
  await maori.press("Confirm");
  await expect(maori.log).toContainText("Māori: ready.");
});

test("a question for the umpire outlasts another's, a refusal and a reload, for its own seat alone", async ({
  server,
  newPerson,
}) => {
  const { seats } = await startGame(server, { ...AMBUSH, umpire: true });
  const british = await newPerson();
  const maori = await british.newTab();
  await british.sit(seats[0].link);
  await maori.sit(seats[1].link);
  await deploy([british, maori]);
  const words = ({ page }) => page.getByRole("dialog").getByRole("textbox");
  await british.press("Ask for a ruling…");
  await words(british).fill("Can my scouts wade?");

  await maori.press("Ask for a ruling…");
  await expect(words(maori)).toHaveValue("");
  await words(maori).fill("Is the bush thick?");
  await maori.press("Ask");
  await expect(british.page.locator(".decision")).toContainText("Paused");
  await british.press("Ask");
  await expect(british.page.getByRole("dialog").getByRole("alert")).toBeVisible();
  await expect(words(british)).toHaveValue("Can my scouts wade?");

  await maori.page.getByRole("region", { name: "Your question" }).getByRole("button").click();
  await british.page.reload();
  await british.press("Ask for a ruling…");
  await expect(words(british)).toHaveValue("Can my scouts wade?");
  await british.press("Ask");
  await expect(british.page.getByRole("region", { name: "Your question" })).toContainText("wade");
  expect(await stored(british)).not.toContain("wade");
});

test("leaving asks first while an order waits for the connection", async ({ server, newPerson }) => {
  const { seats } = await startGame(server, AMBUSH);
  const british = await newPerson({ failuresExpected: true });
  await british.sit(seats[0].link);
  await british.press("To the table");
  await server.halt();
  await expect(british.page.getByText("The connection is lost")).toBeVisible();
  await british.press("Ready");

  const asked = british.page.waitForEvent("dialog");
  await british.page.close({ runBeforeUnload: true });
  await (await asked).dismiss();
  await server.restart();
  await expect(british.log).toContainText("British: ready.");
});

test("an alert's link says that the seat is lost, and gives the command that brings it back", async ({
  server,
  newPerson,
}) => {
  const { id, seats } = await startGame(server, { ...AMBUSH, clock: { pace: "post", days: 3 } });
  const ana = await newPerson(PHONE);
  await ana.sit(seats[1].link);
  await ana.loseStorage();
  await ana.page.goto(`${server.url}/g/${id}`);
  await expect(ana.page.getByRole("alert")).toContainText(/lost your seat.*clock has not stopped/);
  await ana.page.getByRole("radio", { name: "Player 2 (Māori)" }).check();
  await audit(ana);

  const command = await ana.page.getByLabel("For the host").inputValue();
  const { stdout } = await run(...command.split(" "), "--data", server.folder);
  await ana.sit(stdout.trim());
  await expect(ana.page.getByRole("dialog")).toContainText("Wait by the track.");
});

test("an alert's link to a battle is opened by his seat in its campaign", async ({ server, newPerson }) => {
  const { seats, battle } = await inBattle(server);
  const colonel = await newPerson();
  await colonel.page.goto(seats[0].link);
  await expect(colonel.page.getByRole("tab", { name: "Orders" })).toBeVisible();
  await colonel.page.goto(`${server.url}/g/${battle}`);
  await expect(colonel.page).toHaveURL(new RegExp(`${battle}#side=`));
  await colonel.isAsked("deploy");
});
