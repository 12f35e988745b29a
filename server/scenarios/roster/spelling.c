#include "server/scenarios/roster/spelling.h"

#include "common/encoding.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

// Reads one character of valid text, and returns its length.
static size_t character_at(const char *text, utf8proc_category_t *category) {
    utf8proc_int32_t character = 0;
    utf8proc_ssize_t length = utf8proc_iterate((const utf8proc_uint8_t *)text, -1, &character);
    *category = utf8proc_category(character);
    return (size_t)length;
}

static bool is_space(utf8proc_category_t category) {
    return category >= UTF8PROC_CATEGORY_ZS && category <= UTF8PROC_CATEGORY_CC;
}

// Invisible, but part of the spelling in some scripts.
static bool is_joiner(const char *text) {
    return strncmp(text, "\u200C", strlen("\u200C")) == 0 || strncmp(text, "\u200D", strlen("\u200D")) == 0;
}

char *spelling_tidy(const char *text) {
    char *tidy = text_copy(text);
    char *end = tidy;
    bool spaced = false;
    for (const char *rest = tidy; *rest != '\0';) {
        utf8proc_category_t category = UTF8PROC_CATEGORY_CN;
        size_t length = character_at(rest, &category);
        if (is_space(category)) {
            spaced = end != tidy;
        } else if (category != UTF8PROC_CATEGORY_CF || is_joiner(rest)) {
            if (spaced) {
                *end++ = ' ';
            }
            memmove(end, rest, length);
            end += length;
            spaced = false;
        }
        rest += length;
    }
    *end = '\0';
    return tidy;
}

// Punctuation that people put in or leave out as they please.
static bool is_optional(const char *character, utf8proc_category_t category) {
    return is_space(category) || strchr(".,:;_'`\"()[]", *character) != NULL ||
           category == UTF8PROC_CATEGORY_PI || category == UTF8PROC_CATEGORY_PF;
}

static bool is_dash(const char *character, utf8proc_category_t category) {
    return category == UTF8PROC_CATEGORY_PD || strncmp(character, "−", strlen("−")) == 0;
}

static bool starts_word(const char *text) {
    utf8proc_category_t category = UTF8PROC_CATEGORY_CN;
    character_at(text + strspn(text, " "), &category);
    return category != UTF8PROC_CATEGORY_CN && category <= UTF8PROC_CATEGORY_NO;
}

static Phrase key_of(const char *text, bool with_signs) {
    char *bare = encoding_fold(text);
    Phrase key = {""};
    size_t used = 0;
    for (const char *rest = bare; *rest != '\0';) {
        utf8proc_category_t category = UTF8PROC_CATEGORY_CN;
        size_t length = character_at(rest, &category);
        bool parts_numbers =
            used > 0 && isdigit((unsigned char)key.text[used - 1]) && isdigit((unsigned char)rest[length]);
        bool is_lost_letter = *rest == '?' && used > 0 && rest[1] != '\0';
        bool counts = category <= UTF8PROC_CATEGORY_NO || parts_numbers || is_lost_letter;
        bool dash = is_dash(rest, category);
        counts |= with_signs && (dash ? !starts_word(rest + length) : !is_optional(rest, category));
        if (counts && used + length < sizeof key.text) {
            size_t size = dash ? 1 : length;
            memcpy(key.text + used, dash ? "-" : rest, size);
            used += size;
        }
        rest += length;
    }
    free(bare);
    return key;
}

Phrase spelling_key(const char *text) {
    return key_of(text, false);
}

Phrase spelling_name_key(const char *name) {
    return key_of(name, true);
}

bool spelling_matches(const char *text, const char *word) {
    Phrase typed = spelling_key(text);
    Phrase meant = spelling_key(word);
    for (char *lost = strchr(typed.text, '?'); lost != NULL; lost = strchr(lost + 1, '?')) {
        char letter = meant.text[lost - typed.text];
        if (letter != '\0' && strchr("aeiou", letter) != NULL) {
            *lost = letter;
        }
    }
    return text_equal(typed.text, meant.text);
}
