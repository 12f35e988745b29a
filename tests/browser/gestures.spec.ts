// One gesture gives at most one order, whatever slides under the pointer.
import { AMBUSH, deploy } from "./support/ambush";
import { DESKTOP, expect, PHONE, test } from "./support/fixtures";
import { playUntilCounterInHand } from "./support/tapapa";
import { Wire } from "./support/wire";

/** Returns the way to list the verbs that he has sent since. */
async function overhear(person) {
  const wire = await Wire.tap(person);
  await person.page.reload();
  return async () => {
    // Chat follows any order down the same socket, so its arrival shows that none is still on its way.
    await person.open("Chat");
    await person.page.getByLabel("Say to your opponent").fill("Done");
    await person.press("Send");
    const verbs = () => wire.sent.flatMap(({ verb }) => verb ?? []);
    await expect.poll(verbs).toContain("say");
    return verbs().slice(0, -1);
  };
}

async function middleOf(button) {
  const { x, y, width, height } = await button.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** The hand may `slip` by so many pixels before the button comes up. */
async function secondClick({ page }, [x, y], slip = 0) {
  await page.mouse.move(x, y);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.move(x + slip, y);
  await page.mouse.up({ clickCount: 2 });
}

/** Its taps are dated `seconds` after the first, however slow the machine. */
async function finger({ page }) {
  const screen = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  return async ([x, y], seconds) => {
    const timestamp = start + seconds;
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }], timestamp });
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
  };
}

test("a double click on a far bush is one move, and one on a dialog's button is none", async ({ seatPeople }) => {
  const [british, maori] = await seatPeople(AMBUSH);
  await deploy([british, maori]);
  const verbsSent = await overhear(british);
  await british.isAsked("act");
  await british.click(british.piece("Rangers 1"));
  await secondClick(british, await british.pixelOf([14, 23]));
  await expect(british.piece("Rangers 1")).toHaveClass(/selected/);

  await british.press("Briefing");
  await british.press("To the table");
  await secondClick(british, await british.pixelOf([14, 23]));

  await british.isAsked("act");
  await british.click([18, 3]);
  await expect(british.log).toContainText("Rangers 1 moves");
  await british.isAsked("act");
  await secondClick(british, await british.pixelOf([18, 3]));
  await secondClick(british, await british.pixelOf(british.piece("Rangers 1")), 20);
  expect(await verbsSent()).toEqual(["move"]);
});

test("the second tap on Agree does not press Pass, and a later tap does", async ({ seatPeople }) => {
  const [british, maori] = await seatPeople({ ...AMBUSH, clock: { pace: "live", minutes: 20 } }, [PHONE, DESKTOP]);
  await deploy([british, maori]);
  await maori.press("Game");
  await maori.press("Ask to pause the clock");
  await expect(british.button("Agree")).toBeVisible();
  const place = await middleOf(british.button("Agree"));
  const tap = await finger(british);
  await tap(place, 0);
  await expect(british.button("Agree")).toBeHidden();
  await british.isAsked("act");
  await british.button("Pass").evaluate((pass, [x, y]) => {
    pass.style = `position: fixed; z-index: 99; left: ${x - 20}px; top: ${y - 20}px`;
  }, place);
  await tap(place, 0.2);
  await maori.press("Start the clock again");
  await expect(british.button("Start the clock again")).toBeHidden();
  await british.isAsked("act");

  await tap(place, 1);
  await maori.isAsked("act");
});

test("a held key stages a move, and does not go on to confirm it", async ({ seatPeople }) => {
  const [british, maori] = await seatPeople(AMBUSH);
  await deploy([british, maori]);
  const verbsSent = await overhear(british);
  const { keyboard } = british.page;
  await british.piece("Rangers 1").press("Enter");
  await british.isAsked("act");
  await keyboard.press("ArrowUp");
  await keyboard.down("Enter");
  await expect(british.button("Confirm")).toBeFocused();
  await keyboard.down("Enter");
  await keyboard.up("Enter");
  expect(await verbsSent()).toEqual([]);
});

test("a finger or a stylus is shown the odds, even where its click is reported as a mouse's", async ({
  seatPeople,
}) => {
  const [british, maori] = await seatPeople(AMBUSH, [PHONE, DESKTOP]);
  await deploy([british, maori]);
  await british.page.evaluate(() =>
    addEventListener("click", (click) => Object.defineProperty(click, "pointerType", { value: "mouse" }), true),
  );
  await british.drag(british.piece("Scouts 1"), [10, 2]);
  await expect(british.piece("Scouts 1")).toHaveClass(/tag-pinned/);
  await british.press("Rally");
  await expect(british.decision.locator(".odds")).toContainText("%");
  await expect(british.button("Confirm")).toBeEnabled();

  await british.press("Cancel");
  await british.button("Rally").dispatchEvent("pointerdown", { pointerType: "pen" });
  await british.button("Rally").dispatchEvent("click");
  await expect(british.button("Confirm")).toBeEnabled();
});

test("a click on a ringed counter that he could pick up spends no turn", async ({ seatPeople }) => {
  const ana = await playUntilCounterInHand(await seatPeople());
  const ringed = ana.page.locator(".target.is-counter");
  const others = await ana.page.locator(".is-counter:not(.selected)").all();
  while ((await ringed.count()) === 0) {
    await ana.press("Put down");
    await others.pop().press("Enter");
    await ana.isAsked("action");
  }
  const log = await ana.log.textContent();
  const meant = ana.piece(await ringed.first().getAttribute("aria-label"));
  await ana.click(meant);
  await expect(ana.decision.locator(".odds")).toContainText("%");
  await ana.press("Pick that one up instead");
  await expect(meant).toHaveClass(/selected/);
  await expect(ana.log).toHaveText(log);
});
