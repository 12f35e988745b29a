// How fast couriers ride and pieces march, in a scenario that is played as a Kriegsspiel.
import type { VNode } from "preact";
import { useEditor } from "../../editor/editor";
import { Part } from "../../editor/parts";
import type { RulesetEntry, Scenario } from "../../protocol";
import { entriesOf, titleOf } from "./rules";
import { Cell } from "./spotting";

export function Paces({ ruleset }: { ruleset: RulesetEntry }): VNode | null {
  const { file } = useEditor<Scenario>();
  const troops = [...entriesOf(file, ruleset, "kinds")].filter(([, kind]) => kind.class !== "marker");
  return file.options?.way !== "kriegsspiel" ? null : (
    <Part title="Couriers and marches" hint="In inches an hour. With 0, a piece follows its whole arrow at once.">
      <Cell ruleset={ruleset} path={["kriegsspiel", "courier"]} label="A courier rides" usual={0} />
      {troops.map(([key, kind]) => (
        <Cell key={key} ruleset={ruleset} path={["kriegsspiel", "march", key]} label={titleOf(key, kind)} usual={0} />
      ))}
    </Part>
  );
}
