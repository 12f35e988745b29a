// What anybody may know of a game: GET /games/ID/rules and /games/ID/view.
#include "server/http/handlers.h"

#include "server/rooms/load.h"
#include "server/scenarios/period.h"

static json_t *public_rules(const Ruleset *ruleset, const json_t *scenario) {
    json_t *rules = json_copy(json_object_get(scenario, "rules"));
    for (const char *const *key = ruleset->secret_rules; key != NULL && *key != NULL; key++) {
        json_object_del(rules, *key);
    }
    return rules;
}

static void reply_with_rules(void *context) {
    Call *call = context;
    const Game *game = call->task.room->game;
    const json_t *scenario = game_scenario(game);
    const json_t *period = json_object_get(scenario, "period");
    call_reply_json(call, json_pack("{sO so* sO so}", "ruleset", json_object_get(scenario, "ruleset"),
                                    "period", period != NULL ? period_entry(period) : NULL, "options",
                                    json_object_get(scenario, "options"), "rules",
                                    public_rules(game_ruleset(game), scenario)));
}

static void get_rules(void *call) {
    task_lock_game(call, ((Call *)call)->game, reply_with_rules);
}

const Handler GET_RULES = {.start = get_rules};

static void draw_public_view(void *context) {
    Call *call = context;
    Microseconds before = effort_so_far();
    call_reply_json(call, game_draw_view(call->task.room->game, SPECTATORS));
    call->request->may_compress = true;
    call->request->work += effort_so_far() - before;
}

static void reply_with_view(void *context) {
    Task *task = context;
    task_work_on(task, task->room->game, draw_public_view, NULL);
}

static void get_view(void *call) {
    task_lock_game(call, ((Call *)call)->game, reply_with_view);
}

const Handler GET_VIEW = {.start = get_view};
