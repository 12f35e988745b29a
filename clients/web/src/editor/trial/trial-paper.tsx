// How the trial games went: the balance, how they ended, and where pieces fell.
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { circle } from "../../map/pen";
import { Complaint } from "../../parts/notice";
import { SideBadge } from "../../parts/side-badge";
import type { Point, View } from "../../protocol";
import { useStore } from "../../store";
import { capitalised, counted, percent, sideClass, wordFor } from "../../words";
import { useEditor } from "../editor";
import { isCampaign } from "../file";
import { Part } from "../parts";
import { summed, type Tally, type Trials, type Tried } from "./trials";

/** Across the longer side of the table. */
const HEAT_CELLS = 40;
/** With fewer, no lead is no sign of balance. */
const ENOUGH_GAMES = 30;

const ENDINGS: Record<string, string> = {
  objective: "Wins by the objectives",
  time: "Wins on time",
  losses: "Wins by the enemy’s losses",
  wiped_out: "Wins with no enemy left",
  camp: "Wins by taking the camp",
  casualties: "Wins on casualties",
};

/** It allows for luck: a lead within two standard errors of even is not called one. */
function verdictOn({ wins, finished }: Tally, sides: Tried["sides"]): string {
  const [leader, other] = sides.toSorted((a, b) => (wins[b.role] ?? 0) - (wins[a.role] ?? 0));
  const [most, fewest] = [wins[leader?.role ?? ""] ?? 0, wins[other?.role ?? ""] ?? 0];
  if (most - fewest <= 2 * Math.sqrt(most + fewest)) {
    return finished < ENOUGH_GAMES ? "It is too early to say." : "It looks even.";
  }
  return `It ${most > 3 * fewest ? "strongly " : ""}favours ${leader?.name}.`;
}

function Balance({ tally: { wins, draws, finished }, sides }: { tally: Tally; sides: Tried["sides"] }): VNode {
  const [first, ...others] = sides.map(({ role, name }, index) => ({ name, index, count: wins[role] ?? 0 }));
  const shares = [first, { name: "Drawn", index: undefined, count: draws }, ...others].flatMap((each) =>
    each ? [each] : [],
  );
  return (
    <>
      <div class="balance" aria-hidden="true">
        {shares.map(({ index, count }) => (
          <span key={index} class={sideClass(index)} style={{ flexGrow: count }} />
        ))}
      </div>
      <ul class="scores">
        {shares
          .filter(({ index, count }) => index !== undefined || count > 0)
          .map(({ name, index, count }) => (
            <li key={index}>
              <b>{percent(count / finished)}</b>
              <span>
                <SideBadge index={index} />
                {name}
              </span>
            </li>
          ))}
      </ul>
    </>
  );
}

function Endings({ trials, sides }: { trials: Trials; sides: Tried["sides"] }): VNode {
  const { batches } = trials.state;
  const reasons = [...new Set(batches.flatMap(({ endings }) => Object.keys(endings)))].sort();
  const meanLoss = (role: string): number =>
    batches.reduce((sum, { losses, finished }) => sum + (losses?.[role] ?? 0) * finished, 0) / summed(batches).finished;
  return (
    <table class="endings">
      <thead>
        <tr>
          <td />
          {sides.map(({ role, name }) => (
            <th key={role}>{name}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {reasons.map((reason) => {
          const { wins } = summed(batches.flatMap(({ endings }) => endings[reason] ?? []));
          return (
            <tr key={reason}>
              <th>{ENDINGS[reason] ?? `Wins: ${wordFor(reason)}`}</th>
              {sides.map(({ role }) => (
                <td key={role}>{wins[role] ?? 0}</td>
              ))}
            </tr>
          );
        })}
        <tr>
          <th>Average losses</th>
          {sides.map(({ role }) => (
            <td key={role}>{meanLoss(role).toFixed(1)}</td>
          ))}
        </tr>
      </tbody>
    </table>
  );
}

export function TrialPaper({ trials }: { trials: Trials }): VNode {
  const { file, checker } = useEditor<Tried>();
  const { of, batches, running, trouble, only } = useStore(trials);
  const tally = summed(batches);
  const playable = checker.state.checked?.playable;
  const fought = tally.finished > 0 && !isCampaign(file);
  const sides = of?.sides ?? [];
  useEffect(() => () => trials.stop(), [trials]);
  return (
    <>
      <Part title="Try it" hint="The computer plays every side. People will play differently, so take this as a guide.">
        <p class="buttons">
          <button
            type="button"
            class="primary"
            disabled={!playable && !running}
            onClick={() => (running ? trials.stop() : trials.run(file))}
          >
            {running ? "Stop" : `Play ${trials.size} ${of === file && batches.length > 0 ? "more" : "games"}`}
          </button>
        </p>
        {playable === false && <p class="hint">Mend the problems first.</p>}
        <Complaint text={trouble} />
        <p class="sentence" role="status">
          {running && `Playing: ${counted(trials.games, "game")} so far.`}
          {!running && trials.games > 0 && `${counted(trials.games, "game")}. ${verdictOn(tally, sides)}`}
        </p>
        {of !== file && batches.length > 0 && <p class="caution">The scenario has changed since these were played.</p>}
        {tally.finished < trials.games && <p class="caution">{trials.games - tally.finished} did not finish.</p>}
        {tally.finished > 0 && <Balance tally={tally} sides={sides} />}
        {fought && <Endings trials={trials} sides={sides} />}
      </Part>
      {fought && (
        <Part title="Where they fell" hint="The deeper the colour on the map, the more were lost there.">
          <p class="buttons">
            {[{ role: undefined, name: "both sides" }, ...sides].map(({ role, name }) => (
              <button key={role} type="button" aria-pressed={role === only} onClick={() => trials.showOnly(role)}>
                {capitalised(name)}
              </button>
            ))}
          </p>
        </Part>
      )}
    </>
  );
}

export function HeatMap({ trials, table }: { trials: Trials; table: View["table"] }): VNode {
  const { of, batches, only } = useStore(trials);
  const cell = Math.max(table.width, table.depth) / HEAT_CELLS;
  const cells = new Map<string, { at: Point; side: string; count: number }>();
  for (const { at, side } of batches.flatMap(({ fallen }) => fallen)) {
    const middle: Point = [Math.round(at[0] / cell) * cell, Math.round(at[1] / cell) * cell];
    const key = `${side} ${middle}`;
    cells.set(key, { at: middle, side, count: (cells.get(key)?.count ?? 0) + 1 });
  }
  const shown = [...cells].filter(([, { side }]) => (only ?? side) === side).sort(([, a], [, b]) => a.count - b.count);
  const most = shown.at(-1)?.[1].count ?? 1;
  return (
    <g class="heat">
      <filter id="heat" filterUnits="userSpaceOnUse" x={0} y={0} width={table.width} height={table.depth}>
        <feGaussianBlur stdDeviation={cell * 0.45} />
      </filter>
      <g filter="url(#heat)">
        {shown.map(([key, { at, side, count }]) => (
          <path
            key={key}
            class={sideClass(of?.sides.findIndex(({ role }) => role === side))}
            d={circle(at, cell * 0.8)}
            opacity={Math.sqrt(count / most)}
          />
        ))}
      </g>
    </g>
  );
}
