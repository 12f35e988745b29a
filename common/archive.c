#include "common/archive.h"

#include "common/archive_reuse.h"
#include "common/text.h"

#include <stdlib.h>

struct Archive {
    JsonWriter *saving;  // NULL when loading
    ArchiveReuse *reuse; // or NULL
    Field loading;
};

static char last_written(const JsonWriter *writer) {
    return writer->text[writer->length - 1];
}

// Returns whether it has any member.
static bool save_object(Archive *archive, ArchiveFields *fields, void *item) {
    json_writer_raw(archive->saving, "{");
    fields(archive, item);
    bool filled = last_written(archive->saving) != '{';
    json_writer_raw(archive->saving, "}");
    return filled;
}

static void save_afresh(JsonWriter *writer, ArchiveFields *fields, void *item) {
    save_object(&(Archive){.saving = writer}, fields, item);
}

static JsonWriter save_whole(ArchiveFields *fields, void *item, ArchiveReuse *reuse) {
    enum { USUAL_SIZE = 8192 };
    JsonWriter writer = {0};
    json_writer_grow(&writer, USUAL_SIZE);
    save_object(&(Archive){.saving = &writer, .reuse = reuse}, fields, item);
    return writer;
}

char *archive_save(ArchiveFields *fields, void *item) {
    JsonWriter writer = save_whole(fields, item, NULL);
    return json_writer_finish(&writer);
}

json_t *archive_save_again(ArchiveFields *fields, void *item, ArchiveGuide guide, ArchiveIndex **index) {
    ArchiveReuse reuse = reuse_start(guide);
    JsonWriter writer = save_whole(fields, item, &reuse);
    return reuse_finish(&reuse, &writer, index);
}

static void load_from(ArchiveFields *fields, void *item, Field saved) {
    Archive archive = {.loading = saved};
    fields(&archive, item);
}

bool archive_load(ArchiveFields *fields, void *item, const json_t *saved, Refusal *refusal) {
    load_from(fields, item, field_root(saved, refusal));
    return !refused(refusal);
}

bool archive_is_loading(const Archive *archive) {
    return archive->saving == NULL;
}

// Writes the key, which is a plain word, and returns the writer for its value.
static JsonWriter *member(Archive *archive, const char *key) {
    JsonWriter *writer = archive->saving;
    json_writer_separate(writer);
    json_writer_raw(writer, "\"");
    json_writer_raw(writer, key);
    json_writer_raw(writer, "\":");
    return writer;
}

static void save_ints(JsonWriter *writer, const int *values, int count) {
    for (int i = 0; i < count; i++) {
        json_writer_bytes(writer, i > 0 ? "," : "[", 1);
        json_writer_integer(writer, values[i]);
    }
    json_writer_raw(writer, "]");
}

static void save_text(Archive *archive, const char *key, const char *text) {
    json_writer_string(member(archive, key), text, strlen(text));
}

int archive_version(Archive *archive, int current) {
    int version = current;
    archive_int(archive, "version", &version, 1, INT32_MAX);
    if (version > current) {
        field_fault(field_at(archive->loading, "version"), "is %d: a newer Kohu saved this.", version);
    }
    return version;
}

void archive_int(Archive *archive, const char *key, int *value, int min, int max) {
    if (archive_is_loading(archive)) {
        Field field = field_at(archive->loading, key);
        bool zero_allowed = min <= 0 && max >= 0;
        *value = zero_allowed ? field_int_or(field, min, max, 0) : field_int(field, min, max);
    } else if (*value != 0) {
        json_writer_integer(member(archive, key), *value);
    }
}

void archive_flag(Archive *archive, const char *key, bool *value) {
    if (archive_is_loading(archive)) {
        *value = field_flag_or(field_at(archive->loading, key), false);
    } else if (*value) {
        json_writer_raw(member(archive, key), "true");
    }
}

static bool saves_fragments(const Archive *archive) {
    return archive->reuse != NULL && archive->reuse->fragments != NULL;
}

void archive_fragment(Archive *archive, ArchiveFields *fields, void *item, const void *bytes, size_t size) {
    if (saves_fragments(archive)) {
        reuse_write_fragment(archive->reuse, archive->saving, (ArchiveFragment){fields, bytes, size}, item,
                             save_afresh);
    } else {
        fields(archive, item);
    }
}

void archive_json(Archive *archive, const char *key, json_t **object) {
    if (archive_is_loading(archive)) {
        Field field = field_at(archive->loading, key);
        if (field_present(field) && !json_is_object(field.json)) {
            field_fault(field, "must be an object, in { }.");
        }
        json_decref(*object);
        *object = json_deep_copy(field.json);
    } else if (saves_fragments(archive)) {
        reuse_write_json(archive->reuse, archive->saving, key, object);
    } else if (*object != NULL) {
        json_writer_json(member(archive, key), *object);
    }
}

static int less_final_zeros(const int *values, int count) {
    static const int ZEROS[16];
    while (count >= COUNT_OF(ZEROS) &&
           memory_is_same(values + count - COUNT_OF(ZEROS), ZEROS, sizeof ZEROS)) {
        count -= COUNT_OF(ZEROS);
    }
    while (count > 0 && values[count - 1] == 0) {
        count--;
    }
    return count;
}

// A saved list may be shorter than `count`, so that a later release can raise a capacity.
void archive_ints(Archive *archive, const char *key, int *values, int count, int min, int max) {
    if (archive_is_loading(archive)) {
        Field list = field_at(archive->loading, key);
        int saved = field_list(list, 0, count);
        for (int i = 0; i < count; i++) {
            values[i] = i < saved ? field_int(field_item(list, i), min, max) : 0;
        }
        return;
    }
    int kept = less_final_zeros(values, count);
    if (kept > 0) {
        save_ints(member(archive, key), values, kept);
    }
}

void archive_flags(Archive *archive, const char *key, bool *flags, int count) {
    int *values = memory_zeroed((size_t)count, sizeof *values);
    for (int i = 0; i < count; i++) {
        values[i] = flags[i];
    }
    archive_ints(archive, key, values, count, 0, 1);
    for (int i = 0; i < count && archive_is_loading(archive); i++) {
        flags[i] = values[i];
    }
    free(values);
}

static void archive_pair(Archive *archive, const char *key, int *first, int *second, int limit) {
    int pair[] = {*first, *second};
    archive_ints(archive, key, pair, 2, -limit, limit);
    if (archive_is_loading(archive)) {
        *first = pair[0];
        *second = pair[1];
    }
}

void archive_point(Archive *archive, const char *key, Point *point) {
    archive_pair(archive, key, &point->x, &point->y, COORDINATE_MAX);
}

void archive_heading(Archive *archive, const char *key, Heading *heading) {
    archive_pair(archive, key, &heading->dx, &heading->dy, 2 * COORDINATE_MAX);
}

void archive_points(Archive *archive, const char *key, Point *points, int count) {
    if (archive_is_loading(archive)) {
        Field list = field_at(archive->loading, key);
        int saved = field_list(list, 0, count);
        for (int i = 0; i < count; i++) {
            points[i] = i < saved ? field_point(field_item(list, i)) : (Point){0, 0};
        }
    } else if (count > 0) {
        JsonWriter *writer = member(archive, key);
        for (int i = 0; i < count; i++) {
            json_writer_raw(writer, i > 0 ? "," : "[");
            save_ints(writer, (int[]){points[i].x, points[i].y}, 2);
        }
        json_writer_raw(writer, "]");
    }
}

void archive_text(Archive *archive, const char *key, char *text, int size) {
    if (archive_is_loading(archive)) {
        text_format(text, (size_t)size, "%s", field_text_or(field_at(archive->loading, key), size - 1, ""));
    } else if (text[0] != '\0') {
        save_text(archive, key, text);
    }
}

void archive_prose(Archive *archive, const char *key, char *text, int size) {
    if (archive_is_loading(archive) && field_present(field_at(archive->loading, key))) {
        text_format(text, (size_t)size, "%s", field_prose(field_at(archive->loading, key), size - 1));
    } else {
        archive_text(archive, key, text, size);
    }
}

void archive_bytes(Archive *archive, const char *key, uint8_t *bytes, size_t size) {
    if (archive_is_loading(archive)) {
        Field field = field_at(archive->loading, key);
        if (!text_from_hex(bytes, size, field_text(field, (int)(2 * size)))) {
            field_fault(field, "must be %zu hexadecimal digits.", 2 * size);
        }
        return;
    }
    char *hex = memory_zeroed(2 * size + 1, 1);
    text_to_hex(hex, bytes, size);
    save_text(archive, key, hex);
    free(hex);
}

int archive_word(Archive *archive, const char *key, int value, const char *const *words) {
    if (archive_is_loading(archive)) {
        return field_word_or(field_at(archive->loading, key), words, 0);
    }
    if (value != 0) {
        save_text(archive, key, words[value]);
    }
    return value;
}

void archive_object(Archive *archive, const char *key, ArchiveFields *fields, void *item) {
    if (archive_is_loading(archive)) {
        load_from(fields, item, field_at(archive->loading, key));
        return;
    }
    size_t without = archive->saving->length;
    member(archive, key);
    if (!save_object(archive, fields, item)) {
        archive->saving->length = without;
    }
}

// As reuse_write_items.
static void save_items(Archive *archive, ArchiveList list) {
    JsonWriter *writer = archive->saving;
    size_t kept = writer->length;
    for (int i = 0; i < list.count; i++) {
        json_writer_bytes(writer, i > 0 ? "," : "[", 1);
        kept = save_object(archive, list.fields, list.items + (size_t)i * list.size) ? writer->length : kept;
    }
    writer->length = kept;
}

// Items that are all zero at the end of the list load the same when left out.
static void save_list(Archive *archive, const char *key, ArchiveList list) {
    size_t without = archive->saving->length;
    JsonWriter *writer = member(archive, key);
    if (reuse_takes(archive->reuse, list)) {
        reuse_write_items(archive->reuse, writer, list, save_afresh);
    } else {
        save_items(archive, list);
    }
    if (last_written(writer) == ':') {
        writer->length = without;
    } else {
        json_writer_raw(writer, "]");
    }
}

void archive_list(Archive *archive, const char *key, ArchiveFields *fields, void *items, int count,
                  size_t size) {
    char *bytes = items;
    if (archive_is_loading(archive)) {
        Field list = field_at(archive->loading, key);
        field_list(list, 0, count);
        for (int i = 0; i < count; i++) {
            load_from(fields, bytes + (size_t)i * size, field_item(list, i));
        }
    } else if (count > 0) {
        save_list(archive, key, (ArchiveList){items, count, size, fields});
    }
}
