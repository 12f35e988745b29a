// Puts a position's examples to a real server, and gives what is to be drawn and printed.
import { expect } from "@playwright/test";
import { INCH } from "../../../clients/web/src/geometry";
import type { Answer, Piece, Refused, View } from "../../../clients/web/src/protocol";
import { effectOf, percent, signed } from "../../../clients/web/src/words";
import { startGame } from "../../e2e/support/api";
import { Client } from "../../e2e/support/client";
import { nextToMove, order } from "../../e2e/support/player";
import type { Server } from "../../e2e/support/server";
import type { Scene } from "./drawing";
import type { Example, Position } from "./positions";

const LETTERS = "abcdef";
const MOST_GAMES = 30;

function handleOf({ pieces }: View, name: unknown): string | undefined {
  return Object.keys(pieces).find((handle) => pieces[handle].name === name);
}

function withHandles(message: object, view: View): object {
  return JSON.parse(
    JSON.stringify(message),
    (_, value) => (typeof value === "string" && handleOf(view, value)) || value,
  );
}

/** Everybody else passes, and nobody plays a card. */
async function passUntilTurnOf(players: Client[], man: string): Promise<void> {
  for (;;) {
    const mover = await nextToMove(players);
    const { step, facts, options } = mover.view.prompt;
    if (step === "action" && facts.man === handleOf(mover.view, man)) {
      return;
    }
    await order(mover, options.find(({ command }) => ["pass", "hold"].includes(command.verb)).command);
  }
}

async function setUp(server: Server, { name, scenario, turn }: Position): Promise<Client[]> {
  const game = await startGame(server, { scenario: { format: 1, name, title: name, ...scenario }, options: {} });
  const players = await Promise.all(game.seats.map(({ token }) => Client.join(server, game.id, token)));
  await (turn ? passUntilTurnOf(players, turn) : Promise.all(players.map((each) => order(each, { verb: "ready" }))));
  await nextToMove(players);
  return players;
}

async function ask(server: Server, position: Position, example: Example, games = MOST_GAMES) {
  const { after, until, defender, query } = example;
  const players = await setUp(server, position);
  const asker = players[defender ? 1 : 0];
  if (after) {
    await order(players[0], withHandles(after, players[0].view));
    await asker.settle();
  }
  if (until && asker.events(until).length === 0) {
    expect(games, `games left in which to get ${until}`).toBeGreaterThan(1);
    return ask(server, position, example, games - 1);
  }
  return { view: asker.view as View, reply: (await asker.query(withHandles(query, asker.view))) as Answer | Refused };
}

/** `quoted` gathers the sentences of a diagram's examples, so that each is printed once. */
function inWords(reply: Answer | Refused, quoted: Set<string>): string {
  if (reply.type === "refused") {
    return `“${reply.message}”`;
  }
  const { text, lines = [], modifiers = [], odds = [] } = reply;
  const working = modifiers.map((each) => `${each.label}: ${signed(each.value)}${effectOf(each)}`).join("; ");
  const chances = odds.map(({ label, chance }) => `${label} **${percent(chance)}**.`);
  const said = [text, ...lines].join(" ").split(/(?<=\.) /);
  const fresh = said.filter((sentence, index) => index === 0 || !quoted.has(sentence));
  for (const sentence of said) {
    quoted.add(sentence);
  }
  return [`“${fresh.join(" ")}”`, working && `(${working})`, ...chances].filter(Boolean).join(" ");
}

/** Only what is drawn, so that no other change to a view makes a diagram stale. */
function drawnPart({ table, terrain, pieces, seats }: View): View {
  // Stands are labelled to match the text, which calls them by name: T1 for Taua 1.
  const drawn = ({ kind, type, sign, side, name, label, at, facing, arc, size, depth, tags }: Piece) => {
    const initials = kind === "stand" ? name.replace(/(?<=.)\D+/, "") : label;
    return { kind, type, sign, side, name, label: initials, at, facing, arc, size, depth, tags };
  };
  const each = <Part>(parts: Record<string, Part>, change: (part: Part) => object) =>
    Object.fromEntries(Object.entries(parts).map(([key, part]) => [key, change(part)]));
  return {
    table,
    terrain: each(terrain, ({ kind, style, outline, line, disc }) => ({ kind, style, outline, line, disc })),
    pieces: each(pieces, drawn),
    seats: each(seats, ({ index }) => ({ index })),
  } as View;
}

export async function evaluate(server: Server, position: Position): Promise<{ scene: Scene; markdown: string }> {
  const { name, alt, examples, arcs = [], depth = position.scenario.table.depth } = position;
  const results = await Promise.all(examples.map((example) => ask(server, position, example)));
  const { view } = results[0];
  const marks = [...Object.values(view.marks ?? {}), ...results.flatMap(({ reply }) => reply.marks ?? [])];
  const scene = {
    view: drawnPart(view),
    depth: depth * INCH,
    marks: [...new Map(marks.map((mark) => [JSON.stringify(mark), mark])).values()],
    arcs: arcs.map((piece) => handleOf(view, piece)),
    letters: Object.fromEntries(examples.map(({ at }, index) => [LETTERS[index], at.map((length) => length * INCH)])),
  };
  const quoted = new Set<string>();
  const items = examples.map(
    ({ says }, index) => `- **(${LETTERS[index]})** ${says}\n  ${inWords(results[index].reply, quoted)}`,
  );
  return { scene, markdown: `![${alt}](../diagrams/${name}.svg)\n\n${items.join("\n")}` };
}
