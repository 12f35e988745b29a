// The config file, the host's keys, the metrics, and what is installed.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { call, claim, createGame } from "./support/api";
import { expect, test } from "./support/fixtures";
import { Kohu } from "./support/kohu";
import { play, seatEverybody } from "./support/player";
import { BUILD, Program, ROOT, run } from "./support/programs";

const KEY = "fern & flax, 1860";

test.afterEach(Kohu.killAll);

function configFile(text) {
  const path = test.info().outputPath("kohu.conf");
  writeFileSync(path, text);
  return path;
}

test("a config file is read as people save it, and flags win", async () => {
  const lines = [
    "\uFEFF# Ours",
    "[server]",
    "Listen = 192.0.2.1:1",
    '  DATA = "our games"',
    "public_url: http://a.example",
  ];
  const file = configFile(`${lines.join("\r\n")}\r\n`);
  const program = new Program("kohu-server", ["serve", "--config", file, "--listen", "127.0.0.1:0"]);
  await program.prints(/Ctrl-C/);
  const { status, stdout } = await program.finish("SIGTERM");
  expect([status, stdout]).toEqual([
    0,
    expect.stringMatching(/127\.0\.0\.1.*\nIts links start with http:..a\.example/),
  ]);
  expect(existsSync(test.info().outputPath("our games/kohu.sqlite"))).toBe(true);
});

test("a fault in a config file is named with its line, and no key is quoted", async () => {
  const cases = [
    ["\n\npublic-ulr = x", /line 3: There is no setting "public-ulr". Did you mean "public-url"/],
    ["# Ours\r\r\npublic-ulr = x\r", /line 3: There is no setting/],
    ["hush-hush\nnonsense = 1", /line 1: Write NAME = VALUE/],
    ["create-key = hush", /line 1: create-key takes 8 to 128/],
    ["data = a\ndata = b", /line 2: data is already set on line 1/],
    [`# ${"-".repeat(300)}\ndata = ${"a".repeat(300)}`, /line 2: A line may have at most/],
    ["trusted-proxy = 10.0.0.0/33", /an IP address or a range/],
    ["public-url = https://a.example/kohu", /with no path/],
    ["expire-after = 30", /such as 30d/],
    ["key = hush-hush", /both --cert and --key/],
    [Buffer.from("data = a", "utf16le"), /Save it as UTF-8/],
  ];
  for (const [text, cause] of cases) {
    const { status, stderr } = await run(
      "kohu-server",
      "serve",
      "--listen",
      "127.0.0.1:0",
      "--config",
      configFile(text),
    );
    expect([status, stderr]).toEqual([2, expect.stringMatching(cause)]);
    expect(stderr).not.toContain("hush");
  }
});

test("a key after a comment is obeyed when the lines end with a bare CR", async ({ startServer }) => {
  const server = await startServer({ flags: ["--config", configFile(`# Ours\rcreate-key = ${KEY}\r`)] });
  expect(await call(server, "/games", { body: { scenario: "tapapa" } })).toMatchObject({ body: { code: "bad_key" } });
});

test("with a key, only its holders make games or use the editor, and anybody invited plays", async ({
  startServer,
}) => {
  const server = await startServer({ flags: ["--config", configFile(`create-key = ${KEY}`)] });
  for (const path of ["/games", "/editor/check", "/editor/sight", "/editor/terrain", "/editor/trial"]) {
    for (const token of [undefined, KEY.slice(0, -1), `${KEY}x`]) {
      const answer = await call(server, path, { body: { scenario: "tapapa" }, token });
      expect(answer).toMatchObject({ status: 401, body: { code: "bad_key" } });
    }
  }
  const { body: game } = await call(server, "/games", { body: { scenario: "tapapa" }, token: KEY });
  await claim(server, game, game.seats[0]);

  const create = ["new", server.url, join(ROOT, "server/scenarios/tapapa.json")];
  expect((await new Kohu(create).exits(1)).stderr).toContain("--create-key");
  await new Kohu([...create, "--create-key", KEY]).exits(0);
  await new Kohu(create, { KOHU_CREATE_KEY: KEY }).exits(0);
  await server.halt();
  expect(server.program.stderr).toMatch(/^\d{4}-\S+Z A wrong key for making games came from 127\.0\.0\.1\.$/m);
  expect(server.program.stdout + server.program.stderr).not.toContain("fern");
});

test("the metrics need their key, and no move shows in them", async ({ server: ordinary, startServer }) => {
  const server = await startServer({ flags: ["--metrics-key", KEY] });
  const scrape = ({ url }, key) => fetch(`${url}/metrics`, { headers: { Authorization: `Bearer ${key}` } });
  const metrics = async () => (await scrape(server, KEY)).text();
  expect([(await scrape(ordinary, KEY)).status, (await scrape(server, "guess")).status]).toEqual([404, 401]);

  await createGame(server);
  const { id, players } = await seatEverybody(server);
  await expect.poll(metrics).toContain("\nkohu_connections 4\n");
  const before = await metrics();
  expect(before).toContain('{state="waiting"} 1\nkohu_games{state="playing"} 1\nkohu_games{state="over"} 0\n');
  expect(before).toMatch(/^((# (HELP|TYPE) \w+ .+|kohu_\w+(\{\w+="[^"]*"\})? \d+)\n)+$/);
  expect(before).not.toContain(id);
  await play(players, 5);
  await expect.poll(metrics).toBe(before);

  execFileSync("prlimit", [`--pid=${server.program.child.pid}`, "--fsize=1:"]);
  await call(server, "/games", { body: { scenario: "tapapa" } });
  expect(await metrics()).toContain("\nkohu_storage_failing 1\n");
  execFileSync("prlimit", [`--pid=${server.program.child.pid}`, "--fsize=unlimited:"]);
  await createGame(server);
  expect(await metrics()).toContain("\nkohu_storage_failing 0\n");
});

test("what meson installs runs with no other program, and its manual has every flag", async ({ startServer }) => {
  const stage = test.info().outputPath("stage");
  execFileSync("meson", ["install", "-C", BUILD, "--no-rebuild", "--destdir", stage]);
  const installed = (name) => execFileSync("find", [stage, "-type", "f", "-name", name], { encoding: "utf8" }).trim();
  for (const name of ["kohu", "kohu-server"]) {
    const manual = readFileSync(installed(`${name}.1`), "utf8").replaceAll("\\-", "-");
    const flags = (await run(installed(name), "--help")).stdout.match(/--[a-z-]+/g);
    expect(flags.filter((flag) => !manual.includes(flag))).toEqual([]);
  }
  const flags = ["--config", installed("kohu.conf")];
  const server = await startServer({ name: installed("kohu-server"), flags, env: { PATH: "" } });
  await play((await seatEverybody(server)).players, 2);
});
