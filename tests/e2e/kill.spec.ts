// kill -9 at random moments under load: nothing that was acknowledged or seen is lost, doubled or re-rolled. Two kills in
// three also lose some or all of what had not been synced, as a power cut would.
// KOHU_KILLS says how many, and KOHU_SEED picks the moments. The dice and the players' moves are not seeded.
import { setTimeout } from "node:timers/promises";
import { expect, test } from "./support/fixtures";
import { Table } from "./support/load";
import { Device } from "./support/members";
import { district, run, shortBattle } from "./support/programs";
import { rigged } from "./support/server";

const KILLS = Number(process.env.KOHU_KILLS ?? 4);
const SEED = Number(process.env.KOHU_SEED ?? 1);
const COMMANDS_BETWEEN_MAX = 30;
const MILLISECONDS_AFTER_MAX = 4;
const POLL_MILLISECONDS = 20;

const GAMES = [
  {},
  { umpire: true },
  { scenario: shortBattle(), options: {} },
  { scenario: shortBattle(), options: {}, umpire: true },
  { scenario: district(), options: { battles: "bots" }, umpire: true },
  { computer: ["government"] },
  { scenario: "42nd-street", players: { anzac: 2, german: 2 }, options: { quick_start: true, double_blind: true } },
  { scenario: "mill", options: {} },
  { scenario: "three-crossings", options: {}, umpire: true },
  { scenario: "tapapa-table", options: {} },
];

/** Lehmer's generator, from 0 up to 1. */
function seeded(seed) {
  const [multiplier, modulus] = [48271, 2 ** 31 - 1];
  let state = (seed * multiplier) % modulus;
  return () => {
    state = (state * multiplier) % modulus;
    return state / modulus;
  };
}

class Trial {
  tally = {
    kills: 0,
    games: 0,
    accepted: 0,
    takeBacks: 0,
    cutOffBeforeCommit: 0,
    cutOffAfterCommit: 0,
    sectorsLost: 0,
    drafts: 0,
  };
  random = seeded(SEED + 1);
  moments = seeded(SEED);
  commandsLeft = COMMANDS_BETWEEN_MAX;
  restarted = Promise.resolve();
  failed = false;
  server;
  kills;

  constructor(server, kills) {
    this.server = server;
    this.kills = kills;
  }

  get goingOn() {
    return this.tally.kills < this.kills && !this.failed;
  }

  fail(fault) {
    this.failed ||= fault;
  }

  /** Kills come just after a command has gone, when the server has most to lose. A timer is too coarse. */
  sending() {
    if (!this.goingOn || !this.server.running || this.commandsLeft-- > 0) {
      return;
    }
    this.commandsLeft = Math.floor(this.moments() * COMMANDS_BETWEEN_MAX);
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, this.moments() * MILLISECONDS_AFTER_MAX);
    this.tally.kills++;
    this.restarted = this.crashAndRestart();
  }

  async crashAndRestart() {
    await this.server.crash();
    this.server.settings.env.KOHU_RIG_POWER_CUT = `${this.tally.kills}`;
    await this.server.restart();
    this.tally.sectorsLost += Number(this.server.program.stdout.match(/^lost (\d+)$/m)[1]);
  }

  /** Does the action again if a kill cut it short. A failed check is never excused. */
  async survive(action) {
    for (;;) {
      const kills = this.tally.kills;
      await this.restarted;
      try {
        return await action();
      } catch (fault) {
        if (fault.matcherResult || fault.code === "ERR_ASSERTION" || this.tally.kills === kills) {
          throw fault;
        }
      }
    }
  }

  async keepPlaying(request) {
    while (this.goingOn) {
      const table = await Table.open(this, request);
      await table.play();
      await table.check();
    }
  }

  /** A member saves a draft, and looks for it after the next kill. */
  async keepDrafting() {
    const device = await this.survive(() => Device.join(this.server));
    for (let changed = 1; this.goingOn; changed++) {
      const file = { title: `Draft ${changed}`, ruleset: "tupara" };
      await this.survive(() => device.ask("/files/01", { file, changed }));
      const kills = this.tally.kills;
      while (this.goingOn && this.tally.kills === kills) {
        await setTimeout(POLL_MILLISECONDS);
      }
      const stored = await this.survive(() => device.attempt("/files/01"));
      expect(stored.body.file, "A draft that was saved is lost").toEqual(file);
      this.tally.drafts++;
    }
  }

  async finish(work) {
    await Promise.all(work.map((each) => each.catch((fault) => this.fail(fault))));
    await this.restarted;
    if (this.failed) {
      throw this.failed;
    }
    return this.tally;
  }
}

test("kills at random moments lose, double and re-roll nothing", async ({ startServer }) => {
  test.setTimeout(120_000 + KILLS * 10_000);
  const server = await startServer(rigged({ KOHU_RIG_POWER_CUT: "0" }));
  const trial = new Trial(server, KILLS);
  const tally = await trial.finish([trial.keepDrafting(), ...GAMES.map((request) => trial.keepPlaying(request))]);
  expect(tally.kills).toBe(KILLS);
  expect(tally.games).toBeGreaterThanOrEqual(GAMES.length);
  expect(await run("kohu-server", "verify", "--data", server.folder)).toMatchObject({ status: 0 });
  console.log(JSON.stringify(tally));
});

test("a server that sends before it commits is caught", async ({ startServer }) => {
  const trial = new Trial(await startServer(rigged({ KOHU_RIG_HASTY: "1" })), 20);
  await expect(trial.finish([trial.keepPlaying({})])).rejects.toThrow(/is lost/);
});
