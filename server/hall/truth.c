// The routes that show a finished game as it really was: its record, and its truth alone.
#include "server/hall/routes.h"

#include "server/audit/hindsight.h"
#include "server/hall/record.h"
#include "server/hall/secret.h"
#include "server/hall/workshop.h"

#include <stdlib.h>
#include <string.h>

// For a record that anybody may send. A stored game takes as long as it takes.
enum { SENT_SECONDS_MAX = 20, SENT_TRUTH_BYTES_MAX = 16 * 1024 * 1024 };

typedef struct {
    Call call;
    bool whole_record;
    StoredRecord stored;
    Microseconds began;
    char *answer;
    Refusal refusal;
} Viewing;

static void heed_stop(void *context, Refusal *refusal) {
    if (((Viewing *)context)->call.hall->winding_down) {
        refuse(refusal, "busy", "The server is stopping. Try again soon.");
    }
}

static void heed_stop_and_time(void *context, Refusal *refusal) {
    heed_stop(context, refusal);
    if ((effort_so_far() - ((Viewing *)context)->began) / SECOND >= SENT_SECONDS_MAX) {
        refuse(refusal, "too_long", "The game took too long for this server to play through.");
    }
}

static void finish(void *context) {
    Viewing *viewing = context;
    if (refused(&viewing->refusal)) {
        answer_refusal(viewing->call.request, &viewing->refusal);
    } else {
        answer_json_text(viewing->call.request, 200, viewing->answer, strlen(viewing->answer), NULL);
    }
    stored_record_free(&viewing->stored);
    free(viewing->answer);
    free(viewing);
}

static void hand_to_workshop(Viewing *viewing, Bench bench, Craft *work) {
    if (refused(&viewing->refusal) ||
        !workshop_take(&viewing->call, bench, work, finish, viewing, &viewing->refusal)) {
        finish(viewing);
    }
}

static void view_sent_record(void *context) {
    Viewing *viewing = context;
    const Request *request = viewing->call.request;
    viewing->began = effort_so_far();
    Record record;
    if (record_open(&record, request->body, request->body_size, &viewing->refusal)) {
        TruthLimits limits = {SENT_TRUTH_BYTES_MAX, heed_stop_and_time, viewing};
        viewing->answer = hindsight_of(&record, limits, &viewing->refusal);
    }
    record_close(&record);
}

void route_truth_of_record(const Call *call) {
    hand_to_workshop(memory_copy(&(Viewing){.call = *call}, sizeof(Viewing)), BENCH_REPLAYS,
                     view_sent_record);
}

static void view_stored_game(void *context) {
    Viewing *viewing = context;
    TruthLimits limits = {0, heed_stop, viewing};
    bool sealed = viewing->stored.history.count == 0;
    viewing->answer = sealed ? NULL : record_truth(&viewing->stored, limits, &viewing->refusal);
    if (viewing->whole_record && !refused(&viewing->refusal)) {
        char *truth = viewing->answer;
        viewing->answer = record_text(&viewing->stored, truth);
        free(truth);
    }
}

// The umpire may have the record at any time.
static bool may_view(Viewing *viewing, const Listing *listing) {
    const Request *request = viewing->call.request;
    Refusal *refusal = &viewing->refusal;
    Seat seat = 0;
    if (listing->number == 0) {
        refuse_unknown_game(refusal);
    } else if (!request->authorised) {
        refuse(refusal, "bad_token", "The record is for the game's players. Send your seat's token.");
    } else if (secret_bearers_seat(listing, request->bearer.text, &seat, refusal) &&
               !record_is_unsealed(listing) && !(seat == UMPIRE && viewing->whole_record)) {
        refuse(refusal, "not_over", "The record holds every secret, so it is sealed until the %s is over.",
               listing->allegiance.sealed ? "campaign" : "game");
    }
    return !refused(refusal);
}

static void read_game(Store *store, void *context) {
    Viewing *viewing = context;
    Microseconds before = effort_so_far();
    Listing listing = store_find(store, viewing->call.game);
    if (may_view(viewing, &listing)) {
        viewing->stored = record_read(store, &listing, viewing->whole_record);
        viewing->call.request->may_compress = record_is_unsealed(&listing);
        viewing->call.request->work += effort_so_far() - before;
    }
}

static void after_reading(void *context, const Refusal *failure) {
    Viewing *viewing = context;
    if (failure != NULL) {
        viewing->refusal = *failure;
    }
    hand_to_workshop(viewing, BENCH_RECORDS, view_stored_game);
}

static void view_game(const Call *call, bool whole_record) {
    Viewing viewing = {.call = *call, .whole_record = whole_record};
    clerk_read(call->hall->clerk, read_game, after_reading, memory_copy(&viewing, sizeof viewing));
}

void route_record(const Call *call) {
    view_game(call, true);
}

void route_truth_of_game(const Call *call) {
    view_game(call, false);
}
