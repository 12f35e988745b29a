// The opened journals, in words and on the map. Both are made from the very text that was hashed.
import { distance } from "../geometry";
import { lengthInWords, placeInWords } from "../places";
import type { Mark, Piece, Point, View } from "../protocol";
import { sidesIn } from "../teams";

/** As open-commands.schema.json lists its members, with its page and its side. */
export interface Line {
  page: number;
  act: string;
  side?: string;
  name?: string;
  kind?: string;
  dummy?: boolean;
  at?: Point;
  from?: Point;
  facing?: number;
  size?: number;
  depth?: number;
  symbol?: string;
  in?: string;
  die?: number;
  counter?: number;
}

function parsed(text: string): Omit<Line, "page"> {
  try {
    return { act: "unreadable", ...JSON.parse(text) };
  } catch {
    return { act: "unreadable" };
  }
}

export function linesIn(view: View): Line[] {
  const lines = Object.entries(view.journals ?? {}).flatMap(([seal, { pages }]) =>
    Object.entries(pages).flatMap(([page, text]) =>
      text
        .split("\n")
        .filter(Boolean)
        .map((line) => ({ side: sidesIn(view)[seal] && seal, ...parsed(line), page: Number(page) })),
    ),
  );
  return lines.filter(({ act }) => act !== "nonce").sort((a, b) => a.page - b.page);
}

export function lineInWords(line: Line, { table }: View): string {
  const { act, at, from, die, counter } = line;
  const name = `${line.name}${line.dummy ? " (a dummy)" : ""}`;
  const place = at ? placeInWords(at, table) : line.in ? `in ${line.in}` : "off the table";
  const way = at && from ? `moves ${lengthInWords(distance(from, at), table)} to` : "comes on at";
  const words: Record<string, string> = {
    deploy: `${name}: ${place}.`,
    counter: `Counter ${counter}: ${line.name ?? "nobody"}.`,
    move: `${name} ${way} ${place}.`,
    face: `${name} turns to face ${line.facing}°.`,
    hide: `${name} hides again at ${place}.`,
    fire: `${name} fires from ${place}, with a lowest die of ${die}.`,
    remove: `${name} is taken off unseen.`,
    umpire: "The umpire acts. The record says what was done.",
  };
  return words[act] ?? "A line that this page cannot read.";
}

/** The pieces where they were sealed, an arrow for each hidden move, and every counter turned over. */
export function sealedView(view: View, lines: Line[]): View {
  const pieces = lines.flatMap(({ act, at, name, kind, side, facing, size = 0, depth, symbol }): Piece[] =>
    act === "deploy" && at
      ? [
          {
            kind: depth ? "stand" : symbol ? "figure" : "ghost",
            type: kind,
            name,
            side,
            at,
            facing,
            size,
            depth: depth || undefined,
            symbol,
          },
        ]
      : [],
  );
  const marks = lines.flatMap(({ act, at, from }): Mark[] => {
    const placed = at && (act === "move" || act === "hide");
    return placed ? [from ? { kind: "path", line: [from, at] } : { kind: "pick", at }] : [];
  });
  const turned = lines.flatMap(({ counter, name, side }) =>
    counter === undefined ? [] : [[counter, { state: "turned_over", name, side }] as const],
  );
  return {
    ...view,
    pieces: Object.fromEntries(pieces.entries()),
    marks: Object.fromEntries(marks.entries()),
    real_table: { ...view.real_table, counters: Object.fromEntries(turned) },
  };
}
