// Each side's final score, under what the scores count.

import type { VNode } from "preact";
import type { View } from "../protocol";
import { type Sides, sidesIn, teamOf } from "../teams";
import { listed } from "../words";
import { SideBadge } from "./side-badge";

export function Scores({ view }: { view: View }): VNode {
  const { outcome, seats, campaign } = view;
  const sides: Sides = campaign?.sides ?? sidesIn(view);
  const playersOf = (side: string): string[] =>
    campaign ? [] : (teamOf(view, side)?.seats.flatMap((role) => seats[role]?.player ?? []) ?? []);
  return (
    <figure class="final-scores">
      {outcome?.score_label && <figcaption>{outcome.score_label}</figcaption>}
      <ul class="scores">
        {Object.entries(sides)
          .sort(([, a], [, b]) => a.index - b.index)
          .map(([key, { index, name }]) => (
            <li key={key}>
              <b>{outcome?.scores?.[key]}</b>
              <span>
                <SideBadge index={index} />
                {name}
              </span>
              <i>{listed([...new Set(playersOf(key))])}</i>
            </li>
          ))}
      </ul>
    </figure>
  );
}
