// A command: lock the room, read any earlier state that it goes back to, commit, acknowledge.
#include "server/sockets/exchange.h"

#include "common/json_writer.h"
#include "server/store/stages.h"

#include <string.h>

static void acknowledge(void *context) {
    Exchange *exchange = context;
    JsonWriter writer = {0};
    json_writer_raw(&writer, "{\"type\":\"ack\",\"id\":");
    json_writer_string(&writer, exchange->id, strlen(exchange->id));
    json_writer_raw(&writer, "}");
    exchange->reply = json_writer_finish(&writer);
}

static void commit(void *context) {
    Exchange *exchange = context;
    json_t *command = exchange->message;
    exchange->message = NULL; // it need not take up memory until the commit
    json_object_del(command, "type");
    json_object_del(command, "id");
    Seat seat = exchange->session->viewer;
    exchange->attempt = attempt_of(seat, exchange->id, command);
    commit_command(&exchange->task, seat, command, &exchange->attempt, acknowledge);
    json_decref(command);
}

static void commit_rewind(void *context) {
    Exchange *exchange = context;
    game_lend_stage(exchange->task.room->game, exchange->revision, exchange->state);
    commit(exchange);
}

void command_read_rewind(Store *store, void *context) {
    Exchange *exchange = context;
    Microseconds before = effort_so_far();
    exchange->state = store_stage(store, &exchange->task.room->listing, exchange->revision);
    exchange->work += effort_so_far() - before;
}

static void commit_take_back(void *context) {
    Exchange *exchange = context;
    if (exchange->state != NULL) {
        game_load_checkpoint(exchange->task.room->game, exchange->session->viewer, exchange->state);
    }
    commit(exchange);
}

static void read_take_back(Store *store, void *context) {
    Exchange *exchange = context;
    exchange->state = store_checkpoint(store, &exchange->task.room->listing, exchange->session->viewer);
}

static void after_locking(void *context) {
    Exchange *exchange = context;
    const Session *session = exchange->session;
    if (session->state != SESSION_LIVE) {
        return; // its token may have been replaced while it waited
    }
    exchange->revision = game_stage_wanted(session->viewer, exchange->message);
    if (game_checkpoint_wanted(session->room->game, session->viewer, exchange->message)) {
        task_read(&exchange->task, read_take_back, commit_take_back);
    } else if (exchange->revision > 0) {
        task_read(&exchange->task, command_read_rewind, commit_rewind);
    } else {
        commit(exchange);
    }
}

void command_begin(void *context) {
    Exchange *exchange = context;
    Session *session = exchange->session;
    if (session->viewer == SPECTATORS) {
        game_takes_commands(session->room->game, SPECTATORS, &exchange->task.refusal); // for its words
    } else {
        session_charge(session, session->command_price);
        task_lock(&exchange->task, session->room, after_locking);
    }
}
