import type { VNode } from "preact";
import { rosterAsCsv } from "../api";
import { slugOf } from "../editor/file";
import { useSubmission } from "../parts/loading";
import { Complaint } from "../parts/notice";
import { saveFile } from "../parts/save-file";
import type { RosterUnit } from "../protocol";
import { inOrder, troopsInWords, type War } from "./war";

const COLUMNS = [
  ["mustered", "At first"],
  ["stands", "Fit"],
  ["recovering", "Recovering"],
  ["lost", "Lost"],
] as const;

export function RosterTable({ caption, roster }: { caption: string; roster: RosterUnit[] }): VNode {
  return (
    <table class="ledger">
      <caption>{caption}</caption>
      <thead>
        <tr>
          <th scope="col">Unit</th>
          {COLUMNS.map(([key, heading]) => (
            <th key={key} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {roster.map((unit) => (
          <tr key={unit.id}>
            <th scope="row">
              {unit.name} <small>{troopsInWords(unit)}</small>
            </th>
            {COLUMNS.map(([key]) => (
              <td key={key}>{unit[key]}</td>
            ))}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">Stands in all</th>
          {COLUMNS.map(([key]) => (
            <td key={key}>{roster.reduce((sum, unit) => sum + unit[key], 0)}</td>
          ))}
        </tr>
      </tfoot>
    </table>
  );
}

/** The stands in the field, in the columns that a campaign's file can be made from. */
function rowsOf(view: War): object[] {
  return inOrder(view.campaign.forces).flatMap(([, force]) => {
    const names = {
      side: view.campaign.sides[force.side]?.name,
      force: force.name,
      commander: view.seats[force.commander]?.name,
    };
    return force.units
      .filter(({ stands }) => stands > 0)
      .map(({ name: unit, type, stands, quality }) => ({ ...names, unit, type, stands, quality }));
  });
}

export function RosterExport({ view }: { view: War }): VNode {
  const { busy, complaint, submit } = useSubmission(async () =>
    saveFile(`roster-${slugOf(view.seats[view.you ?? ""]?.name ?? "", "all")}.csv`, await rosterAsCsv(rowsOf(view))),
  );
  return (
    <div class="buttons">
      <button type="button" disabled={busy} onClick={submit}>
        Save for a spreadsheet (CSV)
      </button>
      <Complaint text={complaint} />
    </div>
  );
}
