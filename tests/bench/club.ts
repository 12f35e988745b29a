// A club with a history, and the requests that its members make.
import { randomBytes } from "node:crypto";
import { sit } from "./contenders/kohu";
import { startsWith } from "./table";

const GAMES_A_MEMBER = 10;
const CHALLENGES = 9;

const nonce = () => randomBytes(16).toString("hex");

async function postChallenge(ask, maker) {
  const game = await ask("/games", undefined, { scenario: "tapapa", maker: "te-kooti" });
  const invite = game.seats[0].invite.split("=")[1];
  const { token } = await ask(`/games/${game.id}/claim`, undefined, { invite, name: "Mere", nonce: nonce() });
  await ask(`/me/seats/${game.id}`, maker, { token });
  const { role } = game.seats[1];
  const list = () => ask(`/club/games/${game.id}`, maker, { open: [role], shown: true });
  await list();
  const [{ id }] = (await ask("/club/lists/challenges/0")).items;
  return { id: game.id, list, take: (taker) => ask(`/club/challenges/${id}`, taker, { role, nonce: nonce() }) };
}

async function resign(url, { id, token }) {
  const line = await sit(url, id, token);
  line.socket.send(JSON.stringify({ type: "command", id: "last", verb: "resign" }));
  await line.next((data) => startsWith(data, '{"type":"ack"'));
  line.socket.terminate();
}

/** Has members finish so many listed games. Gives the requests to time, by the feature's name. */
export async function clubRequests(host, call, games, scenario) {
  const ask = async (path, token?, body?) => JSON.parse(await call(host, path, { token, body }));
  const members = [];
  while (members.length < games / GAMES_A_MEMBER) {
    members.push((await ask("/me", undefined, { name: `Member ${members.length}`, nonce: nonce() })).token);
  }
  const [first, second] = members;
  let finished = "";
  for (let count = 0; count < games; count++) {
    const game = await postChallenge(ask, first);
    finished = game.id;
    await resign(host.url, await game.take(members[1 + (count % (members.length - 1))]));
  }
  const open = [];
  while (open.length < CHALLENGES) {
    open.push(await postChallenge(ask, first));
  }
  const share = () => ask("/club/shares/bench", first, scenario);
  const { id } = await share();
  const thrice = (request) => [request, request, request];
  return {
    "the club's page": open.map(() => () => ask("/club", first)),
    "listing a game": open.map(({ list }) => list),
    "taking a challenge": open.map(
      ({ take }) =>
        () =>
          take(second),
    ),
    "a listed game's record": thrice(() => ask(`/club/games/${finished}/record`)),
    "sharing a scenario": thrice(share),
    "a shared scenario": thrice(() => ask(`/club/files/${id}`)),
  };
}
