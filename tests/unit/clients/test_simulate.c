#include "protocol/lookup.h"
#include "server/simulate/tally.h"
#include "tests/support/check_json.h"
#include "tests/unit/clients/tapapa.h"

static Simulation short_games(int games) {
    return tapapa_simulation(JSON({"quick_start" : true, "rounds" : 1}), games);
}

static int progress_calls;

static void count_progress(int played, int games) {
    progress_calls += played == progress_calls + 1 && played <= games;
}

TEST(the_seed_decides_the_report_and_the_threads_do_not) {
    Simulation simulation = short_games(5);
    simulation.jobs = 1;
    json_t *alone = simulate(&simulation);
    assert_int_equal(lookup_int(alone, "finished"), 5);
    simulation.jobs = 3;
    simulation.progress = count_progress;
    assert_json(alone, simulate(&simulation));
    assert_int_equal(progress_calls, 5);
    simulation.seed++;
    json_t *other = simulate(&simulation);
    assert_false(json_equal(json_object_get(alone, "commands"), json_object_get(other, "commands")));
    json_decref(other);
    json_decref(alone);
    tapapa_free(&simulation);
}

static void assert_unfinished(Simulation *simulation, json_t *causes) {
    json_t *report = simulate(simulation);
    assert_int_equal(lookup_int(report, "finished") + lookup_int(report, "draws"), 0);
    assert_json(json_object_get(report, "unfinished"), causes);
    json_decref(report);
}

static bool refuse_all(Outlook outlook, const AnyCommand *command, CheckedCommand *checked,
                       Refusal *refusal) {
    (void)command;
    (void)checked;
    return refuse(refusal, "illegal", "Seat %d may do nothing.", outlook.seat);
}

static bool never_sound(const Truth *truth, Refusal *refusal) {
    (void)truth;
    return refuse(refusal, "frozen", "Broken.");
}

TEST(a_game_that_cannot_end_is_unfinished_and_says_why) {
    Simulation simulation = tapapa_simulation(NULL, 2);
    const Ruleset *real = simulation.fixture.ruleset;
    simulation.fixture.command_limit = 3;
    assert_unfinished(&simulation, JSON({"too_long" : 2}));
    Ruleset broken = *real;
    simulation.fixture.ruleset = &broken;
    broken.is_sound = never_sound;
    assert_unfinished(&simulation, JSON({"unsound" : 2}));
    broken.check = refuse_all;
    simulation.games = 1;
    assert_unfinished(&simulation, JSON({"no_move" : 1}));
    tapapa_free(&simulation);
}

TEST(intervals_are_wilsons) {
    assert_float_equal(tally_interval(81, 263).low, 0.2553, 1e-4);
    assert_float_equal(tally_interval(81, 263).high, 0.3662, 1e-4);
    assert_float_equal(tally_interval(0, 20).low, 0, 1e-4);
    assert_float_equal(tally_interval(0, 20).high, 0.1611, 1e-4);
}

static const json_t *part(const json_t *report, const char *key, const char *inner) {
    return json_object_get(json_object_get(report, key), inner);
}

TEST(results_add_up) {
    const Result results[] = {
        {true, 0, 10, 0, {3, 0}, "camp"},
        {true, 0, 20, 0, {2, 1}, "casualties"},
        {true, 1, 30, 0, {0, 2}, "casualties"},
        {true, NO_WINNER, 100, 0, {1, 1}, "casualties"},
        {false, NO_WINNER, 9999, 0, {0, 0}, "too_long"},
    };
    Simulation simulation = short_games(COUNT_OF(results));
    json_t *report = tally_results(&simulation, results);
    assert_int_equal(lookup_int(report, "games"), 5);
    assert_int_equal(lookup_int(report, "finished"), 4);
    assert_int_equal(lookup_int(report, "draws"), 1);
    assert_json(json_object_get(report, "wins"), JSON({"te-kooti" : 2, "government" : 1}));
    assert_json(json_object_get(report, "losses"), JSON({"te-kooti" : 1.0, "government" : 1.5}));
    assert_json(json_object_get(report, "commands"),
                JSON({"mean" : 40.0, "min" : 10, "median" : 30, "max" : 100}));
    assert_json(json_object_get(part(report, "of_finished", "te-kooti"), "share"), json_real(0.5));
    assert_json(json_object_get(part(report, "of_decided", "te-kooti"), "share"), json_real(0.6667));
    assert_json(part(report, "endings", "casualties"),
                JSON({"finished" : 3, "draws" : 1, "wins" : {"te-kooti" : 1, "government" : 1}}));
    json_decref(report);
    tapapa_free(&simulation);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_seed_decides_the_report_and_the_threads_do_not),
        cmocka_unit_test(a_game_that_cannot_end_is_unfinished_and_says_why),
        cmocka_unit_test(intervals_are_wilsons),
        cmocka_unit_test(results_add_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
