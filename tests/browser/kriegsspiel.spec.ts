// A Kriegsspiel from the front page to the verdict, with one player on a phone.
import { readFileSync } from "node:fs";
import { audit as auditRecord } from "../e2e/support/umpire";
import { audit } from "./support/audit";
import { expect, PHONE, test } from "./support/fixtures";

const card = (person, name) => person.page.getByRole("article", { name, exact: true });
const dialog = (person) => person.page.getByRole("dialog");
const turnOf = (umpire) => umpire.page.getByRole("region", { name: "The turn" });
const piece = (person, name) => person.page.locator(`.play .piece[aria-label*="${name}"]`);

async function publish(umpire, ...players) {
  await umpire.press("Preview and publish…");
  await umpire.button("Publish the turn").dblclick();
  await expect(dialog(umpire)).toHaveCount(0);
  for (const player of players) {
    await player.isAsked("orders");
  }
}

test("two commanders write orders, and the umpire works out each turn and publishes it", async ({
  server,
  newPerson,
}) => {
  const [umpire, red, blue] = await Promise.all([newPerson(), newPerson(), newPerson(PHONE)]);
  await umpire.page.goto(server.url);
  await umpire.page.getByRole("button", { name: /The Three Crossings/ }).click();
  await expect(umpire.page.getByRole("radio", { name: /I will umpire/ })).toBeChecked();
  await umpire.page.getByLabel("Your name").fill("Ruth");
  await umpire.press("Start the game");
  await red.accept(await umpire.page.getByLabel("Invitation for Red").inputValue(), "Ana");
  await blue.accept(await umpire.page.getByLabel("Invitation for Blue").inputValue(), "Ben");
  for (const person of [umpire, red, blue]) {
    await person.press("To the table");
  }
  await red.isAsked("orders");

  await test.step("Red draws, changes his mind, and keeps his words through a reload", async () => {
    await red.drag([24, 7], [18, 9]);
    await expect(card(red, "1st Foot")).toContainText("due 06:03");
    await red.click([24, 15]);
    await red.press("Add words");
    await dialog(red).getByRole("textbox").fill("Seize the bridge.\nDo not <b>cross</b> alone.");
    await red.page.reload();
    await red.press("Add words");
    await red.button("Add it to your orders").dblclick();
    await expect(card(red, "1st Foot")).toContainText("Do not <b>cross</b> alone.");
    await red.drag([28, 5], [30, 12]);
    await card(red, "3rd Foot").getByRole("button", { name: "Tear up" }).dblclick();
    await expect(card(red, "3rd Foot")).toHaveCount(0);
    await red.click([34, 7]);
    await red.press("Draw a route");
    await red.click([39, 12]);
    await red.click([40, 16]);
    await red.press("Done (2 chosen)");
    await expect(red.page.locator(".mark-draft")).toHaveCount(2);
    await audit(red, ".sidebar");
    await red.button("Send your orders").dblclick();
    await red.press("Take your orders back");
    await red.press("Write a letter");
    await dialog(red).getByRole("textbox").fill("Give up the bridge, and you may march away.");
    await red.press("Add it to your orders");
    await red.press("Send your orders");
    await expect(red.sentence).toHaveText("Waiting for Blue to write orders.");
    await expect(blue.page.locator(".mark-draft, .courier-card")).toHaveCount(0);
  });

  await test.step("Blue orders by touch", async () => {
    await blue.click(piece(blue, "Dragoons"));
    await blue.click([40, 18]);
    await blue.press("Confirm");
    await expect(card(blue, "Dragoons")).toContainText("due 06:20");
    await blue.fitsTheScreen();
    await blue.press("Send your orders");
    await expect(blue.sentence).toHaveText("Waiting for the umpire to publish the turn.");
  });

  await test.step("nothing that the umpire does shows until he publishes", async () => {
    await umpire.drag([9, 21], [9, 12]);
    await umpire.expectAt(piece(umpire, "Rifles"), [9, 12]);
    await umpire.press("Start the turn again…");
    await umpire.press("Start the turn again");
    await umpire.expectAt(piece(umpire, "Rifles"), [9, 21]);
    await umpire.press("Set the clock…");
    await dialog(umpire).getByRole("spinbutton").fill("60");
    await umpire.press("Set it");
    await expect(turnOf(umpire)).toContainText("06:00 to 07:00");
    await audit(umpire, ".sidebar");
    await card(umpire, "1st Foot").getByRole("button", { name: "Accept" }).dblclick();
    await umpire.expectAt(piece(umpire, "1st Foot"), [24, 15]);
    await umpire.press("Accept every arrow");
    await umpire.press("Write a report…");
    await dialog(umpire).getByLabel("To").first().selectOption("Blue");
    await dialog(umpire).getByRole("textbox").fill("A miller has heard wagons on the north road.");
    await umpire.press("Add it to the turn");
    await umpire.press("Preview and publish…");
    await expect(dialog(umpire).getByRole("region", { name: "Blue" })).toContainText("Give up the bridge");
    await expect(dialog(umpire).getByRole("region", { name: "Red" })).toContainText("1st Foot moves");
    await expect(dialog(umpire).getByRole("region", { name: "Red" })).not.toContainText("miller");
    await umpire.press("Cancel");
    await red.expectAt(piece(red, "1st Foot"), [24, 7]);
    await publish(umpire, red, blue);
    await red.expectAt(piece(red, "1st Foot"), [24, 15]);
    await expect(card(blue, "From Red")).toContainText("Give up the bridge");
    await expect(card(blue, "From the umpire")).toContainText("A miller");
  });

  await test.step("the umpire, on a phone now, calls in the next orders and gives his verdict", async () => {
    await umpire.page.setViewportSize(PHONE.viewport);
    await red.drag([24, 15], [24, 19]);
    await expect(card(umpire, "1st Foot")).toHaveCount(2);
    await umpire.press("Call in the orders…");
    await umpire.press("Call in the orders");
    await umpire.press("Accept every arrow");
    await umpire.fitsTheScreen();
    await publish(umpire, red, blue);
    await expect(blue.page.locator(".play .piece.side-0")).not.toHaveCount(0);
    await umpire.decision.getByText("The game", { exact: true }).click();
    await umpire.press("End with a verdict");
    await dialog(umpire).getByRole("textbox").last().fill("The bridge is forced");
    await umpire.press("Do it");
    await expect(red.page.locator("dialog .verdict")).toBeVisible();
  });

  const [download] = await Promise.all([
    red.page.waitForEvent("download"),
    red.page.getByRole("button", { name: /^Save the record/ }).click(),
  ]);
  expect((await auditRecord(server, readFileSync(await download.path(), "utf8"))).stdout).toContain("passes the audit");
  await red.page.getByRole("link", { name: /^Replay/ }).click();
  await red.page.getByLabel("First map").selectOption("As it really was");
  await red.page.getByRole("slider", { name: "Moment" }).press("End");
  await expect(red.log).toContainText("A miller has heard wagons");
});
