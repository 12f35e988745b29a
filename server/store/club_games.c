// The games that are listed at the club, and the seats that they offer.
#include "server/store/club.h"

#include "server/store/sql.h"

static Seats read_offers(Store *store, const Listing *listing) {
    return (Seats)sql_integer(
        store, "SELECT total(1 << place) FROM club_offers JOIN seats USING (game, role) WHERE game = ?",
        VALUES(INTEGER(listing->number)));
}

ClubGame store_club_game(Store *store, const Listing *listing) {
    ClubGame listed = {.offered = read_offers(store, listing)};
    sqlite3_stmt *row = sql_query(store, "SELECT id, note, shown, barred FROM club_games WHERE game = ?",
                                  VALUES(INTEGER(listing->number)));
    while (sql_row(store, row)) {
        text_format(listed.id.text, sizeof listed.id.text, "%s", sql_text(row, 0));
        text_format(listed.note, sizeof listed.note, "%s", sql_text(row, 1));
        listed.shown = sqlite3_column_int(row, 2);
        listed.barred = sqlite3_column_int(row, 3);
    }
    return listed;
}

static void drop_offers(Store *store, int64_t game) {
    sql_run(store, "DELETE FROM club_offers WHERE game = ?", VALUES(INTEGER(game)));
}

#define NEXT_PLACE "(SELECT ifnull(max(place), 0) + 1 FROM club_games)"

// The row stays even when nothing is listed, so that whoever took a seat can ask for it again.
void store_set_club_game(Store *store, const Listing *listing, int64_t member, const ClubGame *listed,
                         const char *terms) {
    bool written =
        sql_integer(store,
                    "INSERT INTO club_games (game, member, id, note, terms, shown, place)"
                    " VALUES (?, ?, ?, ?, ?, ?, " NEXT_PLACE ")"
                    " ON CONFLICT (game) DO UPDATE SET member = ?2, note = ?4, terms = ?5, shown = ?6"
                    " WHERE NOT barred RETURNING TRUE",
                    VALUES(INTEGER(listing->number), INTEGER(member), TEXT(listed->id.text),
                           TEXT(listed->note), TEXT(terms), INTEGER(listed->shown)));
    if (!written) {
        return;
    }
    drop_offers(store, listing->number);
    FOR_SEATS_IN (seat, listed->offered) {
        sql_run(store, "INSERT INTO club_offers (game, role, member) VALUES (?, ?, ?)",
                VALUES(INTEGER(listing->number), TEXT(listing_role(listing, seat)), INTEGER(member)));
    }
    if (listing->over) {
        club_finish(store, listing);
    }
}

void store_inherit_club_game(Store *store, const Listing *rematch, ClubId id) {
    sql_run(store,
            "INSERT INTO club_games (game, member, id, note, terms, shown, place)"
            " SELECT ?, member, ?, '', terms, TRUE, " NEXT_PLACE " FROM club_games WHERE game = ? AND shown",
            VALUES(INTEGER(rematch->number), TEXT(id.text), INTEGER(rematch->rematch_of)));
}

// A game that is not shown keeps its place, or the gap in the numbers would tell that it had ended.
void club_finish(Store *store, const Listing *listing) {
    drop_offers(store, listing->number);
    if (sql_integer(store,
                    "UPDATE club_games SET finished = TRUE, date = unixepoch(), place = " NEXT_PLACE
                    " WHERE game = ? AND shown AND NOT finished RETURNING TRUE",
                    VALUES(INTEGER(listing->number)))) {
        club_score(store, listing);
    }
}

GameId store_challenged_game(Store *store, ClubId id) {
    return sql_id(store,
                  "SELECT games.id FROM club_games JOIN games ON number = game WHERE club_games.id = ?",
                  VALUES(TEXT(id.text)));
}

bool store_club_shows(Store *store, const Listing *listing) {
    int64_t game = listing_is_battle(listing) ? game_number(store, listing->campaign.id) : listing->number;
    return sql_integer(store, "SELECT shown FROM club_games WHERE game = ?", VALUES(INTEGER(game))) != 0;
}

bool store_club_awaits_result(Store *store, GameId game, int64_t member) {
    return sql_integer(store,
                       "SELECT shown AND NOT finished FROM club_games WHERE game = ?1"
                       " AND EXISTS (SELECT * FROM seats WHERE game = ?1 AND member = ?2 AND place != ?3)"
                       " AND NOT EXISTS (SELECT * FROM seats"
                       "  WHERE game = ?1 AND place != ?3 AND NOT computer AND token_hash IS NULL)",
                       VALUES(INTEGER(game_number(store, game)), INTEGER(member), INTEGER(UMPIRE))) != 0;
}

void club_disown_games(Store *store, int64_t member) {
    sql_run(store,
            "UPDATE club_games SET member = 0, note = '' WHERE member = ? AND shown"
            " AND ((SELECT count(token_hash) FROM seats WHERE game = club_games.game) > 1"
            "  OR EXISTS (SELECT * FROM club_scores WHERE game = club_games.game AND member != ?1))",
            VALUES(INTEGER(member)));
}

static bool take_down_game(Store *store, int64_t game) {
    sql_run(store, "DELETE FROM club_scores WHERE game = ?", VALUES(INTEGER(game)));
    drop_offers(store, game);
    return sql_integer(store,
                       "UPDATE club_games SET barred = TRUE, shown = FALSE, note = '' WHERE game = ?"
                       " RETURNING TRUE",
                       VALUES(INTEGER(game)));
}

bool store_club_take_down(Store *store, ClubId id) {
    GameId challenged = store_challenged_game(store, id);
    return take_down_game(store, game_number(store, challenged.text[0] != '\0' ? challenged : id)) ||
           sql_integer(store, "DELETE FROM club_files WHERE id = ? RETURNING TRUE", VALUES(TEXT(id.text)));
}
