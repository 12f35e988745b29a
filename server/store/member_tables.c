#include "server/store/member_tables.h"

#include "server/store/channels.h"
#include "server/store/member_files.h"
#include "server/store/member_seats.h"
#include "server/store/sql.h"

#include <inttypes.h>

enum { EXPORT_FORMAT = 1 };

#define DEVICE_TIMES " 'added', " TIME_OF("added") ", 'seen', " TIME_OF("seen")
#define DEVICES                                                                                              \
    "SELECT json_group_array(json_object('id', printf('%016x', number), 'label', label," DEVICE_TIMES "))"   \
    " FROM (SELECT * FROM devices WHERE member = ?1 ORDER BY place)"

const MemberTable MEMBER_TABLES[] = {
    {"devices", "devices", DEVICES, false},
    {"recovery_links", NULL, NULL, false},
    {"channels", "alerts", CHANNELS_OF_MEMBER, true},
    {"alerts", NULL, NULL, false},
    // Joined as text: to parse megabytes here would hold up every game's commit.
    {"member_files", "files",
     "SELECT '[' || ifnull(group_concat(file, ',' || char(10)), '') || ']'"
     " FROM member_files WHERE member = ?1",
     false},
    {"club_games", "club_games",
     "SELECT json_group_array(json_object('game', games.id, 'note', note,"
     " 'shown', json(iif(shown, 'true', 'false'))))"
     " FROM club_games JOIN games ON number = game WHERE member = ?1",
     false},
    {"club_offers", "club_offers",
     "SELECT json_group_array(json_object('game', id, 'role', role))"
     " FROM club_offers JOIN games ON number = game WHERE member = ?1",
     false},
    {"club_scores", "club_results",
     "SELECT json_group_array(json_object('game', id, 'points', points))"
     " FROM club_scores JOIN games ON number = game WHERE member = ?1",
     false},
    {"club_standings", NULL, NULL, false}, // the sums of those
    {"club_files", "club_files",
     "SELECT '[' || ifnull(group_concat(file, ',' || char(10)), '') || ']'"
     " FROM club_files WHERE member = ?1",
     false},
    {0},
};

static void print_value(Store *store, const char *sql, int64_t member, FILE *out) {
    sqlite3_stmt *row = sql_query(store, sql, VALUES(INTEGER(member)));
    bool found = sql_row(store, row) && sqlite3_column_type(row, 0) != SQLITE_NULL;
    fputs(found ? sql_text(row, 0) : "null", out);
    sqlite3_reset(row);
}

#define PROFILE "json_object('id', printf('%016x', number), 'name', name, 'joined', " TIME_OF("joined") ")"

json_t *store_describe_member(Store *store, int64_t member) {
    return sql_json(store,
                    "SELECT json_set(" PROFILE ", '$.devices', json((" DEVICES ")))"
                    " FROM members WHERE number = ?1",
                    VALUES(INTEGER(member)));
}

static void print_seats(Store *store, int64_t member, FILE *out) {
    json_t *seats = store_list_member_seats(store, member, NULL, NULL);
    json_dumpf(seats, out, 0);
    json_decref(seats);
}

// They are the seats', and stay with those when the member is deleted.
static const char SEAT_WEBHOOKS[] =
    "SELECT json_group_array(json_object('game', id, 'style', kind, 'url', address))"
    " FROM seats JOIN channels USING (game, role) JOIN games ON games.number = game WHERE seats.member = ?1";

char *store_export_member(Store *store, int64_t member) {
    store_check_member_files(store, member);
    Blob text = {0};
    FILE *out = open_memstream(&text.bytes, &text.size);
    fprintf(out, "{\"format\":%d,\n\"member\":", EXPORT_FORMAT);
    print_value(store, "SELECT " PROFILE " FROM members WHERE number = ?1", member, out);
    fputs(",\n\"seats\":", out);
    print_seats(store, member, out);
    fputs(",\n\"seat_webhooks\":", out);
    print_value(store, SEAT_WEBHOOKS, member, out);
    for (const MemberTable *each = MEMBER_TABLES; each->table != NULL; each++) {
        if (each->key != NULL) {
            fprintf(out, ",\n\"%s\":", each->key);
            print_value(store, each->sql, member, out);
        }
    }
    fputs("}\n", out);
    if (ferror(out) | fclose(out)) {
        sql_fail(store, "out of memory");
    }
    return text.bytes;
}

void store_erase_device(Store *store, int64_t device) {
    for (const MemberTable *each = MEMBER_TABLES; each->table != NULL; each++) {
        if (each->by_device) {
            sql_script(store, phrase("DELETE FROM %s WHERE device = %" PRId64, each->table, device).text);
        }
    }
    sql_run(store, "DELETE FROM devices WHERE number = ?", VALUES(INTEGER(device)));
}

void store_erase_member(Store *store, int64_t member) {
    club_disown_games(store, member);
    for (const MemberTable *each = MEMBER_TABLES; each->table != NULL; each++) {
        sql_script(store, phrase("DELETE FROM %s WHERE member = %" PRId64, each->table, member).text);
    }
    sql_run(store, "UPDATE seats SET member = NULL WHERE member = ?", VALUES(INTEGER(member)));
    sql_run(store, "UPDATE seats SET former_member = NULL WHERE former_member = ?", VALUES(INTEGER(member)));
    sql_run(store, "DELETE FROM members WHERE number = ?", VALUES(INTEGER(member)));
}

// One whose own row is missing shows in the rows that name it.
int store_count_damaged_members(Store *store) {
    return (int)sql_integer(
        store,
        "SELECT count(*) FROM (SELECT member FROM member_sums WHERE stored <> computed"
        " UNION SELECT member FROM member_files WHERE version <> checksum(file)"
        " UNION SELECT member FROM club_files WHERE file_checksum <> checksum(file)"
        " UNION SELECT member FROM devices WHERE member NOT IN (SELECT number FROM members))",
        NULL);
}
