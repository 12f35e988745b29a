#include "common/copyist.h"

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

static size_t place_of(const Copyist *copyist, ArchiveList list) {
    return (uintptr_t)list.items - (uintptr_t)copyist->guide.block;
}

bool copyist_takes(const Copyist *copyist, ArchiveList list) {
    return copyist != NULL && list.count > 0 && list.size <= SMALL_ITEM &&
           place_of(copyist, list) < copyist->guide.size;
}

// An empty one if the list was not in the earlier text.
static const Note *earlier_note(Copyist *copyist, size_t place) {
    static const Note NO_NOTE = {0};
    const ArchiveIndex *index = copyist->guide.earlier_index;
    for (size_t at = copyist->next; index != NULL && at < index->size;) {
        const Note *note = (const Note *)(index->notes + at);
        at += note_size(note->count);
        if (note->place == place) {
            copyist->next = at;
            return note;
        }
    }
    return &NO_NOTE;
}

static bool is_unchanged(const Copyist *copyist, const char *bytes, size_t size) {
    const char *earlier = copyist->guide.earlier_block;
    return memory_is_same(bytes, earlier + (bytes - (const char *)copyist->guide.block), size);
}

static void write_each(const Copyist *copyist, Scribe *scribe, ArchiveList list, ItemSaver *save,
                       const Note *earlier, Note *note) {
    size_t from = earlier->start;
    for (uint32_t i = 0; i < note->count; i++) {
        char *item = list.items + i * list.size;
        size_t length = i < earlier->count ? earlier->lengths[i] : 0;
        scribe_bytes(scribe, i > 0 ? "," : "[", 1);
        size_t start = scribe->length;
        if (length == 0 || !is_unchanged(copyist, item, list.size)) {
            save(scribe, list.fields, item);
        } else {
            scribe_bytes(scribe, length == EMPTY ? "{}" : copyist->guide.earlier_text + from + 1, length);
        }
        from += 1 + length;
        note->lengths[i] = (uint32_t)(scribe->length - start);
        note->length = note->lengths[i] > EMPTY ? (uint32_t)scribe->length - note->start : note->length;
    }
    scribe->length = note->start + note->length;
}

void copyist_write_items(Copyist *copyist, Scribe *scribe, ArchiveList list, ItemSaver *save) {
    size_t count = (size_t)list.count;
    Note *note = (Note *)scribe_room(&copyist->notes, note_size(count));
    copyist->notes.length += note_size(count);
    *note = (Note){(uint32_t)place_of(copyist, list), (uint32_t)count, (uint32_t)scribe->length, 0};
    const Note *earlier = earlier_note(copyist, note->place);
    if (earlier->count != count || !is_unchanged(copyist, list.items, count * list.size)) {
        write_each(copyist, scribe, list, save, earlier, note);
        return;
    }
    scribe_bytes(scribe, copyist->guide.earlier_text + earlier->start, earlier->length);
    note->length = earlier->length;
    memcpy(note->lengths, earlier->lengths, count * sizeof(uint32_t));
}

ArchiveIndex *copyist_finish(Copyist *copyist) {
    size_t size = copyist->notes.length;
    char *notes = scribe_finish(&copyist->notes);
    ArchiveIndex *index = memory_resized(NULL, sizeof *index + size);
    index->size = size;
    memcpy(index->notes, notes, size);
    free(notes);
    return index;
}
