// Where a recording comes from: a game on this server, or a file from any.
import { fetchRecord, messageOf, postRecordForTruth, Trouble } from "../api";
import type { GameRecord, Truth } from "../protocol";
import type { SavedSeat } from "../saved";
import { forUpgrade, openRecord, parseRecord } from "./record";
import { type Recording, recordingOf } from "./recording";

const FILE_MIB_MAX = 256;
const BUSY = 503;
const TRIES = 5;
const RETRY_MS = 1500;

/** The truth, or why there is none. A server works out only a few at a time, so it is worth asking again. */
async function truthFrom(ask: () => Promise<Truth>, tries = TRIES): Promise<Truth | string> {
  try {
    return await ask();
  } catch (error) {
    if (!(error instanceof Trouble && error.status === BUSY && tries > 1)) {
      return messageOf(error);
    }
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    return truthFrom(ask, tries - 1);
  }
}

async function recordingOfRecord(record: GameRecord): Promise<Recording> {
  const opened = openRecord(record);
  return recordingOf(opened, record.truth ?? (await truthFrom(() => postRecordForTruth(forUpgrade(record)))));
}

export async function recordingOfGame({ game, token }: SavedSeat): Promise<Recording> {
  return recordingOfRecord(await fetchRecord(game, token));
}

export async function recordingOfFile(file: File): Promise<Recording> {
  if (file.size > FILE_MIB_MAX * 2 ** 20) {
    throw new Error(`The file is too large to be a record: the limit is ${FILE_MIB_MAX} MiB.`);
  }
  return recordingOfRecord(parseRecord(await file.text()));
}
