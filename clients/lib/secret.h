// Numbers that nobody can guess, for nonces and command ids.
#pragma once

#include "common/base.h"

enum { SECRET_BYTES = 16 };

typedef struct {
    char hex[2 * SECRET_BYTES + 1];
} Secret;

Secret secret_make(void);
