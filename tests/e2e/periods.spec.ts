// Periods, by the example in docs/organisers/periods.md: on the command line, in a game, and in a campaign.
import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { call, createGame, record } from "./support/api";
import { battleOf, inBattle } from "./support/contact";
import { expect, test } from "./support/fixtures";
import { district, ROOT, run } from "./support/programs";
import { conform } from "./support/schemas";
import { act, audit } from "./support/umpire";

const PAGE = readFileSync(resolve(ROOT, "docs/organisers/periods.md"), "utf8");
const [, PERIOD_TEXT] = PAGE.match(/```json\n(.*?)```/s);
const SCENARIO_TEXT = readFileSync(resolve(ROOT, "docs/examples/the-well.json"), "utf8");
const [PERIOD, SCENARIO] = [PERIOD_TEXT, SCENARIO_TEXT].map((text) => JSON.parse(text));

function saved(name, text) {
  const path = test.info().outputPath(name);
  writeFileSync(path, text);
  return path;
}

/** As some tools save JSON, which changes the order of a table's rows. */
function withSortedKeys(json) {
  const sorted = (object) => Object.fromEntries(Object.entries(object).sort(([a], [b]) => (a < b ? -1 : 1)));
  return JSON.parse(JSON.stringify(json, (_, value) => (value?.constructor === Object ? sorted(value) : value)));
}

test("the example is checked and played, and each fault is told against its own file", async ({ server }) => {
  conform("scenario/Scenario", { ...SCENARIO, period: PERIOD });
  const [period, scenario] = [saved("desert.json", PERIOD_TEXT), saved("the-well.json", SCENARIO_TEXT)];
  const commands = () =>
    Promise.all([
      run("kohu-server", "check", scenario, "--period", period),
      run("kohu-server", "simulate", scenario, "--period", period, "--games", "1"),
      run("kohu", "new", server.url, scenario, "--period", period),
    ]);
  for (const told of [await run("kohu-server", "check", period), ...(await commands())]) {
    expect(told).toMatchObject({ status: 0, stderr: "" });
  }
  expect((await run("kohu", "new", server.url, period)).stderr).toMatch(/desert.json is a period/);
  expect((await run("kohu-server", "check", scenario, "--period", scenario)).stderr).toMatch(/not a period/);

  saved("the-well.json", SCENARIO_TEXT.replace('"dice": 5', '"dise": 5'));
  for (const told of await commands()) {
    expect(told).toMatchObject({ status: 1, stderr: expect.stringMatching(/"rules.troops.mg.dise".*"dice"/) });
  }
  saved("desert.json", PERIOD_TEXT.replace('"like": "rifles"', '"like": "rifle"'));
  const line = PERIOD_TEXT.split("\n").findIndex((text) => text.includes('"like": "rifles"')) + 1;
  for (const told of await commands()) {
    expect(told).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(`desert.json, line ${line}: .*"rifles"\\?`),
    });
  }
});

test("anybody may read a game's rules, which say nothing of its forces", async ({ server }) => {
  const rulesOf = async (scenario) => {
    const { id } = await createGame(server, { scenario, period: PERIOD, options: { ghosts: true } });
    return (await call(server, `/games/${id}/rules`)).body;
  };
  const told = await rulesOf(SCENARIO);
  expect(told).toMatchObject({
    period: { period: "desert", title: PERIOD.title },
    options: { skip_suppressed: true, ghosts: true },
    rules: { troops: { mg: { dice: 5 }, bombers: { name: "Bombers", arc: 360 } }, clock: { needs: 3, minutes: 30 } },
  });
  const others = { ...SCENARIO.sides[1], briefing: ["Hold."], units: [{ name: "Raiders", type: "bombers" }] };
  expect(await rulesOf({ ...SCENARIO, sides: [SCENARIO.sides[0], others] })).toEqual(told);
  expect(await call(server, "/games/nosuchgame/rules")).toMatchObject({ status: 404 });
});

test("the open table's rules keep back the kinds of piece, light and weather that a scenario adds", async ({
  server,
}) => {
  const mill = (await call(server, "/scenarios/mill")).body;
  const rulesOf = async (rules) => {
    const { id } = await createGame(server, { scenario: { ...mill, rules: { ...mill.rules, ...rules } } });
    return (await call(server, `/games/${id}/rules`)).body;
  };
  const surprises = {
    kinds: { ...mill.rules?.kinds, dragon: { like: "cavalry" } },
    light: { eclipse: 5 },
    weather: { gas: 10 },
  };
  expect(await rulesOf(surprises)).toEqual(await rulesOf({}));
  expect((await rulesOf({ rolls: { die: 20 } })).rules.rolls.die).toBe(20);
});

test("the catalogue lists the stock periods, and each can be fetched and used", async ({ server }) => {
  const { periods } = (await call(server, "/scenarios")).body;
  expect(periods.map(({ period }) => period)).toContain("ww2");
  for (const entry of periods) {
    const file = (await call(server, `/periods/${entry.period}`)).body;
    expect(file).toMatchObject(entry);
    expect((await call(server, "/editor/check", { body: file })).body).toMatchObject({ problems: [], period: file });
  }
  expect(await call(server, "/periods/ww9")).toMatchObject({ status: 404, body: { code: "unknown_period" } });
});

test("a campaign in a period is mustered from its roster, fights a battle and takes the losses home", async ({
  server,
}) => {
  const csv = "side,force,unit,type,stands\nA,F,A Troop,Rifle section,4\nA,F,Guns,MG,2\nB,G,Raiders,bombers,3\n";
  const file = Buffer.from(csv).toString("base64");
  const { units } = (await call(server, "/editor/roster", { body: { period: PERIOD, file } })).body;
  expect(units.map(({ type }) => type)).toEqual(["rifles", "mg", "bombers"]);
  const listed = await run("kohu-server", "roster", saved("roster.csv", csv), "--period", saved("p.json", PERIOD_TEXT));
  expect(JSON.parse(listed.stdout).units).toEqual(units);

  // The first loss ends the battle, to save time.
  const scenario = { ...district(), period: PERIOD, rules: { battles: { breaks_from: 1, breaks_to: 1 } } };
  const [troop, guns, raiders] = units.map(({ unit, type, stands }) => ({ name: unit, type, stands }));
  for (const [seat, own] of [[troop, guns], [troop], [raiders]].entries()) {
    scenario.commanders[seat].forces = [{ ...scenario.commanders[seat].forces[0], units: own }];
  }
  const options = { battles: "bots", recovery: 0 };
  const { id, colonel, rangatira, umpire, battle } = await inBattle(server, { scenario, options, umpire: true });
  expect(colonel.view.campaign.roster.map(({ title }) => title)).toEqual(["Rifle section", "Machine gun"]);
  for (const commander of [colonel, rangatira]) {
    await commander.until(() => battleOf(commander).state === "settled");
  }

  await act(umpire, "end_campaign");
  const fought = await record(server, battle, colonel.token);
  const kinds = fought.scenario.terrain.map(({ kind }) => kind);
  expect(kinds).toContain("olives");
  expect(kinds).not.toContain("bush");
  expect(fought.scenario.sides[0].units.map(({ type }) => type)).toEqual(["rifles", "mg", "general"]);
  for (const commander of [colonel, rangatira]) {
    const fallen = Object.values(battleOf(commander).units).map(({ lost }) => lost);
    expect(commander.view.campaign.roster.map(({ lost }) => lost)).toEqual(fallen);
  }
  for (const kept of [fought, await record(server, id, colonel.token)]) {
    expect(await audit(server, withSortedKeys(kept))).toMatchObject({ stderr: "", status: 0 });
  }
});
