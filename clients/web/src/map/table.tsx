// The window on the table, with its tools.

import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { Session } from "../game/session";
import { distance, meanOf, middleOf } from "../geometry";
import { inputOf } from "../orders/draft";
import type { Piece, View } from "../protocol";
import { useStore } from "../store";
import { commanderOf } from "../teams";
import { classes } from "../words";
import { endsOf } from "./effects";
import { Gestures } from "./gestures";
import { back, useKeys } from "./keys";
import { Layers } from "./layers";
import { MapNotice } from "./notice";
import { isTiny, SPECK_PIXELS } from "./pieces/sizes";
import { CursorNote, GroundNote, Tip } from "./tip";
import { Tools } from "./tools";
import { MapWindow } from "./window";

/** The pieces in these events touch, and cannot be told apart from far off. */
const CLOSE_QUARTERS = ["contact", "melee"];
const OPENING_PIXELS = 14;

interface Props {
  session: Session;
  view: View;
}

/** The one nearest to their mean, which itself may be empty ground. */
function midmost(pieces: Piece[]): Piece | undefined {
  const mean = meanOf(pieces.map(({ at }) => at));
  return pieces.toSorted((a, b) => distance(a.at, mean) - distance(b.at, mean))[0];
}

/** A table so large that his stands would be specks opens among them, and not whole. */
function useOpening({ session: { camera, playback }, view }: Props): void {
  useEffect(() => {
    const isOwn = (piece: Piece): boolean => piece.kind === "stand" && commanderOf(piece) === view.you;
    const stand = midmost(Object.values(view.pieces).filter(isOwn));
    if (stand && stand.size * camera.state.scale < SPECK_PIXELS) {
      camera.attend(stand.at, OPENING_PIXELS / stand.size);
    }
  }, [camera, playback.state.view === undefined]);
}

/** Keeps in the window whatever is being told, the piece in hand, and a path that he must pick from. */
function useFollowing({ session, view }: Props): void {
  const { log, liveFrom, behind } = session.playback.state;
  const held = useStore(session.orders.selection).piece;
  const event = log.length > liveFrom ? log.at(-1) : undefined;
  useEffect(() => {
    const ends = event && endsOf(event, view);
    const at = ends?.to ?? ends?.from;
    // A team-mate's move must not pull the map from under his own.
    const busy =
      held !== undefined || (view.prompt !== undefined && event?.seat !== undefined && event.seat !== view.you);
    const fighter = CLOSE_QUARTERS.includes(event?.kind ?? "") ? view.pieces[event?.piece ?? ""] : undefined;
    if (fighter && (behind || !busy) && isTiny(fighter, {}, session.camera.state.scale)) {
      session.camera.attend(fighter.at);
    } else if (at && (behind || !busy)) {
      session.camera.show(at);
    }
  }, [event]);
  useEffect(() => {
    const piece = session.hand.dragging ? undefined : view.pieces[held ?? ""];
    const { scale } = session.camera.state;
    // Judged as if it stood alone, or the map would close in whenever a man in a crowd had his turn.
    if (piece && isTiny(piece, {}, scale)) {
      session.camera.attend(piece.at);
    } else if (piece) {
      session.camera.show(piece.at);
    }
  }, [held]);
  const path = session.orders.open.map(inputOf).find((input) => input?.within?.line)?.within;
  useEffect(() => path && session.camera.show(middleOf(path)), [path]);
}

function pressKey({ hand }: Session, event: KeyboardEvent): void {
  const handle = (event.target as SVGElement).dataset.piece;
  if (event.key !== "Enter" && event.key !== " ") {
    return;
  }
  event.preventDefault();
  if (handle === undefined) {
    hand.pressCursor();
  } else {
    hand.pressPiece(handle);
  }
}

export function Table({ session, view }: Props): VNode {
  const { camera, orders, hand } = session;
  const gestures = useMemo(() => new Gestures(camera, hand), [camera, hand]);
  const { drawnScale } = useStore(camera);
  const { spot } = useStore(hand);
  const aiming = useStore(session.tool).kind !== undefined;
  const { pointed, staged, shift } = useStore(orders);
  useOpening({ session, view });
  useFollowing({ session, view });
  useKeys(session, gestures);
  useEffect(() => hand.dropCursor(), [orders.selection.state.piece]);
  useEffect(() => hand.hoverAgain(), [view, shift, orders.ready, orders.selection.state.piece]);
  return (
    <main class="table">
      <MapWindow
        camera={camera}
        table={view.table}
        gestures={gestures}
        label="The table"
        description="The arrows move a cursor, and Enter picks. Tab goes to the pieces, and D to your decision."
        look={classes((aiming || pointed) && "aiming", spot?.pieces[0] && "over-piece")}
        onKey={(event) => pressKey(session, event)}
        onRightClick={() => back(session)}
      >
        <Layers session={session} view={view} spot={spot} pixel={1 / drawnScale} />
      </MapWindow>
      {!staged && <GroundNote session={session} view={view} spot={spot} />}
      <MapNotice session={session} view={view} />
      <CursorNote session={session} view={view} />
      <Tools session={session} />
      <Tip session={session} view={view} spot={spot} />
    </main>
  );
}
