// Proxies on loopback. Each takes a server, a certificate and `use`, which it runs with the proxy's address and the
// certificate that a client should trust.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { Agent, request } from "node:http";
import { createServer } from "node:https";
import { join } from "node:path";
import { Daemon, freePort } from "./daemon";
import { ROOT } from "./programs";

/** Debian's own setting, after the edit that the manual gives. */
function documentedEvents() {
  const [, edit] = readFileSync(join(ROOT, "docs/hosts/hosting.md"), "utf8").match(
    /sed -i '(.*)' .etc.nginx.nginx.conf/,
  );
  return execFileSync("sed", [edit], { input: "events {\n\tworker_connections 768;\n}\n", encoding: "utf8" });
}

function nginxSettings(server, port, { cert, key }) {
  const site = readFileSync(join(ROOT, "server/package/nginx.conf"), "utf8")
    .replace(/^ *listen .*\n/gm, "")
    .replace("server {", `server { listen 127.0.0.1:${port} ssl; ssl_certificate ${cert}; ssl_certificate_key ${key};`)
    .replace("http://127.0.0.1:8080", server.url);
  const folders = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((use) => `${use}_temp_path ${use};`);
  return `daemon off; master_process off; pid nginx.pid; ${documentedEvents()}
    http { access_log off; ${folders.join(" ")}\n${site}}`;
}

/** A real nginx, with the site that Kohu ships. */
export async function behindNginx(server, certificate, use) {
  const port = await freePort();
  const file = join(server.scratch, "nginx.conf");
  writeFileSync(file, nginxSettings(server, port, certificate));
  const nginx = new Daemon("nginx", ["-p", server.scratch, "-c", file, "-e", "stderr"]);
  try {
    await nginx.listensOn(port);
    await use(`https://127.0.0.1:${port}`, certificate);
  } finally {
    await nginx.stop();
  }
}

/** Caddy issues its own certificate, calls nobody, and leaves the system's trust store alone. */
const CADDY_ALONE = ["admin off", "local_certs", "skip_install_trust", "auto_https disable_redirects"];

/** A real Caddy, with the Caddyfile that Kohu ships. */
export async function behindCaddy(server, _certificate, use) {
  const port = await freePort();
  const url = `https://127.0.0.1:${port}`;
  const file = join(server.scratch, "Caddyfile");
  const settings = readFileSync(join(ROOT, "server/package/Caddyfile"), "utf8")
    .replace("\tadmin off", CADDY_ALONE.join("\n"))
    .replace("reverse_proxy 127.0.0.1:8080", `bind 127.0.0.1\nreverse_proxy ${new URL(server.url).host}`);
  writeFileSync(file, settings);
  const caddy = new Daemon("caddy", ["run", "--config", file], { HOME: server.scratch, PUBLIC_URL: url });
  const store = join(server.scratch, ".local/share/caddy");
  try {
    await caddy.until(() => existsSync(store) && caddy.output.includes("releasing lock"));
    await caddy.listensOn(port);
    const cert = join(store, "pki/authorities/local/root.crt");
    await use(url, { cert, ca: readFileSync(cert) });
  } finally {
    await caddy.stop();
  }
}

/** What each tunnel does to a request's headers. Cloudflare passes on what the client claimed, and adds to it. */
export const TUNNELS = {
  "Tailscale Funnel": (headers, client) => ({
    "x-forwarded-for": client,
    "x-forwarded-host": headers.host,
    "x-forwarded-proto": "https",
    "tailscale-funnel-request": "?1",
  }),
  "Cloudflare Tunnel": (headers, client) => ({
    "x-forwarded-for": [headers["x-forwarded-for"], client].filter(Boolean).join(","),
    "x-forwarded-proto": "https",
    "cf-connecting-ip": client,
    "cf-visitor": '{"scheme":"https"}',
    "accept-encoding": "br, gzip",
  }),
};

const headOf = ({ statusCode, headers }) =>
  `HTTP/1.1 ${statusCode} \r\n${Object.entries(headers)
    .map(([name, value]) => `${name}: ${value}\r\n`)
    .join("")}\r\n`;

/** A stand-in for one of TUNNELS. As they do, it would reuse one client's connection to the server for another. */
export async function behindTunnel(rewrite, server, certificate, use) {
  const agent = new Agent({ keepAlive: true });
  const forward = ({ method, url, headers, socket }) =>
    request(server.url + url, { method, agent, headers: { ...headers, ...rewrite(headers, socket.remoteAddress) } });
  const tunnel = createServer({ cert: certificate.ca, key: readFileSync(certificate.key) }, (asked, response) => {
    asked
      .pipe(forward(asked))
      .on("response", (answer) => answer.pipe(response.writeHead(answer.statusCode, answer.headers)));
  });
  tunnel.on("upgrade", (asked, outer) => {
    const inward = forward(asked).end();
    inward.on("response", (answer) => outer.end(headOf(answer.resume())));
    inward.on("upgrade", (answer, inner, early) => {
      outer.write(Buffer.concat([Buffer.from(headOf(answer)), early]));
      for (const [from, to] of [
        [outer, inner],
        [inner, outer],
      ]) {
        from.on("error", () => to.destroy()).pipe(to);
      }
    });
  });
  await once(tunnel.listen(0, "127.0.0.1"), "listening");
  try {
    await use(`https://127.0.0.1:${tunnel.address().port}`, certificate);
  } finally {
    tunnel.close();
    agent.destroy();
  }
}
