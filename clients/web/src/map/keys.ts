// The keys at the table.
import { useEffect } from "preact/hooks";
import type { Session } from "../game/session";
import type { Point } from "../protocol";
import { focusDecision } from "../sidebar/focus";
import { ARROWS, isChord, zoomByKey } from "./camera-keys";
import type { Gestures } from "./gestures";
import { toggleTool } from "./tools";

/** With Shift, an arrow goes this many steps. */
const LEAP = 6;

/** Where every key has work of its own to do, and where the arrows have. */
const TYPING = "input:not([type=radio]), select, dialog";
const SCROLLING = ".papers, .hearers";

export function back({ tool, orders, hand }: Session): void {
  hand.dropCursor();
  if (tool.state.kind) {
    tool.putDown();
  } else {
    orders.back();
  }
}

function focusMap(): void {
  document.querySelector<HTMLElement>(".window")?.focus();
}

function moveCursor({ hand }: Session, [across, down]: Point, event: KeyboardEvent): void {
  const steps = event.shiftKey ? LEAP : 1;
  event.preventDefault();
  hand.steer([across * steps, down * steps], (event.target as SVGElement).dataset.piece);
  focusMap();
}

const SHORTCUTS: Record<string, (session: Session) => void> = {
  Escape: back,
  s: (session) => toggleTool(session, "sight"),
  r: (session) => toggleTool(session, "ruler"),
  p: (session) => toggleTool(session, "ping"),
  a: (session) => toggleTool(session, "arrow"),
  m: focusMap,
  d: focusDecision,
};

function obey(event: KeyboardEvent, session: Session, gestures: Gestures): void {
  const arrow = ARROWS[event.key];
  if (event.key === "Escape") {
    gestures.callOff();
  }
  if (arrow && !(event.target as Element).closest(SCROLLING)) {
    moveCursor(session, arrow, event);
  }
  zoomByKey(session.camera, event);
  SHORTCUTS[event.key.length === 1 ? event.key.toLowerCase() : event.key]?.(session);
}

export function useKeys(session: Session, gestures: Gestures): void {
  useEffect(() => {
    const lift = (event: KeyboardEvent): void => session.orders.holdShift(event.shiftKey);
    const press = (event: KeyboardEvent): void => {
      lift(event);
      if (!(event.target as Element).closest(TYPING) && !isChord(event)) {
        obey(event, session, gestures);
      }
    };
    addEventListener("keydown", press);
    addEventListener("keyup", lift);
    return () => {
      removeEventListener("keydown", press);
      removeEventListener("keyup", lift);
    };
  }, [session, gestures]);
}
