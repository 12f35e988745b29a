// From a roster to CSV that a spreadsheet shows as text, and that roster_read reads back as it was.
#include "server/scenarios/roster/roster.h"

#include "common/text.h"
#include "server/scenarios/roster/troops.h"

#include <csv.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_UNIT_ROW = 2 }; // as a spreadsheet counts, below the header

// Without it Excel reads the file as Windows-1252, and spoils every macron.
static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";

static void write_name(FILE *out, const char *name) {
    Phrase cell = phrase("%s%s", cell_needs_guard(name) ? "'" : "", name);
    csv_fwrite(out, cell.text, strlen(cell.text));
}

static void write_cell(FILE *out, Field unit, int row, Column column) {
    Phrase called = phrase("The roster's \"%s\" in row %d", COLUMN_WORDS[column], row);
    Field cell = field_called(field_at(unit, COLUMN_WORDS[column]), called.text);
    if (column == STANDS) {
        fprintf(out, "%d", field_int(cell, 1, ROSTER_STANDS_MAX));
    } else if ((int)column < NEEDED_COLUMNS || field_present(cell)) {
        const char *text = field_text(cell, ROSTER_NAME_MAX);
        write_name(out, column == TYPE || column == QUALITY ? troops_name(column, text) : text);
    }
}

static const char *after(Column column) {
    return column + 1 < COLUMNS ? "," : "\r\n";
}

char *roster_write(Field roster) {
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    if (out == NULL) {
        abort();
    }
    fputs(BYTE_ORDER_MARK, out);
    for (Column column = 0; column < COLUMNS; column++) {
        fprintf(out, "%s%s", COLUMN_WORDS[column], after(column));
    }
    Field units = field_at(roster, "units");
    int count = field_list(units, 0, ROSTER_UNITS_MAX);
    for (int i = 0; i < count; i++) {
        for (Column column = 0; column < COLUMNS; column++) {
            write_cell(out, field_item(units, i), FIRST_UNIT_ROW + i, column);
            fputs(after(column), out);
        }
    }
    fclose(out);
    if (refused(roster.refusal)) {
        free(text);
        return NULL;
    }
    return text;
}
