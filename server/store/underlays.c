// The pictures that lie under games' tables, kept apart so that loading a game never reads one.
#include "server/store/checksums.h"
#include "server/store/sql.h"

void store_set_underlay(Store *store, const Listing *listing, const char *type, const void *bytes,
                        size_t size) {
    sql_run(store, "INSERT INTO underlays (game, type, image, image_checksum) VALUES (?, ?, ?, checksum(?3))",
            VALUES(INTEGER(listing->number), TEXT(type), BLOB(bytes, size)));
}

void store_inherit_underlay(Store *store, const Listing *listing) {
    checksums_check_game(store, listing->rematch_of);
    sql_run(store,
            "INSERT INTO underlays (game, type, image, image_checksum)"
            " SELECT ?, type, image, image_checksum FROM underlays WHERE game = ?",
            VALUES(INTEGER(listing->number), INTEGER(listing->rematch_of)));
}

StoredImage store_underlay(Store *store, GameId id, bool with_bytes) {
    StoredImage image = {0};
    int64_t game = game_number(store, id);
    if (game != 0) {
        checksums_check_game(store, game);
    }
    sqlite3_stmt *row =
        sql_query(store,
                  "SELECT type, iif(?1, image, NULL), iif(?1, image_checksum <> checksum(image), 0)"
                  " FROM underlays WHERE game = ?2",
                  VALUES(INTEGER(with_bytes), INTEGER(game)));
    if (sql_row(store, row)) {
        if (sqlite3_column_int(row, 2)) {
            sql_find_damage(store, "its picture has changed on the disk");
        }
        image.type = phrase("%s", sql_text(row, 0));
        image.size = (size_t)sqlite3_column_bytes(row, 1);
        image.bytes = image.size > 0 ? memory_copy(sqlite3_column_blob(row, 1), image.size) : NULL;
    }
    sqlite3_reset(row);
    return image;
}
