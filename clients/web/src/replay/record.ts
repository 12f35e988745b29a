// From a record's text (record.schema.json) to a track for each viewer.

import { validateRecord } from "kohu-validators";
import { UMPIRE } from "../desk/acts";
import { PICTURE_URL, pictures } from "../map/pieces/pictures";
import type { GameRecord } from "../protocol";
import { Damage, expectValid } from "./damage";
import { type Change, type ReplayTrack, SPECTATOR, trackOf } from "./track";

const FORMAT = 1;

export interface Opened {
  record: GameRecord;
  /** Side by side, in order. */
  seats: ReplayTrack[];
  spectator: ReplayTrack;
  umpire?: ReplayTrack;
  /** The address of what lay under the table. */
  picture?: string;
}

export function parseRecord(text: string): GameRecord {
  try {
    return JSON.parse(text);
  } catch {
    throw new Error("This is not a whole record: the file is not valid JSON. It may have been cut short.");
  }
}

function changesOf({ frames, sent_at }: GameRecord, role: string): Change[] {
  if (frames[role] === undefined || sent_at[role] === undefined) {
    throw new Damage(`${frames[role] ? "sent_at" : "frames"}.${role}`, "is missing");
  }
  return frames[role].map((frame, index) => {
    const [earlier = 0, revision = 0] = [sent_at[role]?.[index - 1], sent_at[role]?.[index]];
    if (frame.seq !== index + 1) {
      throw new Damage(`frames.${role}[${index}]`, `must be frame ${index + 1}`);
    }
    if (!Number.isInteger(revision) || revision <= earlier) {
      throw new Damage(`sent_at.${role}[${index}]`, "must be a later step than the one before it");
    }
    return { revision, patch: frame.patch, events: frame.events };
  });
}

function viewerTrack(record: GameRecord, role: string): ReplayTrack {
  const track = trackOf(role, changesOf(record, role), `frames.${role}`);
  if (track.last.view.outcome === undefined) {
    throw new Damage(`frames.${role}`, "stops before the game is over");
  }
  return track;
}

/** Throws an error whose message can be shown as it is. */
export function openRecord(record: GameRecord): Opened {
  if (!Array.isArray(record?.commands)) {
    throw new Error("This is not the record of a Kohu game. A record is saved from a finished game’s result.");
  }
  if (record.format > FORMAT) {
    throw new Error("This record needs a newer Kohu than this server has.");
  }
  expectValid(validateRecord, record, "");
  const spectator = viewerTrack(record, SPECTATOR);
  const sides = Object.entries(spectator.last.view.seats).sort(([, a], [, b]) => a.index - b.index);
  if (sides.length === 0) {
    throw new Damage(`frames.${SPECTATOR}`, "names no sides");
  }
  const umpire = spectator.last.view.umpire && viewerTrack(record, UMPIRE);
  // Any other address would tell a stranger's server who had opened the record.
  const picture = PICTURE_URL.test(String(record.picture)) ? record.picture : undefined;
  for (const { addresses, image } of Object.values(record.pictures ?? {})) {
    pictures.keep(addresses, image);
  }
  return { record, spectator, umpire, picture, seats: sides.map(([role]) => viewerTrack(record, role)) };
}

/** What a server needs to work out the truth of a record that has none. Events and prompts are most of the rest. */
export function forUpgrade({ picture: _picture, frames, ...rest }: GameRecord): object {
  const bare = Object.entries(frames).map(([role, sent]) => [
    role,
    sent.map(({ seq, patch: { prompt: _prompt, acts: _acts, ...patch } }) => ({ seq, patch })),
  ]);
  return { ...rest, frames: Object.fromEntries(bare) };
}
