#include "protocol/jotting_parts.h"

#include <stdalign.h>
#include <stdlib.h>

enum { LEAF_SIZE = 8000 };

typedef struct Leaf {
    struct Leaf *earlier;
    char bytes[];
} Leaf;

// All of one jotting's memory, which is taken in order and freed at once.
struct JottingPad {
    Leaf *leaf;
    char *unused;
    size_t room;
    json_t *held; // a list of the JSON that parts refer to, or NULL
};

static void turn_leaf(JottingPad *pad, size_t size) {
    Leaf *leaf = memory_resized(NULL, sizeof *leaf + LEAF_SIZE + size);
    leaf->earlier = pad->leaf;
    *pad = (JottingPad){leaf, leaf->bytes, LEAF_SIZE + size, pad->held};
}

static inline void *take(JottingPad *pad, size_t size) {
    size = (size + alignof(Jotting) - 1) / alignof(Jotting) * alignof(Jotting);
    if (size > pad->room) {
        turn_leaf(pad, size);
    }
    void *taken = pad->unused;
    pad->unused += size;
    pad->room -= size;
    return taken;
}

static const char *keep_text(JottingPad *pad, const char *text) {
    if (text == NULL) {
        return NULL;
    }
    size_t size = strlen(text) + 1;
    return memcpy(take(pad, size), text, size);
}

Jotting *jotting_begin(void) {
    JottingPad first = {0};
    JottingPad *pad = take(&first, sizeof *pad);
    *pad = first;
    Jotting *whole = take(pad, sizeof *whole);
    *whole = (Jotting){.kind = JOTTING_OBJECT, .pad = pad};
    return whole;
}

void jotting_free(Jotting *whole) {
    json_decref(whole->pad->held);
    for (Leaf *leaf = whole->pad->leaf, *earlier = NULL; leaf != NULL; leaf = earlier) {
        earlier = leaf->earlier;
        free(leaf);
    }
}

static inline Jotting *add_part(Jotting *parent) {
    Jotting *part = take(parent->pad, sizeof *part);
    *part = (Jotting){.pad = parent->pad};
    *(parent->last ? &parent->last->next : &parent->first) = part;
    parent->last = part;
    return part;
}

// A member that is set again keeps its place.
static inline Jotting *member_of_kind(Jotting *object, const char *key, JottingKind kind) {
    Jotting *member = jotting_member(object, key);
    if (member == NULL) {
        member = add_part(object);
    } else if (member->kind == kind) {
        return member;
    }
    *member = (Jotting){member->next, key, jotting_initials(key), kind, .pad = object->pad};
    return member;
}

bool jotting_has(const Jotting *object, const char *key) {
    return jotting_member(object, key) != NULL;
}

void jot_word(Jotting *object, const char *key, const char *word) {
    if (word != NULL) {
        member_of_kind(object, key, JOTTING_TEXT)->text = word;
    }
}

void jot_text(Jotting *object, const char *key, const char *text) {
    jot_word(object, key, keep_text(object->pad, text));
}

const char *jot_key(Jotting *part, const char *key) {
    return keep_text(part->pad, key);
}

void jot_int(Jotting *object, const char *key, int64_t value) {
    member_of_kind(object, key, JOTTING_INT)->number = value;
}

void jot_point(Jotting *object, const char *key, Point point) {
    member_of_kind(object, key, JOTTING_POINT)->point = point;
}

void jot_flag(Jotting *object, const char *key, bool flag) {
    if (flag) {
        member_of_kind(object, key, JOTTING_TRUE);
    }
}

void jot_json(Jotting *object, const char *key, json_t *json) {
    if (object->pad->held == NULL) {
        object->pad->held = json_array();
    }
    json_array_append_new(object->pad->held, json);
    member_of_kind(object, key, JOTTING_JSON)->json = json;
}

void jot_members(Jotting *object, json_t *members) {
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(members, key, value) {
        jot_json(object, jot_key(object, key), json_incref(value));
    }
    json_decref(members);
}

Jotting *jot_object(Jotting *parent, const char *key) {
    return member_of_kind(parent, key, JOTTING_OBJECT);
}

Jotting *jot_list(Jotting *parent, const char *key) {
    return member_of_kind(parent, key, JOTTING_LIST);
}

Jotting *jot_append(Jotting *parent, const char *key) {
    return add_part(jot_list(parent, key));
}

void jot_append_word(Jotting *parent, const char *key, const char *word) {
    Jotting *list = jot_list(parent, key);
    if (word != NULL) {
        *add_part(list) = (Jotting){.kind = JOTTING_TEXT, .text = word};
    }
}

void jot_append_text(Jotting *parent, const char *key, const char *text) {
    jot_append_word(parent, key, keep_text(parent->pad, text));
}

void jot_row(Jotting *parent, const char *key, const char *label, const char *value) {
    Jotting *row = jot_append(parent, key);
    jot_text(row, "label", label);
    jot_text(row, "value", value);
}
