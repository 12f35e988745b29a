// For the migration from format 8, whose deltas are text: a run of "FROM,COUNT,SIZE:BYTES", each of which
// copies COUNT bytes from that place in the earlier state and then adds SIZE new ones.
#include "server/store/format.h"
#include "server/store/sql.h"

#include <stdlib.h>
#include <string.h>

enum { DECIMAL = 10 };

// Either is NULL where damage has left no state.
typedef struct {
    char *earlier;
    char *state;
} States;

static bool read_number(const char **text, char ending, size_t most, size_t *number) {
    char *end = NULL;
    *number = strtoull(*text, &end, DECIMAL);
    bool read = end != *text && *end == ending && *number <= most;
    *text = end + read;
    return read;
}

// NULL if the delta is damaged or does not fit.
static char *apply(const char *earlier, const char *delta) {
    size_t size = strlen(earlier);
    const char *end = delta + strlen(delta);
    Blob state = {0};
    FILE *out = open_memstream(&state.bytes, &state.size);
    size_t from = 0;
    size_t count = 0;
    size_t added = 0;
    bool fits = true;
    while (fits && delta < end) {
        fits = read_number(&delta, ',', size, &from) && read_number(&delta, ',', size - from, &count) &&
               read_number(&delta, ':', SIZE_MAX, &added) && added <= (size_t)(end - delta);
        if (fits) {
            fwrite(earlier + from, 1, count, out);
            fwrite(delta, 1, added, out);
            delta += added;
        }
    }
    if (fclose(out) != 0 || !fits) {
        free(state.bytes);
        return NULL;
    }
    return state.bytes;
}

static void take_step(sqlite3_context *call, int count, sqlite3_value **values) {
    (void)count;
    States *states = sqlite3_aggregate_context(call, sizeof *states);
    const char *whole = (const char *)sqlite3_value_text(values[0]);
    const char *delta = (const char *)sqlite3_value_text(values[1]);
    free(states->earlier);
    states->earlier = states->state;
    states->state = whole                      ? text_copy(whole)
                    : states->earlier && delta ? apply(states->earlier, delta)
                                               : NULL;
}

static void give_delta(sqlite3_context *call) {
    const States *states = sqlite3_aggregate_context(call, sizeof *states);
    const Store *store = sqlite3_user_data(call);
    if (states->earlier != NULL && states->state != NULL) {
        Blob delta = compress_delta(store->compressor, states->earlier, states->state);
        sqlite3_result_blob64(call, delta.bytes, delta.size, free);
    }
}

static void end_game(sqlite3_context *call) {
    States *states = sqlite3_aggregate_context(call, sizeof *states);
    free(states->earlier);
    free(states->state);
}

void format_8_define_function(Store *store) {
    // SQLite insists on an inverse, but never calls it for a window that starts at the first row.
    sqlite3_create_window_function(store->database, "delta_from_format_8", 2, SQLITE_UTF8, store, take_step,
                                   end_game, give_delta, take_step, NULL);
}
