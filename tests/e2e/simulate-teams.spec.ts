// Teams and double-blind play in kohu-server simulate, and in the editor's trial.
import { call } from "./support/api";
import { expect, test } from "./support/fixtures";
import { run, stockScenario } from "./support/programs";

const PLAYERS = { colonial: 3, maori: 2 };

test("a simulation and a trial play the same double-blind games between teams", async ({ server }) => {
  const flags = ["--games", "2", "--players", "colonial=3", "--players", "maori=2", "--option", "double_blind=true"];
  const report = JSON.parse((await run("kohu-server", "simulate", "te-ngutu", ...flags, "--json")).stdout);
  expect(report).toMatchObject({ finished: 2, players: PLAYERS, options: { double_blind: true } });

  const body = { scenario: stockScenario("te-ngutu"), games: 2, players: PLAYERS, options: { double_blind: true } };
  const { wins, commands, options } = report;
  expect(await call(server, "/editor/trial", { body })).toMatchObject({
    status: 200,
    body: { wins, commands, options, players: PLAYERS },
  });
});

test("a team that a side cannot have is refused by both", async ({ server }) => {
  const cases = [
    ["maori", 2, "a role and a number"],
    ["maori=5", 1, "from 1 to 4"],
    ["maori=3", 1, "at most 2"],
    ["nobody=2", 1, "players.nobody"],
  ] as const;
  for (const [players, status, cause] of cases) {
    const ended = await run("kohu-server", "simulate", "te-ngutu", "--players", players);
    expect(ended).toEqual({ status, stdout: "", stderr: expect.stringContaining(cause) });
  }
  const body = { scenario: stockScenario("te-ngutu"), players: { maori: 3 } };
  expect((await call(server, "/editor/trial", { body })).body.message).toContain("at most 2");
});
