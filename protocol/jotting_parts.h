// What a jotting is made of, for jotting.c to build and jotting_output.c to read.
#pragma once

#include "protocol/jotting.h"

typedef enum {
    JOTTING_OBJECT,
    JOTTING_LIST,
    JOTTING_TEXT,
    JOTTING_INT,
    JOTTING_POINT,
    JOTTING_TRUE,
    JOTTING_JSON
} JottingKind;

typedef struct JottingPad JottingPad;

struct Jotting {
    Jotting *next;     // in its object or list
    const char *key;   // NULL in a list
    uint16_t initials; // its first two bytes, which tell most keys apart
    JottingKind kind;
    union {
        struct {
            Jotting *first;
            Jotting *last;
            JottingPad *pad;
        };
        const char *text;
        int64_t number;
        Point point;
        json_t *json;
    };
};

static inline uint16_t jotting_initials(const char *key) {
    return (uint16_t)((uint8_t)key[0] | (key[0] != '\0' ? (uint8_t)key[1] << 8 : 0));
}

static inline bool jotting_texts_match(const char *a, const char *b) {
    return a == b || strcmp(a, b) == 0;
}

static inline bool jotting_keys_match(const Jotting *a, const Jotting *b) {
    return a->key == b->key || (a->initials == b->initials && strcmp(a->key, b->key) == 0);
}

// Or NULL.
static inline Jotting *jotting_member(const Jotting *object, const char *key) {
    uint16_t initials = jotting_initials(key);
    Jotting *member = object->first;
    while (member != NULL && (member->initials != initials || !jotting_texts_match(member->key, key))) {
        member = member->next;
    }
    return member;
}
