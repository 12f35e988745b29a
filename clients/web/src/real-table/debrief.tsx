// After the game: whether the seals hold, and all that was under them.
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { SideBadge } from "../parts/side-badge";
import type { GameEvent, View } from "../protocol";
import { sideIndex } from "../teams";
import { classes } from "../words";
import { type Line, lineInWords } from "./journal";
import { statementOf } from "./panel";
import { fingerprintOf, type Proof, proofOf } from "./proof";

interface Props {
  game: string;
  view: View;
  log: GameEvent[];
  lines: Line[];
}

function proofInWords({ holds, witnessed, undoings }: Proof, view: View): string {
  if (!holds) {
    return "What is shown here is not what was sealed. Save the record, and have it audited.";
  }
  if (witnessed === 0) {
    return `This browser was not there during play, so compare the seal, ${fingerprintOf(view)}, with one that was.`;
  }
  const since = undoings > 0 ? "since the last take-back" : "during play";
  return `This browser has checked what follows against every hash that it was given ${since}.`;
}

function Lines({ view, lines }: Pick<Props, "view" | "lines">): VNode {
  return (
    <ul>
      {lines.map((line, index) => (
        <li key={index}>
          <SideBadge index={sideIndex(view, line.side)} />
          {lineInWords(line, view)}
        </li>
      ))}
    </ul>
  );
}

/** Each page's hidden moves, with the first thing that everybody heard after them. */
function HiddenMoves({ view, log, lines }: Omit<Props, "game">): VNode {
  const pages = [...new Set(lines.map(({ page }) => page))];
  const after = (page: number): string | undefined => log.findLast((event) => statementOf(event).stamp === page)?.text;
  return (
    <>
      <h3>Hidden moves</h3>
      {pages.length === 0 && <p>There were none.</p>}
      {pages.map((page) => (
        <div key={page}>
          <Lines view={view} lines={lines.filter((line) => line.page === page)} />
          <p class="hint">Next: {after(page) ?? "the game ended, so no hash covers this and no answer came of it."}</p>
        </div>
      ))}
    </>
  );
}

export function Debrief({ game, view, log, lines }: Props): VNode {
  const proof = useMemo(() => proofOf(game, view, log), [view, log]);
  const sealed = lines.filter(({ page, act, name }) => page === 0 && (act !== "counter" || name));
  sealed.sort((a, b) => Number(a.at === undefined) - Number(b.at === undefined));
  const later = lines.filter(({ page }) => page > 0);
  return (
    <div class="debrief" tabindex={0}>
      <p class="sentence">{view.outcome?.text}</p>
      {view.you && view.seals && (
        <>
          <div class={classes("proof", !proof.holds && "broken")} role="status">
            <h2>{proof.holds ? "The seal holds" : "The seal is broken"}</h2>
            <p>{proofInWords(proof, view)}</p>
          </div>
          {(later.length > 0 || !view.real_table?.counters) && <HiddenMoves view={view} log={log} lines={later} />}
          <h3>The sealed deployment</h3>
          <Lines view={view} lines={sealed} />
        </>
      )}
    </div>
  );
}
