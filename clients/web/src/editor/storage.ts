// The scenarios that this browser keeps. Photographs make them too large for localStorage.
import type { ScenarioFile } from "./file";
import { withValue } from "./paths";

const DATABASE = "kohu";
const SCENARIOS = "scenarios";
/** They are kept apart, so that a keystroke does not write megabytes. */
const PICTURES = "pictures";
const IMAGE = ["underlay", "image"];
export const DAYS_KEPT_DELETED = 30;
const DAY_MS = 24 * 60 * 60 * 1000;
/** Versions share whatever did not change, in storage too. */
const MOST_VERSIONS_STORED = 50;

export interface SavedScenario {
  id: string;
  /** In milliseconds since 1970. */
  changed: number;
  file: ScenarioFile;
  /** What Undo goes back to, the oldest first. */
  past?: ScenarioFile[];
  /** When it was deleted. It can be put back for a time. */
  deleted?: number;
}

/** Stands in, until the page is left, for storage that is turned off or full. */
const unstored = new Map<string, SavedScenario>();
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

function withImage(saved: SavedScenario, image: string): SavedScenario {
  const given = (file: ScenarioFile): ScenarioFile => (file.underlay ? withValue(file, IMAGE, image) : file);
  return { ...saved, file: given(saved.file), past: saved.past?.map(given) };
}

/** Only one picture is stored. It is the latest, so that taking it away can still be undone. */
function imageOf({ file, past = [] }: Pick<SavedScenario, "file" | "past">): string | undefined {
  return [...past, file].findLast(({ underlay }) => underlay)?.underlay?.image;
}

function storablePast(file: ScenarioFile, past: ScenarioFile[]): ScenarioFile[] {
  const recent = past.slice(-MOST_VERSIONS_STORED);
  const image = imageOf({ file, past: recent });
  return recent.slice(recent.findLastIndex(({ underlay }) => underlay && underlay.image !== image) + 1);
}

/** The picture that this tab last wrote for each scenario. */
const written = new Map<string, string | undefined>();

/** Returns whether it will outlast the page. */
export async function saveScenario(id: string, file: ScenarioFile, past: ScenarioFile[] = []): Promise<boolean> {
  const saved = { id, changed: Date.now(), file, past: storablePast(file, past) };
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
    unstored.delete(id);
    return true;
  } catch {
    written.delete(id);
    unstored.set(id, saved);
    addEventListener("beforeunload", holdUnstored);
    return false;
  }
}

async function readStored(id?: string): Promise<SavedScenario[]> {
  const [items, ids, images] = await transact(
    "readonly",
    (scenarios, pictures) => [scenarios.getAll(id), pictures.getAllKeys(id), pictures.getAll(id)] as const,
  );
  return items.result.map((item: SavedScenario) => withImage(item, images.result[ids.result.indexOf(item.id)] ?? ""));
}

export async function loadScenario(id: string): Promise<SavedScenario | undefined> {
  const saved = unstored.get(id) ?? (await readStored(id).catch(() => []))[0];
  // Another tab may have changed the picture.
  written.delete(id);
  return saved;
}

function hasExpired({ deleted }: SavedScenario): boolean {
  return deleted !== undefined && Date.now() > deleted + DAYS_KEPT_DELETED * DAY_MS;
}

/** With those that were deleted lately. The most recently changed come first. */
export async function listAll(): Promise<SavedScenario[]> {
  const stored = (await readStored().catch(() => [])).filter(({ id }) => isStored(id));
  await Promise.all(stored.filter(hasExpired).map(({ id }) => erase(id)));
  return [...unstored.values(), ...stored.filter((item) => !hasExpired(item))].sort((a, b) => b.changed - a.changed);
}

export async function listSaved(): Promise<SavedScenario[]> {
  return (await listAll()).filter(({ deleted }) => deleted === undefined);
}

/** It is read again, since another tab may have changed it after it was listed. */
export async function setDeleted(id: string, isDeleted: boolean): Promise<void> {
  const saved = await loadScenario(id);
  const marked = saved && { ...saved, deleted: isDeleted ? Date.now() : undefined };
  if (marked && isStored(id)) {
    await transact("readwrite", (scenarios) => scenarios.put(withImage(marked, "")));
  } else if (marked) {
    unstored.set(id, marked);
  }
  tellOtherTabs(id);
}

export async function erase(id: string): Promise<void> {
  unstored.delete(id);
  await transact("readwrite", (scenarios, pictures) => [scenarios.delete(id), pictures.delete(id)]).catch(() => []);
  tellOtherTabs(id);
}
