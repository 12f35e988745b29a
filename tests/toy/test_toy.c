#include "server/scenarios/players.h"
#include "tests/support/check.h"
#include "tests/support/sitting.h"

static void assert_sample_fits(const Game *game, Seat seat, Rng *rng) {
    const Ruleset *ruleset = game_ruleset(game);
    Truth *guess = ruleset->sample(game->setting, game_outlook(game, seat), rng);
    json_t *views[] = {ruleset_draw(ruleset, guess, seat), ruleset_draw(ruleset, game->now->truth, seat)};
    assert_true(ruleset->is_sound(guess, &(Refusal){0}) && json_equal(views[0], views[1]));
    json_decref(views[0]);
    json_decref(views[1]);
    ruleset->destroy(guess);
}

static void play_one(Sitting *sitting, Seat seat) {
    json_t *command = sitting_decide(sitting, seat);
    Sitting reloaded = sitting_reloaded(sitting);
    Step *steps[] = {game_command(sitting->game, seat, command, &(Refusal){0}),
                     game_command(reloaded.game, seat, command, &(Refusal){0})};
    assert_string_equal(steps[0]->state, steps[1]->state);
    sitting_commit(sitting, steps[0]);
    assert_true(json_equal(sitting->held[seat], game_view(sitting->game, seat)));
    step_free(steps[0]);
    step_free(steps[1]);
    sitting_close(&reloaded);
    json_decref(command);
}

TEST(the_computer_plays_it_through_restarts_and_its_samples_fit) {
    json_t *scenario = scenario_patched("heath", NULL);
    Rng rng = rng_seeded(1);
    int won = 0;
    for (uint64_t seed = 0; seed < 10; seed++) {
        Sitting sitting = sitting_open(scenario, NULL, seed, BOT_KEEN);
        while (!game_is_over(sitting.game)) {
            assert_sample_fits(sitting.game, sitting_asked(&sitting, 0), &rng);
            play_one(&sitting, sitting_asked(&sitting, 0));
        }
        won += json_object_get(json_object_get(sitting.held[SPECTATORS], "outcome"), "winner") != NULL;
        sitting_close(&sitting);
    }
    assert_true(won > 0);
    json_decref(scenario);
}

TEST(it_offers_no_teams) {
    json_t *scenario = scenario_patched("heath", NULL);
    json_t *players = json_quoted("{'north': 2}");
    Refusal refusal = {0};
    assert_false(scenario_set_players(scenario, field_root(players, &refusal)));
    assert_string_equal(refusal.message, "\"north\" must be 1, as these rules have no teams.");
    json_decref(players);
    json_decref(scenario);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_computer_plays_it_through_restarts_and_its_samples_fit),
        cmocka_unit_test(it_offers_no_teams)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
