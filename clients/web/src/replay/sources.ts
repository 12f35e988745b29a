// Where a recording comes from: a game on this server, or a file from any.
import { fetchRecord, fetchReview, messageOf, postRecordForTruth, Trouble } from "../api";
import { fetchClubRecord, fetchClubReview } from "../club/api";
import { gameHere } from "../game/address";
import { findDevice } from "../member/device";
import type { GameRecord, Review } from "../protocol";
import type { SavedSeat } from "../saved";
import { forUpgrade, openRecord, parseRecord } from "./record";
import { type Recording, recordingOf } from "./recording";

const FILE_MIB_MAX = 256;
const BUSY = 503;
const TRIES = 5;
const RETRY_MS = 1500;

/** A server works on only a few games at a time, so it is worth asking again. */
async function patiently<Reply>(ask: () => Promise<Reply>, tries = TRIES): Promise<Reply> {
  try {
    return await ask();
  } catch (error) {
    if (!(error instanceof Trouble && error.status === BUSY && tries > 1)) {
      throw error;
    }
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    return patiently(ask, tries - 1);
  }
}

/** It is made from stored states, so a record from a file has none. Nor has a campaign. */
export async function reviewOf({ spectator }: Recording, seat?: SavedSeat): Promise<Review> {
  const game = seat?.game ?? gameHere();
  return game !== undefined && !spectator.last.view.campaign
    ? patiently(() => (seat ? fetchReview(game, seat.token) : fetchClubReview(game)))
    : { chances: [], decisions: [] };
}

async function recordingOfRecord(record: GameRecord): Promise<Recording> {
  const opened = openRecord(record);
  const truth = record.truth ?? (await patiently(() => postRecordForTruth(forUpgrade(record))).catch(messageOf));
  return recordingOf(opened, truth);
}

export async function recordingOfGame({ game, token }: SavedSeat): Promise<Recording> {
  return recordingOfRecord(await fetchRecord(game, token));
}

export async function recordingAtClub(game: string): Promise<Recording> {
  await findDevice().catch(() => undefined);
  return recordingOfRecord(await fetchClubRecord(game));
}

export async function recordingOfFile(file: File): Promise<Recording> {
  if (file.size > FILE_MIB_MAX * 2 ** 20) {
    throw new Error(`The file is too large to be a record: the limit is ${FILE_MIB_MAX} MiB.`);
  }
  return recordingOfRecord(parseRecord(await file.text()));
}
