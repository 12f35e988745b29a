// Turns the pages under docs/ into HTML. bundle.sh runs it: build DOCS TEMPLATE SITE
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import GithubSlugger from "github-slugger";
import { Marked, Renderer, type RendererObject } from "marked";
import manual from "../src/manual.json";

const RULES_PAGES = [...Object.values(manual.rules), ...manual.more_rules];
const SECTION = 2;
const THIS_GAME = '<section class="this-game"></section><script type="module" src="/static/own-rules.js"></script>';

const [docs = "", template = "", site] = process.argv.slice(2);
const PAGES = new Map(pagesIn(docs).map((file) => [nameOf(file), file]));

interface Heading {
  depth: number;
  id: string;
  html: string;
}

function pagesIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .flatMap((entry) => (entry.isDirectory() ? pagesIn(`${folder}/${entry.name}`) : `${folder}/${entry.name}`))
    .filter((file) => file.endsWith(".md"));
}

/** A page is served under its name alone, whatever its folder, since stored events cite those addresses. */
function nameOf(file: string): string {
  return basename(file, ".md").replace("README", "manual");
}

/** Undefined for a file of the source tree that the server does not hold. */
function servedAddress(href: string): string | undefined {
  const [, file = "", anchor = ""] = /^([\w./-]+\.md)(#.*)?$/.exec(href) ?? [];
  if (PAGES.has(nameOf(file))) {
    return `${nameOf(file)}.html${anchor}`;
  }
  const [, json] = /\/(?:schemas|examples)\/([\w.-]+\.json)$/.exec(href) ?? [];
  return /^(#|https?:)/.test(href) ? href : json;
}

/** Anchors are GitHub's, so that the pages' own links work in both places. A numbered heading has its number too. */
function rendererNoting(headings: Heading[]): RendererObject {
  const slugger = new GithubSlugger();
  return {
    heading({ tokens, depth, text }) {
      const heading = { depth, id: slugger.slug(text), html: this.parser.parseInline(tokens) };
      const number = /^\d+(\.\d+)*/.exec(text)?.[0];
      headings.push(heading);
      return `<h${depth} id="${heading.id}">${number ? `<span id="${number}"></span>` : ""}${heading.html}</h${depth}>\n`;
    },
    link(token) {
      const href = servedAddress(token.href);
      return href ? Renderer.prototype.link.call(this, { ...token, href }) : this.parser.parseInline(token.tokens);
    },
    table(token) {
      const table = Renderer.prototype.table.call(this, token).replaceAll("<th></th>", "<td></td>");
      return `<div class="wide" tabindex="0">${table}</div>\n`;
    },
    image(token) {
      const href = /^\.\.\/diagrams\/(.+)/.exec(token.href)?.[1];
      return href ? Renderer.prototype.image.call(this, { ...token, href }) : "";
    },
  };
}

function contents(headings: Heading[]): string {
  const links = headings.filter(({ depth }) => depth === SECTION).map(({ id, html }) => `<a href="#${id}">${html}</a>`);
  return `<nav aria-label="Contents">${links.join("\n")}</nav>`;
}

function pageOf(markdown: string, template: string, isRules: boolean): string {
  const headings: Heading[] = [];
  const body = new Marked({ renderer: rendererNoting(headings) }).parse(markdown, { async: false });
  const parts: Record<string, string> = {
    title: headings[0]?.html ?? "",
    body: body.replace("</h1>", () => `</h1>${contents(headings)}${isRules ? THIS_GAME : ""}`),
  };
  return template.replace(/@(title|body)@/g, (_, part: string) => parts[part] ?? "");
}

for (const [page, file] of PAGES) {
  const html = pageOf(readFileSync(file, "utf8"), readFileSync(template, "utf8"), RULES_PAGES.includes(page));
  writeFileSync(`${site}/${page}.html`, html);
}
