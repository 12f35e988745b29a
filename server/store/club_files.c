// The scenarios and periods that members share with the club.
#include "server/store/club.h"

#include "common/whole_file.h"
#include "server/store/sql.h"

#include <string.h>

bool store_share_file(Store *store, const ClubFile *file) {
    int64_t size = (int64_t)strlen(file->text);
    if (!sql_integer(store,
                     "SELECT count(*) < ? AND total(size) <= ? FROM club_files WHERE member = ? AND key <> ?",
                     VALUES(INTEGER(CLUB_FILES_MAX), INTEGER((int64_t)CLUB_FILE_MIB_MAX * MEBIBYTE - size),
                            INTEGER(file->member), TEXT(file->key)))) {
        return false;
    }
    sql_run(store,
            "INSERT INTO club_files (id, member, key, card, size, file, file_checksum, place)"
            " VALUES (?, ?, ?, ?, ?, ?, checksum(?6), (SELECT ifnull(max(place), 0) + 1 FROM club_files))"
            " ON CONFLICT (member, key) DO UPDATE SET (card, size, file, file_checksum, place, date) ="
            " (?4, ?5, ?6, excluded.file_checksum, excluded.place, excluded.date)",
            VALUES(TEXT(file->id.text), INTEGER(file->member), TEXT(file->key), TEXT(file->card),
                   INTEGER(size), TEXT(file->text)));
    return true;
}

void store_withdraw_file(Store *store, int64_t member, const char *key) {
    sql_run(store, "DELETE FROM club_files WHERE member = ? AND key = ?", VALUES(INTEGER(member), TEXT(key)));
}

ClubId store_shared_as(Store *store, int64_t member, const char *key) {
    return sql_id(store, "SELECT id FROM club_files WHERE member = ? AND key = ?",
                  VALUES(INTEGER(member), TEXT(key)));
}

char *store_shared_file(Store *store, ClubId id) {
    char *text = NULL;
    sqlite3_stmt *row =
        sql_query(store, "SELECT file_checksum IS checksum(file), file FROM club_files WHERE id = ?",
                  VALUES(TEXT(id.text)));
    if (sql_row(store, row)) {
        if (sqlite3_column_int(row, 0)) {
            text = text_copy(sql_text(row, 1));
        } else {
            sql_find_damage(store, "a shared file has changed on the disk");
        }
    }
    sqlite3_reset(row);
    return text;
}
