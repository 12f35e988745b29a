// The system's own Firefox and WebKit. Playwright drives only its own builds of these, so they are sent WebDriver's
// commands directly. Each starter resolves to `send(command, parameters)`, and lists in `cleanUps` how to end it.
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { Daemon, freePort } from "../../e2e/support/daemon";

/** Firefox finds it on loopback, yet trusts it no more than a plain address on a club's network. */
export const CLUB_ROOM = "club.test";

const FIREFOX_PREFERENCES = {
  "network.dns.localDomains": CLUB_ROOM,
  "dom.security.https_first": false,
  // With no names to look up, none of its background services can call anybody.
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "network.proxy.type": 0,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
  "dom.push.connection.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "dom.ipc.processPrelaunch.enabled": false,
  "ui.prefersReducedMotion": 1,
};

/** Marionette's messages: a length in bytes, a colon, and JSON. */
async function* messagesOf(socket) {
  let unread = Buffer.alloc(0);
  for await (const bytes of socket) {
    unread = Buffer.concat([unread, bytes]);
    const start = unread.indexOf(":") + 1;
    const end = start + Number(unread.subarray(0, start - 1));
    if (start > 0 && unread.length >= end) {
      yield JSON.parse(unread.subarray(start, end));
      unread = unread.subarray(end);
    }
  }
}

export async function startFirefox(home, cleanUps) {
  const port = await freePort();
  const profile = join(home, "profile");
  const preferences = Object.entries({ ...FIREFOX_PREFERENCES, "marionette.port": port });
  mkdirSync(profile);
  writeFileSync(
    join(profile, "user.js"),
    preferences.map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`).join(""),
  );
  const firefox = new Daemon("firefox-esr", ["--headless", "--marionette", "--no-remote", "--profile", profile], {
    HOME: home,
    MOZ_DISABLE_NONLOCAL_CONNECTIONS: "1",
    MOZ_CRASHREPORTER_DISABLE: "1",
  });
  cleanUps.push(() => firefox.stop());
  await firefox.until(() => firefox.output.includes("Listening on port"));
  const socket = connect(port, "127.0.0.1");
  cleanUps.push(() => once(socket.destroy(), "close"));
  const messages = messagesOf(socket);
  await messages.next(); // its greeting
  const send = async (command, parameters) => {
    const message = JSON.stringify([0, 1, `WebDriver:${command}`, parameters]);
    socket.write(`${Buffer.byteLength(message)}:${message}`);
    const [, , error, result] = (await messages.next()).value;
    if (error) {
      throw new Error(`Firefox, ${command}: ${error.message}`);
    }
    return result?.value;
  };
  await send("NewSession", {});
  return send;
}

const ROUTES = {
  ExecuteScript: "POST /execute/sync",
  Navigate: "POST /url",
  PerformActions: "POST /actions",
  SetWindowRect: "POST /window/rect",
  TakeScreenshot: "GET /screenshot",
};

export async function startWebKit(home, cleanUps) {
  const screen = new Daemon("Xvfb", ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24"]);
  cleanUps.push(() => screen.stop());
  await screen.until(() => /^\d+\n/m.test(screen.output));
  const port = await freePort();
  const settings = join(home, ".config/gtk-3.0");
  mkdirSync(settings, { recursive: true });
  writeFileSync(join(settings, "settings.ini"), "[Settings]\ngtk-enable-animations = false\n");
  const driver = new Daemon("WebKitWebDriver", [`--port=${port}`, "--host=127.0.0.1"], {
    HOME: home,
    DISPLAY: `:${screen.output.match(/^\d+$/m)}`,
    DBUS_SESSION_BUS_ADDRESS: "disabled:",
    NO_AT_BRIDGE: "1",
    WEBKIT_DISABLE_COMPOSITING_MODE: "1", // there is no graphics card
  });
  cleanUps.push(() => driver.stop());
  await driver.listensOn(port);
  const ask = async (method, path, parameters = {}) => {
    const body = method === "POST" ? JSON.stringify(parameters) : undefined;
    const response = await fetch(`http://127.0.0.1:${port}/session${path}`, { method, body });
    const { value } = await response.json();
    if (!response.ok) {
      throw new Error(`WebKit, ${path}: ${value.error} ${value.message}`);
    }
    return value;
  };
  const { sessionId } = await ask("POST", "", { capabilities: {} });
  cleanUps.push(() => ask("DELETE", `/${sessionId}`));
  return (command, parameters) => {
    const [method, path] = ROUTES[command].split(" ");
    return ask(method, `/${sessionId}${path}`, parameters);
  };
}
