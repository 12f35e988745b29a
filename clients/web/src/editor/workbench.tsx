// The editor's page: the map, with a paper for each step from a bare table to a game.
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { ShareFileDialog } from "../club/share-dialog";
import { EDITING, MANUAL_TAB } from "../manual";
import { Tool } from "../map/tools";
import { Dialog } from "../parts/dialog";
import { Complaint } from "../parts/notice";
import { usePageTitle } from "../parts/page-title";
import type { CatalogueEntry, Finding, RulesetEntry } from "../protocol";
import { useStore } from "../store";
import { classes } from "../words";
import { type Editor, EditorContext } from "./editor";
import { forPlay, type ScenarioFile } from "./file";
import { Inspector } from "./inspector";
import { EDITOR, PageLink } from "./links";
import { downloadFile } from "./parts";
import { isSamePath, type Path } from "./paths";
import { CORNERS, Squaring } from "./photo/squaring";
import { ProblemList, Problems } from "./problems";
import { type Step, Steps } from "./steps";
import type { SavedScenario } from "./storage";
import { pressAnywhere } from "./surface/keys";
import { Surface, type SurfaceProps } from "./surface/surface";

const UNDO = "M8 5 3 10l5 5M3 10h11a5 5 0 0 1 0 10h-3";
const REDO = "M16 5l5 5-5 5M21 10H10a5 5 0 0 0 0 10h3";
const STORAGE = { saved: "Saved in this browser", saving: "Saving…", failed: "Not saved", deleted: "Deleted" };

export interface EditorProps {
  saved: SavedScenario;
  ruleset: RulesetEntry;
  /** The part of the file to open at. */
  sought?: Path;
}

interface Props<File extends ScenarioFile> extends SurfaceProps<File> {
  editor: Editor<File>;
  steps: Step[];
  /** The name of the step that edits that part of the file. */
  stepFor: (path: Path) => string;
  /** The controls of the thing that is picked. */
  inspect: (path: Path) => ComponentChildren;
  startForm: (entry: CatalogueEntry, file: Record<string, unknown>) => VNode;
}

function Masthead({ editor, onShare, onStart }: { editor: Editor; onShare: () => void; onStart: () => void }): VNode {
  const { file, past, future, storage } = editor.draft.state;
  const { corners } = useStore(editor.sketch);
  const undoable = past.length + corners.length > 0 || editor.sketch.canResume;
  const download = (): void => {
    editor.sketch.take(editor.sketch.state.pen);
    downloadFile(editor.file);
  };
  return (
    <header class="masthead">
      <PageLink to={EDITOR} look="way-back">
        ‹ Scenarios
      </PageLink>
      <h1>{file.title}</h1>
      <p class="storage">{STORAGE[storage]}</p>
      <nav aria-label="This scenario">
        <a class="button help" href={EDITING} target={MANUAL_TAB}>
          Help
        </a>
        <Tool name="Undo" icon={UNDO} disabled={!undoable} onClick={() => editor.undo()} />
        <Tool name="Redo" icon={REDO} disabled={future.length === 0} onClick={() => editor.redo()} />
        <button type="button" onClick={download}>
          Download
        </button>
        <button type="button" onClick={onShare}>
          Share
        </button>
        <button type="button" class="start" onClick={onStart}>
          Play
        </button>
      </nav>
    </header>
  );
}

interface StartProps extends Pick<Props<ScenarioFile>, "editor" | "startForm"> {
  onChoose: (problem: Finding) => void;
  onClose: () => void;
}

function StartDialog({ editor: { checker, file }, startForm, onChoose, onClose }: StartProps): VNode {
  const { checked, trouble } = checker.state;
  const settled = checker.isCurrent ? checked : undefined;
  return (
    <Dialog title={file.title} leave="Back to the editor" onClose={onClose}>
      <Complaint text={trouble} />
      {settled?.entry && startForm(settled.entry, forPlay(file))}
      {settled?.playable === false && <p>It cannot be played until these are mended.</p>}
      {settled?.playable === false && <ProblemList onChoose={onChoose} />}
    </Dialog>
  );
}

function StorageTrouble({ editor: { draft } }: { editor: Editor }): VNode | null {
  if (draft.state.storage === "failed") {
    return <Complaint text="This browser will not save the scenario. Download it before you leave." />;
  }
  return draft.state.storage === "deleted" ? (
    <p class="complaint" role="alert">
      This scenario has been deleted from your list. Any change puts it back.{" "}
      <button type="button" onClick={() => draft.save()}>
        Put it back
      </button>
    </p>
  ) : null;
}

/** A shape that is still being drawn is finished when he leaves the editor, and asked about if he leaves the site. */
function useSketchKept(editor: Editor): void {
  useLayoutEffect(() => {
    const hold = (leaving: Event): void => {
      if (editor.sketch.canFinish) {
        leaving.preventDefault();
      }
    };
    addEventListener("beforeunload", hold);
    return () => {
      removeEventListener("beforeunload", hold);
      editor.putDown();
    };
  }, [editor]);
}

function useUpkeep(editor: Editor): void {
  useSketchKept(editor);
  useEffect(() => editor.checker.watch(), [editor]);
  useEffect(() => editor.draft.followOtherTabs(), [editor]);
  useEffect(() => {
    const press = (event: KeyboardEvent): void => pressAnywhere(editor, event);
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, [editor]);
  usePageTitle(editor.file.title, "Editor");
}

export function Workbench<File extends ScenarioFile>(props: Props<File>): VNode {
  const { editor, steps, stepFor, inspect, startForm } = props;
  const [starting, setStarting] = useState(false);
  const [sharing, setSharing] = useState(false);
  const { thing } = editor.selection;
  const { underlay } = editor.file;
  useUpkeep(editor);
  const start = (): void => {
    editor.putDown();
    setStarting(true);
  };
  const share = (): void => {
    editor.putDown();
    setSharing(true);
  };
  const goTo = ({ path, at }: Finding): void => {
    const holder = editor.thingHolding(path);
    setStarting(false);
    editor.selection.pick();
    if (holder) {
      editor.show(holder);
    }
    if (at) {
      editor.camera.show(at);
    }
    editor.seek(path, stepFor(path));
  };
  return (
    <EditorContext.Provider value={editor}>
      <div class="game editor">
        <Masthead editor={editor} onShare={share} onStart={start} />
        <Surface draw={props.draw} tools={props.tools} reading={props.reading} />
        <aside class={classes("sidebar", thing && "inspecting")} aria-label="The scenario">
          <StorageTrouble editor={editor} />
          <Steps steps={steps} onEnd={start} />
          <Inspector>{thing && inspect(thing.path)}</Inspector>
          <Problems onChoose={goTo} />
        </aside>
        {underlay && isSamePath(editor.state.sought ?? [], CORNERS) && (
          <Squaring underlay={underlay} onClose={() => editor.seek([])} />
        )}
        {sharing && (
          <ShareFileDialog
            shareKey={editor.draft.id}
            title={editor.file.title}
            file={forPlay(editor.file)}
            onClose={() => setSharing(false)}
          />
        )}
        {starting && (
          <StartDialog editor={editor} startForm={startForm} onChoose={goTo} onClose={() => setStarting(false)} />
        )}
      </div>
    </EditorContext.Provider>
  );
}

/** The component is drawn again whenever the file, its problems, the open step or the picked thing changes. */
export function useChanges(editor: Editor): void {
  useStore(editor);
  useStore(editor.draft);
  useStore(editor.checker);
  useStore(editor.selection);
}
