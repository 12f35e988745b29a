// The spotting table: the part of the rules table that an organiser changes most, laid out to be read at a glance.
import type { VNode } from "preact";
import { useEditor } from "../../editor/editor";
import { Amount, ProblemsOf, Switch } from "../../editor/fields";
import { rulesOf, withRule } from "../../editor/papers/house-rules";
import { Options } from "../../editor/papers/options";
import { Part } from "../../editor/parts";
import { type Path, valueAt } from "../../editor/paths";
import type { RulesetEntry, Scenario } from "../../protocol";
import { entriesOf, titleOf } from "./rules";

const WHOLE = 100;

interface Column {
  heading: string;
  /** From the entry. */
  member: Path;
  /** What an entry that lacks it has. */
  usual: number | boolean;
}

const KINDS: Column[] = [
  { heading: "Sees", member: ["sees"], usual: 0 },
  { heading: "Identifies", member: ["identifies"], usual: 0 },
  { heading: "Seen at %", member: ["seen_at"], usual: WHOLE },
];
const GROUND: Column[] = [
  { heading: "Blocks", member: ["blocks"], usual: false },
  { heading: "High", member: ["high"], usual: false },
  { heading: "Seen at %", member: ["seen_at"], usual: WHOLE },
];
const CONDITIONS: Column[] = [{ heading: "Range %", member: [], usual: WHOLE }];

interface Props {
  ruleset: RulesetEntry;
}

export function Cell({
  ruleset,
  path,
  label,
  usual,
}: Props & Pick<Column, "usual"> & { path: Path; label: string }): VNode {
  const { file } = useEditor<Scenario>();
  const value = valueAt(rulesOf(file, ruleset), path) ?? usual;
  const stock = valueAt(ruleset.rules, path);
  const write = (next: unknown): Scenario =>
    withRule(file, ruleset, path, stock === undefined && next === usual ? undefined : next);
  const field = { path: ["rules", ...path], label, write };
  return typeof value === "boolean" ? (
    <Switch {...field} value={value} />
  ) : (
    <Amount {...field} value={Number(value)} min={0} step="any" />
  );
}

interface TableProps extends Props {
  name: "kinds" | "ground" | "light" | "weather";
  heading: string;
  columns: Column[];
}

function RuleTable({ ruleset, name, heading, columns }: TableProps): VNode {
  const { file } = useEditor<Scenario>();
  return (
    <>
      <table class="rule-table">
        <thead>
          <tr>
            {[{ heading }, ...columns].map((column) => (
              <th key={column.heading} scope="col">
                {column.heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[...entriesOf(file, ruleset, name)].map(([key, entry]) => (
            <tr key={key}>
              <th scope="row">{titleOf(key, entry)}</th>
              {columns.map((column) => (
                <td key={column.heading}>
                  <Cell
                    ruleset={ruleset}
                    path={[name, key, ...column.member]}
                    label={`${titleOf(key, entry)}: ${column.heading}`}
                    usual={column.usual}
                  />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <ProblemsOf path={["rules", name]} within />
    </>
  );
}

export function SpottingPaper({ ruleset }: Props): VNode {
  return (
    <>
      <Part
        title="Pieces"
        hint="In inches. Within the first range a piece learns an enemy’s kind, and within the second its name. Add kinds of your own under Rules."
      >
        <RuleTable ruleset={ruleset} name="kinds" heading="Kind" columns={KINDS} />
      </Part>
      <Part title="Ground" hint="A piece that is in it is seen at that share of the usual ranges.">
        <RuleTable ruleset={ruleset} name="ground" heading="Ground" columns={GROUND} />
        <Cell ruleset={ruleset} path={["spotting", "high_ground"]} label="Range from high ground, %" usual={WHOLE} />
      </Part>
      <Part title="Night and mist">
        <RuleTable ruleset={ruleset} name="light" heading="Light" columns={CONDITIONS} />
        <RuleTable ruleset={ruleset} name="weather" heading="Weather" columns={CONDITIONS} />
      </Part>
      <Options options={ruleset.options.filter(({ key }) => key === "rolled")} />
    </>
  );
}
