// A campaign's pages lose nothing that was typed, ask before what cannot be undone, and say what is left to do.
import { order } from "../e2e/support/player";
import { district } from "../e2e/support/programs";
import { act, seatWithUmpire } from "../e2e/support/umpire";
import { audit } from "./support/audit";
import { button, field, paper, slip, unfold } from "./support/campaign";
import { expect, PHONE, test } from "./support/fixtures";

const LETTER = "E hoa,\n\nCome up to the ford.\nBring powder.";

/** Everybody has a client. `browse` opens one of their seats in a browser too. */
async function campaign(server, newPerson, turns = 6) {
  const game = await seatWithUmpire(server, { scenario: { ...district(), turns }, options: {} });
  const browse = async (role, settings = {}) => {
    const person = await newPerson(settings);
    await person.page.goto(game.seats.find((seat) => seat.role === role).link);
    await expect(paper(person)).toBeVisible();
    return person;
  };
  return { ...game, browse };
}

/** Two parts of the Constabulary meet the Toa, for a battle on the table. The Rangers stay in camp. */
async function joinBattle({ players: [colonel, , rangatira], umpire }) {
  await order(colonel, { verb: "split", piece: "f1", unit: "u2", name: "Camp guard" });
  await order(colonel, { verb: "split", piece: "f1", unit: "u1", stands: 2, name: "Flankers" });
  await order(colonel, { verb: "march", piece: "f1", to: "pa" });
  await order(colonel, { verb: "march", piece: "f3", to: "pa" });
  await act(umpire, "publish");
  await order(colonel, { verb: "choose", contact: "c1", choice: "fight" });
  await order(rangatira, { verb: "choose", contact: "c1", choice: "fight" });
  await act(umpire, "fight_by", { battle: "e1", method: "table" });
}

test("a table result outlasts other changes and a reload, and a wipe-out can be corrected", async ({
  server,
  newPerson,
}) => {
  const game = await campaign(server, newPerson);
  await joinBattle(game);
  const umpire = await game.browse("umpire");
  await umpire.open("Battles");
  const battle = slip(umpire, "Battle at Pā");
  await field(battle, "Who won").selectOption("crown");
  await field(battle, "Constabulary (6) Column").selectOption("6");
  await field(battle, "Constabulary B (2) Flankers").selectOption("1");
  await field(battle, "Reason").fill("Club night");
  await act(game.umpire, "publish");
  await umpire.open("Turn");
  await unfold(paper(umpire), "End the campaign now");
  await paper(umpire).getByRole("textbox", { name: "Reason", exact: true }).fill("It is late");
  await umpire.press("End it and score it");
  await expect(umpire.page.getByRole("dialog")).toContainText("The battle at Pā has no result");
  await umpire.press("Not yet");
  await umpire.open("Battles");
  await umpire.page.reload();
  await expect(field(battle, "Reason")).toHaveValue("Club night");
  await umpire.press("Enter the result");
  await expect(battle.getByRole("row", { name: "Government 8 7" })).toBeVisible();
  await expect(slip(umpire, "How to win")).toContainText("4 days left");
  await audit(umpire, ".folder");

  await unfold(battle, "Correct the losses");
  await field(battle, "Constabulary (6)").selectOption("0");
  await field(battle, "Reason").fill("The wrong column");
  await umpire.press("Correct them");
  const colonel = await game.browse("colonel", PHONE);
  await colonel.press("On to my orders");
  await expect(button(paper(colonel), /^Column/)).toContainText("6 stands, at Pā, with the commander");
  await expect(paper(colonel).getByRole("row", { name: "Your men 8 1" })).toBeVisible();
  await colonel.press("How to win");
  await expect(colonel.page.getByRole("dialog")).toContainText("After day 6 a side scores the points of the places");
  await expect(colonel.page.getByRole("dialog")).toContainText(/Points: about \d/);
  await colonel.press("Back to the map");
  await act(game.umpire, "publish");
  await expect(slip(colonel, "Report for day 3")).toBeVisible();
  await colonel.open("Roster");
  await expect(paper(colonel).getByRole("row", { name: "Constabulary 8 1" })).toBeVisible();
  await colonel.fitsTheScreen();
});

test("after the last day the umpire is told what is left, and is asked before he ends it", async ({
  server,
  newPerson,
}) => {
  const game = await campaign(server, newPerson, 1);
  await joinBattle(game);
  const umpire = await game.browse("umpire", PHONE);
  await unfold(paper(umpire), "Deadlines");
  await field(paper(umpire), "Each turn has").selectOption("2 days");
  await umpire.press("Set the time for every turn");
  await expect(paper(umpire)).toContainText("Done.");
  await unfold(paper(umpire), "Deadlines");
  await umpire.press("Stop waiting");
  await expect(umpire.button("Stop waiting")).toBeHidden();
  await expect(paper(umpire)).toContainText("The fight at Pā has no result yet.");
  await umpire.press("End the campaign");
  await expect(umpire.page.getByRole("dialog")).toContainText("The battle at Pā has no result");
  await umpire.press("Not yet");
  await umpire.press("See to the battles");
  await field(paper(umpire), "Who won").selectOption("iwi");
  await umpire.press("Enter the result");
  await umpire.open("Turn");
  await expect(paper(umpire)).toContainText("Everybody has finished");
  await umpire.press("End the campaign");
  await umpire.press("End it");
  await expect(umpire.page.getByRole("dialog", { name: "Victory to Iwi" })).toContainText("Victory points");
});

test("a letter and a half-made order outlast the turn and a reload", async ({ server, newPerson }) => {
  const game = await campaign(server, newPerson);
  const colonel = await game.browse("colonel");
  await colonel.press("On to my orders");
  await button(paper(colonel), /^Column/).click();
  await colonel.press("Split");
  await field(paper(colonel), "Rangers").selectOption("2");
  await field(paper(colonel), "Its name").fill("Scouts");
  await colonel.open("Letters");
  await field(paper(colonel), "To").selectOption("rangatira");
  await field(paper(colonel), "Your letter").fill(LETTER);
  await act(game.umpire, "close_orders");
  await expect(colonel.button("Give it to a courier")).toBeDisabled();
  await act(game.umpire, "publish");
  await expect(colonel.button("Give it to a courier")).toBeEnabled();
  await expect(field(paper(colonel), "Your letter")).toBeFocused();

  await colonel.page.reload();
  await colonel.press("On to my orders");
  await colonel.press("Split them off");
  await expect(button(paper(colonel), /^Scouts/)).toContainText("2 stands");
  await colonel.press("My orders are in");
  await colonel.press("Not yet");
  await colonel.open("Letters");
  await colonel.press("Give it to a courier");
  await colonel.press("Take it back");
  await expect(field(paper(colonel), "Your letter")).toHaveValue(LETTER);
  await colonel.press("Give it to a courier");
  await expect(paper(colonel)).toContainText("It leaves at dawn");

  await act(game.umpire, "publish");
  const rangatira = await game.browse("rangatira");
  expect(await paper(rangatira).locator(".about-letter").innerText()).toContain(LETTER);
  await rangatira.open("Letters");
  expect(await paper(rangatira).locator(".written").innerText()).toBe(LETTER);
});

test("a letter begun under an earlier release is still there", async ({ server, newPerson }) => {
  const game = await campaign(server, newPerson);
  const colonel = await game.browse("colonel");
  await colonel.page.evaluate((key) => localStorage.setItem(key, "Half a let"), `kohu.letter.${game.id}.colonel`);
  await colonel.page.reload();
  await colonel.open("Letters");
  await expect(field(paper(colonel), "Your letter")).toHaveValue("Half a let");
});

test("a double click moves the turn on by one step, and a substitute is not ready", async ({ server, newPerson }) => {
  const game = await campaign(server, newPerson);
  const umpire = await game.browse("umpire");
  await order(game.players[0], { verb: "ready" });
  await expect(paper(umpire)).toContainText("Still awaited: The major and");
  await act(game.umpire, "hand_over", { role: "colonel", to: "substitute" });
  await expect(paper(umpire)).toContainText("Still awaited: The colonel, The major");

  await umpire.button("Close the orders").dblclick({ delay: 150 });
  await umpire.button("March the day").dblclick({ delay: 150 });
  await game.umpire.settle();
  expect(game.umpire.view.campaign).toMatchObject({ stage: "review", turn: 1 });
});

test("a commander who makes a campaign has its invitations on another device", async ({ server, newPerson }) => {
  const [ana, phone] = [await newPerson({ failuresExpected: true }), await newPerson(PHONE)];
  await ana.page.goto(server.url);
  await button(ana.page, /South Taranaki/).click();
  await field(ana.page, /^Umpire/).selectOption("computer");
  await field(ana.page, "Ngāruahine").selectOption("you");
  await field(ana.page, "Your name").fill("Ana");
  await ana.press("Start the campaign");
  await ana.press("To the map");
  await ana.press("Share");
  await ana.press("Show the code and link");
  await phone.page.goto(await ana.page.getByLabel("Your seat", { exact: true }).inputValue());
  await phone.press("To the map");
  await expect(phone.page.getByLabel(/^Invitation for/)).toHaveCount(5);
  await phone.fitsTheScreen();
  await phone.press("Cancel this game…");
  await phone.press("Cancel the game");
  await expect(ana.page.getByRole("alert")).toContainText("cancelled");
});

test("in another period the umpire brings on its types, and the rosters call them by name", async ({
  server,
  newPerson,
}) => {
  const troops = { hmg: { name: "<b>Vickers</b>", serves: "crew", dice: 4 }, rocket: null };
  const period = { format: 1, period: "p", ruleset: "tupara", title: "P", rules: { troops } };
  const game = await seatWithUmpire(server, { scenario: { ...district(), period }, options: {} });
  const umpire = await newPerson(PHONE);
  await umpire.page.goto(game.seats.find(({ role }) => role === "umpire").link);
  await umpire.page.getByRole("tab", { name: "Forces" }).click();
  const desk = paper(umpire);
  await unfold(desk, "Reinforcements");
  await expect(field(desk, "Troops").getByRole("option", { name: "Rockets" })).toHaveCount(0);
  await field(desk, /^For/).selectOption("colonel");
  await field(desk, "Name").fill("Gun section");
  await field(desk, /^At/).selectOption("camp");
  await field(desk, "Troops").selectOption({ label: "<b>Vickers</b>" });
  await button(desk, "Add the force").click();
  await unfold(desk, "Rosters");
  await expect(desk.getByRole("rowheader", { name: "Gun section <b>Vickers</b>" })).toBeVisible();
});

test("a campaign with a computer commander is made at the level chosen", async ({ server, newPerson }) => {
  const ana = await newPerson(PHONE);
  await ana.page.goto(server.url);
  await button(ana.page, /South Taranaki/).click();
  await expect(ana.page.getByRole("radio", { name: /Expert/ })).toHaveCount(0);
  await field(ana.page, "Ngāruahine").selectOption("computer");
  await ana.page.getByRole("radio", { name: /Expert/ }).check();
  await field(ana.page, "Your name").fill("Ana");
  await ana.fitsTheScreen();
  const sent = ana.page.waitForRequest((request) => request.method() === "POST" && request.url().endsWith("/games"));
  await ana.press("Start the campaign");
  expect((await sent).postDataJSON()).toMatchObject({ level: "expert" });
  await expect(ana.page.getByLabel(/^Invitation for/)).toHaveCount(5);
});
