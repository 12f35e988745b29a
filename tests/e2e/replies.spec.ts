// What every HTTP reply has in common: compression, its date, and the addresses that lead to it.
import { call, createGame } from "./support/api";
import { expect, test } from "./support/fixtures";
import { play } from "./support/player";
import { seatWithUmpire } from "./support/umpire";

const encodingOf = ({ headers }) => headers.get("content-encoding");

test("JSON is compressed for those who take it", async ({ server }) => {
  const get = (encoding) => fetch(`${server.url}/api/v1/scenarios`, { headers: { "Accept-Encoding": encoding } });
  const [zipped, plain] = [await get("gzip"), await get("identity")];
  expect([zipped, plain].map(encodingOf)).toEqual(["gzip", null]);
  expect(Number(zipped.headers.get("content-length"))).toBeLessThan(Number(plain.headers.get("content-length")) / 3);
  expect(await zipped.text()).toBe(await plain.text());
});

test("a reply that holds a secret is never compressed", async ({ server }) => {
  const headers = { "Accept-Encoding": "gzip" };
  const made = await call(server, "/games", { body: JSON.stringify({ scenario: "taranaki" }), headers });
  const { umpire, players } = await seatWithUmpire(server);
  await play(players, 2);
  const record = await fetch(`${server.url}/api/v1/games/${umpire.game}/record`, {
    headers: { ...headers, Authorization: `Bearer ${umpire.token}` },
  });
  expect([made.status, record.status]).toEqual([201, 200]);
  expect([made, record].map(encodingOf)).toEqual([null, null]);
  await record.arrayBuffer();
});

test("pages, answers and errors are dated", async ({ server }) => {
  for (const path of ["/", "/healthz", "/nothing"]) {
    const date = (await fetch(server.url + path, { method: "HEAD" })).headers.get("date");
    expect(new Date(date).toUTCString()).toBe(date);
    expect(Math.abs(Date.parse(date) - Date.now())).toBeLessThan(60_000);
  }
});

test("an address means the same with a slash at its end", async ({ server }) => {
  const { id } = await createGame(server);
  const text = async (path) => (await fetch(server.url + path)).text();
  for (const path of [`/g/${id}`, `/g/${id}/replay`, "/editor", "/replay", "/healthz", `/api/v1/games/${id}`]) {
    expect(await text(`${path}/`), path).toBe(await text(path));
  }
});

test("the styles have the prefixes that Safari needs", async ({ server }) => {
  const styles = await (await fetch(`${server.url}/static/kohu.css`)).text();
  const plain = styles.match(/[{;]user-select:/g);
  expect(styles.match(/-webkit-user-select:/g)).toHaveLength(plain.length);
});
