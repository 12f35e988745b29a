// Games that are played on through any number of kills, by clients that note every answer that they get.
// What is checked at every kill uses `assert`, since each `expect` in a test is slower than the last.
import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { expect } from "@playwright/test";
import { record, startGame } from "./api";
import { Client } from "./client";
import { legalCommand } from "./player";
import { audit } from "./umpire";

const COMMANDS_A_GAME = 90; // enough to pass a state that is stored whole

/** One game. `trial` has the `server`, `random()`, `survive(action)`, `sending()` and a `tally`. */
export class Table {
  trial;
  id;
  /** Those with a token, of whom any umpire is the last. */
  holders;
  spectator;
  /** Each accepted command with its sender, in order. Its `tag` is its id, which a record would leave out. */
  accepted = [];
  /** The run of the server to which the clients are connected. */
  run;

  static async open(trial, request) {
    const { id, seats } = await trial.survive(() => startGame(trial.server, request));
    const holders = seats.map(({ token }) => new Client(trial.server, id, token));
    return Object.assign(new Table(), { trial, id, holders, spectator: new Client(trial.server, id) });
  }

  get everybody() {
    return [...this.holders, this.spectator];
  }

  get umpire() {
    return this.holders.find(({ view }) => view.you === "umpire");
  }

  get players() {
    return this.holders.filter((holder) => holder !== this.umpire);
  }

  /** Does the action with everybody connected, and again from its start if the server is killed. */
  attempt(action) {
    return this.trial.survive(async () => {
      const run = this.trial.server.program;
      if (this.run !== run) {
        await Promise.all(this.everybody.map((client) => this.rejoin(client)));
        await this.repeatLast();
        this.run = run;
      }
      return action();
    });
  }

  /** The last frame that it saw must be there still. */
  async rejoin(client) {
    const seen = client.frames.pop();
    const seq = client.seq;
    client.seq = client.frames.length;
    try {
      await client.resume();
      assert.equal(client.frames[seq - 1], seen, "A frame that was seen is lost or changed");
    } finally {
      if (client.seq < seq) {
        client.frames.push(seen);
        client.seq = seq;
      }
    }
  }

  /** As a client would that had missed the ack. The record will show whether it was taken twice. */
  async repeatLast() {
    const last = this.accepted.at(-1);
    if (last) {
      assert.equal((await last.sender.command(last.command, last.command.tag)).type, "ack");
    }
  }

  async give(sender, body) {
    const command = { ...body, tag: randomUUID() };
    const before = sender.seq;
    let tries = 0;
    const answer = await this.attempt(() => {
      if (tries++ > 0) {
        this.trial.tally[sender.seq > before ? "cutOffAfterCommit" : "cutOffBeforeCommit"]++;
      }
      const answered = sender.command(command, command.tag);
      this.trial.sending();
      return answered;
    });
    if (answer.type === "ack") {
      this.accepted.push({ sender, command });
      this.trial.tally.accepted++;
    }
    return answer;
  }

  /** Only those whose consent is needed are not refused. */
  async takeBack(asker) {
    if ((await this.give(asker, { verb: "propose", what: "take_back" })).type === "ack") {
      const answers = [];
      for (const other of this.players.filter((player) => player !== asker)) {
        answers.push((await this.give(other, { verb: "accept" })).type);
      }
      if (answers.length > 0) {
        expect(answers).toContain("ack");
      }
      this.trial.tally.takeBacks++;
    }
  }

  async move() {
    await this.attempt(() => Promise.all(this.holders.map((holder) => holder.settle())));
    const mover = this.players.find((player) => player.view.prompt);
    if (mover) {
      const command = await this.attempt(() => legalCommand(mover, ({ verb }) => verb !== "delegate"));
      await this.give(mover, command);
    } else if (this.umpire) {
      await this.give(this.umpire, { verb: "publish", reason: "All are ready" });
    }
  }

  async step() {
    const player = this.players[Math.floor(this.trial.random() * this.players.length)];
    const luck = this.spectator.view.campaign ? 1 : this.trial.random();
    if (luck < 0.1) {
      await this.give(player, { verb: "say", text: "Kia ora" });
    } else if (luck < 0.2) {
      await this.takeBack(player);
    } else if (luck < 0.3 && this.umpire) {
      await this.give(this.umpire, { verb: "force", faces: [6], reason: "To see" });
    } else {
      await this.move();
    }
  }

  async play() {
    await this.attempt(() => {});
    while (this.trial.goingOn && !this.spectator.view.outcome && this.accepted.length < COMMANDS_A_GAME) {
      await this.step();
    }
    if (this.spectator.view.campaign) {
      await this.give(this.umpire, { verb: "end_campaign", reason: "It is late" });
    } else {
      for (const player of this.players) {
        await this.give(player, { verb: "resign" });
      }
    }
  }

  /** The record has each accepted command once, no other, and every frame just as it was seen. */
  async check() {
    const told = await this.attempt(async () => {
      await Promise.all(this.everybody.map((client) => client.settle()));
      return record(this.trial.server, this.id, this.holders[0].token);
    });
    const commands = told.commands.map(({ command }) => command).filter((command) => command?.tag); // not the computer's
    expect(commands, "A command is lost or doubled").toEqual(this.accepted.map(({ command }) => command));
    for (const client of this.everybody) {
      const stored = told.frames[client.token ? client.view.you : "spectator"];
      expect(JSON.stringify(stored), "A frame that was seen is lost or changed").toBe(
        JSON.stringify(client.frames.map((frame) => JSON.parse(frame))),
      );
      client.cut();
    }
    expect(await audit(this.trial.server, told)).toMatchObject({ status: 0 });
    this.trial.tally.games++;
  }
}
