// The HTTP API. Every answer is checked against its schema.
import { randomBytes } from "node:crypto";
import { conform } from "./schemas";

const ANSWERS = [
  [/^\/me\/alerts/, "alerts/MemberAlerts"],
  [/^\/(mail|me\/recover)/, "alerts/MailService"],
  [/^\/me(\/name|\/link|\/devices(\/\w+\/revoke)?)?$/, "members/Me"],
  [/^\/me\/link\/owner$/, "members/LinkOwner"],
  [/^\/me\/session$/, "members/DeviceSession"],
  [/^\/me\/export$/, "members/MemberExport"],
  [/^\/me\/seats$/, "members/MemberSeats"],
  [/^\/me\/files$/, "members/MemberFiles"],
  [/^\/me\/files\/\w+$/, "members/MemberFile"],
  [/^\/me\/(seats\/.+|(files\/\w+\/)?delete)$/, "members/Done"],
  [/^\/periods\/[\w-]+$/, "period/Period"],
  [/^\/games\/[\w-]+\/rules$/, "http/GameRules"],
  [/^\/scenarios$/, "http/Catalogue"],
  [/^(\/editor)?\/roster$/, "http/Roster"],
  [/^\/scenarios\/taranaki$/, "campaign-file/CampaignFile"],
  [/^\/scenarios\/[\w-]+$/, "scenario/Scenario"],
  [/^\/rulesets$/, "http/Rulesets"],
  [/^\/editor\/check$/, "http/Checked"],
  [/^\/editor\/pieces$/, "http/PieceSheet"],
  [/^\/editor\/sight$/, "http/Sighted"],
  [/^\/editor\/terrain$/, "http/Landscape"],
  [/^\/editor\/trial$/, "http/Trial"],
  [/^\/games$/, "http/CreatedGame"],
  [/\/view$/, "view/View"],
  [/\/invitation$/, "http/Invitation"],
  [/\/(claim|token)$/, "http/Claimed"],
  [/\/rematch$/, "http/Rematch"],
  [/\/cancel$/, "http/Cancelled"],
  [/\/sheets$/, "http/Sheets"],
  [/\/alert$/, "http/Alert"],
  [/\/review$/, "record/Review"],
  [/\/truth$/, "record/Truth"],
  [/\/record$/, "record/GameRecord"],
  [/^\/games\/\w+$/, "http/Summary"],
  [/^\/club$/, "club/Club"],
  [/^\/club\/lists\/(playing|finished)\//, "club/GamesPage"],
  [/^\/club\/games\/\w+$/, "club/GameListing"],
  [/^\/club\/challenges\//, "club/Accepted"],
  [/^\/club\/shares\//, "club/Sharing"],
  [/^\/club\/files\//, "scenario/Scenario"],
];

/** A POST if there is a body, which is sent as it is if it is text or bytes. `path` follows /api/v1. */
export async function call(server, path, { body = undefined, token = undefined, headers = {} } = {}) {
  const response = await fetch(`${server.url}/api/v1${path}`, {
    method: body === undefined ? "GET" : "POST",
    headers: token === undefined ? headers : { ...headers, Authorization: `Bearer ${token}` },
    body: typeof body === "object" && !Buffer.isBuffer(body) ? JSON.stringify(body) : body,
  });
  const definition = response.ok ? ANSWERS.find(([pattern]) => pattern.test(path))[1] : "http/Problem";
  return { status: response.status, body: conform(definition, await response.json()), headers: response.headers };
}

/** It throws for itself, since each `expect` costs as much as a request. */
export async function succeed(status, answer) {
  const { status: given, body } = await answer;
  if (given !== status) {
    throw new Error(`Expected ${status}, but got ${given}: ${JSON.stringify(body)}`);
  }
  return body;
}

export function newNonce() {
  return randomBytes(16).toString("hex");
}

/** The secret in an invitation or a seat link. */
export function secretOf(link) {
  return new URL(link).hash.split("=")[1];
}

export function createGame(server, request = {}) {
  return succeed(201, call(server, "/games", { body: conform("http/NewGame", { scenario: "tapapa", ...request }) }));
}

/** Takes one of a created game's `seats`. */
export function claim(server, game, seat, name = "Mere", nonce = newNonce()) {
  const body = conform("http/Claim", { invite: secretOf(seat.invite), name, nonce });
  return succeed(200, call(server, `/games/${game.id}/claim`, { body }));
}

export function summary(server, id, token?) {
  return succeed(200, call(server, `/games/${id}`, { token }));
}

export function record(server, id, token) {
  return succeed(200, call(server, `/games/${id}/record`, { token }));
}

export function rematch(server, id, token) {
  const body = conform("http/RematchRequest", { nonce: newNonce() });
  return succeed(200, call(server, `/games/${id}/rematch`, { token, body }));
}

/** Reads a seat's webhook, or sets it if one is given. */
export function webhook(server, id, token, wanted?) {
  return succeed(200, call(server, `/games/${id}/alert`, { token, body: wanted && conform("http/NewAlert", wanted) }));
}

/** A game that has started: its `id`, and the `token`, `link` and `role` of each person's seat. */
export async function startGame(server, request = {}) {
  const game = await createGame(server, { options: { quick_start: true }, ...request });
  const seats = [];
  for (const seat of game.seats.filter((each) => each.invite)) {
    seats.push(await claim(server, game, seat, `Player ${seats.length + 1}`));
  }
  return { id: game.id, seats };
}
