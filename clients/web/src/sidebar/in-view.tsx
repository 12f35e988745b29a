// The map as a list, which says all that the drawing does. Pressing a line is the same as tapping the thing.

import type { VNode } from "preact";
import { memo } from "preact/compat";
import { useState } from "preact/hooks";
import type { Session } from "../game/session";
import { boxOf, distance, facingAngle, middleOf, rounded } from "../geometry";
import { standingsIn } from "../map/guides";
import type { Standing } from "../map/pieces/pieces";
import { isShade } from "../map/shade";
import { spotAt } from "../orders/spot";
import { commanderInWords } from "../parts/piece-summary";
import { SideBadge } from "../parts/side-badge";
import { bearingInWords, compassPoint, groundName, lengthInWords, placeInWords } from "../places";
import type { Piece, Point, Terrain, View } from "../protocol";
import { useStore } from "../store";
import { ownTeamFirst, sideIndex } from "../teams";
import { nameOf, wordFor } from "../words";

const STANDINGS: Partial<Record<Standing, string>> = {
  selected: "in hand",
  able: "can act",
  target: "can be picked",
  picked: "picked",
};

interface Props {
  session: Session;
  view: View;
  /** The piece in hand, from which distances are given. */
  held?: Piece;
}

function whereIs(at: Point, { table }: View, held?: Piece): string[] {
  const apart = held && distance(held.at, at) > 0;
  return [placeInWords(at, table), ...(apart ? [`${bearingInWords(held.at, at, table)} of ${nameOf(held)}`] : [])];
}

function accountOf(piece: Piece, { view, held }: Props): string {
  const ground = view.terrain[spotAt(view, piece.at, 0)?.terrain[0] ?? ""];
  const facing = piece.facing === undefined ? undefined : `facing ${compassPoint(facingAngle(piece.facing))}`;
  const type = piece.kind === "stand" && piece.name && piece.type && wordFor(piece.type);
  // A general is one by both type and tag.
  const words = new Set([type, piece.note, ...(piece.tags ?? []).map(wordFor)]);
  const parts = [commanderInWords(view, piece.commander), ...words, ...whereIs(piece.at, view, held), facing];
  return [...parts, ground && groundName(ground)].filter(Boolean).join("; ");
}

/** The list follows the pointer, and finding the ground under every piece again is too slow for that. */
const Account = memo(
  ({ piece, ...props }: Props & { piece: Piece }): VNode => <small>{accountOf(piece, props)}</small>,
);

function Force(props: Props & { title: string; role?: string }): VNode | null {
  const { session, view, held, title, role } = props;
  const standings = standingsIn(view, session.orders, !session.playback.state.behind);
  const pieces = Object.entries(view.pieces).filter(([, piece]) => piece.side === role);
  return pieces.length === 0 ? null : (
    <>
      <h3>
        <SideBadge index={sideIndex(view, role)} />
        {title}
      </h3>
      <ul>
        {pieces.map(([handle, piece]) => (
          <li key={handle}>
            <button type="button" class="quiet" onClick={() => session.hand.pressPiece(handle)}>
              {nameOf(piece)}
              <i>{STANDINGS[standings.get(handle) ?? "comrade"]}</i>
            </button>
            <Account session={session} view={view} held={held} piece={piece} />
          </li>
        ))}
      </ul>
    </>
  );
}

function Feature({ session, view, held, handle, terrain }: Props & { handle: string; terrain: Terrain }): VNode {
  const at = rounded(middleOf(terrain));
  const { width, height } = boxOf(terrain);
  const parts = [
    ...(terrain.tags ?? []),
    ...whereIs(at, view, held),
    `${lengthInWords(width, view.table)} by ${lengthInWords(height, view.table)}`,
    terrain.note,
  ];
  return (
    <li>
      <button
        type="button"
        class="quiet"
        onClick={() => session.hand.press({ at, pieces: [], terrain: [handle] }, true)}
      >
        {groundName(terrain)}
      </button>
      <small>{parts.filter(Boolean).join("; ")}</small>
    </li>
  );
}

/** It is listed only when asked for, since there may be thousands of walls. */
const Ground = memo((props: Props): VNode => {
  const [open, setOpen] = useState(false);
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>The ground</summary>
      <ul>
        {Object.entries(open ? props.view.terrain : {}).map(([handle, terrain]) => (
          <Feature key={handle} {...props} handle={handle} terrain={terrain} />
        ))}
      </ul>
    </details>
  );
});

function Notes({ view, held }: Props): VNode | null {
  const marks = Object.entries(view.marks ?? {}).filter(([, mark]) => !isShade(mark));
  return marks.length === 0 ? null : (
    <>
      <h3>Marked on the map</h3>
      <ul>
        {marks.map(([key, mark]) => (
          <li key={key}>
            {mark.label ?? wordFor(mark.kind)}
            <small>
              {whereIs(mark.at ?? view.pieces[mark.piece ?? ""]?.at ?? middleOf(mark), view, held).join("; ")}
            </small>
          </li>
        ))}
      </ul>
    </>
  );
}

export function InView({ session, view }: Props): VNode {
  useStore(session.orders);
  const props = { session, view, held: view.pieces[useStore(session.orders.selection).piece ?? ""] };
  return (
    <div class="panels in-view">
      <p class="hint">
        The table is {lengthInWords(view.table.width, view.table)} across and{" "}
        {lengthInWords(view.table.depth, view.table)} down. North is at the top.
      </p>
      {ownTeamFirst(view).map(({ role, name }) => (
        <Force key={role} {...props} title={name} role={role} />
      ))}
      <Force {...props} title="Of no known side" />
      <Notes {...props} />
      <Ground {...props} />
    </div>
  );
}
