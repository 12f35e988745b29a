import { AMBUSH } from "./support/ambush";
import { expect, test } from "./support/fixtures";

async function pickUp(person, name, step) {
  await person.isAsked(step);
  await person.click(person.piece(name));
  await expect(person.piece(name)).toHaveClass(/selected/);
  await person.isAsked(step);
}

test("a hidden stand ambushes, a search finds a rifle pit, and the battle ends", async ({ seatPeople }) => {
  const scenario = { ...AMBUSH.scenario, clock: { start: "08:00", end: "11:00" } }; // three initiatives a side
  const [british, maori] = await seatPeople({ ...AMBUSH, scenario });
  const enemies = british.page.locator(".piece.side-1");

  await test.step("each side reads its own briefing, and deploys in secret", async () => {
    await expect(maori.page.getByRole("dialog")).toContainText("Wait by the track.");
    await Promise.all([british.press("To the table"), maori.press("To the table")]);
    await maori.drag(maori.piece("Taua 1"), [8, 10]);
    await maori.expectAt(maori.piece("Taua 1"), [8, 10]);
    await pickUp(maori, "Taua 1", "deploy");
    await maori.decision.getByText("Standing order:").click();
    await maori.press("Fire only in ambush");
    await expect(maori.button("Fire only in ambush").first()).toHaveAttribute("aria-pressed", "true");
    await Promise.all([british.press("Ready"), maori.press("Ready")]);
    await expect(maori.piece("Taua 1")).toHaveClass(/tag-hidden/);
  });

  await test.step("the sight tool names what is in the way", async () => {
    await british.isAsked("act");
    await british.page.getByRole("button", { name: "Check a line of sight" }).click();
    await british.click([1, 10]);
    await british.click([12, 10]);
    await expect(british.page.getByRole("region", { name: "Line of sight" })).toContainText("blocked by West bush");
    await british.press("Back to the game");
  });

  await test.step("the ambush shows its victim nothing but the result", async () => {
    await british.carry(british.piece("Scouts 1"), [10, 2]);
    await expect(british.tip).toContainText("No enemy that you know of");
    await british.page.mouse.up();
    await expect(british.piece("Scouts 1")).toHaveClass(/tag-pinned/);
    await expect(maori.log.locator(".is-shot .die")).toHaveCount(4);
    await expect(british.log.locator(".is-shot")).toContainText("from hiding");
    await expect(british.log.locator(".die")).toHaveCount(0);
    await expect(enemies).toHaveCount(0);
  });

  await test.step("a unit is dragged into the bush, and finds the pit once it has stood still", async () => {
    await british.isAsked("act");
    await british.page.keyboard.down("Shift");
    await british.carry(british.piece("Rangers 1"), [17.5, 15.5]);
    await expect(british.page.locator(".mark-placement")).toHaveCount(2);
    await british.page.mouse.up();
    await british.page.keyboard.up("Shift");
    await british.expectAt(british.piece("Rangers 1"), [17.5, 15.5]);
    await expect(enemies).toHaveCount(0);
    await british.isAsked("act");
    await expect(british.button("Search")).toHaveCount(0);
    await british.press("Pass");
    await maori.press("Pass");
    await pickUp(british, "Rangers 1", "act");
    await british.press("Search");
    await british.expectAt(british.piece("Rifle pit"), [20.5, 11.5]);
    await british.press("Pass");
  });

  await test.step("a stand in plain view picks its point on the mover's path", async () => {
    await pickUp(maori, "Taua 1", "act");
    await maori.press("Come out of hiding");
    await maori.press("Pass");
    await british.isAsked("act");
    await british.drag(british.piece("Militia 1"), [13, 2]);
    await maori.isAsked("react");
    await expect(maori.button("Hold fire")).toBeVisible();
    await maori.point([14.5, 16]);
    await expect(maori.tip).toContainText("100%");
    await maori.click([14.5, 16]);
    await british.expectAt(british.piece("Militia 1"), [13, 16]);
  });

  await british.press("Pass");
  await maori.press("Pass");
  await expect(maori.page.getByRole("dialog", { name: "Victory" })).toBeVisible();
  await expect(british.page.getByRole("dialog", { name: "Defeat" })).toBeVisible();
});
