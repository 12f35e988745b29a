#include "server/hall/liaison.h"

#include "server/hall/commit.h"
#include "server/store/battles.h"

#include <stdlib.h>

enum {
    RETRY_MS = 2000,
    RETRIES_UNWATCHED = 5, // with somebody connected he never gives up
};

struct Liaison {
    Room *room; // held while he is `out`
    uv_timer_t pause;
    bool out;   // from the start of his pause to the end of his round
    bool again; // something has changed since the round began
    bool failed;
    int setbacks; // rounds in a row that failed
    StoredBattle *battles;
    int count;
    int next;
};

bool liaison_wants_computer(const Room *campaign, const Summons *summons, Seat seat) {
    Seats present = summons->commanders[seat] & ~summons->delegating;
    FOR_SEATS (commander, campaign->listing.seating) {
        if ((present & seats_only(commander)) != 0 && !campaign->listing.seats[commander].computer) {
            return false;
        }
    }
    return true;
}

bool liaison_summons_for(const Room *campaign, GameId game, Summons *summons) {
    for (int after = 0; game_next_battle(campaign->game, after, summons); after = summons->battle) {
        if (summons->wants_game && text_equal(summons->game, game.text)) {
            return true;
        }
    }
    return false;
}

void liaison_settle(Room *campaign, int battle, const BattleResult *result, ErrandDone *done, void *context) {
    Refusal refusal = {0};
    Step *step = game_battle_settled(campaign->game, battle, result, &refusal);
    if (step != NULL) {
        commit_step((Commit){campaign, step, .done = done, .context = context});
    } else {
        room_heed_refusal(campaign, &refusal);
        done(context, &refusal);
    }
}

static bool is_halted(const Room *campaign) {
    return campaign->hall->winding_down || refused(&campaign->failure);
}

// A frozen campaign's tokens can still be replaced, so his rounds go on, but only to check passes.
static bool may_make_changes(const Room *campaign) {
    return !is_halted(campaign) && !refused(&campaign->frozen);
}

// One that the computer has to itself is out of memory only if the computer gave up, and nobody else would
// load it again.
static bool is_out_of_step(const Room *campaign, const StoredBattle *battle) {
    Summons summons;
    bool awaited = liaison_summons_for(campaign, battle->id, &summons);
    if (awaited == battle->over) {
        return true;
    }
    return awaited && ((battle->computer[0] && battle->computer[1]) ||
                       battle->computer[0] != liaison_wants_computer(campaign, &summons, 0) ||
                       battle->computer[1] != liaison_wants_computer(campaign, &summons, 1));
}

// One that is in memory may have guests whose tokens have been replaced.
static bool needs_a_visit(const Room *campaign, const StoredBattle *battle) {
    return room_find(campaign->hall, battle->id) != NULL ||
           (may_make_changes(campaign) && is_out_of_step(campaign, battle));
}

static void set_out(Liaison *liaison);

static void come_home(Liaison *liaison) {
    Room *room = liaison->room;
    liaison->out = false;
    liaison->setbacks = liaison->failed ? liaison->setbacks + 1 : 0;
    bool hopeless = liaison->setbacks > RETRIES_UNWATCHED && LIST_EMPTY(&room->guests);
    if (liaison->again || (liaison->failed && !hopeless)) {
        set_out(liaison);
    }
    room_release(room);
}

static void end_round(void *context, const Refusal *failure) {
    Liaison *liaison = context;
    liaison->failed |= failure != NULL;
    free(liaison->battles);
    liaison->battles = NULL;
    room_end_turn(liaison->room);
    come_home(liaison);
}

// One a round: the step that tells the campaign of it calls for another.
static void make_a_battle(Liaison *liaison) {
    Summons summons;
    for (int after = 0; game_next_battle(liaison->room->game, after, &summons); after = summons.battle) {
        if (summons.wants_game && summons.game[0] == '\0' && may_make_changes(liaison->room)) {
            liaison_make_battle(liaison->room, &summons, end_round, liaison);
            return;
        }
    }
    end_round(liaison, NULL);
}

// Trouble with one battle does not hold up the rest.
static void go_on(void *context, const Refusal *failure) {
    Liaison *liaison = context;
    liaison->failed |= failure != NULL;
    while (liaison->next < liaison->count && !is_halted(liaison->room)) {
        const StoredBattle *battle = &liaison->battles[liaison->next++];
        if (needs_a_visit(liaison->room, battle)) {
            liaison_visit_battle(liaison->room, battle->id, go_on, liaison);
            return;
        }
    }
    make_a_battle(liaison);
}

static void read_battles(Store *store, void *context) {
    Liaison *liaison = context;
    liaison->battles = store_battles(store, &liaison->room->listing, &liaison->count);
}

static void after_reading(void *context, const Refusal *failure) {
    (failure ? end_round : go_on)(context, failure);
}

static void start_round(void *context) {
    Liaison *liaison = context;
    liaison->again = false;
    liaison->next = 0;
    clerk_read(liaison->room->hall->clerk, read_battles, after_reading, liaison);
}

static void after_pause(uv_timer_t *pause) {
    Liaison *liaison = pause->data;
    liaison->failed = false;
    if (!room_queue(liaison->room, start_round, liaison, &(Refusal){0})) {
        liaison->failed = true;
        come_home(liaison);
    }
}

static void set_out(Liaison *liaison) {
    liaison->again = true;
    if (!liaison->out && !is_halted(liaison->room)) {
        liaison->out = true;
        room_hold(liaison->room);
        uv_timer_start(&liaison->pause, after_pause, liaison->setbacks > 0 ? RETRY_MS : 0, 0);
    }
}

static Liaison *liaison_of(Room *room) {
    if (room->liaison == NULL) {
        room->liaison = memory_copy(&(Liaison){.room = room}, sizeof(Liaison));
        uv_timer_init(room->hall->loop, &room->liaison->pause);
        room->liaison->pause.data = room->liaison;
    }
    return room->liaison;
}

// A campaign that is still being loaded gets its round when it has been.
void liaison_notice(Room *room) {
    if (room->game != NULL && game_is_campaign(room->game)) {
        set_out(liaison_of(room));
    }
}

// Only the battle's room knows that it is frozen, so that is held until the campaign has heard.
typedef struct {
    Room *campaign;
    Room *battle;
} Mishap;

static void close_mishap(Mishap *mishap) {
    room_release(mishap->battle);
    free(mishap);
}

static void after_mishap(void *context, const Refusal *failure) {
    (void)failure; // the next round will load the battle again
    Mishap *mishap = context;
    room_end_turn(mishap->campaign);
    close_mishap(mishap);
}

static void visit_mishap(void *context) {
    const Mishap *mishap = context;
    if (!may_make_changes(mishap->campaign)) {
        after_mishap(context, NULL);
    } else {
        liaison_visit_battle(mishap->campaign, mishap->battle->listing.id, after_mishap, context);
    }
}

static void report_mishap(Room *campaign, Room *battle) {
    Mishap *mishap = memory_copy(&(Mishap){campaign, battle}, sizeof *mishap);
    room_hold(battle);
    if (!room_queue(campaign, visit_mishap, mishap, &(Refusal){0})) {
        close_mishap(mishap);
    }
}

void liaison_report_end(Room *battle) {
    if (listing_is_battle(&battle->listing) && !battle->hall->winding_down) {
        Room *campaign = room_enter(battle->hall, battle->listing.allegiance.campaign);
        if (refused(&battle->frozen)) {
            report_mishap(campaign, battle);
        }
        liaison_notice(campaign);
        room_release(campaign);
    }
}

void liaison_wind_down(Liaison *liaison) {
    if (liaison != NULL && uv_is_active((uv_handle_t *)&liaison->pause)) {
        uv_timer_stop(&liaison->pause);
        come_home(liaison);
    }
}

static void free_memory(uv_handle_t *pause) {
    free(pause->data);
}

void liaison_free(Liaison *liaison) {
    if (liaison != NULL) {
        uv_close((uv_handle_t *)&liaison->pause, free_memory);
    }
}
