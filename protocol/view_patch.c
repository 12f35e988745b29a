// The patch between two views, for which only the parts that differ are drawn.
#include "common/json_memory.h"
#include "protocol/patch.h"
#include "protocol/view_tree.h"

// A part, or else a whole member, that only one of the two objects has.
typedef struct Change {
    struct Change *next;
    bool is_new;
    const Part *part;
    const View *member;
} Change;

struct Comparison {
    Change *changes;
    const char *patch; // their members, with no comma before the first
    size_t size;
};

// One object's changes, as they are found.
typedef struct {
    const View *after;
    Change *first;
    Change **end;
} Changes;

static bool draw_alike(const Part *a, const Part *b) {
    return a->draw == b->draw && a->fixed == b->fixed && a->size == b->size &&
           (a->record == b->record || memory_is_same(a->record, b->record, a->size));
}

// False unless both are lists.
static bool lists_draw_alike(const View *one, const View *other) {
    const Part *a = one->first;
    const Part *b = other->first;
    while (a != NULL && b != NULL && draw_alike(a, b)) {
        a = a->next;
        b = b->next;
    }
    return a == b && one->is_list && other->is_list;
}

static void add_change(Changes *changes, Change change) {
    *changes->end = view_allocate(changes->after, sizeof change);
    **changes->end = change;
    changes->end = &(*changes->end)->next;
}

static void add_parts(Changes *changes, bool is_new, const Part *from, const Part *until) {
    for (const Part *part = from; part != until; part = part->next) {
        add_change(changes, (Change){.is_new = is_new, .part = part});
    }
}

// Parts nearly always keep their order. One that does not is merely drawn twice.
static void compare_parts(Changes *changes, const Part *earlier, const Part *later) {
    for (; later != NULL; later = later->next) {
        const Part *match = earlier;
        while (match != NULL && !draw_alike(match, later)) {
            match = match->next;
        }
        if (match == NULL) {
            add_parts(changes, true, later, later->next);
        } else {
            add_parts(changes, false, earlier, match);
            earlier = match->next;
        }
    }
    add_parts(changes, false, earlier, NULL);
}

static bool change_is_alike(const Change *a, const Change *b) {
    if (a->is_new != b->is_new || (a->part == NULL) != (b->part == NULL)) {
        return false;
    }
    return a->part != NULL
               ? draw_alike(a->part, b->part)
               : strcmp(a->member->key, b->member->key) == 0 && lists_draw_alike(a->member, b->member);
}

static bool changes_are_alike(const Change *a, const Change *b) {
    while (a != NULL && b != NULL && change_is_alike(a, b)) {
        a = a->next;
        b = b->next;
    }
    return a == b;
}

static bool starts_with(const json_t *list, const json_t *start, size_t known) {
    while (known < json_array_size(start) &&
           json_equal(json_array_get(start, known), json_array_get(list, known))) {
        known++;
    }
    return known == json_array_size(start);
}

// An earlier member is drawn only as far as it takes to show that `later`, which may be NULL, differs.
static json_t *draw_earlier(const View *member, const json_t *later) {
    if (!member->is_list) {
        return json_is_object(later) ? view_draw(member) : json_object();
    }
    json_t *list = json_array();
    bool alike = json_is_array(later);
    for (const Part *part = member->first; part != NULL && alike; part = part->next) {
        size_t known = json_array_size(list);
        part->draw(list, part->fixed, part->record);
        alike = starts_with(later, list, known);
    }
    return list;
}

// One side of the changes: the earlier if `later` is given.
static json_t *draw_changes(const Change *change, const json_t *later) {
    json_t *object = json_object();
    for (; change != NULL; change = change->next) {
        const View *member = change->member;
        if (change->is_new != (later == NULL)) {
            continue;
        }
        if (member == NULL) {
            change->part->draw(object, change->part->fixed, change->part->record);
        } else {
            json_object_set_new_nocheck(object, member->key,
                                        change->is_new
                                            ? view_draw(member)
                                            : draw_earlier(member, json_object_get(later, member->key)));
        }
    }
    return object;
}

static void draw_patch(JsonWriter *writer, const Change *changes) {
    json_t *is = draw_changes(changes, NULL);
    json_t *was = draw_changes(changes, is);
    patch_write(writer, was, is);
    json_decref(was);
    json_decref(is);
}

// The result has its own copy of the text, as the neighbour may be freed first.
static const Comparison *write_changes(JsonWriter *writer, const Changes *changes,
                                       const Comparison *neighbour) {
    size_t start = writer->length;
    if (neighbour == NULL || !changes_are_alike(neighbour->changes, changes->first)) {
        draw_patch(writer, changes->first);
    } else if (neighbour->size > 0) {
        json_writer_separate(writer);
        json_writer_bytes(writer, neighbour->patch, neighbour->size);
    }
    start += writer->length > start && writer->text[start] == ',';
    size_t size = writer->length - start;
    Comparison *comparison = view_allocate(changes->after, sizeof *comparison + size);
    *comparison = (Comparison){changes->first, memcpy(comparison + 1, writer->text + start, size), size};
    return comparison;
}

static void compare_objects(JsonWriter *writer, const View *before, View *after, const View *neighbour);

static void compare_member(JsonWriter *writer, Changes *changes, const View *before, View *after,
                           const View *neighbour) {
    if (before != NULL && !before->is_list && !after->is_list) {
        Nest nest = patch_open_nest(writer, after->key);
        compare_objects(writer, before, after, neighbour != NULL ? view_find(neighbour, after->key) : NULL);
        patch_close_nest(writer, nest);
    } else if (before == NULL || !lists_draw_alike(before, after)) {
        if (before != NULL) {
            add_change(changes, (Change){.member = before});
        }
        add_change(changes, (Change){.is_new = true, .member = after});
    }
}

static void compare_objects(JsonWriter *writer, const View *before, View *after, const View *neighbour) {
    Changes changes = {.after = after, .end = &changes.first};
    compare_parts(&changes, before->first, after->first);
    for (View *member = after->members; member != NULL; member = member->next) {
        compare_member(writer, &changes, view_find(before, member->key), member, neighbour);
    }
    for (const View *member = before->members; member != NULL; member = member->next) {
        if (view_find(after, member->key) == NULL) {
            add_change(&changes, (Change){.member = member});
        }
    }
    if (changes.first != NULL) {
        after->comparison = write_changes(writer, &changes, neighbour != NULL ? neighbour->comparison : NULL);
    }
}

void view_write_patch(JsonWriter *writer, const View *before, View *after, const View *neighbour) {
    json_scratch_open();
    compare_objects(writer, before, after, neighbour);
    json_scratch_close();
}
