// Members who list games at the club, and take its seats.
import { call, claim, createGame, newNonce, succeed } from "./api";
import { Client } from "./client";
import { DUEL } from "./duel";
import { Device } from "./members";
import { order } from "./player";
import { conform } from "./schemas";

/** Returns the device's token. */
export async function newMember(server, name, key?) {
  return (await Device.join(server, name, key)).token;
}

export function list(server, game, member, listing) {
  return call(server, `/club/games/${game.id}`, { token: member, body: listing });
}

export async function clubLists(server, member?) {
  return (await succeed(200, call(server, "/club", { token: member }))).lists;
}

export function take(server, challenge, member, role) {
  const body = conform("club/Acceptance", { role, nonce: newNonce() });
  return call(server, `/club/challenges/${challenge}`, { token: member, body });
}

/** A game whose maker has sat down as that member, with the maker's `seat`. */
export async function makeGame(server, member, request = {}) {
  const { maker = "south", name = "Mere", ...rest } = Object(request);
  const game = await createGame(server, { scenario: DUEL, options: { quick_start: true }, maker, ...rest });
  const own = game.seats.find(({ role }) => role === maker);
  const seat = await claim(server, game, own, name);
  await succeed(200, call(server, `/me/seats/${game.id}`, { token: member, body: { token: seat.token } }));
  return { ...game, seat };
}

/** The same, listed and shown with all its empty seats on offer, and with its `challenge`'s id. */
export async function postChallenge(server, member, request = {}, listing = {}) {
  const game = await makeGame(server, member, request);
  const open = game.seats.filter(({ role, invite }) => invite && role !== game.seat.role).map(({ role }) => role);
  await succeed(200, list(server, game, member, conform("club/NewListing", { open, shown: true, ...listing })));
  const { challenges } = await clubLists(server, member);
  return { ...game, open, challenge: challenges.items.find((item) => item.game === game.id)?.id };
}

/** A shown game, with the others in its seats in order. Gives `tokens` by role. */
export async function startListed(server, [maker, ...others], request = {}) {
  const game = await postChallenge(server, maker, request);
  const tokens = { [game.seat.role]: game.seat.token };
  for (const [index, role] of game.open.entries()) {
    tokens[role] = (await succeed(200, take(server, game.challenge, others[index], role))).token;
  }
  return { ...game, tokens };
}

export function sit(server, game, role) {
  return Client.join(server, game.id, game.tokens[role]);
}

export async function resign(server, game, ...roles) {
  for (const role of roles) {
    await order(await sit(server, game, role), { verb: "resign" });
  }
}

export function newMembers(server, ...names) {
  return Promise.all(names.map((name) => newMember(server, name)));
}
