// Listing a game at the club.

import { createGame, messageOf } from "../api";
import { UMPIRE } from "../desk/acts";
import { membership } from "../member/membership";
import { bringSeat } from "../member/seat-sync";
import { confirmed } from "../parts/question";
import type { GameListing, NewGame } from "../protocol";
import { router } from "../router";
import { type SavedSeat, savedSeat } from "../saved";
import { claimOwnSeat, fragmentOf, keepSeat } from "../seats";
import { postListing } from "./api";
import { CHALLENGING } from "./links";

export interface EmptySeat {
  role: string;
  name: string;
}

export const UMPIRES_SEAT: EmptySeat = { role: UMPIRE, name: "The umpire" };

export interface ListingWishes {
  /** For players, in every empty seat but the `withheld`. */
  asking: boolean;
  withheld: string[];
  note: string;
  shown: boolean;
}

/** Whether the way to that address was by Post a challenge. */
export function isChallenging(href: string): boolean {
  return fragmentOf(href).has(CHALLENGING);
}

/** Nothing is listed unless that was asked for. */
export function firstListing(): ListingWishes {
  const asking = isChallenging(location.href);
  return { asking, withheld: [], note: "", shown: asking };
}

function offered({ asking, withheld }: ListingWishes, seats: EmptySeat[]): string[] {
  return asking ? seats.map(({ role }) => role).filter((role) => !withheld.includes(role)) : [];
}

export function isChallenge(wishes: ListingWishes, seats: EmptySeat[]): boolean {
  return offered(wishes, seats).length > 0;
}

export function isListed(wishes: ListingWishes, seats: EmptySeat[]): boolean {
  return wishes.shown || isChallenge(wishes, seats);
}

export async function listGame(seat: SavedSeat, wishes: ListingWishes, seats: EmptySeat[]): Promise<GameListing> {
  await membership.load();
  const saved = savedSeat(seat.game, seat.role) ?? seat;
  await (saved.holder !== "member" && bringSeat(saved));
  return postListing(seat.game, { open: offered(wishes, seats), note: wishes.note.trim(), shown: wishes.shown });
}

export interface Start {
  game: NewGame & { maker: string };
  title: string;
  name: string;
  listing: ListingWishes;
  seats: EmptySeat[];
}

async function listUntilDone(seat: SavedSeat, start: Start): Promise<void> {
  try {
    await listGame(seat, start.listing, start.seats);
  } catch (error) {
    const question = { title: "Your game is made, but not listed", yes: "Try again", no: "Go to the game" };
    if (await confirmed({ ...question, text: messageOf(error) })) {
      await listUntilDone(seat, start);
    }
  }
}

/** Makes the game, seats its maker, lists it if that is wanted, and goes to it. */
export async function startGame(start: Start): Promise<void> {
  const { game, title, name } = start;
  const listed = isListed(start.listing, start.seats);
  if (listed) {
    await membership.join(name);
  }
  const seat = await claimOwnSeat(await createGame(game), title, game.maker, name);
  const address = keepSeat(seat);
  if (listed) {
    await listUntilDone(seat, start);
  }
  router.go(address);
}
