// `kohu` against a server that drops connections, refuses, or is not to be trusted.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { Kohu } from "./support/kohu";
import { type Caller, StandIn } from "./support/stand-in";
import { makeCertificate } from "./support/tls";
import { Typist } from "./support/typist";

const PROMPT = { step: "turn", text: "Pass.", options: [{ label: "Pass", command: { verb: "pass" } }] };
const ENDING = { phase: "over", prompt: null, outcome: { reason: "time", text: "A draw." } };
const SEATS = { seats: [{ role: "north", invite: "an-invitation" }] };

test.afterEach(Kohu.killAll);

async function seatedBot(view: object = { prompt: PROMPT }, flags: string[] = []) {
  const server = await StandIn.start();
  const bot = new Kohu(["bot", `${server.url}/g/game#seat=token`, ...flags]);
  const caller = await server.nextCaller();
  expect(await caller.next()).toEqual({ type: "hello", protocol: 1, token: "token" });
  caller.send({ type: "view", seq: 4, view: { phase: "play", ...view } });
  return { server, bot, caller };
}

function frame(seq: number, patch: object, ...lines: string[]) {
  return { type: "frame", seq, patch, events: lines.map((text) => ({ kind: "note", text })) };
}

function end(caller: Caller, seq: number, id?: string) {
  caller.send(frame(seq, ENDING));
  if (id) {
    caller.send({ type: "ack", id });
  }
}

test("an unanswered command is sent again with the same id, after resuming by frame number", async () => {
  const { server, bot, caller } = await seatedBot();
  const command = await caller.nextCommand();
  caller.socket.terminate();
  const again = await server.nextCaller();
  expect(await again.next()).toMatchObject({ type: "hello", after: 4 });
  expect(await again.next()).toEqual(command);
  end(again, 5, command.id);
  expect((await bot.exits(0)).stdout).toContain("Result: A draw.");
});

test("an order is dated by the view that the player saw, and not by a frame that overtakes it", async () => {
  const server = await StandIn.start();
  const typist = new Typist(`${server.url}/g/game#seat=token`);
  const caller = await server.nextCaller();
  await caller.next();
  caller.send(frame(1, { you: "north", prompt: { ...PROMPT, pieces: ["m1"] } }));
  caller.send({ type: "live", seq: 1 });
  caller.send({ type: "answer", id: (await caller.next()).id });

  // The piece's options are asked for while the order is read.
  const passed = typist.type("pass");
  const { id } = await caller.next();
  caller.send(frame(2, {}, "Time runs out."));
  caller.send({ type: "answer", id });
  const command = await caller.nextCommand();
  expect(command).toMatchObject({ verb: "pass", seq: 1 });
  caller.send({ type: "refused", id: command.id, code: "stale", message: "Too late." });
  expect(await passed).toContain("error: Too late.");

  typist.child.stdin.write('{"verb": "pass", "seq": 0}\n');
  expect(await caller.nextCommand()).toMatchObject({ verb: "pass", seq: 0 });
});

test("a passing refusal is tried again, and a frozen game ends the bot", async () => {
  const { bot, caller } = await seatedBot();
  const command = await caller.nextCommand();
  caller.send({ type: "refused", id: command.id, code: "busy", message: "Busy." });
  expect(await caller.next()).toEqual(command);
  caller.send({ type: "refused", id: command.id, code: "frozen", message: "This game is frozen." });
  expect((await bot.exits(1)).stderr).toContain("This game is frozen.");
});

test("a bot whose every command is refused gives up", async () => {
  const { bot, caller } = await seatedBot();
  caller.socket.on("message", (text) => {
    const { type, id } = JSON.parse(String(text));
    caller.send(
      type === "query"
        ? { type: "answer", id, command: { verb: "pass" } }
        : { type: "refused", id, code: "no", message: "Never." },
    );
  });
  expect((await bot.exits(1)).stderr).toContain("Never.");
});

test("a gap in the frames is asked for again, and a server that is behind gives the whole view", async () => {
  const { server, bot, caller } = await seatedBot({});
  caller.send(frame(5, {}, "Five."));
  caller.send(frame(7, {}, "Seven."));
  const second = await server.nextCaller();
  expect(await second.next()).toMatchObject({ after: 5 });
  second.send({ type: "refused", code: "ahead", message: "You are ahead." });
  const third = await server.nextCaller();
  expect(await third.next()).not.toHaveProperty("after");
  third.send({ type: "view", seq: 2, view: { phase: "play" } });
  third.send({ type: "from_a_later_release" });
  end(third, 3);
  expect((await bot.exits(0)).stdout).toMatch(/\nFive\.\nResult/);
});

test("a message may come in many fragments", async () => {
  const { bot, caller } = await seatedBot({});
  const text = JSON.stringify(frame(5, { ...ENDING, padding: "ā".repeat(200_000) }));
  caller.socket.send(text.slice(0, 150_000), { fin: false });
  caller.socket.send(text.slice(150_000));
  await bot.exits(0);
});

test("the delay passes before a command", async () => {
  const started = performance.now();
  const { bot, caller } = await seatedBot({ prompt: PROMPT }, ["--delay", "400"]);
  const command = await caller.nextCommand();
  expect(performance.now() - started).toBeGreaterThan(400);
  end(caller, 5, command.id);
  await bot.exits(0);
});

test("the server's text cannot steer the terminal", async () => {
  const { bot, caller } = await seatedBot({});
  caller.send(frame(5, {}, "pā\x1b[2J\r\n\u009b\u202e%s"));
  caller.send({ type: "refused", code: "bad_token", message: "\x1b]0;title\x07" });
  await bot.exits(1);
  expect(bot.stdout).toContain("\npā\ufffd[2J\ufffd\ufffd\ufffd\ufffd%s\n");
  expect(bot.stderr).toBe("kohu: \ufffd]0;title\ufffd\n");
});

test("a claim whose reply is lost is made again with the same nonce", async () => {
  const server = await StandIn.start();
  const bot = new Kohu(["bot", `${server.url}/g/game#invite=code`, "--name", "Hēmi"]);
  const first = await server.nextRequest();
  expect(first.path).toBe("/api/v1/games/game/claim");
  expect(first.body).toEqual({ invite: "code", name: "Hēmi", nonce: expect.stringMatching(/^[0-9a-f]{32}$/) });
  first.hangUp();
  const second = await server.nextRequest();
  expect(second.body).toEqual(first.body);
  second.reply(200, { token: "mine" });
  expect(await (await server.nextCaller()).next()).toMatchObject({ token: "mine" });
  expect(await bot.prints(/Seat link: http:.*\/g\/game#seat=mine\n/)).not.toBeNull();
});

test("a large scenario file arrives whole, and not through the environment's proxy", async () => {
  const [server, proxy] = [await StandIn.start(), await StandIn.start()];
  const scenario = { briefing: ["ā".repeat(300_000)] };
  const file = test.info().outputPath("large.json");
  writeFileSync(file, JSON.stringify(scenario));
  const kohu = new Kohu(["new", server.url.replace("127.0.0.1", "localhost"), file], { http_proxy: proxy.url });
  const check = await server.nextRequest();
  expect(check.body).toEqual(scenario);
  check.reply(200, { playable: true, problems: [], scenario });
  const request = await server.nextRequest();
  expect(request.body).toEqual({ scenario });
  request.reply(201, SEATS);
  expect((await kohu.exits(0)).stdout).toBe("north  an-invitation\n");
});

for (const status of [200, 302, 404, 502]) {
  test(`an answer of ${status} from something other than Kohu is a failure`, async () => {
    const server = await StandIn.start();
    const kohu = new Kohu(["new", server.url, "tapapa"]);
    (await server.nextRequest()).reply(status, "<html>");
    expect((await kohu.exits(1)).stderr).toContain(new URL(server.url).host);
  });
}

test.describe("over TLS", () => {
  async function secureServer(name: string) {
    mkdirSync(test.info().outputDir, { recursive: true });
    const { key, cert } = makeCertificate("kohu", name);
    const server = await StandIn.start({ key: readFileSync(key), cert: readFileSync(cert) });
    return { server, trusting: { SSL_CERT_FILE: cert } };
  }

  test("a trusted certificate is accepted", async () => {
    const { server, trusting } = await secureServer("IP:127.0.0.1");
    const bot = new Kohu(["bot", `${server.url}/g/game#invite=code`], trusting);
    (await server.nextRequest()).reply(200, { token: "mine" });
    const caller = await server.nextCaller();
    await caller.next();
    caller.send({ type: "view", seq: 1, view: { ...ENDING, padding: "x".repeat(100_000) } });
    await bot.exits(0);
  });

  test("kohu play takes a wss link, and only with a trusted certificate", async () => {
    const { server, trusting } = await secureServer("IP:127.0.0.1");
    const link = `${server.url.replace("https", "wss")}/g/game`;
    expect((await new Kohu(["play", link]).exits(1)).stderr).toContain("cannot be trusted");
    const spectator = new Kohu(["play", link], trusting);
    const caller = await server.nextCaller();
    expect(await caller.next()).not.toHaveProperty("token");
    caller.send(frame(1, ENDING));
    caller.send({ type: "live", seq: 1 });
    expect((await spectator.exits(0)).stdout).toBe("result: A draw.\n");
  });

  test("an unknown certificate is refused", async () => {
    const { server } = await secureServer("IP:127.0.0.1");
    for (const secret of ["invite=code", "seat=token"]) {
      const bot = await new Kohu(["bot", `${server.url}/g/game#${secret}`]).exits(1);
      expect(bot.stderr).toMatch(/cannot be trusted: self.signed/);
    }
  });

  test("a trusted certificate for another host is refused", async () => {
    const { server, trusting } = await secureServer("DNS:elsewhere.example");
    for (const url of [server.url, server.url.replace("127.0.0.1", "localhost")]) {
      const bot = await new Kohu(["bot", `${url}/g/game#seat=token`], trusting).exits(1);
      expect(bot.stderr).toMatch(/cannot be trusted: .* mismatch/);
    }
  });
});
