// The club's requests.
import { bearing, request, Trouble } from "../api";
import { getAsMember, postAsMember } from "../member/api";
import { deviceToken } from "../member/device";
import type { Accepted, Club, ClubLists, GameListing, GameRecord, NewListing, Review, Sharing } from "../protocol";
import { randomHex } from "../random";
import type { SavedSeat } from "../saved";

const NONCE_BYTES = 16;

/** A guest may read the page too, unless the server has a key. */
function read<Reply>(path: string): Promise<Reply> {
  return deviceToken() === undefined ? request(path) : getAsMember(path);
}

export function fetchClub(): Promise<Club> {
  return read("/club");
}

export function fetchPage<List extends keyof ClubLists>(list: List, next: number): Promise<ClubLists[List]> {
  return read(`/club/lists/${list}/${next}`);
}

export function fetchListing({ game, token }: SavedSeat): Promise<GameListing> {
  return request(`/club/games/${game}`, bearing(token));
}

export function fetchClubRecord(game: string): Promise<GameRecord> {
  return read(`/club/games/${game}/record`);
}

export function fetchClubReview(game: string): Promise<Review> {
  return read(`/club/games/${game}/review`);
}

export function postListing(game: string, listing: NewListing): Promise<GameListing> {
  return postAsMember(`/club/games/${game}`, listing);
}

/** Asking again gets the same seat. If that reply is lost too, the seat is among the member's games. */
export function postAcceptance(challenge: string, role: string): Promise<Accepted> {
  const ask = (): Promise<Accepted> =>
    postAsMember(`/club/challenges/${challenge}`, { role, nonce: randomHex(NONCE_BYTES) });
  return ask().catch((error: unknown) =>
    error instanceof Trouble && error.status === undefined ? ask() : Promise.reject(error),
  );
}

export function fetchSharedFile(id: string): Promise<Record<string, unknown>> {
  return read(`/club/files/${id}`);
}

export function fetchSharing(key: string): Promise<Sharing> {
  return deviceToken() === undefined ? Promise.resolve({}) : getAsMember(`/club/shares/${key}`);
}

export function postShare(key: string, file: object): Promise<Sharing> {
  return postAsMember(`/club/shares/${key}`, file);
}

export function postWithdrawal(key: string): Promise<Sharing> {
  return postAsMember(`/club/shares/${key}/withdraw`, {});
}
