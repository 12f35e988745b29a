#include "server/store/history.h"

#include "server/store/sql.h"

#include <stdlib.h>

History store_history(Store *store, const Listing *listing) {
    History history = {0};
    sqlite3_stmt *rows =
        sql_query_history(store, listing,
                          "SELECT ifnull(state, delta), state IS NOT NULL FROM steps WHERE number IN"
                          " (SELECT number FROM steps WHERE game = ?) ORDER BY number",
                          VALUES(INTEGER(listing->number)));
    while (sql_row(store, rows)) {
        history.states = memory_resized(history.states, (size_t)(history.count + 1) * sizeof *history.states);
        const char *bytes = sql_text(rows, 0);
        size_t size = (size_t)sqlite3_column_bytes(rows, 0);
        history.states[history.count++] =
            (StoredState){memory_copy(bytes, size + 1), size, sqlite3_column_int(rows, 1) != 0};
    }
    return history;
}

const char *history_next(History *history) {
    char *earlier = history->current;
    history->current = NULL;
    if (history->taken < history->count) {
        StoredState next = history->states[history->taken++];
        history->current = next.whole ? text_copy(next.bytes)
                           : earlier  ? decompress_state(next.bytes, next.size, earlier)
                                      : NULL;
    }
    free(earlier);
    return history->current;
}

void history_rewind(History *history) {
    history->taken = 0;
}

void history_free(History *history) {
    for (int i = 0; i < history->count; i++) {
        free(history->states[i].bytes);
    }
    free(history->states);
    free(history->current);
    *history = (History){0};
}
