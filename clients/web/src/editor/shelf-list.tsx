// His own scenarios, and what was wrong with a file that he chose. The front page shows these too.
import type { ComponentChildren, VNode } from "preact";
import type { Finding } from "../protocol";
import { editorLink, PageLink } from "./links";
import type { Upload } from "./opening";
import type { Shelved } from "./shelf";
import { problemInWords } from "./wording";

export const GAMES: Record<string, string> = { tupara: "Tupara", skirmish: "Tapapa skirmish", campaign: "Campaign" };
const WHEN = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

export function ShelfList({
  shelf,
  actions,
}: {
  shelf: Shelved[];
  actions: (item: Shelved) => ComponentChildren;
}): VNode {
  return (
    <ul class="shelf">
      {shelf.map((item) => (
        <li key={item.id}>
          <span>
            <PageLink to={editorLink(item.id)}>{item.file.title || "Untitled"}</PageLink>
            <small>
              {GAMES[item.file.ruleset]}, {item.deleted ? "deleted" : "changed"}{" "}
              {WHEN.format(item.deleted ?? item.changed)}
            </small>
          </span>
          {actions(item)}
        </li>
      ))}
    </ul>
  );
}

/** For a file that only a text editor can mend. */
function byLine({ message, line }: Finding): string {
  return line === undefined || /\bline \d/i.test(message) ? message : `Line ${line}: ${message}`;
}

export function Faults({ upload: { name, checked, id } }: { upload: Upload }): VNode {
  const faults = checked.problems.filter(({ warning }) => !warning);
  return (
    <div class="complaint faults" role="alert">
      <b>“{name}” cannot be played as it is.</b>
      <ul>
        {faults.map((fault, index) => (
          <li key={index}>{id === undefined ? byLine(fault) : problemInWords(checked.scenario, fault)}</li>
        ))}
      </ul>
      {id !== undefined && <PageLink to={editorLink(id)}>Mend it in the editor</PageLink>}
    </div>
  );
}
