// Ground that is out of sight. A `shade` mark is ground in sight, which keeps its colour.
import type { VNode } from "preact";
import { memo } from "preact/compat";
import { useId } from "preact/hooks";
import type { Mark, View } from "../protocol";
import { frameOf } from "./border";
import { exactPath } from "./pen";

export function isShade({ kind }: Mark): boolean {
  return kind === "shade";
}

function pathOf(mark: Mark): string {
  return exactPath(mark) + (mark.outlines ?? []).map((outline) => exactPath({ outline })).join("");
}

interface Props {
  /** Those of other kinds are ignored. */
  marks: Mark[];
  table: View["table"];
  look?: "dusk" | "veil";
}

export function Shade({ marks, table, look = "dusk" }: Props): VNode | null {
  const id = useId();
  const inSight = marks.filter(isShade);
  return inSight.length === 0 ? null : (
    <g class="shade">
      <mask id={id}>
        <path d={frameOf(table)} fill="white" />
        {inSight.map((mark, index) => (
          <path key={index} d={pathOf(mark)} fill="black" fill-rule="evenodd" stroke="black" />
        ))}
      </mask>
      <path class={look} d={frameOf(table)} mask={`url(#${id})`} />
    </g>
  );
}

/** Over all that none of the viewer's pieces can see. */
export const Veil = memo(
  ({ view }: { view: View }): VNode => <Shade marks={Object.values(view.marks ?? {})} table={view.table} look="veil" />,
  (before, after) => before.view.marks === after.view.marks,
);
