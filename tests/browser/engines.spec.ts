// Firefox plays both games against WebKit, which is Safari's engine. Every other browser test is Chromium's.
// With KOHU_SCREENSHOTS=1, screenshots are left in the test's output folder.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startGame } from "../e2e/support/api";
import { expect, test as withServers } from "../e2e/support/fixtures";
import { AMBUSH } from "./support/ambush";
import { CLUB_ROOM, startFirefox, startWebKit } from "./support/engines";
import { nextToAct } from "./support/person";
import { PLAIN_WAYS_ON } from "./support/tapapa";
import { Visitor } from "./support/visitor";

const test = withServers.extend({
  visitors: async ({ playwright: _ }, use) => {
    const home = mkdtempSync(join(tmpdir(), "kohu-engines-"));
    const cleanUps = [() => rmSync(home, { recursive: true, maxRetries: 5 })];
    const started = await Promise.allSettled([startFirefox, startWebKit].map((start) => start(home, cleanUps)));
    try {
      expect(started.map(({ reason }) => reason).filter(Boolean)).toEqual([]);
      const visitors = started.map(({ value }) => new Visitor(value));
      await use(visitors);
      await photograph(visitors, "last");
    } finally {
      for (const cleanUp of cleanUps.reverse()) {
        await cleanUp();
      }
    }
  },
});

const each = (visitors, act) => Promise.all(visitors.map(act));
const inClubRoom = (url) => url.replace("127.0.0.1", CLUB_ROOM);

function photograph(visitors, name) {
  const engines = ["firefox", "webkit"];
  return each(process.env.KOHU_SCREENSHOTS ? visitors : [], (visitor, index) =>
    visitor.photograph(test.info().outputPath(`${name}-${engines[index]}.png`)),
  );
}

async function meet(server, [firefox, webkit]) {
  await each([firefox, webkit], (visitor) => visitor.send("SetWindowRect", { width: 1100, height: 800 }));
  await Promise.all([firefox.open(inClubRoom(server.url)), webkit.open(server.url)]);
  expect(await firefox.evaluate(() => isSecureContext)).toBe(false);
  await each([firefox, webkit], (visitor) => visitor.click(".covers button", "Tapapa(?! at a real table)"));
  await photograph([firefox, webkit], "front");
  await firefox.click("label", "^A friend");
  await firefox.click("label", "Quick start");
  await firefox.fill("Your name", "Ana");
  await firefox.press("Start the game");
  await firefox.press("Copy");
  await firefox.sees("button", "Copied");
  const invitation = await firefox.evaluate(() => document.querySelector(".copy-link input").value);
  await webkit.open(invitation.replace(CLUB_ROOM, "127.0.0.1"));
  await webkit.fill("Your name", "Ben");
  await webkit.press("Take this seat");
}

/** The name of a counter that may be picked up, and stands clear of the other pieces. */
function freeCounter() {
  const gap = (a, b) => Math.hypot(a.getCTM().e - b.getCTM().e, a.getCTM().f - b.getCTM().f);
  const pieces = [...document.querySelectorAll(".piece")];
  const isClear = (piece) => pieces.every((other) => other === piece || gap(other, piece) > 10);
  return pieces.find((piece) => piece.matches(".able.is-counter") && isClear(piece))?.getAttribute("aria-label");
}

/** The cards decide whose turn it is, so they pass until each has moved a counter. Then WebKit resigns. */
async function playTapapa(visitors) {
  const yetToMove = new Set(visitors);
  while (yetToMove.size > 0) {
    const { person, step } = await nextToAct(visitors);
    const counter = step === "action" && yetToMove.has(person) && (await person.evaluate(freeCounter));
    if (!counter) {
      await person.click(".decision[aria-busy=false] button", PLAIN_WAYS_ON.source);
      continue;
    }
    await person.clickAt(counter);
    await person.sees(".mark-reach");
    await person.isAsked("action");
    await person.press("Move");
    await person.clickAt([0.5, 16 * yetToMove.size]);
    await each(visitors, (visitor) => visitor.sees("[role=log] .is-move", `${counter} moves`));
    yetToMove.delete(person);
  }
  await photograph(visitors, "tapapa");
  for (const name of ["Game", "Resign…", "Yes, resign"]) {
    await visitors[1].press(name);
  }
  await visitors[0].sees("dialog[aria-label=Victory]", "resigned");
  await visitors[1].sees("dialog[aria-label=Defeat]", "resigned");
}

async function playTupara(server, visitors) {
  const scenario = { ...AMBUSH.scenario, clock: { start: "08:00", end: "09:00" } }; // one initiative a side
  const { seats } = await startGame(server, { ...AMBUSH, scenario });
  const [maori, british] = visitors;
  await Promise.all([british.open(seats[0].link), maori.open(inClubRoom(seats[1].link))]);
  await each(visitors, (visitor) => visitor.press("To the table"));
  await maori.isAsked("deploy");
  await maori.drag("Taua 1", [8, 10]);
  await maori.expectAt("Taua 1", [8, 10]);
  await maori.isAsked("deploy");
  await maori.clickAt("Taua 1");
  await maori.click("summary", "Standing order:");
  await maori.press("Fire only in ambush");
  await maori.sees("[aria-pressed=true]", "Fire only in ambush");
  await maori.press("Ready");
  await british.sees("[role=log]", "Māori: ready.");
  await british.press("Ready");

  await british.isAsked("act");
  await british.drag("Scouts 1", [10, 2]);
  await british.sees("[role=log] .is-shot", "from hiding");
  await maori.sees("[role=log] .is-shot .die");
  await each(visitors, (visitor) => visitor.expectAt("Scouts 1", [10, 13.1]));
  await british.isAsked("act");
  await photograph(visitors, "tupara");
  await british.press("Pass");
  await maori.isAsked("act");
  await maori.press("Pass");
  await maori.sees("dialog[aria-label=Victory]");
  await british.sees("dialog[aria-label=Defeat]");
}

async function visitOtherPages(server, visitors) {
  const [firefox, webkit] = visitors;
  await each(visitors, (visitor) => visitor.click("dialog :is(a, button)", "^Replay"));
  await each(visitors, (visitor) => visitor.sees(".piece"));
  await photograph(visitors, "replay");
  await firefox.open(inClubRoom(server.url));
  await firefox.press("Become a member");
  await firefox.sees("main", "Notifications need an https:// address");
  await firefox.press("Show the code and link");
  const link = await firefox.until(() => document.querySelector(".copy-link input")?.value);
  await webkit.open(link.replace(CLUB_ROOM, "127.0.0.1"));
  await webkit.press("Sign in");
  await webkit.sees(".my-games", "against Ben");
}

test("Firefox, on plain HTTP as in a club room, plays both games against WebKit", async ({ server, visitors }) => {
  await test.step("a game is made, and its invitation taken", () => meet(server, visitors));
  await test.step("a move each in the skirmish", () => playTapapa(visitors));
  await test.step("an ambush in Tupara", () => playTupara(server, visitors));
  await test.step("the replay, and a member's two devices", () => visitOtherPages(server, visitors));
  await each(visitors, (visitor) => visitor.hasNoFaults());
});
