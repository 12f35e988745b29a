// kohu-server's command line, and what it does to the machine that it runs on.
import { existsSync, mkdirSync, readdirSync, readFileSync, readlinkSync, writeFileSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { createGame } from "./support/api";
import { expect, test } from "./support/fixtures";
import { seatEverybody } from "./support/player";
import { BUILD, Program, ROOT, run } from "./support/programs";

const TAPAPA = join(ROOT, "server/scenarios/tapapa.json");
const LISTENING = "0A";

const kohuServer = (...args) => run("kohu-server", ...args);
const failure = (status, cause) => ({ status, stdout: "", stderr: expect.stringMatching(cause) });

/** The addresses that the kernel says the server is listening on, as it writes them. */
function boundAddresses(server) {
  const folder = `/proc/${server.program.child.pid}`;
  const open = readdirSync(`${folder}/fd`).map((descriptor) => readlinkSync(`${folder}/fd/${descriptor}`));
  const tables = ["tcp", "tcp6"].map((name) => `${folder}/net/${name}`).filter((path) => existsSync(path));
  const rows = tables.flatMap((path) => readFileSync(path, "utf8").split("\n")).map((row) => row.trim().split(/\s+/));
  return rows.filter((row) => row[3] === LISTENING && open.includes(`socket:[${row[9]}]`)).map((row) => row[1]);
}

test("--help and --version succeed, and wrong usage is status 2", async () => {
  expect(await kohuServer("--help")).toMatchObject({ status: 0, stdout: expect.stringContaining("kohu-server serve") });
  expect(await kohuServer("serve", "--help")).toMatchObject({ status: 0, stdout: expect.stringContaining("--listen") });
  expect((await kohuServer("--version")).stdout).toMatch(/^kohu-server \d+\.\d+\.\d+\n$/);
  const cases = [
    [[], /Usage/],
    [["dance"], /no command "dance"/],
    [["check"], /one scenario file/],
    [["serve", "--seed", "1"], /does not take --seed/],
    [["serve", "now"], /does not take now/],
    [["serve", "--data"], /needs a value/],
    [["serve", "--listen", "8080"], /HOST:PORT/],
    [["serve", "--listen", ":8080"], /HOST:PORT/],
    [["serve", "--listen", "::1:8080"], /HOST:PORT/],
    [["serve", "--listen", "127.0.0.1:65536"], /0 to 65535/],
    [["serve", "--allow-alerts", "hooks"], /http or https address/],
    [["reissue", "0123"], /and then a role/],
    [["serve", "--computer-delay", "soon"], /whole number/],
  ];
  for (const [args, cause] of cases) {
    expect(await kohuServer(...args), args.join(" ")).toEqual(failure(2, cause));
  }
});

test("with few open files allowed it raises the limit, or else says why it cannot start", async ({ server }) => {
  const flags = ["serve", "--listen", "127.0.0.1:0", "--data", join(server.scratch, "few-files")];
  const serve = (limits) =>
    new Program("/usr/bin/env", ["prlimit", `--nofile=${limits}`, join(BUILD, "kohu-server"), ...flags]);
  for (const limit of [12, 16, 255]) {
    expect(await serve(limit).finish()).toEqual(failure(1, `only ${limit} open files.*at least 256`));
  }
  const program = serve("12:256");
  const [, url] = await program.prints(/serving at (\S+)\/\n/);
  await seatEverybody({ url });
  expect((await program.finish("SIGTERM")).status).toBe(0);
});

test("check passes a good scenario, and names the place of a fault", async () => {
  const checkText = (text) => {
    const file = test.info().outputPath("scenario.json");
    writeFileSync(file, text);
    return kohuServer("check", file);
  };
  const good = readFileSync(TAPAPA, "utf8");
  expect(await kohuServer("check", TAPAPA)).toMatchObject({ status: 0, stderr: "" });
  expect(await checkText('{\n  "name": "a",\n}')).toEqual(failure(1, /scenario.json, line 2, column 14: A comma/));
  expect(await checkText(good.replace('"title"', '"titel"'))).toEqual(
    failure(1, /line 5: "titel" .* Did you mean "title"/),
  );
  expect(await checkText(good.padEnd(2 ** 23 + 1))).toEqual(failure(1, /too large/));
  expect(await kohuServer("check", `${TAPAPA}.none`)).toEqual(failure(1, /No such file/));
  expect(await kohuServer("check", ROOT)).toEqual(failure(1, /directory/));
});

test("it listens on the address asked for, and no other", async ({ startServer }) => {
  const server = await startServer();
  const port = Number(new URL(server.url).port).toString(16).toUpperCase().padStart(4, "0");
  expect(boundAddresses(server)).toEqual([`0100007F:${port}`]);
});

test("it listens on IPv6 too, if asked", async ({ startServer }) => {
  const addresses = Object.values(networkInterfaces()).flat();
  test.skip(!addresses.some(({ address }) => address === "::1"), "This machine has no IPv6.");
  const server = await startServer({ flags: ["--listen", "[::1]:0"] });
  const [, url] = await server.program.prints(/serving at (http:..\[::1\]:\d+)/);
  const hosts = boundAddresses(server).map((address) => address.split(":")[0]);
  expect(hosts).toEqual(["0100007F", "00000000000000000000000001000000"]);
  expect((await createGame({ url })).seats[0].invite).toContain(url);
  await expect.poll(() => server.program.stderr).toContain("was made from ::1.");
});

test("an address or a folder that another server has is refused", async ({ server }) => {
  const serve = (listen, folder) => kohuServer("serve", "--listen", listen, "--data", folder);
  const taken = new URL(server.url).host;
  expect(await serve(taken, test.info().outputPath("data"))).toEqual(failure(1, `${taken}: Address already in use`));
  expect(await serve("127.0.0.1:0", server.folder)).toEqual(failure(1, /Another Kohu server/));
  expect((await fetch(`${server.url}/healthz`)).status).toBe(200);
});

test("games are kept in the XDG data folder unless told otherwise", async () => {
  const home = test.info().outputPath("home");
  mkdirSync(home);
  const cases = [
    [join(home, "xdg"), "xdg/kohu"],
    ["", ".local/share/kohu"],
  ];
  for (const [dataHome, folder] of cases) {
    const program = new Program("kohu-server", ["serve", "--listen", "127.0.0.1:0"], {
      HOME: home,
      XDG_DATA_HOME: dataHome,
    });
    await program.prints(/Ctrl-C/);
    expect((await program.finish("SIGTERM")).status).toBe(0);
    expect(readdirSync(join(home, folder))).toEqual(["kohu.sqlite"]);
  }
});

for (const signal of ["SIGTERM", "SIGINT"]) {
  test(`${signal} says goodbye, even to a client that is not listening`, async ({ startServer }) => {
    const server = await startServer();
    const { players, spectator } = await seatEverybody(server);
    spectator.socket.pause();
    await server.halt(signal);
    expect(await Promise.all(players.map((player) => player.closed()))).toEqual([1001, 1001]);
  });
}
