import type { Command, View } from "../protocol";

/**
 * The answer of a defender who is asked to react and has no shot. Against people it also covers the rest of a
 * moving group, as the usual buttons do, or being asked again would show the mover that there had been no shot.
 */
export function answerWithNoShot({ prompt }: View, unopposed: boolean): Command | undefined {
  const reacting = prompt?.options?.some(({ command }) => command.verb === "by_orders");
  const hasNoShot = reacting && !prompt?.pieces?.length;
  return hasNoShot ? { verb: "by_orders", ...(!unopposed && { all: true }) } : undefined;
}
