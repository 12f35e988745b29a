// The rules pages' diagrams and worked examples must be what the rules give today. `./run docs` remakes them.
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { ROOT } from "../e2e/support/programs";
import { evaluate } from "./diagrams/evaluate";
import { POSITIONS } from "./diagrams/positions";
import { expect, PHONE, test } from "./support/fixtures";

const REMAKING = process.env.KOHU_REMAKE_DOCS !== undefined;
const STALE = "It is stale: `./run docs` remakes it. Then check that the words around it are still true.";

// Several of them rewrite one page.
test.describe.configure({ mode: "default" });

function bundled(source: string): string {
  const settings = {
    jsx: "automatic",
    jsxImportSource: "preact",
    globalName: "diagram",
    external: ["*.woff2"],
  } as const;
  return buildSync({ ...settings, entryPoints: [join(ROOT, source)], bundle: true, write: false }).outputFiles[0].text;
}

async function drawn(browser, scene): Promise<string> {
  const page = await browser.newPage({ reducedMotion: "reduce" });
  await page.addStyleTag({ content: bundled("clients/web/styles/kohu.css") });
  await page.addScriptTag({ content: bundled("tests/browser/diagrams/drawing.tsx") });
  const svg = await page.evaluate(`diagram.draw(${JSON.stringify(scene)})`);
  await page.close();
  return svg;
}

for (const position of POSITIONS) {
  test(`the diagram "${position.name}" and its examples are what the rules give`, async ({ server, browser }) => {
    const { scene, markdown } = await evaluate(server, position);
    const [page, picture] = [`rules/${position.page}.md`, `diagrams/${position.name}.svg`].map((file) =>
      join(ROOT, "docs", file),
    );
    const block = new RegExp(`(?<=<!-- diagram ${position.name} -->\n).*?(?=<!-- end -->)`, "s");
    // Browsers may write the same drawing differently, so the file is judged by what it was drawn from.
    const stamp = `<!-- scene ${createHash("sha256").update(JSON.stringify(scene)).digest("hex").slice(0, 16)} -->`;
    if (REMAKING) {
      writeFileSync(picture, `${stamp}\n${await drawn(browser, scene)}\n`);
      writeFileSync(
        page,
        readFileSync(page, "utf8").replace(block, () => `\n${markdown}\n\n`),
      );
    }
    expect(block.exec(readFileSync(page, "utf8"))?.[0].trim(), STALE).toBe(markdown);
    expect(readFileSync(picture, "utf8").split("\n")[0], STALE).toBe(stamp);
  });
}

test("the served pages show every diagram, and fit a phone", async ({ server, newPerson }) => {
  test.skip(REMAKING, "The server holds the pages as they were when it was built.");
  const reader = await newPerson(PHONE);
  for (const name of new Set(POSITIONS.map(({ page }) => page))) {
    await reader.page.goto(`${server.url}/static/${name}.html`);
    const shown = await reader.page
      .locator("img")
      .evaluateAll((images: HTMLImageElement[]) =>
        images.filter(({ naturalWidth }) => naturalWidth > 0).map(({ alt }) => alt),
      );
    expect(shown).toEqual(POSITIONS.filter(({ page }) => page === name).map(({ alt }) => alt));
    await reader.fitsTheScreen();
  }
});
