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
            json_writer_bytes(writer, length == EMPTY ? "{}" : reuse->guide.earlier_text + from + 1, length);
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
    json_writer_bytes(writer, reuse->guide.earlier_text + earlier->start, earlier->length);
    note->length = earlier->length;
    memcpy(note->lengths, earlier->lengths, count * sizeof(uint32_t));
}

ArchiveIndex *reuse_finish(ArchiveReuse *reuse) {
    size_t size = reuse->notes.length;
    char *notes = json_writer_finish(&reuse->notes);
    ArchiveIndex *index = memory_resized(NULL, sizeof *index + size);
    index->size = size;
    memcpy(index->notes, notes, size);
    free(notes);
    return index;
}
