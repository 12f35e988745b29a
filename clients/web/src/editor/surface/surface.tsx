// The window on the map that is being drawn.
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { sheetOf, viewBoxOf } from "../../map/border";
import { Gestures } from "../../map/gestures";
import { Picture } from "../../map/picture";
import { Tool, Toolbar } from "../../map/tools";
import { MapWindow } from "../../map/window";
import type { View } from "../../protocol";
import { useStore } from "../../store";
import { classes } from "../../words";
import { type Editor, useEditor } from "../editor";
import type { ScenarioFile } from "../file";
import { placeInWords } from "../lengths";
import { pressOnTheMap } from "./keys";
import { Overlay } from "./overlay";
import type { Form } from "./things";

const POINTER = "M6 3v16l4.5-4 3 6 2.5-1.3-3-5.7H19z";
const ADVICE: Record<Form, string> = {
  outline: "Drag round it, or click its corners and then the first again.",
  line: "Drag along it, or click its bends and then the last again.",
  point: "Click where it goes.",
};

export interface Drawing<File> {
  file: File;
  table: View["table"];
  /** The length on the table of one pixel. */
  pixel: number;
}

export interface SurfaceProps<File> {
  /** The layers of the map, as they are in play. */
  draw: (drawing: Drawing<File>) => VNode;
  /** Buttons besides the usual. */
  tools?: ComponentChildren;
  /** What the probe has to say, while one is in hand. */
  reading?: ComponentChildren;
}

/** The same object for as long as it has the same contents, so that the sheet is not drawn again. */
export function useSteady<Value>(value: Value): Value {
  return useMemo(() => value, [JSON.stringify(value)]);
}

function idleAdvice({ selection: { thing } }: Editor): string {
  if (thing === undefined) {
    return "Click anything on the map to change it.";
  }
  if (thing.form === "point") {
    return "Drag it to move it.";
  }
  return thing.tied ? "Drag a dot to bend it." : "Drag it, or one of its corners. A small dot makes a new corner.";
}

/** What can be done on the map just now, and the ways to be done with it. */
function Counsel({ editor, children }: { editor: Editor; children: ComponentChildren }): VNode {
  const { sketch, hand } = editor;
  const { pen, corners } = sketch.state;
  const name = pen?.name ?? hand.state.probe?.name;
  return (
    <section class={classes("counsel", name !== undefined && "at-work")} aria-label="In hand">
      <p role="status">
        {name && <b>{name}. </b>}
        {pen ? (pen.advice ?? ADVICE[pen.form]) : name ? children : idleAdvice(editor)}
      </p>
      {sketch.canFinish && (
        <button type="button" class="primary" onClick={() => sketch.finish()}>
          Finish
        </button>
      )}
      {name && (
        <button type="button" onClick={() => editor.back()}>
          {corners.length > 0 ? "Start again" : "Put down"}
        </button>
      )}
    </section>
  );
}

function CursorNote({ editor: { hand, file } }: { editor: Editor }): VNode {
  const { cursor } = hand.state;
  return (
    <p class="unseen" role="status">
      {cursor && [placeInWords(file, cursor), hand.pointedAt?.name].filter(Boolean).join(": ")}
    </p>
  );
}

export function Surface<File extends ScenarioFile>({ draw, tools, reading }: SurfaceProps<File>): VNode {
  const editor = useEditor<File>();
  const { camera, hand, sketch, selection } = editor;
  const { drawnScale } = useStore(camera);
  const { carried, probe } = useStore(hand);
  const { pen } = useStore(sketch);
  const table = useSteady(selection.table);
  const gestures = useMemo(() => new Gestures(camera, hand), [camera, hand]);
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    editor.surface = element.current;
  }, [editor]);
  // Ground is slow to draw, so only its outline follows a drag.
  const moved = carried?.thing.form === "point" ? carried : undefined;
  const file = useMemo(() => moved?.thing.reshaped(moved.points) ?? editor.file, [moved, editor.file]);
  const pixel = 1 / drawnScale;
  const layers = useMemo(() => drawnScale > 0 && draw({ file, table, pixel }), [draw, file, table, pixel]);
  const pressKey = (event: KeyboardEvent): void => {
    if (event.key === "Escape") {
      gestures.callOff();
    }
    pressOnTheMap(editor, event);
  };
  return (
    <main class="table">
      <MapWindow
        camera={camera}
        table={table}
        gestures={gestures}
        label="The map"
        description="The arrows move a cursor, or what is picked. Enter picks, or adds a corner. Escape lets go."
        look={classes((pen || probe) && "aiming", hand.pointedAt && "over-piece")}
        element={element}
        onKey={pressKey}
        onRightClick={() => editor.putDown()}
      >
        {file.underlay && <Picture {...file.underlay} table={table} pixel={pixel} />}
        {layers}
        <svg class="lively play" viewBox={viewBoxOf(sheetOf(table))} aria-hidden="true">
          <Overlay editor={editor} pixel={pixel} />
        </svg>
      </MapWindow>
      <Counsel editor={editor}>{reading}</Counsel>
      <CursorNote editor={editor} />
      <Toolbar camera={camera}>
        <Tool name="Pick and move" icon={POINTER} pressed={!pen && !probe} onClick={() => editor.putDown()} />
        {tools}
      </Toolbar>
    </main>
  );
}
