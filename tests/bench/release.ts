// What is measured against the first release, which bench.sh builds beside this one.
import { execFile, execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, statSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { serve } from "./contenders/kohu";

const SCENARIOS = ["tapapa", "puketakauere"];
const SIMULATED = 40;
const STORED = 4;
const PACKING_MS = 3000;

const run = promisify(execFile);

/** Commands a second, on one core. */
function simulate(programs, scenario) {
  const flags = ["--games", String(SIMULATED), "--jobs", "1", "--json"];
  const started = performance.now();
  const report = JSON.parse(execFileSync(`${programs}/kohu-server`, ["simulate", scenario, ...flags]));
  return (report.commands.mean * report.finished * 1000) / (performance.now() - started);
}

async function playOut(programs, { url }, scenario) {
  const { stdout } = await run(`${programs}/kohu`, ["new", url, scenario]);
  await Promise.all(stdout.match(/http\S+/g).map((link) => run(`${programs}/kohu`, ["bot", link])));
}

async function folderKib(programs, scratch, scenario, games) {
  const data = mkdtempSync(`${scratch}/stored-`);
  const host = await serve(programs, data);
  for (let game = 0; game < games; game++) {
    await playOut(programs, host, scenario);
  }
  await sleep(games > 0 ? PACKING_MS : 0);
  await host.stop("SIGTERM");
  return readdirSync(data).reduce((sum, name) => sum + statSync(`${data}/${name}`).size, 0) / 1024;
}

async function measureBuild(programs, scratch, scenario) {
  const [empty, full] = [
    await folderKib(programs, scratch, scenario, 0),
    await folderKib(programs, scratch, scenario, STORED),
  ];
  return { simulated_a_second: simulate(programs, scenario), kib_a_finished_game: (full - empty) / STORED };
}

export async function measureAgainstRelease(programs, scratch) {
  const results = {};
  for (const scenario of SCENARIOS) {
    results[scenario] = {
      release: await measureBuild(`${programs}/release/build`, scratch, scenario),
      now: await measureBuild(programs, scratch, scenario),
      playout_steps_a_second: Number(execFileSync(`${programs}/tests/bench/bench-playout`, [scenario])),
    };
  }
  return results;
}
