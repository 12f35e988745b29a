// Saves a list for archive_save_again, by copying the earlier text of whatever has not changed.
#pragma once

#include "common/archive.h"
#include "common/json_writer.h"

// Start with only the guide.
typedef struct {
    ArchiveGuide guide;
    size_t next;      // of the earlier index's notes, which come in the same order
    JsonWriter notes; // the new index, as it grows
} ArchiveReuse;

typedef struct {
    char *items;
    int count;
    size_t size;
    ArchiveFields *fields;
} ArchiveList;

// Writes one item afresh, as an object.
typedef void ItemSaver(JsonWriter *writer, ArchiveFields *fields, void *item);

// Whether the list lies in the guide's block, and its items are small enough to be worth comparing.
bool reuse_takes(const ArchiveReuse *reuse, ArchiveList list);

// Writes the opening bracket and the items, as far as the last that is not empty. Nothing if all are.
void reuse_write_items(ArchiveReuse *reuse, JsonWriter *writer, ArchiveList list, ItemSaver *save);

ArchiveIndex *reuse_finish(ArchiveReuse *reuse);
