// The club's lists, a page at a time. A page costs the same however many games have been played.
#include "server/store/club.h"

#include "protocol/wire.h"
#include "server/store/checksums.h"
#include "server/store/sql.h"

#include <stdlib.h>

enum { PAGE_ITEMS = 12 };

const char *const CLUB_LIST_WORDS[CLUB_LISTS + 1] = {"challenges", "playing", "finished",
                                                     "table",      "files",   NULL};

// Each query takes the cursor, the reader and the most rows. A row has the cursor that follows it, its item
// as JSON, and the game or else the member whose checksum covers it.
enum { CURSOR, ITEM, GAME, MEMBER };

#define BEFORE_CURSOR " listed.place < iif(?1, ?1, 1 << 62)"
#define NEWEST_FIRST " ORDER BY listed.place DESC LIMIT ?3"
#define AND_MAKER " LEFT JOIN members ON members.number = listed.member"
#define YOURS " 'yours', json(iif(listed.member = ?2, 'true', 'false'))"

#define ABOUT_THE_GAME                                                                                       \
    " 'by', members.name, 'date', date, 'terms', json(terms),"                                               \
    " 'game', (SELECT id FROM games WHERE number = listed.game AND (shown OR listed.member = ?2"             \
    " OR number IN (SELECT game FROM seats WHERE seats.game = number AND seats.member = ?2))),"              \
    " 'you', (SELECT role FROM seats WHERE seats.game = listed.game AND seats.member = ?2)"

#define SHOWN_GAMES(which)                                                                                   \
    "SELECT listed.place, json_object(" ABOUT_THE_GAME "), game, 0"                                          \
    " FROM club_games AS listed INDEXED BY club_games_shown" AND_MAKER " WHERE shown AND " which             \
    " AND" BEFORE_CURSOR NEWEST_FIRST

// A seat that an umpire has emptied since the start keeps a player's name.
#define HAS_STARTED                                                                                          \
    " NOT EXISTS (SELECT * FROM summaries, json_each(summary, '$.seats') AS seat"                            \
    " WHERE (summaries.game, role) = (listed.game, 'spectator') AND json_valid(summary)"                     \
    " AND seat.value ->> 'player' IS NULL)"

static const char *const QUERIES[CLUB_LISTS] = {
    [CLUB_CHALLENGES] =
        "SELECT listed.place, json_object('id', listed.id, 'note', note, 'open', json(roles),"
        " 'shown', json(iif(shown, 'true', 'false'))," YOURS "," ABOUT_THE_GAME "), game, 0"
        " FROM (SELECT game, json_group_array(role) AS roles FROM club_offers GROUP BY game)"
        " CROSS JOIN club_games AS listed USING (game)" AND_MAKER " WHERE" BEFORE_CURSOR NEWEST_FIRST,
    [CLUB_PLAYING] = SHOWN_GAMES("finished = FALSE AND" HAS_STARTED),
    [CLUB_FINISHED] = SHOWN_GAMES("finished = TRUE"),
    [CLUB_TABLE] =
        "SELECT row_number() OVER (ORDER BY 2 * won + drawn DESC, lost, name, member) AS line,"
        " json_object('rank', rank() OVER (ORDER BY 2 * won + drawn DESC, lost), 'name', name,"
        " 'won', won, 'drawn', drawn, 'lost', lost, 'points', 2 * won + drawn," YOURS "), 0, member"
        " FROM club_standings AS listed JOIN members ON number = member"
        " ORDER BY line LIMIT ?3 OFFSET ?1",
    [CLUB_FILES] = "SELECT listed.place, json_set(card, '$.id', id, '$.by', members.name, '$.date', date,"
                   " '$.key', iif(member = ?2, key, NULL)), 0, member"
                   " FROM club_files AS listed" AND_MAKER " WHERE" BEFORE_CURSOR NEWEST_FIRST,
};

json_t *club_summary(Store *store, int64_t game) {
    char *stored = store_summary(store, &(Listing){.number = game}, SPECTATORS);
    json_t *summary = json_loads(stored, 0, NULL);
    free(stored);
    return summary;
}

static void copy_members(json_t *to, const json_t *from, const char *const *keys) {
    for (; *keys != NULL; keys++) {
        json_object_set(to, *keys, json_object_get(from, *keys));
    }
}

// Those in a game that is not shown have not been told that they would be named.
static void drop_players(json_t *seats) {
    const char *role = NULL;
    json_t *seat = NULL;
    json_object_foreach(seats, role, seat) {
        json_t *bare = json_object();
        copy_members(bare, seat, WORDS("index", "side", "name", "computer"));
        json_object_clear(seat);
        json_object_update_new(seat, bare);
    }
}

static void describe_game(Store *store, json_t *item, int64_t game) {
    json_t *summary = club_summary(store, game);
    copy_members(item, summary, WORDS("scenario", "seats"));
    if (json_is_false(json_object_get(item, "shown"))) {
        drop_players(json_object_get(item, "seats"));
    } else {
        copy_members(item, summary, WORDS("sides", "umpire", "text", "winners"));
    }
    json_decref(summary);
}

static void drop_nulls(json_t *item) {
    const char *key = NULL;
    json_t *value = NULL;
    void *spare = NULL;
    json_object_foreach_safe(item, spare, key, value) {
        if (json_is_null(value)) {
            json_object_del(item, key);
        }
    }
}

// One damaged game or member does not take the page with it.
static void add_item(Store *store, json_t *page, sqlite3_stmt *row) {
    int64_t game = sqlite3_column_int64(row, GAME);
    if (game != 0 ? !checksums_match(store, game)
                  : !checksums_match_member(store, sqlite3_column_int64(row, MEMBER))) {
        return;
    }
    json_t *item = json_loads(sql_text(row, ITEM), 0, NULL);
    drop_nulls(item);
    if (game != 0) {
        describe_game(store, item, game);
    }
    json_array_append_new(wire_list(page, "items"), item);
}

json_t *store_club_page(Store *store, ClubList list, int64_t from, int64_t reader) {
    json_t *page = json_pack("{s[]}", "items");
    sqlite3_stmt *rows =
        sql_query(store, QUERIES[list], VALUES(INTEGER(from), INTEGER(reader), INTEGER(PAGE_ITEMS + 1)));
    int64_t cursor = 0;
    for (int count = 0; sql_row(store, rows); count++) {
        if (count < PAGE_ITEMS) {
            cursor = sqlite3_column_int64(rows, CURSOR);
            add_item(store, page, rows);
        } else {
            wire_set_int(page, "next", cursor);
        }
    }
    return page;
}
