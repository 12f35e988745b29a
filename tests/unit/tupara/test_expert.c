// The expert: its stalking, and its search.
#include "server/computer/computer.h"
#include "server/computer/search.h"
#include "tests/support/sitting.h"
#include "tests/unit/tupara/knoll.h"

enum { SMALL_EFFORT = 10 };

static Computer *expert_for(const Game *game, BotKind kind, uint64_t seed) {
    Computer *computer = computer_create(game_ruleset(game), kind, seed);
    computer_allow_search(computer, (SearchTerms){game_scenario(game), game_setting(game), SMALL_EFFORT});
    return computer;
}

// The commands of its whole deployment. Takes the scenario.
static json_t *defence_of(json_t *scenario, uint64_t seed) {
    Sitting sitting = sitting_open(scenario, NULL, 1, BOT_KEEN);
    computer_free(sitting.bots[DEFENDER]);
    sitting.bots[DEFENDER] = expert_for(sitting.game, BOT_EXPERT, seed);
    json_t *commands = json_array();
    while (game_prompts(sitting.game, DEFENDER)) {
        json_t *command = sitting_decide(&sitting, DEFENDER);
        Step *step = game_command(sitting.game, DEFENDER, command, &(Refusal){0});
        assert_non_null(step);
        sitting_commit(&sitting, step);
        step_free(step);
        json_array_append_new(commands, command);
    }
    sitting_close(&sitting);
    json_decref(scenario);
    return commands;
}

static bool searches(const char *patch, BotKind kind, Seat seat) {
    json_t *scenario = scenario_patched("puketutu", patch);
    Sitting sitting = sitting_open(scenario, NULL, 1, BOT_KEEN);
    Computer *computer = expert_for(sitting.game, kind, 1);
    bool will = computer_will_search(computer, game_outlook(sitting.game, seat));
    computer_free(computer);
    sitting_close(&sitting);
    json_decref(scenario);
    return will;
}

TEST(only_an_expert_who_defends_alone_searches) {
    assert_true(searches(NULL, BOT_EXPERT, DEFENDER));
    assert_true(searches("{'options': {'double_blind': true}}", BOT_EXPERT, DEFENDER));
    assert_false(searches(NULL, BOT_EXPERT, ATTACKER));
    assert_false(searches(NULL, BOT_KEEN, DEFENDER));
    assert_false(searches("{'players': {'maori': 2}}", BOT_EXPERT, DEFENDER));
}

#define TAUA                                                                                                 \
    "{'hidden': true, 'units': [{'name': 'A', 'type': 'maori', 'stands': 3}, {'name': 'B', 'type': "         \
    "'maori', 'stands': 3}]}"
#define COMPANY "{'name': 'C', 'type': 'close_order', 'stands': 4}"
#define PATROL "{'units': [{'name': 'P', 'type': 'loose_order', 'stands': 2}]}"
#define COLUMN                                                                                               \
    "{'units': [" COMPANY                                                                                    \
    ", {'name': 'R', 'type': 'loose_order', 'stands': 4}, {'name': 'G', 'type': 'heavy_gun'}]}"

// The search is handed the setting, in which the enemy's army is written.
TEST(its_defence_depends_on_its_seed_and_not_on_the_enemys_army) {
    json_t *before = NULL;
    for (uint64_t seed = 1; seed <= 3; seed++) {
        json_t *defence = defence_of(knoll_with(PATROL, TAUA, NULL), seed);
        json_t *twin = defence_of(knoll_with(COLUMN, TAUA, NULL), seed);
        assert_true(json_equal(defence, twin));
        assert_false(json_equal(defence, before));
        json_decref(twin);
        json_decref(before);
        before = defence;
    }
    json_decref(before);
}

// An attacker who never moves can take no ground.
TEST(the_search_finds_the_plan_that_wins) {
    const Manner manners[] = {MANNERS[BOT_SIT_STILL], MANNERS[BOT_KEEN], MANNERS[BOT_SIT_STILL]};
    json_t *scenario =
        knoll_with(COLUMN, "{'units': [{'name': 'A', 'type': 'maori', 'stands': 2}]}",
                   "{'options': {'quick_start': true}, 'clock': {'start': '08:00', 'end': '14:00'}}");
    Sitting sitting = sitting_open(scenario, NULL, 1, BOT_KEEN);
    Search *search = search_create(game_ruleset(sitting.game), scenario, game_setting(sitting.game));
    Rng rng = rng_seeded(1);
    GamePlan plan = search_plans(search, game_outlook(sitting.game, ATTACKER),
                                 (Manners){manners, COUNT_OF(manners)}, 3 * SMALL_EFFORT, &rng);
    search_free(search);
    assert_ptr_equal(plan.manner, &manners[1]);
    sitting_close(&sitting);
    json_decref(scenario);
}

TEST(it_attacks_with_legal_commands_in_both_forms_of_the_game) {
    for (const char *const *more = WORDS("{}", "{'options': {'double_blind': true}}"); *more != NULL;
         more++) {
        json_t *scenario = knoll_with(COLUMN, TAUA, *more);
        for (uint64_t seed = 0; seed < SEEDS; seed++) {
            knoll_play(scenario, BOT_EXPERT, BOT_KEEN, seed);
        }
        json_decref(scenario);
    }
    assert_true(deeds_count("british move") > 0 && deeds_count("british fire") > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_an_expert_who_defends_alone_searches),
        cmocka_unit_test(its_defence_depends_on_its_seed_and_not_on_the_enemys_army),
        cmocka_unit_test(the_search_finds_the_plan_that_wins),
        cmocka_unit_test(it_attacks_with_legal_commands_in_both_forms_of_the_game),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    deeds_forget();
    return failures;
}
