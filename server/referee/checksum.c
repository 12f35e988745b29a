#include "server/referee/checksum.h"

#include "common/field.h"
#include "common/json_writer.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { CHECKSUM_BYTES = 8 };

static const double EXACT_MAX = 0x1p53;

static bool is_huge(const json_t *number) {
    return fabs(json_number_value(number)) >= EXACT_MAX;
}

static bool is_inexact(const json_t *number) {
    return json_is_real(number) || is_huge(number);
}

static bool has_number(json_t *json, bool (*is_wanted)(const json_t *number)) {
    if (json_is_number(json)) {
        return is_wanted(json);
    }
    bool found = false;
    for (size_t i = 0; i < json_array_size(json); i++) {
        found |= has_number(json_array_get(json, i), is_wanted);
    }
    for (void *member = json_object_iter(json); member; member = json_object_iter_next(json, member)) {
        found |= has_number(json_object_iter_value(member), is_wanted);
    }
    return found;
}

bool command_is_recordable(const json_t *command, Refusal *refusal) {
    return !has_number((json_t *)command, is_huge) ||
           refuse(refusal, "bad_field", "The command holds a number that is too large to be recorded.");
}

bool command_is_fresh(const json_t *command, int seq, const char *otherwise, Refusal *refusal) {
    int seen = field_int_or(field_at(field_root(command, refusal), "seq"), 0, INT32_MAX, seq);
    return !refused(refusal) && (seen >= seq || refuse(refusal, "stale", "%s", otherwise));
}

// Most tools hold every number as a double, and write 5.0 as 5.
static json_t *plain_number(double value) {
    bool whole = value == floor(value) && fabs(value) <= EXACT_MAX;
    return whole ? json_integer((json_int_t)value) : json_real(value);
}

static json_t *with_plain_numbers(json_t *json) {
    if (json_is_number(json)) {
        return plain_number(json_number_value(json));
    }
    json_t *copy = json_copy(json);
    for (size_t i = 0; i < json_array_size(copy); i++) {
        json_array_set_new(copy, i, with_plain_numbers(json_array_get(json, i)));
    }
    for (void *member = json_object_iter(copy); member; member = json_object_iter_next(copy, member)) {
        json_object_iter_set_new(copy, member, with_plain_numbers(json_object_iter_value(member)));
    }
    return copy;
}

Digest command_digest(const json_t *command) {
    JsonWriter writer = {.exact = true, .sorted = true};
    json_writer_json(&writer, command);
    Digest digest = digest_of(writer.text, writer.length);
    free(writer.text);
    return digest;
}

Phrase command_checksum(const json_t *command) {
    json_t *whole = (json_t *)command;
    json_t *plain = has_number(whole, is_inexact) ? with_plain_numbers(whole) : json_incref(whole);
    Digest digest = command_digest(plain);
    json_decref(plain);
    Phrase checksum;
    text_to_hex(checksum.text, digest.bytes, CHECKSUM_BYTES);
    return checksum;
}
