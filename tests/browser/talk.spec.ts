import { DESKTOP, expect, PHONE, test } from "./support/fixtures";

const MARKUP = '<img src=x onerror="alert(1)"> &amp; <b>hi';

async function say(person, text) {
  await person.open(/^Chat/);
  await person.page.getByLabel("Say to your opponent").fill(text);
  await person.press("Send");
}

test("friends talk, point, measure and see who is there", async ({ server, newPerson }) => {
  const [ana, ben] = [await newPerson(DESKTOP), await newPerson(PHONE)];
  const said = (person) => person.page.getByRole("region", { name: "What has been said" });
  // On a bare table there is no piece for the ruler to start from or snap to.
  const invitation = await ana.invite(server, "<i>Ana</i>", { quick_start: false });

  await test.step("what is said before he comes waits for him, as text", async () => {
    await say(ana, MARKUP);
    await ben.accept(invitation);
    await ben.open("Chat 1 unread");
    await expect(said(ben)).toHaveText(`<i>Ana</i>: ${MARKUP}`);
    await expect(ben.page.getByRole("banner")).toContainText("<i>Ana</i>");
    await ben.page.reload();
    await expect(ben.page.getByRole("tab").last()).toHaveText("Chat");
  });

  await test.step("a remark that is refused is given back", async () => {
    await say(ana, "ā".repeat(1001));
    await expect(ana.page.getByRole("alert")).toBeVisible();
    await ana.open("Log");
    await ana.open("Chat");
    await expect(ana.page.getByLabel("Say to your opponent")).toHaveValue("ā".repeat(1001));
    await ana.open("Log");
  });

  await test.step("so is one too large for the server to read", async () => {
    await say(ana, "ā".repeat(40_000));
    await expect(ana.page.getByRole("alert")).toHaveText("That is too long to send.");
    await ana.open("Log");
  });

  await test.step("a long word is heard, and widens nothing", async () => {
    await say(ben, "w".repeat(300));
    await expect(ana.liveRegion).toContainText("Ben: www");
    await expect(said(ben)).toContainText("www");
    await ben.fitsTheScreen();
    await ana.open("Chat 1 unread");
  });

  for (const [person, other] of [
    [ana, ben],
    [ben, ana],
  ]) {
    await test.step("a ping and the ruler", async () => {
      const place = person === ana ? [2, 46] : [70, 2];
      await person.press("Point something out");
      await person.click(place);
      await expect(other.page.locator(".ping").last()).toContainText(person === ana ? "<i>Ana</i>" : "Ben");
      await person.press("Measure a distance");
      await person.click([20, 20]);
      await person.click([50, 20]);
      await expect(person.page.getByRole("region", { name: "Ruler" })).toContainText(/(29\.[7-9]|30(\.[1-3])?)″ east/);
      await person.press("Back to the game");
    });
  }

  await test.step("a spectator is counted and hears nothing; a leaver is shown away", async () => {
    await ana.press("Share");
    await expect(ana.page.getByRole("img", { name: "online" })).toBeAttached();
    await ben.sit(await ana.page.getByLabel("For spectators").inputValue());
    await ana.press("To the table");
    await expect(ana.page.getByRole("banner")).toContainText("1 watching");
    await expect(ana.page.getByRole("img", { name: "away" })).toBeVisible();
    await expect(ben.page.getByRole("tab")).toHaveText(["Log", "Forces", "In view"]);
  });
});
