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

// The earlier text of the fragment that comes next, if that has not changed.
static json_t *unchanged_fragment(const ArchiveReuse *reuse, ArchiveFragment fragment) {
    const ArchiveIndex *index = reuse->guide.earlier_index;
    if (index == NULL || reuse->notes.length >= index->size) {
        return NULL;
    }
    const ArchiveFragment *was = (const ArchiveFragment *)(index->notes + reuse->notes.length);
    bool same = was->fields == fragment.fields && was->size == fragment.size &&
                (was->bytes == fragment.bytes || fragment.size == 0 ||
                 memory_is_same(was->bytes, fragment.bytes, fragment.size));
    return same ? json_array_get(reuse->guide.earlier_text, json_array_size(reuse->fragments)) : NULL;
}

void reuse_write_fragment(ArchiveReuse *reuse, JsonWriter *writer, ArchiveFragment fragment, void *item,
                          ItemSaver *save) {
    json_t *text = json_incref(unchanged_fragment(reuse, fragment));
    if (text == NULL) {
        JsonWriter object = {0};
        save(&object, fragment.fields, item);
        text = json_stringn_nocheck(object.text + 1, object.length - EMPTY);
        free(object.text);
    }
    json_array_append_new(reuse->fragments, text);
    json_writer_bytes(&reuse->notes, (const char *)&fragment, sizeof fragment);
    if (json_string_length(text) > 0) {
        json_writer_separate(writer);
        json_writer_bytes(writer, &(char){FRAGMENT_MARK}, 1);
    }
}

ArchiveReuse reuse_start(ArchiveGuide guide) {
    return (ArchiveReuse){.guide = guide, .fragments = guide.size == 0 ? json_array() : NULL};
}

json_t *reuse_finish(ArchiveReuse *reuse, JsonWriter *writer, ArchiveIndex **index) {
    size_t size = reuse->notes.length;
    char *notes = json_writer_finish(&reuse->notes);
    *index = memory_resized(NULL, sizeof **index + size);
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
