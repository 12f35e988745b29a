// What the tests of alerts share.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { startGame, webhook } from "./api";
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

/**
 * As `leaveGame`, with a webhook, on a server that holds an alert for under three seconds. The pings are quickened only
 * now, since none is answered while a schema is first compiled.
 */
export async function leaveWithShortHold(startServer, mock) {
  const server = await startServer({ flags: ["--allow-alerts", mock.url] });
  const game = await leaveGame(server, (id, token) =>
    webhook(server, id, token, { url: `${mock.url}/hook`, style: "ntfy" }),
  );
  server.settings.flags.push("--ping-every", "600");
  await server.restart();
  await game.mover.resume();
  return { server, ...game };
}

/** It makes it the other player's move. */
export const offerDraw = (player) => order(player, { verb: "propose", what: "draw" });

export async function offerDrawAgain(player) {
  await order(player, { verb: "withdraw" });
  await offerDraw(player);
}

/** Each alert that is still owed: "held" if it is waiting after a try, or else "due". */
export function owed(server) {
  const query = "SELECT iif(tries > 0 AND NOT sending, 'held', 'due') FROM alerts WHERE due IS NOT NULL";
  const flags = ["-readonly", "-cmd", ".timeout 2000", join(server.folder, "kohu.sqlite")];
  return execFileSync("sqlite3", [...flags, query], { encoding: "utf8" }).match(/\w+/g) ?? [];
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
