// A query is answered from the asker's knowledge, so its time tells them nothing, and is charged to them.
#include "server/sockets/exchange.h"

#include "protocol/lookup.h"
#include "protocol/wire.h"
#include "server/computer/advice.h"
#include "server/rooms/invitations.h"
#include "server/rooms/secret.h"
#include "server/store/stages.h"

#include <string.h>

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
    const Game *game = exchange->copy ? exchange->copy : exchange->session->room->game;
    set_answer(exchange,
               game_answer(game, exchange->session->viewer, exchange->message, &exchange->task.refusal));
}

// It draws every viewer's view, which is too slow for the loop.
static void preview_on_pool(void *context) {
    Exchange *exchange = context;
    game_lend_stage(exchange->task.room->game, exchange->revision, exchange->state);
    game_unpack(exchange->task.room->game);
    task_work(&exchange->task, ask_referee, NULL);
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

static json_t *advise(Session *session, const Game *game) {
    if (session->adviser == NULL) {
        session->adviser = computer_create(game_ruleset(game), BOT_KEEN, secret_seed());
    }
    return advice_of(session->adviser, game_ruleset(game), game_outlook(game, session->viewer));
}

// Asking again gets the same answer, from a seed that the enemy cannot know.
static json_t *advise_afresh(Session *session, const Game *game) {
    uint64_t seed = secret_seed_of(&session->credential) + (uint64_t)game_seq(game, session->viewer);
    Computer *computer = computer_create(game_ruleset(game), BOT_KEEN, seed);
    json_t *advice = advice_of(computer, game_ruleset(game), game_outlook(game, session->viewer));
    computer_free(computer);
    return advice;
}

static json_t *pick_at_random(Session *session, const Game *game) {
    Computer *computer = computer_create(game_ruleset(game), BOT_RANDOM, secret_seed());
    json_t *command = computer_command(computer, game_outlook(game, session->viewer));
    computer_free(computer);
    return json_pack("{so*}", "command", command);
}

static json_t *suggestion_for(Session *session, const Game *game, const json_t *query) {
    if (!game_prompts(game, session->viewer)) {
        return json_object();
    }
    if (lookup_flag(query, "random")) {
        return pick_at_random(session, game);
    }
    return (lookup_flag(query, "afresh") ? advise_afresh : advise)(session, game);
}

static void suggest(void *context) {
    Exchange *exchange = context;
    if (game_takes_orders(exchange->copy, exchange->session->viewer, &exchange->task.refusal)) {
        set_answer(exchange, suggestion_for(exchange->session, exchange->copy, exchange->message));
    }
}

// It takes no lock, as the wait for one would tell the asker that somebody was making a move.
static void answer_on_pool(Exchange *exchange, Stage *answer) {
    exchange->copy = game_copy(exchange->session->room->game);
    task_work(&exchange->task, answer, NULL);
}

static void read_history(Store *store, void *context) {
    Exchange *exchange = context;
    Microseconds before = effort_so_far();
    set_answer(exchange, json_pack("{so}", "steps", store_stages(store, &exchange->session->room->listing)));
    exchange->work += effort_so_far() - before;
}

static void answer_at_once(Exchange *exchange) {
    Microseconds before = effort_so_far();
    ask_referee(exchange);
    exchange->work += effort_so_far() - before;
}

void query_begin(void *context) {
    Exchange *exchange = context;
    const json_t *query = exchange->message;
    const Session *session = exchange->session;
    bool umpire = session->viewer == UMPIRE;
    if (umpire && lookup_is(query, "ask", "preview") && !json_is_false(json_object_get(query, "sides"))) {
        task_lock(&exchange->task, exchange->session->room, begin_preview);
    } else if (umpire && lookup_is(query, "ask", "history")) {
        task_read(&exchange->task, read_history, NULL);
    } else if (lookup_is(query, "ask", "invitations") &&
               invitations_are_theirs(session->room, session->viewer)) {
        set_answer(exchange, invitations_unused(session->room, session->viewer));
    } else if (!umpire && lookup_is(query, "ask", "suggestion")) {
        answer_on_pool(exchange, suggest);
    } else if (game_is_quick(session->room->game)) {
        answer_at_once(exchange);
    } else {
        answer_on_pool(exchange, ask_referee);
    }
}
