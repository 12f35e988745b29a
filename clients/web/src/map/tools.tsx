import type { ComponentChildren, VNode } from "preact";
import type { Session } from "../game/session";
import { speaks, type ToolKind } from "../orders/map-tool";
import { useStore } from "../store";
import { classes } from "../words";
import type { Camera } from "./camera";

export const ZOOM_STEP = 1.5;
/** A sheet this wide leaves its spare room below it, and a squarer one at its side. */
const WIDE = 1.3;

export const EYE = "M2 12q10-13 20 0q-10 13-20 0zM9 12a3 3 0 1 0 6 0a3 3 0 1 0-6 0";
const RULER = "M2 8h20v8H2zM6 8v3M10 8v5M14 8v3M18 8v5";
const PIN = "M12 22c-4-5-7-8-7-12a7 7 0 0 1 14 0c0 4-3 7-7 12zM10 10a2 2 0 1 0 4 0a2 2 0 1 0-4 0";
const ARROW = "M3 20q2-12 16-12M14 3l6 5-6 5";
const PLUS = "M12 5v14M5 12h14";
const MINUS = "M5 12h14";
const CORNERS = "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5";

/** A line starts from the piece in hand, if there is one. A spectator has nobody to point anything out to. */
export function toggleTool({ tool, orders, playback }: Session, kind: ToolKind): void {
  const { view } = playback.state;
  if (tool.state.kind === kind) {
    tool.putDown();
  } else if (!speaks(kind) || view?.you !== undefined) {
    orders.hover(undefined);
    tool.take(kind, speaks(kind) ? undefined : view?.pieces[orders.selection.state.piece ?? ""]?.at);
  }
}

interface ToolProps {
  name: string;
  icon: string;
  pressed?: boolean;
  disabled?: boolean;
  onClick: () => void;
}

export function Tool({ name, icon, pressed, disabled, onClick }: ToolProps): VNode {
  return (
    <button type="button" title={name} aria-label={name} aria-pressed={pressed} disabled={disabled} onClick={onClick}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={icon} />
      </svg>
    </button>
  );
}

export function ZoomTools({ camera }: { camera: Camera }): VNode {
  return (
    <>
      <Tool name="Zoom in" icon={PLUS} onClick={() => camera.zoom(ZOOM_STEP)} />
      <Tool name="Zoom out" icon={MINUS} onClick={() => camera.zoom(1 / ZOOM_STEP)} />
      <Tool name="Show the whole table" icon={CORNERS} onClick={() => camera.fit()} />
    </>
  );
}

export function Toolbar({ camera, children }: { camera: Camera; children?: ComponentChildren }): VNode {
  return (
    <div class={classes("tools", camera.aspect < WIDE ? "beside" : "below")}>
      {children}
      <ZoomTools camera={camera} />
    </div>
  );
}

export function Tools({ session }: { session: Session }): VNode {
  const inUse = useStore(session.tool).kind;
  const seated = session.playback.state.view?.you !== undefined;
  const toggle = (kind: ToolKind, name: string, icon: string): VNode => (
    <Tool name={name} icon={icon} pressed={kind === inUse} onClick={() => toggleTool(session, kind)} />
  );
  return (
    <Toolbar camera={session.camera}>
      {toggle("sight", "Check a line of sight", EYE)}
      {toggle("ruler", "Measure a distance", RULER)}
      {seated && toggle("ping", "Point something out", PIN)}
      {seated && toggle("arrow", "Draw an arrow", ARROW)}
    </Toolbar>
  );
}
