#include "server/hall/load.h"

#include "common/log.h"
#include "protocol/patch.h"
#include "server/hall/linger.h"
#include "server/hall/watchman.h"

#include <stdlib.h>

typedef struct {
    Room *room;
    uv_work_t work;
    Listing listing;
    Saved saved;
    Countdown countdown;
    bool drawn_alike; // this build saved it, so its frames need not be added up
    Frames frames[VIEWERS];
    size_t bytes; // of those and the scenario
    Game *game;
    Step *refresh; // if this release draws the game otherwise than the last did
    Refusal failure;
} Loading;

static void forget_stored(Loading *loading) {
    saved_free(&loading->saved);
    for (Seat viewer = 0; viewer < VIEWERS; viewer++) {
        frames_free(&loading->frames[viewer]);
    }
}

static void finish(void *context, const Refusal *failure) {
    Loading *loading = context;
    if (failure == NULL && loading->refresh != NULL) {
        Hall *hall = loading->room->hall;
        game_advance(loading->game, loading->refresh);
        watchman_expect(hall->watchman, hall_uptime(hall)); // the new views may have raised an alert
    }
    step_free(loading->refresh);
    if (loading->game != NULL) {
        game_rehome(loading->game);
    }
    forget_stored(loading);
    const Phrase *public_url = &loading->room->hall->settings.public_url;
    loading->listing.site = public_url->text[0] != '\0' ? *public_url : loading->listing.site;
    loading->room->listing = loading->listing;
    loading->room->countdown = loading->countdown;
    loading->room->game = loading->game;
    linger_begin(loading->room, failure == NULL ? loading->bytes : 0);
    room_loaded(loading->room, failure);
    free(loading);
}

static void write_refresh(Store *store, void *context) {
    const Loading *loading = context;
    store_append(store, &loading->listing, loading->refresh, NULL);
}

static void after_rebuilding(uv_work_t *work, int status) {
    (void)status;
    Loading *loading = work->data;
    if (loading->game == NULL) {
        log_line("Game %s cannot be loaded: %s", loading->listing.id.text, loading->failure.message);
        Refusal told = {0}; // the cause could name a secret
        refuse(&told, "damaged",
               "The server cannot read this game. Its host will find the cause in the log.");
        finish(loading, &told);
    } else if (loading->refresh != NULL) {
        clerk_write(loading->room->hall->clerk, write_refresh, finish, loading);
    } else {
        finish(loading, NULL);
    }
}

static json_t *add_up(const Frames *frames, Refusal *refusal) {
    json_t *view = json_object();
    for (int i = 0; i < frames->count; i++) {
        json_t *frame = json_loads(frames->texts[i], 0, NULL);
        if (frame == NULL) {
            refuse(refusal, "damaged", "A frame is not valid JSON.");
        }
        patch_apply(view, json_object_get(frame, "patch"));
        json_decref(frame);
    }
    return view;
}

// On the thread pool, since a long game has megabytes of frames.
static void rebuild(uv_work_t *work) {
    Loading *loading = work->data;
    Refusal *failure = &loading->failure;
    Venue *venue = venues_find(loading->room->hall->venues, loading->saved.scenario, failure);
    json_t *views[VIEWERS];
    for (Seat viewer = 0; viewer < VIEWERS; viewer++) {
        views[viewer] = add_up(&loading->frames[viewer], failure);
    }
    if (!refused(failure)) {
        loading->game = game_load(venue, &loading->saved.dice_key, loading->saved.state,
                                  loading->drawn_alike ? NULL : views, failure);
    }
    for (Seat seat = 0; loading->game != NULL && seat < SEATS_MAX; seat++) {
        if (loading->saved.checkpoints[seat] != NULL) {
            game_load_checkpoint(loading->game, seat, loading->saved.checkpoints[seat]);
        }
    }
    loading->refresh = loading->game && !loading->drawn_alike ? game_refresh(loading->game) : NULL;
    if (loading->game != NULL) {
        game_rest(loading->game);
    }
    for (Seat viewer = 0; viewer < VIEWERS; viewer++) {
        json_decref(views[viewer]);
    }
    venue_release(venue);
}

static void after_reading(void *context, const Refusal *failure) {
    Loading *loading = context;
    if (failure != NULL) {
        log_line("Game %s cannot be loaded.", loading->listing.id.text); // the cause is logged already
        finish(loading, failure);
    } else if (loading->listing.number == 0) {
        refuse_unknown_game(&loading->failure);
        finish(loading, &loading->failure);
    } else {
        uv_queue_work(loading->room->hall->loop, &loading->work, rebuild, after_rebuilding);
    }
}

static void read_stored(Store *store, void *context) {
    Loading *loading = context;
    loading->listing = store_find(store, loading->listing.id);
    if (loading->listing.number == 0) {
        return;
    }
    loading->saved = store_saved(store, &loading->listing);
    loading->countdown = store_countdown(store, &loading->listing);
    loading->drawn_alike = loading->saved.state != NULL && game_state_is_ours(loading->saved.state);
    loading->bytes = loading->saved.scenario != NULL ? strlen(loading->saved.scenario) : 0;
    if (loading->drawn_alike) {
        return;
    }
    FOR_VIEWERS (viewer, loading->listing.seating) {
        loading->frames[viewer] = store_frames(store, &loading->listing, viewer, 0, INT32_MAX, SIZE_MAX);
        loading->bytes += loading->frames[viewer].bytes;
    }
}

void load_game(Room *room) {
    Loading *loading = memory_zeroed(1, sizeof *loading);
    loading->room = room;
    loading->work.data = loading;
    loading->listing.id = room->listing.id;
    clerk_read(room->hall->clerk, read_stored, after_reading, loading);
}
