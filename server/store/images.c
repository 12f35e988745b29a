// The pictures under games' tables and on their pieces, kept apart so that loading a game never reads one.
#include "server/store/checksums.h"
#include "server/store/sql.h"

void store_set_underlay(Store *store, const Listing *listing, const char *type, const void *bytes,
                        size_t size) {
    sql_run(store, "INSERT INTO underlays (game, type, image, image_checksum) VALUES (?, ?, ?, checksum(?3))",
            VALUES(INTEGER(listing->number), TEXT(type), BLOB(bytes, size)));
}

void store_inherit_images(Store *store, const Listing *listing) {
    checksums_check_game(store, listing->rematch_of);
    sql_run(store,
            "INSERT INTO underlays (game, type, image, image_checksum)"
            " SELECT ?, type, image, image_checksum FROM underlays WHERE game = ?",
            VALUES(INTEGER(listing->number), INTEGER(listing->rematch_of)));
    sql_run(store, "INSERT INTO pictures SELECT ?, tag, type, checksum, image FROM pictures WHERE game = ?",
            VALUES(INTEGER(listing->number), INTEGER(listing->rematch_of)));
}

// The row has its type, its bytes, and whether it is damaged.
static StoredImage read_image(Store *store, sqlite3_stmt *row) {
    StoredImage image = {0};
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

StoredImage store_underlay(Store *store, GameId id, bool with_bytes) {
    int64_t game = game_number(store, id);
    if (game != 0) {
        checksums_check_game(store, game);
    }
    sqlite3_stmt *row =
        sql_query(store,
                  "SELECT type, iif(?1, image, NULL), iif(?1, image_checksum <> checksum(image), 0)"
                  " FROM underlays WHERE game = ?2",
                  VALUES(INTEGER(with_bytes), INTEGER(game)));
    return read_image(store, row);
}

void store_add_picture(Store *store, const Listing *listing, const char *tag, const char *type,
                       const void *bytes, size_t size) {
    sql_run(
        store,
        "INSERT INTO pictures (game, tag, type, image, checksum) VALUES (?, ?, ?, ?, checksum(?2, ?3, ?4))",
        VALUES(INTEGER(listing->number), TEXT(tag), TEXT(type), BLOB(bytes, size)));
}

StoredImage store_picture(Store *store, const Listing *listing, const char *tag) {
    return read_image(store,
                      sql_query(store,
                                "SELECT type, image, checksum <> checksum(tag, type, image) FROM pictures"
                                " WHERE game = ? AND tag = ?",
                                VALUES(INTEGER(listing->number), TEXT(tag))));
}

void store_check_pictures(Store *store, const Listing *listing) {
    if (!sql_integer(
            store,
            "SELECT (SELECT count(*) FROM pictures WHERE game = ?1 AND checksum = checksum(tag, type, image))"
            " = (SELECT count(*) FROM games, json_each(scenario, '$.pictures') WHERE number = ?1)",
            VALUES(INTEGER(listing->number)))) {
        sql_find_damage(store, "a piece's picture has changed on the disk");
    }
}

Digest store_dice_key(Store *store, const Listing *listing) {
    Digest key = {{0}};
    sqlite3_stmt *row =
        sql_query(store, "SELECT dice_key FROM games WHERE number = ?", VALUES(INTEGER(listing->number)));
    if (sql_row(store, row)) {
        sql_digest(row, 0, &key);
    }
    sqlite3_reset(row);
    return key;
}
