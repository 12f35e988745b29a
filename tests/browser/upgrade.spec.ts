// Browsers' storage kept from releases. Never remake a folder of fixtures/: add another, with keep-storage.ts.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../e2e/support/programs";
import { Editor } from "./support/editor";
import { expect, test } from "./support/fixtures";

const FIXTURES = join(ROOT, "tests/browser/fixtures");

for (const release of readdirSync(FIXTURES)) {
  test(`${release}: a browser's seats, invitations, drafts and scenarios open whole`, async ({
    startServer,
    newPerson,
  }) => {
    const folder = join(FIXTURES, release);
    const { storage, unstarted, writing, file } = JSON.parse(readFileSync(join(folder, "browser.json"), "utf8"));
    const server = await startServer();
    await server.restartFrom(folder);
    const ana = await newPerson({ storageState: { cookies: [], origins: [{ ...storage, origin: server.url }] } });
    const { page } = ana;

    await page.goto(server.url);
    await ana.press("Show all 7");
    const games = page.getByRole("region", { name: "My games" }).getByRole("listitem");
    await expect(games.filter({ hasText: /^(Your move|Waiting|Over)/ })).toHaveCount(7);
    await expect(games.getByRole("link", { name: "Replay", exact: true })).toHaveCount(1);

    for (const { address, invitations } of unstarted) {
      await page.goto(server.url + address);
      const shown = () =>
        page.getByLabel(/^Invitation/).evaluateAll((inputs) => inputs.flatMap(({ value }) => value ?? []));
      await expect.poll(shown).toEqual(invitations.map((link) => link.replace(storage.origin, server.url)));
    }
    await page.goto(unstarted[0].invitations[0].replace(storage.origin, server.url));
    await expect(page.getByLabel("Your name")).toHaveValue("Ana");

    await page.goto(server.url + writing);
    await ana.open("Orders");
    await expect(page.getByLabel("Anything")).toHaveValue("We look for canoes.");
    await ana.open("Letters");
    await expect(page.getByRole("combobox", { name: "To" })).toHaveValue("major");
    await expect(page.getByLabel("Your letter")).toHaveValue('Meet me at the "pā".\n\nBring powder.');

    await page.goto(`${server.url}/editor`);
    await page.getByRole("link", { name: /Ōhaeawai/ }).click();
    await expect(page.locator(".picture img")).toHaveJSProperty("naturalWidth", 300);
    expect(await new Editor(ana).downloaded()).toEqual(file);
  });
}
