import { startGame, summary } from "../e2e/support/api";
import { expect, test } from "./support/fixtures";
import { Wire } from "./support/wire";

/** Seats him where he is to lay out the ground, with nobody at the other seat's screen. */
async function layOutGround(server, person) {
  const { id, seats } = await startGame(server, { options: { quick_start: false } });
  const first = await summary(server, id, seats[0].token);
  await person.sit(seats[first.your_turn ? 0 : 1].link);
  await person.isAsked("terrain");
}

test("a command given while the server is down is applied when it is back", async ({ startServer, newPerson }) => {
  const server = await startServer();
  const ana = await newPerson({ failuresExpected: true });
  await layOutGround(server, ana);

  await server.crash();
  await expect(ana.page.getByRole("alert")).toContainText("connection is lost");
  await ana.click([20, 20]);
  await server.restart();
  await expect(ana.page.locator(".is-hillock")).toHaveCount(1);
  await expect(ana.page.getByRole("alert")).toBeHidden();
  await ana.isAsked("terrain");
});

test("a command whose answer is lost is sent again with its id, and applied once", async ({ server, newPerson }) => {
  const ana = await newPerson();
  const wire = await Wire.tap(ana);
  await layOutGround(server, ana);
  const log = await ana.log.textContent();

  wire.hold();
  await ana.click([20, 20]);
  await wire.holds("ack");
  await wire.cut();
  await expect(ana.sentence).toContainText("11 left");
  await ana.isAsked("terrain");

  const commands = wire.sent.filter(({ type }) => type === "command");
  expect(commands).toEqual([commands[0], commands[0]]);
  await expect(ana.decision.getByRole("alert")).toBeHidden();
  await expect(ana.log).toHaveText(log);
});

test("a preview of a place that the pointer has left is not shown", async ({ server, newPerson }) => {
  const ana = await newPerson();
  const wire = await Wire.tap(ana);
  await layOutGround(server, ana);
  const heldTypes = () => wire.held.map(({ type }) => type);

  wire.hold();
  await ana.point([4, 4]);
  await expect.poll(heldTypes).toEqual(["refused"]);
  await ana.point([20, 20]);
  wire.passOn();
  await expect.poll(heldTypes).toEqual(["answer"]);
  await expect(ana.tip.locator(".preview")).toHaveCount(0);
  wire.release();
  await expect(ana.tip.locator(".preview")).toContainText("hillock");
});

test("a burst of events is told one at a time, and can be skipped", async ({ server, newPerson }) => {
  const [ana, ben] = [await newPerson({ speed: "steady" }), await newPerson()];
  await ana.page.clock.install();
  const invitation = await ana.invite(server);
  await ana.page.clock.pauseAt(await ana.page.evaluate(() => Date.now() + 10_000));
  await ben.accept(invitation);
  const entries = ana.log.getByRole("listitem");

  await expect(ana.decision).toContainText("Meanwhile");
  const told = await entries.count();
  await ana.page.clock.runFor(200);
  await expect(entries).toHaveCount(told + 1);
  await ana.button("Skip ahead").dispatchEvent("click");
  await expect(ana.log).toContainText("Round 1");
  await expect(ana.decision).not.toContainText("Meanwhile");
});
