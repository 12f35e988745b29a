#include "common/delta.h"

#include "common/json_writer.h"

#include <stdlib.h>

enum {
    ANCHOR = 24, // bytes that must agree for the texts to count as back in step
    STRIDE = 12, // between the places in the new text that are tried as anchors
    NEAR = 40,   // how far ahead to look for one in the old text
    FAR = 1024,
    FAR_EVERY = 6, // tries
    BLOCK = 32,
    DECIMAL = 10,
};

typedef struct {
    const char *bytes;
    size_t size;
    size_t at;
} Cursor;

static size_t left(Cursor cursor) {
    return cursor.size - cursor.at;
}

static size_t agreement(Cursor old, Cursor new) {
    size_t most = left(old) < left(new) ? left(old) : left(new);
    size_t count = 0;
    while (count + BLOCK <= most &&
           memcmp(old.bytes + old.at + count, new.bytes + new.at + count, BLOCK) == 0) {
        count += BLOCK;
    }
    while (count < most && old.bytes[old.at + count] == new.bytes[new.at + count]) {
        count++;
    }
    return count;
}

// The anchor is nearly always a few bytes on, too near for memmem to repay its start.
static bool seek(Cursor *old, const char *anchor, size_t reach) {
    size_t clue = 0; // the place in it of a byte that JSON has few of
    while (clue + 1 < ANCHOR && (anchor[clue] == '"' || anchor[clue] == ',' || anchor[clue] == ':')) {
        clue++;
    }
    size_t places = left(*old) < ANCHOR ? 0 : left(*old) - ANCHOR + 1;
    const char *next = old->bytes + old->at + (places > 0 ? clue : 0);
    const char *end = next + (places <= reach ? places : reach + 1);
    for (; (next = memchr(next, anchor[clue], (size_t)(end - next))) != NULL; next++) {
        if (memcmp(next - clue, anchor, ANCHOR) == 0) {
            old->at = (size_t)(next - clue - old->bytes);
            return true;
        }
    }
    return false;
}

// Moves both on to where they next agree, or the new text to its end.
static void fall_into_step(Cursor *old, Cursor *new) {
    int tries = 0;
    for (new->at += STRIDE; new->at + ANCHOR <= new->size; new->at += STRIDE) {
        tries++;
        size_t reach = (size_t)tries * STRIDE + (tries % FAR_EVERY == 0 ? FAR : NEAR);
        if (seek(old, new->bytes + new->at, reach)) {
            return;
        }
    }
    new->at = new->size;
}

static void write_number(JsonWriter *writer, size_t number, const char *ending) {
    json_writer_integer(writer, (int64_t)number);
    json_writer_raw(writer, ending);
}

// Neither end of the new bytes may fall inside a character, or the delta would not be UTF-8.
static bool is_inside_character(Cursor cursor) {
    return ((unsigned char)cursor.bytes[cursor.at] & 0xC0) == 0x80;
}

char *delta_between(const char *before, const char *after) {
    Cursor old = {before, strlen(before), 0};
    Cursor new = {after, strlen(after), 0};
    JsonWriter writer = {0};
    while (left(new) > 0) {
        size_t count = agreement(old, new);
        while (count > 0 && is_inside_character((Cursor){after, new.size, new.at + count})) {
            count--;
        }
        write_number(&writer, old.at, ",");
        write_number(&writer, count, ",");
        old.at += count;
        size_t parted = new.at += count;
        fall_into_step(&old, &new);
        for (; is_inside_character(new) && left(old) > 0; new.at++) {
            old.at++;
        }
        write_number(&writer, new.at - parted, ":");
        json_writer_bytes(&writer, after + parted, new.at - parted);
    }
    return json_writer_finish(&writer);
}

static bool read_number(const char **text, char ending, size_t most, size_t *number) {
    char *end = NULL;
    *number = strtoull(*text, &end, DECIMAL);
    bool read = end != *text && *end == ending && *number <= most;
    *text = end + read;
    return read;
}

char *delta_apply(const char *before, const char *delta) {
    size_t size = strlen(before);
    const char *end = delta + strlen(delta);
    JsonWriter writer = {0};
    while (delta < end) {
        size_t from = 0;
        size_t count = 0;
        size_t added = 0;
        if (!read_number(&delta, ',', size, &from) || !read_number(&delta, ',', size - from, &count) ||
            !read_number(&delta, ':', SIZE_MAX, &added) || added > (size_t)(end - delta)) {
            free(writer.text);
            return NULL;
        }
        json_writer_bytes(&writer, before + from, count);
        json_writer_bytes(&writer, delta, added);
        delta += added;
    }
    return json_writer_finish(&writer);
}
