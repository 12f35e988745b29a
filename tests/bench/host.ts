// A server under test, held to the first core.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";

const running = new Set();
process.on("exit", () => {
  for (const child of running) {
    child.kill("SIGKILL");
  }
});

export class Host {
  child;
  url;
  collects;

  static async start(command, ...args) {
    const host = new Host();
    host.collects = command === process.execPath;
    host.child = spawn("taskset", ["-c", "0", command, ...args], {
      stdio: ["ignore", "pipe", "pipe"],
      env: { ...process.env, NODE_ENV: "production" },
    });
    running.add(host.child);
    let log = "";
    host.child.stderr.on("data", (text) => {
      log = (log + text).slice(-2000);
    });
    for await (const line of createInterface({ input: host.child.stdout })) {
      host.url = /http:\/\/127\.0\.0\.1:\d+/.exec(line)?.[0];
      if (host.url) {
        host.child.stdout.resume();
        return host;
      }
    }
    throw new Error(`${[command, ...args].join(" ")} did not start.\n${log}`);
  }

  /** In the kernel and out of it: of all its threads, or of those given. */
  cpuSeconds(threads = readdirSync(`/proc/${this.child.pid}/task`)) {
    const nanoseconds = threads.map((id) => readFileSync(`/proc/${this.child.pid}/task/${id}/schedstat`, "utf8"));
    return nanoseconds.reduce((sum, line) => sum + Number.parseInt(line, 10), 0) / 1e9;
  }

  async residentKib() {
    if (this.collects) {
      this.child.kill("SIGUSR2");
    }
    await sleep(1500);
    return Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${this.child.pid}/status`, "utf8"))[1]);
  }

  async stop(signal = "SIGKILL") {
    this.child.kill(signal);
    await once(this.child, "exit");
    running.delete(this.child);
  }
}
