import { AMBUSH } from "./support/ambush";
import { expect, PHONE, test } from "./support/fixtures";

const MIDDLE = [36, 24];

/** How many pixels a foot of the table takes. */
async function footOf(person) {
  const [[west], [east]] = await Promise.all([person.pixelOf([0, 0]), person.pixelOf([12, 0])]);
  return east - west;
}

test("the map zooms about the pointer, pans, and fits again", async ({ server, newPerson }) => {
  const ana = await newPerson();
  await ana.invite(server);
  const whole = await footOf(ana);
  const [x, y] = await ana.pixelOf([30, 24]);

  await ana.point([30, 24]);
  await ana.page.mouse.wheel(0, -400);
  await expect.poll(() => footOf(ana)).toBeGreaterThan(2 * whole);
  expect(await ana.pixelOf([30, 24])).toEqual([expect.closeTo(x, -1), expect.closeTo(y, -1)]);

  await ana.drag(MIDDLE, [30, 24]);
  expect(await ana.pixelOf(MIDDLE)).toEqual([expect.closeTo(x, -1), expect.closeTo(y, -1)]);

  await ana.press("Show the whole table");
  await expect.poll(() => footOf(ana)).toBeCloseTo(whole, 0);
});

test("a very large table opens among his own stands, which stay visible when it is shown whole", async ({
  seatPeople,
}) => {
  const [british] = await seatPeople({ ...AMBUSH, scenario: { ...AMBUSH.scenario, table: { width: 96, depth: 240 } } });
  const scout = british.piece("Scouts 1");
  await british.press("To the table");
  await expect(scout).toBeInViewport();
  const opening = await footOf(british);

  await british.press("Show the whole table");
  await expect.poll(() => footOf(british)).toBeLessThan(opening / 3);
  await expect.poll(async () => (await scout.boundingBox()).width).toBeGreaterThanOrEqual(5);
});

test("two fingers pinch the map", async ({ server, newPerson }) => {
  const ana = await newPerson(PHONE);
  await ana.invite(server);
  const whole = await footOf(ana);
  const [x, y] = await ana.pixelOf(MIDDLE);
  const screen = await ana.page.context().newCDPSession(ana.page);
  const touch = (type, spreads) =>
    screen.send("Input.dispatchTouchEvent", { type, touchPoints: spreads.map((by, id) => ({ id, x: x + by, y })) });

  await touch("touchStart", [-30, 30]);
  await touch("touchMove", [-90, 90]);
  await touch("touchEnd", []);
  await expect.poll(async () => (await footOf(ana)) / whole).toBeCloseTo(3, 1);
});

test("the briefing is at hand", async ({ server, newPerson }) => {
  const ana = await newPerson();
  await ana.invite(server);
  await ana.press("Briefing");
  await expect(ana.page.getByRole("dialog", { name: "Tapapa" })).toContainText("Nick Stock");
  await ana.page.keyboard.press("Escape");
  await expect(ana.page.getByRole("dialog")).toBeHidden();
});
