// One window on the table at one moment. Two of them share a camera, and so always show the same ground.

import type { VNode } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { sheetOf, viewBoxOf } from "../map/border";
import type { Camera } from "../map/camera";
import { Effects } from "../map/effects";
import { Fog } from "../map/fog";
import { Gestures, IDLE_HAND } from "../map/gestures";
import { Marks } from "../map/marks";
import { Picture } from "../map/picture";
import { Captions } from "../map/pieces/captions";
import { Pieces, type Standing } from "../map/pieces/pieces";
import { Veil } from "../map/shade";
import { Sheet } from "../map/sheet";
import { Names, namesOn } from "../map/terrain/lettering";
import { MapWindow } from "../map/window";
import { spotAt } from "../orders/spot";
import type { Mark, Point } from "../protocol";
import { useStore } from "../store";
import { sidesIn } from "../teams";
import { classes } from "../words";
import { type Subject, sighting } from "./learning";
import { type ReplayTrack, TRUTH } from "./track";

/** How far from a small piece a tap may fall. */
const SLACK_PIXELS = 16;

interface DrawingProps {
  track: ReplayTrack;
  revision: number;
  subject?: Subject;
  /** A better move, shown in place of what had just happened. */
  advice?: { marks: Mark[]; pieces: string[] };
  /** The address of what lay under the table. */
  picture?: string;
  /** The length on the table of one pixel. */
  pixel: number;
}

function Drawing({ track, revision, subject, advice, picture, pixel }: DrawingProps): VNode {
  const view = track.viewAt(revision);
  const { table, terrain, scenario, pieces, marks = {} } = view;
  const picked = subject && sighting(subject, track, revision)?.[0];
  const standings = new Map<string, Standing>(picked === undefined ? [] : [[picked, "comrade"]]);
  for (const handle of advice?.pieces ?? []) {
    standings.set(handle, "picked");
  }
  const viewBox = viewBoxOf(sheetOf(table));
  return (
    <>
      {picture && <Picture {...scenario.underlay} image={picture} table={table} pixel={pixel} />}
      <Sheet
        table={table}
        terrain={terrain}
        sides={sidesIn(view)}
        title={scenario.title}
        date={scenario.date}
        unnamed
      />
      <svg class={classes("lively play", track.key === TRUTH && "clear-air")} viewBox={viewBox} aria-label="The pieces">
        <Veil view={view} />
        {track.key !== TRUTH && <Fog pieces={pieces} table={table} />}
        <Names names={namesOn(view, pixel)} />
        <Marks marks={[...Object.values(marks), ...(advice?.marks ?? [])]} view={view} pixel={pixel} />
        <Pieces view={view} standings={standings} pixel={pixel} />
        <Captions view={view} pixel={pixel} />
        {!advice && <Effects key={revision} log={track.eventsAt(revision)} liveFrom={0} view={view} pixel={pixel} />}
      </svg>
    </>
  );
}

interface Props extends Omit<DrawingProps, "pixel"> {
  title: string;
  camera: Camera;
  onPick: (subject?: Subject) => void;
}

function useGestures(camera: Camera, onTap: (at: Point) => void): Gestures {
  const tap = useRef(onTap);
  tap.current = onTap;
  return useMemo(() => new Gestures(camera, { ...IDLE_HAND, tap: (at) => tap.current(at) }), [camera]);
}

export function Pane({ title, camera, onPick, ...drawing }: Props): VNode {
  const { track, revision } = drawing;
  const view = track.viewAt(revision);
  const { scale, drawnScale } = useStore(camera);
  const gestures = useGestures(camera, (at) => {
    const handle = spotAt(view, camera.toTable(at), SLACK_PIXELS / scale)?.pieces[0] ?? "";
    const piece = view.pieces[handle];
    onPick(piece && { track, handle, piece });
  });
  return (
    <div class="table">
      <MapWindow
        camera={camera}
        table={view.table}
        gestures={gestures}
        label={title}
        look={classes(camera.seesAll && "whole")}
      >
        <Drawing {...drawing} pixel={1 / drawnScale} />
      </MapWindow>
    </div>
  );
}
