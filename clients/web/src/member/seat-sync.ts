// Keeps this browser's saved seats in step with the member's.
import { fetchSummary, Trouble } from "../api";
import type { MemberSeat, MemberSeats } from "../protocol";
import { draftsOf, forgetSeat, type SavedSeat, savedSeat, savedSeats, saveSeat } from "../saved";
import { getAsMember, postAsMember } from "./api";

const TOO_MANY = 429;
const DAMAGED = 500;

function keyOf({ game, role }: Pick<SavedSeat, "game" | "role">): string {
  return `${game} ${role}`;
}

async function fetchSeats(): Promise<MemberSeat[]> {
  return (await getAsMember<MemberSeats>("/me/seats")).seats;
}

export function bringSeat({ game, token }: SavedSeat): Promise<unknown> {
  return postAsMember(`/me/seats/${game}`, { token });
}

export function guestSeats(): SavedSeat[] {
  return savedSeats().filter(({ holder }) => holder !== "member");
}

export function leaveInBrowser(seat: SavedSeat): void {
  const now = savedSeat(seat.game, seat.role);
  if (now?.token === seat.token) {
    saveSeat({ ...now, holder: "browser" });
  }
}

/** A seat that the server refuses, or cannot read, is not offered again. */
async function offer(seat: SavedSeat): Promise<void> {
  await bringSeat(seat).catch((error: unknown) => {
    const status = error instanceof Trouble ? error.status : undefined;
    if (status === undefined || (status >= TOO_MANY && status !== DAMAGED)) {
      throw error;
    }
  });
  leaveInBrowser(seat);
}

async function playerAt({ game, role, token }: SavedSeat): Promise<string | undefined> {
  const summary = await fetchSummary(game, token).catch(() => undefined);
  return (summary?.seats[role] ?? summary?.umpire)?.player;
}

/** Several seats in one game may be several people's. The member's is the only one in their name, if there is one. */
async function isPlainlyOwn(seat: SavedSeat, all: SavedSeat[], name: string): Promise<boolean> {
  const together = all.filter(({ game }) => game === seat.game);
  const players = together.length > 1 ? await Promise.all(together.map(playerAt)) : [name];
  return together.every((each, index) => (players[index] === name) === (each === seat));
}

/** A battle goes by its campaign's token, and so is left with it. Returns whether there were any. */
async function offerNewSeats(listed: MemberSeat[], name: string): Promise<boolean> {
  const all = savedSeats();
  const known = new Set(listed.flatMap((seat) => [keyOf(seat), seat.token]));
  const fresh = all.filter((seat) => seat.holder === undefined && !known.has(keyOf(seat)) && !known.has(seat.token));
  const own = await Promise.all(fresh.map((seat) => isPlainlyOwn(seat, all, name)));
  const doubtful = [...all.filter(({ holder }) => holder === "browser"), ...fresh.filter((_, index) => !own[index])];
  for (const seat of fresh) {
    await (doubtful.some(({ token }) => token === seat.token) ? leaveInBrowser(seat) : offer(seat));
  }
  return fresh.length > 0;
}

/** A pass takes the place of a seat's own token, so that the browser holds nothing that would outlast signing out. */
function saveListed(listed: MemberSeat[]): void {
  const saved = new Map(savedSeats().map((seat) => [keyOf(seat), seat]));
  listed.forEach(({ game, role, title, token = "", followed }, index) => {
    const before = saved.get(keyOf({ game, role }));
    saved.delete(keyOf({ game, role }));
    if (before?.token !== token || before.holder !== "member" || (followed && !before.followed)) {
      const kept = before ? { ...before, drafts: draftsOf(before) } : { opened: Date.now() - index };
      saveSeat({ ...kept, game, role, title, token, holder: "member", followed: followed ?? before?.followed });
    }
  });
  const passes = new Set(listed.map(({ token }) => token));
  for (const seat of saved.values()) {
    if (passes.has(seat.token)) {
      saveSeat({ ...seat, holder: "member" }); // a battle that the computer is fighting for them
    } else if (seat.holder === "member") {
      forgetSeat(seat);
    }
  }
}

export async function syncSeats(name: string): Promise<MemberSeat[]> {
  const first = await fetchSeats();
  const listed = (await offerNewSeats(first, name)) ? await fetchSeats() : first;
  saveListed(listed);
  return listed;
}

/** For a device that is a member's no longer. Its passes still work only if it deleted the member. */
export function releaseSeats(stillOpen: boolean): void {
  for (const seat of savedSeats()) {
    if (seat.holder === "member" && !stillOpen) {
      forgetSeat(seat);
    } else {
      saveSeat({ ...seat, holder: undefined });
    }
  }
}
