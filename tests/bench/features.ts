// Times each feature through the interface that people call, one request at a time, at two sizes.
import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { timeAlerts } from "./alerts";
import { clubRequests } from "./club";
import { FOUR_A_SIDE, kohu, sit } from "./contenders/kohu";
import { quantile } from "./measure";
import { memberRequests } from "./members";
import { Line, startsWith } from "./table";

const GAMES = 4;
const MOVES_A_GAME = 30;
const REPEATS = 9;

const newId = (bytes = 8) => randomBytes(bytes).toString("hex");

/** The milliseconds of each, in all the server's threads and in its network thread. */
async function costsOf(host, requests) {
  const clocks = () => [host.cpuSeconds(), host.cpuSeconds([host.child.pid])];
  const costs = [];
  for (const request of requests) {
    const before = clocks();
    await request();
    await sleep(2); // a thread's time is added up when it next sleeps
    costs.push(clocks().map((after, clock) => (after - before[clock]) * 1000));
  }
  return costs;
}

function summarise(costs) {
  const [all, loop] = [0, 1].map((clock) => costs.map((cost) => cost[clock]));
  return { cpu_ms: quantile(all, 0.5), loop_ms: quantile(loop, 0.5), longest_loop_ms: quantile(loop, 1) };
}

const time = async (host, requests) => summarise(await costsOf(host, requests));

const repeated = (request, times = REPEATS) => Array.from({ length: times }, () => request);

async function call({ url }, path, { body = undefined, token = undefined } = {}) {
  const response = await fetch(`${url}/api/v1${path}`, {
    method: body ? "POST" : "GET",
    headers: token ? { Authorization: `Bearer ${token}` } : {},
    body: typeof body === "object" ? JSON.stringify(body) : body,
  });
  const text = await response.text();
  if (!response.ok) {
    throw new Error(`${path}: ${text}`);
  }
  return text;
}

async function send(line, type, members) {
  const id = newId();
  line.socket.send(JSON.stringify({ type, id, ...members }));
  const reply = await line.next((data) => data.includes(`"id":"${id}"`));
  if (startsWith(reply, '{"type":"refused"')) {
    throw new Error(`${JSON.stringify(members)}: ${reply}`);
  }
  return JSON.parse(reply);
}

/** The servers take turns, a game at a time, so that a drift in the machine's speed falls on them all. */
async function timeMoves(programs, scratch, sizes) {
  const runs = [];
  for (const [size, kinds] of Object.entries(sizes)) {
    for (const [name, settings] of Object.entries(kinds)) {
      const contender = kohu(programs, scratch, { games: GAMES, ...settings });
      runs.push({ size, name, contender, host: await contender.start(), costs: [] });
    }
  }
  for (let game = 0; game < GAMES; game++) {
    for (const { contender, host, costs } of runs) {
      const table = await contender.open(host, game);
      costs.push(
        ...(await costsOf(
          host,
          repeated(() => table.play(), MOVES_A_GAME),
        )),
      );
      table.close();
    }
  }
  const figures = {};
  for (const { size, name, host, costs } of runs) {
    await host.stop();
    figures[size] = { ...figures[size], [name]: summarise(costs) };
  }
  return figures;
}

async function catchUp({ url }, { id, tokens }) {
  const line = await Line.open(`${url}/api/v1/games/${id}/ws`);
  line.socket.send(JSON.stringify({ type: "hello", protocol: 1, token: tokens[0], after: 0, live: true }));
  await line.next((data) => startsWith(data, '{"type":"live"'));
  line.socket.terminate();
}

/** The line of a player who has the initiative, with his view. */
async function findActive(host, games) {
  for (const { id, tokens } of games) {
    for (const token of tokens) {
      const line = await sit(host.url, id, token);
      const { view } = JSON.parse(line.view);
      if (view.prompt?.step === "act") {
        return { line, view };
      }
      line.socket.terminate();
    }
  }
  throw new Error("Nobody has the initiative in any of the games.");
}

async function timeQueries(host, games) {
  const { line, view } = await findActive(host, games);
  const ask = (query) => () => send(line, "query", query);
  const pieces = view.prompt.pieces.slice(0, REPEATS);
  const { command } = await ask({ ask: "suggestion" })();
  const far = [view.table.width, view.table.depth];
  const costs = {
    options: await time(
      host,
      pieces.map((piece) => ask({ ask: "options", piece })),
    ),
    preview: await time(host, repeated(ask({ ask: "preview", command }))),
    sight: await time(host, repeated(ask({ ask: "sight", from: [0, 0], to: far }))),
    suggestion: await time(host, repeated(ask({ ask: "suggestion" }))),
  };
  line.socket.terminate();
  return costs;
}

async function timeSeat(host, game) {
  const [token] = game.tokens;
  const line = await sit(host.url, game.id, token);
  const other = await sit(host.url, game.id, game.tokens[1]);
  const get = (path) => repeated(() => call(host, `/games/${game.id}${path}`, { token }), path ? 3 : REPEATS);
  const costs = {
    chat: await time(
      host,
      repeated(() => send(line, "command", { verb: "say", text: "Kia ora" })),
    ),
    summary: await time(host, get("")),
    "a game's rules": await time(host, get("/rules")),
    hello: await time(
      host,
      repeated(async () => (await sit(host.url, game.id, token)).socket.terminate()),
    ),
    "hello, with every frame": await time(
      host,
      repeated(() => catchUp(host, game)),
    ),
  };
  await send(line, "command", { verb: "resign" });
  line.socket.terminate();
  other.socket.terminate();
  return {
    ...costs,
    record: await time(host, get("/record")),
    truth: await time(host, get("/truth")),
    review: await time(host, get("/review")),
  };
}

async function timeStart(host, scenario) {
  const made = [];
  const body = { scenario, options: { quick_start: true } };
  const create = async () => made.push(JSON.parse(await call(host, "/games", { body })));
  const claim = (game, seat) => {
    const invite = game.seats[seat].invite.split("=")[1];
    return call(host, `/games/${game.id}/claim`, { body: { invite, name: "Mere", nonce: newId(16) } });
  };
  const costs = { "a new game": await time(host, repeated(create, 3)) };
  await Promise.all(made.map((game) => claim(game, 0)));
  const starts = made.map((game) => () => claim(game, 1));
  return { ...costs, "the start, with both armies deployed": await time(host, starts) };
}

async function timeEditor(host, scenario) {
  const post = (path, body, times = 3) =>
    time(
      host,
      repeated(() => call(host, `/editor/${path}`, { body }), times),
    );
  return {
    "the editor's check": await post("check", scenario),
    "the editor's sight": await post("sight", { scenario, from: [0, 0] }),
    "the editor's terrain": await post("terrain", { scenario, ground: "pa", seed: 1 }),
    "a game of the editor's trial": await post("trial", { scenario, games: 1, seed: 1 }, 1),
  };
}

async function timeEach(host, features) {
  const costs = {};
  for (const [name, requests] of Object.entries(features)) {
    costs[name] = await time(host, requests);
  }
  return costs;
}

function kindsOfMove({ scenario, forTeams, withSupport, day }) {
  const blind = { double_blind: true };
  const inTeams = (options) => ({ scenario: forTeams, options, players: FOUR_A_SIDE });
  return {
    "a move": { scenario },
    "an umpired move": { scenario, umpire: true },
    "a double-blind move": { scenario, options: blind },
    "a move on the teams' table": { scenario: forTeams },
    "a move with eight seats": inTeams({}),
    "a double-blind move with eight seats": inTeams(blind),
    "the same, with own eyes": inTeams({ ...blind, own_eyes: true }),
    "a move with smoke, mines and scored terms": { scenario: withSupport },
    "the same, double-blind": { scenario: withSupport, options: blind },
    "a campaign order": { scenario: "sixteen", day },
    "an umpired campaign order": { scenario: "sixteen", day, umpire: true },
  };
}

async function timeTheRest(programs, scratch, { scenario, clubGames, ownGames, devices }) {
  const contender = kohu(programs, scratch, { games: GAMES, scenario });
  const { games, scenario: file } = contender.plan;
  const host = await contender.start();
  const costs = {
    ...(await timeQueries(host, games)),
    ...(await timeSeat(host, games[0])),
    ...(await timeStart(host, file)),
    ...(await timeEditor(host, file)),
    ...(await timeEach(host, await clubRequests(host, call, clubGames, file))),
    ...(await timeEach(host, await memberRequests(host, call, ownGames, file))),
  };
  await host.stop();
  return { ...costs, ...(await timeAlerts(programs, scratch, devices, { call, send, time })) };
}

const USUAL = {
  scenario: "puketakauere",
  forTeams: "puketutu",
  withSupport: "42nd-street",
  day: 1,
  devices: 2,
  clubGames: 30,
  ownGames: 10,
};

const LARGE = {
  scenario: "tenfold",
  forTeams: "tenfold",
  withSupport: "tenfold-crete",
  day: 40,
  devices: 20,
  clubGames: 300,
  ownGames: 100,
};

/** Eight sides, 500 pieces and 2,000 stretches of wall: see tests/support/crowd.h. */
const OPEN_TABLES = {
  "among rooms": { scenario: "crowded-rooms" },
  "in open country": { scenario: "crowded-country" },
};

export async function measureFeatures(programs, scratch) {
  const sizes = { usual: kindsOfMove(USUAL), large: kindsOfMove(LARGE), open: OPEN_TABLES };
  const moves = await timeMoves(programs, scratch, sizes);
  return {
    usual: { ...moves.usual, ...(await timeTheRest(programs, scratch, USUAL)) },
    large: { ...moves.large, ...(await timeTheRest(programs, scratch, LARGE)) },
    open: moves.open,
  };
}
