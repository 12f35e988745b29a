// Saves a list for archive_save_again, by copying the earlier text of whatever has not changed.
#pragma once

#include "common/archive.h"
#include "common/scribe.h"

// Start with only the guide.
typedef struct {
    ArchiveGuide guide;
    size_t next;  // of the earlier index's notes, which come in the same order
    Scribe notes; // the new index, as it grows
} Copyist;

typedef struct {
    char *items;
    int count;
    size_t size;
    ArchiveFields *fields;
} ArchiveList;

// Writes one item afresh, as an object.
typedef void ItemSaver(Scribe *scribe, ArchiveFields *fields, void *item);

// Whether the list lies in the guide's block, and its items are small enough to be worth comparing.
bool copyist_takes(const Copyist *copyist, ArchiveList list);

// Writes the opening bracket and the items, as far as the last that is not empty. Nothing if all are.
void copyist_write_items(Copyist *copyist, Scribe *scribe, ArchiveList list, ItemSaver *save);

ArchiveIndex *copyist_finish(Copyist *copyist);
