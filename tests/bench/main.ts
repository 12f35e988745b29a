// Usage: node main.js PROGRAMS [--json] [--games N] [--rounds N] [--only NAME,...]
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { boardgame } from "./contenders/boardgame";
import { colyseus } from "./contenders/colyseus";
import { FOUR_A_SIDE, kohu } from "./contenders/kohu";
import { relay } from "./contenders/relay";
import { measureFeatures } from "./features";
import { measure, measureDisk, quantile } from "./measure";
import { measureAgainstRelease } from "./release";
import { report } from "./report";

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    json: { type: "boolean" },
    games: { type: "string", default: "2000" },
    rounds: { type: "string", default: "3" },
    only: { type: "string" },
  },
});
const [programs] = positionals;
const games = Number(flags.games);
const here = dirname(fileURLToPath(import.meta.url));

// Not under /tmp, which may be memory and not a disk.
const scratch = mkdtempSync(`${here}/scratch-`);
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));
process.on("SIGINT", () => process.exit(1));

function wanted(name) {
  return flags.only?.split(",").includes(name) ?? true;
}

function contenders() {
  const staged = (settings) => () => kohu(programs, scratch, { games, ...settings });
  const campaigns = Math.ceil(games / 8); // of sixteen players each
  const teams = Math.ceil(games / 4); // of eight
  const blind = { scenario: "puketakauere", options: { double_blind: true } };
  const makers = [
    ["kohu-tapapa", staged({ scenario: "tapapa" })],
    ["kohu-tupara", staged({ scenario: "puketakauere" })],
    ["kohu-tapapa-umpired", staged({ scenario: "tapapa", umpire: true })],
    ["kohu-tupara-umpired", staged({ scenario: "puketakauere", umpire: true })],
    ["kohu-tupara-blind", staged(blind)],
    ["kohu-tupara-blind-teams", staged({ ...blind, scenario: "puketutu", players: FOUR_A_SIDE, games: teams }), teams],
    ["kohu-campaign", staged({ scenario: "sixteen", games: campaigns }), campaigns],
    ["relay", () => relay(programs)],
    ["boardgame.io", () => boardgame(here)],
    ["colyseus", () => colyseus(here)],
  ];
  return makers.flatMap(([name, make, count = games]) =>
    wanted(name) ? [{ name, games: count, contender: make() }] : [],
  );
}

/** Round by round, so that a slow spell of the machine falls on all alike. Gives each figure's median. */
async function interleave(entrants) {
  const runs = Object.fromEntries(entrants.map(({ name }) => [name, []]));
  for (let round = 1; round <= Number(flags.rounds); round++) {
    for (const { name, contender, games } of entrants) {
      console.error(`Round ${round} of ${flags.rounds}: ${name}`);
      runs[name].push(await measure(contender, games));
    }
  }
  const median = (results, key) =>
    quantile(
      results.map((result) => result[key]),
      0.5,
    );
  const medians = (results) => Object.fromEntries(Object.keys(results[0]).map((key) => [key, median(results, key)]));
  return Object.fromEntries(Object.entries(runs).map(([name, results]) => [name, medians(results)]));
}

async function measureScaling() {
  const sizes = {
    few: { games: 500 },
    many: { games: 5000 },
    stored: { games: 500, finished: 100_000 },
    tenfold: { games: 500, scenario: "tenfold" },
  };
  const entrants = Object.entries(sizes).map(([name, size]) => ({
    name,
    games: size.games,
    contender: kohu(programs, scratch, { scenario: "puketakauere", ...size }),
  }));
  const { few, many, stored, tenfold } = await interleave(entrants);
  return {
    at_5000_games: few.commands_per_cpu_second / many.commands_per_cpu_second,
    with_100000_finished: few.commands_per_cpu_second / stored.commands_per_cpu_second,
    on_a_tenfold_table: few.commands_per_cpu_second / tenfold.commands_per_cpu_second,
  };
}

const results = {
  servers: await interleave(contenders()),
  disk: measureDisk(scratch),
  scaling: wanted("scaling") ? await measureScaling() : undefined,
  features: wanted("features") ? await measureFeatures(programs, scratch) : undefined,
  release: wanted("release") ? await measureAgainstRelease(programs, scratch) : undefined,
  sight: JSON.parse(execFileSync(`${programs}/tests/bench/bench-sight`)),
};
console.log(flags.json ? JSON.stringify(results, null, 2) : report(results));
