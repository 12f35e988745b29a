// Games and their seats.
#include "server/store/sql.h"

#include <stdlib.h>

const char *listing_role(const Listing *listing, Seat viewer) {
    return viewer == SPECTATORS ? "spectator" : listing->seats[viewer].role;
}

bool listing_is_battle(const Listing *listing) {
    return listing->allegiance.campaign.text[0] != '\0';
}

static void add_seat(Store *store, const Listing *listing, Seat place) {
    const SeatListing *seat = &listing->seats[place];
    sql_run(store, "INSERT INTO seats (game, role, place, computer, invite_hash) VALUES (?, ?, ?, ?, ?)",
            VALUES(INTEGER(listing->number), TEXT(seat->role), INTEGER(place), INTEGER(seat->computer),
                   DIGEST(seat->computer ? NULL : &seat->invite_hash)));
}

void store_create(Store *store, Listing *listing, const char *scenario, const Digest *dice_key) {
    listing->number = sql_integer(store,
                                  "INSERT INTO games (id, site, rematch_of, dice_key, scenario)"
                                  " VALUES (?, ?, nullif(?, 0), ?, ?) RETURNING number",
                                  VALUES(TEXT(listing->id.text), TEXT(listing->site.text),
                                         INTEGER(listing->rematch_of), DIGEST(dice_key), TEXT(scenario)));
    sql_run(store, "INSERT INTO states (game, revision, over) VALUES (?, 0, 0)",
            VALUES(INTEGER(listing->number)));
    FOR_HOLDERS (seat, listing->seating) {
        add_seat(store, listing, seat);
    }
}

void store_set_token(Store *store, const Listing *listing, Seat seat, const Digest *token_hash) {
    sql_run(store, "UPDATE seats SET token_hash = ? WHERE game = ? AND role = ?",
            VALUES(DIGEST(token_hash), INTEGER(listing->number), TEXT(listing_role(listing, seat))));
}

void store_set_invitation(Store *store, const Listing *listing, Seat seat, const Digest *invite_hash) {
    sql_run(store, "UPDATE seats SET invite_hash = ? WHERE game = ? AND role = ?",
            VALUES(DIGEST(invite_hash), INTEGER(listing->number), TEXT(listing_role(listing, seat))));
}

void store_vacate_seat(Store *store, const Listing *listing, const SeatListing *seat) {
    sql_run(store,
            "UPDATE seats SET computer = ?, invite_hash = ?, token_hash = NULL WHERE game = ? AND role = ?",
            VALUES(INTEGER(seat->computer), DIGEST(seat->computer ? NULL : &seat->invite_hash),
                   INTEGER(listing->number), TEXT(seat->role)));
}

static void read_seats(Store *store, Listing *listing) {
    sqlite3_stmt *rows = sql_query(
        store,
        "SELECT role, computer, invite_hash, token_hash FROM seats WHERE game = ? ORDER BY place LIMIT ?",
        VALUES(INTEGER(listing->number), INTEGER(HOLDERS)));
    while (sql_row(store, rows)) {
        bool umpires = text_equal(sql_text(rows, 0), "umpire") || listing->seating.seats == SEATS_MAX;
        listing->seating.umpired |= umpires;
        SeatListing *seat = &listing->seats[umpires ? UMPIRE : listing->seating.seats++];
        text_format(seat->role, sizeof seat->role, "%s", sql_text(rows, 0));
        seat->computer = sqlite3_column_int(rows, 1);
        sql_digest(rows, 2, &seat->invite_hash);
        seat->claimed = sql_digest(rows, 3, &seat->token_hash);
    }
}

Listing store_find(Store *store, GameId id) {
    Listing listing = {.id = id};
    sqlite3_stmt *rows = sql_query(
        store, "SELECT number, over, site, rematch_of FROM games JOIN states ON game = number WHERE id = ?",
        VALUES(TEXT(id.text)));
    while (sql_row(store, rows)) {
        listing.number = sqlite3_column_int64(rows, 0);
        listing.over = sqlite3_column_int(rows, 1);
        listing.site = phrase("%s", sql_text(rows, 2));
        listing.rematch_of = sqlite3_column_int64(rows, 3);
    }
    read_seats(store, &listing);
    battle_read_allegiance(store, &listing);
    return listing;
}

GameId store_rematch(Store *store, const Listing *listing) {
    GameId id = {""};
    sqlite3_stmt *rows =
        sql_query(store, "SELECT id FROM games WHERE rematch_of = ?", VALUES(INTEGER(listing->number)));
    while (sql_row(store, rows)) {
        text_format(id.text, sizeof id.text, "%s", sql_text(rows, 0));
    }
    return id;
}

Saved store_saved(Store *store, const Listing *listing) {
    Saved saved = {0};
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
        saved.checkpoints[seat] = store_checkpoint(store, listing, seat);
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
