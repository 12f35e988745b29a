// For archive_save_again: copies the earlier text of a list's unchanged items, or shares that of a fragment.
#pragma once

#include "common/archive.h"
#include "common/json_writer.h"

typedef struct {
    ArchiveGuide guide;
    size_t next;       // of the earlier index's notes, which come in the same order
    JsonWriter notes;  // the new index, as it grows
    json_t *fragments; // NULL for a state that is one block
} ArchiveReuse;

typedef struct {
    char *items;
    int count;
    size_t size;
    ArchiveFields *fields;
} ArchiveList;

typedef struct {
    ArchiveFields *fields; // NULL if the bytes are a pointer to a JSON object
    const void *bytes;
    size_t size;
} ArchiveFragment;

// Writes one item afresh, as an object.
typedef void ItemSaver(JsonWriter *writer, ArchiveFields *fields, void *item);

// Whether the list lies in the guide's block, and its items are small enough to be worth comparing.
bool reuse_takes(const ArchiveReuse *reuse, ArchiveList list);

// Writes the opening bracket and the items, as far as the last that is not empty. Nothing if all are.
void reuse_write_items(ArchiveReuse *reuse, JsonWriter *writer, ArchiveList list, ItemSaver *save);

// Adds the fragment's members to the object that is open.
void reuse_write_fragment(ArchiveReuse *reuse, JsonWriter *writer, ArchiveFragment fragment, void *item,
                          ItemSaver *save);

// Adds a member whose value is that object, unless it is NULL.
void reuse_write_json(ArchiveReuse *reuse, JsonWriter *writer, const char *key, json_t *const *object);

ArchiveReuse reuse_start(ArchiveGuide guide);

// Takes the writer's text, and returns the whole.
json_t *reuse_finish(ArchiveReuse *reuse, JsonWriter *writer, ArchiveIndex **index);
