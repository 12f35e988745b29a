// Playing over days: catching up, being called back, and moving to a phone.
import { startGame } from "../e2e/support/api";
import { AMBUSH, deploy } from "./support/ambush";
import { DESKTOP, expect, PHONE, test } from "./support/fixtures";
import { scan } from "./support/qr";

async function march(british, name, to) {
  await british.isAsked("act");
  await british.drag(british.piece(name), to);
  await british.expectAt(british.piece(name), to);
}

for (const [device, settings] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  test(`by post, a player at a ${device} steps through what he missed`, async ({ seatPeople }) => {
    const people = await seatPeople({ ...AMBUSH, clock: { pace: "post" } }, [DESKTOP, settings]);
    const [british, maori] = people;
    const review = maori.page.getByRole("region", { name: "While you were away" });
    await deploy(people);
    await expect(maori.log.locator(".is-initiative")).toHaveCount(1);
    const table = maori.page.url();
    await maori.page.goto("about:blank");
    await march(british, "Rangers 1", [18, 19]);
    await march(british, "Rangers 2", [21, 19]);
    await british.press("Pass");
    await expect(british.decision).toContainText("Waiting");

    await maori.page.goto(table);
    await expect(review).toContainText("as you left it");
    await expect(maori.page).toHaveTitle(/^Your move/);
    await maori.expectAt(maori.piece("Rangers 1"), [18, 21]);
    await maori.press("Next");
    await maori.expectAt(maori.piece("Rangers 1"), [18, 19]);
    await maori.expectAt(maori.piece("Rangers 2"), [19.5, 21]);

    await maori.press(device === "phone" ? "Skip to now" : "Play");
    await maori.isAsked("act");
    await maori.expectAt(maori.piece("Rangers 2"), [21, 19]);
    await maori.page.reload();
    await maori.isAsked("act");
  });
}

/** Stands in for the system's notifications, on a page that has lost the focus. */
function recordNotifications() {
  window.notified = [];
  document.hasFocus = () => false;
  window.Notification = class {
    static permission = "default";
    static async requestPermission() {
      window.Notification.permission = "granted";
      return "granted";
    }
    constructor(title, { body }) {
      window.notified.push({ title, body });
    }
    close() {}
  };
}

test("the title and a notification say only that it is his move", async ({ seatPeople }) => {
  const people = await seatPeople(AMBUSH);
  const [british, maori] = people;
  await deploy(people);
  await expect(maori.page).toHaveTitle("The track · Kohu");
  await maori.page.evaluate(recordNotifications);
  await maori.press("Game");
  await expect(maori.page.getByRole("link", { name: "Become a member" })).toBeVisible();
  await maori.press("Notify me in this browser");
  await expect(maori.button("Stop notifying me")).toBeVisible();

  await british.press("Pass");
  await expect(maori.page).toHaveTitle("Your move · The track · Kohu");
  await expect.poll(() => maori.page.evaluate(() => window.notified)).toEqual([{ title: "Your move" }]);
});

test("a seat goes to a phone by QR code, where a webhook is set", async ({ startServer, startWebhook, newPerson }) => {
  const hooks = await startWebhook();
  const server = await startServer({ flags: ["--allow-alerts", `${hooks.url}/allowed/`] });
  const [ana, phone] = [await newPerson(), await newPerson({ ...PHONE, failuresExpected: true })];
  const { seats } = await startGame(server);
  await ana.sit(seats[0].link);
  await ana.press("Share");
  const code = ana.page.getByRole("img", { name: /^QR code/ });
  await expect(ana.page.getByRole("dialog")).toContainText("sees your secrets");
  await expect(code).toBeHidden();
  await ana.press("Show the code and link");
  const scanned = await scan(code);
  expect(scanned).toBe(seats[0].link);

  await phone.sit(scanned);
  await phone.press("Game");
  const dialog = phone.page.getByRole("dialog");
  await phone.page.getByLabel("Webhook address").fill(`${hooks.url}/other`);
  await phone.press("Save the webhook");
  await expect(dialog.getByRole("alert")).toContainText("allow");
  await phone.page.getByLabel("Webhook address").fill(`${hooks.url}/allowed/ana`);
  await phone.page.getByLabel("Service").selectOption("ntfy");
  await phone.press("Save the webhook");
  await expect(dialog).toContainText("Alerts go to ntfy");
  await phone.fitsTheScreen();

  await ana.press("To the table");
  await ana.press("Game");
  await expect(ana.page.getByLabel("Webhook address")).toHaveValue(`${hooks.url}/allowed/ana`);
  await ana.press("Remove it");
  await ana.press("Stop them");
  await expect(ana.page.getByRole("dialog")).toContainText("No webhook is set");
});
