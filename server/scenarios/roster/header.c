#include "server/scenarios/roster/header.h"

#include "common/encoding.h"
#include "server/scenarios/roster/spelling.h"

#include <stdlib.h>
#include <string.h>

enum { FEWEST_HEADINGS = 2 };

static const char SEPARATORS[] = ",;\t|";

bool refuse_row(Refusal *refusal, int row, const char *format, ...) {
    char cause[sizeof refusal->message];
    va_list arguments;
    va_start(arguments, format);
    text_vformat(cause, sizeof cause, format, arguments);
    va_end(arguments);
    return refuse(refusal, "bad_roster", "Row %d: %s", row + 1, cause);
}

int header_column(const Header *header, const char *heading) {
    Phrase key = *heading ? spelling_key(heading) : (Phrase){""};
    for (int column = 0; header->headings->words[column] != NULL; column++) {
        if (text_equal(key.text, header->headings->words[column])) {
            return column;
        }
    }
    return ABSENT;
}

static Header header_at(const Headings *headings, Sheet sheet, int row) {
    Header header = {.headings = headings, .sheet = sheet, .row = row};
    for (int column = 0; column < HEADINGS_MAX; column++) {
        header.places[column] = ABSENT;
    }
    const json_t *cells = json_array_get(sheet.rows, (size_t)row);
    for (int place = 0; place < (int)json_array_size(cells); place++) {
        int column = header_column(&header, sheet_cell(cells, place));
        if (column != ABSENT && header.places[column] == ABSENT) {
            header.places[column] = place;
            header.named++;
        }
    }
    return header;
}

// Failing a whole header, the nearest thing to one, so that the refusal can say what it lacks.
static Header likeliest_in(const Headings *headings, Sheet sheet) {
    Header best = header_at(headings, sheet, 0);
    for (int row = 1; row < (int)json_array_size(sheet.rows) && best.named < headings->needed; row++) {
        Header header = header_at(headings, sheet, row);
        best = header.named > best.named ? header : best;
    }
    return best;
}

static void check_columns(const Header *header, Refusal *refusal) {
    const Headings *headings = header->headings;
    for (int column = 0; column < headings->needed; column++) {
        if (header->places[column] == ABSENT) {
            refuse_row(refusal, header->row, "the header has no \"%s\" column. %s needs %s.",
                       headings->words[column], headings->noun, headings->wanted);
        }
    }
    const json_t *cells = json_array_get(header->sheet.rows, (size_t)header->row);
    for (int place = 0; place < (int)json_array_size(cells); place++) {
        int column = header_column(header, sheet_cell(cells, place));
        if (column != ABSENT && header->places[column] != place) {
            refuse_row(refusal, header->row,
                       "columns %d and %d are both headed \"%s\". Rename or remove one.",
                       header->places[column] + 1, place + 1, headings->words[column]);
        }
    }
}

static Header find_in(const Headings *headings, const char *text, Refusal *refusal) {
    Header best = likeliest_in(headings, sheet_parse(text, SEPARATORS[0]));
    for (size_t i = 1; i < strlen(SEPARATORS) && best.named < headings->needed; i++) {
        Header header = likeliest_in(headings, sheet_parse(text, SEPARATORS[i]));
        bool better = header.named > best.named;
        json_decref(better ? best.sheet.rows : header.sheet.rows);
        best = better ? header : best;
    }
    if (best.sheet.open_quote) {
        refuse_row(refusal, (int)json_array_size(best.sheet.rows) - 1,
                   "a cell opens with a quotation mark and does not end with one. Put the whole cell in "
                   "quotation marks, and double any inside it.");
    } else if (best.named < FEWEST_HEADINGS) {
        refuse(refusal, "bad_roster",
               "No row names the columns. %s needs a header with %s, between commas, semicolons or tabs.",
               headings->noun, headings->wanted);
    }
    check_columns(&best, refusal);
    return best;
}

static bool is_workbook(const char *bytes, size_t size) {
    static const char ZIP[] = "PK\x03\x04";
    static const char OLD_EXCEL[] = "\xD0\xCF\x11\xE0";
    return size >= strlen(ZIP) &&
           (memcmp(bytes, ZIP, strlen(ZIP)) == 0 || memcmp(bytes, OLD_EXCEL, strlen(OLD_EXCEL)) == 0);
}

Header header_find(const Headings *headings, const char *bytes, size_t size, Refusal *refusal) {
    if (is_workbook(bytes, size)) {
        refuse(refusal, "bad_roster", "This is a spreadsheet's own file. Open it, and save it as CSV.");
        return (Header){0};
    }
    char *text = encoding_decode(bytes, size, refusal);
    Header header = text != NULL ? find_in(headings, text, refusal) : (Header){0};
    free(text);
    return header;
}

const char *header_cell(const Header *header, int row, int column) {
    return sheet_cell(json_array_get(header->sheet.rows, (size_t)row), header->places[column]);
}

// A separator inside a name pushes every later cell along.
void header_check_width(const Header *header, int row, Refusal *refusal) {
    const json_t *cells = json_array_get(header->sheet.rows, (size_t)row);
    int width = (int)json_array_size(json_array_get(header->sheet.rows, (size_t)header->row));
    for (int place = width; place < (int)json_array_size(cells); place++) {
        if (*sheet_cell(cells, place) != '\0') {
            refuse_row(
                refusal, row,
                "it has more cells than the header. If a name holds a comma or a semicolon, put the name "
                "in quotation marks.");
        }
    }
}
