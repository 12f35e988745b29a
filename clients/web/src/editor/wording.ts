// The server words a problem for somebody who can see the JSON. These put it in the names that are on the screen.
import type { Description, Descriptions, Finding, RulesetEntry } from "../protocol";
import { capitalised, wordFor } from "../words";
import { isBranch, isSame, isTable, type Path, valueAt } from "./paths";

/** How the server starts a message: with the path, in quotes. */
export const QUOTED_PATH = /^"[^"]*" /;
/** As the server words a key that it does not know, and its guess at what was meant. */
export const STRAY_KEY = /is not something Kohu knows\.(?: Did you mean "(\w+)"\?)?/;

const PARTS = new Map([
  ["at", "place"],
  ["at_time", "winner on time"],
  ["breaks_at", "secret limit"],
  ["buy", "what it may buy"],
  ["hidden", "“starts hidden”"],
  ["holder", "“held by”"],
  ["image", "file"],
  ["like", "“Is like”"],
  ["needed", "objectives to hold"],
  ["pause_seconds", "fixed pause"],
  ["player_clock", "players’ time"],
  ["underlay", "picture"],
]);

const ITEMS = new Map([
  ["briefing", "paragraph"],
  ["line", "corner"],
  ["men", "man"],
  ["outline", "corner"],
]);

/** The keywords or roles that a member may hold. */
const CHOICES = /(?<=^must be )[\w-]+(?:, [\w-]+)* or [\w-]+(?=\.$)/;

const MOST_CHOICES_TOLD = 6;

const PLAINER: [RegExp, string][] = [
  [/^is missing: it must be .*/, "is missing."],
  [/must be a list of (\d+(?: to \d+)?) items/, "must number $1"],
  [/must be the id of /, "must be "],
  [/is ".*", and no place has that id/, "is not on the map"],
  [/a place: \[x, y\].*/, "a place on the map."],
  [/must be (?:text, in double quotes|an object, in \{ \})\./, "is not written as Kohu expects."],
  [/must be true or false/, "must be on or off"],
  [/cannot be in the same term as "hold"/, "cannot be in the same term as ground to hold"],
  [/is an? .*, so its shape must be given as "outline".*/, "is drawn as a line, but its kind is an area."],
  [/is an? .*, so its shape must be given as "line".*/, "is drawn as an area, but its kind is a line."],
  [/"(ghosts)"/, "Ghosts"],
  [/"(points|camp)"/, "$1"],
];

/** The name of the side, commander, zone or feature that the file knows by that role or id. */
function nameKnownAs(part: unknown, key: string): string | undefined {
  if (!isBranch(part)) {
    return undefined;
  }
  if (part.role === key || part.id === key) {
    return typeof part.name === "string" ? part.name : "";
  }
  return Object.values(part).reduce<string | undefined>((name, inner) => name ?? nameKnownAs(inner, key), undefined);
}

/** One for each key of the path, where there is one. A row's is labelled with its name. */
function descriptionsAlong(
  file: unknown,
  path: Path,
  { fields }: Partial<RulesetEntry> = {},
): (Description | undefined)[] {
  const group = (members: Descriptions = {}): Description => ({ kind: "group", fields: members });
  const rules = group(fields?.rules);
  const terms: Description = { kind: "list", each: fields?.parts?.term };
  let about: Description | undefined = group({ rules, period: group({ rules }), victory: group({ terms }) });
  return path.map((key, index) => {
    const isRow = about?.kind === "rows";
    const name = valueAt(file, [...path.slice(0, index + 1), "name"]);
    about = (valueAt(about?.fields, [key]) as Description | undefined) ?? about?.each;
    return about && isRow
      ? { ...about, label: capitalised(typeof name === "string" ? name : wordFor(String(key))) }
      : about;
  });
}

function partInWords(file: unknown, key: string, owner?: string | number): string {
  const isRole = owner === "losses" || owner === "points";
  return (isRole && nameKnownAs(valueAt(file, ["sides"]), key)) || (PARTS.get(key) ?? wordFor(key));
}

function nameOfItem(file: unknown, path: Path): string {
  const item = valueAt(file, path);
  const [name, kind] = [valueAt(item, ["name"]), valueAt(item, ["kind"]) ?? valueAt(item, ["type"])];
  if (typeof name === "string" && name !== "") {
    return name;
  }
  const [list, index] = [path.at(-2), Number(path.at(-1)) + 1];
  const one = ITEMS.get(String(list)) ?? (typeof list === "string" ? wordFor(list).replace(/s$/, "") : "number");
  return typeof kind === "string" ? wordFor(kind) : `${one} ${index}`;
}

function plainly(file: unknown, { message, path }: Finding, ruleset?: RulesetEntry): string {
  const cause = message.replace(QUOTED_PATH, "");
  if (STRAY_KEY.test(cause)) {
    return cause;
  }
  const sides = valueAt(file, ["sides"]);
  const sideName = (role: string): string => nameKnownAs(sides, role) || role;
  const { kind, choices } = descriptionsAlong(file, path, ruleset).at(-1) ?? {};
  const chosen = (word: string): string => choices?.[word]?.toLowerCase() ?? wordFor(sideName(word));
  const isUnchosen = kind === "several" && isSame(valueAt(file, path), []);
  if (isUnchosen || (CHOICES.exec(cause)?.[0].split(",").length ?? 0) > MOST_CHOICES_TOLD) {
    return isUnchosen ? "has nothing chosen yet." : "is not one of the choices.";
  }
  return PLAINER.reduce((text, [written, plain]) => text.replace(written, plain), cause)
    .replace(/ zone "([^"]*)"/, (_, id: string) => ` zone${nameKnownAs(sides, id) ? `, ${sideName(id)}` : ""}`)
    .replace(CHOICES, (list) => list.replace(/[\w-]+/g, chosen));
}

/** The message, with names that are on the screen in place of the path. */
export function problemInWords(file: unknown, problem: Finding, ruleset?: RulesetEntry): string {
  const { message, path } = problem;
  if (!QUOTED_PATH.test(message)) {
    return message;
  }
  // Which of a place's two numbers is at fault means nothing on a map.
  const trimmed = path.at(-2) === "at" ? path.slice(0, -1) : path;
  const labels = descriptionsAlong(file, trimmed, ruleset).map((about) => about?.label);
  const steps = trimmed.flatMap((key, index) => {
    if (typeof key === "number") {
      // Which item of a list of words is at fault is plain from the cause.
      return labels[index - 1] && typeof valueAt(file, path.slice(0, index + 1)) === "string"
        ? []
        : [nameOfItem(file, path.slice(0, index + 1))];
    }
    const isLeadIn = index < trimmed.length - 1 && (key === "rules" || trimmed[index + 1] === "terms");
    if (isLeadIn || (typeof trimmed[index + 1] === "number" && labels[index] === undefined)) {
      return [];
    }
    // A field's label may be a phrase, which would run into the cause.
    const label = labels[index];
    const isField = index > 1 && !isTable(valueAt(file, trimmed.slice(0, index + 1)));
    return [(label && isField ? `“${label}”` : label) ?? partInWords(file, key, trimmed[index - 1])];
  });
  return `${capitalised(steps.join(" › "))} ${plainly(file, problem, ruleset)}`;
}

/** For the side of the field that it is about. */
export function causeOf(file: unknown, problem: Finding, ruleset: RulesetEntry): string {
  return QUOTED_PATH.test(problem.message) ? `This ${plainly(file, problem, ruleset)}` : problem.message;
}

/** For a file that only a text editor can mend. */
export function byLine({ message, line }: Finding): string {
  return line === undefined || /\bline \d/i.test(message) ? message : `Line ${line}: ${message}`;
}
