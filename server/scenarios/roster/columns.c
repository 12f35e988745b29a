#include "server/scenarios/roster/columns.h"

#include "common/field.h"
#include "common/text.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { THOUSANDS_DIGITS = 3 };

const char *const COLUMN_WORDS[] = {"side", "force", "unit", "type", "stands", "quality", "commander", NULL};

// Such as the letters of 1-May, 2e5 and 9 am.
static bool is_part_of_a_value(const char *word, size_t length) {
    static const char *const WHOLE[] = {"e", "a", "p", "am", "pm", "true", "false"};
    static const char *const MONTHS[] = {"january",   "february", "march",    "april",
                                         "may",       "june",     "july",     "august",
                                         "september", "october",  "november", "december"};
    bool found = false;
    for (int i = 0; i < COUNT_OF(WHOLE); i++) {
        found |= length == strlen(WHOLE[i]) && strncasecmp(word, WHOLE[i], length) == 0;
    }
    for (int i = 0; i < COUNT_OF(MONTHS); i++) {
        found |= length >= strlen("jan") && strncasecmp(word, MONTHS[i], length) == 0;
    }
    return found;
}

static size_t letters_at(const char *text) {
    size_t length = 0;
    while (isalpha((unsigned char)text[length])) {
        length++;
    }
    return length;
}

static bool looks_like_a_value(const char *text) {
    if (strpbrk(text, "0123456789") == NULL) {
        return strcasecmp(text, "true") == 0 || strcasecmp(text, "false") == 0;
    }
    while (*text != '\0') {
        size_t length = letters_at(text);
        if (length > 0 && !is_part_of_a_value(text, length)) {
            return false;
        }
        text += length > 0 ? length : 1;
    }
    return true;
}

static bool is_one_of(const char *text, const char *const *words) {
    while (*words != NULL && strcasecmp(text, *words) != 0) {
        words++;
    }
    return *words != NULL;
}

// A spreadsheet takes the first of two apostrophes for its own, and saves one.
bool cell_is_ditto(const char *text) {
    return is_one_of(text, WORDS("\"", "''", "'", "〃", "”", "“", "„", "″", "’’", "-\"-", "-„-", "do.",
                                 "-do-", "ditto", "ditto.", "as above", "same as above"));
}

bool cell_is_dash(const char *text) {
    return is_one_of(text, WORDS("-", "--", "–", "—"));
}

bool cell_needs_guard(const char *text) {
    text += strspn(text, "' ");
    // A comma straight after the opening quotation mark would make a ditto mark of it.
    return *text != '\0' && (strchr("=+-@,", *text) != NULL || looks_like_a_value(text) ||
                             cell_is_ditto(text) || cell_is_dash(text));
}

// A spreadsheet may write 4.0, 4,00 or 4E+00. But 4.000 is four thousand in half of the world, so it is
// unclear.
double cell_number(const char *text) {
    Phrase plain = phrase("%s", text + (*text == '\''));
    char *point = strpbrk(plain.text, ".,");
    bool ambiguous = point != NULL && strspn(point + 1, "0123456789") == THOUSANDS_DIGITS;
    if (point != NULL) {
        *point = '.';
    }
    char *rest = NULL;
    double number = strtod(plain.text, &rest);
    return rest != plain.text && *rest == '\0' && !ambiguous && isfinite(number) ? number : NAN;
}
