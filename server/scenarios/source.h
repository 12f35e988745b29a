// From the bytes of a file that a person saved to JSON, remembering the line of each value.
#pragma once

#include "common/findings.h"

#include <jansson.h>

enum {
    SOURCE_MEBIBYTES_MAX = 8,
    SOURCE_NESTING_MAX = 32,
    SOURCE_VALUES_MAX = 100000,
};

typedef struct {
    json_t *json; // an object, or NULL if the text is past mending
    int *lines;   // of each value, in the order written
    int value_count;
} Source;

// A comment or a trailing comma is a fault, but the rest is still read.
Source source_read(const char *bytes, size_t size, Findings *findings);
void source_free(Source *source);

// The line of the value that a list of keys and indexes leads to, or of as much of the way as exists; or 0.
int source_line(const Source *source, const json_t *steps);

// proofread.c: lists the slips that people make in JSON, blanks out those that can be read past, and fills in
// the lines. False if the text is not worth parsing.
bool source_proofread(Source *source, char *text, Findings *findings);

// corners.c: takes out of every outline and line each corner that repeats the one before it, or closes the
// outline. `metric` is whether the file's lengths are in centimetres.
void source_drop_repeated_corners(Source *source, bool metric);
