#include "server/store/member_files.h"

#include "common/whole_file.h"
#include "server/store/sql.h"

#include <string.h>

#define ENTRY "json_object('id', id, 'version', version, 'changed', changed)"
#define DAMAGE "a member's scenario has changed on the disk"

double store_member_mebibytes(Store *store, int64_t member) {
    int64_t bytes = sql_integer(store,
                                "SELECT (SELECT total(size) FROM member_files WHERE member = ?1)"
                                " + (SELECT total(size) FROM club_files WHERE member = ?1)",
                                VALUES(INTEGER(member)));
    return (double)bytes / MEBIBYTE;
}

char *store_list_member_files(Store *store, int64_t member) {
    return sql_string(
        store, "SELECT json_object('files', json_group_array(" ENTRY ")) FROM member_files WHERE member = ?",
        VALUES(INTEGER(member)));
}

// The file is joined on as text, so that it need not be parsed.
char *store_member_file(Store *store, int64_t member, const char *id) {
    sqlite3_stmt *rows = sql_query(store,
                                   "SELECT rtrim(" ENTRY ", '}') || ',\"file\":' || file || '}',"
                                   " version = checksum(file) FROM member_files WHERE member = ? AND id = ?",
                                   VALUES(INTEGER(member), TEXT(id)));
    char *text = NULL;
    if (sql_row(store, rows)) {
        text = text_copy(sql_text(rows, 0));
        if (!sqlite3_column_int(rows, 1)) {
            sql_find_damage(store, DAMAGE);
        }
    }
    sqlite3_reset(rows);
    return text;
}

typedef struct {
    int64_t version; // 0 if there is none
    int64_t device;
    int64_t changed;
} Stored;

static Stored find_stored(Store *store, int64_t member, const char *id) {
    Stored stored = {0};
    sqlite3_stmt *rows =
        sql_query(store, "SELECT version, writer, changed FROM member_files WHERE member = ? AND id = ?",
                  VALUES(INTEGER(member), TEXT(id)));
    while (sql_row(store, rows)) {
        stored = (Stored){sqlite3_column_int64(rows, 0), sqlite3_column_int64(rows, 1),
                          sqlite3_column_int64(rows, 2)};
    }
    return stored;
}

// `replaced` is the id of a file that makes way for it, or NULL.
static bool has_room(Store *store, int64_t member, const char *replaced, size_t size, Refusal *refusal) {
    return sql_integer(store,
                       "SELECT count(*) < ? AND total(size) + ? <= ? FROM member_files"
                       " WHERE member = ? AND id IS NOT ?",
                       VALUES(INTEGER(MEMBER_FILES_MAX), INTEGER((int64_t)size),
                              INTEGER((int64_t)MEMBER_MEBIBYTES_MAX * MEBIBYTE), INTEGER(member),
                              TEXT(replaced))) ||
           refuse(
               refusal, "full",
               "A member can keep %d scenarios and periods on the server, and %d MiB in all. Delete one to "
               "make room.",
               MEMBER_FILES_MAX, MEMBER_MEBIBYTES_MAX);
}

static void set_aside(Store *store, int64_t member, const char *id) {
    store_check_member_files(store, member);
    sql_run(
        store,
        "UPDATE member_files SET id = lower(hex(randomblob(6))), file = marked, version = checksum(marked)"
        " FROM (SELECT json_set(file, '$.title', (file ->> 'title') || ' (other device)') AS marked"
        "  FROM member_files WHERE member = ?1 AND id = ?2) WHERE member = ?1 AND id = ?2",
        VALUES(INTEGER(member), TEXT(id)));
}

// A device that is behind only its own last write has lost a reply, or has two tabs open.
int64_t store_save_member_file(Store *store, const Member *member, const MemberFile *file, Refusal *refusal) {
    int64_t version = sql_integer(store, "SELECT checksum(?)", VALUES(TEXT(file->text)));
    Stored stored = find_stored(store, member->number, file->id);
    bool behind = stored.version != 0 && stored.version != file->base;
    bool conflict = behind && stored.device != member->device;
    if (stored.version == version || (behind && !conflict && file->changed < stored.changed)) {
        return version;
    }
    size_t size = strlen(file->text);
    if (!has_room(store, member->number, conflict ? NULL : file->id, size, refusal)) {
        return 0;
    }
    if (conflict) {
        set_aside(store, member->number, file->id);
    }
    sql_run(store,
            "REPLACE INTO member_files (member, id, version, writer, changed, size, file)"
            " VALUES (?, ?, ?, ?, ?, ?, ?)",
            VALUES(INTEGER(member->number), TEXT(file->id), INTEGER(version), INTEGER(member->device),
                   INTEGER(file->changed), INTEGER((int64_t)size), TEXT(file->text)));
    return version;
}

void store_delete_member_file(Store *store, int64_t member, const char *id, int64_t base) {
    sql_run(store, "DELETE FROM member_files WHERE member = ? AND id = ? AND version = ?",
            VALUES(INTEGER(member), TEXT(id), INTEGER(base)));
}

bool store_member_files_are_whole(Store *store, int64_t member) {
    return !sql_integer(
        store,
        "SELECT TRUE FROM member_files WHERE member = ?1 AND version <> checksum(file)"
        " UNION SELECT TRUE FROM club_files WHERE member = ?1 AND file_checksum <> checksum(file)",
        VALUES(INTEGER(member)));
}

void store_check_member_files(Store *store, int64_t member) {
    if (!store_member_files_are_whole(store, member)) {
        sql_find_damage(store, DAMAGE);
    }
}
