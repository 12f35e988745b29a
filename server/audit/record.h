// A game's record as it is read back. It may come from anybody, so nothing in it is trusted.
#pragma once

#include "common/text.h"
#include "server/referee/game.h"

enum { RECORD_FORMAT = 1 };

typedef struct {
    json_t *json; // the whole of it, from which the rest is borrowed
    const char *ruleset;
    const json_t *scenario;
    Seating seating;
    const char *roles[VIEWERS];
    Digest dice_key;
    Digest commitment;
    int entry_count;
} Record;

// Checks the shape of everything but the frames. False with a refusal; call record_close either way.
bool record_open(Record *record, const char *bytes, size_t size, Refusal *refusal);
void record_close(Record *record);

// An item of `commands`, whose revision is `index` + 1.
Field record_entry(const Record *record, int index, Refusal *refusal);

Digest record_digest(Field hex);

// The game before its first step. NULL with a refusal if the scenario cannot be played.
Game *record_new_game(const Record *record, Refusal *refusal);

// How many entries, from the first, were made under the rules that this Kohu has.
int record_repeatable(const Record *record);

// Why the rest cannot be repeated, as a sentence. There must be some.
Phrase record_why_unrepeatable(const Record *record);

// Refuses with code `mismatch`, naming the entry as a player would find it and as the file has it.
PRINTF_LIKE(4, 5)
bool record_refuse_entry(const Record *record, int index, Refusal *refusal, const char *format, ...);
