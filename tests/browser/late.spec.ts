// An order belongs to the position in which it was given, however late or often it reaches the server.
import { readFileSync } from "node:fs";
import { startGame } from "../e2e/support/api";
import { AMBUSH, deploy } from "./support/ambush";
import { DESKTOP, expect, PHONE, test } from "./support/fixtures";
import { Wire } from "./support/wire";

const TWO_FORDS = {
  scenario: JSON.parse(readFileSync(new URL("support/two-fords.json", import.meta.url), "utf8")),
  options: {},
  umpire: true,
};

/** The British have had a move taken back, and the news is held up on the way to them. */
async function takeBackUnheard(seatPeople, device) {
  const [british, maori] = await seatPeople(AMBUSH, [device, DESKTOP]);
  await deploy([british, maori]);
  const wire = await Wire.tap(british);
  await british.page.reload();
  await british.isAsked("act");
  await british.drag(british.piece("Rangers 1"), [18, 19]);
  await british.expectAt(british.piece("Rangers 1"), [18, 19]);
  await british.press("Game");
  await british.press("Ask to take back a move");
  await expect(british.page.getByRole("dialog")).toBeHidden();
  await british.isAsked("act");
  wire.hold();
  await maori.press("Agree");
  await wire.holds("frame");
  return { british, wire };
}

test("a tap is refused if a take-back arrives while its odds are fetched", async ({ seatPeople }) => {
  const { british, wire } = await takeBackUnheard(seatPeople, PHONE);
  await british.press("Pass");
  await wire.holds("answer");
  wire.release();
  await expect(british.decision.getByRole("alert")).toContainText("came too late");
  await british.isAsked("act");
});

test("an order given while catching up is dated by the table on screen", async ({ seatPeople }) => {
  const { british, wire } = await takeBackUnheard(seatPeople, DESKTOP);
  await wire.cut();
  wire.hold();
  await wire.holds("live");
  wire.passOn(wire.held.findIndex(({ type }) => type === "live"));
  await british.expectAt(british.piece("Rangers 1"), [18, 19]);
  await british.press("Pass");
  wire.release();
  await expect(british.decision.getByRole("alert")).toContainText("came too late");
  await british.press("Pass");
  await expect(british.decision).toContainText("Waiting");
});

test("the umpire's answer for a seat is dated by that seat's view", async ({ seatPeople }) => {
  const [british, maori, umpire] = await seatPeople({ ...AMBUSH, umpire: true });
  await deploy([british, maori]);
  // Spectators hear no chat, so their frames are now numbered behind the players'.
  await british.open("Chat");
  await british.page.getByLabel("Say to the table").fill("Back soon");
  await british.press("Send");
  await expect(british.page.getByRole("region", { name: "What has been said" })).toContainText("Back soon");
  const wire = await Wire.tap(umpire);
  await umpire.page.reload();
  for (const lens of ["British", "Spectators"]) {
    await umpire.press(lens);
    await expect(umpire.page.locator(".desk-note")).toContainText(new RegExp(lens, "i"));
  }

  wire.hold();
  await umpire.press("British");
  await umpire.press("Pass");
  wire.release();
  await umpire.page.getByRole("dialog").getByRole("textbox").fill("Gone for tea");
  await expect(umpire.button("Do it")).toBeEnabled();
  await umpire.press("Do it");
  await maori.isAsked("act");
});

/** Seats him in a new campaign: the umpire is last. */
async function sitInCampaign(server, person, place) {
  const { seats } = await startGame(server, TWO_FORDS);
  const wire = await Wire.tap(person);
  await person.page.goto(seats.at(place).link);
  await expect(person.page.getByRole("banner")).toContainText("Day 1");
  return wire;
}

test("a campaign umpire's act is not obeyed a day late", async ({ server, newPerson }) => {
  const umpire = await newPerson();
  const wire = await sitInCampaign(server, umpire, -1);
  wire.hold();
  const elsewhere = await umpire.newTab();
  await elsewhere.page.goto(umpire.page.url());
  await elsewhere.press("Close the orders");
  await elsewhere.press("Publish");
  await expect(elsewhere.page.getByRole("banner")).toContainText("Day 2");

  await umpire.press("Close the orders");
  await wire.holds("refused");
  expect(wire.held.find(({ type }) => type === "refused").code).toBe("stale");
});

test("a deadline whose answer is lost is sent again unchanged", async ({ server, newPerson }) => {
  const umpire = await newPerson({ timezoneId: "UTC" });
  const wire = await sitInCampaign(server, umpire, -1);
  await umpire.page.getByText("Deadlines", { exact: true }).click();
  await umpire.page.getByLabel("Your local time").fill(new Date(Date.now() + 86_400_000).toISOString().slice(0, 16));
  wire.hold();
  await umpire.press("Move this turn’s deadline");
  await wire.holds("ack");
  await umpire.page.clock.setSystemTime(Date.now() + 60_000);
  await wire.cut();
  await expect(umpire.page.getByText("Done.")).toBeVisible();
});

/** The second half of a double click, once the first has been answered and `next` has taken the button's place. */
async function clickAgain(person, next) {
  await person.button(next).hover();
  await person.page.mouse.down({ clickCount: 2 });
  await person.page.mouse.up({ clickCount: 2 });
}

for (const [who, place, first, next] of [
  ["commander", 0, "My orders are in", "Wait for me"],
  ["umpire", -1, "Close the orders", "Reopen"],
]) {
  test(`a campaign ${who}'s double click is one command`, async ({ server, newPerson }) => {
    const person = await newPerson();
    const wire = await sitInCampaign(server, person, place);
    await person.press(first);
    await expect(person.button(next)).toBeEnabled();
    wire.hold();
    await clickAgain(person, next);
    await expect(person.button(next)).toBeEnabled();
    expect(wire.sent.filter(({ type }) => type === "command")).toHaveLength(1);
  });
}
