// What the tests of alerts share.
import { expect } from "@playwright/test";
import { startGame } from "./api";
import { Client } from "./client";
import { nextToMove, order } from "./player";

/** A game whose `mover` is connected, and whose other player has gone after `prepare(id, token)`. */
export async function leaveGame(server, prepare) {
  const { id, seats } = await startGame(server);
  const players = await Promise.all(seats.map(({ token }) => new Client(server, id, token).listen()));
  const mover = await nextToMove(players);
  const absent = players.find((player) => player !== mover);
  await prepare(id, absent.token);
  absent.cut();
  await mover.until(() => mover.signal("presence").online.length === 1);
  return { id, mover, absent };
}

export const leaveAsMember = (device) => leaveGame(device.server, (id, token) => device.bring(id, token));

/** It makes it the other player's move. */
export const offerDraw = (player) => order(player, { verb: "propose", what: "draw" });

export async function offerDrawAgain(player) {
  await order(player, { verb: "withdraw" });
  await offerDraw(player);
}

export const logs = (server, pattern) => expect.poll(() => server.program.stderr).toMatch(pattern);

/** The member's channels, once nothing that they asked for is still to be sent. */
export async function settled(device) {
  let channels = [];
  const isSending = async () => {
    ({ channels } = await device.ask("/alerts"));
    return channels.some(({ sending }) => sending);
  };
  await expect.poll(isSending, { intervals: [30] }).toBe(false);
  return channels;
}
