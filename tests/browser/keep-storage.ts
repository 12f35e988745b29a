// Keeps a browser's storage, with its server's database, for upgrade.spec.ts:
//   KOHU_KEEP=format-N npx playwright test --project keep-storage
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../e2e/support/programs";
import { chooseFile, Editor, pictureOf } from "./support/editor";
import { expect, test } from "./support/fixtures";

/** Returns its invitations. */
async function umpireCampaign(person, server) {
  const { page } = person;
  await page.goto(server.url);
  await page.getByLabel("Play from a file").setInputFiles(`${ROOT}/tests/browser/support/two-fords.json`);
  await page.getByLabel("Time for each turn").selectOption("No deadline");
  await person.press("Start the campaign");
  const invitations = page.getByLabel(/^Invitation for/);
  await expect(invitations).toHaveCount(3);
  return invitations.evaluateAll((inputs) => inputs.map(({ value }) => value));
}

async function leaveDrafts(person, invitations) {
  const { page } = person;
  for (const invitation of invitations.reverse()) {
    await page.goto("about:blank");
    await page.goto(invitation);
    await person.press("Take this seat");
    await expect(page.getByRole("tabpanel")).toBeVisible();
  }
  await person.press("On to my orders");
  await page.getByText("A note for the umpire").click();
  await page.getByLabel("Anything").fill("We look for canoes.");
  await person.open("Letters");
  await page.getByRole("combobox", { name: "To" }).selectOption("major");
  await page.getByLabel("Your letter").fill('Meet me at the "pā".\n\nBring powder.');
}

async function tracePhotograph(person, server) {
  await person.page.goto(`${server.url}/editor`);
  await chooseFile(person, "Trace a photograph", "table.png", await pictureOf(person, 300, 200));
  await person.press("Done");
  const editor = new Editor(person);
  await editor.field("Title").fill("Ōhaeawai");
  await editor.isChecked();
  await expect(person.page.getByText("Saved in this browser")).toBeVisible();
  return editor.downloaded();
}

test("keep a browser's storage", async ({ startServer, newPerson }) => {
  const server = await startServer();
  const ana = await newPerson();
  const { page } = ana;
  const address = () => page.url().slice(server.url.length);

  await ana.startGame(server);
  for (const button of ["Game", "Resign…", "Yes, resign"]) {
    await ana.press(button);
  }
  await expect(page.getByRole("dialog", { name: "Defeat" })).toBeVisible();
  const invitation = await ana.startGame(server, { friend: true });
  const waiting = { address: address(), invitations: [invitation] };
  const invitations = await umpireCampaign(ana, server);
  const mustering = { address: address(), invitations };
  await leaveDrafts(ana, await umpireCampaign(ana, server));
  const writing = address();
  const file = await tracePhotograph(ana, server);
  const [storage] = (await page.context().storageState({ indexedDB: true })).origins;
  await page.goto("about:blank");

  const folder = join(ROOT, "tests/browser/fixtures", process.env.KOHU_KEEP);
  await server.keepIn(folder);
  writeFileSync(
    join(folder, "browser.json"),
    JSON.stringify({ storage, unstarted: [waiting, mustering], writing, file }),
  );
});
