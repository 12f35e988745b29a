// An alert for a seat that is connected waits to learn whether its player has seen the turn.
import { leaveWithShortHold, offerDraw, offerDrawAgain, owed } from "./support/alerts";
import { Client } from "./support/client";
import { test as base, expect } from "./support/fixtures";
import { order } from "./support/player";

const test = base.extend({
  table: async ({ startServer, startWebhook }, use) => {
    const mock = await startWebhook();
    const { server, id, mover, absent } = await leaveWithShortHold(startServer, mock);
    const owes = (alerts) => expect.poll(() => owed(server), { intervals: [50] }).toEqual(alerts);
    const callsInTheEnd = async () => {
      await owes([]);
      return mock.calls.length;
    };
    await use({ server, id, mock, mover, player: absent, isHeld: () => owes(["held"]), callsInTheEnd });
  },
});

test("a locked phone, whose socket lingers, is alerted", async ({ table }) => {
  await table.player.resume();
  table.player.socket.pause();
  await offerDraw(table.mover);
  expect(await table.callsInTheEnd()).toBe(1);
  expect(table.mock.calls[0].body).toBe(`Your move: ${table.server.url}/g/${table.id}`);
});

test("a client that sends no `seen` is not alerted if it stays, says goodbye or gives a command", async ({ table }) => {
  const { mover, player, isHeld, callsInTheEnd } = table;
  await player.resume();
  await offerDraw(mover);
  expect(await callsInTheEnd()).toBe(0);

  await offerDrawAgain(mover);
  await isHeld();
  player.socket.close();
  expect(await callsInTheEnd()).toBe(0);

  await player.resume();
  await offerDrawAgain(mover);
  await isHeld();
  await order(player, { verb: "say", text: "Let me think." });
  player.cut();
  expect(await callsInTheEnd()).toBe(0);
});

test("a page that has not seen the turn gets one alert, however many turns passed, and though it closes", async ({
  table,
}) => {
  const { mover, player, isHeld, callsInTheEnd } = table;
  await player.resume({ seen: true });
  const before = player.seq;
  await offerDraw(mover);
  await offerDrawAgain(mover);
  await offerDrawAgain(mover);
  player.send({ type: "seen", seq: before });
  expect(await callsInTheEnd()).toBe(1);

  await offerDrawAgain(mover);
  await isHeld();
  player.socket.close();
  expect(await callsInTheEnd()).toBe(2);
});

test("one page's `seen` is enough, and the opponent hears nothing of it", async ({ table }) => {
  const { server, id, mover, player, callsInTheEnd } = table;
  await new Client(server, id, player.token).resume({ seen: true });
  await player.resume({ seen: true });
  await offerDraw(mover);
  await player.settle();
  const heard = mover.messages.length;
  player.send({ type: "seen", seq: player.seq });
  await player.settle();
  player.cut();
  expect(await callsInTheEnd()).toBe(0);
  await mover.settle();
  expect(mover.messages.slice(heard, -1)).toEqual([]);
});

test("a held alert outlasts a stop and a crash", async ({ table }) => {
  const { server, mover, player, isHeld, callsInTheEnd } = table;
  await player.resume();
  await offerDraw(mover);
  await isHeld();
  await server.restart();
  expect(await callsInTheEnd()).toBe(1);

  await Promise.all([mover.resume(), player.resume({ seen: true })]);
  await offerDrawAgain(mover);
  await isHeld();
  await server.crash();
  await server.restart();
  expect(await callsInTheEnd()).toBe(2);
});

test("a bad `seen` is refused, and nobody else's drops a seat's alert", async ({ table }) => {
  const { server, id, mover, player, callsInTheEnd } = table;
  const spectator = await Client.join(server, id);
  await player.resume({ seen: true });
  await offerDraw(mover);
  await Promise.all([player.settle(), spectator.settle()]);
  for (const seq of [undefined, "1", -1, player.seq + 1]) {
    expect(await player.exchange({ type: "seen", seq })).toMatchObject({ code: "bad_field" });
  }
  for (const other of [mover, spectator]) {
    other.send({ type: "seen", seq: other.seq });
  }
  expect(await callsInTheEnd()).toBe(1);
});
