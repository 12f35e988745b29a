// What is pointed with: the players' pings and arrows, and the keyboard's cursor.
import type { VNode } from "preact";
import type { Session } from "../game/session";
import { angleOf } from "../geometry";
import type { Point, View } from "../protocol";
import { useStore } from "../store";
import { deliveryOf } from "../talk/audience";
import { isConfined, type Remark } from "../talk/talk";
import { sideIndex } from "../teams";
import { classes, sideClass } from "../words";
import { arrowhead } from "./marks";
import { easedPath, pinned } from "./pen";

const CROSS = "M-16 0h11M5 0h11M0-16v11M0 5v11";
const HEAD_PIXELS = 18;
const BEND_PIXELS = 60;

function Arrow({ line, pixel }: { line: Point[]; pixel: number }): VNode | null {
  const [from, tip] = line.slice(-2);
  if (!from || !tip) {
    return null;
  }
  const shaft = easedPath({ line }, BEND_PIXELS * pixel);
  const head = arrowhead(tip, angleOf(from, tip), HEAD_PIXELS * pixel);
  return (
    <g class="drawn-arrow">
      <path class="casing" d={shaft + head} />
      <path d={shaft} />
      <path class="head" d={head} />
    </g>
  );
}

interface Props {
  view: View;
  pixel: number;
}

function Pointing({ remark, view, pixel }: Props & { remark: Remark }): VNode {
  const { side, audience, arrow, to, facts } = remark;
  const delivery = deliveryOf(remark, view);
  return (
    <g class={classes("ping", sideClass(sideIndex(view, side)), isConfined(audience) && "to-side")}>
      {arrow && <Arrow line={arrow} pixel={pixel} />}
      <g transform={pinned(to ?? arrow?.[0] ?? [0, 0], pixel)}>
        {to && (
          <>
            <circle class="wave" r="30" />
            <circle class="casing" r="15" />
            <circle r="15" />
          </>
        )}
        <text y={to ? -24 : -10}>
          {String(facts?.name)}
          {delivery && ` (${delivery})`}
        </text>
      </g>
    </g>
  );
}

/** What the players have pointed at lately, and the arrow that he is drawing. */
export function Pointings({ session: { talk, tool }, view, pixel }: Props & { session: Session }): VNode {
  const { marked } = useStore(talk);
  useStore(tool);
  const look = [sideClass(sideIndex(view, view.you)), isConfined(talk.audienceIn(view)) && "to-side"];
  return (
    <>
      {marked.map((remark) => (
        <Pointing key={remark.id} remark={remark} view={view} pixel={pixel} />
      ))}
      <g class={classes("sketch", ...look)}>
        <Arrow line={tool.arrow} pixel={pixel} />
      </g>
    </>
  );
}

export function Cursor({ at, pixel }: { at?: Point; pixel: number }): VNode | null {
  return at === undefined ? null : (
    <g class="cursor" transform={pinned(at, pixel)}>
      <path class="casing" d={CROSS} />
      <path d={CROSS} />
    </g>
  );
}
