// What is tapped: the map, or the numbered counters.
import type { VNode } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { underlayAddress } from "../api";
import type { Session } from "../game/session";
import { clamp, INCH } from "../geometry";
import { sheetOf, viewBoxOf } from "../map/border";
import { lookAbout } from "../map/camera-keys";
import { Gestures, IDLE_HAND } from "../map/gestures";
import { Marks } from "../map/marks";
import { Picture } from "../map/picture";
import { Pieces, type Standing } from "../map/pieces/pieces";
import { Cursor } from "../map/pointers";
import { Sheet } from "../map/sheet";
import { MapWindow } from "../map/window";
import { spotAt } from "../orders/spot";
import type { Mark, Point, View } from "../protocol";
import { useStore } from "../store";
import { ownSide, sideIndex, sidesIn } from "../teams";
import { classes, sideClass } from "../words";
import { ownPieces, withWorksDrawn } from "./pieces";
import type { Taps } from "./taps";

const SLACK_PIXELS = 14;
const STEPS: Record<string, Point> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

interface Props {
  taps: Taps;
  view: View;
}

export function TappedMap({ session, taps, view: given, marks }: Props & { session: Session; marks: Mark[] }): VNode {
  const { camera, connection } = session;
  const view = useMemo(() => withWorksDrawn(given), [given]);
  const { table, terrain, scenario } = view;
  const pixel = 1 / useStore(camera).drawnScale;
  const [cursor, setCursor] = useState<Point | undefined>(undefined);
  const tapAt = useRef((_: Point): void => undefined);
  tapAt.current = (at) => (view.you ? taps.tapMap(spotAt(view, at, SLACK_PIXELS * pixel), view) : undefined);
  const gestures = useMemo(
    () => new Gestures(camera, { ...IDLE_HAND, tap: (at) => tapAt.current(camera.toTable(at)) }),
    [camera],
  );
  const pressKey = (event: KeyboardEvent): void => {
    const [[x, y], step] = [cursor ?? camera.state.centre, STEPS[event.key]];
    if (step) {
      const next: Point = [clamp(x + step[0] * INCH, 0, table.width), clamp(y + step[1] * INCH, 0, table.depth)];
      event.preventDefault();
      setCursor(next);
      camera.show(next);
    } else if (event.key === "Enter" && cursor) {
      tapAt.current(cursor);
    } else {
      lookAbout(camera, event);
    }
  };
  const held = taps.state.subject?.piece;
  const viewBox = viewBoxOf(sheetOf(table));
  return (
    <MapWindow
      camera={camera}
      table={table}
      gestures={gestures}
      label="The table"
      description="The arrows move a cursor, and Enter picks."
      onKey={pressKey}
    >
      {scenario.underlay && (
        <Picture {...scenario.underlay} image={underlayAddress(connection.game)} table={table} pixel={pixel} />
      )}
      <Sheet table={table} terrain={terrain} sides={sidesIn(view)} title={scenario.title} date={scenario.date} />
      <svg class="lively" viewBox={viewBox} aria-hidden="true">
        <Marks marks={[...Object.values(view.marks ?? {}), ...marks]} view={view} pixel={pixel} />
        <Cursor at={cursor} pixel={pixel} />
      </svg>
      <svg class="lively play" viewBox={viewBox} aria-label="The pieces">
        <Pieces view={view} standings={new Map<string, Standing>(held ? [[held, "selected"]] : [])} pixel={pixel} />
      </svg>
    </MapWindow>
  );
}

/** What he alone has seen has no colour, which could be told from across the table. */
export function Counters({ taps, view }: Props): VNode {
  const { uncovered, subject } = taps.state;
  return (
    <fieldset class="counter-grid" aria-label="The counters">
      {Object.entries(view.real_table?.counters ?? {}).map(([number, { state, name, side }]) => {
        const turned = state === "turned_over";
        const told = turned || (state === "looked_under" && uncovered);
        return (
          <button
            key={number}
            type="button"
            class={classes(state, turned && side && sideClass(sideIndex(view, side)))}
            aria-pressed={number === subject?.counter}
            disabled={turned || view.you === undefined || view.phase !== "play"}
            onClick={() => taps.takeCounter(number)}
          >
            <b>{number}</b> <small>{told && (name ?? "nobody")}</small>
            {told && !turned && side && view.you && <i>{side === ownSide(view) ? "yours" : "theirs"}</i>}
          </button>
        );
      })}
    </fieldset>
  );
}

export function Guards({ taps, view }: Props): VNode {
  return (
    <fieldset class="guard-list" aria-label="Your men">
      {ownPieces(view).map(({ handle, name }) => (
        <button
          key={handle}
          type="button"
          aria-pressed={view.real_table?.guards?.includes(handle) ?? false}
          onClick={() => taps.send({ verb: "guard", piece: handle })}
        >
          {name}
        </button>
      ))}
    </fieldset>
  );
}
