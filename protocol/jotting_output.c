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

static void write_part(JsonWriter *writer, const Jotting *part);

static void write_collection(JsonWriter *writer, const Jotting *parent) {
    bool is_list = parent->kind == JOTTING_LIST;
    json_writer_bytes(writer, is_list ? "[" : "{", 1);
    for (const Jotting *part = parent->first; part != NULL; part = part->next) {
        if (is_list) {
            json_writer_bytes(writer, ",", part != parent->first);
        } else {
            json_writer_key(writer, part->key);
        }
        write_part(writer, part);
    }
    json_writer_bytes(writer, is_list ? "]" : "}", 1);
}

static void write_point(JsonWriter *writer, Point point) {
    json_writer_raw(writer, "[");
    json_writer_integer(writer, point.x);
    json_writer_raw(writer, ",");
    json_writer_integer(writer, point.y);
    json_writer_raw(writer, "]");
}

static void write_part(JsonWriter *writer, const Jotting *part) {
    switch (part->kind) {
    case JOTTING_TEXT:
        json_writer_string(writer, part->text, strlen(part->text));
        break;
    case JOTTING_INT:
        json_writer_integer(writer, part->number);
        break;
    case JOTTING_POINT:
        write_point(writer, part->point);
        break;
    case JOTTING_TRUE:
        json_writer_raw(writer, "true");
        break;
    case JOTTING_JSON:
        json_writer_json(writer, part->json);
        break;
    default:
        write_collection(writer, part);
    }
}

static bool are_equal(const Jotting *a, const Jotting *b);

static bool hold_the_same(const Jotting *a, const Jotting *b) {
    const Jotting *ours = a->first;
    const Jotting *theirs = b->first;
    for (; ours != NULL && theirs != NULL; ours = ours->next, theirs = theirs->next) {
        const Jotting *match = jotting_keys_match(ours, theirs) ? theirs : jotting_member(b, ours->key);
        if (match == NULL || !are_equal(ours, match)) {
            return false;
        }
    }
    return ours == theirs;
}

static bool are_equal_as_json(const Jotting *a, const Jotting *b) {
    json_t *ours = json_of(a);
    json_t *theirs = json_of(b);
    bool equal = json_equal(ours, theirs);
    json_decref(ours);
    json_decref(theirs);
    return equal;
}

static bool are_equal(const Jotting *a, const Jotting *b) {
    if (a->kind == JOTTING_JSON || b->kind == JOTTING_JSON) {
        return are_equal_as_json(a, b);
    }
    if (a->kind != b->kind) {
        return false;
    }
    switch (a->kind) {
    case JOTTING_TEXT:
        return jotting_texts_match(a->text, b->text);
    case JOTTING_INT:
        return a->number == b->number;
    case JOTTING_POINT:
        return a->point.x == b->point.x && a->point.y == b->point.y;
    case JOTTING_TRUE:
        return true;
    default:
        return hold_the_same(a, b);
    }
}

static void write_change_as_json(JsonWriter *writer, const Jotting *before, const Jotting *after) {
    json_t *earlier = json_of(before);
    json_t *later = json_of(after);
    patch_write_member(writer, after->key, earlier, later);
    json_decref(earlier);
    json_decref(later);
}

static void write_change(JsonWriter *writer, const Jotting *before, const Jotting *after) {
    if (before != NULL && (before->kind == JOTTING_JSON || after->kind == JOTTING_JSON)) {
        write_change_as_json(writer, before, after);
    } else if (before != NULL && before->kind == JOTTING_OBJECT && after->kind == JOTTING_OBJECT) {
        Nest nest = patch_open_nest(writer, after->key);
        jotting_write_patch(writer, before, after);
        patch_close_nest(writer, nest);
    } else if (before == NULL || !are_equal(before, after)) {
        json_writer_key(writer, after->key);
        write_part(writer, after);
    }
}

static void write_removals(JsonWriter *writer, const Jotting *before, const Jotting *after) {
    for (const Jotting *member = before->first; member != NULL; member = member->next) {
        if (jotting_member(after, member->key) == NULL) {
            json_writer_key(writer, member->key);
            json_writer_raw(writer, "null");
        }
    }
}

// The two nearly always have the same members in the same order.
void jotting_write_patch(JsonWriter *writer, const Jotting *before, const Jotting *after) {
    const Jotting *expected = before->first;
    for (const Jotting *member = after->first; member != NULL; member = member->next) {
        bool in_step = expected != NULL && jotting_keys_match(expected, member);
        write_change(writer, in_step ? expected : jotting_member(before, member->key), member);
        expected = in_step ? expected->next : expected;
    }
    if (expected != NULL) {
        write_removals(writer, before, after);
    }
}
