#include "server/store/channels.h"

#include "server/store/checksums.h"
#include "server/store/sql.h"

Channel store_channel(Store *store, int64_t number) {
    enum { MEMBER, GAME, KIND, ADDRESS, KEYS, SITE, STATE };
    Channel channel = {0};
    int64_t game = 0;
    sqlite3_stmt *rows = sql_query(
        store, "SELECT member, game, kind, address, keys, site, state FROM channels WHERE number = ?",
        VALUES(INTEGER(number)));
    while (sql_row(store, rows)) {
        channel = (Channel){.number = number,
                            .member = sqlite3_column_int64(rows, MEMBER),
                            .site = phrase("%s", sql_text(rows, SITE)),
                            .state = sqlite3_column_int(rows, STATE)};
        game = sqlite3_column_int64(rows, GAME);
        text_format(channel.kind, sizeof channel.kind, "%s", sql_text(rows, KIND));
        text_format(channel.address, sizeof channel.address, "%s", sql_text(rows, ADDRESS));
        if (sqlite3_column_bytes(rows, KEYS) == CHANNEL_KEYS_SIZE) {
            memcpy(channel.keys, sqlite3_column_blob(rows, KEYS), CHANNEL_KEYS_SIZE);
        }
    }
    channel.damaged =
        channel.member != 0 ? !checksums_match_member(store, channel.member) : !checksums_match(store, game);
    return channel;
}

int64_t store_add_channel(Store *store, const Member *member, const Channel *channel) {
    bool is_push = text_equal(channel->kind, CHANNEL_PUSH);
    if (is_push) {
        sql_run(store,
                "DELETE FROM channels WHERE member = ? AND device = ?"
                " OR address = ? COLLATE NOCASE AND device NOT NULL",
                VALUES(INTEGER(member->number), INTEGER(member->device), TEXT(channel->address)));
    } else {
        sql_run(store,
                "DELETE FROM channels WHERE member = ? AND device IS NULL AND (kind = 'mail') = (? = 'mail')",
                VALUES(INTEGER(member->number), TEXT(channel->kind)));
    }
    return sql_integer(
        store,
        "INSERT INTO channels (number, member, set_by, device, kind, address, keys, site, state)"
        " VALUES (" RANDOM_NUMBER ", ?, ?, nullif(?, 0), ?, ?, ?, ?, ?) RETURNING number",
        VALUES(INTEGER(member->number), INTEGER(member->device), INTEGER(is_push ? member->device : 0),
               TEXT(channel->kind), TEXT(channel->address),
               BLOB(is_push ? channel->keys : NULL, CHANNEL_KEYS_SIZE), TEXT(channel->site.text),
               INTEGER(channel->state)));
}

void store_remove_channel(Store *store, int64_t number) {
    sql_run(store, "DELETE FROM channels WHERE number = ?", VALUES(INTEGER(number)));
}

// Those of a device that left by itself go too, or a thief would only have to sign out.
void store_remove_doubtful_channels(Store *store, int64_t member) {
    sql_run(store, "DELETE FROM channels WHERE member = ? AND" CHANNEL_IS_DOUBTFUL, VALUES(INTEGER(member)));
    sql_run(store,
            "DELETE FROM channels WHERE (game, role) IN (SELECT game, role FROM seats WHERE member = ?)",
            VALUES(INTEGER(member)));
}

void store_keep_channel(Store *store, const Member *member, int64_t number) {
    sql_run(store, "UPDATE channels SET set_by = ? WHERE number = ? AND" CHANNEL_IS_DOUBTFUL,
            VALUES(INTEGER(member->device), INTEGER(number)));
}

void store_note_delivery(Store *store, int64_t channel, const char *failure) {
    sql_run(store,
            "UPDATE channels SET tried = unixepoch(), failure = ? WHERE number = ? AND member NOT NULL",
            VALUES(TEXT(failure), INTEGER(channel)));
}

// The patch takes out what is NULL. `sending` leaves out the alerts of games, which would tell of their
// battles.
const char CHANNELS_OF_MEMBER[] =
    "SELECT json_group_array(json_patch('{}', json_object('id', printf('%016x', number), 'kind', kind,"
    " 'device', iif(device, printf('%016x', device), NULL), 'address', iif(device, NULL, address),"
    " 'state', '[\"on\", \"paused\", \"stopped\", \"unconfirmed\"]' ->> state,"
    " 'sending', json(iif(EXISTS (SELECT * FROM alerts WHERE alerts.member = ?1 AND channel = channels.number"
    "  AND due NOT NULL), 'true', 'false')),"
    " 'doubtful', json(iif(" CHANNEL_IS_DOUBTFUL ", 'true', NULL)),"
    " 'tried', " TIME_OF("tried") ", 'failure', failure))) FROM channels WHERE member = ?1";

json_t *store_describe_channels(Store *store, int64_t member) {
    return sql_json(store, CHANNELS_OF_MEMBER, VALUES(INTEGER(member)));
}
