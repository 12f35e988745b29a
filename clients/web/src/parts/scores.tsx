// Each side's final score, under what the scores count.
import type { VNode } from "preact";
import type { View } from "../protocol";
import { SideBadge } from "./side-badge";

export function Scores({ view: { outcome, seats, campaign } }: { view: View }): VNode {
  const sides: Record<string, { index: number; name: string; player?: string }> = campaign?.sides ?? seats;
  return (
    <figure class="final-scores">
      {outcome?.score_label && <figcaption>{outcome.score_label}</figcaption>}
      <ul class="scores">
        {Object.entries(sides)
          .sort(([, a], [, b]) => a.index - b.index)
          .map(([key, { index, name, player }]) => (
            <li key={key}>
              <b>{outcome?.scores?.[key]}</b>
              <span>
                <SideBadge index={index} />
                {name}
              </span>
              <i>{player}</i>
            </li>
          ))}
      </ul>
    </figure>
  );
}
