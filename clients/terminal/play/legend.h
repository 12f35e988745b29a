// The map's symbols. Sides differ by shape, so colour is never needed.
#pragma once

#include "common/base.h"

#include <jansson.h>

typedef enum {
    INK_PLAIN,
    INK_FAINT,
    INK_LEAF,
    INK_EARTH,
    INK_WATER,
    INK_FRIEND,
    INK_MATE,
    INK_FOE,
    INK_STRANGER,
    INK_GUIDE,
    INK_DANGER,
    INKS,
} Ink;

typedef struct {
    int letter;
    Ink ink;
} Symbol;

// Higher layers of terrain are drawn over lower.
enum { LAYER_NARROW = 2, LAYERS = 4 };
int legend_layer(const json_t *feature);

Symbol legend_terrain(const json_t *feature, bool ascii);
Symbol legend_piece(const json_t *view, const json_t *piece, bool ascii);
Ink legend_side(const json_t *view, const char *role);
Symbol legend_mark(const char *kind, bool ascii);

// An arrow, or 0 if there are only ASCII letters to draw with.
int legend_facing(int degrees, bool ascii);

int legend_arrowhead(int degrees, bool ascii);

void legend_explain(json_t *lines, bool ascii);
