// Makes the manual's reference tables. A page asks for one with a line such as `<!-- generated members scenario Unit -->`,
// whose first word after "generated" names a function here, and whose other words are its arguments.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { BUILD, ROOT } from "./programs";

type Json = ReturnType<typeof JSON.parse>;

const load = (file: string): Json => JSON.parse(readFileSync(join(ROOT, file), "utf8"));
const schemaFile = (name: string) => load(`protocol/schemas/${name}.schema.json`);
const entries = (object: Json) => Object.entries<Json>(object ?? {});
const follow = (json: Json, path: string[]) => path.reduce((inner, key) => inner[key], json);
const code = (word: unknown) => `\`${word}\``;
const codes = (words: unknown[]) => words.map(code).join(", ");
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

function namesIn(definition: Json, except: string[] = []): string {
  const keys = Object.keys(definition.properties ?? {}).filter((key) => !except.includes(key));
  return keys.map((key) => nameIn(definition, key)).join(", ");
}

function meaning({ description, minimum, maximum, enum: words, const: only }: Json): string {
  const range = maximum !== undefined && `From ${minimum} to ${maximum}.`;
  return sentences(
    description,
    only !== undefined && `Always ${code(only)}.`,
    words && `One of ${codes(words)}.`,
    range,
  );
}

/** Members that need no explaining are named below the table. With `base`, those that it also has are left out. */
function members(file: string, name: string, baseFile?: string, base?: string): string {
  const definition = schemaFile(file).definitions[name];
  const inherited = base ? schemaFile(baseFile).definitions[base].properties : {};
  const rows = entries(definition.properties)
    .filter(([key, { description }]) => key !== "$schema" && !(inherited[key] && !description))
    .map(([key, schema]) => [nameIn(definition, key), meaning(resolved(file, schema))]);
  const explained = rows.filter(([, text]) => text);
  const others = rows.filter(([, text]) => !text).map(([key]) => key);
  return table(["Member", "Holds"], explained) + (others.length ? `\n\nIt also has ${others.join(", ")}.` : "");
}

/**
 * A description may list routes, each as `POST /path: what it does.` The definition is a route's answer, or its body
 * if the route's text ends "The answer is a NAME."
 */
function routesOf(definition: Json) {
  const ROUTE = /([A-Z]+) (?:\/api\/v1)?(\/\S*): (.*?)(?: The answer is an? (\w+)\.)?(?= [A-Z]+ \/\S*: |$)/g;
  return [...(definition.description ?? "").matchAll(ROUTE)].map(([, method, path, text, answerName]) => ({
    path,
    request: code(`${method} /api/v1${path}`),
    text: sentences(text, answerName && `Body: ${namesIn(definition)}.`),
    answer: namesIn(answerName ? definitionNamed(answerName) : definition),
  }));
}

function definitionNamed(name: string): Json {
  const files = readdirSync(join(ROOT, "protocol/schemas"));
  return files.map((file) => load(`protocol/schemas/${file}`).definitions[name]).find(Boolean);
}

function routes(...files: string[]): string {
  const all = files
    .flatMap((file) => Object.values(schemaFile(file).definitions).flatMap(routesOf))
    .sort((one, other) => one.path.localeCompare(other.path, "en"));
  const lines = all.map(({ request, text, answer }) => {
    const first = all.find((route) => route.answer === answer).request;
    return sentences(`- ${request}: ${text}`, answer && `Answer: ${first === request ? answer : `as ${first}`}.`);
  });
  return lines.join("\n");
}

function messages(union: string): string {
  const rows = schemaFile("messages").definitions[union].oneOf.map((choice: Json) => {
    const message = resolved("messages", choice);
    return [code(message.properties.type.const), namesIn(message, ["type"]), message.description];
  });
  return table(["`type`", "Members", "Meaning"], rows);
}

/** A description with `as` is laid over a shared one. */
function withShared(about: Json): Json {
  const base = load("server/scenarios/fields/shared.json")[about.as] ?? {};
  const each = about.each && { ...base.each, ...about.each, fields: { ...base.each?.fields, ...about.each.fields } };
  return { ...base, ...about, each: each ?? base.each, fields: { ...base.fields, ...about.fields } };
}

function values({ kind, min, max, choices, from, when, default: usual, blank }: Json): string {
  const range = ["whole", "number"].includes(kind) && `${min} to ${max}`;
  const picks = [choices && codes(Object.keys(choices)), from && `from ${from}`].filter(Boolean).join(", or ");
  const held = range || (kind === "several" ? `a list ${picks}` : picks) || kind;
  const otherwise = blank?.toLowerCase() ?? usual;
  return sentences(held, when?.shape && `(${when.shape}s only)`, otherwise !== undefined && `(default: ${otherwise})`);
}

/** The fields of a section of a rules table, or of each of its rows, as the editor describes them. */
function fields(ruleset: string, path: string): string {
  const about = withShared(follow(load(`server/scenarios/fields/${ruleset}.json`), path.split(".")));
  const rows = entries((about.each ?? about).fields).map(([key, given]) => {
    const field = withShared(given);
    return [code(key), values(field), sentences(`**${field.label}.**`, field.hint)];
  });
  return table(["Field", "Values", "In the editor"], rows);
}

function options(ruleset: string): string {
  const rows = load(`server/scenarios/rules/${ruleset}.json`).options.map((option: Json) => {
    const choices = option.choices?.map(({ value, label }: Json) => `${code(value)}: ${label}.`) ?? [];
    const range = option.max !== undefined && `${option.min} to ${option.max}.`;
    return [`${option.label} (${code(option.key)})`, code(option.default), sentences(range, option.hint, ...choices)];
  });
  return table(["Option", "Default", "Meaning"], rows);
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

function help(program: string): string {
  const sections = subcommands(program).flatMap(({ name, usage, text, flags }) => [
    `## ${name}`,
    text.replace(name, code(usage)),
    ...(flags.length
      ? [
          table(
            ["Argument", "Meaning"],
            flags.map(([flag, said]) => [code(flag), said]),
          ),
        ]
      : []),
  ]);
  return sections.join("\n\n");
}

function man(program: string): string {
  const lines = subcommands(program).flatMap(({ usage, text, flags }) => [
    `.SS ${usage}`,
    text,
    ...flags.flatMap(([flag, said]) => [".TP", `.B ${flag}`, said]),
  ]);
  return `${lines.join("\n").replaceAll("-", "\\-")}\n`;
}

const MARKDOWN = { members, routes, messages, fields, options, stock, help };

export function generate(request: string): string {
  const [kind, ...words] = request.split(" ");
  return kind === "man" ? man(words[0]) : `\n${MARKDOWN[kind](...words)}\n\n`;
}
