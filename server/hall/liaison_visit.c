// A visit takes a turn in the battle's room during a turn of the campaign's. No battle's turn ever waits for
// a campaign's, so the two cannot block each other.
#include "server/hall/commit.h"
#include "server/hall/computer.h"
#include "server/hall/guest.h"
#include "server/hall/liaison.h"
#include "server/hall/secret.h"
#include "server/hall/signals.h"
#include "server/store/battles.h"

#include <stdlib.h>

typedef struct {
    Room *campaign;
    Room *battle;
    Allegiance allegiance; // as it now is on disk
    Seat relieved;
    ErrandDone *done;
    void *context;
} Visit;

static void leave(void *context, const Refusal *failure) {
    Visit *visit = context;
    Refusal kept = failure ? *failure : (Refusal){0}; // it may be the room's own
    room_end_turn(visit->battle);
    visit->done(visit->context, failure ? &kept : NULL);
    free(visit);
}

static void write_relief(Store *store, void *context) {
    const Visit *visit = context;
    const Listing *listing = &visit->battle->listing;
    store_set_computer(store, listing, visit->relieved, !listing->seats[visit->relieved].computer);
}

static void heed_relief(void *context) {
    const Visit *visit = context;
    SeatListing *seat = &visit->battle->listing.seats[visit->relieved];
    seat->computer = !seat->computer;
    computer_review_seats(visit->battle);
    signals_tell_presence(visit->battle);
}

static void follow_commanders(void *context, const Refusal *failure) {
    Visit *visit = context;
    Room *battle = visit->battle;
    Summons summons;
    liaison_summons_for(visit->campaign, battle->listing.id, &summons);
    for (Seat seat = 0; seat < SIDES && failure == NULL; seat++) {
        bool computer = liaison_wants_computer(visit->campaign, &summons, seat);
        if (computer != battle->listing.seats[seat].computer) {
            visit->relieved = seat;
            commit_step((Commit){battle, game_relieve(battle->game, seat, computer), write_relief,
                                 heed_relief, follow_commanders, visit});
            return;
        }
    }
    leave(visit, failure);
}

static void check_passes(Room *battle) {
    for (Guest *guest = LIST_FIRST(&battle->guests); guest != NULL; guest = LIST_NEXT(guest, link)) {
        if (guest->viewer != SPECTATORS &&
            !secret_held_seat(&battle->listing, &guest->token_hash, &(Seat){0}, &(Refusal){0})) {
            guest_dismiss(guest, &(Refusal){"bad_token", "Your link to the campaign has been replaced."});
        }
    }
}

static void bring_into_step(Visit *visit) {
    Room *battle = visit->battle;
    Summons summons;
    bool awaited = liaison_summons_for(visit->campaign, battle->listing.id, &summons);
    bool over = game_is_over(battle->game);
    if (awaited && game_was_called_off(battle->game)) { // and then the umpire rewound the campaign
        liaison_make_battle(visit->campaign, &summons, leave, visit);
    } else if (awaited &&
               (over || refused(&battle->frozen))) { // a frozen one is a draw, with its losses so far
        BattleResult result = game_result(battle->game);
        liaison_settle(visit->campaign, summons.battle, &result, leave, visit);
    } else if (awaited) {
        follow_commanders(visit, NULL);
    } else if (!over) {
        commit_step((Commit){battle, game_call_off(battle->game), .done = leave, .context = visit});
    } else {
        leave(visit, NULL);
    }
}

static void after_reading(void *context, const Refusal *failure) {
    Visit *visit = context;
    if (failure == NULL) {
        visit->battle->listing.allegiance = visit->allegiance;
        check_passes(visit->battle);
    }
    if (failure != NULL || refused(&visit->campaign->frozen)) {
        leave(visit, failure);
    } else {
        bring_into_step(visit);
    }
}

static void read_allegiance(Store *store, void *context) {
    Visit *visit = context;
    visit->allegiance = store_find(store, visit->battle->listing.id).allegiance;
}

static void arrive(void *context) {
    Visit *visit = context;
    if (refused(&visit->battle->failure)) {
        leave(visit, &visit->battle->failure);
    } else {
        clerk_read(visit->battle->hall->clerk, read_allegiance, after_reading, visit);
    }
}

void liaison_visit_battle(Room *campaign, GameId game, ErrandDone *done, void *context) {
    Room *battle = room_enter(campaign->hall, game);
    Visit *visit = memory_copy(&(Visit){campaign, battle, .done = done, .context = context}, sizeof *visit);
    Refusal refusal = {0};
    if (!room_queue(battle, arrive, visit, &refusal)) {
        free(visit);
        done(context, &refusal);
    }
    room_release(battle);
}
