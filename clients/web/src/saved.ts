// What this browser remembers. Each thing has its own key, so that two tabs never write over each other.

export interface SavedSeat {
  game: string;
  role: string;
  token: string;
  title: string;
  /** When it was last opened, in milliseconds since 1970. */
  opened: number;
  /** Its player has been shown the part of the briefing that is for them alone. */
  briefed?: boolean;
  /** The seat in its rematch has been saved too. */
  followed?: boolean;
  /** The other seats' invitations by role, in a game made here before the server could give them again. */
  invitations?: Record<string, string>;
  /** It is the member's, and `token` is this device's pass; or it is to stay in this browser. Absent until that is settled. */
  holder?: "member" | "browser";
  /** What its unsent words go by, once a pass has taken the place of the token that they went by. */
  drafts?: string;
}

const PREFIX = "kohu.";
const SEAT = "seat.";
const TYPED = "typed.";
const TOKEN_END = 8;

/** Stands in, until the page is left, for storage that is turned off or full. */
const unstored = new Map<string, string>();

/** The name of a member's device's token. Its value is empty once the browser is known to be a guest's. */
export const DEVICE = "device";

export function recall(key: string): string | undefined {
  try {
    return unstored.get(key) ?? localStorage.getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Returns whether it will outlast the page. */
export function remember(key: string, value: string): boolean {
  try {
    localStorage.setItem(PREFIX + key, value);
    unstored.delete(key);
    return true;
  } catch {
    unstored.set(key, value);
    return false;
  }
}

function storedKeys(): string[] {
  try {
    return Object.keys(localStorage).flatMap((key) => (key.startsWith(PREFIX) ? [key.slice(PREFIX.length)] : []));
  } catch {
    return [];
  }
}

function keysFrom(prefix: string): string[] {
  return [...new Set([...storedKeys(), ...unstored.keys()])].filter((key) => key.startsWith(prefix));
}

export function forget(key: string): void {
  unstored.delete(key);
  if (storedKeys().includes(key)) {
    localStorage.removeItem(PREFIX + key);
  }
}

export function forgetAll(prefix: string): void {
  keysFrom(prefix).forEach(forget);
}

/** The token's end, so that a substitute never reads the unsent words of whoever had the seat before. */
export function draftsOf(seat: SavedSeat): string {
  return seat.drafts ?? seat.token.slice(-TOKEN_END);
}

/** Where unsent words are kept. */
export function typedKey(seat: SavedSeat | undefined, name: string): string {
  return seat ? `${TYPED}${seat.game}.${draftsOf(seat)}.${name}` : TYPED + name;
}

export function forgetTyped(seat: SavedSeat): void {
  forgetAll(typedKey(seat, ""));
}

function seatKey(seat: SavedSeat): string {
  return `${SEAT}${seat.game}.${seat.role}`;
}

function readSeat(key: string): SavedSeat[] {
  try {
    const seat: SavedSeat = JSON.parse(recall(key) ?? "");
    return typeof seat.token === "string" ? [seat] : [];
  } catch {
    return [];
  }
}

/** The most recently opened first. */
export function savedSeats(): SavedSeat[] {
  return keysFrom(SEAT)
    .flatMap(readSeat)
    .sort((a, b) => b.opened - a.opened);
}

/** With no role, the seat of that game that was opened last. */
export function savedSeat(game: string, role?: string): SavedSeat | undefined {
  return savedSeats().find((seat) => seat.game === game && (role === undefined || seat.role === role));
}

/** Returns whether it will outlast the page. */
export function saveSeat(seat: SavedSeat): boolean {
  const [before] = readSeat(seatKey(seat));
  if (before && draftsOf(before) !== draftsOf(seat)) {
    forgetTyped(before);
  }
  return remember(seatKey(seat), JSON.stringify(seat));
}

export function forgetSeat(seat: SavedSeat): void {
  forgetTyped(seat);
  forget(seatKey(seat));
}
