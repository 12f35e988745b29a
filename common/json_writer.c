#include "common/json_writer.h"

#include "common/text.h"

#include <stdlib.h>

enum { FIRST_ROOM = 1024, REAL_SIZE = 40, PLAIN_DIGITS = 15 };

void json_writer_grow(JsonWriter *writer, size_t more) {
    writer->room = 2 * writer->room + more + FIRST_ROOM;
    writer->text = memory_resized(writer->text, writer->room);
}

void json_writer_integer(JsonWriter *writer, int64_t value) {
    char *out = json_writer_room(writer, DIGITS_SIZE);
    writer->length += (size_t)(text_write_digits(out, value) - out);
}

static bool needs_escape(char byte) {
    return (unsigned char)byte < ' ' || byte == '"' || byte == '\\';
}

static void write_escape(JsonWriter *writer, char byte) {
    static const char SHORT[] = "\"\\\b\f\n\r\t";
    const char *found = byte != '\0' ? strchr(SHORT, byte) : NULL;
    json_writer_raw(writer,
                    found ? phrase("\\%c", "\"\\bfnrt"[found - SHORT]).text : phrase("\\u%04X", byte).text);
}

// Each term sets a byte's top bit if it is a control, a quote or a backslash.
static bool any_needs_escape(uint64_t bytes) {
    const uint64_t each = UINT64_MAX / UINT8_MAX;
    uint64_t marks = (bytes - each * ' ') | ((bytes ^ each * '"') - each) | ((bytes ^ each * '\\') - each);
    return (marks & ~bytes & each * 0x80) != 0;
}

// Copies the text a word at a time, the last overlapping the one before, and says whether that will do.
static bool copy_if_plain(char *out, const char *text, size_t size) {
    uint64_t word = 0;
    const size_t half = sizeof word / 2;
    bool plain = true;
    if (size < half) {
        for (size_t i = 0; i < size; i++) {
            out[i] = text[i];
            plain &= !needs_escape(text[i]);
        }
        return plain;
    }
    if (size < sizeof word) {
        uint32_t halves[2];
        memcpy(out, memcpy(&halves[0], text, half), half);
        memcpy(out + size - half, memcpy(&halves[1], text + size - half, half), half);
        return !any_needs_escape((uint64_t)halves[0] << 32 | halves[1]);
    }
    for (size_t at = 0; at + sizeof word < size; at += sizeof word) {
        memcpy(out + at, memcpy(&word, text + at, sizeof word), sizeof word);
        plain &= !any_needs_escape(word);
    }
    memcpy(out + size - sizeof word, memcpy(&word, text + size - sizeof word, sizeof word), sizeof word);
    return plain && !any_needs_escape(word);
}

__attribute__((cold)) static void write_escaped(JsonWriter *writer, const char *text, size_t size) {
    json_writer_raw(writer, "\"");
    for (size_t i = 0; i < size; i++) {
        if (needs_escape(text[i])) {
            write_escape(writer, text[i]);
        } else {
            json_writer_bytes(writer, &text[i], 1);
        }
    }
    json_writer_raw(writer, "\"");
}

void json_writer_string(JsonWriter *writer, const char *text, size_t size) {
    char *out = json_writer_room(writer, size + 2);
    if (!copy_if_plain(out + 1, text, size)) {
        write_escaped(writer, text, size);
        return;
    }
    out[0] = '"';
    out[size + 1] = '"';
    writer->length += size + 2;
}

static void write_key(JsonWriter *writer, const char *key, size_t size) {
    json_writer_separate(writer);
    json_writer_string(writer, key, size);
    json_writer_raw(writer, ":");
}

void json_writer_key(JsonWriter *writer, const char *key) {
    write_key(writer, key, strlen(key));
}

static void write_member(JsonWriter *writer, void *member) {
    write_key(writer, json_object_iter_key(member), json_object_iter_key_len(member));
    json_writer_json(writer, json_object_iter_value(member));
}

static void write_object(JsonWriter *writer, json_t *object) {
    json_writer_raw(writer, "{");
    for (void *member = json_object_iter(object); member; member = json_object_iter_next(object, member)) {
        write_member(writer, member);
    }
    json_writer_raw(writer, "}");
}

static int compare_members(const void *a, const void *b) {
    return strcmp(json_object_iter_key(*(void *const *)a), json_object_iter_key(*(void *const *)b));
}

static void write_sorted(JsonWriter *writer, json_t *object) {
    void **members = (void **)memory_zeroed(json_object_size(object) + 1, sizeof(void *));
    size_t count = 0;
    for (void *member = json_object_iter(object); member; member = json_object_iter_next(object, member)) {
        members[count++] = member;
    }
    qsort((void *)members, count, sizeof(void *), compare_members);
    json_writer_raw(writer, "{");
    for (size_t i = 0; i < count; i++) {
        write_member(writer, members[i]);
    }
    json_writer_raw(writer, "}");
    free((void *)members);
}

static void write_list(JsonWriter *writer, const json_t *list) {
    json_writer_raw(writer, "[");
    for (size_t i = 0, count = json_array_size(list); i < count; i++) {
        json_writer_bytes(writer, ",", i > 0);
        json_writer_json(writer, json_array_get(list, i));
    }
    json_writer_raw(writer, "]");
}

static void write_real(JsonWriter *writer, const json_t *real) {
    char text[REAL_SIZE];
    size_t flags = JSON_ENCODE_ANY | (writer->exact ? 0 : JSON_REAL_PRECISION(PLAIN_DIGITS));
    json_writer_bytes(writer, text, json_dumpb(real, text, sizeof text, flags));
}

void json_writer_json(JsonWriter *writer, const json_t *json) {
    switch (json ? json_typeof(json) : JSON_NULL) {
    case JSON_OBJECT:
        (writer->sorted ? write_sorted : write_object)(writer, (json_t *)json);
        break;
    case JSON_ARRAY:
        write_list(writer, json);
        break;
    case JSON_STRING:
        json_writer_string(writer, json_string_value(json), json_string_length(json));
        break;
    case JSON_INTEGER:
        json_writer_integer(writer, json_integer_value(json));
        break;
    case JSON_REAL:
        write_real(writer, json);
        break;
    default:
        json_writer_raw(writer, json_is_true(json) ? "true" : json_is_false(json) ? "false" : "null");
    }
}

char *json_writer_finish(JsonWriter *writer) {
    json_writer_bytes(writer, "", 1);
    char *text = writer->text;
    *writer = (JsonWriter){0};
    return text;
}
