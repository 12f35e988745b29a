import { AMBUSH } from "./support/ambush";
import { expect, test } from "./support/fixtures";

const MOST_STOPS = 60;

async function type(person, ...keys) {
  for (const key of keys) {
    await person.page.keyboard.press(key);
  }
}

/** Tabs onward until the keys are on it. */
async function reach(person, target) {
  await expect(target).toBeEnabled();
  for (let stop = 0; stop < MOST_STOPS; stop++) {
    if (await target.evaluate((element) => element === document.activeElement)) {
      return;
    }
    await type(person, "Tab");
  }
  await expect(target).toBeFocused();
}

async function use(person, target) {
  await reach(person, target);
  await type(person, "Enter");
}

async function confirm(person) {
  await expect(person.button("Confirm")).toBeFocused();
  await type(person, "Enter");
}

test("a battle is played to its end by keyboard alone", async ({ seatPeople }) => {
  const people = await seatPeople(AMBUSH);
  const [british, maori] = people;
  const list = british.page.getByRole("tabpanel", { name: "In view" });

  for (const person of people) {
    await use(person, person.button("To the table"));
    await type(person, "d");
    await use(person, person.button("Ready"));
  }
  await british.isAsked("act");
  await expect(british.decision).toBeFocused();

  await test.step("the list says what is in view, and picks a piece up", async () => {
    await reach(british, british.page.getByRole("tab", { name: "Log" }));
    await type(british, "ArrowRight", "ArrowRight");
    await expect(list).toContainText(/Rangers 1.*18″ across, 21″ down; facing north/);
    await expect(list).not.toContainText("Taua");
    await use(british, list.getByRole("button", { name: /^Rangers 1/ }));
    await expect(list).toContainText("1.5″ east of Rangers 1");
    await british.isAsked("act");
  });

  await test.step("the cursor picks a place for the unit, and the move is read out", async () => {
    await type(british, "m", "Shift+ArrowUp", "ArrowLeft");
    await expect(british.page.locator(".cursor-note")).toContainText(/^East bush.*17″ across, 15″ down$/);
    await type(british, "Shift+Enter");
    await confirm(british);
    await british.expectAt(british.piece("Rangers 1"), [17, 15]);
    await expect(list).toContainText(/Rangers 2[^;]*; [\d.]+″ across, 1\d/);
    await expect(maori.liveRegion).toContainText("Rangers");
  });

  await test.step("the ruler and a ping", async () => {
    await british.isAsked("act");
    await type(british, "Escape", "m");
    await use(british, british.piece("Scouts 1"));
    await type(british, "r", "Shift+ArrowLeft", "Enter");
    await expect(british.page.getByRole("region", { name: "Ruler" })).toContainText("6″ west");
    await type(british, "p", "ArrowUp", "Enter");
    await maori.expectAt(maori.page.locator(".ping .wave"), [4, 20]);
  });

  for (const person of [british, maori, british, maori]) {
    await person.isAsked("act");
    await type(person, "d");
    await use(person, person.button("Pass"));
  }
  await expect(british.page.getByRole("dialog", { name: "Defeat" })).toBeVisible();
});
