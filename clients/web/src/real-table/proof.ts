// This browser's own check of the seals (docs/developers/rulesets.md#the-seals).
// It keeps each hash as it is given, so that the server cannot later show it a different past.
import type { GameEvent, Journal, View } from "../protocol";
import { recall, remember } from "../saved";
import { sha256 } from "./sha256";

const UNDOING = ["take_back", "rewind"];
const FINGERPRINT_DIGITS = 8;

interface Witnessed {
  /** A take-back unmakes commitments, so those from before the last one are dropped. */
  undoings: number;
  /** By seal, and then by page. */
  hashes: Record<string, Record<string, string>>;
}

export interface Proof {
  holds: boolean;
  /** How many of the hashes this browser was given during play. */
  witnessed: number;
  undoings: number;
}

function witnessedIn(game: string, log: GameEvent[]): Witnessed {
  const undoings = log.filter(({ kind }) => UNDOING.includes(kind)).length;
  try {
    const kept: Witnessed = JSON.parse(recall(`seals.${game}`) ?? "");
    return kept.undoings === undoings && kept.hashes ? kept : { undoings, hashes: {} };
  } catch {
    return { undoings, hashes: {} };
  }
}

/** A page's hash is kept as it was first seen. */
export function witness(game: string, { seals, outcome }: View, log: GameEvent[]): void {
  if (seals && !outcome) {
    const kept = witnessedIn(game, log);
    for (const [name, { commitment, latest, stamps }] of Object.entries(seals)) {
      kept.hashes[name] = { 0: commitment, [stamps]: latest, ...kept.hashes[name] };
    }
    remember(`seals.${game}`, JSON.stringify(kept));
  }
}

function chainOf({ salt, pages }: Journal, last: number): string[] {
  const chain: string[] = [];
  for (let page = 0; page <= last; page++) {
    chain.push(sha256(`${salt}\n${chain.at(-1) ?? ""}\n${pages[page] ?? ""}`));
  }
  return chain;
}

export function proofOf(game: string, { seals = {}, journals = {} }: View, log: GameEvent[]): Proof {
  const { hashes, undoings } = witnessedIn(game, log);
  const fits = (name: string): boolean => {
    const [seal, journal] = [seals[name], journals[name]];
    if (seal === undefined || journal === undefined) {
      return false;
    }
    const chain = chainOf(journal, seal.stamps);
    const given = [[0, seal.commitment], [seal.stamps, seal.latest], ...Object.entries(hashes[name] ?? {})];
    return given.every(([page, hash]) => chain[Number(page)] === hash);
  };
  return {
    holds: Object.keys({ ...hashes, ...seals, ...journals }).every(fits),
    witnessed: Object.values(hashes).flatMap(Object.keys).length,
    undoings,
  };
}

/** Short enough to compare across the table. Several seals are hashed into one. */
export function fingerprintOf({ seals = {} }: View): string {
  const commitments = Object.values(seals).map(({ commitment }) => commitment);
  const [only, ...others] = commitments.sort();
  return (only && others.length === 0 ? only : sha256(commitments.join(""))).slice(0, FINGERPRINT_DIGITS);
}
