// What each side would get from an act, side by side.

import type { VNode } from "preact";
import { Preview } from "../parts/preview";
import { SideBadge } from "../parts/side-badge";
import type { Answer, Foresight, Refused, View } from "../protocol";
import { sideIndex } from "../teams";
import { classes, sideClass } from "../words";
import { viewerName } from "./acts";

/** With more viewers than this, those who learn nothing are only listed. */
const MOST_ABREAST = 3;

/** Draws the map that a side would have, if the act changes it. */
export type Picture = (side: Foresight) => VNode | null;

interface Props {
  view: View;
  reply: Answer | Refused;
  picture?: Picture;
}

function Side({ view, side, picture }: Omit<Props, "reply"> & { side: Foresight }): VNode {
  const index = sideIndex(view, side.role);
  const name = viewerName(view, side.role);
  return (
    <section class={classes("foresight", sideClass(index), !side.view && "unaware")} aria-label={name}>
      <h4>
        <SideBadge index={index} />
        {name}
      </h4>
      {!side.view && <p>Nothing at all: not even that you have acted.</p>}
      {side.events?.map(({ text }, place) => (
        <p key={place}>{text}</p>
      ))}
      {side.events?.length === 0 && <p class="hint">No word in the log, but the view changes.</p>}
      {picture?.(side)}
    </section>
  );
}

export function ActPreview({ view, reply, picture }: Props): VNode {
  const { sides = [], chancy } = reply.type === "answer" ? reply : {};
  const listed = sides.length > MOST_ABREAST ? sides.filter((side) => !side.view) : [];
  return (
    <>
      <Preview reply={reply} />
      {chancy && (
        <p class="caution">This uses chance. Here is one way that it could go; the real dice are not shown.</p>
      )}
      <div class="foresights">
        {sides
          .filter((side) => !listed.includes(side))
          .map((side) => (
            <Side key={side.role} view={view} side={side} picture={picture} />
          ))}
      </div>
      {listed.length > 0 && (
        <p class="hint">Nothing at all reaches: {listed.map(({ role }) => viewerName(view, role)).join(", ")}.</p>
      )}
    </>
  );
}
