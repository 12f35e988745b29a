// A table ten times the usual size loads, plays, packs and saves as a small one does.
#include "protocol/lookup.h"
#include "protocol/wire.h"
#include "server/referee/snapshot.h"
#include "tests/support/check.h"
#include "tests/support/sitting.h"

enum { COMMANDS = 40 };

static Sitting start(void) {
    json_t *scenario = scenario_patched("tenfold", "{'options': {'quick_start': true}}");
    Sitting sitting = sitting_open(scenario, NULL, 1, BOT_RANDOM);
    json_decref(scenario);
    return sitting;
}

TEST(every_stand_is_deployed_under_a_label_of_its_own) {
    Sitting sitting = start();
    assert_int_equal(json_object_size(json_object_get(sitting.held[0], "terrain")), 420);
    json_t *labels = json_object();
    const char *handle = NULL;
    json_t *piece = NULL;
    json_object_foreach(json_object_get(sitting.held[0], "pieces"), handle, piece) {
        if (lookup_is(piece, "side", "british") && json_object_get(piece, "label") != NULL) {
            assert_false(lookup_flag(labels, lookup_text(piece, "label")));
            wire_set_flag(labels, lookup_text(piece, "label"), true);
        }
    }
    assert_int_equal(json_object_size(labels), 159); // of 180: one is a general, and 20 arrive later
    json_decref(labels);
    sitting_close(&sitting);
}

TEST(its_frames_add_up_to_what_a_restarted_server_draws) {
    Sitting sitting = start();
    for (int i = 0; i < COMMANDS; i++) {
        Seat seat = sitting_asked(&sitting, i);
        json_t *command = sitting_decide(&sitting, seat);
        Step *step = game_command(sitting.game, seat, command, &(Refusal){0});
        assert_non_null(step);
        game_pack(sitting.game, step);
        sitting_commit(&sitting, step);
        step_free(step);
        json_decref(command);
    }
    Sitting reloaded = sitting_reloaded(&sitting);
    assert_null(game_refresh(reloaded.game));
    sitting_close(&reloaded);
    sitting_close(&sitting);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_stand_is_deployed_under_a_label_of_its_own),
        cmocka_unit_test(its_frames_add_up_to_what_a_restarted_server_draws),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
