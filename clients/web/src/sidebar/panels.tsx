// Each man's card, each unit's return, and the terms of victory.

import type { VNode } from "preact";
import type { Session } from "../game/session";
import { Commander, Tags } from "../parts/piece-summary";
import { Rows } from "../parts/rows";
import { SideBadge } from "../parts/side-badge";
import type { Panel, View } from "../protocol";
import { useStore } from "../store";
import { commanderOf, ownSide, sideIndex } from "../teams";
import { classes, hasSymbol, hasTag, nameOf, sideClass, wordFor } from "../words";

interface Props {
  session: Session;
  view: View;
}

function PanelCard({ session, view, panel, current }: Props & { panel: Panel; current: boolean }): VNode {
  const side = sideIndex(view, panel.side);
  const piece = view.pieces[panel.piece ?? ""];
  const lost = hasTag(panel, "dead") || hasTag(panel, "broken");
  const find = (): void => {
    session.orders.select(panel.piece);
    session.camera.attend(piece?.at ?? session.camera.state.centre);
  };
  return (
    <article class={classes("panel", sideClass(side), current && "current", lost && "lost")}>
      <header>
        <SideBadge index={side} />
        <h3>{panel.title}</h3>
        <i>{panel.subtitle}</i>
        {piece && (
          <button type="button" class="quiet" aria-label={`Show ${panel.title}`} onClick={find}>
            Show
          </button>
        )}
      </header>
      <Commander view={view} role={panel.commander} />
      <Tags tags={panel.tags} />
      <Rows rows={panel.rows} />
    </article>
  );
}

/** A piece with a symbol has a panel only while it is off the table, so its card is made from the piece itself. */
function cardsOf({ pieces }: View): [string, Panel][] {
  const listed = Object.entries(pieces).filter(([, piece]) => hasSymbol(piece) && piece.kind !== "marker");
  return listed.map(([handle, piece]) => {
    const { side, commander, tags, type, numbers = [], description, note } = piece;
    const rows = [
      ...numbers.map(({ label, value, private: secret }) => ({
        label,
        value: `${value}${secret ? " (private)" : ""}`,
      })),
      ...(description ? [{ label: "Note", value: description }] : []),
      ...(note ? [{ label: "Private note", value: note }] : []),
    ];
    const order = Number(handle.slice(1));
    return [
      handle,
      { order, title: nameOf(piece), subtitle: type && wordFor(type), side, commander, tags, piece: handle, rows },
    ];
  });
}

/** The panel of the piece in hand comes first, then his own, his team-mates' and the enemy's. */
export function Panels({ session, view }: Props): VNode {
  const { piece } = useStore(session.orders.selection);
  const held = view.pieces[piece ?? ""]?.panel ?? piece;
  const side = ownSide(view);
  const distanceOf = (panel: Panel): number =>
    panel.side === undefined ? 0 : Number(commanderOf(panel) !== view.you) + Number(panel.side !== side);
  const panels = [...Object.entries(view.panels ?? {}), ...cardsOf(view)].sort(
    ([aKey, a], [bKey, b]) =>
      Number(bKey === held) - Number(aKey === held) || distanceOf(a) - distanceOf(b) || a.order - b.order,
  );
  return (
    <div class="panels" tabindex={0}>
      {panels.map(([key, panel]) => (
        <PanelCard key={key} session={session} view={view} panel={panel} current={key === held} />
      ))}
    </div>
  );
}
