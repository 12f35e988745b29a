// The open table's first way to play, in which the players move their own pieces.
import { audit } from "./support/audit";
import { expect, PHONE, test } from "./support/fixtures";

const piecesOf = (person, side) => person.page.locator(`.play .piece.side-${side}`);

/** Presses a button that is folded away under that heading. */
async function pressIn(person, group, button) {
  const fold = person.decision.locator("details", { hasText: group });
  if ((await fold.getAttribute("open")) === null) {
    await fold.locator("summary").click();
  }
  await person.press(button);
}

/** Drags it by a finger, which Playwright's own touch screen cannot do. */
async function slide(person, from, to) {
  const touch = await person.page.context().newCDPSession(person.page);
  const [[x, y], [east, south]] = await Promise.all([person.pixelOf(from), person.pixelOf(to)]);
  const send = (type, share?) =>
    touch.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: share === undefined ? [] : [{ x: x + (east - x) * share, y: y + (south - y) * share }],
    });
  await person.endGesture();
  await send("touchStart", 0);
  await send("touchMove", 0.5);
  await send("touchMove", 1);
  await send("touchEnd");
  await touch.detach();
}

test("two friends play the mill from the front page to its replay", async ({ server, newPerson }) => {
  const [red, blue] = await Promise.all([newPerson(), newPerson(PHONE)]);
  await red.page.goto(server.url);
  await red.page.getByRole("button", { name: /The Mill at Dawn/ }).click();
  await expect(red.page.getByRole("radio", { name: /^The computer/ })).toHaveCount(0);
  await red.page.getByLabel("Your name").fill("Ana");
  await red.press("Start the game");
  await blue.accept(await red.page.getByLabel("Invitation").inputValue());

  await test.step("they deploy in secret", async () => {
    await red.isAsked("deploy");
    await red.drag(red.piece("First Section"), [24, 4.5]);
    await red.expectAt(red.piece("First Section"), [24, 4.5]);
    await expect(piecesOf(blue, 0)).toHaveCount(0);
    await red.press("Ready");
    await blue.press("Ready");
    await red.isAsked("move");
  });

  await test.step("a wall stops a move, and a door is opened", async () => {
    await red.carry(red.piece("First Section"), [30, 8]);
    await red.point(red.piece("First Section"));
    await red.page.mouse.up();
    await red.drag(red.piece("First Section"), [24, 16]);
    await red.expectAt(red.piece("First Section"), [24, 13.5]);
    await expect(red.log.locator(".is-move"), "a drag that comes back is no move").toHaveCount(1);
    await red.press("Open the door to the south");
    await expect(red.page.locator(".walling.as-door-open")).toHaveCount(1);
    await expect(blue.page.locator(".walling.as-door-open")).toHaveCount(0);
    await audit(red);
  });

  await test.step("the side that waits can still roll any dice", async () => {
    await blue.press("Roll dice");
    await blue.decision.getByLabel(/Which dice/).fill("2d");
    await blue.press("Roll");
    await expect(blue.decision.getByRole("alert")).toBeVisible();
    await blue.decision.getByLabel(/Which dice/).fill("3d20kh2+1");
    await audit(blue);
    await blue.press("Roll");
    await expect(red.log.locator(".numbered-die")).toHaveCount(3);
    await blue.press("Roll in secret");
    await blue.press("d100");
    await expect(blue.log.locator(".numbered-die")).toHaveCount(4);
  });

  await test.step("a move by touch stops at a far sighting, which gives no name", async () => {
    await red.isAsked("move");
    await red.drag(red.piece("Troopers"), [46, 18]);
    await red.expectAt(red.piece("Troopers"), [46, 18]);
    await red.press("End turn");
    await blue.isAsked("move");
    await expect(red.log.locator(".numbered-die")).toHaveCount(3);
    await slide(blue, [38, 30.3], [44, 25]);
    await expect(blue.button("Confirm"), "a finger that only grazed it may have meant to pan").toBeVisible();
    await blue.press("Cancel");
    await slide(blue, blue.piece("Shepherds"), [47, 33]);
    await expect(blue.log.locator(".is-move")).toContainText("Shepherds");
    await expect(piecesOf(blue, 0)).toHaveClass(/tag-unidentified/);
    await expect(blue.page.locator("body")).not.toContainText("Troopers");
  });

  await test.step("numbers, markers and templates", async () => {
    await red.click(red.piece("Troopers"));
    await pressIn(red, "Notes and numbers", "Change Strength (3)");
    await red.decision.getByRole("spinbutton").fill("1");
    await red.page.keyboard.press("Enter");
    await expect(red.decision.locator(".piece-summary")).toContainText("Strength 1");
    await pressIn(red, "Put down a marker", "Smoke");
    await red.click([14, 20]);
    await expect(blue.page.locator(".piece.is-marker.with-symbol")).toHaveCount(1);
    await pressIn(red, "Lay a template", "Cone");
    await red.click([30, 30]);
    await red.click([38, 30]);
    await expect(blue.page.locator(".mark-template")).toHaveCount(1);
    await red.page.reload();
    await red.open("Forces");
    await expect(red.page.locator(".panel", { hasText: "Troopers" })).toContainText("Strength1");
  });

  await test.step("they agree on the result, and look back over the game", async () => {
    for (const person of [red, blue]) {
      await pressIn(person, "End the game", "Call it a victory for Blue");
      await person.press("Confirm");
    }
    await expect(blue.page.getByRole("dialog", { name: "Victory" })).toBeVisible();
    await red.page.getByRole("link", { name: /replay/i }).click();
    await expect(red.page.getByRole("application", { name: "As it really was" }).locator(".piece")).toHaveCount(12);
    await audit(red);
  });
});
