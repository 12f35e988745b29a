// An umpired game through `kohu play`'s plain lines.
import { createGame } from "./support/api";
import { expect, test } from "./support/fixtures";
import { Kohu } from "./support/kohu";
import { Typist } from "./support/typist";

test.afterEach(Kohu.killAll);

test("three people called Sam are told apart, and a ruling goes only to the Sam who was asking", async ({ server }) => {
  const { seats } = await createGame(server, { umpire: true, options: { quick_start: true } });
  const [first, second, umpire] = seats.map(({ invite }) => new Typist(invite, "--name", "Sam"));
  await first.prints(/Sam is the umpire/);
  await first.prints(/^log: Round 1/m);
  await first.order("say Kia ora");
  await umpire.order("say Mōrena");
  await second.prints(/^chat: Sam \(Te Kooti's men\): Kia ora$.*^chat: Sam \(the umpire\): Mōrena$/ms);

  await first.order("ruling What did I see?");
  await umpire.prints(/^prompt: Sam \(Te Kooti's men\) asks for a ruling/m);
  await first.order("ruling");
  await second.order("ruling May I jump?");
  await umpire.prints(/^prompt: Sam \(Government forces\) asks for a ruling/m);
  expect(await umpire.type("ruling Counter 7 hides Kepa")).toMatch(/^error: .*nobody gets this ruling/m);
  await umpire.order("ruling No jumping");
  await second.prints(/The umpire rules: No jumping/);
  expect(second.stdout).not.toContain("hides Kepa");

  await umpire.order("because the fog is thinning");
  await umpire.order("audience Kooti");
  expect(await umpire.order("?roll 2")).toMatch(/To Te Kooti's men: The umpire rolls.*To Spectators: nothing/s);
  expect(await umpire.type("roll 21")).toContain("error: The number of dice must be a whole number from 1 to 20.");
});
