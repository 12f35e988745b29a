// Places and shapes on the table, as a scenario file gives them.
#pragma once

#include "common/field.h"

// The table, between limits in inches. After a fault it is the largest, so that no place is blamed for it.
Box tracing_table(Field table, int inches_min, int inches_max);

Point tracing_place(Box table, Field place);

// Reads an outline or a line into `corners`, which holds `max`, and returns how many there are.
int tracing_corners(Box table, Field list, bool closed, Point *corners, int max);
