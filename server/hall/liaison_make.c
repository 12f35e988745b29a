// A battle's game is made with its commanders already seated, so that it never waits for one to arrive.
#include "common/log.h"
#include "protocol/lookup.h"
#include "protocol/wire.h"
#include "server/hall/commit.h"
#include "server/hall/founding.h"
#include "server/hall/liaison.h"
#include "server/hall/watchman.h"
#include "server/store/battles.h"

#include <stdlib.h>

typedef struct {
    uv_work_t work;
    Room *campaign;
    Summons summons;
    Terms terms;
    Founding founding;
    Refusal fault;
    ErrandDone *done;
    void *context;
} Making;

static void finish(void *context, const Refusal *failure) {
    Making *making = context;
    Hall *hall = making->campaign->hall;
    if (failure == NULL && !refused(&making->fault)) {
        room_release(room_enter(hall, making->founding.listing.id)); // which sets the computer going
        watchman_expect(hall->watchman, hall_uptime(hall));          // its opening may have raised alerts
    }
    making->done(making->context, failure);
    founding_free(&making->founding);
    free(making);
}

static void write_battle(Store *store, void *context) {
    Making *making = context;
    founding_write(&making->founding, store);
    store_attach_battle(store, &making->founding.listing, &making->campaign->listing,
                        making->summons.commanders);
}

static void after_preparing(uv_work_t *work, int status) {
    (void)status;
    Making *making = work->data;
    Room *campaign = making->campaign;
    if (refused(&making->fault)) {
        log_line("A battle of game %s cannot be laid out, and is left undecided: %s",
                 campaign->listing.id.text, making->fault.message);
        liaison_settle(campaign, making->summons.battle, &(BattleResult){.winner = NO_SEAT}, finish, making);
        return;
    }
    Refusal refusal = {0};
    Step *step =
        game_battle_made(campaign->game, making->summons.battle, making->founding.listing.id.text, &refusal);
    if (step != NULL) {
        commit_step((Commit){campaign, step, .also = write_battle, .done = finish, .context = making});
    } else {
        room_heed_refusal(campaign, &refusal);
        finish(making, &refusal);
    }
}

// On the thread pool. It is the campaign's turn, so its game cannot change.
static void prepare(uv_work_t *work) {
    Making *making = work->data;
    const Room *campaign = making->campaign;
    json_t *scenario = game_battle_scenario(campaign->game, making->summons.battle, &making->fault);
    if (scenario != NULL) {
        wire_set_flag(scenario, "umpire", game_seating(campaign->game).umpired);
        json_object_set_new(scenario, "campaign",
                            json_pack("{ss ss}", "id", campaign->listing.id.text, "title",
                                      lookup_text(game_scenario(campaign->game), "title")));
        making->terms.scenario = scenario;
        founding_prepare(&making->founding, &making->terms, &making->fault);
        json_decref(scenario);
    }
}

// It has no clock: the campaign's turns limit it.
void liaison_make_battle(Room *campaign, const Summons *summons, ErrandDone *done, void *context) {
    Making *making = memory_zeroed(1, sizeof *making);
    *making = (Making){.campaign = campaign, .summons = *summons, .done = done, .context = context};
    making->work.data = making;
    making->terms = (Terms){
        .pace.by_post = game_pace(campaign->game).by_post, .site = campaign->listing.site, .seated = true};
    for (Seat seat = 0; seat < SIDES; seat++) {
        making->terms.computer[seat] = liaison_wants_computer(campaign, summons, seat);
    }
    uv_queue_work(campaign->hall->loop, &making->work, prepare, after_preparing);
}
