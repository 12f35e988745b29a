// Every state that a game has been in, copied from the store so that another thread can go through them.
#pragma once

#include "server/store/store.h"

typedef struct {
    char *bytes; // a NUL follows them
    size_t size;
    bool whole; // or else it is a delta from the state before
} StoredState;

typedef struct {
    StoredState *states; // by revision, from 1
    int count;
    int taken;
    char *current;
} History;

History store_history(Store *store, const Listing *listing);

// The next state, borrowed until the next call. NULL after the last, or at a delta that does not fit.
const char *history_next(History *history);

// The next state is then the first.
void history_rewind(History *history);

void history_free(History *history);
