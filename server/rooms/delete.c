// A deletion locks the game and then each of its battles, in the order that a campaign's sync does, and keeps
// the locks until it has committed. So nothing else is writing to what it deletes. It asks the store and not
// the room about the game, since one that cannot be loaded must be deletable too.
#include "server/rooms/admin.h"

#include "server/rooms/load.h"
#include "server/store/battles.h"
#include "server/store/inventory.h"

#include <stdlib.h>

// One for the game, with a child for its first battle, which has a child for the second, and so on.
typedef struct {
    Task task;
    GameId game;
    StoredBattle *battles; // the first task's
    int battle_count;
    int battles_locked;
    int abandoned_seconds;
    AdminDone *done;
    void *context;
} Deletion;

static void mark_deleted(void *task) {
    room_set_deleted(((Task *)task)->room, "This game has been deleted from the server.");
}

static void erase(Store *store, void *context) {
    const Deletion *deletion = context;
    for (int i = 0; i < deletion->battle_count; i++) {
        store_erase(store, deletion->battles[i].id);
    }
    store_erase(store, deletion->game);
}

static void lock_the_rest(void *context);

static void lock_battle(void *context) {
    Deletion *deletion = context;
    task_lock_game(&deletion->task, deletion->battles[deletion->battles_locked++].id, lock_the_rest);
}

static void lock_the_rest(void *context) {
    Deletion *deletion = context;
    if (deletion->battles_locked == deletion->battle_count) {
        task_write(&deletion->task, erase, mark_deleted);
    } else {
        Deletion *child = memory_copy(deletion, sizeof *child);
        child->task = (Task){.takes_failed_room = true};
        task_spawn(&deletion->task, &child->task, lock_battle, mark_deleted);
    }
}

static void look_up(Store *store, void *context) {
    Deletion *deletion = context;
    Refusal *refusal = &deletion->task.refusal;
    Listing listing = store_find_to_erase(store, deletion->game);
    if (listing.number == 0) {
        refuse_unknown_game(refusal);
    } else if (listing_is_battle(&listing)) {
        refuse(refusal, "bad_field", "That is a battle of the campaign %s, and goes when that is deleted.",
               listing.campaign.id.text);
    } else if (deletion->abandoned_seconds > 0 &&
               !store_is_abandoned(store, deletion->game, deletion->abandoned_seconds)) {
        refuse(refusal, "seat_taken", "Somebody has joined it after all.");
    } else {
        deletion->battles = store_battles(store, &listing, &deletion->battle_count);
    }
}

static void find_battles(void *task) {
    task_read(task, look_up, lock_the_rest);
}

static void begin(void *context) {
    task_lock_game(context, ((Deletion *)context)->game, find_battles);
}

static void report(void *context) {
    Deletion *deletion = context;
    const Refusal *refusal = refused(&deletion->task.refusal) ? &deletion->task.refusal : NULL;
    Phrase words = phrase("Game %s was deleted%s.", deletion->game.text,
                          deletion->abandoned_seconds > 0 ? ", as nobody had joined it" : "");
    deletion->done(deletion->context, refusal ? NULL : words.text, refusal);
    free(deletion->battles);
}

void rooms_delete(Rooms *rooms, GameId game, int abandoned_seconds, AdminDone *done, void *context) {
    Deletion deletion = {{.rooms = rooms, .finish = report, .takes_failed_room = true},
                         game,
                         .abandoned_seconds = abandoned_seconds,
                         .done = done,
                         .context = context};
    task_start(memory_copy(&deletion, sizeof deletion), begin);
}
