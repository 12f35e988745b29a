// A query is answered from the asker's knowledge, so its time tells him nothing, and he is charged it.
#include "server/sockets/exchange.h"

#include "protocol/lookup.h"
#include "protocol/wire.h"
#include "server/computer/computer.h"
#include "server/rooms/invitations.h"
#include "server/rooms/secret.h"
#include "server/store/stages.h"

// Takes the body, which is NULL after a refusal.
static void set_answer(Exchange *exchange, json_t *body) {
    if (body != NULL) {
        json_t *answer = json_pack("{ss ss}", "type", "answer", "id", exchange->id);
        json_object_update_missing_new(answer, body);
        exchange->reply = wire_dump(answer);
        json_decref(answer);
    }
}

static void ask_referee(void *context) {
    Exchange *exchange = context;
    const Session *session = exchange->session;
    set_answer(exchange,
               game_answer(session->room->game, session->viewer, exchange->message, &exchange->verdict));
}

static void give_verdict(void *context) {
    Exchange *exchange = context;
    exchange->task.refusal = exchange->verdict;
}

static void end_preview(void *context) {
    game_lend_stage(((Task *)context)->room->game, 0, NULL);
    give_verdict(context);
}

// It draws every viewer's view, which is too slow for the loop.
static void preview_on_pool(void *context) {
    Exchange *exchange = context;
    game_lend_stage(exchange->task.room->game, exchange->revision, exchange->state);
    task_work(&exchange->task, ask_referee, end_preview);
}

static void begin_preview(void *context) {
    Exchange *exchange = context;
    exchange->revision = game_stage_wanted(UMPIRE, json_object_get(exchange->message, "command"));
    if (exchange->revision > 0) {
        task_read(&exchange->task, command_read_rewind, preview_on_pool);
    } else {
        preview_on_pool(exchange);
    }
}

static void suggest(void *context) {
    Exchange *exchange = context;
    const Game *game = exchange->task.room->game;
    Microseconds before = effort_so_far();
    BotKind kind = lookup_flag(exchange->message, "random") ? BOT_RANDOM : BOT_KEEN;
    Computer *computer = computer_create(game_ruleset(game), kind, secret_seed());
    computer_lend_scenario(computer, game_scenario(game));
    json_t *command = computer_command(computer, game_outlook(game, exchange->session->viewer));
    set_answer(exchange, json_pack("{so*}", "command", command));
    computer_free(computer);
    exchange->work += effort_so_far() - before;
}

static void begin_suggestion(void *context) {
    Exchange *exchange = context;
    const Game *game = exchange->task.room->game;
    Seat seat = exchange->session->viewer;
    if (!game_takes_orders(game, seat, &exchange->task.refusal)) {
        return;
    }
    if (game_prompts(game, seat)) {
        game_outlook(game, seat); // unpacks the game here, where nothing else can be reading it
        task_work(&exchange->task, suggest, NULL);
    } else {
        set_answer(exchange, json_object());
    }
}

static void read_history(Store *store, void *context) {
    Exchange *exchange = context;
    Microseconds before = effort_so_far();
    set_answer(exchange, json_pack("{so}", "steps", store_stages(store, &exchange->session->room->listing)));
    exchange->work += effort_so_far() - before;
}

static void answer_at_once(Exchange *exchange) {
    const Session *session = exchange->session;
    Microseconds before = effort_so_far();
    if (lookup_is(exchange->message, "ask", "invitations") &&
        invitations_are_his(session->room, session->viewer)) {
        set_answer(exchange, invitations_unused(session->room, session->viewer));
    } else {
        ask_referee(exchange);
        give_verdict(exchange);
    }
    exchange->work += effort_so_far() - before;
}

void query_begin(void *context) {
    Exchange *exchange = context;
    const json_t *query = exchange->message;
    bool umpire = exchange->session->viewer == UMPIRE;
    if (umpire && lookup_is(query, "ask", "preview") && !json_is_false(json_object_get(query, "sides"))) {
        task_lock(&exchange->task, exchange->session->room, begin_preview);
    } else if (umpire && lookup_is(query, "ask", "history")) {
        task_read(&exchange->task, read_history, NULL);
    } else if (!umpire && lookup_is(query, "ask", "suggestion")) {
        task_lock(&exchange->task, exchange->session->room, begin_suggestion);
    } else {
        answer_at_once(exchange);
    }
}
