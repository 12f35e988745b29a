// A real nginx on loopback, with the site that Kohu ships and a certificate.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { ROOT } from "./programs";

async function freePort() {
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

/** Debian's own setting, after the edit that the manual gives. */
function documentedEvents() {
  const [, edit] = readFileSync(join(ROOT, "docs/hosts/hosting.md"), "utf8").match(
    /sed -i '(.*)' .etc.nginx.nginx.conf/,
  );
  return execFileSync("sed", [edit], { input: "events {\n\tworker_connections 768;\n}\n", encoding: "utf8" });
}

function configuration(server, port, { cert, key }) {
  const site = readFileSync(join(ROOT, "server/package/nginx.conf"), "utf8")
    .replace(/^ *listen .*\n/gm, "")
    .replace("server {", `server { listen 127.0.0.1:${port} ssl; ssl_certificate ${cert}; ssl_certificate_key ${key};`)
    .replace("http://127.0.0.1:8080", server.url);
  const folders = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((use) => `${use}_temp_path ${use};`);
  return `daemon off; master_process off; pid nginx.pid; ${documentedEvents()}
    http { access_log off; ${folders.join(" ")}\n${site}}`;
}

/** Runs `use` with the proxy's address. */
export async function behindNginx(server, certificate, use) {
  const port = await freePort();
  const file = join(server.scratch, "nginx.conf");
  writeFileSync(file, configuration(server, port, certificate));
  const nginx = spawn("nginx", ["-p", server.scratch, "-c", file, "-e", "stderr"], {
    env: { PATH: `${process.env.PATH}:/usr/sbin` },
    stdio: "inherit",
  });
  const ended = once(nginx, "close");
  try {
    await expect.poll(() => isListening(port)).toBe(true);
    await use(`https://127.0.0.1:${port}`);
  } finally {
    nginx.kill();
    await ended;
  }
}
