// Turns a jotting into JSON, or two into the patch between them.
#include "protocol/jotting_parts.h"
#include "protocol/patch.h"
#include "protocol/wire.h"

static json_t *json_of(const Jotting *part);

static json_t *fill(json_t *collection, const Jotting *parent) {
    for (const Jotting *part = parent->first; part != NULL; part = part->next) {
        if (parent->kind == JOTTING_LIST) {
            json_array_append_new(collection, json_of(part));
        } else {
            json_object_set_new_nocheck(collection, part->key, json_of(part));
        }
    }
    return collection;
}

static json_t *json_of(const Jotting *part) {
    switch (part->kind) {
    case JOTTING_OBJECT:
        return fill(json_object(), part);
    case JOTTING_LIST:
        return fill(json_array(), part);
    case JOTTING_TEXT:
        return json_string(part->text);
    case JOTTING_INT:
        return json_integer(part->number);
    case JOTTING_POINT:
        return wire_point(part->point);
    case JOTTING_TRUE:
        return json_true();
    default:
        return json_incref(part->json);
    }
}

json_t *jotting_finish(Jotting *whole) {
    json_t *json = json_of(whole);
    jotting_free(whole);
    return json;
}
