// Questions that are not asked, and orders that save a question.
import { stockScenario } from "../e2e/support/programs";
import { AMBUSH } from "./support/ambush";
import { expect, PHONE, test } from "./support/fixtures";
import { playUntil, playUntilCounterInHand } from "./support/tapapa";

test("a phone changes a standing answer, and is then asked that question", async ({ seatPeople }) => {
  const options = { quick_start: true, standing_answers: true };
  const [ana] = await seatPeople({ options, computer: ["government"] }, PHONE);
  await playUntil([ana], "action");
  await ana.decision.getByText("Standing answers").tap();
  const looks = ana.decision.locator(".standing-answers details", { hasText: "After a look" });
  await expect(looks.locator("summary")).toHaveText("After a look: Reveal only my men");
  await looks.locator("summary").tap();
  await ana.tap(looks.getByRole("button", { name: "Ask me" }));
  await expect(looks.locator("summary")).toHaveText("After a look: Ask me");
  await ana.fitsTheScreen();
  await playUntil([ana], "reveal");
});

test("a look is given along with its move", async ({ seatPeople }) => {
  const ana = await playUntilCounterInHand(await seatPeople());
  await ana.press("Move and look");
  await ana.click([36, 24]);
  await expect(ana.sentence).toHaveText("Choose a counter to look under afterwards.");
  await ana.point(ana.page.locator(".target.is-counter").first());
  await expect(ana.tip).toContainText("Then look under Counter");
});

test("pits are bought one after another, until the points run out", async ({ seatPeople }) => {
  const [british, maori] = AMBUSH.scenario.sides;
  const zones = [
    {
      id: "west",
      outline: [
        [0, 4],
        [14, 4],
        [14, 15],
        [0, 15],
      ],
    },
  ];
  const sides = [british, { ...maori, zones, points: 1.5, buy: ["rifle_pit"] }];
  const [, ben] = await seatPeople({ ...AMBUSH, scenario: { ...AMBUSH.scenario, sides } });
  await ben.press("To the table");
  await ben.press("Buy a rifle pit (0.5)");
  const pits = ben.page.locator(".piece").and(ben.page.getByLabel(/rifle pit/i));
  const before = await pits.count();
  for (const [bought, x] of [8, 10, 12].entries()) {
    await expect(ben.button("No more")).toBeVisible();
    await ben.isAsked("deploy");
    await ben.click([x, 8]);
    await expect(pits).toHaveCount(before + bought + 1);
  }
  await expect(ben.button("Ready")).toBeVisible();
});

test("a finger on a crowd of men comes close enough to tell them apart", async ({ seatPeople }) => {
  const file = stockScenario("lessons/lesson-fog");
  const [patrol, raiders] = file.sides;
  const men = patrol.men.map((man, index) => (man.at ? { ...man, at: [10 + index * 1.1, 20] } : man));
  const scenario = { ...file, table: { width: 60, depth: 60 }, sides: [{ ...patrol, men }, raiders] };
  const [ana] = await seatPeople({ scenario, options: {} }, PHONE);
  const man = ana.piece("Hēmi");
  const widthOf = async () => (await man.boundingBox()).width;
  const before = await widthOf();
  await ana.click(man);
  await expect.poll(widthOf).toBeGreaterThan(2 * before);
});
