// A game's record (record.schema.json): all that an audit or a replay needs, secrets included.
#pragma once

#include "server/audit/record.h"
#include "server/audit/truth_log.h"
#include "server/http/record_pictures.h"
#include "server/store/history.h"

// What a record is made from. Stored texts are copied as they are, so each frame is the very bytes that were
// sent.
typedef struct {
    char *steps;  // a whole record, but for what follows
    char *frames; // the members `frames` and `sent_at`
    History history;
    StoredImage picture;
    RecordPictures pictures;
} StoredRecord;

// Whether the game, and any campaign that it is part of, is over. Until then a record lacks its truth, and
// the dice key, which would foretell every roll.
bool record_is_unsealed(const Listing *listing);

// Unless `whole`, only what the truth needs.
StoredRecord record_read(Store *store, const Listing *listing, bool whole);
void stored_record_free(StoredRecord *stored);

// Any thread may call the rest, and frees the text.

// Each gives NULL with a refusal.
typedef char *HistoryReader(const Record *record, History *history, TruthLimits limits, Refusal *refusal);
HistoryReader record_draw_truth;
char *record_go_through(StoredRecord *stored, HistoryReader *read, TruthLimits limits, Refusal *refusal);

// `truth` may be NULL.
char *record_text(const StoredRecord *stored, const char *truth);
