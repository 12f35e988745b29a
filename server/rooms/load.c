#include "server/rooms/load.h"

#include "common/log.h"
#include "protocol/patch.h"

#include <stdlib.h>
#include <string.h>

// A long game stays in memory for a while, so that coming and going cannot have it read again and again.
enum {
    LONG_GAME_BYTES = 256 * 1024,
    BYTES_A_MILLISECOND = 100, // far longer than the loading took
};

typedef struct {
    Task task;
    Listing listing;
    Saved saved;
    Countdown countdown;
    bool drawn_alike; // this build saved it, so its frames need not be added up
    Frames frames[VIEWERS];
    size_t bytes; // of those and the scenario
    Game *game;
    Step *refresh; // if this release draws the game otherwise than the last did
} Load;

typedef struct {
    Task task;
    int milliseconds;
} KeepAlive;

static void keep_alive(void *context) {
    task_sleep(context, ((KeepAlive *)context)->milliseconds, NULL);
}

static void keep_if_long(Room *room, size_t bytes) {
    if (bytes >= LONG_GAME_BYTES) {
        KeepAlive keep = {{.rooms = room->rooms}, (int)(bytes / BYTES_A_MILLISECOND)};
        task_hold(&keep.task, room);
        task_start(memory_copy(&keep, sizeof keep), keep_alive);
    }
}

static void fill_room(void *context) {
    Load *load = context;
    Room *room = load->task.room;
    step_free(load->refresh);
    if (load->game != NULL) {
        game_rehome(load->game);
    }
    saved_free(&load->saved);
    for (Seat viewer = 0; viewer < VIEWERS; viewer++) {
        frames_free(&load->frames[viewer]);
    }
    if (room->rooms->public_url.text[0] != '\0') {
        load->listing.site = room->rooms->public_url;
    }
    room->listing = load->listing;
    room->countdown = load->countdown;
    room->game = load->game;
    room->failure = load->task.refusal;
    if (!refused(&room->failure)) {
        keep_if_long(room, load->bytes);
        room_announce(room, (RoomEvent){.kind = ROOM_LOADED});
    } else if (!text_equal(room->failure.code, "unknown_game")) {
        log_line("Game %s cannot be loaded.", room->listing.id.text); // the cause is logged already
    }
    room_unlock(room);
}

static void apply_refresh(void *context) {
    Load *load = context;
    game_advance(load->game, load->refresh);
    rooms_announce_due(load->task.rooms, rooms_uptime(load->task.rooms)); // it may have raised an alert
}

static void write_refresh(Store *store, void *context) {
    const Load *load = context;
    store_append(store, &load->listing, load->refresh, NULL);
}

static void refresh_views(void *context) {
    Load *load = context;
    if (load->refresh != NULL) {
        task_write(&load->task, write_refresh, apply_refresh);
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

static Game *game_from(const Load *load, Refusal *cause) {
    LoadedScenario *loaded = scenario_cache_find(load->task.rooms->scenarios, load->saved.scenario, cause);
    json_t *views[VIEWERS];
    for (Seat viewer = 0; viewer < VIEWERS; viewer++) {
        views[viewer] = add_up(&load->frames[viewer], cause);
    }
    Game *game = refused(cause) ? NULL
                                : game_load(loaded, &load->saved.dice_key, load->saved.state,
                                            load->drawn_alike ? NULL : views, cause);
    for (Seat viewer = 0; viewer < VIEWERS; viewer++) {
        json_decref(views[viewer]);
    }
    loaded_scenario_release(loaded);
    return game;
}

// The cause of a failure could name a secret, so only the log has it.
static void rebuild(void *context) {
    Load *load = context;
    Refusal cause = {0};
    load->game = game_from(load, &cause);
    if (load->game == NULL) {
        log_line("Game %s cannot be loaded: %s", load->listing.id.text, cause.message);
        refuse(&load->task.refusal, "damaged",
               "The server cannot read this game. Its host will find the cause in the log.");
        return;
    }
    for (Seat seat = 0; seat < SEATS_MAX; seat++) {
        if (load->saved.checkpoints[seat] != NULL) {
            game_load_checkpoint(load->game, seat, load->saved.checkpoints[seat]);
        }
    }
    load->refresh = load->drawn_alike ? NULL : game_refresh(load->game);
    game_rest(load->game);
    game_pack(load->game, load->refresh);
}

// A long game has megabytes of frames.
static void rebuild_on_pool(void *task) {
    task_work(task, rebuild, refresh_views);
}

static void read_stored(Store *store, void *context) {
    Load *load = context;
    load->listing = store_find(store, load->listing.id);
    if (load->listing.number == 0) {
        refuse_unknown_game(&load->task.refusal);
        return;
    }
    load->saved = store_saved(store, &load->listing);
    load->countdown = store_countdown(store, &load->listing);
    load->drawn_alike = load->saved.state != NULL && game_state_is_ours(load->saved.state);
    load->bytes = load->saved.scenario != NULL ? strlen(load->saved.scenario) : 0;
    if (load->drawn_alike) {
        return;
    }
    FOR_VIEWERS (viewer, load->listing.seating) {
        load->frames[viewer] = store_frames(store, &load->listing, viewer, 0, INT32_MAX, SIZE_MAX);
        load->bytes += load->frames[viewer].bytes;
    }
}

static void begin_load(void *task) {
    task_read(task, read_stored, rebuild_on_pool);
}

Room *room_open(Rooms *rooms, GameId id) {
    Room *room = room_find(rooms, id);
    if (room != NULL) {
        room_hold(room);
        return room;
    }
    room = room_create(rooms, id);
    Load load = {{.rooms = rooms, .finish = fill_room}, .listing.id = id};
    task_hold(&load.task, room);
    task_start(memory_copy(&load, sizeof load), begin_load);
    return room;
}

void task_lock_game(Task *task, GameId id, Stage *next) {
    if (!refused(&task->refusal)) {
        Room *room = room_open(task->rooms, id);
        task_lock(task, room, next);
        room_release(room);
    }
}

typedef struct {
    Rooms *rooms;
    GameId *(*find)(Store *store, int *count);
    GameId *games;
    int count;
} Search;

static void find_games(Store *store, void *context) {
    Search *search = context;
    search->games = search->find(store, &search->count);
}

static void load_found(void *context, const Refusal *failure) {
    Search *search = context;
    for (int i = 0; failure == NULL && i < search->count; i++) {
        room_release(room_open(search->rooms, search->games[i]));
    }
    free(search->games);
    free(search);
}

void rooms_load_all(Rooms *rooms, GameId *(*find)(Store *store, int *count)) {
    Search search = {rooms, .find = find};
    db_read(rooms->db, find_games, load_found, memory_copy(&search, sizeof search));
}
