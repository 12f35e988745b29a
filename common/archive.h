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
#include "common/fragments.h"

typedef struct Archive Archive;
typedef void ArchiveFields(Archive *archive, void *item);

// JSON text, which the caller frees.
char *archive_save(ArchiveFields *fields, void *item);

// Where the parts of a state lie in its saved text. One block of memory, which `free` frees.
typedef struct ArchiveIndex ArchiveIndex;

// A state that is being saved again, with how it was saved last. If it is one block, a list's item in it must
// be saved from its own bytes alone, and by one list only. If not, `size` is 0, and it is saved in fragments.
typedef struct {
    const void *block;
    size_t size;
    const void *earlier_block;
    const json_t *earlier_text;
    const ArchiveIndex *earlier_index; // or NULL
} ArchiveGuide;

// As archive_save, but it reuses the text of whatever has not changed, and sets the new text's index. Read
// the result with fragments_join.
json_t *archive_save_again(ArchiveFields *fields, void *item, ArchiveGuide guide, ArchiveIndex **index);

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

// Calls `fields`, whose members must follow from those bytes alone and from what they point to that never
// changes. Their text is one fragment, which is shared if the same fragment of the earlier state had the same
// bytes. That state must still exist.
void archive_fragment(Archive *archive, ArchiveFields *fields, void *item, const void *bytes, size_t size);
#define ARCHIVE_FRAGMENT(archive, fields, item)                                                              \
    archive_fragment(archive, fields, &(item), &(item), sizeof(item))

// A JSON object that is never changed, or NULL, as a fragment. Loading gives a copy, for the item to release.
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
