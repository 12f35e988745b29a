// What must not be missed between the players: invitations, time-outs and rematches.
import { createGame, startGame } from "../e2e/support/api";
import { Client } from "../e2e/support/client";
import { agree } from "../e2e/support/player";
import { AMBUSH, deploy } from "./support/ambush";
import { DESKTOP, expect, PHONE, test } from "./support/fixtures";

async function resignAndOffer(person) {
  for (const button of ["To the table", "Game", "Resign…", "Yes, resign", "Offer a rematch"]) {
    await person.press(button);
  }
  await expect(person.button("Withdraw it")).toBeVisible();
}

test("the maker has his invitation on another device, and can cancel the game", async ({ server, newPerson }) => {
  const [ana, phone] = [await newPerson({ failuresExpected: true }), await newPerson(PHONE)];
  const invitation = await ana.startGame(server, { friend: true });
  await ana.press("Share");
  await ana.press("Show the code and link");
  await phone.sit(await ana.page.getByLabel("Your seat", { exact: true }).inputValue());
  await expect(phone.page.getByLabel("Invitation")).toHaveValue(invitation);

  await phone.press("Cancel this game…");
  await phone.press("Cancel the game");
  await expect(phone.page.getByRole("region", { name: "Scenarios" })).toBeVisible();
  await expect(phone.page.getByRole("region", { name: "My games" })).toBeHidden();
  await expect(ana.page.getByRole("alert")).toContainText("cancelled");
  await ana.page.goto(invitation);
  await expect(ana.page.getByRole("heading")).toHaveText("This invitation cannot be opened");
});

test("the computer invites nobody", async ({ server, newPerson }) => {
  const [{ role }] = (await createGame(server, { scenario: "taranaki" })).seats;
  const { seats } = await createGame(server, { scenario: "taranaki", computer: [role] });
  const { page } = await newPerson();
  await page.goto(seats[1].invite);
  await expect(page.locator(".dateline").first()).toHaveText("You are invited to fight");
});

test("a time-out's warning stays in sight until he moves", async ({ server, newPerson }) => {
  const { id, seats } = await startGame(server, AMBUSH);
  const [british, maori] = [await newPerson(PHONE), await newPerson()];
  await Promise.all([british.sit(seats[0].link), maori.sit(seats[1].link)]);
  await deploy([british, maori]);
  const clients = await Promise.all(seats.map(({ token }) => Client.join(server, id, token)));
  await agree(clients, "pace", { clock: { pace: "live", minutes: 0.05 } });
  await clients[0].until(() => clients[0].view.clock.timeouts);
  await agree(clients, "pause");

  const warning = british.page.getByRole("region", { name: "You ran out of time" });
  await expect(warning).toContainText("2 more time-outs in a row lose the game.");
  await expect(warning).toBeInViewport();
  await expect(maori.page.getByRole("region", { name: "You ran out of time" })).toBeHidden();
  await maori.press("Pass");
  await british.isAsked("act");
  await british.drag(british.piece("Rangers 1"), [18, 19]);
  await expect(warning).toBeHidden();
});

test("a declined rematch is shown to its offerer until he has noted it", async ({ seatPeople }) => {
  const [british, maori] = await seatPeople(AMBUSH, [PHONE, DESKTOP]);
  await resignAndOffer(british);
  await maori.press("Decline");
  const answer = ({ page }) => page.getByRole("region", { name: "Declined" });
  await expect(answer(british)).toContainText("Player 2 declines the rematch.");
  await expect(answer(maori)).toBeHidden();
  await british.page.reload();
  await expect(answer(british)).toBeInViewport();
  await british.press("Noted");
  await expect(answer(british)).toBeHidden();
});

for (const way of ["My games", "an alert's link"]) {
  test(`a rematch starts while its offerer is away, and he comes to it by ${way}`, async ({ server, seatPeople }) => {
    const [british, maori] = await seatPeople(AMBUSH);
    await resignAndOffer(british);
    await british.page.goto("about:blank");
    await expect(maori.page.locator(".presence.online")).toHaveCount(0);
    await maori.press("Agree");
    await expect(maori.page.getByRole("dialog")).toContainText("Find the rifle pit.");
    await maori.isAsked("deploy");

    if (way === "My games") {
      await british.page.goto(server.url);
      await british.page.getByRole("listitem").filter({ hasText: "Your move" }).getByRole("link").click();
    } else {
      await british.page.goto(maori.page.url().split("#")[0]);
    }
    await expect(british.page.getByRole("dialog")).toContainText("Wait by the track.");
  });
}
