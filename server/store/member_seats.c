#include "server/store/member_seats.h"

#include "protocol/wire.h"
#include "server/store/checksums.h"
#include "server/store/sql.h"

// The seats that the member ?1 opens, each with the token that it goes by.
#define OPENED                                                                                               \
    "(SELECT game, role, place, computer, token_hash, NULL AS campaign FROM seats WHERE member = ?1"         \
    " UNION ALL SELECT shared.game, shared.role, shared.place, shared.computer, holder.token_hash, campaign" \
    " FROM seats AS holder JOIN battles ON campaign = holder.game"                                           \
    " JOIN seats AS shared ON shared.game = battles.game AND shared.bearers >> holder.place & 1"             \
    " WHERE holder.member = ?1) AS opened"

Seat store_member_seat(Store *store, const Listing *listing, int64_t member) {
    return (Seat)sql_integer(store, "SELECT ifnull(max(place), ?) FROM seats WHERE member = ? AND game = ?",
                             VALUES(INTEGER(NO_SEAT), INTEGER(member), INTEGER(listing->number)));
}

int64_t store_seat_member(Store *store, const Listing *listing, Seat seat) {
    return sql_integer(store, "SELECT member FROM seats WHERE game = ? AND place = ?",
                       VALUES(INTEGER(listing->number), INTEGER(seat)));
}

int store_count_member_seats(Store *store, int64_t member) {
    return (int)sql_integer(store, "SELECT count(*) FROM seats WHERE member = ?", VALUES(INTEGER(member)));
}

bool store_bring_seat(Store *store, const Listing *listing, Seat seat, const Member *member) {
    if (store_member_seat(store, listing, member->number) != NO_SEAT) {
        return false;
    }
    sql_run(store,
            "UPDATE seats SET member = ?1, former_member = nullif(former_member, ?1)"
            " WHERE game = ?2 AND place = ?3 AND member IS NULL",
            VALUES(INTEGER(member->number), INTEGER(listing->number), INTEGER(seat)));
    return sqlite3_changes(store->database) > 0;
}

bool store_forget_seat(Store *store, GameId game, int64_t member) {
    return sql_integer(store, "UPDATE seats SET member = NULL WHERE member = ? AND game = ? RETURNING TRUE",
                       VALUES(INTEGER(member), INTEGER(game_number(store, game))));
}

void store_clear_former_member(Store *store, const Listing *listing, Seat seat) {
    sql_run(store, "UPDATE seats SET former_member = NULL WHERE game = ? AND place = ?",
            VALUES(INTEGER(listing->number), INTEGER(seat)));
}

// One in a game where they now have another seat is passed over.
void store_regain_seats(Store *store, int64_t member) {
    int room = MEMBER_SEATS_MAX - store_count_member_seats(store, member);
    sql_run(store,
            "UPDATE OR IGNORE seats SET member = ?1 WHERE (game, role) IN"
            " (SELECT game, role FROM seats WHERE former_member = ?1 ORDER BY game DESC LIMIT max(?2, 0))",
            VALUES(INTEGER(member), INTEGER(room)));
    sql_run(store,
            "DELETE FROM channels WHERE (game, role) IN"
            " (SELECT game, role FROM seats WHERE former_member = ?1 AND member = ?1)",
            VALUES(INTEGER(member)));
    sql_run(store, "UPDATE seats SET former_member = NULL WHERE former_member = ?1 AND member = ?1",
            VALUES(INTEGER(member)));
}

bool store_inherit_member(Store *store, const Listing *rematch, Seat seat, const char *earlier_role) {
    if (!checksums_match(store, rematch->rematch_of)) {
        return false;
    }
    return sql_integer(
               store,
               "UPDATE seats SET member = earlier.member, former_member = earlier.former_member,"
               " token_revoked = earlier.token_revoked"
               " FROM (SELECT member, former_member, token_revoked FROM seats WHERE game = ?3 AND role = ?4)"
               " AS earlier WHERE game = ?1 AND place = ?2 AND NOT EXISTS"
               " (SELECT * FROM seats AS other WHERE other.game = ?1 AND other.member = earlier.member)"
               " RETURNING token_revoked",
               VALUES(INTEGER(rematch->number), INTEGER(seat), INTEGER(rematch->rematch_of),
                      TEXT(earlier_role))) != 0;
}

static MemberSeat *read_seats(Store *store, sqlite3_stmt *rows, int *count) {
    MemberSeat *seats = NULL;
    for (*count = 0; sql_row(store, rows); ++*count) {
        seats = memory_resized(seats, (size_t)(*count + 1) * sizeof *seats);
        MemberSeat *seat = &seats[*count];
        *seat = (MemberSeat){.member = sqlite3_column_int64(rows, 2)};
        text_format(seat->game.text, GAME_ID_SIZE, "%s", sql_text(rows, 0));
        sql_digest(rows, 1, &seat->token_hash);
    }
    return seats;
}

MemberSeat *store_seats_of_member(Store *store, int64_t member, int *count) {
    sqlite3_stmt *rows =
        sql_query(store, "SELECT id, token_hash, ?1 FROM " OPENED " JOIN games ON number = game",
                  VALUES(INTEGER(member)));
    return read_seats(store, rows, count);
}

MemberSeat *store_members_of_game(Store *store, GameId game, int *count) {
    sqlite3_stmt *rows = sql_query(store,
                                   "SELECT ?1, token_hash, member FROM seats WHERE member NOT NULL"
                                   " AND game = ifnull((SELECT campaign FROM battles WHERE game = ?2), ?2)",
                                   VALUES(TEXT(game.text), INTEGER(game_number(store, game))));
    return read_seats(store, rows, count);
}

void store_revoke_seat_tokens(Store *store, int64_t member) {
    sql_run(store, "UPDATE seats SET token_revoked = TRUE WHERE member = ? AND NOT token_revoked",
            VALUES(INTEGER(member)));
}

void store_release_seat(Store *store, const MemberSeat *seat, const Digest *token_hash) {
    sql_run(
        store,
        "UPDATE seats SET member = NULL, token_revoked = FALSE, token_hash = ? WHERE member = ? AND game = ?",
        VALUES(DIGEST(token_hash), INTEGER(seat->member), INTEGER(game_number(store, seat->game))));
}

enum { NUMBER, ID, ROLE, TOKEN_HASH, TITLE, PHASE, ASKED, CAMPAIGN, FOLLOWED };

// A finished game has nothing to wait for, so the cost of its check is left until it is opened.
static void describe_seat(Store *store, sqlite3_stmt *row, json_t *item) {
    bool over = text_equal(sql_text(row, PHASE), "over");
    bool whole = over || checksums_match(store, sqlite3_column_int64(row, NUMBER));
    json_object_set_new(item, "game", json_string(sql_text(row, ID)));
    json_object_set_new(item, "role", json_string(sql_text(row, ROLE)));
    json_object_set_new(item, "title", json_string(whole ? sql_text(row, TITLE) : "A damaged game"));
    wire_set_flag(item, "over", over);
    wire_set_flag(item, "your_turn", whole && sqlite3_column_int(row, ASKED));
    wire_set_flag(item, "followed", sqlite3_column_int(row, FOLLOWED));
    if (sqlite3_column_type(row, CAMPAIGN) != SQLITE_NULL) {
        wire_set_text(item, "campaign", sql_text(row, CAMPAIGN));
    }
}

// The order is that in which the games were made: one by their last steps would tell of unseen moves.
json_t *store_list_member_seats(Store *store, int64_t member, SeatDescriber *describe, void *context) {
    sqlite3_stmt *rows = sql_query(
        store,
        "SELECT number, id, role, token_hash, iif(json_valid(summary), summary ->> '$.scenario.title', ''),"
        " iif(json_valid(summary), summary ->> 'phase', ''), asked >> place & 1,"
        " (SELECT id FROM games WHERE number = opened.campaign),"
        " EXISTS (SELECT * FROM games AS next JOIN seats ON seats.game = next.number"
        "  WHERE next.rematch_of = opened.game AND member = ?1)"
        " FROM " OPENED " JOIN games ON number = opened.game JOIN states USING (game)"
        " JOIN summaries USING (game, role) WHERE NOT computer ORDER BY number DESC",
        VALUES(INTEGER(member)));
    json_t *seats = json_array();
    while (sql_row(store, rows)) {
        json_t *item = json_object();
        json_array_append_new(seats, item);
        describe_seat(store, rows, item);
        Digest token_hash;
        if (describe != NULL && sql_digest(rows, TOKEN_HASH, &token_hash)) {
            describe(context, item, &token_hash);
        }
    }
    return seats;
}
