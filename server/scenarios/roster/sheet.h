// From CSV text to rows of cells.
#pragma once

#include <jansson.h>
#include <stdbool.h>

typedef struct {
    json_t *rows;    // the caller's; each is a list of cells, numbered as a spreadsheet would show them
    bool open_quote; // it ends early, at a cell that opens with a quotation mark and does not end with one
} Sheet;

// Takes text from encoding_decode.
Sheet sheet_parse(const char *typed, char separator);

// Tidied, and "" if it is empty or past the row's end.
const char *sheet_cell(const json_t *row, int column);

// How many of its cells are not empty.
int sheet_filled(const json_t *row);
