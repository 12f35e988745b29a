// Reads untrusted JSON. Each reader checks type and range, and on a fault names the path and the cause in
// the refusal and returns a harmless value inside the range. So read everything, then test `refused` once.
//
// A path is for whoever wrote the JSON, so read what a person typed or picked through field_form.
#pragma once

#include "common/findings.h"
#include "common/refusal.h"

#include <jansson.h>

typedef struct {
    const json_t *json; // NULL when absent
    Refusal *refusal;
    char path[FINDING_PATH_SIZE]; // such as sides[1].men[3].name
    const char *called;           // see field_called
    bool in_form;                 // see field_form

    // Set only for a file that a person wrote. Then every fault is listed here, and a keyword may be in any
    // letter case or lack its macrons: it is corrected in the JSON itself.
    Findings *findings;
    bool metric; // lengths are in centimetres
} Field;

// A NULL-terminated list of words, written in place.
#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

// The bytes that hold a text of so many characters, with its terminator.
#define TEXT_ROOM(characters) (4 * (characters) + 1)

Field field_root(const json_t *json, Refusal *refusal);

// The root of a command or a request that a client may have filled in from a person's answers. A fault that
// he could have made, such as too long a text, starts with "That". One that only a program could make, such
// as a wrong type, still has its path.
Field field_form(const json_t *json, Refusal *refusal);

// Gives a form's field and its parts the name by which a person knows it, such as "Your question". A fault
// in it starts with that, unless it is of a text that was not sent as one.
Field field_called(Field field, const char *name);

// A member of an object. An absent parent has only absent members.
Field field_at(Field object, const char *key);
Field field_item(Field list, int index);
bool field_present(Field field);

// Refuses with code `bad_field` and the message `"PATH" ` followed by the cause. Returns false.
PRINTF_LIKE(2, 3) bool field_fault(Field field, const char *format, ...);

// Returns `holds`, after a fault if it is false: the field must be what is `wanted`, or is missing.
bool field_expect(Field field, bool holds, const char *wanted);

// Advice on a person's file, which refuses nothing.
PRINTF_LIKE(2, 3) void field_warn(Field field, const char *format, ...);

// Says where on the map the fault or warning that was just given for this field lies.
void field_pin(Field field, Point at);

// Whether a fault so far may have spoiled what was read from the field.
bool field_is_faulty(Field field);

// Corrects a text in a person's file.
void field_respell(Field field, const char *text);

// Requires an object with no key outside `keys`, and suggests the nearest one for a misspelling.
void field_keys(Field object, const char *const *keys);

// The length of a list of `min` to `max` items, or 0 on a fault. With `min` 0 it may be absent.
int field_list(Field list, int min, int max);

int field_int(Field field, int min, int max);
int field_int_or(Field field, int min, int max, int fallback);
double field_number(Field field, double min, double max);
bool field_flag_or(Field field, bool fallback);

// An id, a handle or a verb: plain text of 1 to `max_bytes` bytes, borrowed from the JSON; "" on a fault.
// Optional text may be empty.
const char *field_text(Field field, int max_bytes);
const char *field_text_or(Field field, int max_bytes, const char *fallback);

// The same for what people write, which is limited in characters. Prose may have line breaks. A name must
// show something, and must not reorder the text around it.
const char *field_line(Field field, int max_characters);
const char *field_line_or(Field field, int max_characters, const char *fallback);
const char *field_prose(Field field, int max_characters);
const char *field_name(Field field, int max_characters);

// As field_text, for an id or a reference to one, which in a person's file is put in small letters with no
// macrons.
const char *field_keyword(Field field, int max_bytes);

// The index of the field's text in `words`.
int field_word(Field field, const char *const *words);
int field_word_or(Field field, const char *const *words, int fallback);

// [x, y] in whole tenths of a millimetre, as on the wire and in stored state.
Point field_point(Field field);

// The file, with the lengths under it to be read in its `units`.
Field field_in_own_units(Field file);

// A length or an [x, y], fractions allowed, as in scenarios and rules tables. The limits are in inches.
int field_inches(Field field, double min, double max);
Point field_point_inches(Field field);
