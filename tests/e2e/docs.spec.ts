// The manual must agree with the product. `./run docs` remakes its generated tables.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import GithubSlugger from "github-slugger";
import { Marked } from "marked";
import { generate } from "./support/doc-tables";
import { expect, test } from "./support/fixtures";
import { ROOT, run } from "./support/programs";
import { conform } from "./support/schemas";
import { firstReleased } from "./support/truth";

const GENERATED = /(?<=^(?:<!--|\.\\") generated (.*?)(?: -->)?\n)[\s\S]*?(?=^(?:<!-- end -->|\.\\" end)$)/gm;
const read = (file: string) => readFileSync(join(ROOT, file), "utf8");

function filesIn(folder: string): string[] {
  return readdirSync(join(ROOT, folder), { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? filesIn(join(folder, entry.name)) : [join(folder, entry.name)],
  );
}

const PAGES = ["README.md", "CHANGELOG.md", ...filesIn("docs").filter((file) => file.endsWith(".md"))];

/** The formatter pads a table's cells. */
const unpadded = (text: string) => text.replace(/ +\|/g, " |").replace(/\| -{3,}/g, "| ---");

function tokensOf(page: string, type: string) {
  const marked = new Marked();
  const tokens = [];
  marked.walkTokens(marked.lexer(read(page)), (token) => void tokens.push(token));
  return tokens.filter((token) => token.type === type);
}

function anchorsOf(page: string): string[] {
  const slugger = new GithubSlugger();
  return tokensOf(page, "heading").map(({ text }) => slugger.slug(text));
}

function isBroken(link: string): boolean {
  const [file, anchor] = decodeURI(link).split("#");
  return !existsSync(join(ROOT, file)) || (anchor !== undefined && !anchorsOf(file).includes(anchor));
}

function linksOf(page: string): string[] {
  return [...tokensOf(page, "link"), ...tokensOf(page, "image")]
    .filter(({ href }) => !/^\w+:/.test(href))
    .map(({ href }) => (href.startsWith("#") ? page + href : join(dirname(page), href)));
}

test("every generated table is what its source gives", () => {
  for (const file of [...PAGES, "server/package/kohu.1", "server/package/kohu-server.1"]) {
    const fresh = read(file).replace(GENERATED, (_, request) => generate(request));
    if (process.env.KOHU_REMAKE_DOCS !== undefined) {
      writeFileSync(join(ROOT, file), fresh);
    }
    expect(unpadded(read(file)), `${file} is stale: \`./run docs\` remakes it.`).toBe(unpadded(fresh));
  }
});

test("every route of the API is in its reference", () => {
  const routes = [...read("server/http/router.c").matchAll(/\{"([A-Z]+)", "(\/api\/.*?)"/g)];
  const reference = read("docs/reference/api.md");
  const isListed = ([, method, path]: string[]) =>
    new RegExp(`\`${method} ${path.replace(/[#*]/g, "\\w+")}\``).test(reference);
  expect(routes.length).toBeGreaterThan(20);
  expect(routes.filter((route) => !isListed(route)).map(([whole]) => whole)).toEqual([]);
});

for (const ruleset of ["referee", "tupara", "skirmish", "open", "campaign"]) {
  test(`every verb in ${ruleset}'s schema of commands is in its source`, () => {
    const folders = [ruleset === "referee" ? "server/referee" : `server/rules/${ruleset}`, "server/tabletop"];
    const source = folders.flatMap(filesIn).map(read).join("\n");
    const words = [];
    JSON.parse(read(`protocol/schemas/${ruleset}-commands.schema.json`), (key, value) => {
      words.push(...(key === "verb" ? (value.enum ?? []) : []));
      return value;
    });
    expect(words.length).toBeGreaterThan(20);
    expect(words.filter((word) => !source.includes(`"${word}"`))).toEqual([]);
  });
}

test("the first release's commands fit the schemas", () => {
  const played = {
    tapapa: "skirmish-commands/SkirmishCommand",
    "te-ngutu": "tupara-commands/TuparaCommand",
    campaign: "campaign-commands/CampaignCommand",
  };
  for (const [name, definition] of Object.entries(played)) {
    const given = firstReleased(name, "record").commands.flatMap(({ command }) => command ?? []);
    expect(given.length).toBeGreaterThan(10);
    for (const command of given) {
      conform(command.verb === "resign" ? "referee-commands/Courtesy" : definition, command);
    }
  }
});

test("every link and anchor leads somewhere, and the index leads to every page", () => {
  expect(
    PAGES.flatMap((page) =>
      linksOf(page)
        .filter(isBroken)
        .map((link) => `${page}: ${link}`),
    ),
  ).toEqual([]);
  const indexed = ["docs/README.md", ...linksOf("docs/README.md")];
  expect(PAGES.filter((page) => page.startsWith("docs/") && !indexed.includes(page))).toEqual([]);
});

test("every page that the code cites exists", () => {
  const sources = ["clients", "common", "protocol", "server", "tests"]
    .flatMap(filesIn)
    .filter((file) => /\.([ch]|tsx?|py|sh|schema\.json)$/.test(file) && !/node_modules|generated/.test(file));
  const cited = sources.flatMap((file) => read(file).match(/\bdocs\/[\w/-]+\.md(#[\w-]+)?/g) ?? []);
  expect([...new Set(cited)].filter(isBroken)).toEqual([]);
});

test("every example can be played", async () => {
  const inline = test.info().outputPath("ford.json");
  writeFileSync(inline, tokensOf("docs/organisers/scenario-files.md", "code")[0].text);
  // periods.spec.ts plays the one that needs a period.
  const files = filesIn("docs/examples").filter((file) => !file.endsWith("the-well.json"));
  for (const file of [inline, ...files.map((file) => join(ROOT, file))]) {
    expect(await run("kohu-server", "check", file), file).toMatchObject({ status: 0, stderr: "" });
  }
});
