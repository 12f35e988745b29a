// Addresses as people type them, and as other programs rewrite them.
import { startGame } from "../e2e/support/api";
import { expect, test } from "./support/fixtures";

test("a page opens with a slash at the end of its address", async ({ server, newPerson }) => {
  const { id, seats } = await startGame(server);
  const person = await newPerson();
  const { page } = person;
  await page.goto(`${server.url}/g/${id}/#seat=${seats[0].token}`);
  await expect(person.button("Game")).toBeVisible();
  for (const path of ["/editor", "/replay"]) {
    await page.goto(server.url + path);
    const heading = await page.getByRole("heading").first().textContent();
    await page.goto(`${server.url}${path}/`);
    await expect(page.getByRole("heading").first()).toHaveText(heading);
  }
});
