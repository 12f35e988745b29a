// The referee: seats, steps, frames and saved state.
#include "protocol/lookup.h"
#include "protocol/wire.h"
#include "server/rules/skirmish/skirmish.h"
#include "tests/support/check.h"
#include "tests/support/sitting.h"

#include <stdlib.h>
#include <string.h>

static Sitting open_tapapa(const char *patch, const Ruleset *ruleset) {
    json_t *scenario = scenario_patched("tapapa", patch);
    Sitting sitting = sitting_open(scenario, ruleset, 1, BOT_RANDOM);
    json_decref(scenario);
    return sitting;
}

static Step *command(const Game *game, Seat seat, const char *text, Refusal *refusal) {
    json_t *json = json_quoted(text);
    Step *step = game_command(game, seat, json, refusal);
    json_decref(json);
    return step;
}

static void assert_refused(const Game *game, Seat seat, const char *code) {
    Refusal refusal = {0};
    assert_null(command(game, seat, "{'verb': 'auto'}", &refusal));
    assert_string_equal(refusal.code, code);
}

static void advance(Game *game, Step *step) {
    assert_non_null(step);
    game_advance(game, step);
    step_free(step);
}

TEST(the_game_starts_when_the_last_seat_is_taken_and_a_seat_is_taken_once) {
    json_t *scenario = scenario_patched("tapapa", NULL);
    Refusal refusal = {0};
    Game *game = game_create(scenario, &(Digest){{0}}, &refusal);
    advance(game, game_refresh(game));
    advance(game, game_seat(game, 1, &(Player){.name = "Mere"}, &refusal));
    assert_true(lookup_holds(json_object_get(game_view(game, 1), "waiting"), "roles", "te-kooti"));
    assert_refused(game, 1, "not_started");
    assert_null(game_seat(game, 1, &(Player){.name = "Other"}, &refusal));
    assert_string_equal(refusal.code, "seat_taken");
    refusal = (Refusal){0};
    assert_null(game_seat(game, 0, &(Player){.name = "two\nlines"}, &refusal));
    assert_string_equal(refusal.code, "bad_field");
    advance(game, game_seat(game, 0, &(Player){.name = "Tom"}, &(Refusal){0}));
    assert_true(json_object_get(game_view(game, 0), "prompt") ||
                json_object_get(game_view(game, 1), "prompt"));
    assert_refused(game, SPECTATORS, "spectator");
    game_free(game);
    json_decref(scenario);
}

TEST(a_step_that_is_not_committed_changes_nothing_and_rolls_the_same_again) {
    Sitting sitting = open_tapapa(NULL, NULL);
    Seat seat = sitting_asked(&sitting, 0);
    int revision = game_revision(sitting.game);
    Step *lost = command(sitting.game, seat, "{'verb': 'auto'}", &(Refusal){0});
    Step *again = command(sitting.game, seat, "{'verb': 'auto'}", &(Refusal){0});
    assert_int_equal(game_revision(sitting.game), revision);
    assert_int_equal(again->revision, revision + 1);
    assert_non_null(strstr(lost->entry, "draws"));
    assert_string_equal(lost->entry, again->entry);
    step_free(lost);
    step_free(again);
    sitting_close(&sitting);
}

TEST(a_sides_briefing_reaches_that_seat_alone) {
    json_t *scenario = scenario_patched("tapapa", NULL);
    wire_append_text(json_array_get(json_object_get(scenario, "sides"), 1), "briefing", "Come by the ford.");
    Sitting sitting = sitting_open(scenario, NULL, 1, BOT_RANDOM);
    FOR_VIEWERS (viewer, BATTLE) {
        char *text = wire_dump(game_view(sitting.game, viewer));
        assert_int_equal(strstr(text, "by the ford") != NULL, viewer == 1);
        free(text);
    }
    sitting_close(&sitting);
    json_decref(scenario);
}

static bool trust_nothing_after_the_start(const Truth *truth, Refusal *refusal) {
    json_t *view = ruleset_draw(&SKIRMISH, truth, SPECTATORS);
    bool bare = json_object_size(json_object_get(view, "terrain")) == 0;
    json_decref(view);
    return bare || refuse(refusal, "frozen", "Hika is under Counter 3.");
}

TEST(a_broken_invariant_freezes_the_game_as_it_was_and_names_no_secret) {
    Ruleset faulty = SKIRMISH;
    faulty.is_sound = trust_nothing_after_the_start;
    Sitting sitting = open_tapapa(NULL, &faulty);
    Refusal refusal = {0};
    assert_null(command(sitting.game, sitting_asked(&sitting, 0), "{'verb': 'auto'}", &refusal));
    assert_string_equal(refusal.code, "frozen");
    assert_null(strstr(refusal.message, "Hika"));
    sitting_close(&sitting);
}

TEST(a_view_that_an_older_release_drew_is_brought_up_to_date_by_one_frame) {
    Sitting sitting = open_tapapa(NULL, NULL);
    json_t *views[VIEWERS] = {json_deep_copy(sitting.held[0]),
                              sitting.held[1], [SPECTATORS] = sitting.held[SPECTATORS]};
    wire_set_text(views[0], "retired", "member");
    char *stored = snapshot_save(sitting.game->now);
    Game *loaded = game_load(sitting.game->loaded, &sitting.game->dice_key, stored, views, &(Refusal){0});
    Step *step = game_refresh(loaded);
    assert_non_null(strstr(step->frames[0].text, "\"patch\":{\"retired\":null}"));
    assert_int_equal(step->frames[0].seq, game_seq(sitting.game, 0) + 1);
    assert_null(step->frames[1].text);
    advance(loaded, step);
    assert_null(game_refresh(loaded));
    game_free(loaded);
    free(stored);
    json_decref(views[0]);
    sitting_close(&sitting);
}

TEST(damaged_or_newer_state_is_refused_by_cause) {
    const char *const cases[][2] = {
        {"{'version': 2}", "newer Kohu"},
        {"{'truth': {'version': 2}}", "newer Kohu"},
        {"{'truth': {'counter_count': 900}}", "truth.counter_count"},
        {"{'truth': {'faces': []}}", "under one counter"},
        {"{'revision': 2147483647}", "revision"},
    };
    Sitting sitting = open_tapapa("{'options': {'quick_start': true}}", NULL);
    char *stored = snapshot_save(sitting.game->now);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        json_t *saved = json_loads(stored, 0, NULL);
        json_t *damage = json_quoted(cases[i][0]);
        json_object_update_recursive(saved, damage);
        char *damaged = wire_dump(saved);
        Refusal refusal = {0};
        assert_null(
            game_load(sitting.game->loaded, &sitting.game->dice_key, damaged, sitting.held, &refusal));
        assert_non_null(strstr(refusal.message, cases[i][1]));
        free(damaged);
        json_decref(damage);
        json_decref(saved);
    }
    free(stored);
    sitting_close(&sitting);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_game_starts_when_the_last_seat_is_taken_and_a_seat_is_taken_once),
        cmocka_unit_test(a_step_that_is_not_committed_changes_nothing_and_rolls_the_same_again),
        cmocka_unit_test(a_sides_briefing_reaches_that_seat_alone),
        cmocka_unit_test(a_broken_invariant_freezes_the_game_as_it_was_and_names_no_secret),
        cmocka_unit_test(a_view_that_an_older_release_drew_is_brought_up_to_date_by_one_frame),
        cmocka_unit_test(damaged_or_newer_state_is_refused_by_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
