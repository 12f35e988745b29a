// A real kohu-server on loopback, with a data folder of its own.
import { execFileSync } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import { currentSeed } from "./chance";
import { BUILD, Program } from "./programs";

const RIGGED = "tests/e2e/kohu-server-rigged";

/** Only the rigged server has seeded dice. A build for users lacks it. */
const USUAL = existsSync(join(BUILD, RIGGED)) ? RIGGED : "kohu-server";

export class Server {
  /** Such as http://127.0.0.1:40123, with no slash at the end. */
  url = "";
  /** A temporary folder that goes when the server is stopped. It holds the data folder. */
  scratch = mkdtempSync(join(tmpdir(), "kohu-test-"));
  folder = join(this.scratch, "data");
  /** A rigged server commits no step while this file exists, or none whose entry has the text in it. */
  hold = join(this.scratch, "hold");
  seed = join(this.scratch, "seed");
  /** The latest run. */
  program;
  launches = 0;
  running = false;
  settings;

  constructor(settings) {
    this.settings = { name: USUAL, listen: "127.0.0.1:0", flags: [], env: {}, ...settings };
  }

  /** Any of `listen`, `flags`, `env` and the program's `name` may be set. The computer does not pause. */
  static async start(settings = {}) {
    const server = new Server(settings);
    await server.launch(server.settings.listen);
    return server;
  }

  async launch(listen) {
    const { name, flags, env } = this.settings;
    const args = ["serve", "--listen", listen, "--data", this.folder, "--computer-delay", "0", ...flags];
    this.launches++;
    this.reseed();
    this.program = new Program(name, args, { KOHU_RIG_HOLD: this.hold, KOHU_RIG_SEED: this.seed, ...env });
    const announced = await this.program.prints(/serving at (https?:\S+)\/\n/);
    expect(announced, this.program.stderr).not.toBeNull();
    this.url = announced[1];
    this.running = true;
  }

  /** Gives it this test's dice. The computer may be reading the file, for an earlier test's game. */
  reseed() {
    writeFileSync(`${this.seed}.new`, `${currentSeed()} ${this.launches}`);
    renameSync(`${this.seed}.new`, this.seed);
  }

  async end(signal, status) {
    if (this.running) {
      this.running = false;
      const ended = await this.program.finish(signal);
      expect(ended.status, ended.stderr).toBe(status);
    }
  }

  /** Stops it cleanly, keeping its data. */
  halt(signal = "SIGTERM") {
    return this.end(signal, 0);
  }

  crash() {
    return this.end("SIGKILL", "SIGKILL");
  }

  /** From now on none of its writes to a file succeeds. */
  fillDisk(room = "1") {
    execFileSync("prlimit", [`--pid=${this.program.child.pid}`, `--fsize=${room}:`]);
  }

  freeDisk() {
    this.fillDisk("unlimited");
  }

  /** Fills the disk once a rigged server holds such a step, lets it go, and waits for its commit to fail. */
  async failHeldCommit(entry) {
    await this.program.prints(new RegExp(`holding .*${entry.source}`));
    const logged = this.program.stderr.length;
    this.fillDisk();
    rmSync(this.hold);
    await expect.poll(() => this.program.stderr.slice(logged)).toContain("nothing was changed");
  }

  /** Starts it again on the same address and data, halting it first if it is running. */
  async restart() {
    await this.halt();
    await this.launch(new URL(this.url).host);
  }

  /** Halts it, and keeps its database in a new folder of fixtures. */
  async keepIn(folder) {
    await this.halt();
    mkdirSync(folder); // it fails if there is one already
    const database = gzipSync(readFileSync(join(this.folder, "kohu.sqlite")), { level: 9 });
    expect(database.length).toBeLessThan(200_000);
    writeFileSync(join(folder, "kohu.sqlite.gz"), database);
  }

  /** Starts it again with nothing but the database that was kept in that folder. */
  async restartFrom(folder) {
    await this.halt();
    for (const name of readdirSync(this.folder)) {
      rmSync(join(this.folder, name));
    }
    const database = gunzipSync(readFileSync(join(folder, "kohu.sqlite.gz")));
    writeFileSync(join(this.folder, "kohu.sqlite"), database, { mode: 0o600 });
    await this.restart();
  }

  /** Stops it for good. Fails unless it exits cleanly, with nothing leaked. */
  async stop() {
    rmSync(this.hold, { force: true });
    try {
      await this.halt();
    } finally {
      rmSync(this.scratch, { recursive: true, force: true });
    }
  }
}

/** The settings that start the server with tests/e2e/rig.c. */
export function rigged(env = {}) {
  return { name: RIGGED, env };
}
