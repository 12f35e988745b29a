// What reading and writing a roster agree on.
#pragma once

#include "common/base.h"

typedef enum { SIDE, FORCE, UNIT, TYPE, STANDS, QUALITY, COMMANDER, COLUMNS } Column;

enum {
    NEEDED_COLUMNS = QUALITY,
    ROSTER_UNITS_MAX = 2000,
    ROSTER_NAME_MAX = 200, // bytes, which hold any name that a campaign takes
    ROSTER_STANDS_MAX = 99,
};

// It ends in NULL.
extern const char *const COLUMN_WORDS[];

// Whether the cell says "the same as above", by a mark or in words.
bool cell_is_ditto(const char *text);

// Whether the cell is only a dash, for "none".
bool cell_is_dash(const char *text);

// Whether the text, after any apostrophes, would be taken for a formula, a number, a date or one of those
// two. Such a cell is written with one more apostrophe in front, and read with one fewer.
bool cell_needs_guard(const char *text);

// NAN unless the cell is plainly a number.
double cell_number(const char *text);
