// The page as axe-core judges it, in both lights.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect } from "@playwright/test";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");
const COLOUR_RULES = ["color-contrast", "link-in-text-block"];

/** The map's scenery is one picture, with a name. */
const SCENERY = [".sheet", ".thumbnail"];

/** Axe takes as long to load as to run, so a page gets it only once. */
async function faultsIn(page, part, options = {}) {
  if (await page.evaluate(() => !window.axe)) {
    await page.evaluate(AXE);
  }
  return page.evaluate(
    async ([context, settings]) => {
      const { violations } = await window.axe.run(context, { resultTypes: ["violations"], ...settings });
      return violations
        .filter(({ impact }) => impact === "serious" || impact === "critical")
        .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`));
    },
    [{ include: part ? [part] : [], exclude: SCENERY }, options],
  );
}

/** Only colours change with the light, so only they are judged twice. `part` is a selector. */
export async function audit(person, part?) {
  const { page } = person;
  expect(await faultsIn(page, part)).toEqual([]);
  await page.emulateMedia({ colorScheme: "dark" });
  expect(await faultsIn(page, part, { runOnly: COLOUR_RULES })).toEqual([]);
  await page.emulateMedia({ colorScheme: "light" });
  await person.fitsTheScreen();
}

/** For a long page whose style is judged on a shorter one, since contrast is slow to measure. */
export async function auditStructure(person) {
  const rules = Object.fromEntries(COLOUR_RULES.map((rule) => [rule, { enabled: false }]));
  expect(await faultsIn(person.page, undefined, { rules })).toEqual([]);
  await person.fitsTheScreen();
}
