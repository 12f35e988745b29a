// A removal takes a turn in the game's room and then in each battle's, as the liaison does, and keeps them
// all until it has committed. So nothing else is writing to what it deletes. It asks the store and not the
// room about the game, since one that cannot be loaded must be deletable too.
#include "server/hall/removal.h"

#include "server/hall/guest.h"
#include "server/hall/routes.h"
#include "server/store/battles.h"
#include "server/store/census.h"

#include <stdlib.h>

typedef struct {
    Hall *hall;
    GameId game;
    bool abandoned_only;
    StoredBattle *battles;
    int battle_count;
    Room **rooms; // in which it has the turn: the game's, then the battles' in order
    int room_count;
    Refusal refusal;
    HostDone *done;
    void *context;
} Removal;

void removal_shut(Room *room, const char *message);

// Whatever still waits for a turn finds no game, and the room goes when the last of them lets go.
void removal_shut(Room *room, const char *message) {
    room->failure = (Refusal){0};
    refuse(&room->failure, "unknown_game", "%s", message);
    room->frozen = room->failure;
    for (Guest *guest = LIST_FIRST(&room->guests); guest != NULL; guest = LIST_NEXT(guest, link)) {
        guest_dismiss(guest, &room->failure);
    }
}

static void finish(void *context, const Refusal *failure) {
    Removal *removal = context;
    for (int i = 0; failure == NULL && i < removal->room_count; i++) {
        removal_shut(removal->rooms[i], "This game has been deleted from the server.");
    }
    for (int i = 0; i < removal->room_count; i++) {
        room_end_turn(removal->rooms[i]);
    }
    Phrase report = phrase("Game %s was deleted%s.", removal->game.text,
                           removal->abandoned_only ? ", as nobody had joined it" : "");
    removal->done(removal->context, failure ? NULL : report.text, failure);
    free((void *)removal->rooms);
    free(removal->battles);
    free(removal);
}

static void erase(Store *store, void *context) {
    const Removal *removal = context;
    for (int i = 0; i < removal->battle_count; i++) {
        store_erase(store, removal->battles[i].id);
    }
    store_erase(store, removal->game);
}

static void take_turn(Removal *removal, GameId game, TurnStart *start) {
    Room *room = room_enter(removal->hall, game);
    removal->rooms =
        (Room **)memory_resized((void *)removal->rooms, (size_t)(removal->room_count + 1) * sizeof(Room *));
    removal->rooms[removal->room_count++] = room;
    if (!room_queue(room, start, removal, &removal->refusal)) {
        removal->room_count--;
        finish(removal, &removal->refusal);
    }
    room_release(room);
}

static void take_next_battle(void *context) {
    Removal *removal = context;
    if (removal->room_count <= removal->battle_count) {
        take_turn(removal, removal->battles[removal->room_count - 1].id, take_next_battle);
    } else {
        clerk_write(removal->hall->clerk, erase, finish, removal);
    }
}

static void look_up(Store *store, void *context) {
    Removal *removal = context;
    Listing listing = store_find_to_erase(store, removal->game);
    if (listing.number == 0) {
        refuse_unknown_game(&removal->refusal);
    } else if (listing_is_battle(&listing)) {
        refuse(&removal->refusal, "bad_field",
               "That is a battle of the campaign %s, and goes when that is deleted.",
               listing.allegiance.campaign.text);
    } else if (removal->abandoned_only &&
               !store_is_abandoned(store, removal->game, removal->hall->settings.expiry_seconds)) {
        refuse(&removal->refusal, "seat_taken", "Somebody has joined it after all.");
    } else {
        removal->battles = store_battles(store, &listing, &removal->battle_count);
    }
}

static void after_looking(void *context, const Refusal *failure) {
    Removal *removal = context;
    if (failure != NULL || refused(&removal->refusal)) {
        finish(removal, failure ? failure : &removal->refusal);
    } else {
        take_next_battle(removal);
    }
}

static void start_turn(void *context) {
    Removal *removal = context;
    clerk_read(removal->hall->clerk, look_up, after_looking, removal);
}

void removal_begin(Hall *hall, GameId game, bool abandoned_only, HostDone *done, void *context) {
    Removal removal = {hall, game, abandoned_only, .done = done, .context = context};
    take_turn(memory_copy(&removal, sizeof removal), game, start_turn);
}

void hall_delete(Hall *hall, const char *game, HostDone *done, void *context) {
    removal_begin(hall, routes_game_named(game), false, done, context);
}
