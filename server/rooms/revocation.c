#include "server/rooms/revocation.h"

#include "server/rooms/pass.h"
#include "server/store/member_tables.h"

#include <stdlib.h>

void revocation_free(Revocation *revocation) {
    free(revocation->seats);
    free(revocation->new_hashes);
    *revocation = (Revocation){0};
}

// A write may be run twice.
static void begin(Revocation *revocation, Store *store, int64_t member, const char *reason) {
    revocation_free(revocation);
    revocation->member = member;
    revocation->reason = reason;
    revocation->seats = store_seats_of_member(store, member, &revocation->count);
}

void revocation_write_device(Revocation *revocation, Store *store, int64_t member, int64_t device) {
    store_regain_seats(store, member);
    begin(
        revocation, store, member,
        "This seat's member has signed out a device, and the seat no longer opens here. If it is yours, open "
        "your personal link.");
    revocation->device = device;
    revocation->revokes_tokens = true;
    store_revoke_seat_tokens(store, member);
    store_erase_device(store, device);
}

// A campaign's battles go by its token.
bool revocation_write_seat(Revocation *revocation, Store *store, int64_t member, GameId game) {
    begin(revocation, store, member, "You have forgotten this seat, perhaps on another device.");
    Digest hash = {0};
    for (int i = 0; i < revocation->count; i++) {
        hash = text_equal(revocation->seats[i].game.text, game.text) ? revocation->seats[i].token_hash : hash;
    }
    int kept = 0;
    for (int i = 0; i < revocation->count; i++) {
        if (secret_hashes_equal(&revocation->seats[i].token_hash, &hash)) {
            revocation->seats[kept++] = revocation->seats[i];
        }
    }
    revocation->count = kept;
    return kept == 0 || store_forget_seat(store, game, member);
}

void revocation_write_member(Revocation *revocation, Store *store, int64_t member, const char *heir) {
    begin(revocation, store, member, "The member who held this seat has been deleted.");
    if (heir != NULL && revocation->count > 0) {
        revocation->new_hashes = memory_zeroed((size_t)revocation->count, sizeof(Digest));
        for (int i = 0; i < revocation->count; i++) {
            const MemberSeat *seat = &revocation->seats[i];
            revocation->new_hashes[i] =
                secret_hash(pass_make(store_server_key(store), heir, &seat->token_hash).text);
            store_release_seat(store, seat, &revocation->new_hashes[i]);
        }
    }
    store_erase_member(store, member);
}

// One for the whole list, with a child for each room in turn.
typedef struct {
    Task task;
    const Revocation *revocation;
    int index;
} Application;

static void change_room(void *context) {
    const Application *application = context;
    const Revocation *revocation = application->revocation;
    const Digest *hash = &revocation->seats[application->index].token_hash;
    Room *room = application->task.room;
    if (revocation->new_hashes != NULL) {
        room_change_token(room, hash, &revocation->new_hashes[application->index], false);
    } else if (revocation->revokes_tokens) {
        room_change_token(room, hash, hash, true);
    }
    room_announce(room, (RoomEvent){.kind = ROOM_TOKENS_CHANGED,
                                    .revoked = revocation->reason,
                                    .token_hash = hash,
                                    .member = revocation->member,
                                    .device = revocation->device});
}

// The lock waits out a load or a hello that read the disk before the write.
static void lock_room(void *context) {
    Application *application = context;
    GameId game = application->revocation->seats[application->index].game;
    task_lock(context, room_find(application->task.rooms, game), change_room);
}

// Keeping a room too busy to be locked must not keep a revoked device in it.
static void finish_room(void *context) {
    Task *task = context;
    if (refused(&task->refusal) && task->room != NULL) {
        change_room(task);
    }
    task->refusal = (Refusal){0};
}

static void visit_next(void *context) {
    Application *all = context;
    while (all->index < all->revocation->count) {
        Application one = {{.finish = finish_room}, all->revocation, all->index++};
        if (room_find(all->task.rooms, all->revocation->seats[one.index].game) != NULL) {
            task_spawn(&all->task, memory_copy(&one, sizeof one), lock_room, visit_next);
            return;
        }
    }
}

void revocation_apply(Task *task, const Revocation *revocation, Stage *next) {
    Application all = {.revocation = revocation};
    task_spawn(task, memory_copy(&all, sizeof all), visit_next, next);
}
