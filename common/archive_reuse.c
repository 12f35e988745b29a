#include "common/archive_reuse.h"

#include <stdlib.h>

enum {
    SMALL_ITEM = 512, // bytes; a larger one nearly always has some change in it
    EMPTY = sizeof "{}" - 1,
};

// Where one list lay in the text.
typedef struct {
    uint32_t place; // in the block
    uint32_t count;
    uint32_t start;
    uint32_t length;
    uint32_t lengths[]; // of each item, even one that was left off the end
} Note;

// Of lists, or for a state that is saved in fragments, each ArchiveFragment.
struct ArchiveIndex {
    size_t size;
    char notes[];
};

static size_t note_size(size_t count) {
    return sizeof(Note) + count * sizeof(uint32_t);
}

static size_t place_of(const ArchiveReuse *reuse, ArchiveList list) {
    return (uintptr_t)list.items - (uintptr_t)reuse->guide.block;
}

bool reuse_takes(const ArchiveReuse *reuse, ArchiveList list) {
    return reuse != NULL && list.count > 0 && list.size <= SMALL_ITEM &&
           place_of(reuse, list) < reuse->guide.size;
}

// An empty one if the list was not in the earlier text.
static const Note *earlier_note(ArchiveReuse *reuse, size_t place) {
    static const Note NO_NOTE = {0};
    const ArchiveIndex *index = reuse->guide.earlier_index;
    for (size_t at = reuse->next; index != NULL && at < index->size;) {
        const Note *note = (const Note *)(index->notes + at);
        at += note_size(note->count);
        if (note->place == place) {
            reuse->next = at;
            return note;
        }
    }
    return &NO_NOTE;
}

static const char *earlier_text(const ArchiveReuse *reuse) {
    return json_string_value(reuse->guide.earlier_text);
}

static bool is_unchanged(const ArchiveReuse *reuse, const char *bytes, size_t size) {
    const char *earlier = reuse->guide.earlier_block;
    return memory_is_same(bytes, earlier + (bytes - (const char *)reuse->guide.block), size);
}

static void write_each(const ArchiveReuse *reuse, JsonWriter *writer, ArchiveList list, ItemSaver *save,
                       const Note *earlier, Note *note) {
    size_t from = earlier->start;
    for (uint32_t i = 0; i < note->count; i++) {
        char *item = list.items + i * list.size;
        size_t length = i < earlier->count ? earlier->lengths[i] : 0;
        json_writer_bytes(writer, i > 0 ? "," : "[", 1);
        size_t start = writer->length;
        if (length == 0 || !is_unchanged(reuse, item, list.size)) {
            save(writer, list.fields, item);
        } else {
            json_writer_bytes(writer, length == EMPTY ? "{}" : earlier_text(reuse) + from + 1, length);
        }
        from += 1 + length;
        note->lengths[i] = (uint32_t)(writer->length - start);
        note->length = note->lengths[i] > EMPTY ? (uint32_t)writer->length - note->start : note->length;
    }
    writer->length = note->start + note->length;
}

void reuse_write_items(ArchiveReuse *reuse, JsonWriter *writer, ArchiveList list, ItemSaver *save) {
    size_t count = (size_t)list.count;
    Note *note = (Note *)json_writer_room(&reuse->notes, note_size(count));
    reuse->notes.length += note_size(count);
    *note = (Note){(uint32_t)place_of(reuse, list), (uint32_t)count, (uint32_t)writer->length, 0};
    const Note *earlier = earlier_note(reuse, note->place);
    if (earlier->count != count || !is_unchanged(reuse, list.items, count * list.size)) {
        write_each(reuse, writer, list, save, earlier, note);
        return;
    }
    json_writer_bytes(writer, earlier_text(reuse) + earlier->start, earlier->length);
    note->length = earlier->length;
    memcpy(note->lengths, earlier->lengths, count * sizeof(uint32_t));
}

// The bytes that the next fragment had in the earlier state, or NULL if it was of another kind.
static const void *earlier_bytes(const ArchiveReuse *reuse, ArchiveFragment fragment) {
    const ArchiveIndex *index = reuse->guide.earlier_index;
    if (index == NULL || reuse->notes.length >= index->size) {
        return NULL;
    }
    const ArchiveFragment *was = (const ArchiveFragment *)(index->notes + reuse->notes.length);
    return was->fields == fragment.fields && was->size == fragment.size ? was->bytes : NULL;
}

static json_t *earlier_fragment(const ArchiveReuse *reuse) {
    return json_array_get(reuse->guide.earlier_text, json_array_size(reuse->fragments));
}

// Takes the text.
static void add_fragment(ArchiveReuse *reuse, JsonWriter *writer, ArchiveFragment fragment, json_t *text) {
    json_array_append_new(reuse->fragments, text);
    json_writer_bytes(&reuse->notes, (const char *)&fragment, sizeof fragment);
    if (json_string_length(text) > 0) {
        json_writer_separate(writer);
        json_writer_bytes(writer, &(char){FRAGMENT_MARK}, 1);
    }
}

// Takes an object's text, and leaves off its braces.
static json_t *members_in(JsonWriter *object) {
    json_t *text = json_stringn_nocheck(object->text + 1, object->length - EMPTY);
    free(object->text);
    return text;
}

void reuse_write_fragment(ArchiveReuse *reuse, JsonWriter *writer, ArchiveFragment fragment, void *item,
                          ItemSaver *save) {
    const void *was = earlier_bytes(reuse, fragment);
    if (was != NULL &&
        (was == fragment.bytes || fragment.size == 0 || memory_is_same(was, fragment.bytes, fragment.size))) {
        add_fragment(reuse, writer, fragment, json_incref(earlier_fragment(reuse)));
        return;
    }
    JsonWriter object = {0};
    save(&object, fragment.fields, item);
    add_fragment(reuse, writer, fragment, members_in(&object));
}

static void write_members(JsonWriter *writer, json_t *object, void *from) {
    for (; from != NULL; from = json_object_iter_next(object, from)) {
        json_writer_key(writer, json_object_iter_key(from));
        json_writer_json(writer, json_object_iter_value(from));
    }
}

// Such objects grow at the end, so the text of the members that both begin with is copied.
static json_t *members_since(json_t *object, json_t *earlier, const json_t *earlier_members) {
    void *is = json_object_iter(object);
    void *was = json_object_iter(earlier);
    while (is != NULL && was != NULL && json_object_iter_value(is) == json_object_iter_value(was) &&
           strcmp(json_object_iter_key(is), json_object_iter_key(was)) == 0) {
        is = json_object_iter_next(object, is);
        was = json_object_iter_next(earlier, was);
    }
    JsonWriter writer = {0};
    json_writer_raw(&writer, "{");
    if (is != json_object_iter(object)) {
        write_members(&writer, earlier, was); // to measure the rest, with the brace in place of its comma
        size_t kept = json_string_length(earlier_members) - (was != NULL ? writer.length : 0);
        writer.length = 1;
        json_writer_bytes(&writer, json_string_value(earlier_members), kept);
    }
    write_members(&writer, object, is);
    json_writer_raw(&writer, "}");
    return members_in(&writer);
}

void reuse_write_json(ArchiveReuse *reuse, JsonWriter *writer, const char *key, json_t *const *object) {
    ArchiveFragment fragment = {NULL, (const void *)object, sizeof(json_t *)};
    json_t *const *was = (json_t *const *)earlier_bytes(reuse, fragment);
    json_t *text = was != NULL && *was == *object
                       ? json_incref(earlier_fragment(reuse))
                       : members_since(*object, was ? *was : NULL, earlier_fragment(reuse));
    if (*object != NULL) {
        json_writer_key(writer, key);
        json_writer_raw(writer, "{");
    }
    add_fragment(reuse, writer, fragment, text);
    json_writer_raw(writer, *object != NULL ? "}" : "");
}

ArchiveReuse reuse_start(ArchiveGuide guide) {
    return (ArchiveReuse){.guide = guide, .fragments = guide.size == 0 ? json_array() : NULL};
}

json_t *reuse_finish(ArchiveReuse *reuse, JsonWriter *writer, ArchiveIndex **index) {
    size_t size = reuse->notes.length;
    char *notes = json_writer_finish(&reuse->notes);
    *index = memory_new(sizeof **index + size);
    (*index)->size = size;
    memcpy((*index)->notes, notes, size);
    free(notes);
    json_t *text = json_stringn_nocheck(writer->text, writer->length);
    free(writer->text);
    if (json_array_size(reuse->fragments) == 0) {
        json_decref(reuse->fragments);
        return text;
    }
    json_array_append_new(reuse->fragments, text);
    return reuse->fragments;
}
