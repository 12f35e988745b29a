#include "server/scenarios/roster/sheet.h"

#include "server/scenarios/roster/quoting.h"
#include "server/scenarios/roster/spelling.h"

#include <csv.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    json_t *rows;
    json_t *row;
} Reading;

static void end_cell(void *cell, size_t size, void *context) {
    Reading *reading = context;
    char *text = size > 0 ? spelling_tidy(cell) : NULL;
    json_array_append_new(reading->row, text && *text ? json_string(text) : json_null());
    free(text);
}

static void end_row(int terminator, void *context) {
    (void)terminator;
    Reading *reading = context;
    json_array_append_new(reading->rows, reading->row);
    reading->row = json_array();
}

Sheet sheet_parse(const char *typed, char separator) {
    char *text = quoting_escape(typed, separator);
    Reading reading = {json_array(), json_array()};
    struct csv_parser parser;
    csv_init(&parser, CSV_REPALL_NL | CSV_APPEND_NULL);
    csv_set_delim(&parser, (unsigned char)separator);
    csv_set_realloc_func(&parser, memory_resized);
    csv_set_blk_size(&parser, strlen(text) + 1);
    csv_parse(&parser, text, strlen(text), end_cell, end_row, &reading);
    csv_parse(&parser, "\n", 1, end_cell, end_row, &reading); // so only an open quote is left unfinished
    size_t whole_rows = json_array_size(reading.rows);
    csv_fini(&parser, end_cell, end_row, &reading);
    csv_free(&parser);
    free(text);
    json_decref(reading.row);
    return (Sheet){reading.rows, json_array_size(reading.rows) > whole_rows};
}

const char *sheet_cell(const json_t *row, int column) {
    const char *text = column < 0 ? NULL : json_string_value(json_array_get(row, (size_t)column));
    return text != NULL ? text : "";
}

int sheet_filled(const json_t *row) {
    int filled = 0;
    for (size_t i = 0; i < json_array_size(row); i++) {
        filled += json_is_string(json_array_get(row, i));
    }
    return filled;
}
