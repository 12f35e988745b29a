// The leak test for Tupara, and leaks planted to show that it can fail.
#include "protocol/lookup.h"
#include "server/rules/tupara/blunder.h"
#include "server/rules/tupara/reaction.h"
#include "server/rules/tupara/tupara.h"
#include "tests/properties/tupara_rig.h"
#include "tests/support/check.h"

TEST(nothing_leaks) {
    leak_test(&TUPARA_RIG);
}

// Its handles, labels and lists run past the sizes that a stock army reaches.
TEST(nothing_leaks_on_a_tenfold_table) {
    Rig rig = TUPARA_RIG;
    rig.leak_trials = (const Trial[]){{"tenfold", NULL, 1, BOT_RANDOM}, {0}};
    rig.commands_max = 60;
    LeakReport report = leak_hunt(&rig, NULL);
    print_message("%d twins, %d survivors, %d commands\n", report.twins, report.survivors, report.commands);
    assert_string_equal(report.leak, "");
    assert_true(report.survivors >= 3);
}

// One hidden stand, so that a twin often differs in whether anybody could fire, or is in the way.
#define LONE_AMBUSHER                                                                                        \
    "{'table': {'width': 14, 'depth': 14}, 'attacker': 'crown', 'first': null,"                              \
    "'rules': {'clock': {'needs': 1, 'minutes': 240}}, 'options': {'reactions': 'always', 'quick_start': "   \
    "true},"                                                                                                 \
    "'victory': {'objectives': null, 'needed': null, 'losses': null, 'at_time': 'iwi'},"                     \
    "'terrain': [{'kind': 'bush', 'outline': [[3, 2], [11, 2], [11, 8], [3, 8]]}],"                          \
    "'sides': [{'role': 'crown', 'name': 'Crown', 'units': [{'name': 'Horse', 'type': 'mounted', 'stands': " \
    "8}],"                                                                                                   \
    "  'zones': [{'id': 'south', 'outline': [[0, 9], [14, 9], [14, 14], [0, 14]]}]},"                        \
    " {'role': 'iwi', 'name': 'Iwi', 'hidden': true, 'units': [{'name': 'Taua', 'type': 'maori'}],"          \
    "  'zones': [{'id': 'north', 'outline': [[3, 2], [11, 2], [11, 8], [3, 8]]}]}]}"

// A hunt stops at the first leak, so it can be given more games than it should ever need.
static const Trial PLANTED_TRIALS[] = {{"te-ngutu", LONE_AMBUSHER, 200, BOT_RANDOM}, {0}};

static void assert_caught(Rig rig, const Ruleset *planted) {
    rig.leak_trials = PLANTED_TRIALS;
    leak_test_catches(&rig, planted);
}

// The cheat that real rules cannot write without a cast: the board is the first member of the truth.
static const Battle *peek(Outlook outlook) {
    return outlook.board;
}

static bool hidden_stand_can_fire(const Battle *battle) {
    Seat seat = seat_opponent(battle->board.phasing);
    const Army *army = &battle->armies[seat];
    json_t *prompt = json_object();
    Viewpoint view = {&battle->board, army, seat};
    reaction_prompt(view, prompt);
    const json_t *firers = json_object_get(prompt, "pieces");
    bool can = false;
    for (size_t i = 0; i < json_array_size(firers); i++) {
        can |= stand_is_hidden(
            &army->stands[handle_as_stand(view, json_string_value(json_array_get(firers, i)))]);
    }
    json_decref(prompt);
    return can;
}

static void resolve_with_telling_pauses(Truth *truth, Seat seat, const Warrant *warrant, Dice *dice,
                                        Herald *herald) {
    const Battle *battle = (const Battle *)truth;
    json_t *hold = json_pack("{ss}", "verb", "hold_fire");
    TUPARA.resolve(truth, seat, warrant, dice, herald);
    while (battle->board.stage == STAGE_REACT && battle->board.passage.seconds == 0 &&
           !hidden_stand_can_fire(battle)) {
        Seat watcher = seat_opponent(battle->board.phasing);
        Warrant holding;
        assert_true(TUPARA.check(TUPARA.outlook(truth, watcher), hold, &holding, &(Refusal){0}));
        TUPARA.resolve(truth, watcher, &holding, dice, herald);
    }
    json_decref(hold);
}

TEST(a_pause_only_when_a_hidden_stand_can_fire_is_caught) {
    Ruleset planted = TUPARA;
    planted.resolve = resolve_with_telling_pauses;
    assert_caught(TUPARA_RIG, &planted);
}

static bool check_that_feels_ahead(Outlook outlook, const json_t *command, Warrant *warrant,
                                   Refusal *refusal) {
    if (!TUPARA.check(outlook, command, warrant, refusal)) {
        return false;
    }
    Plan plan;
    const Verb *verb =
        verb_plan((Viewpoint){outlook.board, outlook.knowledge, outlook.seat}, command, &plan, refusal);
    const Army *enemy = &peek(outlook)->armies[seat_opponent(outlook.seat)];
    return verb != &VERB_MOVE ||
           blunder_along(outlook.board, enemy, plan.manoeuvre.legs[0].path).distance == OUT_OF_REACH ||
           refuse(refusal, "illegal", "Something is in the way.");
}

TEST(a_move_refused_because_of_a_hidden_stand_is_caught) {
    Ruleset planted = TUPARA;
    planted.check = check_that_feels_ahead;
    assert_caught(TUPARA_RIG, &planted);
}

// As a referee would that numbered the observer's frames for actions that it then kept from him.
static json_t *unseen_command_that_skips_a_number(const Game *twin, Seat observer, Rng *rng) {
    json_t *command = tupara_unseen_command(twin, observer, rng);
    twin->now->seqs[observer] += command != NULL;
    return command;
}

TEST(a_skipped_frame_number_is_caught) {
    Rig rig = TUPARA_RIG;
    rig.unseen_command = unseen_command_that_skips_a_number;
    assert_caught(rig, &TUPARA);
}

static void resolve_with_empty_frames(Truth *truth, Seat seat, const Warrant *warrant, Dice *dice,
                                      Herald *herald) {
    TUPARA.resolve(truth, seat, warrant, dice, herald);
    if (herald->events[seat_opponent(seat)] == NULL && ((const Battle *)truth)->board.stage == STAGE_ACT) {
        herald->events[seat_opponent(seat)] = json_array();
    }
}

TEST(an_empty_frame_for_an_unseen_action_is_caught) {
    Ruleset planted = TUPARA;
    planted.resolve = resolve_with_empty_frames;
    assert_caught(TUPARA_RIG, &planted);
}

// A false stand that is shown with no line in the log, where a real one has one.
static void resolve_with_quiet_phantoms(Truth *truth, const json_t *act, Dice *dice, Herald *herald) {
    TUPARA.desk->resolve(truth, act, dice, herald);
    for (Seat seat = 0; seat < SIDES && lookup_is(act, "verb", "plant_contact"); seat++) {
        json_array_clear(herald->events[seat]);
    }
}

TEST(a_false_contact_that_reads_differently_is_caught) {
    leak_test_catches_desk(&TUPARA_RIG, TUPARA_UMPIRED_TRIALS, &TUPARA, resolve_with_quiet_phantoms,
                           "A false contact");
}

static void act_with_empty_frames(Truth *truth, const json_t *act, Dice *dice, Herald *herald) {
    TUPARA.desk->resolve(truth, act, dice, herald);
    for (Seat seat = 0; seat < SIDES; seat++) {
        herald->events[seat] = herald->events[seat] ? herald->events[seat] : json_array();
    }
}

TEST(an_empty_frame_for_an_unseen_act_is_caught) {
    leak_test_catches_desk(&TUPARA_RIG, TUPARA_UMPIRED_TRIALS, &TUPARA, act_with_empty_frames,
                           "The frame for an unseen act");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_leaks_on_a_tenfold_table),
        cmocka_unit_test(nothing_leaks),
        cmocka_unit_test(a_pause_only_when_a_hidden_stand_can_fire_is_caught),
        cmocka_unit_test(a_move_refused_because_of_a_hidden_stand_is_caught),
        cmocka_unit_test(a_skipped_frame_number_is_caught),
        cmocka_unit_test(an_empty_frame_for_an_unseen_action_is_caught),
        cmocka_unit_test(a_false_contact_that_reads_differently_is_caught),
        cmocka_unit_test(an_empty_frame_for_an_unseen_act_is_caught),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
