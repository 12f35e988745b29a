// zstd, for a state as a delta from the one before, and for packs.
#pragma once

#include "common/fragments.h"

#include <zstd.h>

typedef struct {
    char *bytes; // the caller frees them
    size_t size;
} Blob;

// The compressor is only there to be used again.
Blob compress_delta(ZSTD_CCtx *compressor, const char *earlier, const char *state);

// Slower, and smaller.
Blob compress_pack(Blob plain);

// `earlier` is a delta's earlier state, or "" for a pack. A NUL follows the bytes, which are NULL if what was
// given is not zstd's.
Blob decompress(const void *bytes, size_t size, const char *earlier);

// The same for a step's state, which is abridged first, so that zstd need not read all of a long campaign.
Blob compress_state(ZSTD_CCtx *compressor, const json_t *earlier, const json_t *state);
char *decompress_state(const void *bytes, size_t size, const char *earlier);
