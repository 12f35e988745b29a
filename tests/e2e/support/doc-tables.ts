// Makes the manual's reference tables. A page asks for one with a line such as `<!-- generated members scenario Unit -->`,
// whose first word after "generated" names a function here, and whose other words are its arguments.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { BUILD, ROOT } from "./programs";

type Json = ReturnType<typeof JSON.parse>;

const load = (file: string): Json => JSON.parse(readFileSync(join(ROOT, file), "utf8"));
const schemaFile = (name: string) => load(`protocol/schemas/${name}.schema.json`);
const entries = (object: Json) => Object.entries<Json>(object ?? {});
const follow = (json: Json, path: string[]) => path.reduce((inner, key) => inner[key], json);
const code = (word: unknown) => `\`${word}\``;
const codes = (words: unknown[]) => words.map(code).join(", ");
const list = (items: unknown[][]) => items.map(([name, text]) => `- ${name}: ${text}`).join("\n");
const sentences = (...texts: unknown[]) => texts.filter(Boolean).join(" ");

function table(headings: string[], rows: unknown[][]): string {
  const lines = [headings, headings.map(() => "---"), ...rows];
  return lines
    .map((cells) => `| ${cells.map((cell) => `${cell ?? ""}`.replaceAll("|", "\\|")).join(" | ")} |`)
    .join("\n");
}

function resolved(file: string, schema: Json): Json {
  if (!schema.$ref) {
    return schema;
  }
  const [, other, pointer] = /^(?:(.*)\.schema\.json)?#\/(.*)/.exec(schema.$ref);
  return { ...resolved(other ?? file, follow(schemaFile(other ?? file), pointer.split("/"))), ...schema };
}

const nameIn = (definition: Json, key: string) => code(key) + (definition.required?.includes(key) ? "" : "?");

function meaning({ description, minimum, maximum, enum: words, const: only }: Json): string {
  const range = maximum !== undefined && `From ${minimum} to ${maximum}.`;
  return sentences(
    description,
    only !== undefined && `Always ${code(only)}.`,
    words && `One of ${codes(words)}.`,
    range,
  );
}

/** Members that need no explaining are named below the list. With `base`, those that it also has are left out. */
function members(file: string, name: string, baseFile?: string, base?: string): string {
  const definition = schemaFile(file).definitions[name];
  const inherited = base ? schemaFile(baseFile).definitions[base].properties : {};
  const rows = entries(definition.properties)
    .filter(([key, { description }]) => key !== "$schema" && !(inherited[key] && !description))
    .map(([key, schema]) => [nameIn(definition, key), meaning(resolved(file, schema))]);
  const explained = rows.filter(([, text]) => text);
  const others = rows.filter(([, text]) => !text).map(([key]) => key);
  return list(explained) + (others.length ? `\n\nIt also has ${others.join(", ")}.` : "");
}

/**
 * A description may list routes, each as `POST /path: what it does.` The definition is a route's answer, or its body
 * if the route's text ends "The answer is a NAME."
 */
function routesOf([name, definition]: [string, Json]) {
  const ROUTE = /([A-Z]+) (?:\/api\/v1)?(\/\S*): (.*?)(?: The answer is an? (\w+)\.)?(?= [A-Z]+ \/\S*: |$)/g;
  return [...(definition.description ?? "").matchAll(ROUTE)].map(([, method, path, text, answer]) => ({
    path,
    request: code(`${method} /api/v1${path}`),
    text: `${text.split(/\.(?: |$)/)[0]} (${codes(answer ? [name, answer] : [name])}).`,
  }));
}

function routesIn(...files: string[]) {
  return files
    .flatMap((file) => entries(schemaFile(file).definitions).flatMap(routesOf))
    .sort((one, other) => one.path.localeCompare(other.path, "en"));
}

function routes(...files: string[]): string {
  return list(routesIn(...files).map(({ request, text }) => [request, text]));
}

/** The routes alone, under a link to the schema that describes them. */
function paths(...files: string[]): string {
  return list(
    files.map((file) => {
      const requests = routesIn(file).map(({ request }) => request);
      return [`[${code(file)}](../../protocol/schemas/${file}.schema.json)`, `${requests.join(", ")}.`];
    }),
  );
}

/** A description with `as` is laid over a shared one. */
function withShared(about: Json): Json {
  const base = load("server/scenarios/fields/shared.json")[about.as] ?? {};
  const each = about.each && { ...base.each, ...about.each, fields: { ...base.each?.fields, ...about.each.fields } };
  return { ...base, ...about, each: each ?? base.each, fields: { ...base.fields, ...about.fields } };
}

/** Each is followed by its choices, or by its own members. */
function keysOf(about: Json): string {
  const named = entries((about.each ?? about).fields).map(([key, field]) => {
    const inner = field.choices ? codes(Object.keys(field.choices)) : keysOf(field);
    return inner ? `${code(key)} (${inner})` : code(key);
  });
  return named.join(", ");
}

/** The members of each section of a rules table, or of its rows, as the editor knows them. */
function keys(ruleset: string, ...sections: string[]): string {
  const items = sections.map((section) => {
    const about = withShared(load(`server/scenarios/fields/${ruleset}.json`).rules[section]);
    return [`**${section}**`, `${keysOf(about)}.`];
  });
  return list(items);
}

function options(ruleset: string): string {
  const rows = load(`server/scenarios/rules/${ruleset}.json`).options.map((option: Json) => {
    const choices = option.choices?.map(({ value, label }: Json) => `${code(value)}: ${label}.`) ?? [];
    const range = option.max !== undefined && `${option.min} to ${option.max}.`;
    const usual = option.default !== false && `Default: ${code(option.default)}.`;
    return [`**${option.label}** (${code(option.key)})`, sentences(option.hint, range, ...choices, usual)];
  });
  return list(rows);
}

/** The stock rows of a section of a rules table. A list has a column for each item, numbered as a die's faces are. */
function stock(ruleset: string, section: string, ...keys: string[]): string {
  const rows = entries(load(`server/scenarios/rules/${ruleset}.json`).rules[section]);
  const headings = keys.flatMap((key) => rows[0][1][key].map?.((_: Json, index: number) => index + 1) ?? code(key));
  return table(
    ["", ...headings],
    rows.map(([word, row]) => [code(word), ...keys.flatMap((key) => row[key])]),
  );
}

function subcommands(program: string) {
  const [usages, ...paragraphs] = execFileSync(join(BUILD, program), ["--help"], { encoding: "utf8" }).split("\n\n");
  return paragraphs
    .filter((paragraph) => paragraph.startsWith(program))
    .map((paragraph) => {
      const name = paragraph.split(" ", 2).join(" ");
      const lines = paragraph
        .split("\n")
        .map((line) => /^ {2}(--\S+(?: [A-Z]\S*)?|[A-Z_]+ ) +(.*)/.exec(line) ?? line.trim());
      return {
        name,
        usage: new RegExp(`${name}( .*)?$`, "m").exec(usages)[0],
        text: lines.filter((line) => typeof line === "string").join(" "),
        flags: lines.filter((line) => typeof line !== "string").map(([, flag, text]) => [flag.trim(), text]),
      };
    });
}

/** What each command does, in its first sentence. */
function commands(program: string): string {
  return list(
    subcommands(program).map(({ name, usage, text }) => [
      code(usage.replace(`${program} `, "").replace(" [--data DIR]", "")),
      /.*?\.(?= |$)/.exec(text.slice(name.length).trim())[0],
    ]),
  );
}

function flags(program: string, command: string): string {
  const found = subcommands(program).find(({ name }) => name === `${program} ${command}`);
  return list(found.flags.map(([flag, said]) => [code(flag), `${said}.`]));
}

function man(program: string): string {
  const lines = subcommands(program).flatMap(({ usage, text, flags }) => [
    `.SS ${usage}`,
    text,
    ...flags.flatMap(([flag, said]) => [".TP", `.B ${flag}`, said]),
  ]);
  return `${lines.join("\n").replaceAll("-", "\\-")}\n`;
}

const MARKDOWN = { members, routes, paths, keys, options, stock, commands, flags };

export function generate(request: string): string {
  const [kind, ...words] = request.split(" ");
  return kind === "man" ? man(words[0]) : `\n${MARKDOWN[kind](...words)}\n\n`;
}
