// Becoming a member, devices and links, stored files, and what the host can do.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { call, newNonce, secretOf, startGame, summary } from "./support/api";
import { Client } from "./support/client";
import { DUEL } from "./support/duel";
import { expect, test } from "./support/fixtures";
import { Device } from "./support/members";
import { order } from "./support/player";
import { Program, run } from "./support/programs";

const refusal = (status, code) => ({ status, body: { code } });
const signIn = (server, link, nonce = newNonce()) =>
  call(server, "/me/devices", { body: { link: secretOf(link), nonce } });
const host = (server, command, ...args) => run("kohu-server", command, "--data", server.folder, ...args);
const draft = (title, more = {}) => ({ title, ruleset: "tupara", ...more });

async function recoveryLink(server, device) {
  const { status, stdout, stderr } = await host(server, "recover", device.me.id);
  expect(status, stderr).toBe(0);
  return stdout.trim();
}

test("a request that is sent twice makes one member, and one device", async ({ server }) => {
  const body = { name: 'Ana "Ā" <b>', nonce: newNonce() };
  const [first, second] = await Promise.all([call(server, "/me", { body }), call(server, "/me", { body })]);
  expect(second.body).toEqual(first.body);
  const nonce = newNonce();
  const [added, again] = await Promise.all([0, 1].map(() => signIn(server, first.body.link, nonce)));
  expect(again.body).toEqual(added.body);
  expect(added.body).toMatchObject({
    id: first.body.id,
    name: body.name,
    link: first.body.link,
    devices: { length: 2 },
  });
});

test("bad requests are refused with their cause", async ({ server }) => {
  const ana = await Device.join(server);
  for (const [path, body, words] of [
    ["", { name: " ", nonce: newNonce() }, /Your name/],
    ["", { name: "A".repeat(81), nonce: newNonce() }, /80/],
    ["", { name: "Ana", nonce: "1" }, /hexadecimal/],
    ["", { name: "Ana", nonce: newNonce(), label: "a\nb" }, /./],
    ["/name", { name: "\u001b[2J" }, /Your name/],
    ["/devices", { nonce: newNonce() }, /link/],
    ["/files/xyz", { file: draft("A"), changed: 1 }, /hexadecimal/],
    ["/files/01", { file: [], changed: 1 }, /file/],
    ["/files/01", { file: draft("A") }, /changed/],
    ["/files/01/delete", {}, /base/],
  ]) {
    expect(await ana.attempt(path, body)).toMatchObject({
      status: 400,
      body: { message: expect.stringMatching(words) },
    });
  }
  for (const token of [undefined, "", secretOf(ana.me.link)]) {
    for (const [path, body] of [[""], ["/seats"], ["/files"], ["/export"], ["/link", {}], ["/delete", {}]]) {
      expect(await call(server, `/me${path}`, { token, body })).toMatchObject(refusal(401, "bad_device"));
    }
  }
  const ben = await Device.join(server, "Ben");
  expect(await ben.attempt(`/devices/${ana.me.device}/revoke`, {})).toMatchObject(refusal(404, "not_found"));
});

test("the host's key is needed to join, but not to add a device; an address has its limits", async ({
  startServer,
}) => {
  const key = "the club's key";
  const server = await startServer({ flags: ["--create-key", key, "--members-per-hour", "1", "--member-writes", "3"] });
  const joinWith = (token) => call(server, "/me", { token, body: { name: "Ben", nonce: newNonce() } });
  expect(await joinWith(undefined)).toMatchObject(refusal(401, "bad_key"));
  expect(await joinWith("another key")).toMatchObject(refusal(401, "bad_key"));
  const phone = await (await Device.join(server, "Ana", key)).another();
  expect(await joinWith(key)).toMatchObject(refusal(429, "too_many"));
  expect(await phone.ask("/name", { name: "Ana B" })).toMatchObject({ name: "Ana B" });
  expect(await phone.attempt("/name", { name: "Ana C" })).toMatchObject(refusal(429, "too_many"));
});

test("a member who joined with the host's key makes games without it, until it is changed", async ({ startServer }) => {
  const server = await startServer();
  const useKey = (key) => {
    server.settings.flags = ["--create-key", key];
    return server.restart();
  };
  const make = (token) => call(server, "/games", { token, body: { scenario: "tapapa" } });
  const earlier = await Device.join(server);
  await useKey("the first key");
  const laptop = await Device.join(server, "Ana", "the first key");
  const [phone, lost] = [await laptop.another(), await laptop.another()];
  await laptop.revoke(lost);
  expect((await make(phone.token)).status).toBe(201);
  for (const token of [earlier.token, lost.token, undefined]) {
    expect(await make(token)).toMatchObject(refusal(401, "bad_key"));
  }
  const joined = await call(server, "/me", { token: phone.token, body: { name: "Ben", nonce: newNonce() } });
  expect(joined).toMatchObject(refusal(401, "bad_key"));
  await useKey("the second key");
  expect(await make(phone.token)).toMatchObject(refusal(401, "bad_key"));
  expect((await make("the second key")).status).toBe(201);
});

test("a new personal link ends the old one, and signs nobody out", async ({ server }) => {
  const laptop = await Device.join(server);
  const phone = await laptop.another();
  const { link } = await laptop.ask("/link", {});
  expect(await signIn(server, laptop.me.link)).toMatchObject(refusal(403, "bad_link"));
  expect((await laptop.ask("")).link).toBe(link);
  expect((await phone.ask("")).link).toBeUndefined();
  expect((await Device.signIn(server, link)).me.id).toBe(laptop.me.id);
});

test("a revoked device cannot come back by the link, but one that signs itself out can", async ({ server }) => {
  const laptop = await Device.join(server);
  const [phone, library] = [await laptop.another(), await laptop.another()];
  await library.revoke(library);
  expect(await library.attempt("")).toMatchObject(refusal(401, "bad_device"));
  expect((await laptop.ask("")).link).toBe(laptop.me.link);
  const { link, devices } = await laptop.revoke(phone);
  expect(devices.map(({ id }) => id)).toEqual([laptop.me.device]);
  expect(await signIn(server, phone.me.link)).toMatchObject(refusal(403, "bad_link"));
  expect(await signIn(server, link)).toMatchObject({ status: 200 });
});

test("past twenty devices, the stalest makes way", async ({ server }) => {
  const first = await Device.join(server);
  await Promise.all(Array.from({ length: 19 }, () => first.another()));
  await first.ask("");
  expect((await first.another()).me.devices).toHaveLength(20);
  expect(await first.attempt("")).toMatchObject(refusal(401, "bad_device"));
});

test("the cookie gives the token back to its own site, until the device is revoked", async ({ startServer }) => {
  const server = await startServer({ flags: ["--trusted-proxy", "127.0.0.1"] });
  const ana = await Device.join(server);
  const resume = (headers, token?) => call(server, "/me/session", { body: {}, headers, token });
  const cookie = `kohu=${ana.token}`;
  const secure = { "X-Forwarded-Proto": "https" };
  const set = async (headers) => (await resume(headers, ana.token)).headers.get("set-cookie");
  expect(await set({})).toBe(`${cookie}; Max-Age=34560000; HttpOnly; SameSite=Strict; Path=/api/v1/me/session`);
  expect(await set(secure)).toBe(`__Host-${cookie}; Max-Age=34560000; HttpOnly; SameSite=Strict; Path=/; Secure`);
  expect((await resume({ Cookie: `other=${"x".repeat(900)}; ${cookie}; z=1` })).body).toEqual({ token: ana.token });
  expect((await resume({ Cookie: cookie, ...secure })).body).toEqual({});
  expect(await resume({ Cookie: cookie, Origin: "http://elsewhere.example" })).toMatchObject({ status: 403 });
  expect(await call(server, "/me", { headers: { Cookie: cookie } })).toMatchObject(refusal(401, "bad_device"));
  await ana.revoke(ana);
  expect((await resume({ Cookie: cookie })).body).toEqual({});
});

test("the host's recovery link changes nothing until it is used, and then works once", async ({ startServer }) => {
  const server = await startServer();
  const ana = await Device.join(server);
  const whileRunning = await recoveryLink(server, ana);
  await server.halt();
  const link = await recoveryLink(server, ana);
  await server.restart();
  expect(link).toMatch(new RegExp(`^${server.url}/me#link=\\w{32}$`));
  expect((await fetch(link)).status).toBe(200);
  const owner = await call(server, "/me/link/owner", { body: { link: secretOf(whileRunning) } });
  expect(owner.body).toEqual({ id: ana.me.id, name: "Ana", recovery: true });
  await ana.another();

  const nonce = newNonce();
  const found = await signIn(server, link, nonce);
  expect((await signIn(server, link, nonce)).body).toEqual(found.body);
  for (const spent of [link, whileRunning, ana.me.link]) {
    expect(await signIn(server, spent)).toMatchObject(refusal(403, "bad_link"));
  }
  await Device.signIn(server, found.body.link);
  await ana.ask("");
  expect(await host(server, "recover", "Ana")).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/no such member/),
  });
});

test("no token or link is on the disk or in the log, and a backup holds the member", async ({ startServer }) => {
  const server = await startServer();
  const { id, seats } = await startGame(server);
  const ana = await Device.join(server);
  const phone = await ana.another();
  await ana.bring(id, seats[0].token);
  await ana.ask("/files/01", { file: draft("Kept"), changed: 1 });
  const pass = await phone.pass(id);
  const links = [ana.me.link, await recoveryLink(server, ana)].map(secretOf);
  const exported = await ana.ask("/export");
  const files = readdirSync(server.folder).filter((name) => name.includes("sqlite"));
  const stored = Buffer.concat(files.map((name) => readFileSync(join(server.folder, name))));
  for (const secret of [ana.token, phone.token, pass.slice(1), seats[0].token, ...links]) {
    expect(stored.includes(secret) || stored.includes(Buffer.from(secret, "hex"))).toBe(false);
    expect(server.program.stderr + JSON.stringify(exported)).not.toContain(secret);
  }
  expect(exported).toMatchObject({
    member: { name: "Ana" },
    seats: [{ game: id }],
    files: [draft("Kept")],
    devices: { length: 2 },
  });

  const backup = join(server.scratch, "backup");
  expect(await host(server, "backup", backup)).toMatchObject({ status: 0 });
  await ana.ask("/delete", {});
  await server.crash();
  expect(await host(server, "verify")).toMatchObject({ status: 0 });
  expect(await host(server, "restore", "--force", backup)).toMatchObject({ status: 0 });
  await server.restart();
  expect(await ana.ask("/export")).toEqual(exported);
  expect((await summary(server, id, pass)).you).toBe(seats[0].role);
});

test("the host lists members and deletes one, whose games go on", async ({ startServer }) => {
  const server = await startServer();
  const { id, seats } = await startGame(server);
  const ana = await Device.join(server, "Ana Ā");
  await ana.bring(id, seats[0].token);
  const [own, opponent] = [await ana.open(id), await Client.join(server, id, seats[1].token)];
  expect((await host(server, "members")).stdout).toMatch(new RegExp(`\\n${ana.me.id} .* 1 +1 +Ana Ā\\n$`));
  expect(await host(server, "delete-member", ana.me.id)).toMatchObject({ status: 0 });
  expect(await own.closed()).toBe(1008);
  expect(await ana.attempt("")).toMatchObject(refusal(401, "bad_device"));
  expect(JSON.parse((await host(server, "members", "--json")).stdout)).toEqual({ members: [] });
  await order(opponent, { verb: "say", text: "Still here" });
});

test("two devices that change one file lose nothing, and a retry makes no copy", async ({ server }) => {
  const laptop = await Device.join(server);
  const phone = await laptop.another();
  const save = (device, file, changed, base?) => device.ask("/files/0a", { file, changed, base });
  const stored = async () => (await phone.ask("/export")).files.map(({ title }) => title).sort();
  const exact = draft("First", { at: [0.1, 1e21, -3], text: 'pā "\n' });
  const { version: base } = await save(laptop, exact, 1);
  expect(await phone.ask("/files/0a")).toEqual({ id: "0a", version: base, changed: 1, file: exact });

  await save(laptop, draft("Unanswered"), 2, base);
  await save(laptop, draft("Laptop"), 4, base);
  await save(laptop, draft("A slower tab"), 3, base);
  expect(await stored()).toEqual(["Laptop"]);
  await phone.ask("/files/0a/delete", { base });
  const { version } = await save(phone, draft("Phone"), 2, base);
  await save(phone, draft("Phone"), 2, base);
  expect(await stored()).toEqual(["Laptop (other device)", "Phone"]);
  await laptop.ask("/files/0a/delete", { base: version });
  expect(await stored()).toEqual(["Laptop (other device)"]);
  const [{ id }] = (await laptop.ask("/files")).files;
  expect(await (await Device.join(server, "Ben")).attempt(`/files/${id}`)).toMatchObject(refusal(404, "not_found"));
});

test("large photographs are stored whole, until the member is full and then the address", async ({ startServer }) => {
  const server = await startServer();
  const file = draft("Photo", { underlay: { image: `data:image/png;base64,${"A".repeat(7_500_000)}` } });
  const body = JSON.stringify({ file, changed: 1 });
  const fill = async (device, count) => {
    const statuses = [];
    while (statuses.length < count) {
      statuses.push((await device.attempt(`/files/${statuses.length}`, body)).status);
    }
    return statuses;
  };
  const [ana, ben, cy] = await Promise.all([0, 1, 2].map(() => Device.join(server)));
  expect(await fill(ana, 5)).toEqual([200, 200, 200, 200, 409]);
  expect((await ana.ask("/files/3")).file).toEqual(file);
  await fill(ben, 4);
  expect((await fill(cy, 3)).at(-1)).toBe(429);
  expect(await call(server, "/club/shares/duel", { token: cy.token, body: DUEL })).toMatchObject({ status: 429 });
});

test("kohu games lists the seats with links that open them, as one device however often it is run", async ({
  server,
}) => {
  const { id, seats } = await startGame(server);
  const ana = await Device.join(server);
  await ana.bring(id, seats[0].token);
  const list = (link) => new Program("kohu", ["games", link], { HOME: server.scratch }).finish();
  const { stdout } = await list(ana.me.link);
  expect(stdout).toMatch(/^(your move|waiting {2}) {2}http\S+ {2}Tapapa \(te-kooti\)\n$/);
  expect((await list(ana.me.link)).stdout).toBe(stdout);
  expect((await ana.ask("")).devices).toHaveLength(2);
  const played = await run("kohu", "play", stdout.match(/http\S+/)[0], "--plain");
  expect(played.status, played.stderr).toBe(0);
  expect(await list(seats[0].link)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("not a personal link"),
  });
  expect((await list(await recoveryLink(server, ana))).stderr).toMatch(/Your personal link is now http/);
});
