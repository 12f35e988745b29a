#include "server/scenarios/roster/quoting.h"

#include "common/base.h"

#include <csv.h>
#include <stdlib.h>
#include <string.h>

static size_t blanks_at(const char *text, const char *stops) {
    return strspn(text, stops[0] == '\t' ? " " : " \t");
}

static bool is_end_of_cell(const char *text, const char *stops) {
    return strchr(stops, text[blanks_at(text, stops)]) != NULL;
}

// The length of a cell in quotation marks, with those inside it doubled; or 0 if it is not one.
static size_t quoted_length(const char *cell, const char *stops) {
    const char *quote = strchr(cell + 1, '"');
    while (quote != NULL && quote[1] == '"') {
        quote = strchr(quote + 2, '"');
    }
    return quote != NULL && is_end_of_cell(quote + 1, stops) ? (size_t)(quote + 1 - cell) : 0;
}

// Two ditto marks look like the ends of one cell, with the cells between them inside it. A real cell may
// begin with a line break, but it then holds words and no separator.
static bool is_ditto_mark(const char *cell, size_t quoted, const char *stops) {
    bool has_words = quoted > 0 && 1 + strspn(cell + 1, " \t\n") < quoted - 1;
    return is_end_of_cell(cell + 1, stops) && (!has_words || memchr(cell, stops[0], quoted) != NULL);
}

static size_t unquoted_length(const char *cell, const char *stops) {
    size_t length = strcspn(cell, stops);
    while (length > 0 && cell[length - 1] == ' ') {
        length--;
    }
    return length;
}

static bool has_paired_quotes(const char *cell, size_t length) {
    bool paired = true;
    for (size_t i = 0; i < length; i++) {
        paired ^= cell[i] == '"';
    }
    return paired;
}

// Takes a cell that starts with a quotation mark. Returns how much of it was read, or 0 if it is ambiguous.
static size_t escape_cell(FILE *out, const char *cell, const char *stops) {
    size_t quoted = quoted_length(cell, stops);
    size_t typed = unquoted_length(cell, stops);
    bool ditto = is_ditto_mark(cell, quoted, stops);
    if (quoted > 0 && !ditto) {
        return fwrite(cell, 1, quoted, out);
    }
    if (ditto || has_paired_quotes(cell, typed)) {
        csv_fwrite(out, cell, typed);
    } else if (cell[typed - 1] == '"') {
        csv_fwrite(out, cell + 1, typed - 2); // such as "6" gun"
    } else {
        fputc('"', out);
        return 0;
    }
    return typed;
}

char *quoting_escape(const char *text, char separator) {
    const char stops[] = {separator, '\n', '\0'};
    char *escaped = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&escaped, &size);
    if (out == NULL) {
        abort();
    }
    while (*text != '\0') {
        text += blanks_at(text, stops);
        size_t read = *text == '"' ? escape_cell(out, text, stops) : 0;
        if (*text == '"' && read == 0) {
            break;
        }
        text += read;
        size_t rest = strcspn(text, stops);
        text += fwrite(text, 1, rest + (text[rest] != '\0'), out);
    }
    fclose(out);
    return escaped;
}
