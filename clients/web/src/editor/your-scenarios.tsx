// On the editor's first page: the scenarios that this browser keeps, and those deleted lately.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { deviceToken } from "../member/device";
import { fileSync } from "../member/file-sync";
import { useLoaded, useTask } from "../parts/loading";
import { Complaint } from "../parts/notice";
import { confirmed } from "../parts/question";
import { router } from "../router";
import { useStore } from "../store";
import { editorLink } from "./links";
import { FILE_TYPES, saveNew, type Upload, upload } from "./opening";
import { downloadFile, FileButton } from "./parts";
import { Faults, SavedList } from "./saved-list";
import {
  DAYS_KEPT_DELETED,
  erase,
  isPeriod,
  isScenario,
  listAll,
  loadScenario,
  type Saved,
  type SavedScenario,
  setDeleted,
} from "./storage";

type Acts = Record<string, () => void>;

function buttonsFor({ file }: Saved, acts: Acts): VNode[] {
  return Object.entries(acts).map(([name, act]) => (
    <button key={name} type="button" class="quiet" aria-label={`${name}: ${file.title}`} onClick={act}>
      {name}
    </button>
  ));
}

/** Another tab may have changed it since it was listed. */
async function latest(item: SavedScenario): Promise<SavedScenario["file"]> {
  return ((await loadScenario(item.id)) ?? item).file;
}

async function copy(item: SavedScenario): Promise<void> {
  const file = await latest(item);
  await saveNew({ ...file, title: `${file.title} (copy)` });
}

async function eraseIfSure({ id, file }: Saved): Promise<void> {
  const text = "It cannot be put back afterwards.";
  if (await confirmed({ title: `Erase ${file.title}?`, text, yes: "Erase it", no: "Keep it" })) {
    await erase(id);
  }
}

export function YourScenarios({ changes, onChange }: { changes: number; onChange: () => void }): VNode {
  const [refused, setRefused] = useState<Upload | undefined>(undefined);
  const sync = useStore(fileSync);
  const { value: all = [] } = useLoaded(listAll, changes + sync.arrivals);
  const { complaint, run } = useTask(async (work: Promise<void>) => {
    setRefused(undefined);
    await work;
    onChange();
  });
  const open = async (file: File): Promise<void> => {
    const uploaded = await upload(file);
    if (uploaded.id !== undefined) {
      router.go(editorLink(uploaded.id));
    } else if (!uploaded.checked.playable) {
      setRefused(uploaded);
    }
  };
  const actions = (item: SavedScenario): VNode[] =>
    buttonsFor(item, {
      Download: () => run(latest(item).then(downloadFile)),
      Copy: () => run(copy(item)),
      Delete: () => run(setDeleted(item.id, true)),
    });
  const periodActions = (item: Saved): VNode[] =>
    buttonsFor(item, { Download: () => downloadFile(item.file), Delete: () => run(setDeleted(item.id, true)) });
  const remedies = (item: Saved): VNode[] =>
    buttonsFor(item, { "Put it back": () => run(setDeleted(item.id, false)), Erase: () => run(eraseIfSure(item)) });
  const kept = all.filter((item) => item.deleted === undefined);
  const deleted = all.filter((item) => item.deleted !== undefined);
  return (
    <section class="paper muster">
      <h2>Your scenarios</h2>
      <SavedList scenarios={kept.filter(isScenario)} actions={actions} />
      {kept.some(isPeriod) && <h3>Your periods</h3>}
      <SavedList scenarios={kept.filter(isPeriod)} actions={periodActions} />
      <p class="buttons opening">
        <FileButton accept={FILE_TYPES} onChoose={(file) => run(open(file))}>
          Open a file
        </FileButton>
        <small>
          {deviceToken()
            ? "They are kept on all your devices. Download one to pass it on."
            : "They are kept in this browser alone, unless you become a member. Download one to keep it safe, or to pass it on."}
        </small>
      </p>
      <Complaint text={complaint ?? sync.complaint} />
      {refused && <Faults upload={refused} />}
      <section class="deleted" aria-label="Deleted" aria-live="polite">
        {deleted.length > 0 && <h3>Deleted, and kept for {DAYS_KEPT_DELETED} days</h3>}
        <SavedList scenarios={deleted} actions={remedies} />
      </section>
    </section>
  );
}
