// What a defender is asked while the enemy moves, and what the telling of a move may not hold up.
import { startGame } from "../e2e/support/api";
import { Client } from "../e2e/support/client";
import { order } from "../e2e/support/player";
import { AMBUSH } from "./support/ambush";
import { expect, PHONE, test } from "./support/fixtures";
import { Wire } from "./support/wire";

const INCH = 254;
const handleOf = ({ view }, name) => Object.keys(view.pieces).find((key) => view.pieces[key].name === name);
const move = (client, name, to) =>
  order(client, { verb: "move", piece: handleOf(client, name), to: to.map((inches) => inches * INCH) });

/** One seat is a person's whose clock stands still, so that nothing is told by itself. The rest are clients. */
async function sitDown(server, person, role, options, more = {}) {
  const [british, maori] = AMBUSH.scenario.sides;
  const units = [{ ...maori.units[0], stands: [{ at: [8, 10], facing: 0 }] }];
  const scenario = { ...AMBUSH.scenario, sides: [british, { ...maori, units }] };
  const { id, seats } = await startGame(server, { scenario, options: { quick_start: true, ...options }, ...more });
  const wire = await Wire.tap(person);
  await person.page.clock.install();
  await person.sit(seats.find((seat) => seat.role === role).link);
  await person.press("To the table");
  await person.page.clock.pauseAt(await person.page.evaluate(() => Date.now() + 10_000));
  const others = seats.filter((seat) => seat.role !== role);
  const commands = () => wire.sent.filter(({ type }) => type === "command");
  return { commands, clients: await Promise.all(others.map(({ token }) => Client.join(server, id, token))) };
}

test("against a person, a defender with no shot is answered for only on request, and never at once", async ({
  server,
  newPerson,
}) => {
  const rua = await newPerson(PHONE);
  const { commands, clients } = await sitDown(server, rua, "maori", { reactions: "always" });
  await move(clients[0], "Rangers 1", [18, 23]);
  await rua.isAsked("react");
  await expect(rua.sentence).toContainText("none of your stands has a shot");
  await rua.page.clock.runFor(10_000);
  expect(commands()).toEqual([]);

  await rua.page.getByRole("checkbox", { name: /^When I have no shot/ }).dispatchEvent("click");
  await rua.page.clock.runFor(1900);
  expect(commands()).toEqual([]);
  await rua.page.clock.runFor(5200);
  await clients[0].until(() => clients[0].view.prompt);
  expect(commands()).toMatchObject([{ verb: "by_orders", all: true }]);

  await move(clients[0], "Scouts 1", [10, 2]);
  await rua.isAsked("react");
  await rua.page.clock.runFor(10_000);
  await expect(rua.sentence).toContainText("fire at it");
  expect(commands()).toHaveLength(1);
});

test("against the computer, a defender with no shot is not asked", async ({ seatPeople }) => {
  const [british, maori] = AMBUSH.scenario.sides;
  const units = [{ ...maori.units[0], stands: [{ at: [4, 7], facing: 270 }] }];
  const scenario = { ...AMBUSH.scenario, sides: [british, { ...maori, units }] };
  const options = { quick_start: true, reactions: "always" };
  const [rua] = await seatPeople({ scenario, options, computer: ["british"] });
  await expect.poll(() => rua.step()).toMatch(/^(act|over)$/);
  await expect(rua.log).toContainText("moves");
});

test("a pause of fixed length is not spent in telling earlier moves", async ({ server, newPerson }) => {
  const rua = await newPerson({ speed: "steady" });
  const { clients } = await sitDown(server, rua, "maori", { reactions: "always", pause_seconds: 30 });
  await order(clients[0], { verb: "go_prone", piece: handleOf(clients[0], "Militia 1") });
  await order(clients[0], { verb: "go_prone", piece: handleOf(clients[0], "Rangers 1") });
  await expect(rua.decision).toContainText("Meanwhile");
  await move(clients[0], "Scouts 1", [10, 2]);
  await rua.isAsked("react");
  await expect(rua.log.locator(".is-prone")).toHaveCount(2);
});

test("a drag of one's own stand is not held up by the telling of a team-mate's move", async ({ server, newPerson }) => {
  const ana = await newPerson({ speed: "steady" });
  const { commands, clients } = await sitDown(
    server,
    ana,
    "british-1",
    { reactions: "always" },
    { players: { british: 2 } },
  );
  const [mate, enemy] = clients;
  const [name] = mate.view.prompt.pieces.map((handle) => mate.view.pieces[handle].name);
  const [x, y] = mate.view.pieces[handleOf(mate, name)].at;
  await move(mate, name, [x / INCH, y / INCH + 2]);
  await enemy.until(() => enemy.view.prompt);
  await order(enemy, { verb: "hold_fire", all: true });
  await mate.until(() => mate.view.prompt);
  await expect(ana.decision).toContainText("Meanwhile");
  await ana.drag(ana.piece("Scouts 1"), [7, 22]);
  await expect.poll(commands).toMatchObject([{ verb: "move" }]);
});
