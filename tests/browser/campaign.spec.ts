// An umpire and three commanders play a small campaign from its first orders to its timeline.
import { readFileSync } from "node:fs";
import { startGame } from "../e2e/support/api";
import { ROOT } from "../e2e/support/programs";
import { audit, auditStructure } from "./support/audit";
import { button, field, paper, slip, unfold } from "./support/campaign";
import { expect, PHONE, test } from "./support/fixtures";

const TWO_FORDS = `${ROOT}/tests/browser/support/two-fords.json`;
const [UPPER_FORD, LOWER_FORD] = [
  [12, 5],
  [12, 13],
];
const LETTER = "Meet me at <b>the fords</b>.";

async function flagOf(person, handle) {
  const { x, y, width, height } = await person.page.locator(`[data-flag="${handle}"]`).boundingBox();
  return [x + width / 2, y + height / 2];
}

async function muster(server, umpire, commanders) {
  await umpire.page.goto(`${server.url}/`);
  await umpire.page.getByLabel("Play from a file").setInputFiles(TWO_FORDS);
  await field(umpire.page, "Time for each turn").selectOption("2 days");
  await umpire.page.getByLabel("Your name").fill("Ana");
  await audit(umpire, ".muster");
  await umpire.press("Start the campaign");
  const invitations = umpire.page.getByLabel(/^Invitation for/);
  await expect(invitations).toHaveCount(3);
  await umpire.page.reload();
  await expect(invitations).toHaveCount(3);
  await expect(invitations.last()).toBeInViewport();
  const links = await invitations.evaluateAll((inputs) => inputs.map(({ value }) => value));
  for (const [index, commander] of commanders.entries()) {
    await commander.page.goto(links[index]);
    await commander.page.getByLabel("Your name").fill(`Player ${index + 1}`);
    await commander.press("Take this seat");
    await expect(paper(commander)).toBeVisible();
  }
}

async function orderByTouch(colonel) {
  await colonel.press("On to my orders");
  await colonel.page.touchscreen.tap(...(await flagOf(colonel, "f1")));
  await colonel.click(UPPER_FORD);
  await expect(paper(colonel).getByRole("status")).toContainText("March to Upper ford");
  await expect(colonel.page.locator(".march.to-draft")).toBeVisible();
  await colonel.press("Give the order");
  await expect(button(paper(colonel), /^Field force/)).toContainText("March to Upper ford");
  await audit(colonel);

  const due = colonel.page.getByRole("timer").locator("time");
  const inAuckland = { timeZone: "Pacific/Auckland", hour: "numeric", minute: "2-digit" };
  const moment = new Date(await due.getAttribute("datetime"));
  await expect(due).toContainText(moment.toLocaleTimeString("en-US", inAuckland));
  expect(Math.round((moment.getTime() - Date.now()) / 3_600_000)).toBe(48);
}

async function write(person, to, text) {
  await person.open("Letters");
  await field(paper(person), "To").selectOption(to);
  await field(paper(person), "Your letter").fill(text);
  await person.press("Give it to a courier");
  await expect(paper(person)).toContainText("It leaves at dawn");
}

async function orderByMouse(major) {
  const { mouse } = major.page;
  await major.press("On to my orders");
  await mouse.move(...(await flagOf(major, "f1")));
  await mouse.down();
  await mouse.move(...(await major.pixelOf(LOWER_FORD)), { steps: 3 });
  await mouse.up();
  await major.press("Give the order");
  await unfold(paper(major), "A note for the umpire");
  await field(paper(major), "Anything").fill("We look for\ncanoes.");
  await major.page.reload();
  await major.press("Add it to my orders");
}

async function orderByForms(rangatira) {
  const march = async (place) => {
    await rangatira.press("March");
    await field(paper(rangatira), "March to").selectOption({ label: place });
    await rangatira.press("Give the order");
  };
  await rangatira.press("On to my orders");
  await button(paper(rangatira), /^Taua/).press("Enter");
  await rangatira.press("Split");
  await field(paper(rangatira), "Toa").selectOption("6");
  await expect(paper(rangatira).locator(".objection")).toBeVisible();
  await expect(rangatira.button("Split them off")).toBeDisabled();
  await field(paper(rangatira), "Toa").selectOption("3");
  await field(paper(rangatira), "Its name").fill("Canoes");
  await rangatira.press("Split them off");
  await expect(button(paper(rangatira), /^Taua/)).toBeFocused();
  await rangatira.page.keyboard.press("Enter");
  await march("Upper ford");
  await button(paper(rangatira), /^Canoes/).click();
  await march("Lower ford");
}

async function reviewAndPublish(umpire) {
  await umpire.press("March the day");
  await umpire.open("News");
  const intercepted = slip(umpire, "For The colonel").getByRole("listitem").filter({ hasText: "I am short of powder" });
  await button(intercepted, "Strike out").click();
  await umpire.press("Strike it out");
  await expect(intercepted).toBeHidden();
  await unfold(paper(umpire), "Invent");
  await field(paper(umpire), /^For/).selectOption("major");
  await field(paper(umpire), "It says").fill("Smoke rises from the bush.");
  await umpire.press("Add it to the news");
  await button(slip(umpire, "For The major").getByRole("listitem").filter({ hasText: "Smoke" }), "Edit").click();
  await field(slip(umpire, "For The major"), "It says").fill("Smoke rises from the pā.");
  await umpire.press("Change it");
  await audit(umpire);
  await umpire.open("Beliefs");
  await field(paper(umpire), "Look as").selectOption("major");
  await expect(slip(umpire, "Report for day 1")).toContainText("Smoke rises from the pā.");
  const foreseen = await slip(umpire, "Report for day 1").innerText();
  await umpire.press("Publish");
  return foreseen;
}

/** The rangatira has two contacts, and this is his second. */
async function chooseInHisPlace(umpire, rangatira) {
  const his = slip(umpire, "Contact at Lower ford").getByRole("group", { name: "The rangatira" });
  await unfold(his, "Choose for them");
  await button(his, /^Withdraw/).click();
  await expect(his).toContainText("The rangatira: withdraw");
  await expect(slip(rangatira, "Contact at Lower ford").getByRole("button", { pressed: true })).toHaveText(/^Withdraw/);
  await expect(slip(rangatira, "Contact at Upper ford").getByRole("button", { pressed: true })).toHaveCount(0);
  await button(his, /^Fight/).click();
  await expect(his).toContainText("The rangatira: fight");
}

async function fightOnline(umpire, colonel, rangatira) {
  await button(slip(umpire, "Battle at Upper ford"), "Online").click();
  const addresses = [];
  colonel.page.on("framenavigated", (frame) => addresses.push(frame.url()));
  await colonel.press("Go to the battle");
  await rangatira.press("Go to the battle");
  for (const person of [colonel, rangatira]) {
    await person.press("To the table");
    await person.isAsked("deploy");
  }
  await rangatira.press("Game");
  await button(rangatira.page, /^Resign/).click();
  await rangatira.press("Yes, resign");
  await expect(colonel.page.getByRole("dialog", { name: "Victory" })).toBeVisible();
  await colonel.press("Back to the campaign");
  await rangatira.press("Back to the campaign");
  await colonel.open("Orders");
  await expect(slip(colonel, "Contact at Upper ford")).toContainText("Victory");
  expect(addresses.map((address) => new URL(address).hash)).toEqual(["#side=crown", "#side=colonel"]);
  await expect(slip(umpire, "Battle at Upper ford")).toContainText("Correct the losses");
}

async function fightOnTheTable(umpire, major) {
  const battle = slip(umpire, "Battle at Lower ford");
  await button(battle, "On the table").click();
  await major.press("Your map and secret sheet");
  await expect(slip(major, /^Secret sheet/)).toHaveCount(1);
  await expect(slip(major, "Secret sheet for Government")).toContainText("Rifle volunteers");
  await expect(major.page.getByRole("main")).not.toContainText("Toa");
  await auditStructure(major);
  await major.press("To the map");
  await umpire.press("The map and secret sheets");
  await expect(slip(umpire, /^Secret sheet/)).toHaveCount(2);
  await umpire.press("To the map");

  await field(battle, "Who won").selectOption("iwi");
  await field(battle, "Rifle volunteers").selectOption("3");
  await audit(umpire, ".folder");
  await umpire.press("Enter the result");
  await unfold(battle, "Correct the losses");
  await field(battle, "Rifle volunteers").selectOption("2");
  await field(battle, "Reason").fill("One stand had only fled.");
  await button(battle, "Correct them").click();
}

async function exportedRoster(person) {
  await person.open("Roster");
  const [download] = await Promise.all([person.page.waitForEvent("download"), button(paper(person), /CSV/).click()]);
  return readFileSync(await download.path(), "utf8");
}

/** The names whose midline runs under a flag. A name's own box is much taller than its letters. */
function namesUnderFlags() {
  const flags = [...document.querySelectorAll(".flag .cloth")].map((flag) => flag.getBoundingClientRect());
  const hidden = [...document.querySelectorAll(".chart-label")].filter((name) => {
    const { left, right, top, height } = name.getBoundingClientRect();
    const middle = top + height / 2;
    return flags.some((flag) => flag.left < right && left < flag.right && flag.top < middle && middle < flag.bottom);
  });
  return hidden.map((name) => name.textContent);
}

test("on a phone, names make way for every flag in Taranaki", async ({ server, newPerson }) => {
  const { seats } = await startGame(server, { scenario: "taranaki", umpire: true, options: {} });
  const { page } = await newPerson(PHONE);
  await page.goto(seats.at(-1).link);
  await expect(page.locator(".chart-label", { hasText: "Piraunui" })).toBeVisible();
  await expect(page.locator(".flag.side-1").first()).toBeVisible();
  expect(await page.evaluate(namesUnderFlags)).toEqual([]);
});

test("an umpire and three commanders play a campaign", async ({ server, newPerson }) => {
  test.slow();
  const umpire = await newPerson();
  const colonel = await newPerson({ ...PHONE, timezoneId: "Pacific/Auckland", locale: "en-US" });
  const [major, rangatira] = [await newPerson(), await newPerson()];
  const commanders = [colonel, major, rangatira];
  await muster(server, umpire, commanders);

  await orderByTouch(colonel);
  await write(colonel, "major", LETTER);
  await orderByMouse(major);
  await write(major, "colonel", "I am short of powder.");
  await orderByForms(rangatira);
  await colonel.press("My orders are in");
  await major.press("My orders are in");
  await expect(paper(umpire).getByRole("status").first()).toContainText("Still awaited: The rangatira.");
  await expect(paper(umpire)).toContainText("We look for canoes.");
  await rangatira.press("My orders are in");

  const foreseen = await reviewAndPublish(umpire);
  await expect(slip(major, "Report for day 1")).toHaveText(foreseen, { useInnerText: true });
  await major.open("Letters");
  await expect(paper(major)).toContainText(LETTER);
  await expect(slip(colonel, "Report for day 1")).not.toContainText("powder");

  for (const commander of commanders) {
    await commander.open("Orders");
  }
  await audit(colonel, ".folder");
  await umpire.open("Battles");
  await chooseInHisPlace(umpire, rangatira);
  for (const [commander, ford] of [
    [colonel, "Upper"],
    [major, "Lower"],
    [rangatira, "Upper"],
  ]) {
    await button(slip(commander, `Contact at ${ford} ford`), /^Fight/).click();
  }
  await fightOnline(umpire, colonel, rangatira);
  await fightOnTheTable(umpire, major);
  await expect.poll(() => exportedRoster(major)).toContain('"Rifle volunteers","Close order",2');
  expect(await exportedRoster(major), "names, and no role or keyword").not.toMatch(/"[a-z]/);

  await umpire.open("Turn");
  await paper(umpire).getByLabel("Publish each turn by itself").click();
  for (const done of ["My orders are in", "I have finished"]) {
    for (const commander of commanders) {
      await commander.press(done);
    }
  }
  await major.press("Belief beside truth");
  await major.page.goBack();
  await major.press("Result");
  await major.press("Belief beside truth");
  await major.press("On a day");
  await expect(slip(major, "Timeline")).toContainText("day 1");
  await expect(major.page.getByLabel("As it really was").locator(".flag")).toHaveCount(4);
  await expect(major.page.getByLabel("What was believed").locator(".flag.of-force")).toHaveCount(1);
  await expect(major.page.getByLabel("Notes")).toContainText("I am short of powder.");
  await audit(major);
  await major.page.getByRole("link", { name: /^Replay/ }).click();
  await expect(major.page.getByRole("heading", { name: /^Replay: .*Upper ford/ })).toBeVisible();
});
