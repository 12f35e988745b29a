// The size of the table, and the units that it is measured in.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { INCH } from "../../geometry";
import type { RulesetEntry } from "../../protocol";
import { useEditor } from "../editor";
import { Amount, Pick, ProblemsOf } from "../fields";
import type { ScenarioFile } from "../file";
import { convertedTo, stretchedTo, type Units, unitOf } from "../lengths";

type Size = ScenarioFile["table"];

const FOOT: Record<Units, number> = { inches: 12, centimetres: 30 };
const USUAL_FEET: Size[] = [
  { width: 4, depth: 3 },
  { width: 4, depth: 4 },
  { width: 6, depth: 4 },
  { width: 8, depth: 6 },
];

/** A campaign has a map, and so no use for the `presets`, which are sizes of tables. */
export function SizeFields({ ruleset, presets = false }: { ruleset: RulesetEntry; presets?: boolean }): VNode {
  const { draft, file } = useEditor();
  const [stretching, setStretching] = useState(true);
  const { table, units = "inches" } = file;
  const resized = (size: Size): ScenarioFile => (stretching ? stretchedTo(file, size) : { ...file, table: size });
  // The server is the judge of these, but a map that was stretched to a size it refuses would be spoilt.
  const limits = ruleset.table_inches;
  const [min, max] = limits ? [limits.min, limits.max].map((inches) => (inches * INCH) / unitOf(file)) : [];
  const length = (member: keyof Size, label: string): VNode => (
    <Amount
      path={["table", member]}
      label={label}
      min={min}
      max={max}
      step="any"
      write={(amount) => resized({ ...table, [member]: amount })}
    />
  );
  const preset = (feet: Size): VNode => {
    const size = { width: feet.width * FOOT[units], depth: feet.depth * FOOT[units] };
    const chosen = size.width === table.width && size.depth === table.depth;
    return (
      <button type="button" aria-pressed={chosen} onClick={() => draft.change(resized(size))}>
        {units === "inches" ? `${feet.width} × ${feet.depth} ft` : `${size.width} × ${size.depth}`}
      </button>
    );
  };
  return (
    <>
      {presets && <p class="buttons presets">{USUAL_FEET.map(preset)}</p>}
      <div class="side-by-side">
        {length("width", "Width")}
        {length("depth", "Depth")}
        <Pick<Units>
          path={["units"]}
          label="Units"
          usual="inches"
          choices={[
            ["inches", "inches"],
            ["centimetres", "centimetres"],
          ]}
          write={(next) => convertedTo(file, next)}
        />
      </div>
      <ProblemsOf path={["table"]} />
      <label class="setting">
        Stretch what is drawn to fit
        <input type="checkbox" checked={stretching} onChange={(event) => setStretching(event.currentTarget.checked)} />
      </label>
    </>
  );
}
