// The host takes something off the club's page.
#include "server/rooms/admin.h"

#include "server/rooms/task.h"
#include "server/store/club.h"

typedef struct {
    Task task;
    ClubId id;
    AdminDone *done;
    void *context;
} Unlisting;

static void take_down(Store *store, void *context) {
    Unlisting *unlisting = context;
    if (!store_club_take_down(store, unlisting->id)) {
        refuse(&unlisting->task.refusal, "not_found",
               "The club's page has nothing with that id. \"kohu-server listings\" shows what it has.");
    }
}

static void begin(void *task) {
    task_write(task, take_down, NULL);
}

static void report(void *context) {
    Unlisting *unlisting = context;
    const Refusal *refusal = refused(&unlisting->task.refusal) ? &unlisting->task.refusal : NULL;
    unlisting->done(unlisting->context,
                    refusal ? NULL : phrase("%s is off the club's page.", unlisting->id.text).text, refusal);
}

void rooms_unlist(Rooms *rooms, GameId id, AdminDone *done, void *context) {
    Unlisting unlisting = {{.rooms = rooms, .finish = report}, id, done, context};
    task_start(memory_copy(&unlisting, sizeof unlisting), begin);
}
