#include "server/scenarios/roster/header.h"

#include "server/scenarios/roster/spelling.h"

#include <string.h>

enum { FEWEST_HEADINGS = 2 };

static const char SEPARATORS[] = ",;\t|";
static const char WANTED[] = "side, force, unit, type and stands";

bool refuse_row(Refusal *refusal, int row, const char *format, ...) {
    char cause[sizeof refusal->message];
    va_list arguments;
    va_start(arguments, format);
    text_vformat(cause, sizeof cause, format, arguments);
    va_end(arguments);
    return refuse(refusal, "bad_roster", "Row %d: %s", row + 1, cause);
}

int header_column(const char *heading) {
    Phrase key = *heading ? spelling_key(heading) : (Phrase){""};
    for (int column = 0; column < COLUMNS; column++) {
        if (text_equal(key.text, COLUMN_WORDS[column])) {
            return column;
        }
    }
    return ABSENT;
}

static Header header_at(Sheet sheet, int row) {
    Header header = {.sheet = sheet, .row = row};
    for (int column = 0; column < COLUMNS; column++) {
        header.places[column] = ABSENT;
    }
    const json_t *cells = json_array_get(sheet.rows, (size_t)row);
    for (int place = 0; place < (int)json_array_size(cells); place++) {
        int column = header_column(sheet_cell(cells, place));
        if (column != ABSENT && header.places[column] == ABSENT) {
            header.places[column] = place;
            header.named++;
        }
    }
    return header;
}

// Failing a whole header, the nearest thing to one, so that the refusal can say what it lacks.
static Header likeliest_in(Sheet sheet) {
    Header best = header_at(sheet, 0);
    for (int row = 1; row < (int)json_array_size(sheet.rows) && best.named < NEEDED_COLUMNS; row++) {
        Header header = header_at(sheet, row);
        best = header.named > best.named ? header : best;
    }
    return best;
}

static void check_columns(const Header *header, Refusal *refusal) {
    for (int column = 0; column < NEEDED_COLUMNS; column++) {
        if (header->places[column] == ABSENT) {
            refuse_row(refusal, header->row, "the header has no \"%s\" column. A roster needs %s.",
                       COLUMN_WORDS[column], WANTED);
        }
    }
    const json_t *cells = json_array_get(header->sheet.rows, (size_t)header->row);
    for (int place = 0; place < (int)json_array_size(cells); place++) {
        int column = header_column(sheet_cell(cells, place));
        if (column != ABSENT && header->places[column] != place) {
            refuse_row(refusal, header->row,
                       "columns %d and %d are both headed \"%s\". Rename or remove one.",
                       header->places[column] + 1, place + 1, COLUMN_WORDS[column]);
        }
    }
}

Header header_find(const char *text, Refusal *refusal) {
    Header best = likeliest_in(sheet_parse(text, SEPARATORS[0]));
    for (size_t i = 1; i < strlen(SEPARATORS) && best.named < NEEDED_COLUMNS; i++) {
        Header header = likeliest_in(sheet_parse(text, SEPARATORS[i]));
        bool better = header.named > best.named;
        json_decref(better ? best.sheet.rows : header.sheet.rows);
        best = better ? header : best;
    }
    if (best.sheet.open_quote) {
        refuse_row(refusal, (int)json_array_size(best.sheet.rows) - 1,
                   "a cell opens with a quotation mark and does not end with one. Put the whole cell in "
                   "quotation marks, and double any inside it.");
    } else if (best.named < FEWEST_HEADINGS) {
        refuse(
            refusal, "bad_roster",
            "No row names the columns. A roster needs a header with %s, between commas, semicolons or tabs.",
            WANTED);
    }
    check_columns(&best, refusal);
    return best;
}
