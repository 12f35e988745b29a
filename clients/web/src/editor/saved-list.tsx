// The user's own scenarios, and what was wrong with a file that they chose. The front page shows these too.
import type { ComponentChildren, VNode } from "preact";
import { MOMENT } from "../dates";
import { RULESETS } from "../rulesets/registry";
import { editorLink, PageLink } from "./links";
import type { Upload } from "./opening";
import { isPeriod, type Saved } from "./storage";
import { byLine, problemInWords } from "./wording";

export function SavedList<Item extends Saved>({
  scenarios,
  actions,
}: {
  scenarios: Item[];
  actions: (item: Item) => ComponentChildren;
}): VNode {
  return (
    <ul class="shelf">
      {scenarios.map((item) => (
        <li key={item.id}>
          <span>
            {isPeriod(item) ? (
              <b>{item.file.title}</b>
            ) : (
              <PageLink to={editorLink(item.id)}>{item.file.title || "Untitled"}</PageLink>
            )}
            <small>
              {RULESETS.get(item.file.ruleset)?.label}
              {isPeriod(item) && " period"}, {item.deleted ? "deleted" : "changed"}{" "}
              {MOMENT.format(item.deleted ?? item.changed)}
            </small>
          </span>
          {actions(item)}
        </li>
      ))}
    </ul>
  );
}

export function Faults({ upload: { name, checked, id } }: { upload: Upload }): VNode {
  const faults = checked.problems.filter(({ warning }) => !warning);
  return (
    <div class="complaint faults" role="alert">
      <b>
        “{name}” cannot be {checked.period ? "used" : "played"} as it is.
      </b>
      <ul>
        {faults.map((fault, index) => (
          <li key={index}>{id === undefined ? byLine(fault) : problemInWords(checked.scenario, fault)}</li>
        ))}
      </ul>
      {id !== undefined && <PageLink to={editorLink(id)}>Mend it in the editor</PageLink>}
    </div>
  );
}
