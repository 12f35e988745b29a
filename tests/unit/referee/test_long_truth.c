// The truth of the largest campaign, within what a server allows a record that is sent in.
#include "protocol/wire.h"
#include "server/audit/truth_replay.h"
#include "tests/support/check_json.h"
#include "tests/support/sitting.h"
#include "tests/support/sixteen.h"

enum { WEEK = 7, CHANGES_A_DAY_MAX = 12 };

typedef struct {
    Record record;
    TruthReplay *replay;
    Refusal refusal;
} Recording;

static void keep(void *context, Step *step) {
    Recording *recording = context;
    json_array_append_new(wire_list(recording->record.json, "commands"), json_from(step->entry));
    truth_replay_see_step(recording->replay, step, &recording->refusal);
    step_free(step);
}

static void take(Recording *recording, Game *game, Step *step) {
    game_advance(game, step);
    keep(recording, step);
}

// Only the first day, with a day's share of the limit, unless KOHU_THOROUGH is set.
TEST(a_week_of_sixteen_commanders_under_an_umpire_has_its_truth) {
    int days = getenv("KOHU_THOROUGH") != NULL ? WEEK : 1;
    TruthLimits limits = {.bytes = (size_t)(SENT_TRUTH_BYTES_MAX / WEEK * days)};
    json_t *scenario = scenario_patched("sixteen", "{'umpire': true}");
    Recording recording = {
        .record = {
            .json = json_object(), .ruleset = "campaign", .scenario = scenario, .roles[UMPIRE] = "umpire"}};
    recording.replay = truth_replay_open(&recording.record, limits, &recording.refusal);
    Game *game = record_new_game(&recording.record, &recording.refusal);
    take(&recording, game, game_open(game, (Pace){0}));
    FOR_HOLDERS (seat, game_seating(game)) {
        take(&recording, game, game_seat(game, seat, &(Player){.name = "Mere"}, &recording.refusal));
    }
    int seated = game_revision(game);
    sixteen_play_keeping(game, 1 + days, (StepKeeper){keep, &recording});
    char *text = truth_replay_close(recording.replay, &recording.refusal);
    assert_string_equal(recording.refusal.message, "");

    // Drawing it for each of the orders is what would take too long.
    json_t *truth = json_taken_from(text);
    assert_true(game_revision(game) > days * SEATS_MAX * 5);
    assert_in_range(json_array_size(json_object_get(truth, "changes")), seated + days,
                    seated + days * CHANGES_A_DAY_MAX);
    json_decref(truth);
    game_free(game);
    record_close(&recording.record);
    json_decref(scenario);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_week_of_sixteen_commanders_under_an_umpire_has_its_truth)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
