#include "server/store/battles.h"

#include "server/store/alerts.h"
#include "server/store/checksums.h"
#include "server/store/sql.h"

static void share_seat(Store *store, const Listing *battle, Seat seat, Seats bearers) {
    sql_run(store, "UPDATE seats SET bearers = ?, invite_hash = NULL WHERE game = ? AND place = ?",
            VALUES(INTEGER(bearers), INTEGER(battle->number), INTEGER(seat)));
    if (sql_integer(store, "SELECT count(*) FROM asked_seats WHERE game = ? AND role = ?",
                    VALUES(INTEGER(battle->number), TEXT(listing_role(battle, seat))))) {
        store_raise_alert(store, battle, seat, ALERT_MOVE);
    }
}

void store_attach_battle(Store *store, const Listing *battle, const Listing *campaign,
                         const BattleSeats *seats) {
    sql_run(store, "INSERT INTO battles (game, campaign) VALUES (?, ?)",
            VALUES(INTEGER(battle->number), INTEGER(campaign->number)));
    FOR_HOLDERS (seat, battle->seating) {
        share_seat(store, battle, seat, seat == UMPIRE ? seats_only(UMPIRE) : seats->commanders[seat]);
    }
}

BattleSeats store_battle_seats(Store *store, int64_t battle) {
    BattleSeats seats = {0};
    sqlite3_stmt *rows = sql_query(
        store, "SELECT bearers, computer FROM seats WHERE game = ?1 AND place < ?2 ORDER BY place LIMIT ?2",
        VALUES(INTEGER(battle), INTEGER(COUNT_OF(seats.commanders))));
    for (; sql_row(store, rows); seats.count++) {
        seats.commanders[seats.count] = (Seats)sqlite3_column_int(rows, 0);
        seats.computers |= sqlite3_column_int(rows, 1) ? seats_only(seats.count) : 0;
    }
    return seats;
}

void store_set_computer(Store *store, const Listing *listing, Seat seat, bool computer) {
    sql_run(store, "UPDATE seats SET computer = ? WHERE game = ? AND place = ?",
            VALUES(INTEGER(computer), INTEGER(listing->number), INTEGER(seat)));
}

static void read_tokens(Store *store, Listing *battle, int64_t campaign) {
    sqlite3_stmt *rows = sql_query(
        store,
        "SELECT token_hash, (SELECT place FROM seats WHERE game = ? AND bearers >> holder.place & 1),"
        " token_revoked FROM seats AS holder WHERE game = ? AND token_hash IS NOT NULL LIMIT ?",
        VALUES(INTEGER(battle->number), INTEGER(campaign), INTEGER(HOLDERS)));
    CampaignLink *campaign_link = &battle->campaign;
    while (sql_row(store, rows)) {
        bool was_there = sqlite3_column_type(rows, 1) != SQLITE_NULL;
        if (was_there || !campaign_link->sealed) {
            CampaignToken *token = &campaign_link->tokens[campaign_link->token_count++];
            sql_digest(rows, 0, &token->token_hash);
            token->token_revoked = sqlite3_column_int(rows, 2);
            token->seat = was_there ? sqlite3_column_int(rows, 1) : SPECTATORS;
        }
    }
}

int64_t battle_read_campaign(Store *store, Listing *listing) {
    sqlite3_stmt *rows =
        sql_query(store,
                  "SELECT campaign, id, over FROM battles LEFT JOIN games ON number = campaign"
                  " LEFT JOIN states ON states.game = campaign WHERE battles.game = ?",
                  VALUES(INTEGER(listing->number)));
    int64_t campaign = 0;
    while (sql_row(store, rows)) {
        campaign = sqlite3_column_int64(rows, 0);
        text_format(listing->campaign.id.text, GAME_ID_SIZE, "%s", sql_text(rows, 1));
        listing->campaign.sealed = !sqlite3_column_int(rows, 2);
    }
    return campaign;
}

void battle_read_campaign_link(Store *store, Listing *listing) {
    int64_t campaign = battle_read_campaign(store, listing);
    if (campaign != 0) {
        checksums_check_game(store, campaign);
        read_tokens(store, listing, campaign);
    }
}

void front_keep(Store *store, const Listing *listing, const Step *step) {
    if (step->front != NO_FRONT) {
        sql_run(store,
                step->front == FRONT_WAITING ? "INSERT OR IGNORE INTO fronts (campaign) VALUES (?)"
                                             : "DELETE FROM fronts WHERE campaign = ?",
                VALUES(INTEGER(listing->number)));
    }
}

// The tables must bear the index out. A battle left out would be made again, and a stranger might be deleted.
StoredBattle *store_battles(Store *store, const Listing *campaign, int *count) {
    sqlite3_stmt *rows =
        sql_query(store,
                  "SELECT id, over,"
                  " (SELECT game FROM battles AS stored NOT INDEXED WHERE game = number AND campaign = ?1)"
                  " FROM battles LEFT JOIN states USING (game) LEFT JOIN games ON number = game"
                  " WHERE campaign = ?1 ORDER BY game",
                  VALUES(INTEGER(campaign->number)));
    StoredBattle *battles = NULL;
    for (*count = 0; sql_row(store, rows); ++*count) {
        battles = memory_resized(battles, (size_t)(*count + 1) * sizeof *battles);
        StoredBattle *battle = &battles[*count];
        text_format(battle->id.text, GAME_ID_SIZE, "%s", sql_text(rows, 0));
        int64_t number = sqlite3_column_int64(rows, 2);
        if (number == 0 || number != game_number(store, battle->id)) {
            sql_find_damage(store, "one of its battles is missing");
        }
        battle->over = sqlite3_column_int(rows, 1);
        battle->seats = battle->over ? (BattleSeats){0} : store_battle_seats(store, number);
    }
    return battles;
}

GameId *store_campaigns_with_battles(Store *store, int *count) {
    sqlite3_stmt *rows = sql_query(store,
                                   "SELECT id FROM games WHERE number IN (SELECT campaign FROM fronts UNION"
                                   " SELECT campaign FROM battles JOIN states USING (game) WHERE NOT over)",
                                   NULL);
    return sql_game_ids(store, rows, count);
}
