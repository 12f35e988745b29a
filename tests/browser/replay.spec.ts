// After the game: the replay, the battle report, and a record opened from a file.
import { readFileSync } from "node:fs";
import { record as recordOf } from "../e2e/support/api";
import { nextToMove, order, seatEverybody } from "../e2e/support/player";
import { atPointBlank, passAndLose } from "../e2e/support/point-blank";
import { shortBattle } from "../e2e/support/programs";
import { firstReleased, sumOf } from "../e2e/support/truth";
import { audit } from "./support/audit";
import { expect, PHONE, test } from "./support/fixtures";

const PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mOsrq6uBwAD4AGQ2xX5qQAAAABJRU5ErkJggg==";
const MARKUP = "<img src=x onerror=alert(1)>";

function upload(page, contents) {
  const buffer = Buffer.from(typeof contents === "string" ? contents : JSON.stringify(contents));
  return page.getByLabel("The record").setInputFiles({ name: "game.json", mimeType: "application/json", buffer });
}

/** The same game under other rules and with no truth, in whose last step the British lost a stand. Returns it with the stand's name. */
function withALoss(record, { pieces }) {
  const altered = structuredClone(record);
  const handle = Object.keys(pieces).find((key) => pieces[key].side === "british" && pieces[key].kind === "stand");
  const last = altered.frames.british.at(-1);
  last.events.unshift({ kind: "shot", text: "A volley.", target: handle });
  last.patch.pieces = { [handle]: null };
  altered.commands = record.commands.map((entry) => ({ ...entry, rules_revision: 99 }));
  altered.truth = undefined;
  return [altered, pieces[handle].name];
}

test("a finished game is replayed beside the truth, reported, and opened again from its record", async ({
  server,
  newPerson,
}) => {
  const { seats, players } = await seatEverybody(server, { scenario: shortBattle(), options: { quick_start: true } });
  await order(players[0], { verb: "say", text: MARKUP });
  await order(await nextToMove(players), { verb: "pass" });
  await order(players[1], { verb: "resign" });
  await players[0].settle();
  const enemies = ({ pieces }) => Object.values(pieces).filter(({ side }) => side === seats[1].role);

  const person = await newPerson({ failuresExpected: true });
  const { page } = person;
  await page.goto(seats[0].link);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: /^Save the record/ }).click(),
  ]);
  const record = JSON.parse(readFileSync(await download.path(), "utf8"));
  await page.getByRole("link", { name: /^Replay/ }).click();

  const belief = page.getByRole("application", { name: "As British saw it" });
  const truth = page.getByRole("application", { name: "As it really was" });
  const moment = page.getByRole("slider", { name: "Moment" });
  await expect(moment).toHaveAttribute("aria-valuetext", /^Initiative 1,/);
  await moment.press("End");
  await expect(belief.locator(".piece.side-1")).toHaveCount(enemies(players[0].view).length);
  await expect(truth.locator(".piece.side-1")).toHaveCount(enemies(players[1].view).length);
  await expect(person.log).toContainText(MARKUP);

  await test.step("a map with the focus takes the arrows, and leaves the other keys to the timeline", async () => {
    await truth.press("Home");
    await expect(moment).toHaveValue("0");
    await truth.press("ArrowRight");
    await expect(moment).toHaveValue("0");
    await truth.press("End");
    await expect(person.log).toContainText(MARKUP);
  });

  await test.step("a piece tells what its enemy knew of it", async () => {
    const notes = page.getByRole("complementary", { name: "Notes" });
    await person.click(truth.locator(".is-stand.side-1.tag-hidden").first());
    await expect(notes).toContainText("What British knewNever saw it.");
    await audit(person);
    await page.getByLabel("First map").selectOption(seats[1].role);
    await person.click(page.getByRole("application").first().locator(".is-stand.side-0").first());
    await notes.getByRole("listitem").filter({ hasText: "Saw " }).first().getByRole("button").click();
    await expect(moment).toHaveAttribute("aria-valuetext", /^Initiative 1,/);
    await expect(person.log).not.toContainText(MARKUP);
    await person.press("Play");
    await expect(person.log).toContainText(MARKUP);
  });

  await test.step("the report prints without the page's controls", async () => {
    await person.press("Battle report");
    await page.emulateMedia({ media: "print" });
    await expect(page.getByRole("main")).toContainText(players[0].view.outcome.text);
    await expect(page.getByRole("img", { name: /^Map: .*(as play begins|as it was left)/ })).toHaveCount(2);
    await expect(person.button("Print")).toBeHidden();
    await page.emulateMedia({ media: "screen" });
    await audit(person);
  });

  await test.step("a damaged record is refused, and one from other rules plays without the truth", async () => {
    await page.setViewportSize(PHONE.viewport);
    await page.goto(server.url);
    await expect(page.getByRole("region", { name: "My games" }).getByRole("link", { name: "Replay" })).toBeVisible();
    await page.getByRole("link", { name: "Open a record" }).click();
    await upload(page, JSON.stringify(record).slice(0, -9));
    await expect(page.getByRole("alert")).toContainText("not valid JSON");
    await audit(person);
    const damaged = structuredClone(record);
    damaged.frames.spectator[1].events[0].text = { type: "img" };
    await upload(page, damaged);
    await expect(page.getByRole("alert")).toContainText("“frames.spectator[1].events[0].text” must be text");
    const [altered, fallen] = withALoss(record, players[0].view);
    await upload(page, altered);
    await expect(page.getByRole("status")).toContainText("revision 99");
    await expect(page.getByRole("application", { name: /saw it$/ })).toHaveCount(2);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
    await person.press("Battle report");
    await expect(page.getByRole("table", { name: "British: 1" })).toContainText(`${fallen}killed`);
    await expect(page.getByRole("img", { name: `${fallen} (British) is killed.` })).toBeVisible();
  });
});

test("the replay graphs the chances, and shows a better move on its maker's map", async ({ server, newPerson }) => {
  const { seats, players } = await seatEverybody(server, { scenario: atPointBlank(), options: { quick_start: true } });
  await passAndLose(players);
  const person = await newPerson(PHONE);
  const { page } = person;
  await page.goto(seats[1].link);
  await page.getByRole("link", { name: /^Replay/ }).click();
  const moment = page.getByRole("slider", { name: "Moment" });
  const decisions = page.getByRole("region", { name: "Key decisions" });
  const graph = page.getByRole("img", { name: /^Graph of the chance of winning/ });

  await person.press(/^Key decisions/);
  await expect(decisions).toContainText(/points better: Fire at /);
  const map = page.getByRole("application", { name: "As Māori saw it" });
  await expect(map.locator(".piece.picked")).toHaveCount(2);
  await expect(map).toBeInViewport({ ratio: 1 });
  await audit(person);
  await person.fitsTheScreen();
  await person.press("Show what happened");
  await expect(map.locator(".piece.picked")).toHaveCount(0);

  await moment.press("End");
  await expect(moment).toHaveAttribute("aria-valuetext", /Māori 0% to win$/);
  await expect(decisions).not.toContainText("points better");
  await graph.getByText("?").first().tap();
  await expect(decisions).toContainText("1 of ");
  await moment.press(".");
  await expect(decisions).toContainText(/2 of .*nothing clearly better/);
  await graph.tap({ position: { x: 1, y: 1 } });
  await expect(moment).toHaveValue("0");
});

for (const scenario of ["tapapa", "te-ngutu"]) {
  test(`a game of ${scenario} that is given up in its set-up is replayed as set-up`, async ({ server, newPerson }) => {
    const { seats, players } = await seatEverybody(server, { scenario, options: { quick_start: false } });
    await order(players[1], { verb: "resign" });
    const { page } = await newPerson();
    await page.goto(seats[0].link);
    await page.getByRole("link", { name: /^Replay/ }).click();
    const moment = page.getByRole("slider", { name: "Moment" });
    await expect(moment).toHaveAttribute("aria-valuetext", /^Set-up, moment 1 /);
    await moment.press("End");
    await expect(moment).toHaveAttribute("aria-valuetext", /^Set-up, moment (\d+) of \1$/);
  });
}

test("a record replays whole under other rules, with its picture and with no help from the server", async ({
  server,
  newPerson,
}) => {
  const underlay = { image: `data:image/png;base64,${PIXEL}`, shown: true };
  const scenario = { ...shortBattle(), underlay };
  const { id, players } = await seatEverybody(server, { scenario, options: { quick_start: true } });
  await order(players[0], { verb: "resign" });
  const saved = await recordOf(server, id, players[0].token);
  saved.commands = saved.commands.map((entry) => ({ ...entry, rules_revision: 99 }));
  const { page } = await newPerson();
  await page.goto(`${server.url}/replay`);
  await page.route("**/api/**", (route) => route.abort());
  await upload(page, saved);
  const truth = page.getByRole("application", { name: "As it really was" });
  await expect(truth.locator(".picture img")).toHaveAttribute("src", underlay.image);

  await page.goto(`${server.url}/replay`);
  await upload(page, { ...saved, picture: `${server.url}/who-opened-it.png` });
  await expect(truth).toBeVisible();
  await expect(page.locator(".picture")).toHaveCount(0);
});

test("a record from the first release is replayed beside its truth", async ({ server, newPerson }) => {
  const { page } = await newPerson();
  await page.goto(`${server.url}/replay`);
  await upload(page, firstReleased("te-ngutu", "record"));
  await page.getByRole("slider", { name: "Moment" }).press("End");
  const real = sumOf(firstReleased("te-ngutu", "truth").changes);
  const truth = page.getByRole("application", { name: "As it really was" });
  await expect(truth.locator(".piece")).toHaveCount(Object.keys(real.pieces).length);
});

test("the report labels the scores, and dates the end as the result does", async ({ server, newPerson }) => {
  const { seats, players } = await seatEverybody(server, { scenario: shortBattle(), options: { quick_start: true } });
  for (let mover = await nextToMove(players); mover; mover = await nextToMove(players)) {
    await order(mover, { verb: "pass" });
  }
  const [, time, initiative] = /It ended at (\S+), in initiative (\d+)/.exec(players[0].view.outcome.lines.join());
  const { page } = await newPerson();
  await page.goto(seats[0].link);
  await page.getByRole("link", { name: /report/i }).click();

  const when = `Initiative ${initiative}, ${time}`;
  await expect(page.getByRole("figure", { name: "Enemy stands killed" })).toContainText("British");
  await expect(page.getByRole("main")).toContainText(`${when}. The table as it was left.`);
  await expect(page.locator(".main-events dt").last()).toHaveText(when);
});
