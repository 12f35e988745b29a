// A view's pieces and panels, drawn only to be compared. Every command draws dozens and sends a few members
// of each, and a jansson tree costs several times as much to build, compare and free.
//
// The functions are those of wire.h, and give the same JSON. Texts are copied. Keys and words are not, so
// they must outlast the jotting, as what is in quotes or in a setting does.
#pragma once

#include "common/geometry.h"
#include "common/json_writer.h"
#include "common/text.h"

typedef struct Jotting Jotting;

// An empty object. Freeing it frees all its parts.
Jotting *jotting_begin(void);
void jotting_free(Jotting *whole);

bool jotting_has(const Jotting *object, const char *key);

// A copy that lasts, of a key such as a handle.
const char *jot_key(Jotting *part, const char *key);

void jot_word(Jotting *object, const char *key, const char *word);
void jot_text(Jotting *object, const char *key, const char *text);
void jot_int(Jotting *object, const char *key, int64_t value);
void jot_point(Jotting *object, const char *key, Point point);
void jot_flag(Jotting *object, const char *key, bool flag);

// For what is seldom drawn, or drawn once and shared. Each takes the reference.
void jot_json(Jotting *object, const char *key, json_t *json);
void jot_members(Jotting *object, json_t *members);

Jotting *jot_object(Jotting *parent, const char *key);
Jotting *jot_list(Jotting *parent, const char *key);

Jotting *jot_append(Jotting *parent, const char *key);
void jot_append_word(Jotting *parent, const char *key, const char *word);
void jot_append_text(Jotting *parent, const char *key, const char *text);

static inline void jot_tag(Jotting *part, const char *tag, bool applies) {
    if (applies) {
        jot_append_word(part, "tags", tag);
    }
}

void jot_row(Jotting *parent, const char *key, const char *label, const char *value);

// Frees the jotting, and gives its JSON.
json_t *jotting_finish(Jotting *whole);
