// Whole games of the stock scenario, played at random.
#include "tests/unit/open/table.h"

static void assert_sample_fits(const Game *game, Seat viewer, Rng *rng) {
    const Ruleset *ruleset = game_ruleset(game);
    Truth *guess = ruleset->sample(game->setting, game_outlook(game, viewer), rng);
    json_t *view = ruleset_draw(ruleset, guess, viewer);
    assert_true(ruleset->is_sound(guess, &(Refusal){0}));
    assert_json(view, ruleset_draw(ruleset, game->now->truth, viewer));
    json_decref(view);
    ruleset->destroy(guess);
}

static const char *frame_of(const Step *step, Seat viewer) {
    return step->frames[viewer].text != NULL ? step->frames[viewer].text : "";
}

// What is worked out afresh on loading must lead to the same frames as what was kept up move by move.
static int play_one(Sitting *sitting, Seat seat) {
    json_t *command = sitting_decide(sitting, seat);
    Game *reloaded = table_reloaded();
    Step *steps[] = {game_command(sitting->game, seat, command, &(Refusal){0}),
                     game_command(reloaded, seat, command, &(Refusal){0})};
    assert_non_null(steps[0]);
    assert_non_null(steps[1]);
    int sightings = strstr(frame_of(steps[0], seat), "is sighted") != NULL;
    sitting_commit(sitting, steps[0]);
    FOR_VIEWERS (viewer, game_seating(sitting->game)) {
        assert_true(json_equal(sitting->held[viewer], game_view(sitting->game, viewer)));
        assert_string_equal(frame_of(steps[0], viewer), frame_of(steps[1], viewer));
    }
    step_free(steps[0]);
    step_free(steps[1]);
    game_free(reloaded);
    json_decref(command);
    return sightings;
}

TEST(the_computer_plays_it_through_restarts_and_its_samples_fit) {
    const char *patches[] = {"{'options': {'turns': 6}}",
                             "{'options': {'turns': 3, 'play': 'free', 'rolled': true}, 'conditions': null, "
                             "'players': {'red': 2}, 'umpire': true}"};
    Rng rng = rng_seeded(1);
    for (int i = 0; i < COUNT_OF(patches); i++) {
        table_open_resolved(scenario_patched("mill", patches[i]), (uint64_t)i);
        Sitting *sitting = table_sitting();
        int sightings = 0;
        for (int step = 0; !game_is_over(sitting->game); step++) {
            Seat seat = sitting_asked(sitting, step);
            assert_sample_fits(sitting->game, step % 4 == 0 ? SPECTATORS : seat, &rng);
            sightings += play_one(sitting, seat);
        }
        assert_string_equal(lookup_text(table_member(SPECTATORS, "outcome"), "reason"), "time");
        assert_true(sightings > 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TABLE_TEST(the_computer_plays_it_through_restarts_and_its_samples_fit)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
