// Hints, and the rules pages.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../e2e/support/programs";
import { AMBUSH, deploy } from "./support/ambush";
import { DESKTOP, expect, PHONE, test } from "./support/fixtures";

const read = (...path) => readFileSync(join(ROOT, ...path), "utf8");
const MANUAL = JSON.parse(read("clients/web/src/manual.json"));
/** A rule is cited in an event's making, in a table of events, or through a RULE_ name. */
const CITATION = /(?:wire_event\(\s*[^,]+,\s*|\[EVENT_\w+\] = \{"\w+", |#define RULE_\w+ |\(event, "rule", )"([^"]+)"/g;

const ANCHOR = / id="([^"]+)"/g;

/** Every file under that folder, by its path. */
function filesIn(folder) {
  return readdirSync(join(ROOT, folder), { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    return entry.isDirectory() ? filesIn(path) : [path];
  });
}

function sourceOf(ruleset) {
  return filesIn(`server/rules/${ruleset}`)
    .map((path) => read(path))
    .join("\n");
}

function found(text, pattern) {
  return [...new Set([...text.matchAll(pattern)].map((match) => match[1]))];
}

async function fetchPage(server, page) {
  return (await fetch(`${server.url}/static/${page}.html`)).text();
}

for (const [ruleset, page] of Object.entries(MANUAL.rules)) {
  test(`every rule that ${ruleset} and its hints cite has an anchor`, async ({ server }) => {
    const source = sourceOf(ruleset);
    const {
      steps,
      events,
      forms = {},
      topics = {},
    } = JSON.parse(read(`clients/web/src/rulesets/${ruleset}/hints.json`));
    // A campaign's reports cite a rule by their topic, and a battle's events each cite their own.
    const cited = [...found(source, CITATION), ...Object.values(topics)];
    const hinted = [steps, events, forms].flatMap((lessons) => Object.values(lessons).map(({ rule }) => rule));
    const anchors = found(await fetchPage(server, page), ANCHOR);
    for (const further of MANUAL.more_rules) {
      anchors.push(...found(await fetchPage(server, further), ANCHOR).map((anchor) => `${further}#${anchor}`));
    }
    // The open table has only three rules: spotting, moves and dice.
    expect(cited.length).toBeGreaterThan(ruleset === "open" ? 2 : 5);
    expect([...cited, ...hinted].filter((rule) => !anchors.includes(rule))).toEqual([]);
    expect(Object.keys({ ...steps, ...events }).filter((name) => !source.includes(`"${name}"`))).toEqual([]);
  });
}

test("no code of the browser's tests a ruleset's name", () => {
  const name = `"(${Object.keys(MANUAL.rules).join("|")})"`;
  const comparison = new RegExp(`(ruleset|name|kind) [!=]== ${name}|case ${name}`);
  expect(filesIn("clients/web/src").filter((path) => comparison.test(read(path)))).toEqual([]);
});

test("no link between the served pages is broken", async ({ server }) => {
  const pages = new Map([[MANUAL.guide, await fetchPage(server, MANUAL.guide)]]);
  expect(pages.get(MANUAL.guide)).toContain('id="between-the-players"');
  for (const [name, html] of pages) {
    for (const file of found(html, /<a href="([^"]+\.json)"/g)) {
      const served = await fetch(`${server.url}/static/${file}`);
      expect(await served.json(), `${name}: ${file}`).toHaveProperty(
        file.includes("schema") ? "definitions" : "format",
      );
    }
    for (const href of found(html, /<a href="(?!http)([^"]+)(?<!\.json)"/g)) {
      const [file, anchor] = decodeURI(href).split("#");
      const target = file.replace(".html", "") || name;
      pages.set(target, pages.get(target) ?? (await fetchPage(server, target)));
      expect(pages.get(target), `${name}: ${href}`).toContain(anchor ? `id="${anchor}"` : "<h1");
    }
  }
  const named = Object.values(MANUAL).flatMap((names) => (typeof names === "string" ? names : Object.values(names)));
  expect([...pages.keys()]).toEqual(expect.arrayContaining(named));
});

test("a hint comes once, and a log line leads to its rule", async ({ seatPeople }) => {
  const people = await seatPeople(AMBUSH, [DESKTOP, PHONE]);
  const [british, maori] = people;
  const hint = (person) => person.page.getByRole("region", { name: "Hint" });
  await expect(maori.page.locator(".lesson")).toContainText("Deploying");
  await deploy(people);

  await expect(hint(british)).toContainText("The initiative.");
  expect(await british.page.evaluate(() => localStorage.getItem("kohu.learnt"))).toBe("tupara.steps.deploy");
  await british.press("Got it");
  await expect(hint(british)).toContainText("Losing the initiative");
  await british.press("Got it");
  await british.page.reload();
  await british.isAsked("act");
  await expect(hint(british)).toBeHidden();
  await british.drag(british.piece("Rangers 1"), [18, 19]);
  await expect(hint(british)).toContainText("Moving");

  await maori.press("No more hints");
  await british.press("Pass");
  await maori.isAsked("act");
  await expect(hint(maori)).toBeHidden();
  await maori.press("Help");
  await maori.page.getByLabel("Show a hint").check();
  await maori.press("To the table");
  await expect(hint(maori)).toContainText("The initiative.");

  const opening = british.page.context().waitForEvent("page");
  await british.log.locator(".is-move").getByRole("link").click();
  await expect((await opening).locator("h2:has(:target)")).toContainText(/mov/i);
});

test("the rules that a game links to are in its own words, with its own rows and numbers", async ({ seatPeople }) => {
  const rules = {
    troops: { gun: { name: "<i>Armstrong</i>" }, rangers: { like: "loose_order", dice: 5 }, rocket: null },
    terrain: { bush: { name: "ngahere" } },
    fire: { hit_on: 4 },
  };
  const [person] = await seatPeople({ ...AMBUSH, scenario: { ...AMBUSH.scenario, rules } }, PHONE);
  await person.press("To the table");
  const opening = person.page.context().waitForEvent("page");
  await person.page.getByRole("link", { name: "The full rule" }).click();
  const page = await opening;
  const said = (name) => page.locator(`.this-game dt:text-is("${name}") + dd`);
  await expect(said("Rangers")).toContainText("Dice: 5. Arc: 180.");
  await expect(said("<i>Armstrong</i>")).toContainText("Cannot enter: ngahere, building, palisade.");
  await expect(said("Fire: score to hit")).toHaveText("4, in place of 5");
  await expect(said("Close order")).toHaveCount(0);
  await expect(page.locator(".this-game")).toContainText("Not in this game: Rockets.");
  await expect(page.getByText("so one that enters a ngahere searches it")).toBeAttached();
  await expect(page.getByText("A <i>Armstrong</i> throws 4 dice, a heavy gun 5")).toBeAttached();
  await expect(page.locator("h2:has(:target)")).toBeInViewport();
});

test("a skirmish's hints use its own words", async ({ seatPeople }) => {
  const rules = { words: { camp: "kāinga" }, terrain: { hillock: { count: 0 }, bush: { count: 0 } } };
  const scenario = { ...JSON.parse(read("server/scenarios/tapapa.json")), rules };
  const people = await seatPeople({ scenario, options: {} });
  const hints = () => Promise.all(people.map(({ page }) => page.locator(".lesson").allTextContents()));
  await expect.poll(async () => (await hints()).join()).toContain("Your kāinga.");
});
