#include "common/fragments.h"

#include "common/json_writer.h"

#include <stdlib.h>

enum { DECIMAL = 10 };

typedef struct {
    const char *bytes;
    size_t size;
    size_t offset; // in the whole text
} Span;

// Goes through a list: the outline before a fragment, that fragment, and so on to the outline's end.
typedef struct {
    const json_t *text;
    size_t index;
    const char *outline; // what is left of it
    size_t offset;
} Cursor;

static Cursor cursor_at(const json_t *text) {
    return (Cursor){text, .outline = json_string_value(json_array_get(text, json_array_size(text) - 1))};
}

static size_t span_count(const json_t *text) {
    return 2 * json_array_size(text) - 1;
}

// Empty after the last.
static Span next_span(Cursor *cursor) {
    size_t index = cursor->index++;
    const json_t *fragment = json_array_get(cursor->text, index / 2);
    Span span = {"", 0, cursor->offset};
    if (index < span_count(cursor->text) && json_string_length(fragment) > 0) {
        span.bytes = index % 2 == 1 ? json_string_value(fragment) : cursor->outline;
        span.size = index % 2 == 1 ? json_string_length(fragment)
                                   : (size_t)(strchrnul(cursor->outline, FRAGMENT_MARK) - cursor->outline);
        cursor->outline += index % 2 == 1 ? 1 : span.size;
    }
    cursor->offset += span.size;
    return span;
}

char *fragments_join(const json_t *text) {
    if (!json_is_array(text)) {
        return json_is_string(text) ? memory_copy(json_string_value(text), json_string_length(text) + 1)
                                    : NULL;
    }
    size_t size = 0;
    for (size_t i = 0; i < json_array_size(text); i++) {
        size += json_string_length(json_array_get(text, i));
    }
    JsonWriter writer = {0};
    json_writer_grow(&writer, size);
    for (Cursor cursor = cursor_at(text); cursor.index < span_count(text);) {
        Span span = next_span(&cursor);
        json_writer_bytes(&writer, span.bytes, span.size);
    }
    return json_writer_finish(&writer);
}

// A run is written once it can grow no longer.
typedef struct {
    JsonWriter writer;
    size_t offset;
    size_t size;
} Abridgement;

static void end_run(Abridgement *out) {
    if (out->size > 0) {
        json_writer_bytes(&out->writer, &(char){FRAGMENT_MARK}, 1);
        json_writer_integer(&out->writer, (int64_t)out->offset);
        json_writer_raw(&out->writer, ",");
        json_writer_integer(&out->writer, (int64_t)out->size);
        json_writer_raw(&out->writer, ";");
        out->size = 0;
    }
}

static void refer(Abridgement *out, size_t offset, size_t size) {
    if (size > 0 && offset != out->offset + out->size) {
        end_run(out);
    }
    out->offset = out->size == 0 ? offset : out->offset;
    out->size += size;
}

// Only what lies between their common start and their common end is written out.
static void abridge_span(Abridgement *out, Span was, Span is) {
    size_t most = was.size < is.size ? was.size : is.size;
    size_t head = was.bytes == is.bytes || memory_is_same(was.bytes, is.bytes, most) ? most : 0;
    while (head < most && was.bytes[head] == is.bytes[head]) {
        head++;
    }
    size_t tail = 0;
    while (head + tail < most && was.bytes[was.size - tail - 1] == is.bytes[is.size - tail - 1]) {
        tail++;
    }
    refer(out, was.offset, head);
    if (head + tail < is.size) {
        end_run(out);
        json_writer_bytes(&out->writer, is.bytes + head, is.size - head - tail);
    }
    refer(out, was.offset + was.size - tail, tail);
}

char *fragments_abridge(const json_t *earlier, const json_t *later) {
    if (!json_is_array(earlier) || !json_is_array(later)) {
        return fragments_join(later);
    }
    Abridgement out = {0};
    Cursor was = cursor_at(earlier);
    for (Cursor is = cursor_at(later); is.index < span_count(later);) {
        abridge_span(&out, next_span(&was), next_span(&is));
    }
    end_run(&out);
    return json_writer_finish(&out.writer);
}

static bool read_number(const char **text, char ending, size_t most, size_t *number) {
    char *end = NULL;
    *number = strtoull(*text, &end, DECIMAL);
    bool read = end != *text && *end == ending && *number <= most;
    *text = end + read;
    return read;
}

char *fragments_restore(const char *earlier, const char *abridged) {
    size_t whole = strlen(earlier);
    JsonWriter writer = {0};
    json_writer_grow(&writer, whole + strlen(abridged));
    for (const char *mark; (mark = strchr(abridged, FRAGMENT_MARK)) != NULL;) {
        json_writer_bytes(&writer, abridged, (size_t)(mark - abridged));
        abridged = mark + 1;
        size_t offset = 0;
        size_t size = 0;
        if (!read_number(&abridged, ',', whole, &offset) ||
            !read_number(&abridged, ';', whole - offset, &size)) {
            free(writer.text);
            return NULL;
        }
        json_writer_bytes(&writer, earlier + offset, size);
    }
    json_writer_raw(&writer, abridged);
    return json_writer_finish(&writer);
}
