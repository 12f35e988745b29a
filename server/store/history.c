#include "server/store/history.h"

#include "common/delta.h"
#include "server/store/sql.h"

#include <stdlib.h>

History store_history(Store *store, const Listing *listing) {
    History history = {0};
    sqlite3_stmt *rows =
        sql_query(store,
                  "SELECT ifnull(state, change), state IS NOT NULL FROM steps WHERE number IN"
                  " (SELECT number FROM steps WHERE game = ?) ORDER BY number",
                  VALUES(INTEGER(listing->number)));
    while (sql_row(store, rows)) {
        history.states = memory_resized(history.states, (size_t)(history.count + 1) * sizeof *history.states);
        history.states[history.count++] =
            (StoredState){text_copy(sql_text(rows, 0)), sqlite3_column_int(rows, 1) != 0};
    }
    return history;
}

const char *history_next(History *history) {
    char *earlier = history->current;
    history->current = NULL;
    if (history->taken < history->count) {
        StoredState next = history->states[history->taken++];
        history->current = next.whole ? text_copy(next.text)
                           : earlier  ? delta_apply(earlier, next.text)
                                      : NULL;
    }
    free(earlier);
    return history->current;
}

void history_free(History *history) {
    for (int i = 0; i < history->count; i++) {
        free(history->states[i].text);
    }
    free(history->states);
    free(history->current);
    *history = (History){0};
}
