// The expert's whole games, its belief and its search.
#include "server/computer/computer.h"
#include "server/computer/guess.h"
#include "server/computer/search.h"
#include "server/computer/tupara/strategy.h"
#include "server/rules/inference.h"
#include "server/rules/tupara/known/goals.h"
#include "server/rules/tupara/known/verb.h"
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

#define TAUA                                                                                                 \
    "{'hidden': true, 'units': [{'name': 'A', 'type': 'maori', 'stands': 3}, {'name': 'B', 'type': "         \
    "'maori', 'stands': 3}]}"
#define COMPANY "{'name': 'C', 'type': 'close_order', 'stands': 4}"
#define PATROL "{'units': [{'name': 'P', 'type': 'loose_order', 'stands': 2}]}"
#define COLUMN                                                                                               \
    "{'units': [" COMPANY                                                                                    \
    ", {'name': 'R', 'type': 'loose_order', 'stands': 4}, {'name': 'G', 'type': 'heavy_gun'}]}"

// It is handed the setting, in which the enemy's army is written.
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
    assert_true(deeds_count("british go_prone") > 0);
}

#define HORSE "{'units': [{'name': 'H', 'type': 'mounted', 'stands': [{'at': [12, 11]}]}]}"
#define FACING_AWAY "{'units': [{'name': 'T', 'type': 'maori', 'stands': [{'at': [12, 5], 'facing': 0}]}]}"

static bool searches(BotKind kind, const char *more) {
    json_t *scenario = knoll_with(HORSE, FACING_AWAY, more);
    Sitting sitting = sitting_open(scenario, NULL, 1, BOT_KEEN);
    Computer *computer = expert_for(sitting.game, kind, 1);
    bool will = computer_prepare(computer, game_outlook(sitting.game, ATTACKER));
    computer_free(computer);
    sitting_close(&sitting);
    json_decref(scenario);
    return will;
}

TEST(only_an_expert_searches_and_only_in_play) {
    assert_true(searches(BOT_EXPERT, "{'options': {'quick_start': true}}"));
    assert_false(searches(BOT_KEEN, "{'options': {'quick_start': true}}"));
    assert_false(searches(BOT_EXPERT, NULL));
}

// Two green stands, whose loss would end the battle, against horse who have no fire to stop them short.
TEST(the_search_turns_down_a_hopeless_charge) {
    json_t *scenario = knoll_with(
        "{'units': [{'name': 'A', 'type': 'loose_order', 'stands': 2, 'quality': 'green'}, " COMPANY
        ", {'name': 'D', 'type': 'close_order', 'stands': 4}]}",
        "{'units': [{'name': 'B', 'type': 'mounted', 'stands': 3}]}",
        "{'options': {'quick_start': true}, 'clock': {'start': '08:00', 'end': '18:00'},"
        " 'victory': {'losses': {'british': 2, 'maori': 2}, 'at_time': 'maori'}, 'terrain':"
        " [{'id': 'knoll', 'kind': 'garden', 'outline': [[0, 28], [2, 28], [2, 30], [0, 30]]}]}");
    Sitting sitting = sitting_open(scenario, NULL, 1, BOT_KEEN);
    const Ruleset *ruleset = game_ruleset(sitting.game);
    Outlook outlook = game_outlook(sitting.game, ATTACKER);
    Candidates candidates = {.count = 2};
    Command *charge = (Command *)&candidates.items[0];
    *charge = command_of(&VERB_ASSAULT, 0);
    charge->given = ARG_TOGETHER;
    const Shown *enemy = &viewpoint_of(outlook).board->shown[DEFENDER];
    int tried = 0;
    do {
        assert_true(tried < enemy->stand_count);
        charge->target = enemy->stands[tried++].number;
    } while (!ruleset->check(outlook, &candidates.items[0], &(CheckedCommand){{0}}, UNHEARD));
    *(Command *)&candidates.items[1] = command_of(&VERB_PASS, NONE);
    assert_true(TUPARA_STRATEGY.is_weighty(outlook, &candidates.items[0], &candidates.items[1]));

    Search *search = search_create(ruleset, scenario, game_setting(sitting.game));
    Policy policy = {ruleset, .manner = &MANNERS[BOT_EXPERT], .rng = rng_seeded(1)};
    assert_ptr_equal(search_commands(search, outlook, &policy, &candidates, SEARCH_EFFORT),
                     &candidates.items[1]);
    assert_ptr_equal(search_commands(search, outlook, &policy, &candidates, 2), &candidates.items[0]);
    search_free(search);
    sitting_close(&sitting);
    json_decref(scenario);
}

// What the attacker infers as a game goes on, set against the truth.
typedef struct {
    Fixture fixture;
    Setting *setting;
    Policy policy;
    int steps;
    double believed; // its odds on the features that do hide somebody, as a share of all
    double evenly;   // and what they would be if it suspected every feature alike
} Audit;

static FeatureSet hiding_places(Viewpoint view) {
    FeatureSet places = {0};
    for (const Stand *stand = view.army->stands; stand < view.army->stands + view.army->stand_count;
         stand++) {
        int feature = stand_is_hidden(stand) ? site_at(view.board->ground, stand->base.at).feature : NONE;
        if (feature != NONE) {
            features_add(&places, feature);
        }
    }
    return places;
}

static void score_belief(Audit *audit, const float *odds, const FeatureSet *truth) {
    double all = 0;
    int suspects = 0;
    for (int i = 0; i < HIDING_PLACES_MAX; i++) {
        all += odds[i];
        suspects += odds[i] > 0;
    }
    FOR_FEATURES (i, truth) {
        audit->believed += odds[i] > 0 ? odds[i] / all : 0;
        audit->evenly += odds[i] > 0 ? 1.0 / suspects : 0;
    }
}

static void audit_step(void *context, const Truth *truth) {
    Audit *audit = context;
    const Ruleset *ruleset = audit->fixture.ruleset;
    if (ruleset_status(ruleset, truth).phase != PHASE_PLAY || audit->steps++ % 4 > 0) {
        return;
    }
    Inference inference = {0};
    Outlook outlook = ruleset->outlook(truth, ATTACKER);
    Seat defender = seats_first(viewpoint_of(outlook).board->ground->sides[DEFENDER].team);
    TUPARA_STRATEGY.infer(audit->policy.notes, outlook, &audit->policy.rng, &inference);
    FeatureSet places = hiding_places(viewpoint_of(ruleset->outlook(truth, defender)));
    score_belief(audit, inference.odds[DEFENDER], &places);

    Truth *world = ruleset->sample_inferred(audit->setting, outlook, &inference, &audit->policy.rng);
    Standings standings;
    standings_of(viewpoint_of(ruleset->outlook(world, defender)), NULL, &standings);
    assert_true(ruleset->is_sound(world, &(Refusal){0}));
    assert_true(standings_limit(&standings, DEFENDER)->losses > standings.losses[DEFENDER]);
    ruleset->destroy(world);
}

static Audit audit_games(const char *patch, int games) {
    json_t *scenario = scenario_patched("puketakauere", patch);
    const Ruleset *ruleset = TUPARA_STRATEGY.ruleset;
    Audit audit = {{ruleset, scenario, .command_limit = 2000},
                   ruleset->read_setting(field_root(scenario, &(Refusal){0})),
                   .policy.ruleset = ruleset};
    audit.fixture.listener = (MatchListener){.context = &audit, .sees_step = audit_step};
    policy_adopt(&audit.policy, &TUPARA_STRATEGY);
    for (int seed = 0; seed < games; seed++) {
        assert_true(match_play(&audit.fixture, audit.setting, (uint64_t)seed).finished);
    }
    policy_adopt(&audit.policy, NULL);
    ruleset->free_setting(audit.setting);
    json_decref(scenario);
    return audit;
}

TEST(the_evidence_points_to_where_the_enemy_hides) {
    Audit audit = audit_games(NULL, 4);
    assert_true(audit.believed > 2 * audit.evenly);
}

TEST(inferred_worlds_are_sound_double_blind_and_in_teams) {
    Audit audit = audit_games(
        "{'options': {'double_blind': true, 'own_eyes': true}, 'players': {'british': 2, 'maori': 2}}", 1);
    assert_true(audit.believed > 0);
}

TEST(the_enemy_is_given_secret_terms_like_its_own) {
    TermList own = {{{ATTACKER, .points = 3, .losses = 2}, {ATTACKER, .survive = 600}}, 2};
    terms_add_losses(&own, DEFENDER, 10, seats_only(DEFENDER));
    Rng rng = rng_seeded(1);
    int mirrored = 0;
    for (int dead = 0; dead < SEEDS; dead++) {
        TermList guess = {.count = 0};
        guess_terms(&guess, &own, ATTACKER, (Strengths){20, 10, dead}, &rng);
        const Term *limit = &guess.at[guess.count - 1];
        assert_in_range(guess.count, 1, 2);
        assert_int_equal(limit->side, ATTACKER);
        assert_in_range(limit->losses, int_max(4, dead + 1), int_max(6, dead + 1));
        mirrored += guess.at[0].side == DEFENDER && guess.at[0].points == 3;
    }
    assert_in_range(mirrored, 1, SEEDS - 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_an_expert_searches_and_only_in_play),
        cmocka_unit_test(its_defence_depends_on_its_seed_and_not_on_the_enemys_army),
        cmocka_unit_test(the_evidence_points_to_where_the_enemy_hides),
        cmocka_unit_test(inferred_worlds_are_sound_double_blind_and_in_teams),
        cmocka_unit_test(the_enemy_is_given_secret_terms_like_its_own),
        cmocka_unit_test(the_search_turns_down_a_hopeless_charge),
        cmocka_unit_test(it_attacks_with_legal_commands_in_both_forms_of_the_game),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    deeds_forget();
    return failures;
}
