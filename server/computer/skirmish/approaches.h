// The places beside another piece that are worth moving to.
#pragma once

#include "server/computer/skirmish/picture.h"

enum { APPROACHES_MAX = 6 };

typedef struct {
    int count;
    Point goals[APPROACHES_MAX];
} Approaches;

Approaches approaches_to(const Picture *picture, const Contact *mover, const Contact *other);
