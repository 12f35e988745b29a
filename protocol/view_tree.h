// The inside of a View, for view.c, which builds one, and view_patch.c, which compares two.
#pragma once

#include "protocol/view.h"

typedef struct Pool Pool;
typedef struct Comparison Comparison;

typedef struct Part {
    struct Part *next;
    Drawing *draw;
    const void *fixed;
    const void *record;
    size_t size;
} Part;

struct View {
    View *next; // in its parent
    const char *key;
    bool is_list;
    View *members;
    Part *first;
    Part *last;
    Pool *pool;
    const Comparison *comparison; // of an object with its earlier self, if any part differed
};

// Memory that is freed with the whole view.
void *view_allocate(const View *view, size_t size);
