#include "tests/fuzz/tour.h"

#include "common/text.h"
#include "protocol/lookup.h"
#include "protocol/wire.h"
#include "tests/fuzz/fuzz.h"
#include "tests/properties/campaign_map.h"
#include "tests/properties/meddling.h"
#include "tests/properties/open/table.h"
#include "tests/properties/rig.h"

#include <stdio.h>
#include <stdlib.h>

// Their own headers bring in each ruleset's names, which clash.
extern const Rig CAMPAIGN_RIG;
extern const Rig OPEN_RIG;
extern const Rig REAL_RIG;
extern const Rig SKIRMISH_RIG;
extern const Rig TUPARA_RIG;

static const struct {
    const Rig *rig;
    const char *stock;
    const char *patch;
    BotKind bots;
    int steps;
} GAMES[TOUR_GAMES] = {
    {&SKIRMISH_RIG, "tapapa", NULL, BOT_RANDOM, 60},
    {&SKIRMISH_RIG, "tapapa", "{'umpire': true, 'options': {'quick_start': true}}", BOT_KEEN, 150},
    {&TUPARA_RIG, "te-ngutu", NULL, BOT_KEEN, 120},
    {&TUPARA_RIG, "te-ngutu", "{'umpire': true}", BOT_RANDOM, 60},
    {&TUPARA_RIG, "puketakauere", NULL, BOT_RANDOM, 40},
    {&SKIRMISH_RIG, "tapapa",
     "{'players': {'te-kooti': 2, 'government': 3}, 'options': {'quick_start': true}}", BOT_KEEN, 30},
    {&TUPARA_RIG, "te-ngutu",
     "{'players': {'colonial': 2}, 'options': {'double_blind': true, 'quick_start': true}}", BOT_KEEN, 30},
    {&TUPARA_RIG, "puketutu",
     "{'umpire': true, 'players': {'british': 3, 'maori': 2}, 'options': {'double_blind': true, 'own_eyes': "
     "true}}",
     BOT_KEEN, 30},
    {&CAMPAIGN_RIG, "taranaki", "{'turns': 6, " TWO_VALLEYS "}", BOT_KEEN, 80},
    {&CAMPAIGN_RIG, "taranaki", "{'turns': 6, 'umpire': true, " TWO_VALLEYS "}", BOT_KEEN, 120},
    {&OPEN_RIG, "mill",
     "{" OPEN_ALLIANCE ", 'umpire': true, 'players': {'red': 2}, 'options': {'rolled': true}}", BOT_RANDOM,
     80},
    {&OPEN_RIG, "mill", "{" OPEN_THREE_SIDES ", 'umpire': true, 'options': {'way': 'kriegsspiel'}}",
     BOT_RANDOM, 80},
    {&REAL_RIG, "puketakauere-table", NULL, BOT_RANDOM, 40},
    {&REAL_RIG, "tapapa-table", NULL, BOT_RANDOM, 30},
};

json_t *tour_scenario(int game) {
    return scenario_patched(GAMES[game].stock, GAMES[game].patch);
}

static bool is_new(json_t *seen, const Game *game, Happening next) {
    const json_t *view = next.seat == NO_SEAT ? NULL : game_view(game, next.seat);
    Phrase kind = phrase("%s %s", lookup_text(json_object_get(view, "prompt"), "step"),
                         lookup_text(next.command, "verb"));
    bool known = lookup_flag(seen, kind.text);
    wire_set_flag(seen, kind.text, true);
    return !known;
}

static void play(int game, Sitting *sitting, Visitor *visitor) {
    Rng rng = rng_seeded((uint64_t)game);
    Rng visitors_rng = rng;
    json_t *seen = json_object();
    for (int i = 0; i < GAMES[game].steps && !game_is_over(sitting->game); i++) {
        Happening next = {UMPIRE, meddling_now_and_then(sitting->game, &rng)};
        INSIST(next.command != NULL || rig_happening(GAMES[game].rig, sitting, &rng, false, &next));
        if (is_new(seen, sitting->game, next)) {
            visitor(game, sitting, next, &visitors_rng);
        }
        Step *step = happening_step(sitting->game, next, &(Refusal){0});
        INSIST(step != NULL);
        sitting_commit(sitting, step);
        step_free(step);
        json_decref(next.command);
    }
    json_decref(seen);
}

void tour_play(Visitor *visitor) {
    for (int game = 0; game < TOUR_GAMES; game++) {
        json_t *scenario = tour_scenario(game);
        Sitting sitting = sitting_open(scenario, NULL, (uint64_t)game, GAMES[game].bots);
        play(game, &sitting, visitor);
        sitting_close(&sitting);
        json_decref(scenario);
    }
}

static bool is_json(const char *text) {
    json_t *json = json_loads(text, 0, NULL);
    json_decref(json);
    return json != NULL;
}

// A state that was stored and would not load would strand its game.
static bool loads_again(const Game *game, const char *state) {
    Refusal refusal = {0};
    Snapshot *snapshot = snapshot_first(game->now->ruleset, game->setting, game->now->seating);
    if (!snapshot_load(snapshot, state, &refusal)) {
        fprintf(stderr, "%s\n", refusal.message);
    }
    snapshot_free(snapshot);
    return !refused(&refusal);
}

void tour_check_step(const Game *game, Step *step, const Refusal *refusal) {
    insist_on_one(step, refusal);
    INSIST(!text_equal(refusal->code, "frozen"));
    if (step == NULL) {
        return;
    }
    FOR_VIEWERS (viewer, game_seating(game)) {
        INSIST(step->frames[viewer].text == NULL || is_json(step->frames[viewer].text));
    }
    INSIST(json_equal(step->earlier, game->now->state));
    INSIST(is_json(step->entry));
    char *state = fragments_join(step->state);
    INSIST(loads_again(game, state));
    free(state);
    step_free(step);
}
