#include "common/encoding.h"

#include "common/text.h"

#include <iconv.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum {
    SNIFFED_MAX = 512,
    GROWTH_MAX = 3,    // bytes of UTF-8 from one byte of any encoding
    MARK_RUN_MAX = 30, // as in Unicode's stream-safe text: ordering a run takes time by its square
};

static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";

typedef struct {
    const char *bytes;
    size_t size;
} Bytes;

static bool starts_with(Bytes file, const char *prefix, size_t size) {
    return file.size >= size && memcmp(file.bytes, prefix, size) == 0;
}

// With no mark, Latin text in UTF-16 shows by the zero in every other byte.
static const char *wide_encoding(Bytes file) {
    if (starts_with(file, "\xFF\xFE\0\0", 4) || starts_with(file, "\0\0\xFE\xFF", 4)) {
        return "UTF-32";
    }
    if (starts_with(file, "\xFF\xFE", 2) || starts_with(file, "\xFE\xFF", 2)) {
        return "UTF-16";
    }
    size_t sniffed = file.size < SNIFFED_MAX ? file.size : SNIFFED_MAX;
    size_t zeros[2] = {0};
    for (size_t i = 0; i < sniffed; i++) {
        zeros[i % 2] += file.bytes[i] == '\0';
    }
    if (zeros[0] + zeros[1] <= sniffed / 4) {
        return NULL;
    }
    return zeros[1] > zeros[0] ? "UTF-16LE" : "UTF-16BE";
}

// The length of the character at the start, or less than 1 if it is not UTF-8.
static ptrdiff_t next_character(const char *bytes, size_t size, utf8proc_int32_t *character) {
    return utf8proc_iterate((const utf8proc_uint8_t *)bytes, (utf8proc_ssize_t)size, character);
}

// A file with any real UTF-8 in it is not Windows-1252, and reading it so would garble every macron.
static const char *narrow_encoding(Bytes file) {
    bool broken = false;
    for (size_t i = 0; i < file.size; i++) {
        utf8proc_int32_t character = 0;
        ptrdiff_t length = next_character(file.bytes + i, file.size - i, &character);
        if (length > 1) {
            return "UTF-8";
        }
        broken |= length < 1;
    }
    return broken ? "WINDOWS-1252" : "UTF-8";
}

size_t encoding_valid_length(const char *text) {
    size_t size = strlen(text);
    size_t valid = 0;
    while (valid < size) {
        ptrdiff_t length = next_character(text + valid, size - valid, &(utf8proc_int32_t){0});
        if (length < 1) {
            break;
        }
        valid += (size_t)length;
    }
    return valid;
}

static int last_line(const char *text) {
    int line = 1;
    for (; *text != '\0'; text++) {
        line += *text == '\n' || (*text == '\r' && text[1] != '\n');
    }
    return line;
}

static char *convert(Bytes file, const char *encoding, Refusal *refusal) {
    size_t room = GROWTH_MAX * file.size;
    char *text = memory_zeroed(room + 1, 1);
    char *in = (char *)file.bytes;
    char *out = text;
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1) {
        refuse(refusal, "bad_encoding", "This system cannot read %s. Save the file as UTF-8.", encoding);
        return text;
    }
    if (file.size > 0) {
        iconv(converter, &in, &file.size, &out, &room);
    }
    iconv_close(converter);
    size_t valid = encoding_valid_length(text); // iconv lets through numbers beyond the end of Unicode
    if (text + strlen(text) != out) {
        refuse(refusal, "bad_encoding", "This is not a text file: line %d has a zero byte.", last_line(text));
    } else if (file.size > 0 || text + valid != out) {
        text[valid] = '\0';
        refuse(refusal, "bad_encoding", "Line %d is not %s like the rest of the file. Save it as UTF-8.",
               last_line(text), encoding);
    }
    return text;
}

static void tidy(char *text) {
    const char *in = text;
    while (strncmp(in, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0) {
        in += strlen(BYTE_ORDER_MARK);
    }
    for (; *in != '\0'; in++) {
        if (*in != '\r') {
            *text++ = *in;
        } else if (in[1] != '\n') {
            *text++ = '\n';
        }
    }
    *text = '\0';
}

// Plain ASCII needs no work, and a heap of marks on one letter is no language.
static bool is_worth_mapping(const char *text) {
    bool ascii = true;
    int run = 0;
    for (size_t size = strlen(text); size > 0 && run <= MARK_RUN_MAX;) {
        utf8proc_int32_t character = 0;
        ptrdiff_t length = next_character(text, size, &character);
        if (length < 1) {
            return false;
        }
        ascii &= length == 1;
        utf8proc_category_t category = length == 1 ? UTF8PROC_CATEGORY_LL : utf8proc_category(character);
        run = category == UTF8PROC_CATEGORY_MN || category == UTF8PROC_CATEGORY_MC ? run + 1 : 0;
        text += length;
        size -= (size_t)length;
    }
    return !ascii && run <= MARK_RUN_MAX;
}

static char *mapped(const char *text, int options) {
    utf8proc_uint8_t *result = NULL;
    if (is_worth_mapping(text)) {
        utf8proc_map((const utf8proc_uint8_t *)text, 0, &result,
                     options | UTF8PROC_NULLTERM | UTF8PROC_STABLE | UTF8PROC_COMPOSE);
    }
    return result != NULL ? (char *)result : text_copy(text);
}

char *encoding_compose(const char *text) {
    return mapped(text, 0);
}

char *encoding_decode(const char *bytes, size_t size, Refusal *refusal) {
    Bytes file = {bytes, size};
    const char *wide = wide_encoding(file);
    Refusal why = {0};
    char *text = convert(file, wide ? wide : narrow_encoding(file), &why);
    char *composed = NULL;
    if (refused(&why)) {
        refuse(refusal, why.code, "%s", why.message);
    } else {
        tidy(text);
        composed = encoding_compose(text);
    }
    free(text);
    return composed;
}

char *encoding_fold(const char *text) {
    char *folded = mapped(text, UTF8PROC_CASEFOLD | UTF8PROC_STRIPMARK | UTF8PROC_COMPAT | UTF8PROC_IGNORE);
    const char *start = folded + strspn(folded, " ");
    size_t length = strlen(start);
    while (length > 0 && start[length - 1] == ' ') {
        length--;
    }
    for (size_t i = 0; i < length; i++) {
        folded[i] = (char)(start[i] >= 'A' && start[i] <= 'Z' ? start[i] - 'A' + 'a' : start[i]);
    }
    folded[length] = '\0';
    return folded;
}

static bool is_gap(char letter) {
    return letter == ' ' || letter == '-' || letter == '_';
}

bool encoding_same_word(const char *a, const char *b) {
    char *first = encoding_fold(a);
    char *second = encoding_fold(b);
    size_t i = 0;
    while (first[i] != '\0' && (first[i] == second[i] || (is_gap(first[i]) && is_gap(second[i])))) {
        i++;
    }
    bool same = first[i] == second[i];
    free(first);
    free(second);
    return same;
}

static bool has_character(const char *text, bool (*is_wanted)(utf8proc_int32_t character)) {
    utf8proc_int32_t character = 0;
    for (utf8proc_ssize_t size = 0; *text != '\0'; text += size) {
        size = utf8proc_iterate((const utf8proc_uint8_t *)text, -1, &character);
        if (size <= 0 || is_wanted(character)) {
            return true;
        }
    }
    return false;
}

static bool leaves_ink(utf8proc_int32_t character) {
    enum { BRAILLE_BLANK = 0x2800, NULL_NOTEHEAD = 0x1D159 }; // symbols by category, and yet blank
    const utf8proc_property_t *property = utf8proc_get_property(character);
    bool is_mark = property->category >= UTF8PROC_CATEGORY_MN && property->category <= UTF8PROC_CATEGORY_ME;
    bool is_blank = property->category >= UTF8PROC_CATEGORY_ZS && property->category <= UTF8PROC_CATEGORY_CF;
    return !is_mark && !is_blank && !property->ignorable && character != BRAILLE_BLANK &&
           character != NULL_NOTEHEAD;
}

bool encoding_is_invisible(const char *text) {
    return !has_character(text, leaves_ink);
}

static bool is_directional_control(utf8proc_int32_t character) {
    enum { FIRST_EMBEDDING = 0x202A, LAST_OVERRIDE = 0x202E, FIRST_ISOLATE = 0x2066, LAST_ISOLATE = 0x2069 };
    return (character >= FIRST_EMBEDDING && character <= LAST_OVERRIDE) ||
           (character >= FIRST_ISOLATE && character <= LAST_ISOLATE);
}

bool encoding_steers_direction(const char *text) {
    return has_character(text, is_directional_control);
}
