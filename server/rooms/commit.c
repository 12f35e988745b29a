#include "server/rooms/commit.h"

#include "server/referee/checksum.h"
#include "server/rooms/secret.h"
#include "server/store/webhooks.h"

typedef struct {
    Task task;
    Commit commit;
    Seat seat; // these three are for a command
    json_t *command;
    Attempt *attempt;
    Refusal verdict; // of a command that has no step
    StepEffects effects;
} Committing;

// The seat that the umpire has handed over, with no token and a new invitation.
static SeatListing vacated_seat(const Room *room, const Step *step) {
    HandOver hand_over = step->hand_over;
    Secret code = secret_invitation(rooms_key(room->rooms), room->listing.id, hand_over.seat, step->revision);
    SeatListing seat = {.computer = hand_over.to_computer, .invite_hash = secret_hash(code.text)};
    text_format(seat.role, sizeof seat.role, "%s", listing_role(&room->listing, hand_over.seat));
    return seat;
}

static void write_hand_over(Store *store, const Room *room, const Step *step) {
    SeatListing seat = vacated_seat(room, step);
    store_vacate_seat(store, &room->listing, &seat);
    store_set_webhook(store, &room->listing, step->hand_over.seat, &(Webhook){0});
}

static bool is_retry(const Attempt *attempt) {
    return attempt != NULL && attempt->earlier.kind != EARLIER_NONE;
}

// Even a refused command is looked up, as it may be the retry of one that was carried out.
static void write_change(Store *store, void *context) {
    Committing *committing = context;
    const Commit *commit = &committing->commit;
    const Listing *listing = &commit->room->listing;
    const Receipt *receipt = committing->attempt != NULL ? &committing->attempt->receipt : NULL;
    if (receipt != NULL) {
        committing->attempt->earlier = store_earlier_answer(store, listing, receipt);
    }
    if (is_retry(committing->attempt)) {
        return;
    }
    if (commit->step != NULL) {
        committing->effects = store_append(store, listing, commit->step, receipt);
        if (commit->step->hand_over.done) {
            write_hand_over(store, commit->room, commit->step);
        }
    } else if (receipt != NULL && !text_equal(committing->verdict.code, "frozen")) {
        store_keep_refusal(store, listing, receipt, &committing->verdict);
    }
    if (commit->also != NULL) {
        commit->also(store, committing->task.parent);
    }
}

static void set_countdown(Room *room, Countdown countdown) {
    bool was_stopped = room->countdown.state == COUNTDOWN_STOPPED;
    room->countdown = countdown;
    if (countdown.state == COUNTDOWN_RUNNING) {
        rooms_announce_due(room->rooms, countdown.ms);
    }
    if (!was_stopped || countdown.state != COUNTDOWN_STOPPED) {
        room_announce(room, (RoomEvent){.kind = ROOM_CLOCK_CHANGED});
    }
}

static void publish(Room *room, Step *step, StepEffects effects) {
    if (step->hand_over.done) {
        room_set_seat(room, step->hand_over.seat, vacated_seat(room, step),
                      "The umpire has handed this seat to somebody else.");
    }
    game_advance(room->game, step);
    room->listing.over = step->over;
    room_announce(room, (RoomEvent){.kind = ROOM_STEPPED, .step = step});
    if (step->clock.change != CLOCK_KEEP) {
        set_countdown(room, effects.countdown);
    }
    if (effects.alerted) {
        rooms_announce_due(room->rooms, rooms_uptime(room->rooms));
    }
}

static void answer_as_before(const EarlierAnswer *earlier, Refusal *refusal) {
    if (earlier->kind == EARLIER_REFUSED) {
        refuse(refusal, earlier->code, "%s", earlier->message);
    } else if (earlier->kind == EARLIER_OTHER_BODY) {
        refuse(refusal, "id_reused", "You have already given a different command with this id.");
    }
}

static void after_writing(void *context) {
    Committing *committing = context;
    const Commit *commit = &committing->commit;
    if (is_retry(committing->attempt)) {
        answer_as_before(&committing->attempt->earlier, &committing->task.refusal);
        return;
    }
    if (commit->apply != NULL) {
        commit->apply(committing->task.parent);
    }
    if (commit->step != NULL) {
        publish(commit->room, commit->step, committing->effects);
    }
    committing->task.refusal = committing->verdict;
}

static void write_step(void *context) {
    Committing *committing = context;
    json_decref(committing->command); // it need not take up memory until the commit
    committing->command = NULL;
    game_pack(committing->commit.room->game, committing->commit.step);
    task_write(context, write_change, after_writing);
}

static void make_step(void *context) {
    Committing *committing = context;
    Commit *commit = &committing->commit;
    const Game *game = commit->room->game;
    commit->step = committing->command != NULL
                       ? game_command(game, committing->seat, committing->command, &committing->verdict)
                       : commit->make(game, committing->task.parent, &committing->task.refusal);
}

static void work_on_step(void *context) {
    Committing *committing = context;
    const Game *game = committing->commit.room->game;
    if (committing->command != NULL && game_command_is_quick(game, committing->command)) {
        make_step(context);
        write_step(context);
    } else {
        task_work_on(context, game, make_step, write_step);
    }
}

static void begin(void *context) {
    Committing *committing = context;
    if (committing->commit.make != NULL || (committing->command != NULL && !refused(&committing->verdict))) {
        task_wait_for_backlog(context, work_on_step);
    } else {
        task_write(context, write_change, after_writing);
    }
}

static void finish(void *context) {
    Committing *committing = context;
    room_freeze_if_broken(committing->commit.room, &committing->task.refusal);
    step_free(committing->commit.step);
    json_decref(committing->command);
}

void commit_step(Task *task, Commit commit, Stage *next) {
    commit.room = commit.room != NULL ? commit.room : task->room;
    Committing committing = {{.finish = finish}, .commit = commit};
    task_spawn(task, memory_copy(&committing, sizeof committing), begin, next);
}

Attempt attempt_of(Seat seat, const char *id, const json_t *command) {
    Attempt attempt = {.receipt = {.seat = seat, .body_hash = command_digest(command)}};
    text_format(attempt.receipt.id, sizeof attempt.receipt.id, "%s", id);
    return attempt;
}

void commit_command(Task *task, Seat seat, const json_t *command, Attempt *attempt, Stage *next) {
    Room *room = task->room;
    Committing *committing = memory_zeroed(1, sizeof *committing);
    committing->task.finish = finish;
    committing->seat = seat;
    committing->command = json_incref((json_t *)command);
    committing->commit.room = room;
    committing->verdict = room->frozen;
    committing->attempt = attempt;
    if (attempt != NULL && room->listing.seats[seat].computer) {
        refuse(&committing->verdict, "illegal", "The computer is fighting this battle for you.");
    }
    task_spawn(task, &committing->task, begin, next);
}
