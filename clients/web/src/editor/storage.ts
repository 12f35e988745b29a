// The scenarios and periods that this browser keeps. Photographs make them too large for localStorage.
import type { Period } from "../protocol";
import { randomHex } from "../random";
import { Store } from "../store";
import type { ScenarioFile } from "./file";
import { valueAt, withValue } from "./paths";

const DATABASE = "kohu";
const SCENARIOS = "scenarios";
/** They are kept apart, so that a keystroke does not write megabytes. */
const PICTURES = "pictures";
const ID_BYTES = 6;
const IMAGE = ["underlay", "image"];
export const DAYS_KEPT_DELETED = 30;
const DAY_MS = 24 * 60 * 60 * 1000;
/** Each way. Versions share whatever did not change, in storage too. */
const MOST_VERSIONS_STORED = 50;

export type SavedFile = ScenarioFile | Period;

export interface Saved<File = SavedFile> {
  id: string;
  /** In milliseconds since 1970. */
  changed: number;
  file: File;
  /** What Undo goes back to, the oldest first. */
  past?: File[];
  /** What Redo goes on to, the next first. */
  future?: File[];
  /** When it was deleted. It can be put back for a time. */
  deleted?: number;
}

export type SavedScenario = Saved<ScenarioFile>;

export function isPeriod(saved: Saved): saved is Saved<Period> {
  return !("table" in saved.file);
}

export function isScenario(saved: Saved): saved is SavedScenario {
  return !isPeriod(saved);
}

export function newId(): string {
  return randomHex(ID_BYTES);
}

/** Tells of each file that this tab changes or deletes. */
class Shelf extends Store<{ id: string }> {
  announce(id: string): void {
    this.update({ id });
  }
}

export const shelf = new Shelf({ id: "" });

/** Stands in, until the page is left, for storage that is turned off or full. */
const unstored = new Map<string, Saved>();
let opened: Promise<IDBDatabase> | undefined;

function openDatabase(): Promise<IDBDatabase> {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(DATABASE);
    request.onupgradeneeded = () => {
      request.result.createObjectStore(SCENARIOS, { keyPath: "id" });
      request.result.createObjectStore(PICTURES);
    };
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function transact<Result>(
  mode: IDBTransactionMode,
  ask: (scenarios: IDBObjectStore, pictures: IDBObjectStore) => Result,
): Promise<Result> {
  opened ??= openDatabase();
  const transaction = (await opened).transaction([SCENARIOS, PICTURES], mode);
  const asked = ask(transaction.objectStore(SCENARIOS), transaction.objectStore(PICTURES));
  // At once, so that a reload a moment later finds it done.
  transaction.commit();
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(asked);
    transaction.onabort = () => reject(transaction.error);
  });
}

export function isStored(id: string): boolean {
  return !unstored.has(id);
}

/** Has the browser ask before it lets go of a scenario that is nowhere else, whichever page he is on by then. */
function holdUnstored(leaving: Event): void {
  if ([...unstored.values()].some(({ deleted }) => deleted === undefined)) {
    leaving.preventDefault();
  }
}

/** Tabs that have the scenario open listen here for changes to it. */
export function channelOf(id: string): BroadcastChannel {
  return new BroadcastChannel(`kohu.scenario.${id}`);
}

function tellOtherTabs(id: string): void {
  const channel = channelOf(id);
  channel.postMessage("changed");
  channel.close();
}

function imageIn(file: SavedFile): unknown {
  return valueAt(file, IMAGE);
}

function withImage(saved: Saved, image: string): Saved {
  const given = (file: SavedFile): SavedFile =>
    "underlay" in file && file.underlay ? withValue(file, IMAGE, image) : file;
  return { ...saved, file: given(saved.file), past: saved.past?.map(given), future: saved.future?.map(given) };
}

type Versions = Pick<Saved, "file" | "past" | "future">;

/** Only one picture is stored. It is the nearest, so that adding it or taking it away can still be undone. */
function imageOf({ file, past = [], future = [] }: Versions): unknown {
  return [file, ...past.toReversed(), ...future].map(imageIn).find((image) => image !== undefined);
}

/** The history stops short of any version that has another picture. */
function storable({ file, past = [], future = [] }: Versions): Versions {
  const near = { file, past: past.slice(-MOST_VERSIONS_STORED), future: future.slice(0, MOST_VERSIONS_STORED) };
  const image = imageOf(near);
  const untilOtherPicture = (versions: SavedFile[]): SavedFile[] => {
    const other = versions.findIndex((version) => (imageIn(version) ?? image) !== image);
    return other < 0 ? versions : versions.slice(0, other);
  };
  return { file, past: untilOtherPicture(near.past.toReversed()).reverse(), future: untilOtherPicture(near.future) };
}

/** The picture that this tab last wrote for each scenario. */
const written = new Map<string, unknown>();

/** Returns whether the browser took it. If not, what was stored before is still there. */
async function write(saved: Saved): Promise<boolean> {
  const { id } = saved;
  const image = imageOf(saved);
  const known = written.has(id) && written.get(id) === image;
  written.set(id, image);
  try {
    const found = await transact("readwrite", (scenarios, pictures) => {
      scenarios.put(withImage(saved, ""));
      return known ? pictures.getKey(id) : pictures.put(image, id);
    });
    // Another tab has erased it meanwhile.
    if (found.result === undefined) {
      await transact("readwrite", (_, pictures) => pictures.put(written.get(id), id));
    }
    return true;
  } catch {
    written.delete(id);
    return false;
  }
}

/** The version of each scenario that this tab last asked to store. */
const latest = new Map<string, Saved>();

/** Returns whether the file will outlast the page. In a storage that is nearly full, its history makes way for it. */
export async function saveScenario(id: string, versions: Versions, changed = Date.now()): Promise<boolean> {
  const bare = { id, changed, file: versions.file };
  const whole = { ...bare, ...storable(versions) };
  latest.set(id, whole);
  // A second try must not land on top of a later change.
  const stored = (await write(whole)) || (latest.get(id) === whole && (await write(bare)));
  if (stored) {
    unstored.delete(id);
  } else if (latest.get(id) === whole) {
    unstored.set(id, whole);
    addEventListener("beforeunload", holdUnstored);
  }
  shelf.announce(id);
  return stored;
}

async function readStored(id?: string): Promise<Saved[]> {
  const [items, ids, images] = await transact(
    "readonly",
    (scenarios, pictures) => [scenarios.getAll(id), pictures.getAllKeys(id), pictures.getAll(id)] as const,
  );
  return items.result.map((item: Saved) => withImage(item, images.result[ids.result.indexOf(item.id)] ?? ""));
}

export async function loadSaved(id: string): Promise<Saved | undefined> {
  const saved = unstored.get(id) ?? (await readStored(id).catch(() => []))[0];
  // Another tab may have changed the picture.
  written.delete(id);
  return saved;
}

export async function loadScenario(id: string): Promise<SavedScenario | undefined> {
  const saved = await loadSaved(id);
  return saved && isScenario(saved) ? saved : undefined;
}

/** Takes a version from another device. Undo goes back to the one that was here. */
export async function adoptSaved({ id, changed, file }: Saved): Promise<void> {
  const before = await loadSaved(id);
  await saveScenario(id, { file, past: before && [...(before.past ?? []), before.file] }, changed);
  tellOtherTabs(id);
}

function hasExpired({ deleted }: Saved): boolean {
  return deleted !== undefined && Date.now() > deleted + DAYS_KEPT_DELETED * DAY_MS;
}

/** With those that were deleted lately. The most recently changed come first. */
export async function listAll(): Promise<Saved[]> {
  const stored = (await readStored().catch(() => [])).filter(({ id }) => isStored(id));
  await Promise.all(stored.filter(hasExpired).map(({ id }) => erase(id)));
  return [...unstored.values(), ...stored.filter((item) => !hasExpired(item))].sort((a, b) => b.changed - a.changed);
}

export async function listSaved(): Promise<SavedScenario[]> {
  return (await listAll()).filter(isScenario).filter(({ deleted }) => deleted === undefined);
}

/** It is read again, since another tab may have changed it after it was listed. */
export async function setDeleted(id: string, isDeleted: boolean): Promise<void> {
  const saved = await loadSaved(id);
  const marked = saved && { ...saved, deleted: isDeleted ? Date.now() : undefined };
  if (marked && isStored(id)) {
    await transact("readwrite", (scenarios) => scenarios.put(withImage(marked, "")));
  } else if (marked) {
    unstored.set(id, marked);
  }
  shelf.announce(id);
  tellOtherTabs(id);
}

export async function erase(id: string): Promise<void> {
  unstored.delete(id);
  await transact("readwrite", (scenarios, pictures) => [scenarios.delete(id), pictures.delete(id)]).catch(() => []);
  tellOtherTabs(id);
}
