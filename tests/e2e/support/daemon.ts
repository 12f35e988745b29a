// Other people's programs, run beside a test on loopback.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { expect } from "@playwright/test";

export async function freePort() {
  const holder = createServer().listen(0, "127.0.0.1");
  await once(holder, "listening");
  const { port } = holder.address();
  await once(holder.close(), "close");
  return port;
}

function isListening(port) {
  const socket = connect(port, "127.0.0.1");
  return once(socket, "connect").then(
    () => Boolean(socket.destroy()),
    () => false,
  );
}

export class Daemon {
  /** Standard output and standard error together. */
  output = "";
  child;
  ended;

  /** It has no environment but the one given, so it cannot touch the user's desktop or settings. */
  constructor(name, args, env = {}) {
    this.child = spawn(name, args, { env: { PATH: `${process.env.PATH}:/usr/sbin`, ...env }, stdio: "pipe" });
    this.ended = once(this.child, "exit");
    for (const stream of [this.child.stdout, this.child.stderr]) {
      stream.on("data", (text) => {
        this.output += text;
      });
    }
  }

  /** A failure shows what the program has printed. */
  async until(isReady) {
    await expect.poll(async () => (await isReady()) || this.output, { intervals: [50] }).toBe(true);
  }

  listensOn(port) {
    return this.until(() => isListening(port));
  }

  async stop() {
    this.child.kill();
    await this.ended;
  }
}
