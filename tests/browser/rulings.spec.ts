// The umpire's words reach the player for whom he wrote them.

import { order } from "../e2e/support/player";
import { seatWithUmpire } from "../e2e/support/umpire";
import { expect, PHONE, test } from "./support/fixtures";

const SECRET = "Counter 7 hides Kepa";

test("a ruling typed for one player is kept, and does not go to the other who asks meanwhile", async ({
  server,
  newPerson,
}) => {
  const game = await seatWithUmpire(server);
  const [asker, opponent] = game.players;
  const umpire = await newPerson(PHONE);
  await umpire.sit(game.seats.at(-1).link);
  await order(asker, { verb: "ask_ruling", text: "What did I see?" });
  await umpire.press("Give your ruling");
  const slip = umpire.page.getByRole("dialog");
  await slip.getByLabel("Your ruling").fill(SECRET);
  await order(asker, { verb: "withdraw_ruling" });
  await order(opponent, { verb: "ask_ruling", text: "May I jump?" });

  await expect(slip.getByRole("alert")).toContainText("nobody gets this ruling. Player 2 has asked another.");
  await expect(slip).toContainText("What did I see?");
  await expect(slip.getByLabel("Your ruling")).toHaveValue(SECRET);
  await expect(umpire.button("Give the ruling")).toBeDisabled();

  await umpire.press("Answer Government forces instead");
  await expect(slip).toContainText("May I jump?");
  await slip.getByLabel("Your ruling").fill("No jumping");
  await umpire.press("Give the ruling");
  await expect(slip).toHaveCount(0);
  await expect.poll(() => JSON.stringify(opponent.frames)).toContain("No jumping");
  expect(JSON.stringify(opponent.frames)).not.toContain(SECRET);
});
