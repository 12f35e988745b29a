// Chat, resigning, draws and take-backs, through crashes and lost links.
import { claim, createGame, record, startGame } from "./support/api";
import { Client } from "./support/client";
import { expect, test } from "./support/fixtures";
import {
  crashAndResume,
  expectStoredFrames,
  legalCommand,
  moveInPublic,
  nextToMove,
  order,
  play,
  seatEverybody,
} from "./support/player";

const said = (client) => client.events("chat").map(({ facts }) => facts.said);

test("chat is kept from before the start to after a resignation", async ({ startServer }) => {
  const server = await startServer();
  const game = await createGame(server, { options: { quick_start: true } });
  const sit = async (seat) => Client.join(server, game.id, (await claim(server, game, seat)).token);
  const first = await sit(game.seats[0]);
  await order(first, { verb: "say", text: "Tēnā koe" });
  const second = await sit(game.seats[1]);
  await order(second, { verb: "resign" });

  await crashAndResume(server, [first, second]);
  expect(first.view).toMatchObject({ phase: "over", outcome: { winner: game.seats[0].role } });
  await order(second, { verb: "say", text: "Well played" });
  expect(said(await Client.join(server, game.id, first.token))).toEqual(["Tēnā koe", "Well played"]);
  expect(said(await Client.join(server, game.id))).toEqual([]);
});

/** A take-back undoes a whole turn, so only a turn's first move goes back to the view just before it. */
async function beginTurn(players, spectator) {
  const move = await moveInPublic(players, spectator);
  const underWay = Object.values(move.before.pieces).some(({ tags }) => tags?.includes("acting"));
  return move.before.prompt.step === "action" && !underWay ? move : beginTurn(players, spectator);
}

test("a take-back and a draw can each be answered after a crash", async ({ startServer }) => {
  const server = await startServer();
  const { players, spectator, everybody } = await seatEverybody(server);
  await play(players, 6);
  const { mover, before } = await beginTurn(players, spectator);
  const other = players.find((player) => player !== mover);
  await order(mover, { verb: "propose", what: "take_back" });
  await crashAndResume(server, everybody);
  await order(other, { verb: "accept" });
  await order(mover, { verb: "propose", what: "draw" });
  expect([mover.view.pieces, mover.view.prompt]).toEqual([before.pieces, before.prompt]);

  await crashAndResume(server, everybody);
  await order(other, { verb: "accept" });
  expect(other.view.phase).toBe("over");
  expect(other.view.outcome).not.toHaveProperty("winner");
  await expectStoredFrames(everybody);
});

/** Loses its link after every message that it is sent, with whatever was on the way behind it. */
class Flicker extends Client {
  receive(text) {
    super.receive(text);
    this.cut();
  }

  /** Connects, sends, and resolves to the one message that gets through. */
  async blink(...messages) {
    await this.connect();
    for (const message of messages) {
      this.send(message);
    }
    return this.until(() => this.messages[0]);
  }
}

test("a game in which the link is cut at every message converges, and each order applies once", async ({ server }) => {
  const { id, seats } = await startGame(server, { options: { quick_start: true, rounds: 1 } });
  const steady = await Promise.all(seats.map(({ token }) => Client.join(server, id, token)));
  const flickers = seats.map(({ token }) => new Flicker(server, id, token));
  const hello = ({ token, seq }) => ({ type: "hello", protocol: 1, token, after: seq });
  const given = [];
  for (let mover = await nextToMove(steady); mover; mover = await nextToMove(steady)) {
    const flicker = flickers[steady.indexOf(mover)];
    given.push(await legalCommand(mover));
    const message = { type: "command", id: `order ${given.length}`, ...given.at(-1) };
    let reply = await flicker.blink(hello(flicker), message);
    while (reply.type === "frame") {
      reply = await flicker.blink(hello(flicker), message);
    }
    expect(reply).toEqual({ type: "ack", id: message.id });
  }
  for (const [seat, flicker] of flickers.entries()) {
    while (flicker.seq < steady[seat].seq) {
      await flicker.blink(hello(flicker));
    }
    expect(flicker.frames).toEqual(steady[seat].frames);
    expect(flicker.view).toMatchObject({ phase: "over" });
  }
  const { commands } = await record(server, id, seats[0].token);
  expect(commands.filter(({ kind }) => kind === "command").map(({ command }) => command)).toEqual(given);
});
