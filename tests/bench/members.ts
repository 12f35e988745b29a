// A member with so many games and scenarios, and the requests that their devices make.
import { randomBytes } from "node:crypto";
import { sit } from "./contenders/kohu";

const TIMES = 5;
const GAMES_A_FILE = 2;

const nonce = () => randomBytes(16).toString("hex");
const secretOf = (link) => link.split("=")[1];

async function takeSeat(ask) {
  const { id, seats } = await ask("/games", undefined, { scenario: "tapapa" });
  const claim = { invite: secretOf(seats[0].invite), name: "Mere", nonce: nonce() };
  return { id, token: (await ask(`/games/${id}/claim`, undefined, claim)).token };
}

/** Gives the requests to time, by the feature's name, in the order that they must be made. */
export async function memberRequests(host, call, games, scenario) {
  const ask = async (path, token?, body?) => JSON.parse(await call(host, path, { token, body }));
  const { token, link } = await ask("/me", undefined, { name: "Mere", nonce: nonce() });
  const bring = (seat) => ask(`/me/seats/${seat.id}`, token, { token: seat.token });
  const save = (id, changed) => ask(`/me/files/${id}`, token, { file: { ...scenario, title: `${changed}` }, changed });
  for (let count = 0; count < games; count++) {
    await bring(await takeSeat(ask));
    await (count % GAMES_A_FILE === 0 && save(count, 0));
  }
  const later = await Promise.all(Array.from({ length: TIMES }, () => takeSeat(ask)));
  const [listed] = (await ask("/me/seats", token)).seats;
  const devices = [];
  const repeated = (request) => later.map((_, index) => () => request(index));
  return {
    "adding a device": repeated(async () =>
      devices.push(await ask("/me/devices", undefined, { link: secretOf(link), nonce: nonce() })),
    ),
    "bringing a seat": repeated((index) => bring(later[index])),
    "a member's games": repeated(() => call(host, "/me/seats", { token })),
    "hello, with a member's pass": repeated(async () =>
      (await sit(host.url, listed.game, listed.token)).socket.terminate(),
    ),
    "saving a member's scenario": repeated((index) => save(0, index + 1)),
    "fetching a member's scenario": repeated(() => call(host, "/me/files/0", { token })),
    "a member's export": repeated(() => call(host, "/me/export", { token })),
    "revoking a device": repeated((index) => ask(`/me/devices/${devices[index].device}/revoke`, token, {})),
    "deleting a member": [() => ask("/me/delete", token, {})],
  };
}
