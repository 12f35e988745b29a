// The pieces' pictures in a record, each with the addresses by which its frames and its truth name it.
#pragma once

#include "server/store/store.h"

typedef struct {
    json_t *by_id; // the record's `pictures`, as yet with no addresses; NULL if the game has none
    Digest key;
} RecordPictures;

RecordPictures record_pictures_read(Store *store, const Listing *listing, const Saved *saved);

// Adds the addresses that are in those JSON texts. The list ends with NULL.
void record_pictures_note(const RecordPictures *pictures, const char *const *texts);

// As a new string.
json_t *record_data_url(const StoredImage *image);
