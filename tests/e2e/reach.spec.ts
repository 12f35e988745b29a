// How players reach a server: TLS, a proxy, and the address in their links.
import { copyFileSync, rmSync, writeFileSync } from "node:fs";
import { Client } from "./support/client";
import { expect, test } from "./support/fixtures";
import { newLink } from "./support/host";
import { Kohu } from "./support/kohu";
import { run, stockScenario } from "./support/programs";
import { behindCaddy, behindNginx, behindTunnel, TUNNELS } from "./support/proxies";
import { makeCertificate, postGame } from "./support/tls";

test.afterEach(Kohu.killAll);

const LARGE_GAME = JSON.stringify({ scenario: stockScenario("puketutu") }).padEnd(2 ** 20 + 1);
const siteOf = (game) => new URL(game.seats[0].invite).origin;
const logs = (server, text) => expect.poll(() => server.program.stderr).toContain(text);

async function watch(url, game, options) {
  const spectator = await new Client({ url }, game.id).connect(options);
  spectator.hello();
  await spectator.next(({ type }) => type === "view");
  return spectator;
}

async function playThrough(url, { cert }) {
  const env = { SSL_CERT_FILE: cert };
  const flags = ["--computer", "government", "--option", "quick_start=true", "--option", "rounds=1"];
  const { stdout } = await new Kohu(["new", url, "tapapa", ...flags], env).exits(0);
  await new Kohu(["bot", stdout.match(/https:\S+/)[0]], env).exits(0);
}

test("over TLS a game is made and played, and large messages arrive whole", async ({ startServer }) => {
  const pair = makeCertificate("first");
  const server = await startServer({ flags: ["--cert", pair.cert, "--key", pair.key] });
  const game = await postGame(server.url, { ca: pair.ca }, LARGE_GAME);
  expect(siteOf(game)).toMatch(/^https:/);
  const spectator = await watch(server.url, game, { ca: pair.ca, origin: server.url });
  const long = JSON.stringify({ type: "query", id: "long", ask: "nothing" }).padEnd(60_000);
  expect(await spectator.exchange(long)).toMatchObject({ id: "long" });

  const plain = server.url.replace("https", "http");
  expect(await postGame(server.url, { ca: pair.ca, headers: { Origin: plain } })).toMatchObject({ status: 403 });
  await expect(postGame(plain)).rejects.toThrow();
  await playThrough(server.url, pair);
  await server.halt();
  expect(await spectator.closed()).toBe(1001);
});

test("SIGHUP takes up a new certificate, and keeps the old one if the new is bad", async ({ startServer }) => {
  const [first, second] = [makeCertificate("first"), makeCertificate("second")];
  const server = await startServer({ flags: ["--cert", first.cert, "--key", first.key] });
  const spectator = await watch(server.url, await postGame(server.url, { ca: first.ca }), { ca: first.ca });
  const faults = [
    [() => rmSync(first.cert), "first.pem cannot be read"],
    [() => writeFileSync(first.cert, "not yet"), "first.pem is not a usable certificate"],
    [() => copyFileSync(second.cert, first.cert), "does not belong to the certificate"],
    [() => writeFileSync(first.key, ""), "first-key.pem is not a private key"],
  ];
  for (const [spoil, cause] of faults) {
    spoil();
    server.program.child.kill("SIGHUP");
    await logs(server, cause);
    expect(await postGame(server.url, { ca: first.ca })).toMatchObject({ status: 201 });
  }
  const flags = ["--listen", "127.0.0.1:0", "--data", `${server.folder}2`, "--cert", first.cert, "--key", first.key];
  expect(await run("kohu-server", "serve", ...flags)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/key/),
  });

  copyFileSync(second.key, first.key);
  server.program.child.kill("SIGHUP");
  await logs(server, "The certificate was reloaded");
  expect(await postGame(server.url, { ca: second.ca })).toMatchObject({ status: 201 });
  await expect(postGame(server.url, { ca: first.ca })).rejects.toThrow(/self.signed/);
  await spectator.settle();
});

const PROXIES = [
  ["nginx", behindNginx],
  ["Caddy", behindCaddy],
  ...Object.entries(TUNNELS).map(([name, rewrite]) => [`a stand-in for ${name}`, behindTunnel.bind(null, rewrite)]),
];

for (const [name, behind] of PROXIES) {
  test(`behind ${name} a game is played, with each player's own address and limits`, async ({ startServer }) => {
    const limits = ["--games-per-hour", "1", "--max-per-address", "3"];
    const server = await startServer({ flags: ["--trusted-proxy", "127.0.0.1", ...limits] });
    await behind(server, makeCertificate("proxy"), async (url, trusted) => {
      const from = (last, headers = {}) => ({ ca: trusted.ca, localAddress: `127.0.0.${last}`, headers });
      const claimed = { "X-Forwarded-For": "192.0.2.1, ".repeat(100), "X-Forwarded-Proto": "http" };
      // Cloudflare lets this one through, so the manual has its users set public-url.
      const host = name.includes("Cloudflare") ? {} : { "X-Forwarded-Host": "other.example" };
      const game = await postGame(url, from(7, { ...claimed, ...host }), LARGE_GAME);
      expect(siteOf(game)).toBe(url);
      await logs(server, `Game ${game.id} was made from 127.0.0.7.`);
      expect(await postGame(url, from(7, { "X-Forwarded-For": "192.0.2.2" }))).toMatchObject({ code: "too_many" });
      expect(await postGame(url, from(8, { Origin: "https://other.example" }))).toMatchObject({ code: "bad_origin" });
      expect(await postGame(url, from(8, { Origin: url }))).toMatchObject({ status: 201 });

      for (let device = 0; device < 3; device++) {
        await watch(url, game, { ...from(9), origin: url });
      }
      await expect(watch(url, game, from(9))).rejects.toThrow(/429/);
      await watch(url, game, { ...from(10), origin: url });
      await expect(watch(url, game, { ...from(10), origin: "https://other.example" })).rejects.toThrow(/403/);
      await playThrough(url, trusted);
    });
  });
}

test("nginx, set up as the manual says, carries more sockets than Debian's 384", async ({ startServer }) => {
  const pair = makeCertificate("proxy");
  const server = await startServer({ flags: ["--hello-timeout", "60000"] });
  await behindNginx(server, pair, async (url) => {
    const clients = Array.from({ length: 400 }, () => new Client({ url }, "0123456789abcdef"));
    for (const client of clients) {
      await client.connect({ ca: pair.ca });
    }
    expect(clients.filter(({ socket }) => socket.readyState === socket.OPEN)).toHaveLength(400);
  });
});

test("forwarded headers are believed only from listed proxies", async ({ startServer }) => {
  const server = await startServer({ flags: ["--trusted-proxy", "127.0.0.8/30", "--trusted-proxy", "2001:db8::/32"] });
  const told = { "X-Forwarded-Host": "Club.example:443", "X-Forwarded-Proto": "https" };
  const cases = [
    ["127.0.0.12", "192.0.2.1", "127.0.0.12", server.url],
    ["127.0.0.11", "192.0.2.1, 192.0.2.2:4711, [2001:db8::5]:80", "192.0.2.2", "https://club.example"],
    ["127.0.0.8", ["192.0.2.1", "2001:db9::1"], "2001:db9::1", "https://club.example"],
    ["127.0.0.8", "192.0.2.1, unknown", "127.0.0.8", "https://club.example"],
  ];
  for (const [localAddress, hops, client, site] of cases) {
    const game = await postGame(server.url, { localAddress, headers: { ...told, "X-Forwarded-For": hops } });
    expect(siteOf(game)).toBe(site);
    await logs(server, `Game ${game.id} was made from ${client}.`);
  }
  const crooked = { localAddress: "127.0.0.8", headers: { "X-Forwarded-Host": "a.example/b" } };
  expect(await postGame(server.url, crooked)).toMatchObject({ code: "bad_host" });
});

test("--public-url starts every link, and its pages may use the server", async ({ startServer }) => {
  const server = await startServer();
  const earlier = await postGame(server.url);
  server.settings.flags = ["--public-url", "https://Kohu.example/"];
  await server.restart();
  const reissued = await newLink(server, earlier.id, "government");
  expect(reissued).toMatch(/^https:..kohu\.example\/g\//);
  for (const Origin of ["https://kohu.example", server.url]) {
    expect(siteOf(await postGame(server.url, { headers: { Origin } }))).toBe("https://kohu.example");
  }
  expect(await postGame(server.url, { headers: { Origin: "http://kohu.example" } })).toMatchObject({ status: 403 });
  server.program.child.kill("SIGHUP");
  await logs(server, "Nothing was reloaded");
});
