// Keeps the editor's scenarios and periods in step with the member's. The server settles a conflict, by keeping both.
import { messageOf } from "../api";
import {
  adoptSaved,
  erase,
  listAll,
  loadSaved,
  type Saved,
  type SavedFile,
  setDeleted,
  shelf,
} from "../editor/storage";
import type { MemberFile, MemberFiles } from "../protocol";
import { forget, forgetAll, recall, remember } from "../saved";
import { Store } from "../store";
import { getAsMember, isSignedOut, oneAtATime, postAsMember } from "./api";
import { deviceToken, findDevice } from "./device";

const MARK = "synced.";
/** The pause in editing after which a change is sent. */
const QUIET_MS = 2000;
/** A file with a photograph waits longer, so that a phone is not always sending it. */
const BYTES_A_MS = 100;

/** What the server and this browser last had in common. With no version, the file is to stay in this browser. */
interface Mark {
  version?: number;
  changed?: number;
}

function markOf(id: string): Mark | undefined {
  const text = recall(MARK + id);
  return text === undefined ? undefined : JSON.parse(text);
}

function setMark(id: string, mark: Mark): void {
  remember(MARK + id, JSON.stringify(mark));
}

function staysHere(id: string): boolean {
  const mark = markOf(id);
  return mark !== undefined && mark.version === undefined;
}

function isSent({ id, changed, deleted }: Saved): boolean {
  return deleted === undefined ? markOf(id)?.changed === changed : markOf(id) === undefined;
}

async function send(saved: Saved): Promise<void> {
  const { id, file, changed, deleted } = saved;
  const base = markOf(id)?.version;
  if (isSent(saved) || staysHere(id)) {
    return;
  }
  if (deleted === undefined) {
    const { version } = await postAsMember<MemberFile>(`/me/files/${id}`, { file, changed, base });
    setMark(id, { version, changed });
  } else {
    await postAsMember(`/me/files/${id}/delete`, { base });
    forget(MARK + id);
  }
}

async function hasUnsentChange(id: string): Promise<boolean> {
  const saved = await loadSaved(id);
  return saved !== undefined && !isSent(saved);
}

async function receive(id: string): Promise<void> {
  const { file, version, changed } = await getAsMember<MemberFile>(`/me/files/${id}`);
  if (!(await hasUnsentChange(id))) {
    await adoptSaved({ id, changed, file: file as unknown as SavedFile });
    setMark(id, { version, changed });
  }
}

/** Another device has deleted it. Here it can still be put back. */
async function withdraw(id: string): Promise<void> {
  if (!(await hasUnsentChange(id))) {
    forget(MARK + id);
    await setDeleted(id, true);
  }
}

async function listKept(): Promise<Saved[]> {
  return (await listAll()).filter(({ deleted }) => deleted === undefined);
}

interface State {
  /** Counts the changes that have come from other devices. */
  arrivals: number;
  /** The last try to fetch those failed. */
  unfetched?: boolean;
  complaint?: string;
}

class FileSync extends Store<State> {
  private readonly edited = new Set<string>();
  private timer?: number;
  private quietMs = QUIET_MS;

  constructor() {
    super({ arrivals: 0 });
    shelf.subscribe(() => {
      this.edited.add(shelf.state.id);
      clearTimeout(this.timer);
      this.timer = setTimeout(() => void this.run(false), this.quietMs);
    });
    document.addEventListener("visibilitychange", () => void this.run(!document.hidden));
  }

  /** Sends and fetches whatever differs. A failure becomes the state's complaint. */
  all(): Promise<void> {
    return this.run(true);
  }

  /** Those that are not the member's, or not yet. */
  async guestFiles(): Promise<Saved[]> {
    return (await listKept()).filter(({ id }) => markOf(id)?.version === undefined);
  }

  leaveInBrowser(files: Saved[], stay: boolean): void {
    for (const { id } of files) {
      stay ? setMark(id, {}) : forget(MARK + id);
    }
  }

  /** For a device that is a member's no longer. What the server has not got is never erased. */
  async release(erasing: boolean): Promise<void> {
    const sent = erasing ? (await listKept()).filter(isSent) : [];
    forgetAll(MARK);
    await Promise.all(sent.map(({ id }) => erase(id)));
    this.update({ complaint: undefined });
  }

  private readonly run = oneAtATime(async (whole: boolean) => {
    const edited = [...this.edited];
    this.edited.clear();
    if ((!whole && edited.length === 0) || !(await findDevice().catch(deviceToken))) {
      return;
    }
    const faults: unknown[] = [];
    const attempt = (work: Promise<void>): Promise<unknown> => work.catch((error: unknown) => faults.push(error));
    // After a failure there may be more to send than what was last edited.
    const every = whole || this.state.complaint !== undefined;
    const lately = await Promise.all(edited.map(loadSaved));
    this.quietMs = Math.max(QUIET_MS, JSON.stringify(lately.at(-1)?.file ?? {}).length / BYTES_A_MS);
    for (const saved of every ? await listAll() : lately) {
      await (saved && attempt(send(saved)));
    }
    await (whole && attempt(this.fetchChanges()));
    const fault = faults.find((error) => !isSignedOut(error));
    this.update({
      complaint: fault === undefined ? undefined : `Not all is saved to your other devices. ${messageOf(fault)}`,
    });
  });

  /** The marks are read first: one that another tab sets meanwhile is of a file that the list may lack. */
  private async fetchChanges(): Promise<void> {
    this.update({ unfetched: true });
    const had = new Map((await listKept()).map(({ id }) => [id, markOf(id)?.version]));
    const { files } = await getAsMember<MemberFiles>("/me/files");
    const newer = files.filter(({ id, version }) => had.get(id) !== version && !staysHere(id));
    const gone = [...had].filter(([id, version]) => version !== undefined && !files.some((file) => file.id === id));
    for (const { id } of newer) {
      await receive(id);
      this.countArrival();
    }
    for (const [id] of gone) {
      await withdraw(id);
      this.countArrival();
    }
    this.update({ unfetched: false });
  }

  private countArrival(): void {
    this.update({ arrivals: this.state.arrivals + 1 });
  }
}

export const fileSync = new FileSync();
