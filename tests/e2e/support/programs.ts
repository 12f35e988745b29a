// Runs the programs that the build made.
import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { expect } from "@playwright/test";

// Node 18, which Debian 12 ships, has no import.meta.dirname.
export const ROOT = resolve(fileURLToPath(import.meta.url), "../../../..");
export const BUILD = resolve(ROOT, process.env.KOHU_BUILD ?? "build/dev");
const SANITIZER_REPORT = /Sanitizer|runtime error:/;

export class Program {
  stdout = "";
  stderr = "";
  child;
  /** Resolves to the exit status, or to the name of the signal that ended it. */
  ended;

  /** `name` is a path inside the build folder. */
  constructor(name, args, env = {}, input: "ignore" | "pipe" = "ignore") {
    this.child = spawn(resolve(BUILD, name), args, {
      env: { ...process.env, ...env },
      stdio: [input, "pipe", "pipe"],
    });
    for (const stream of ["stdout", "stderr"]) {
      this.child[stream].setEncoding("utf8").on("data", (text) => {
        this[stream] += text;
      });
    }
    this.ended = new Promise((done, fail) => {
      this.child.on("error", fail).on("close", (status, signal) => done(status ?? signal));
    });
  }

  /** Resolves to the match once the pattern is printed, or to null if the program ends first. */
  prints(pattern) {
    const printed = new Promise((done) => {
      const look = () => pattern.test(this.stdout) && done(this.stdout.match(pattern));
      this.child.stdout.on("data", look);
      look();
    });
    return Promise.race([printed, this.ended.then(() => this.stdout.match(pattern))]);
  }

  /** Waits for the end, after sending the signal if one is given. Fails on a sanitizer's report. */
  async finish(signal?) {
    if (signal) {
      this.child.kill(signal);
    }
    const status = await this.ended;
    expect(this.stderr).not.toMatch(SANITIZER_REPORT);
    return { status, stdout: this.stdout, stderr: this.stderr };
  }
}

export function run(name, ...args) {
  return new Program(name, args).finish();
}

/** The build makes those for a real table. */
export function stockScenario(name) {
  const folder = name.endsWith("-table") ? resolve(BUILD, "server/rules") : resolve(ROOT, "server/scenarios");
  return JSON.parse(readFileSync(resolve(folder, `${name}.json`), "utf8"));
}

/** A stock Tupara battle whose clock runs out after two ticks, and never fails to tick. */
export function shortBattle() {
  const rules = { clock: { needs: 1, minutes: 30 } };
  return { ...stockScenario("puketutu"), clock: { start: "09:00", end: "10:00" }, rules };
}

/** A campaign of three commanders on a small map. */
export const DISTRICT_FILE = resolve(ROOT, "tests/unit/campaign/district.json");

export function district() {
  return JSON.parse(readFileSync(DISTRICT_FILE, "utf8"));
}
