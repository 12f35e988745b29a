// The routes that show a finished game as it really was: its record, its truth alone, and its review.
#include "server/http/handlers.h"

#include "server/audit/truth_replay.h"
#include "server/http/club_page.h"
#include "server/http/record_file.h"
#include "server/http/record_talk.h"
#include "server/http/work_queue.h"
#include "server/referee/stamp.h"
#include "server/review/review.h"
#include "server/store/club.h"

#include <stdlib.h>
#include <string.h>

// For a record that anybody may send. A stored game takes as long as it takes.
enum { SENT_SECONDS_MAX = 20 };

typedef struct {
    Call call;
    bool whole_record;
    bool for_club; // and not for one of its players
    StoredRecord stored;
    Microseconds began;
} Replay;

static void check_running(void *task, Refusal *refusal) {
    tasks_may_go_on(((Task *)task)->rooms, refusal);
}

static void check_running_and_time(void *context, Refusal *refusal) {
    check_running(context, refusal);
    if ((effort_so_far() - ((Replay *)context)->began) / SECOND >= SENT_SECONDS_MAX) {
        refuse(refusal, "too_long", "The game took too long for this server to play through.");
    }
}

static void replay_sent_record(void *context) {
    Call *call = context;
    ((Replay *)context)->began = effort_so_far();
    Record record;
    if (record_open(&record, call->request->body, call->request->body_size, &call->task.refusal)) {
        TruthLimits limits = {SENT_TRUTH_BYTES_MAX, check_running_and_time, call};
        call_reply_text(call, JSON_TYPE, truth_replay_of(&record, limits, &call->task.refusal));
    }
    record_close(&record);
}

const Handler REPLAY_RECORD = {.work = replay_sent_record, .queue = QUEUE_REPLAYS, .size = sizeof(Replay)};

static void replay_stored_game(void *context) {
    Replay *replay = context;
    Refusal *refusal = &replay->call.task.refusal;
    bool sealed = replay->stored.history.count == 0;
    char *truth = sealed ? NULL
                         : record_go_through(&replay->stored, record_draw_truth,
                                             (TruthLimits){0, check_running, replay}, refusal);
    call_reply_text(context, JSON_TYPE, truth);
    if (replay->whole_record && !refused(refusal)) {
        if (replay->for_club) {
            record_drop_talk(&replay->stored);
        }
        call_reply_text(context, JSON_TYPE, record_text(&replay->stored, truth));
    }
}

static void replay_on_pool(void *call) {
    call_work(call, QUEUE_RECORDS, replay_stored_game, NULL);
}

// The umpire may have the record at any time.
static bool may_view(Replay *replay, const Listing *listing) {
    Refusal *refusal = &replay->call.task.refusal;
    Seat seat = 0;
    if (!replay->call.request->authorised) {
        refuse(refusal, "bad_token", "The record is for the game's players. Send your seat's token.");
    } else if (call_find_seat(&replay->call, listing, &seat) && !record_is_unsealed(listing) &&
               !(seat == UMPIRE && replay->whole_record)) {
        refuse(refusal, "not_over", "The record holds every secret, so it is sealed until the %s is over.",
               listing->campaign.sealed ? "campaign" : "game");
    }
    return !refused(refusal);
}

static bool club_may_view(Call *call, Store *store, const Listing *listing) {
    return (record_is_unsealed(listing) && store_club_shows(store, listing)) ||
           refuse(&call->task.refusal, "not_allowed",
                  "The club can replay only a listed game, once it is over.");
}

static void read_game(Store *store, void *context) {
    Replay *replay = context;
    Call *call = context;
    Microseconds before = effort_so_far();
    Listing listing;
    if ((!replay->for_club || club_admits(call, store)) &&
        call_find_game(call, store, call->game, &listing) &&
        (replay->for_club ? club_may_view(call, store, &listing) : may_view(replay, &listing))) {
        replay->stored = record_read(store, &listing, replay->whole_record);
        call->request->may_compress = record_is_unsealed(&listing);
        call->request->work += effort_so_far() - before;
    }
}

static void get_truth(void *task) {
    task_read(task, read_game, replay_on_pool);
}

static void get_record(void *context) {
    ((Replay *)context)->whole_record = true;
    get_truth(context);
}

// It takes seconds, and follows from the steps and the build, so a browser need not ask for it twice.
static Phrase review_tag(const Replay *replay) {
    return phrase("\"%s-%d\"", build_stamp(), replay->stored.history.count);
}

static void review_stored_game(void *context) {
    Replay *replay = context;
    Call *call = context;
    char *text = record_go_through(&replay->stored, review_of, (TruthLimits){0, check_running, replay},
                                   &call->task.refusal);
    if (text != NULL) {
        call->reply.buffer = text;
        call_reply_cacheable(call, review_tag(replay), JSON_TYPE, text, strlen(text));
    }
}

static void review_on_pool(void *call) {
    if (call_has_cached(call, review_tag(call))) {
        call_reply_cacheable(call, review_tag(call), JSON_TYPE, NULL, 0);
    } else {
        call_work(call, QUEUE_REVIEWS, review_stored_game, NULL);
    }
}

static void get_review(void *task) {
    task_read(task, read_game, review_on_pool);
}

static void get_club_record(void *context) {
    ((Replay *)context)->for_club = true;
    get_record(context);
}

static void get_club_review(void *context) {
    ((Replay *)context)->for_club = true;
    get_review(context);
}

static void cleanup(void *context) {
    stored_record_free(&((Replay *)context)->stored);
}

const Handler GET_RECORD = {.start = get_record, .size = sizeof(Replay), .cleanup = cleanup};
const Handler GET_TRUTH = {.start = get_truth, .size = sizeof(Replay), .cleanup = cleanup};
const Handler GET_REVIEW = {.start = get_review, .size = sizeof(Replay), .cleanup = cleanup};
const Handler GET_CLUB_RECORD = {.start = get_club_record, .size = sizeof(Replay), .cleanup = cleanup};
const Handler GET_CLUB_REVIEW = {.start = get_club_review, .size = sizeof(Replay), .cleanup = cleanup};
