// Plays Fight in the Fog as a newcomer might: looks under the nearest counter, and otherwise takes the plain way on.
import { expect } from "@playwright/test";
import { nextToAct } from "./person";

/** A finger must confirm a button that has odds, such as his choice of weapon when he is attacked. */
export const PLAIN_WAYS_ON =
  /^(Confirm|Reveal|Leave him as he is|Don't ask me again this round|Use .*|Strike|Recover|Get up|Go the whole way|Hold fire|End the turn|Pass)$/;

/** A finger on a piece with a neighbour this near may move the map. */
const CROWD_PIXELS = 18;

/** The piece matching `selector` that is nearest the one in hand, and stands clear of every other. */
async function nearest(person, selector) {
  const handle = await person.page.evaluate(
    ([wanted, room]) => {
      const gap = (a, b) => Math.hypot(a.getCTM().e - b.getCTM().e, a.getCTM().f - b.getCTM().f);
      const all = [...document.querySelectorAll(".piece")];
      const held = document.querySelector(".piece.selected") ?? all[0];
      const clear = all.filter(
        (piece) => piece.matches(wanted) && all.every((p) => p === piece || gap(p, piece) > room),
      );
      return clear.sort((a, b) => gap(a, held) - gap(b, held))[0]?.getAttribute("data-piece");
    },
    [selector, person.byTouch ? CROWD_PIXELS : 4],
  );
  return handle && person.page.locator(`[data-piece=${handle}]`);
}

/** Picks up a counter, unless the turn is a man's own. */
export async function pickUp(person, step) {
  const counter = await nearest(person, ".piece.able");
  if (counter) {
    await person.click(counter);
    await expect(counter).toHaveClass(/selected/);
    await person.isAsked(step);
  }
}

async function takeStep(person, step) {
  await pickUp(person, step);
  const target = await nearest(person, ".target.is-counter");
  if (!target) {
    await person.press(PLAIN_WAYS_ON);
    return;
  }
  await person.click(target);
  if (person.byTouch || (await person.button("Pick that one up instead").isVisible())) {
    await expect(person.decision.locator(".odds")).toContainText("%");
    await person.press("Confirm");
  }
}

/** Plays on until somebody is asked `wanted`, and returns him. */
export async function playUntil(people, wanted) {
  for (;;) {
    const { person, step } = await nextToAct(people);
    if (step === wanted) {
      return person;
    }
    expect(step).not.toBe("over");
    await takeStep(person, step);
  }
}

/** Plays on until a hidden man's card is turned, and returns his player with a counter in hand. */
export async function playUntilCounterInHand(people) {
  for (;;) {
    const person = await playUntil(people, "action");
    if ((await person.page.locator(".able.is-counter").count()) > 0) {
      await pickUp(person, "action");
      return person;
    }
    await person.press("Pass");
  }
}

/** Has the counter in hand look under another, and keeps quiet about whatever is there. */
export async function lookWithCounter(person) {
  await takeStep(person, "action");
  await expect(person.sentence).toContainText(/reveal it|has had its look/);
  if (await person.button("Keep quiet").isVisible()) {
    await person.press("Keep quiet");
  }
}
