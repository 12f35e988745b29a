// Saves and loads state field by field. One function names a struct's fields and serves both directions, so
// the two cannot drift apart:
//
//     static void archive_horse(Archive *archive, void *item) {
//         Horse *horse = item;
//         archive_point(archive, "at", &horse->at);
//         archive_int(archive, "rider", &horse->rider, NOBODY, MEN_MAX - 1);
//     }
//
// A zero is not written and an absent field loads as zero, so a new field whose old meaning is zero needs no
// migration. Keys and words are part of the storage format: once released they keep their meaning.
#pragma once

#include "common/field.h"

typedef struct Archive Archive;
typedef void ArchiveFields(Archive *archive, void *item);

// JSON text, which the caller frees.
char *archive_save(ArchiveFields *fields, void *item);

// Where the small items of lists lie in a saved text. One block of memory, which `free` frees.
typedef struct ArchiveIndex ArchiveIndex;

// A block that is being saved again, with what it was and how it was saved. In it, a list's item must be
// saved from its own bytes alone, and by one list only.
typedef struct {
    const void *block;
    size_t size;
    const void *earlier_block;
    const char *earlier_text;
    const ArchiveIndex *earlier_index; // or NULL
} ArchiveGuide;

// As archive_save, but it copies the text of each item that has not changed. Sets the new text's index.
char *archive_save_again(ArchiveFields *fields, void *item, ArchiveGuide guide, ArchiveIndex **index);

// False, with the path and cause, if a value has the wrong type or lies outside its range.
bool archive_load(ArchiveFields *fields, void *item, const json_t *saved, Refusal *refusal);

bool archive_is_loading(const Archive *archive);

// The version that the item was saved with, which is `current` when saving. A newer one fails the load.
int archive_version(Archive *archive, int current);

void archive_int(Archive *archive, const char *key, int *value, int min, int max);
void archive_flag(Archive *archive, const char *key, bool *value);
void archive_point(Archive *archive, const char *key, Point *point);
void archive_heading(Archive *archive, const char *key, Heading *heading);
void archive_text(Archive *archive, const char *key, char *text, int size);
void archive_prose(Archive *archive, const char *key, char *text, int size); // may have line breaks
void archive_bytes(Archive *archive, const char *key, uint8_t *bytes, size_t size);

// A JSON object that is never changed, or NULL. Loading gives a copy, for the item to release.
void archive_json(Archive *archive, const char *key, json_t **object);

// An enum, stored by name so that all but its first value may change order. Returns the value to keep:
//     man->stance = archive_word(archive, "stance", man->stance, STANCE_WORDS);
int archive_word(Archive *archive, const char *key, int value, const char *const *words);

void archive_object(Archive *archive, const char *key, ArchiveFields *fields, void *item);

// Exactly `count` items of `size` bytes. For a list whose length varies, archive the length first.
void archive_list(Archive *archive, const char *key, ArchiveFields *fields, void *items, int count,
                  size_t size);
void archive_ints(Archive *archive, const char *key, int *values, int count, int min, int max);
void archive_flags(Archive *archive, const char *key, bool *flags, int count);
void archive_points(Archive *archive, const char *key, Point *points, int count);
