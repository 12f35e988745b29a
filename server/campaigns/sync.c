#include "server/campaigns/sync.h"

#include "server/campaigns/battle.h"
#include "server/campaigns/update.h"
#include "server/rooms/load.h"
#include "server/store/battles.h"

#include <stdlib.h>

enum {
    RETRY_MS = 2000,
    RETRIES_UNWATCHED = 5, // with somebody connected it never gives up
};

// One for each campaign in memory.
typedef struct {
    RoomListener listener;
    Room *room;
    bool running; // from the start of a pass's pause to its end
    bool again;   // something has changed since the pass began
    int failures; // passes in a row
} Sync;

typedef struct {
    Task task;
    Sync *sync;
    bool failed;
    StoredBattle *battles;
    int count;
    int next;
} SyncPass;

static bool is_halted(const Room *campaign) {
    return campaign->rooms->stopping || refused(&campaign->failure);
}

// A frozen campaign's tokens can still be replaced, so its passes go on, but only to renew those.
static bool may_make_changes(const Room *campaign) {
    return !is_halted(campaign) && !refused(&campaign->frozen);
}

// One that the computer has to itself is out of memory only if the computer gave up, and nobody else would
// load it again.
static bool is_out_of_step(const Room *campaign, const StoredBattle *battle) {
    Summons summons;
    bool awaited = battle_is_awaited(campaign, battle->id, &summons);
    if (awaited == battle->over) {
        return true;
    }
    const BattleSeats *seats = &battle->seats;
    return awaited && (seats_count(seats->computers) == seats->count ||
                       seats->computers != battle_computer_seats(campaign, &summons, seats));
}

// One that is in memory may have sessions whose tokens have been replaced.
static bool needs_update(const Room *campaign, const StoredBattle *battle) {
    return room_find(campaign->rooms, battle->id) != NULL ||
           (may_make_changes(campaign) && is_out_of_step(campaign, battle));
}

// One a pass: the step that tells the campaign of it calls for another.
static void make_a_battle(Task *task) {
    Summons summons;
    for (int after = 0; game_next_battle(task->room->game, after, &summons); after = summons.battle) {
        if (summons.wants_game && summons.game[0] == '\0' && may_make_changes(task->room)) {
            battle_make(task, task->room, &summons);
            return;
        }
    }
}

static void update_next(void *context) {
    SyncPass *pass = context;
    while (pass->next < pass->count && !is_halted(pass->task.room)) {
        const StoredBattle *battle = &pass->battles[pass->next++];
        if (needs_update(pass->task.room, battle)) {
            battle_update(&pass->task, battle->id, &pass->failed, update_next);
            return;
        }
    }
    make_a_battle(&pass->task);
}

static void read_battles(Store *store, void *context) {
    SyncPass *pass = context;
    pass->battles = store_battles(store, &pass->task.room->listing, &pass->count);
}

static void after_locking(void *context) {
    ((SyncPass *)context)->sync->again = false;
    task_read(context, read_battles, update_next);
}

static void after_pause(void *task) {
    task_lock(task, ((Task *)task)->room, after_locking);
}

static void begin_pass(void *context) {
    task_sleep(context, ((SyncPass *)context)->sync->failures > 0 ? RETRY_MS : 0, after_pause);
}

static void request_pass(Sync *sync);

static void finish_pass(void *context) {
    SyncPass *pass = context;
    Sync *sync = pass->sync;
    bool failed = pass->failed || refused(&pass->task.refusal);
    free(pass->battles);
    sync->running = false;
    sync->failures = failed ? sync->failures + 1 : 0;
    bool hopeless = sync->failures > RETRIES_UNWATCHED && room_is_deserted(sync->room);
    if (sync->again || (failed && !hopeless)) {
        request_pass(sync);
    }
}

static void request_pass(Sync *sync) {
    sync->again = true;
    if (!sync->running && !is_halted(sync->room)) {
        sync->running = true;
        SyncPass pass = {{.rooms = sync->room->rooms, .finish = finish_pass}, .sync = sync};
        task_hold(&pass.task, sync->room);
        task_start(memory_copy(&pass, sizeof pass), begin_pass);
    }
}

static void on_campaign_event(void *listener, const RoomEvent *event) {
    if (event->kind == ROOM_LOADED || event->kind == ROOM_STEPPED || event->kind == ROOM_SEAT_CHANGED) {
        request_pass(listener);
    } else if (event->kind == ROOM_UNLOADED) {
        free(listener);
    }
}

// Only the battle's room knows that it is frozen, so that is held until the campaign has heard.
typedef struct {
    Task task;
    Room *battle;
    bool failed; // the next pass will load the battle again
} FreezeReport;

static void update_frozen(void *context) {
    FreezeReport *report = context;
    if (may_make_changes(report->task.room)) {
        battle_update(&report->task, report->battle->listing.id, &report->failed, NULL);
    }
}

static void lock_campaign(void *context) {
    task_lock_game(context, ((FreezeReport *)context)->battle->listing.campaign.id, update_frozen);
}

static void release_battle(void *context) {
    room_release(((FreezeReport *)context)->battle);
}

// A campaign that is still being loaded gets its pass when it has been.
static void report_end(Room *battle) {
    Room *campaign = room_open(battle->rooms, battle->listing.campaign.id);
    if (refused(&battle->frozen)) {
        room_hold(battle);
        FreezeReport report = {{.rooms = battle->rooms, .finish = release_battle}, .battle = battle};
        task_start(memory_copy(&report, sizeof report), lock_campaign);
    }
    Sync *sync = room_find_listener(campaign, on_campaign_event);
    if (sync != NULL) {
        request_pass(sync);
    }
    room_release(campaign);
}

static void on_any_event(void *listener, const RoomEvent *event) {
    (void)listener;
    Room *room = event->room;
    bool ended = event->kind == ROOM_FROZEN || (event->kind == ROOM_STEPPED && event->step->over);
    if (event->kind == ROOM_LOADED && game_is_campaign(room->game)) {
        Sync sync = {{.notify = on_campaign_event}, .room = room};
        room_listen(room, memory_copy(&sync, sizeof sync));
    } else if (ended && listing_is_battle(&room->listing) && !room->rooms->stopping) {
        report_end(room);
    }
}

void campaigns_start(RoomListener *listener, Rooms *rooms) {
    listener->notify = on_any_event;
    rooms_listen(rooms, listener);
    rooms_load_all(rooms, store_campaigns_with_battles);
}
