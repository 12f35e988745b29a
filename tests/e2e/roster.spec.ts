// Rosters at the command line and over HTTP. tests/unit/referee/test_roster.c has the ways of saving one.
import { writeFileSync } from "node:fs";
import { call } from "./support/api";
import { expect, test } from "./support/fixtures";
import { district, run } from "./support/programs";

const FILE = Buffer.from("\uFEFFUnit;Side;Force;Type;Stands;Notes\r\n=Toa;Maori;Ngā Rauru;Māori;4;x\r\n", "utf16le");
const UNITS = [{ side: "Māori", force: "Ngā Rauru", unit: "=Toa", type: "maori", stands: 4, quality: "regular" }];

test("the command and the route read a file alike, and an export reads back", async ({ server }, info) => {
  const path = info.outputPath("roster.csv");
  writeFileSync(path, FILE);
  const printed = await run("kohu-server", "roster", path);
  expect(JSON.parse(printed.stdout)).toEqual({ units: UNITS });
  expect(printed).toMatchObject({ status: 0, stderr: expect.stringContaining('"Notes" is not used') });
  expect((await call(server, "/roster", { body: FILE })).body).toEqual({ units: UNITS, ignored: ["Notes"] });

  const body = JSON.stringify({ units: UNITS });
  const exported = await fetch(`${server.url}/api/v1/roster/csv`, { method: "POST", body });
  expect(exported.headers.get("content-type")).toBe("text/csv; charset=utf-8");
  const csv = Buffer.from(await exported.arrayBuffer());
  expect(csv.toString()).toContain(`"'=Toa"`);
  expect((await call(server, "/roster", { body: csv })).body.units).toEqual(UNITS);
});

test("a faulty roster is refused with its row", async ({ server }, info) => {
  const path = info.outputPath("roster.csv");
  const body = "side,force,unit,type,stands\nA,B,C,gun,some\n";
  writeFileSync(path, body);
  const cause = expect.stringMatching(/Row 2: "stands"/);
  expect(await run("kohu-server", "roster", path)).toEqual({ status: 1, stdout: "", stderr: cause });
  expect(await call(server, "/roster", { body })).toMatchObject({ status: 400, body: { message: cause } });
  expect((await call(server, "/roster/csv", { body: { units: [{}] } })).body.code).toBe("bad_field");
  expect((await run("kohu-server", "roster")).status).toBe(2);
});

test("the command warns of just those units that a campaign refuses", async ({ server }, info) => {
  const path = info.outputPath("roster.csv");
  const cases = [
    [{ stands: 8, force: "ā".repeat(47), unit: "U".repeat(47) }, undefined],
    [{ stands: 9 }, /"Toa" in "Taua" has 9 stands, and a campaign takes 8 in a unit/],
    [{ type: "general" }, undefined],
    [{ type: "general", stands: 2 }, /has 2 stands, and a general is one/],
    [{ force: "ā".repeat(48) }, /has a force name longer than the 47 characters/],
    [{ unit: "U".repeat(48) }, /has a unit name longer than the 47 characters/],
  ];
  for (const [row, caution] of cases) {
    const { force = "Taua", unit = "Toa", type = "maori", stands = 1 } = row;
    writeFileSync(path, `side,force,unit,type,stands\nIwi,${force},${unit},${type},${stands}\n`);
    expect(await run("kohu-server", "roster", path)).toMatchObject({
      status: 0,
      stderr: expect.stringMatching(caution ?? /^$/),
    });
    const scenario = district();
    const [column] = scenario.commanders[0].forces;
    column.name = force;
    column.units.push({ name: unit, type, stands });
    expect((await call(server, "/games", { body: { scenario } })).status).toBe(caution ? 400 : 201);
  }
});
