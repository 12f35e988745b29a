// A battle in which whoever fires first wins.
import { nextToMove, order } from "./player";
import { stockScenario } from "./programs";

/** Māori have the initiative, nobody has cover, and every die hits. */
export function atPointBlank(killsToWin = 2) {
  const { lesson: _lesson, ...file } = stockScenario("lessons/lesson-fire");
  const victory = { losses: { militia: killsToWin, maori: 1 }, at_time: "militia" };
  const [maori, militia] = file.sides;
  const sides = [
    { ...maori, units: maori.units.slice(0, 2) },
    { ...militia, units: militia.units.slice(0, 1) },
  ];
  return { ...file, sides, terrain: [], victory, rules: { fire: { hit_on: 1 } } };
}

/** The first player passes, and both then do what the computer would. */
export async function passAndLose(players) {
  await order(players[0], { verb: "pass" });
  for (let mover = await nextToMove(players); mover; mover = await nextToMove(players)) {
    await order(mover, (await mover.query({ ask: "suggestion" })).command);
  }
}
