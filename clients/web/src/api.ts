// The server's HTTP requests. A failure is thrown as a Trouble whose message can be shown as it is.
import { hostKey } from "./host-key";
import type {
  Alert,
  Catalogue,
  Claim,
  Claimed,
  CreatedGame,
  GameRecord,
  GameRules,
  Invitation,
  NewAlert,
  NewGame,
  Problem,
  Rematch,
  Review,
  Sheets,
  Summary,
  Truth,
  View,
} from "./protocol";
import { DEVICE, recall } from "./saved";

export const UNAUTHORISED = 401;
const API = "/api/v1";
const UNREACHABLE = "The server cannot be reached. Check your connection and try again.";

export class Trouble extends Error {
  /** `status` is absent when the server never answered. */
  constructor(
    message: string,
    readonly status?: number,
  ) {
    super(message);
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

function reach(path: string, init: RequestInit): Promise<Response> {
  const early = globalThis.askedEarly?.get(API + path);
  globalThis.askedEarly?.delete(API + path);
  return (early ?? fetch(API + path, init)).catch(() => {
    throw new Trouble(UNREACHABLE);
  });
}

async function bodyOf<Reply>(response: Response): Promise<Reply> {
  const body: unknown = await response.json().catch(() => undefined);
  if (!response.ok || body === undefined) {
    const problem = body as Problem | undefined;
    throw new Trouble(problem?.message ?? "The server's answer made no sense. Try again.", response.status);
  }
  return body as Reply;
}

export async function request<Reply>(path: string, init: RequestInit = {}): Promise<Reply> {
  return bodyOf(await reach(path, init));
}

export function bearing(token?: string): { headers?: Record<string, string> } {
  return token === undefined ? {} : { headers: { Authorization: `Bearer ${encodeURIComponent(token)}` } };
}

export function post<Reply>(path: string, body: object, token?: string): Promise<Reply> {
  const headers = { ...bearing(token).headers, "Content-Type": "application/json" };
  return request(path, { method: "POST", headers, body: JSON.stringify(body) });
}

/**
 * Posts something that may need the host's key, and asks for that until it is right or he gives up.
 * What the page does `unbidden` does not ask again once he has.
 */
export async function postWithKey<Reply>(path: string, body: Blob | object, unbidden = false): Promise<Reply> {
  const sent = body instanceof Blob ? body : JSON.stringify(body);
  for (;;) {
    const { key } = hostKey;
    const bearer = key ?? recall(DEVICE); // a member who joined with the key needs it no more
    const headers: HeadersInit = bearer ? { Authorization: `Bearer ${bearer}` } : {};
    const response = await reach(path, { method: "POST", headers, body: sent });
    if (response.status !== UNAUTHORISED || (unbidden && hostKey.declined)) {
      return bodyOf(response);
    }
    if (key === hostKey.key && !(await hostKey.ask(key !== undefined))) {
      return bodyOf(response);
    }
  }
}

export function fetchCatalogue(): Promise<Catalogue> {
  return request("/scenarios");
}

export function createGame(game: NewGame): Promise<CreatedGame> {
  return postWithKey("/games", game);
}

export function fetchSummary(game: string, token?: string): Promise<Summary> {
  return request(`/games/${game}`, bearing(token));
}

export function fetchGameRules(game: string): Promise<GameRules> {
  return request(`/games/${game}/rules`);
}

export function fetchRecord(game: string, token: string): Promise<GameRecord> {
  return request(`/games/${game}/record`, bearing(token));
}

export function fetchReview(game: string, token: string): Promise<Review> {
  return request(`/games/${game}/review`, bearing(token));
}

export function postRecordForTruth(record: object): Promise<Truth> {
  return post("/truth", record);
}

export function fetchInvitation(game: string, invite: string): Promise<Invitation> {
  return post(`/games/${game}/invitation`, { invite });
}

export function postClaim(game: string, claim: Claim): Promise<Claimed> {
  return post(`/games/${game}/claim`, claim);
}

export async function postCancel(game: string, token: string): Promise<void> {
  await post(`/games/${game}/cancel`, {}, token);
}

export function postRematch(game: string, token: string, nonce: string): Promise<Rematch> {
  return post(`/games/${game}/rematch`, { nonce }, token);
}

export function fetchAlert(game: string, token: string): Promise<Alert> {
  return request(`/games/${game}/alert`, bearing(token));
}

export function postAlert(game: string, token: string, alert: NewAlert): Promise<Alert> {
  return post(`/games/${game}/alert`, alert, token);
}

export function fetchSheets(game: string, token: string, battle: string): Promise<Sheets> {
  return post(`/games/${game}/sheets`, { battle }, token);
}

/** The server writes it, so that every cell stays text in a spreadsheet. */
export async function rosterAsCsv(units: object[]): Promise<Blob> {
  const init = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify({ units }) };
  const response = await reach("/roster/csv", init);
  return response.ok ? response.blob() : bodyOf(response);
}

export async function fetchPicture(game: string, address: string, token?: string): Promise<Blob> {
  const response = await reach(`/games/${game}/pictures/${encodeURIComponent(address)}`, bearing(token));
  return response.ok ? response.blob() : bodyOf(response);
}

export function underlayAddress(game: string): string {
  return `${API}/games/${game}/underlay`;
}

/** The game as a spectator sees it now. */
export function fetchPublicView(game: string): Promise<View> {
  return request(`/games/${game}/view`);
}
