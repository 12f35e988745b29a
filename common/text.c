#include "common/text.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

bool text_continues_character(char byte) {
    return ((unsigned char)byte & 0xC0) == 0x80;
}

static size_t character_size(char first) {
    unsigned char byte = (unsigned char)first;
    if (byte >= 0xF0) {
        return 4;
    }
    if (byte >= 0xE0) {
        return 3;
    }
    return byte >= 0xC0 ? 2 : 1;
}

static void drop_cut_character(char *text, size_t length) {
    size_t start = length;
    while (start > 0 && text_continues_character(text[start - 1])) {
        start--;
    }
    if (start > 0 && character_size(text[start - 1]) > length - start + 1) {
        text[start - 1] = '\0';
    }
}

char *text_write_digits(char out[DIGITS_SIZE], int64_t value) {
    enum { DECIMAL = 10 };
    uint64_t rest = value < 0 ? -(uint64_t)value : (uint64_t)value;
    *out = '-';
    out += value < 0;
    char *end = out + 1;
    for (uint64_t bound = DECIMAL; bound <= rest; bound *= DECIMAL) {
        end++;
    }
    for (char *digit = end; digit > out; rest /= DECIMAL) {
        *--digit = (char)('0' + rest % DECIMAL);
    }
    return end;
}

// Each of these returns where the text now ends, or NULL if it has no room.
static char *put_text(char *out, const char *end, const char *text) {
    size_t size = text ? strlen(text) : 0;
    return text != NULL && size < (size_t)(end - out) ? mempcpy(out, text, size) : NULL;
}

static char *put_number(char *out, const char *end, int number) {
    return end - out > DIGITS_SIZE ? text_write_digits(out, number) : NULL;
}

// Nearly every format has only %s, %d and %c, and vsnprintf is slow to start. False for any other, and for a
// text that does not fit.
static bool format_simply(char *out, const char *end, const char *format, va_list arguments) {
    for (; *format != '\0' && out != NULL && out < end; format++) {
        if (*format != '%') {
            *out++ = *format;
        } else if (*++format == 's') {
            out = put_text(out, end, va_arg(arguments, char *));
        } else if (*format == 'd') {
            out = put_number(out, end, va_arg(arguments, int));
        } else if (*format == 'c') {
            *out++ = (char)va_arg(arguments, int);
        } else {
            return false;
        }
    }
    if (out == NULL || out >= end) {
        return false;
    }
    *out = '\0';
    return true;
}

void text_vformat(char *out, size_t size, const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    bool done = format_simply(out, out + size, format, again);
    va_end(again);
    int wanted = done ? 0 : vsnprintf(out, size, format, arguments);
    if (wanted >= 0 && (size_t)wanted >= size) {
        drop_cut_character(out, size - 1);
    }
}

void text_format(char *out, size_t size, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_vformat(out, size, format, arguments);
    va_end(arguments);
}

Phrase phrase(const char *format, ...) {
    Phrase made;
    va_list arguments;
    va_start(arguments, format);
    text_vformat(made.text, sizeof made.text, format, arguments);
    va_end(arguments);
    return made;
}

void phrase_add(Phrase *list, const char *separator, const char *item) {
    size_t used = strlen(list->text);
    text_format(list->text + used, sizeof list->text - used, "%s%s", used > 0 ? separator : "", item);
}

void text_add(char **list, const char *separator, const char *item) {
    size_t used = *list ? strlen(*list) : 0;
    size_t room = strlen(separator) + strlen(item) + 1;
    *list = memory_resized(*list, used + room);
    text_format(*list + used, room, "%s%s", used > 0 ? separator : "", item);
}

char *text_copy(const char *text) {
    return memory_copy(text, strlen(text) + 1);
}

bool text_equal(const char *a, const char *b) {
    return a != NULL && b != NULL && strcmp(a, b) == 0;
}

bool text_is_ascii(const char *text, size_t size) {
    uint64_t bits = 0;
    for (uint64_t word = 0; size >= sizeof word; size -= sizeof word, text += sizeof word) {
        memcpy(&word, text, sizeof word);
        bits |= word;
    }
    while (size > 0) {
        bits |= (uint8_t)text[--size];
    }
    return (bits & UINT64_MAX / UINT8_MAX * 0x80) == 0;
}

int text_characters(const char *text) {
    int count = 0;
    for (; *text != '\0'; text++) {
        count += !text_continues_character(*text);
    }
    return count;
}

bool text_is_plain(const char *text) {
    for (const unsigned char *byte = (const unsigned char *)text; *byte != 0; byte++) {
        bool c1_control = byte[0] == 0xC2 && byte[1] >= 0x80 && byte[1] <= 0x9F;
        if (*byte < 0x20 || *byte == 0x7F || c1_control) {
            return false;
        }
    }
    return true;
}

void text_to_hex(char *out, const uint8_t *bytes, size_t size) {
    static const char DIGITS[] = "0123456789abcdef";
    for (size_t i = 0; i < size; i++) {
        out[2 * i] = DIGITS[bytes[i] >> 4];
        out[2 * i + 1] = DIGITS[bytes[i] & 15];
    }
    out[2 * size] = '\0';
}

static int digit_value(char digit) {
    return digit <= '9' ? digit - '0' : tolower((unsigned char)digit) - 'a' + 10;
}

bool text_from_hex(uint8_t *out, size_t size, const char *hex) {
    if (strlen(hex) != 2 * size || strspn(hex, "0123456789abcdefABCDEF") != 2 * size) {
        return false;
    }
    for (size_t i = 0; i < size; i++) {
        out[i] = (uint8_t)(digit_value(hex[2 * i]) * 16 + digit_value(hex[2 * i + 1]));
    }
    return true;
}
