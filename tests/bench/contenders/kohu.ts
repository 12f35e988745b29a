import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { copyFileSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { Host } from "../host";
import { Line, startsWith, Table } from "../table";

/** The whole load comes from one address, and as fast as it is answered. */
const ONE_ADDRESS_FOR_ALL = [
  ...["--max-per-address", "--max-connections", "--commands-per-second", "--queries-per-second"].map(
    (limit) => `${limit}=1000000`,
  ),
  "--address-share=100",
];

function counts(data) {
  if (startsWith(data, '{"type":"refused"')) {
    throw new Error(`Kohu refused a command: ${data}`);
  }
  return true;
}

export function serve(programs, data, ...flags) {
  return Host.start(
    `${programs}/kohu-server`,
    "serve",
    "--listen=127.0.0.1:0",
    `--data=${data}`,
    ...ONE_ADDRESS_FOR_ALL,
    ...flags,
  );
}

/** The line is left with its `view`. */
export async function sit(url, id, token) {
  const line = await Line.open(`${url}/api/v1/games/${id}/ws`);
  line.socket.send(JSON.stringify({ type: "hello", protocol: 1, token }));
  line.view = await line.next((data) => counts(data) && startsWith(data, '{"type":"view"'));
  return line;
}

export const FOUR_A_SIDE = { british: 4, maori: 4 };

/** Each run starts from a copy of the same folder. `changes` are to the scenario, and may add `umpire` or `players`. */
export function kohu(programs, scratch, { scenario, day = 1, games, finished = 0, ...changes }) {
  const staged = mkdtempSync(`${scratch}/staged-`);
  const stage = [staged, scenario, JSON.stringify(changes), ...[day, games, finished].map(String)];
  const plan = JSON.parse(execFileSync(`${programs}/tests/bench/bench-stage`, stage, { maxBuffer: 2 ** 28 }));
  return {
    plan,

    start() {
      const data = `${staged}/data`;
      rmSync(data, { recursive: true, force: true });
      mkdirSync(data);
      copyFileSync(`${staged}/kohu.sqlite`, `${data}/kohu.sqlite`);
      execFileSync("sync", ["--file-system", data]);
      return serve(programs, data);
    },

    async open({ url }, index) {
      const { id, tokens, script, played } = plan.games[index];
      const compose = (number) => {
        const { seat, command, told } = plan.scripts[script][played + number];
        const message = JSON.stringify({ type: "command", id: randomBytes(8).toString("hex"), ...command });
        return { seat, message, brings: 1 + told };
      };
      return new Table(await Promise.all(tokens.map((token) => sit(url, id, token))), compose, counts);
    },
  };
}
