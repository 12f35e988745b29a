// Runs while the rest of the page is still arriving, and asks for what an invitation will show. It is bundled alone,
// to stay small, so api.ts finds the responses in a global.
import { gameHere } from "./game/address";

declare global {
  /** By address. Each is taken by the first request for it. */
  var askedEarly: Map<string, Promise<Response>> | undefined;
}

function askEarly(address: string, init?: RequestInit): [string, Promise<Response>] {
  const response = fetch(address, init);
  response.catch(() => undefined); // whoever takes it reports the failure
  return [address, response];
}

const game = gameHere();
const invite = new URLSearchParams(location.hash.slice(1)).get("invite");
if (game && invite) {
  globalThis.askedEarly = new Map([
    askEarly(`/api/v1/games/${game}/invitation`, { method: "POST", body: JSON.stringify({ invite }) }),
    askEarly(`/api/v1/games/${game}/view`),
  ]);
}
