#include "server/store/compress.h"

#include "common/base.h"

#include <err.h>
#include <stdlib.h>
#include <string.h>

enum {
    DELTA_LEVEL = -1,    // a delta is too short to gain by entropy coding
    DELTA_MATCH_MIN = 7, // JSON is full of shorter matches, which lead away from the right one
    PACK_LEVEL = 9,
    PLAIN_SIZE_LOG = 28, // beyond any state or pack
};

static Blob room_for(size_t size) {
    return (Blob){memory_new(ZSTD_compressBound(size)), ZSTD_compressBound(size)};
}

// Given room enough, only a lack of memory makes zstd fail.
static size_t checked(size_t result) {
    if (ZSTD_isError(result)) {
        errx(EXIT_FAILURE, "Compression failed: %s.", ZSTD_getErrorName(result));
    }
    return result;
}

Blob compress_delta(ZSTD_CCtx *compressor, const char *earlier, const char *state) {
    size_t size = strlen(state);
    Blob delta = room_for(size);
    ZSTD_CCtx_setParameter(compressor, ZSTD_c_compressionLevel, DELTA_LEVEL);
    ZSTD_CCtx_setParameter(compressor, ZSTD_c_minMatch, DELTA_MATCH_MIN);
    ZSTD_CCtx_setParameter(compressor, ZSTD_c_windowLog, PLAIN_SIZE_LOG); // zstd takes only what it needs
    ZSTD_CCtx_refPrefix(compressor, earlier, strlen(earlier));
    delta.size = checked(ZSTD_compress2(compressor, delta.bytes, delta.size, state, size));
    return delta;
}

Blob compress_pack(Blob plain) {
    Blob packed = room_for(plain.size);
    packed.size = checked(ZSTD_compress(packed.bytes, packed.size, plain.bytes, plain.size, PACK_LEVEL));
    return packed;
}

Blob decompress(const void *bytes, size_t size, const char *earlier) {
    unsigned long long claimed = ZSTD_getFrameContentSize(bytes, size);
    if (claimed > 1ULL << PLAIN_SIZE_LOG) { // as its errors are
        return (Blob){0};
    }
    Blob plain = {memory_zeroed(claimed + 1, 1), claimed};
    ZSTD_DCtx *decompressor = ZSTD_createDCtx();
    ZSTD_DCtx_refPrefix(decompressor, earlier, strlen(earlier));
    if (ZSTD_decompressDCtx(decompressor, plain.bytes, plain.size, bytes, size) != plain.size) {
        free(plain.bytes);
        plain = (Blob){0};
    }
    ZSTD_freeDCtx(decompressor);
    return plain;
}

Blob compress_state(ZSTD_CCtx *compressor, const json_t *earlier, const json_t *state) {
    char *abridged = fragments_abridge(earlier, state);
    Blob delta =
        compress_delta(compressor, json_is_string(earlier) ? json_string_value(earlier) : "", abridged);
    free(abridged);
    return delta;
}

char *decompress_state(const void *bytes, size_t size, const char *earlier) {
    char *abridged = decompress(bytes, size, earlier).bytes;
    char *state = abridged != NULL ? fragments_restore(earlier, abridged) : NULL;
    free(abridged);
    return state;
}
