// The scenarios and periods that members share with the club.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { call, createGame } from "./support/api";
import { clubLists, newMembers } from "./support/club";
import { DUEL } from "./support/duel";
import { expect, test } from "./support/fixtures";
import { urlOf } from "./support/open-table";
import { run } from "./support/programs";

const host = (server, command, ...args) => run("kohu-server", command, "--data", server.folder, ...args);
const share = (server, token, key, body) => call(server, `/club/shares/${key}`, { token, body });
const filesIn = async (server, member?) => (await clubLists(server, member)).files.items;

test("a file is shared, updated, played and withdrawn, by its maker alone", async ({ startServer }) => {
  const server = await startServer();
  const [mere, ana] = await newMembers(server, "Mere", "Ana");
  const underlay = { image: urlOf("the plan of the ambush") };
  const { id } = (await share(server, mere, "duel", { ...DUEL, underlay })).body;
  const fetched = async () => (await call(server, `/club/files/${id}`)).body;
  expect(await fetched()).toEqual({ ...DUEL, credits: "Shared at the club by Mere." });

  const period = (await call(server, "/periods/ww2")).body;
  await share(server, ana, "duel", { ...period, period: "ours", title: "Our period" });
  await call(server, "/club/shares/duel/withdraw", { token: ana, body: {} });
  await share(server, ana, "ours", { ...period, period: "ours", title: "Our period" });
  expect((await share(server, mere, "duel", { ...(await fetched()), title: "A better duel" })).body).toEqual({ id });
  const files = await filesIn(server, ana);
  expect(files).toMatchObject([
    { id, title: "A better duel", by: "Mere", ruleset: "tupara" },
    { title: "Our period", by: "Ana", period: true, key: "ours" },
  ]);
  expect([files[0].key, (await fetched()).credits]).toEqual([undefined, "Shared at the club by Mere."]);
  await createGame(server, { scenario: await fetched() });

  expect(await host(server, "unlist", files[1].id)).toMatchObject({ status: 0 });
  expect((await call(server, "/club/shares/ours", { token: ana })).body).toEqual({});
  expect((await call(server, "/me/export", { token: mere })).body.club_files).toEqual([await fetched()]);
  await call(server, "/me/delete", { token: mere, body: {} });
  expect([await filesIn(server), (await fetched()).code]).toEqual([[], "not_found"]);
});

test("a faulty file, a guest's or one too many is refused, and what was shared stays", async ({ startServer }) => {
  const server = await startServer();
  const [mere] = await newMembers(server, "Mere");
  await share(server, mere, "0", DUEL);
  const faulty = JSON.stringify({ ...DUEL, title: "Broken", attacker: "west" }, null, 1);
  expect((await share(server, mere, "0", faulty)).body.message).toMatch(/^Line 10: .*attacker/);
  expect((await share(server, mere, "0", { format: 1, period: "x", ruleset: "none" })).status).toBe(400);
  expect((await share(server, mere, "Not.a.key", DUEL)).status).toBe(400);
  expect((await share(server, undefined, "0", DUEL)).status).toBe(401);
  expect(await filesIn(server)).toMatchObject([{ title: "A duel" }]);

  await Promise.all(Array.from({ length: 49 }, (_, index) => share(server, mere, index + 1, DUEL)));
  expect((await share(server, mere, "50", DUEL)).body.code).toBe("full");
  const { id } = (await share(server, mere, "0", DUEL)).body;

  await server.halt();
  const change = "UPDATE club_files SET file = replace(file, 'Taua', 'Toa') WHERE key = '0'";
  execFileSync("sqlite3", [join(server.folder, "kohu.sqlite"), change]);
  expect(await host(server, "verify")).toMatchObject({ status: 1 });
  expect((await host(server, "members")).stdout).toContain("(damaged)");
  await server.restart();
  expect((await call(server, "/me/export", { token: mere })).body.code).toBe("damaged");
  expect((await call(server, `/club/files/${id}`)).body.code).toBe("damaged");
});
