// HTTP itself: pages, headers, and requests that are malformed or come from the wrong place.
import { once } from "node:events";
import { call } from "./support/api";
import { Client } from "./support/client";
import { expect, test } from "./support/fixtures";
import { rawConnection, rawRequest } from "./support/raw";
import { conform } from "./support/schemas";

const NEW_GAME = JSON.stringify({ scenario: "tapapa" });
const POST_GAME = ["POST /api/v1/games HTTP/1.1", `Content-Length: ${NEW_GAME.length}`];

const problemOf = ({ status, body }) => [status, conform("http/Problem", JSON.parse(body)).code];

test("the front page is served at / and at a game's address, with safe headers", async ({ server }) => {
  const front = await fetch(`${server.url}/`);
  expect(front.headers.get("content-type")).toBe("text/html; charset=utf-8");
  expect(front.headers.get("content-security-policy")).toMatch(/^default-src 'self';.*frame-ancestors 'none'/);
  expect(front.headers.get("content-security-policy")).not.toContain("unsafe");
  expect(front.headers.get("x-content-type-options")).toBe("nosniff");
  expect(await (await fetch(`${server.url}/g/0123456789abcdef?from=chat`)).text()).toBe(await front.text());
});

test("every file that the page and its styles name is served with its type", async ({ server }) => {
  const types = { js: "text/javascript", css: "text/css", svg: "image/svg+xml", woff2: "font/woff2" };
  const texts = await Promise.all(
    ["/", "/static/kohu.css"].map(async (path) => (await fetch(server.url + path)).text()),
  );
  const named = [...texts.join().matchAll(/([\w-]+\.(js|css|svg|woff2))["')]/g)];
  expect(named.length).toBeGreaterThan(1);
  for (const [, name, ending] of named) {
    const response = await fetch(`${server.url}/static/${name}`);
    expect(response.headers.get("content-type"), name).toContain(types[ending]);
    expect((await response.arrayBuffer()).byteLength).toBeGreaterThan(0);
  }
});

test("a file is zipped only for those who take it, and is not sent twice", async ({ server }) => {
  const get = (headers) => fetch(`${server.url}/static/kohu.js`, { headers });
  const zipped = await get({ "Accept-Encoding": "br;q=0, gzip;q=0.5" });
  const tighter = await get({ "Accept-Encoding": "gzip, deflate, br" });
  const plain = await get({ "Accept-Encoding": "gzip;q=0, identity" });
  expect(zipped.headers.get("content-encoding")).toBe("gzip");
  expect(plain.headers.get("content-encoding")).toBeNull();
  expect(tighter.headers.get("content-encoding")).toBe("br");
  expect([await zipped.text(), await tighter.text()]).toEqual(Array(2).fill(await plain.text()));
  const known = { "If-None-Match": zipped.headers.get("etag") };
  expect((await get({ ...known, "Accept-Encoding": "gzip" })).status).toBe(304);
  expect((await get({ ...known, "Accept-Encoding": "identity" })).status).toBe(200);
});

test("a HEAD gets the head alone", async ({ server }) => {
  const reply = await rawRequest(server, ["HEAD /healthz HTTP/1.1", "Host: kohu.test"]);
  expect(reply).toMatchObject({ status: 200, body: "" });
  expect(reply.head).toMatch(/Content-Length: [1-9]/);
});

test("what the API answers is never cached", async ({ server }) => {
  expect((await call(server, "/scenarios")).headers.get("cache-control")).toBe("no-store");
});

test("a wrong address or method gets a JSON error", async ({ server }) => {
  const ask = async (line) => problemOf(await rawRequest(server, [`${line} HTTP/1.1`, "Host: kohu.test"]));
  for (const path of ["/nothing", "/static/", "/static/none.js", "/static/%2e%2e/data/kohu.sqlite", "/api/v2/games"]) {
    expect(await ask(`GET ${path}`), path).toEqual([404, "not_found"]);
  }
  expect(await ask(`GET /${"long".repeat(500)}`)).toEqual([404, "not_found"]);
  expect(await ask("GET /api/v1/games/%ff%22/record")).toEqual([404, "unknown_game"]);
  expect(await ask("GET /api/v1/games")).toEqual([405, "bad_method"]);
  expect(await ask("DELETE /api/v1/games/0123456789abcdef")).toEqual([405, "bad_method"]);
  expect(await ask("GET /api/v1/games/0123456789abcdef/ws")).toEqual([426, "websocket_only"]);
  expect(await ask("POST /api/v1/games")).toEqual([400, "bad_json"]);
});

test("links take the host that the request came to, if it is a host", async ({ server }) => {
  const create = (...headers) => rawRequest(server, [...POST_GAME, ...headers], NEW_GAME);
  const invitation = async (...headers) => JSON.parse((await create(...headers)).body).seats[0].invite;
  expect(await invitation("Host: club.test:81")).toMatch(/^http:\/\/club\.test:81\/g\/\w+#invite=\w+$/);
  expect(await invitation("Host: [::1]:81")).toContain("http://[::1]:81/g/");
  expect(await invitation("Host: club.test", "Origin: https://club.test")).toContain("https://club.test/g/");
  for (const host of ["a.test/b", 'a"b', "user@a.test", "a.test:port", "[::1", "a b", "ā.test", "a".repeat(300)]) {
    expect(problemOf(await create(`Host: ${host}`)), host).toEqual([400, "bad_host"]);
  }
  expect(problemOf(await create())).toEqual([400, "bad_host"]);
});

test("a page from another site can neither post nor connect", async ({ server }) => {
  const client = new Client(server, "0123456789abcdef");
  for (const origin of ["http://elsewhere.test", "null", `${server.url}.elsewhere.test`, "http://127.0.0.1:1"]) {
    const answer = await call(server, "/games", { body: NEW_GAME, headers: { Origin: origin } });
    expect(answer, origin).toMatchObject({ status: 403, body: { code: "bad_origin" } });
    await expect(client.connect({ origin })).rejects.toThrow("403");
  }
  await client.connect({ origin: server.url });
  await expect(new Client(server, "too/deep").connect()).rejects.toThrow("404");
});

test("a body must have a length, of at most 1 MiB, or 8 MiB for a scenario", async ({ server }) => {
  const padded = (size) => call(server, "/games", { body: NEW_GAME.padEnd(size) });
  const tooLarge = { status: 413, body: { code: "too_large" } };
  expect((await padded(2 ** 23)).status).toBe(201);
  expect(await padded(2 ** 23 + 1)).toMatchObject(tooLarge);
  expect(await call(server, "/roster/csv", { body: "{}".padEnd(2 ** 20 + 1) })).toMatchObject(tooLarge);
  const head = ["POST /api/v1/games HTTP/1.1", "Host: kohu.test"];
  expect(problemOf(await rawRequest(server, [...head, "Content-Length: 99999999999"]))).toEqual([413, "too_large"]);
  expect(problemOf(await rawRequest(server, [...head, "Content-Length: -1"]))).toEqual([400, "bad_json"]);
  const chunked = await rawRequest(server, [...head, "Transfer-Encoding: chunked"], "2\r\n{}\r\n0\r\n\r\n");
  expect(problemOf(chunked)).toEqual([411, "length_required"]);
});

test("the habits of other HTTP clients are put up with", async ({ server }) => {
  const head = [...POST_GAME, "Host: kohu.test"];
  const offer = ["Connection: Upgrade, HTTP2-Settings", "Upgrade: h2c", "HTTP2-Settings: AAMAAABkAAQCAAAAAAIAAAAA"];
  expect((await rawRequest(server, [...head, ...offer], NEW_GAME)).status).toBe(201);
  expect((await rawRequest(server, [...head, `Cookie: a=${"b".repeat(8000)}`], NEW_GAME)).status).toBe(201);
  expect((await rawRequest(server, head, `${NEW_GAME}\r\nGET / HTTP/1.1\r\n\r\n`)).status).toBe(201);

  const { socket, received } = await rawConnection(server);
  socket.write(`${[...head, "Expect: 100-continue"].join("\r\n")}\r\n\r\n`);
  await once(socket, "data");
  socket.write(NEW_GAME);
  expect(await received).toMatch(/^HTTP\/1.1 100 Continue\r\n\r\nHTTP\/1.1 201 /);
});

test("requests that are nonsense or are abandoned leave the server well", async ({ startServer }) => {
  const server = await startServer();
  const whole = `${[...POST_GAME, "Host: kohu.test"].join("\r\n")}\r\n\r\n${NEW_GAME}`;
  const upgrade = "GET /api/v1/games/0/ws HTTP/1.1\r\nHost: a\r\nUpgrade: websocket\r\n\r\n";
  const odd = ["\x16\x03\x01\x02\x00", "CONNECT kohu.test:80 HTTP/1.1\r\n\r\n", `GET /${"a".repeat(20000)}`, upgrade];
  for (const text of [...odd, whole.slice(0, 20), whole.slice(0, -3), whole, whole + whole]) {
    const { socket, received } = await rawConnection(server);
    socket.end(text);
    await received;
  }
  expect((await fetch(`${server.url}/healthz`)).status).toBe(200);
});
