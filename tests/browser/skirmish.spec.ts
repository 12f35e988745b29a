// The manual's example of a skirmish with buildings and no fog.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { call } from "../e2e/support/api";
import { ROOT } from "../e2e/support/programs";
import { expect, test } from "./support/fixtures";
import { playUntil } from "./support/tapapa";

const EXAMPLE = readFileSync(join(ROOT, "docs/examples/farm.json"), "utf8");

test("the farm is defended against the computer, with no word of fog, camps or horses", async ({ seatPeople }) => {
  const [ana] = await seatPeople({ scenario: JSON.parse(EXAMPLE), options: { rounds: 3 }, computer: ["rustlers"] });
  await ana.isAsked("deploy");
  await expect(ana.page.locator("path.objective"), "either building may be their target").toHaveCount(2);
  await ana.press(/^Amos/);
  await ana.click([25.5, 7]);
  await ana.expectAt(ana.piece("Amos"), [25.5, 7]);
  await expect(ana.piece("Calloway")).toHaveCount(0);
  await ana.press("Do it for me");
  await expect(ana.piece("Calloway")).toHaveCount(1);

  await playUntil([ana], "over");
  await expect(ana.page.getByRole("dialog")).toContainText("The rustlers, by lot: Hold the");
  await ana.press("Look over the table");
  await expect(ana.log).not.toContainText(/fog|camp|horse|counter/i);
});

test("either side wins some of a trial of the farm", async ({ server }) => {
  const { body } = await call(server, "/editor/trial", { body: { scenario: JSON.parse(EXAMPLE), games: 20 } });
  expect(body.finished).toBe(20);
  expect(Math.min(body.wins.rustlers, body.wins.farm)).toBeGreaterThan(3);
});
