// UTF-8 text: formatting that never cuts a character in half, and hexadecimal.
#pragma once

#include "common/base.h"

#include <stdarg.h>

// A short piece of text passed by value, so that it can be made inside an argument list.
typedef struct {
    char text[256];
} Phrase;

PRINTF_LIKE(1, 2) Phrase phrase(const char *format, ...);

// Adds an item to a list, with the separator before every item but the first.
void phrase_add(Phrase *list, const char *separator, const char *item);

// The same for a list of users' names, which may be of any length. It starts as NULL, and the caller frees
// it.
void text_add(char **list, const char *separator, const char *item);

// Like snprintf, but text that does not fit is cut between characters.
PRINTF_LIKE(3, 4) void text_format(char *out, size_t size, const char *format, ...);
PRINTF_LIKE(3, 0) void text_vformat(char *out, size_t size, const char *format, va_list arguments);

enum { DIGITS_SIZE = 20 };

// Writes the number with no terminator, and returns where it ends.
char *text_write_digits(char out[DIGITS_SIZE], int64_t value);

// The caller frees the copy.
char *text_copy(const char *text);

// False if either is NULL.
bool text_equal(const char *a, const char *b);

bool text_is_ascii(const char *text, size_t size);

// Characters are Unicode's code points.
int text_characters(const char *text);
bool text_continues_character(char byte);

// False for text with control characters, which could steer a terminal or split a header.
bool text_is_plain(const char *text);

// `out` holds 2 * size + 1 characters.
void text_to_hex(char *out, const uint8_t *bytes, size_t size);

// False unless `hex` is exactly 2 * size digits, of either case.
bool text_from_hex(uint8_t *out, size_t size, const char *hex);
