// The names on the map.
import type { VNode } from "preact";
import { TURN } from "../../geometry";
import type { View } from "../../protocol";
import { circle, polyline, xy } from "../pen";
import { LEADING, NAME_SIZE, type PlaceName, placeNames } from "./names";

const LEADER_DOT = 24;

function Name({ name: { kind, lines, at, angle } }: { name: PlaceName }): VNode {
  return (
    <text
      class={`place-name of-${kind}`}
      transform={`translate(${xy(at)}) rotate(${Math.round((angle / TURN) * 360)})`}
      font-size={NAME_SIZE}
    >
      {lines.map((line, index) => (
        <tspan key={index} x={0} y={(index - (lines.length - 1) / 2) * LEADING}>
          {index > 0 ? ` ${line}` : line}
        </tspan>
      ))}
    </text>
  );
}

export function Names({ terrain, table }: Pick<View, "terrain" | "table">): VNode {
  const names = placeNames(terrain, table);
  const leaders = names.map(({ leader }) => (leader ? polyline(leader) + circle(leader[1], LEADER_DOT) : ""));
  return (
    <g>
      <path class="leaders" d={leaders.join("")} />
      {names.map((name) => (
        <Name key={name.handle} name={name} />
      ))}
    </g>
  );
}
