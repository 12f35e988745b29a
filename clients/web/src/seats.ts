// Taking a seat, and the addresses that lead to one.
import { fetchSummary, postClaim, postRematch } from "./api";
import { followMember } from "./member/device";
import type { CreatedGame, View } from "./protocol";
import { randomHex } from "./random";
import { recall, remember, type SavedSeat, savedSeat, savedSeats, saveSeat } from "./saved";

const NONCE_BYTES = 16;

/** What he is called who plays alone and gives no name. */
export const NAMELESS = "Player";

export function fragmentOf(link: string): URLSearchParams {
  return new URLSearchParams(new URL(link).hash.slice(1));
}

/** Whether this browser has tried that invitation before, perhaps without hearing the reply. */
export function hasTried(invite: string): boolean {
  return recall(`nonce.${invite}`) !== undefined;
}

/** The nonce is kept before it is sent: the same one gets the same token, should the reply be lost. */
export async function claimSeat(
  game: string,
  title: string,
  invite: string,
  name: string,
  unlisted?: boolean,
): Promise<SavedSeat> {
  const nonce = recall(`nonce.${invite}`) ?? randomHex(NONCE_BYTES);
  remember(`nonce.${invite}`, nonce);
  const { role, token } = await postClaim(game, { invite, name, nonce, unlisted });
  return { game, role, token, title, opened: Date.now() };
}

/** The maker of a game takes his own seat in it. */
export function claimOwnSeat(game: CreatedGame, title: string, role: string, name: string): Promise<SavedSeat> {
  const own = game.seats.find((seat) => seat.role === role)?.invite ?? location.href;
  return claimSeat(game.id, title, fragmentOf(own).get("invite") ?? "", name.trim() || NAMELESS);
}

/** A player who has handed over has no seat in it. */
export function hasRematch({ rematch, seats, you = "" }: Pick<View, "rematch" | "seats" | "you">): boolean {
  return rematch === true && !seats[you]?.left;
}

/** Saves his seat in the rematch, and returns its address. Asking again, with any nonce, gets the same seat. */
export async function followRematch(old: SavedSeat): Promise<string> {
  const { id, role, token } = await postRematch(old.game, old.token, randomHex(NONCE_BYTES));
  saveSeat({ ...old, ...savedSeat(old.game, old.role), followed: true });
  return keepSeat({ game: id, role, token, title: old.title, opened: Date.now() });
}

/** The seat that a token opens, whose role only the server can say. */
export async function findSeat(game: string, token: string): Promise<SavedSeat> {
  const { you, scenario } = await fetchSummary(game, token);
  if (you === undefined) {
    throw new Error("You have no seat in this game.");
  }
  return { game, role: you, token, title: scenario.title, opened: Date.now() };
}

/** Follows a rematch that was agreed while he was away, if there is one. */
async function lookForRematch(old: SavedSeat): Promise<void> {
  if (hasRematch(await fetchSummary(old.game, old.token))) {
    await followRematch(old);
  }
}

/** An alert may name a game that he has never opened: a battle of his campaign, a rematch, or a member's from another device. */
export async function inheritedSeat(game: string, { scenario }: View): Promise<SavedSeat | undefined> {
  const { campaign, title } = scenario;
  await followMember();
  if (savedSeat(game)?.holder === "member") {
    return savedSeat(game);
  }
  const earlier = savedSeats().filter((seat) =>
    campaign ? seat.game === campaign.id : seat.title === title && !seat.followed,
  );
  const follow = async (seat: SavedSeat): Promise<unknown> =>
    campaign ? keepSeat(await findSeat(game, seat.token)) : lookForRematch(seat);
  // One that is refused is only a seat that does not lead here.
  await Promise.allSettled(earlier.map(follow));
  return savedSeat(game);
}

export function seatLink(seat: SavedSeat): string {
  return `${location.origin}/g/${seat.game}#seat=${encodeURIComponent(seat.token)}`;
}

export function watchLink(game: string): string {
  return `${location.origin}/g/${game}#watch`;
}

/** Names a seat that this browser has saved. It holds no secret, so it is safe in the address bar. */
export function sideLink(seat: SavedSeat): string {
  return `/g/${seat.game}#side=${encodeURIComponent(seat.role)}`;
}

/** Saves the seat and returns its address. Where nothing can be saved, the address has to carry the token. */
export function keepSeat(seat: SavedSeat): string {
  const before = savedSeat(seat.game, seat.role);
  const isNew = before?.token !== seat.token;
  const kept = saveSeat({
    ...before,
    ...(isNew && { holder: undefined, drafts: undefined }),
    ...seat,
    opened: Date.now(),
  });
  if (isNew) {
    void followMember();
  }
  return kept ? sideLink(seat) : seatLink(seat);
}
