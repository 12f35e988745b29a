// Games and their seats.
#include "server/store/checksums.h"
#include "server/store/sql.h"

#include <stdlib.h>

const char *listing_role(const Listing *listing, Seat viewer) {
    return viewer == SPECTATORS ? "spectator" : listing->seats[viewer].role;
}

bool listing_is_battle(const Listing *listing) {
    return listing->campaign.id.text[0] != '\0';
}

static void add_seat(Store *store, const Listing *listing, Seat place) {
    const SeatListing *seat = &listing->seats[place];
    sql_run(store, "INSERT INTO seats (game, role, place, computer, invite_hash) VALUES (?, ?, ?, ?, ?)",
            VALUES(INTEGER(listing->number), TEXT(seat->role), INTEGER(place), INTEGER(seat->computer),
                   DIGEST(seat->computer ? NULL : &seat->invite_hash)));
}

void store_create(Store *store, Listing *listing, const char *scenario, const Digest *dice_key) {
    // This row comes first, as it has the sum of the others' checksums.
    listing->number =
        sql_integer(store, "INSERT INTO states (revision, over) VALUES (0, 0) RETURNING game", NULL);
    sql_run(store,
            "INSERT INTO games (number, id, site, rematch_of, dice_key, scenario)"
            " VALUES (?, ?, ?, nullif(?, 0), ?, ?)",
            VALUES(INTEGER(listing->number), TEXT(listing->id.text), TEXT(listing->site.text),
                   INTEGER(listing->rematch_of), DIGEST(dice_key), TEXT(scenario)));
    FOR_HOLDERS (seat, listing->seating) {
        add_seat(store, listing, seat);
    }
}

void store_set_token(Store *store, const Listing *listing, Seat seat, const Digest *token_hash) {
    sql_run(store,
            "UPDATE seats SET token_hash = ?, token_revoked = FALSE, member = NULL,"
            " former_member = ifnull(former_member, member) WHERE game = ? AND role = ?",
            VALUES(DIGEST(token_hash), INTEGER(listing->number), TEXT(listing_role(listing, seat))));
}

void store_set_invitation(Store *store, const Listing *listing, Seat seat, const Digest *invite_hash) {
    sql_run(store, "UPDATE seats SET invite_hash = ? WHERE game = ? AND role = ?",
            VALUES(DIGEST(invite_hash), INTEGER(listing->number), TEXT(listing_role(listing, seat))));
}

void store_vacate_seat(Store *store, const Listing *listing, const SeatListing *seat) {
    sql_run(store,
            "UPDATE seats SET computer = ?, invite_hash = ?, token_hash = NULL, token_revoked = FALSE,"
            " member = NULL, former_member = NULL WHERE game = ? AND role = ?",
            VALUES(INTEGER(seat->computer), DIGEST(seat->computer ? NULL : &seat->invite_hash),
                   INTEGER(listing->number), TEXT(seat->role)));
}

static void read_seats(Store *store, Listing *listing) {
    sqlite3_stmt *rows = sql_query(store,
                                   "SELECT role, computer, invite_hash, token_hash, token_revoked FROM seats"
                                   " WHERE game = ? ORDER BY place LIMIT ?",
                                   VALUES(INTEGER(listing->number), INTEGER(HOLDERS)));
    while (sql_row(store, rows)) {
        bool umpires = text_equal(sql_text(rows, 0), "umpire") || listing->seating.seats == SEATS_MAX;
        listing->seating.umpired |= umpires;
        SeatListing *seat = &listing->seats[umpires ? UMPIRE : listing->seating.seats++];
        text_format(seat->role, sizeof seat->role, "%s", sql_text(rows, 0));
        seat->computer = sqlite3_column_int(rows, 1);
        sql_digest(rows, 2, &seat->invite_hash);
        seat->claimed = sql_digest(rows, 3, &seat->token_hash);
        seat->token_revoked = sqlite3_column_int(rows, 4);
    }
}

// A damaged index would deny that a game exists, or give another in its place. So two are asked, and if they
// differ the table is searched.
int64_t game_number(Store *store, GameId id) {
    return sql_integer(
        store,
        "SELECT iif(first IS second, first, (SELECT number FROM games NOT INDEXED WHERE id = ?1))"
        " FROM (SELECT (SELECT number FROM games INDEXED BY games_by_id WHERE id = ?1) AS first,"
        " (SELECT number FROM games INDEXED BY sqlite_autoindex_games_1 WHERE id = ?1) AS second)",
        VALUES(TEXT(id.text)));
}

int stored_revision(Store *store, int64_t game) {
    return (int)sql_integer(store, "SELECT revision FROM states WHERE game = ?", VALUES(INTEGER(game)));
}

Listing store_find(Store *store, GameId id) {
    Listing listing = {.id = id, .number = game_number(store, id)};
    if (listing.number == 0) {
        return listing;
    }
    checksums_check_game(store, listing.number);
    sqlite3_stmt *rows = sql_query(
        store, "SELECT over, site, rematch_of FROM games JOIN states ON game = number WHERE number = ?",
        VALUES(INTEGER(listing.number)));
    while (sql_row(store, rows)) {
        listing.over = sqlite3_column_int(rows, 0);
        listing.site = phrase("%s", sql_text(rows, 1));
        listing.rematch_of = sqlite3_column_int64(rows, 2);
    }
    read_seats(store, &listing);
    battle_read_campaign_link(store, &listing);
    return listing;
}

GameId store_rematch(Store *store, const Listing *listing) {
    GameId id = {""};
    int64_t rematch = 0;
    checksums_check_game(store, listing->number);
    sqlite3_stmt *rows = sql_query(store, "SELECT id, number FROM games WHERE rematch_of = ?",
                                   VALUES(INTEGER(listing->number)));
    while (sql_row(store, rows)) {
        text_format(id.text, sizeof id.text, "%s", sql_text(rows, 0));
        rematch = sqlite3_column_int64(rows, 1);
    }
    if (rematch != 0) {
        checksums_check_game(store, rematch);
    }
    return id;
}

Saved store_saved(Store *store, const Listing *listing) {
    Saved saved = {0};
    steps_check(store, listing);
    sqlite3_stmt *row = sql_query(
        store, "SELECT dice_key, scenario, revision FROM games JOIN states ON game = number WHERE number = ?",
        VALUES(INTEGER(listing->number)));
    if (sql_row(store, row) && sql_digest(row, 0, &saved.dice_key)) {
        saved.scenario = text_copy(sql_text(row, 1));
        int revision = sqlite3_column_int(row, 2);
        saved.state = revision > 0 ? state_at(store, listing, revision) : text_copy("");
    }
    sqlite3_reset(row);
    if (saved.state == NULL) {
        sql_find_damage(store, "part of it is missing");
    }
    FOR_SEATS (seat, listing->seating) {
        saved.checkpoints[seat] = checkpoint_of(store, listing, seat);
    }
    return saved;
}

void saved_free(Saved *saved) {
    free(saved->scenario);
    free(saved->state);
    for (Seat seat = 0; seat < SEATS_MAX; seat++) {
        free(saved->checkpoints[seat]);
    }
    *saved = (Saved){0};
}

GameId *store_computers_turn(Store *store, int *count) {
    sqlite3_stmt *rows = sql_query(
        store, "SELECT DISTINCT id FROM asked_seats JOIN games ON number = game WHERE computer", NULL);
    return sql_game_ids(store, rows, count);
}
