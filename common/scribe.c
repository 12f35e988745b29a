#include "common/scribe.h"

#include "common/text.h"

#include <stdlib.h>

enum { FIRST_ROOM = 1024, REAL_SIZE = 40, PLAIN_DIGITS = 15 };

void scribe_grow(Scribe *scribe, size_t more) {
    scribe->room = 2 * scribe->room + more + FIRST_ROOM;
    scribe->text = memory_resized(scribe->text, scribe->room);
}

void scribe_integer(Scribe *scribe, int64_t value) {
    char *out = scribe_room(scribe, DIGITS_SIZE);
    scribe->length += (size_t)(text_write_digits(out, value) - out);
}

static bool needs_escape(char byte) {
    return (unsigned char)byte < ' ' || byte == '"' || byte == '\\';
}

static void write_escape(Scribe *scribe, char byte) {
    static const char SHORT[] = "\"\\\b\f\n\r\t";
    const char *found = byte != '\0' ? strchr(SHORT, byte) : NULL;
    scribe_raw(scribe,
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

__attribute__((cold)) static void write_escaped(Scribe *scribe, const char *text, size_t size) {
    scribe_raw(scribe, "\"");
    for (size_t i = 0; i < size; i++) {
        if (needs_escape(text[i])) {
            write_escape(scribe, text[i]);
        } else {
            scribe_bytes(scribe, &text[i], 1);
        }
    }
    scribe_raw(scribe, "\"");
}

void scribe_string(Scribe *scribe, const char *text, size_t size) {
    char *out = scribe_room(scribe, size + 2);
    if (!copy_if_plain(out + 1, text, size)) {
        write_escaped(scribe, text, size);
        return;
    }
    out[0] = '"';
    out[size + 1] = '"';
    scribe->length += size + 2;
}

static void write_key(Scribe *scribe, const char *key, size_t size) {
    scribe_separate(scribe);
    scribe_string(scribe, key, size);
    scribe_raw(scribe, ":");
}

void scribe_key(Scribe *scribe, const char *key) {
    write_key(scribe, key, strlen(key));
}

static void write_member(Scribe *scribe, void *member) {
    write_key(scribe, json_object_iter_key(member), json_object_iter_key_len(member));
    scribe_json(scribe, json_object_iter_value(member));
}

static void write_object(Scribe *scribe, json_t *object) {
    scribe_raw(scribe, "{");
    for (void *member = json_object_iter(object); member; member = json_object_iter_next(object, member)) {
        write_member(scribe, member);
    }
    scribe_raw(scribe, "}");
}

static int compare_members(const void *a, const void *b) {
    return strcmp(json_object_iter_key(*(void *const *)a), json_object_iter_key(*(void *const *)b));
}

static void write_sorted(Scribe *scribe, json_t *object) {
    void **members = (void **)memory_zeroed(json_object_size(object) + 1, sizeof(void *));
    size_t count = 0;
    for (void *member = json_object_iter(object); member; member = json_object_iter_next(object, member)) {
        members[count++] = member;
    }
    qsort((void *)members, count, sizeof(void *), compare_members);
    scribe_raw(scribe, "{");
    for (size_t i = 0; i < count; i++) {
        write_member(scribe, members[i]);
    }
    scribe_raw(scribe, "}");
    free((void *)members);
}

static void write_list(Scribe *scribe, const json_t *list) {
    scribe_raw(scribe, "[");
    for (size_t i = 0, count = json_array_size(list); i < count; i++) {
        scribe_bytes(scribe, ",", i > 0);
        scribe_json(scribe, json_array_get(list, i));
    }
    scribe_raw(scribe, "]");
}

static void write_real(Scribe *scribe, const json_t *real) {
    char text[REAL_SIZE];
    size_t flags = JSON_ENCODE_ANY | (scribe->exact ? 0 : JSON_REAL_PRECISION(PLAIN_DIGITS));
    scribe_bytes(scribe, text, json_dumpb(real, text, sizeof text, flags));
}

void scribe_json(Scribe *scribe, const json_t *json) {
    switch (json ? json_typeof(json) : JSON_NULL) {
    case JSON_OBJECT:
        (scribe->sorted ? write_sorted : write_object)(scribe, (json_t *)json);
        break;
    case JSON_ARRAY:
        write_list(scribe, json);
        break;
    case JSON_STRING:
        scribe_string(scribe, json_string_value(json), json_string_length(json));
        break;
    case JSON_INTEGER:
        scribe_integer(scribe, json_integer_value(json));
        break;
    case JSON_REAL:
        write_real(scribe, json);
        break;
    default:
        scribe_raw(scribe, json_is_true(json) ? "true" : json_is_false(json) ? "false" : "null");
    }
}

char *scribe_finish(Scribe *scribe) {
    scribe_bytes(scribe, "", 1);
    char *text = scribe->text;
    *scribe = (Scribe){0};
    return text;
}
