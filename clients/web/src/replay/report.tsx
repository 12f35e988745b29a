// The battle report: a finished game on paper.

import type { VNode } from "preact";
import { Scores } from "../parts/scores";
import { SideBadge } from "../parts/side-badge";
import { type Team, teamsIn } from "../teams";
import { mainEvents, turningPoints } from "./highlights";
import { countOf } from "./losses";
import { Plate } from "./plate";
import { type Recording, whenDone, whenOf } from "./recording";

interface Props {
  recording: Recording;
}

function Heading({ recording }: Props): VNode {
  const { view } = recording.spectator.last;
  const { scenario, outcome } = view;
  return (
    <header>
      <h2>{scenario.title}</h2>
      <p class="dateline">{scenario.date}</p>
      <Scores view={view} />
      <p class="verdict">{outcome?.text}</p>
      <p>{outcome?.lines?.join(" ")}</p>
    </header>
  );
}

function SideLosses({ recording, side }: Props & { side: Team }): VNode {
  const losses = recording.losses.filter((loss) => loss.side === side.role);
  return (
    <table>
      <caption>
        <SideBadge index={side.index} />
        {side.name}: {countOf(losses) || "none"}
      </caption>
      <tbody>
        {losses.map(({ revision, name, fate }, index) => (
          <tr key={index}>
            <th scope="row">{name}</th>
            <td>{fate}</td>
            <td>{whenDone(recording, revision)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Events({ recording }: Props): VNode {
  return (
    <dl class="main-events">
      {mainEvents(recording).map(({ when, lines }) => (
        <div key={when}>
          <dt>{when}</dt>
          <dd>{lines.join(" ")}</dd>
        </div>
      ))}
    </dl>
  );
}

function Key({ recording: { whyNoTruth } }: Props): VNode {
  return (
    <p class="hint">
      {whyNoTruth
        ? `The maps show only what spectators saw. ${whyNoTruth}`
        : "The maps show everything as it really was. A pale piece was hidden, or under a counter."}{" "}
      A cross marks where somebody was lost.
    </p>
  );
}

export function Report({ recording }: Props): VNode {
  const { chapters, spectator, widest } = recording;
  const { scenario, dice } = spectator.last.view;
  const turns = turningPoints(recording);
  const start = (chapters[1] ?? chapters[0])?.revision ?? 0;
  const end = widest.last.revision;
  return (
    <main class="paper report">
      <Heading recording={recording} />
      <section>
        <h3>The start</h3>
        <Plate
          recording={recording}
          revision={start}
          caption={`${whenOf(recording, start)}. The table as play begins.`}
        />
        <Key recording={recording} />
      </section>
      <div class="credits">
        <p>{scenario.credits}</p>
        <p>Umpired by Kohu. The dice key’s hash: {dice.commitment}</p>
      </div>
      {turns.length > 0 && (
        <section>
          <h3>Turning points</h3>
          <div class="pairs">
            {turns.map((turn) => (
              <Plate key={turn.revision} recording={recording} {...turn} />
            ))}
          </div>
        </section>
      )}
      <section>
        <h3>The end</h3>
        <Plate recording={recording} revision={end} caption={`${whenOf(recording, end)}. The table as it was left.`} />
      </section>
      <section>
        <h3>Losses</h3>
        <div class="pairs">
          {teamsIn(spectator.last.view).map((side) => (
            <SideLosses key={side.role} recording={recording} side={side} />
          ))}
        </div>
      </section>
      <section class="long">
        <h3>The main events</h3>
        <Events recording={recording} />
      </section>
    </main>
  );
}
