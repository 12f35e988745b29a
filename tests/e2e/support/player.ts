// Plays any ruleset at random, from the view's vocabulary alone.
import { expect } from "@playwright/test";
import { startGame } from "./api";
import { anyOf, between } from "./chance";
import { Client } from "./client";

const ROUNDS_OF_TRIES = 200;

function shuffled(items) {
  const left = [...items];
  return items.map(() => left.splice(between(0, left.length - 1), 1)[0]);
}

function cornersOf(within, { width, depth }) {
  if (within?.disc) {
    return [-1, 1].map((sign) => within.disc.at.map((middle) => middle + sign * within.disc.radius));
  }
  return (
    within?.outline ??
    within?.line ?? [
      [0, 0],
      [width, depth],
    ]
  );
}

function anyPoint(input, view) {
  const corners = cornersOf(input.within, view.table);
  const spans = [0, 1].map((axis) => corners.map((corner) => corner[axis]));
  return spans.map((span) => between(Math.min(...span), Math.max(...span)));
}

const PICKERS = {
  point: anyPoint,
  points: (input, view) => Array.from({ length: input.min ?? 1 }, () => anyPoint(input, view)),
  piece: (input) => anyOf(input.among),
  terrain: (input) => anyOf(input.among),
  pieces: (input) => shuffled(input.among).slice(0, input.min || 1),
  choice: (input) => anyOf(input.items).id,
  number: (input) => between(input.min, input.max),
  text: () => "Kia ora.",
  allot: (input) => Object.fromEntries(shuffled(input.items).map((item, index) => [item.id, index + 1])),
};

export function filled(option, view) {
  const required = (option.inputs ?? []).filter((input) => !input.optional);
  const picks = required.map((input) => [input.field, PICKERS[input.kind](input, view)]);
  return { ...option.command, ...Object.fromEntries(picks) };
}

async function someOptions(client) {
  const { options = [], pieces = [] } = client.view.prompt;
  // Leaving the pieces out now and then favours passing, which keeps games short.
  const answer =
    pieces.length > 0 && between(0, 3) > 0 ? await client.query({ ask: "options", piece: anyOf(pieces) }) : {};
  return [...options, ...(answer.options ?? [])].filter((option) => !option.current);
}

/** A command that the preview accepts, for a client that has a prompt. */
export async function legalCommand(client, suits = (_command) => true) {
  for (let round = 0; round < ROUNDS_OF_TRIES; round++) {
    for (const option of shuffled(await someOptions(client))) {
      const command = filled(option, client.view);
      if (suits(command) && (await client.query({ ask: "preview", command })).type === "answer") {
        return command;
      }
    }
  }
  throw new Error(`No legal command for ${JSON.stringify(client.view.prompt)}`);
}

/** The first of the players who is asked for something, once all are up to date. */
export async function nextToMove(players) {
  await Promise.all(players.map((player) => player.settle()));
  return players.find((player) => player.view.prompt);
}

/** Plays so many commands, or until none of the players is asked for one. */
export async function play(players, commands = Number.POSITIVE_INFINITY) {
  let mover = await nextToMove(players);
  for (let played = 0; mover && played < commands; played++) {
    await order(mover, await legalCommand(mover));
    mover = await nextToMove(players);
  }
}

/** A started game with a client at each person's seat, and a spectator. */
export async function seatEverybody(server, request = {}) {
  const game = await startGame(server, request);
  const players = await Promise.all(game.seats.map(({ token }) => Client.join(server, game.id, token)));
  const spectator = await Client.join(server, game.id);
  return { ...game, players, spectator, everybody: [...players, spectator] };
}

/** Fails if any of the clients gets a frame during the action, or could be given one afterwards. */
export async function expectNoChange(clients, action) {
  await Promise.all(clients.map((client) => client.settle()));
  const before = clients.map((client) => client.seq);
  await action();
  await Promise.all(clients.map((client) => client.resume()));
  expect(clients.map((client) => client.seq)).toEqual(before);
}

/** Fails unless each client has been sent exactly the frames that the server has stored for it. */
export async function expectStoredFrames(clients) {
  for (const client of clients) {
    await client.settle();
    const newcomer = await Client.join(client.server, client.game, client.token);
    expect(client.frames).toEqual(newcomer.frames);
    newcomer.cut();
  }
}

/** Gives so many commands against the computer, or plays to the end. */
export async function playComputer(player, commands = Number.POSITIVE_INFINITY) {
  for (let played = 0; played < commands; played++) {
    await player.until(() => player.view.prompt ?? player.view.outcome);
    if (player.view.outcome) {
      return;
    }
    await play([player], 1);
  }
}

/** Gives a command that must be accepted. */
export async function order(player, command) {
  const answer = await player.command(command);
  if (answer.type !== "ack") {
    throw new Error(`${JSON.stringify(command)} was answered with ${JSON.stringify(answer)}`);
  }
}

/** One proposes, and the other accepts. */
export async function agree([proposer, answerer], what, more = {}) {
  await order(proposer, { verb: "propose", what, ...more });
  await order(answerer, { verb: "accept" });
  await proposer.settle();
}

/** Kills the server, starts it again, and brings the clients back. */
export async function crashAndResume(server, clients) {
  await server.crash();
  await server.restart();
  await Promise.all(clients.map((client) => client.listen()));
}

/** Plays until the spectator sees a move. Resolves to who made it, and to his view before he did. */
export async function moveInPublic(players, spectator) {
  await spectator.settle();
  const [mover, seq] = [await nextToMove(players), spectator.seq];
  const before = mover.view;
  await play(players, 1);
  await spectator.settle();
  return spectator.seq > seq ? { mover, before } : moveInPublic(players, spectator);
}
