// The expert's tactics, and its belief about works, each in a position that calls for it.
#include "server/computer/policy.h"
#include "server/computer/tupara/strategy.h"
#include "server/computer/tupara/tactics.h"
#include "server/rules/inference.h"
#include "server/rules/seeded_dice.h"
#include "server/rules/tupara/known/works.h"
#include "tests/support/sitting.h"
#include "tests/unit/tupara/knoll.h"

#define QUICK "'options': {'quick_start': true}, 'clock': {'start': '08:00', 'end': '18:00'}"
#define KNOLL "{'id': 'knoll', 'kind': 'garden', 'outline': [[0, 0], [2, 0], [2, 2], [0, 2]]}"

static const double CLOSE = 1e-3;

// An expert in one seat. The other does only what a test has it do.
typedef struct {
    json_t *scenario;
    Setting *setting;
    Truth *truth;
    Rng luck;
    SeededDice dice;
    Seat seat;
    Policy expert;
} Trial;

static const Ruleset *rules(void) {
    return TUPARA_STRATEGY.ruleset;
}

// Takes the scenario.
static void trial_open(Trial *trial, json_t *scenario, Seat seat) {
    *trial =
        (Trial){scenario, rules()->read_setting(field_root(scenario, &(Refusal){0})), .luck = rng_seeded(1),
                .seat = seat, .expert = {rules(), .manner = &MANNERS[BOT_EXPERT], .rng = rng_seeded(1)}};
    trial->truth = rules()->create(trial->setting);
    trial->dice = seeded_dice(&trial->luck, SIDES);
    policy_adopt(&trial->expert, &TUPARA_STRATEGY);
    rules()->start(trial->truth, &trial->dice.dice, NULL);
}

static void trial_close(Trial *trial) {
    policy_adopt(&trial->expert, NULL);
    rules()->destroy(trial->truth);
    rules()->free_setting(trial->setting);
    json_decref(trial->scenario);
}

static Outlook outlook_at(const Trial *trial) {
    return rules()->outlook(trial->truth, trial->seat);
}

static Viewpoint view_at(const Trial *trial) {
    return viewpoint_of(outlook_at(trial));
}

static Plan plan_of(const Trial *trial, Seat seat, Command command) {
    Plan plan;
    Refusal refusal = {0};
    command_check(viewpoint_of(rules()->outlook(trial->truth, seat)), &command, &plan, &refusal);
    assert_string_equal(refusal.message, "");
    return plan;
}

static void give(Trial *trial, Seat seat, Command command) {
    CheckedCommand checked;
    *(Plan *)&checked = plan_of(trial, seat, command);
    rules()->apply(trial->truth, seat, &checked, &trial->dice.dice, NULL);
}

// It plays until it would give that command, which is returned. It fails if the enemy is asked anything.
static Command play_until(Trial *trial, const Verb *verb) {
    for (;;) {
        AnyCommand any;
        CheckedCommand checked;
        assert_true(viewpoint_is_prompted(view_at(trial)));
        assert_true(policy_decide(&trial->expert, outlook_at(trial), &any, &checked));
        Command command = *(Command *)&any;
        if (command.verb == verb) {
            return command;
        }
        assert_ptr_not_equal(command.verb, &VERB_PASS);
        rules()->apply(trial->truth, trial->seat, &checked, &trial->dice.dice, NULL);
    }
}

static void trial_read(Trial *trial, Situation *situation) {
    situation_read(situation, trial->expert.notes, view_at(trial), trial->expert.manner, &trial->expert.rng);
}

// The picket covers the open ground before it. A belt of bush hides the way round to its back.
TEST(it_works_round_behind_an_enemy_without_drawing_fire) {
    Trial trial;
    trial_open(
        &trial,
        knoll_with(
            "{'units': [{'name': 'H', 'type': 'mounted', 'stands': [{'at': [21, 27]}]}]}",
            "{'units': [{'name': 'P', 'type': 'loose_order', 'stands': [{'at': [5, 12], 'facing': 180}]}]}",
            "{" QUICK ", 'terrain': [" KNOLL
            ", {'kind': 'bush', 'outline': [[12, 11], [15, 11], [15, 30], [12, 30]]}]}"),
        ATTACKER);
    Plan charge = plan_of(&trial, ATTACKER, play_until(&trial, &VERB_ASSAULT));
    assert_true(charge.manoeuvre.legs[0].path.from.y < 12 * INCH);
    trial_close(&trial);
}

// The second stand is just behind the corner of the bush.
TEST(it_brings_a_stand_with_no_shot_into_the_volley) {
    Trial trial;
    trial_open(
        &trial,
        knoll_with(
            "{'units': [{'name': 'H', 'type': 'mounted', 'stands': [{'at': [12, 28], 'facing': 180}]}]}",
            "{'units': [{'name': 'T', 'type': 'maori', 'stands': [{'at': [12, 6], 'facing': 180},"
            " {'at': [7, 4], 'facing': 180}]}]}",
            "{" QUICK ", 'first': 'maori', 'terrain': ["
            "{'id': 'knoll', 'kind': 'garden', 'outline': [[5, 2], [15, 2], [15, 8], [5, 8]]}"
            ", {'kind': 'bush', 'outline': [[3, 9], [9.5, 9], [9.5, 12], [3, 12]]}]}"),
        DEFENDER);
    Situation situation;
    trial_read(&trial, &situation);
    assert_null(nearest_target(&situation, &situation.own.elements[1]));
    assert_int_equal(plan_of(&trial, DEFENDER, play_until(&trial, &VERB_FIRE)).party.count, 2);
    trial_close(&trial);
}

TEST(it_lies_down_only_where_that_gives_cover) {
    Trial trial;
    trial_open(
        &trial,
        knoll_with(
            "{'units': [{'name': 'A', 'type': 'close_order', 'stands': [{'at': [12, 28], 'facing': 0}]}]}",
            "{'units': [{'name': 'T', 'type': 'maori', 'stands': [{'at': [4, 6], 'facing': 180},"
            " {'at': [16, 6], 'facing': 180}]}]}",
            "{" QUICK ", 'first': 'maori', 'terrain': [" KNOLL
            ", {'kind': 'rough', 'outline': [[2, 4], [6, 4], [6, 8], [2, 8]]}]}"),
        DEFENDER);
    Situation situation;
    trial_read(&trial, &situation);
    Command precaution = next_precaution(&situation, &NO_COMMAND);
    assert_ptr_equal(precaution.verb, &VERB_GO_PRONE);
    assert_int_equal(precaution.stand, 1);
    give(&trial, DEFENDER, precaution);
    trial_read(&trial, &situation);
    assert_null(next_precaution(&situation, &NO_COMMAND).verb);
    trial_close(&trial);
}

// Three dice miss 8 times in 27, pin 12 times and stop the mover 7 times. Only a hit lets them fire again.
TEST(it_counts_on_a_miss_to_let_the_next_stand_through) {
    Trial trial;
    trial_open(
        &trial,
        knoll_with(
            "{'units': [{'name': 'A', 'type': 'maori', 'stands': [{'at': [12, 15]}, {'at': [13.5, 15]}]}]}",
            "{'units': [{'name': 'T', 'type': 'maori', 'stands': [{'at': [12, 6], 'facing': 180}]}]}",
            "{" QUICK ", 'terrain': [" KNOLL "]}"),
        ATTACKER);
    Situation situation;
    trial_read(&trial, &situation);
    Command command = command_with_unit(&VERB_ASSAULT, situation.own.elements);
    command.target = situation.foes.elements[0].id;
    Plan plan = plan_of(&trial, ATTACKER, command);
    Gauntlet gauntlet = gauntlet_of(&situation, &plan.manoeuvre);
    assert_float_equal(gauntlet.safety, 20.0 / 27 * (1 - 19.0 / 27 * 7 / 27), CLOSE);
    assert_float_equal(gauntlet.arrivals[0] + gauntlet.arrivals[1] + gauntlet.arrivals[2], 1, CLOSE);

    // A lead of 1 wins 21 bouts in 31, and both attackers die if they lose.
    Melee melee = melee_if_all_arrive(view_at(&trial), &plan.manoeuvre);
    MeleeOdds odds = melee_odds(view_at(&trial).board->rules, &melee);
    assert_float_equal(odds.dead[DEFENDERS], 21.0 / 31, CLOSE);
    assert_float_equal(odds.dead[ATTACKERS], 20.0 / 31, CLOSE);
    trial_close(&trial);
}

TEST(its_garrison_hides_indoors) {
    Trial trial;
    trial_open(&trial, scenario_patched("te-ngutu", NULL), DEFENDER);
    play_until(&trial, &VERB_READY);
    Situation situation;
    trial_read(&trial, &situation);
    int garrison = 0;
    FOR_FORCE(element, &situation.own) {
        garrison += element->objective != NONE && element->type->counts;
        assert_true(element->hidden);
    }
    assert_true(garrison >= 2);
    trial_close(&trial);
}

// Of so many sampled worlds, those with a stand in the feature. Every such stand must be in works.
static int worlds_with_men_in(Trial *trial, int feature) {
    int worlds = 0;
    for (int i = 0; i < 3 * SEEDS; i++) {
        Inference inference = {0};
        TUPARA_STRATEGY.infer(trial->expert.notes, outlook_at(trial), &trial->luck, &inference);
        Truth *world = rules()->sample_inferred(trial->setting, outlook_at(trial), &inference, &trial->luck);
        assert_true(rules()->is_sound(world, &(Refusal){0}));
        Viewpoint enemy = viewpoint_of(rules()->outlook(world, DEFENDER));
        bool any = false;
        for (const Stand *stand = enemy.army->stands; stand < enemy.army->stands + enemy.army->stand_count;
             stand++) {
            if (stand_is_hidden(stand) && site_at(enemy.board->ground, stand->base.at).feature == feature) {
                assert_int_not_equal(works_hiding(enemy.board->rules, enemy.army, &stand->base), NONE);
                any = true;
            }
        }
        worlds += any;
        rules()->destroy(world);
    }
    return worlds;
}

static float odds_on(Trial *trial, int feature) {
    Situation situation;
    float odds[FEATURES_MAX];
    trial_read(trial, &situation);
    belief_read(&situation, odds);
    return odds[feature];
}

static bool would_search(Trial *trial) {
    Situation situation;
    trial_read(trial, &situation);
    return element_should_search(&situation, situation.own.elements);
}

// The belt of bush is the enemy's ground here, and is empty.
TEST(ground_that_it_has_entered_is_suspected_less_after_each_failed_search) {
    enum { WEST_WOOD = 1, BELT = 3 };
    Trial trial;
    trial_open(
        &trial,
        knoll_with("{'units': [{'name': 'A', 'type': 'loose_order', 'stands': [{'at': [12, 19]}]}]}",
                   "{'hidden': true, 'units': [{'name': 'T', 'type': 'maori', 'stands': [{'at': [3, 3]}]}],"
                   " 'zones': [{'id': 'north', 'outline': [[0, 0], [24, 0], [24, 17], [0, 17]]}]}",
                   "{" QUICK "}"),
        ATTACKER);
    Command entry = command_of(&VERB_MOVE, 0);
    entry.to = (Point){12 * INCH, 16 * INCH};
    give(&trial, ATTACKER, entry);
    float before = odds_on(&trial, BELT);
    assert_true(before > 0 && before < odds_on(&trial, WEST_WOOD));
    assert_true(worlds_with_men_in(&trial, BELT) > 0);
    for (int search = 0; search < 2; search++) {
        give(&trial, ATTACKER, command_of(&VERB_PASS, NONE));
        give(&trial, DEFENDER, command_of(&VERB_PASS, NONE));
        assert_int_equal(would_search(&trial), search == 0);
        give(&trial, ATTACKER, command_of(&VERB_SEARCH, 0));
        float after = odds_on(&trial, BELT);
        assert_true(after > 0 && after < before);
        before = after;
    }
    trial_close(&trial);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_works_round_behind_an_enemy_without_drawing_fire),
        cmocka_unit_test(it_brings_a_stand_with_no_shot_into_the_volley),
        cmocka_unit_test(it_lies_down_only_where_that_gives_cover),
        cmocka_unit_test(it_counts_on_a_miss_to_let_the_next_stand_through),
        cmocka_unit_test(its_garrison_hides_indoors),
        cmocka_unit_test(ground_that_it_has_entered_is_suspected_less_after_each_failed_search),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
