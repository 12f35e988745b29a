// The scenarios that this browser keeps. Photographs make them too large for localStorage.
import type { ScenarioFile } from "./file";
import { withValue } from "./paths";

const DATABASE = "kohu";
const SCENARIOS = "scenarios";
/** They are kept apart, so that a keystroke does not write megabytes. */
const PICTURES = "pictures";
const IMAGE = ["underlay", "image"];

export interface Shelved {
  id: string;
  /** In milliseconds since 1970. */
  changed: number;
  file: ScenarioFile;
}

/** Stands in, until the page is left, for storage that is turned off or full. */
const unstored = new Map<string, Shelved>();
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
  if (unstored.size > 0) {
    leaving.preventDefault();
  }
}

/** `stored` is what is known to be there already. Returns whether it will outlast the page. */
export async function shelve(id: string, file: ScenarioFile, stored?: ScenarioFile): Promise<boolean> {
  const shelved = { id, changed: Date.now(), file };
  const image = file.underlay?.image;
  try {
    await transact("readwrite", (scenarios, pictures) => {
      scenarios.put({ ...shelved, file: image ? withValue(file, IMAGE, "") : file });
      if (stored === undefined || image !== stored.underlay?.image) {
        pictures.put(image, id);
      }
    });
    unstored.delete(id);
    return true;
  } catch {
    unstored.set(id, shelved);
    addEventListener("beforeunload", holdUnstored);
    return false;
  }
}

async function readStored(id?: string): Promise<Shelved[]> {
  const [items, ids, images] = await transact(
    "readonly",
    (scenarios, pictures) => [scenarios.getAll(id), pictures.getAllKeys(id), pictures.getAll(id)] as const,
  );
  return items.result.map((item: Shelved) => {
    const image = images.result[ids.result.indexOf(item.id)];
    return item.file.underlay ? withValue(item, ["file", ...IMAGE], image ?? "") : item;
  });
}

export async function takeDown(id: string): Promise<Shelved | undefined> {
  return unstored.get(id) ?? (await readStored(id).catch(() => []))[0];
}

/** The most recently changed first. */
export async function listShelf(): Promise<Shelved[]> {
  const stored = await readStored().catch(() => []);
  return [...unstored.values(), ...stored.filter(({ id }) => isStored(id))].sort((a, b) => b.changed - a.changed);
}

export async function discard(id: string): Promise<void> {
  unstored.delete(id);
  await transact("readwrite", (scenarios, pictures) => [scenarios.delete(id), pictures.delete(id)]).catch(() => []);
}
