#include "server/store/members.h"

#include "server/store/checksums.h"
#include "server/store/member_files.h"
#include "server/store/sql.h"

#include <inttypes.h>
#include <stdlib.h>

enum { RECOVERY_LINKS_MAX = 10, HEXADECIMAL = 16 };

Phrase member_id(int64_t number) {
    return phrase("%016" PRIx64, (uint64_t)number);
}

int64_t member_id_read(const char *id) {
    uint8_t bytes[sizeof(int64_t)];
    return text_from_hex(bytes, sizeof bytes, id) ? strtoll(id, NULL, HEXADECIMAL) : 0;
}

// One whose own row is missing is still found by their devices, so that the host can delete them.
Member store_find_member(Store *store, int64_t number) {
    Member member = {0};
    sqlite3_stmt *rows =
        sql_query(store,
                  "SELECT name, site FROM (SELECT number FROM members WHERE number = ?1"
                  " UNION SELECT member FROM devices WHERE member = ?1) LEFT JOIN members USING (number)",
                  VALUES(INTEGER(number)));
    while (sql_row(store, rows)) {
        member.number = number;
        member.site = phrase("%s", sql_text(rows, 1));
        text_format(member.name, sizeof member.name, "%s", sql_text(rows, 0));
    }
    member.damaged = member.number != 0 && !checksums_match_member(store, number);
    return member;
}

Member store_find_device(Store *store, const Digest *token_hash) {
    int64_t device =
        sql_integer(store, "SELECT number FROM devices WHERE token_hash = ?", VALUES(DIGEST(token_hash)));
    Member member = store_find_member(
        store, sql_integer(store, "SELECT member FROM devices WHERE number = ?", VALUES(INTEGER(device))));
    member.device = device;
    return member;
}

Member store_find_link(Store *store, const Digest *link_hash, bool *is_recovery) {
    int64_t owner =
        sql_integer(store, "SELECT number FROM members WHERE link_hash = ?", VALUES(DIGEST(link_hash)));
    int64_t finder =
        sql_integer(store, "SELECT member FROM recovery_links WHERE hash = ? AND expires > unixepoch()",
                    VALUES(DIGEST(link_hash)));
    *is_recovery = owner == 0;
    return store_find_member(store, *is_recovery ? finder : owner);
}

Member store_add_member(Store *store, const char *name, Phrase site) {
    return store_find_member(store,
                             sql_integer(store,
                                         "INSERT INTO members (number, name, site) VALUES (" RANDOM_NUMBER
                                         ", ?, ?) RETURNING number",
                                         VALUES(TEXT(name), TEXT(site.text))));
}

void store_rename_member(Store *store, int64_t member, const char *name) {
    sql_run(store, "UPDATE members SET name = ? WHERE number = ?", VALUES(TEXT(name), INTEGER(member)));
}

void store_admit_member(Store *store, int64_t member, const Digest *admission) {
    sql_run(store, "UPDATE members SET admission = ? WHERE number = ?",
            VALUES(DIGEST(admission), INTEGER(member)));
}

bool store_was_admitted(Store *store, int64_t member, const Digest *admission) {
    return sql_integer(store, "SELECT admission = ? FROM members WHERE number = ?",
                       VALUES(DIGEST(admission), INTEGER(member))) != 0;
}

void store_set_link(Store *store, int64_t member, const Digest *link_hash) {
    sql_run(store, "UPDATE members SET link_hash = ? WHERE number = ?",
            VALUES(DIGEST(link_hash), INTEGER(member)));
    sql_run(store, "UPDATE devices SET sealed_link = NULL WHERE member = ?", VALUES(INTEGER(member)));
    sql_run(store, "DELETE FROM recovery_links WHERE member = ?", VALUES(INTEGER(member)));
}

// Those that last longest are kept, so that a stranger who asks for mail cannot push out the host's link.
void store_add_recovery_link(Store *store, int64_t member, const Digest *hash, int seconds) {
    sql_run(store,
            "DELETE FROM recovery_links WHERE member = ?1 AND hash NOT IN (SELECT hash FROM recovery_links"
            " WHERE member = ?1 AND expires > unixepoch() ORDER BY expires DESC LIMIT ?2)",
            VALUES(INTEGER(member), INTEGER(RECOVERY_LINKS_MAX - 1)));
    sql_run(store, "INSERT INTO recovery_links (hash, member, expires) VALUES (?, ?, unixepoch() + ?)",
            VALUES(DIGEST(hash), INTEGER(member), INTEGER(seconds)));
}

int64_t store_add_device(Store *store, int64_t member, const Digest *token_hash, const char *label) {
    return sql_integer(store,
                       "INSERT INTO devices (number, member, token_hash, label, place) VALUES (" RANDOM_NUMBER
                       ", ?1, ?2, ?3, (SELECT ifnull(max(place), 0) + 1 FROM devices WHERE member = ?1))"
                       " RETURNING number",
                       VALUES(INTEGER(member), DIGEST(token_hash), TEXT(label)));
}

int64_t store_device_to_displace(Store *store, int64_t member) {
    return sql_integer(
        store, "SELECT number FROM devices WHERE member = ? ORDER BY seen DESC, place DESC LIMIT 1 OFFSET ?",
        VALUES(INTEGER(member), INTEGER(MEMBER_DEVICES_MAX - 1)));
}

bool store_has_device(Store *store, int64_t member, int64_t device) {
    return sql_integer(store, "SELECT count(*) FROM devices WHERE member = ? AND number = ?",
                       VALUES(INTEGER(member), INTEGER(device))) != 0;
}

void store_touch_device(Store *store, int64_t device) {
    sql_run(store, "UPDATE devices SET seen = unixepoch() WHERE number = ?", VALUES(INTEGER(device)));
}

void store_set_sealed_link(Store *store, int64_t device, const char *sealed) {
    sql_run(store, "UPDATE devices SET sealed_link = ? WHERE number = ?",
            VALUES(TEXT(sealed), INTEGER(device)));
}

Phrase store_sealed_link(Store *store, int64_t device) {
    Phrase sealed = {""};
    sqlite3_stmt *rows =
        sql_query(store, "SELECT sealed_link FROM devices WHERE number = ?", VALUES(INTEGER(device)));
    while (sql_row(store, rows)) {
        sealed = phrase("%s", sql_text(rows, 0));
    }
    return sealed;
}

json_t *store_list_members(Store *store) {
    enum { NUMBER, NAME, JOINED, SEEN, DEVICES, GAMES };
    sqlite3_stmt *rows =
        sql_query(store,
                  "SELECT number, name, date(joined, 'unixepoch'),"
                  " (SELECT date(max(seen), 'unixepoch') FROM devices WHERE member = known.number),"
                  " (SELECT count(*) FROM devices WHERE member = known.number),"
                  " (SELECT count(*) FROM seats WHERE member = known.number)"
                  " FROM (SELECT number FROM members UNION SELECT member FROM devices) AS known"
                  " LEFT JOIN members USING (number) ORDER BY joined, name",
                  NULL);
    json_t *members = json_array();
    while (sql_row(store, rows)) {
        int64_t number = sqlite3_column_int64(rows, NUMBER);
        bool damaged = !checksums_match_member(store, number) || !store_member_files_are_whole(store, number);
        json_array_append_new(
            members, json_pack("{ss ss ss ss si si sb}", "id", member_id(number).text, "name",
                               damaged ? "(damaged)" : sql_text(rows, NAME), "joined", sql_text(rows, JOINED),
                               "seen", sql_text(rows, SEEN), "devices", sqlite3_column_int(rows, DEVICES),
                               "games", sqlite3_column_int(rows, GAMES), "damaged", damaged));
    }
    return members;
}
