// States kept as deltas, take-backs' checkpoints, and summaries.
#include "server/store/packs.h"
#include "server/store/sql.h"
#include "server/store/stages.h"
#include "tests/unit/host/sample.h"

#include <string.h>

static Phrase state_of(int revision) {
    return phrase("{\"revision\":%d,\"note\":\"Ngā toa o te pā, which never changes\",\"n\":%d}", revision,
                  revision * revision);
}

static void append(Store *store, const Listing *game, Step step) {
    Phrase state = state_of(step.revision);
    step.entry = "{}";
    step.state = sample_state(state.text);
    step.earlier = step.revision > 1 ? json_string(state_of(step.revision - 1).text) : NULL;
    store_append(store, game, &step, NULL);
    json_decref(step.earlier);
}

// Another game's steps fall in between, as they would on a server.
static void append_run(Sample *sample, int first, int last, Seat mover) {
    Listing other = sample_game(sample->store, phrase("other%d", first).text);
    store_begin(sample->store);
    for (int revision = first; revision <= last; revision++) {
        append(sample->store, &sample->game, (Step){.revision = revision, .checkpoint = mover});
        sample_append(sample->store, &other, revision - first + 1, NULL);
    }
    assert_settles(sample->store);
}

// Takes the state. Revision 0 stands for none.
static void assert_state(char *state, int revision) {
    assert_string_equal(state ? state : "none", revision > 0 ? state_of(revision).text : "none");
    free(state);
}

static void change_step(Sample *sample, const char *sql, int revision) {
    sql_run(sample->store, sql, VALUES(INTEGER(sample->game.number), INTEGER(revision)));
    assert_int_equal(sqlite3_changes(sample->store->database), 1);
}

SAMPLE_TEST(every_state_comes_back_and_few_are_whole) {
    append_run(sample, 1, 130, NO_SEAT);
    sample_reopen(sample);
    for (int revision = 1; revision <= 130; revision++) {
        assert_state(state_at(sample->store, &sample->game, revision), revision);
    }
    assert_state(state_at(sample->store, &sample->game, 131), 0);
    assert_int_equal(sql_integer(sample->store,
                                 "SELECT sum(revision) FROM steps WHERE game = ? AND state NOTNULL",
                                 VALUES(INTEGER(sample->game.number))),
                     1 + 64 + 128);
}

SAMPLE_TEST(a_damaged_delta_costs_the_states_up_to_the_next_whole_one) {
    append_run(sample, 1, 63, NO_SEAT);
    change_step(sample, "UPDATE steps SET delta = substr(delta, 1, 12) WHERE game = ? AND revision = ?", 60);
    assert_state(state_at(sample->store, &sample->game, 59), 59);
    assert_state(state_at(sample->store, &sample->game, 61), 0);
    Saved saved = store_saved(sample->store, &sample->game);
    saved_free(&saved);
    assert_fails(sample->store, "damaged", "have changed on the disk");

    append_run(sample, 64, 65, NO_SEAT);
    assert_state(state_at(sample->store, &sample->game, 65), 65);
}

SAMPLE_TEST(a_missing_step_never_gives_another_steps_state) {
    append_run(sample, 1, 70, NO_SEAT);
    change_step(sample, "DELETE FROM steps WHERE game = ? AND revision = ?", 20);
    assert_state(state_at(sample->store, &sample->game, 19), 19);
    for (int revision = 20; revision <= 70; revision++) {
        assert_state(state_at(sample->store, &sample->game, revision), 0);
    }
}

static void assert_checkpoints(Sample *sample, int first_seats, int second_seats) {
    sample_reopen(sample);
    Saved saved = store_saved(sample->store, &sample->game);
    assert_settles(sample->store);
    assert_state(store_checkpoint(sample->store, &sample->game, 0), first_seats);
    assert_state(saved.checkpoints[1] ? text_copy(saved.checkpoints[1]) : NULL, second_seats);
    saved_free(&saved);
}

SAMPLE_TEST(a_checkpoint_is_the_state_before_the_seats_last_public_move) {
    append_run(sample, 1, 3, NO_SEAT);
    assert_checkpoints(sample, 0, 0);
    append_run(sample, 4, 64, 0);
    assert_checkpoints(sample, 63, 0);
    append_run(sample, 65, 65, 1);
    append_run(sample, 66, 70, NO_SEAT);
    assert_checkpoints(sample, 63, 64);
}

static void assert_summary_after(Sample *sample, int revision, Frame frame, const char *expected) {
    frame.seq = revision;
    frame.text = "{}";
    append(sample->store, &sample->game,
           (Step){.revision = revision, .checkpoint = NO_SEAT, .frames = {frame}});
    char *summary = store_summary(sample->store, &sample->game, 0);
    assert_settles(sample->store);
    assert_string_equal(summary, expected);
    free(summary);
}

SAMPLE_TEST(a_routine_move_changes_a_summarys_text_and_turn_alone) {
    char *whole = "{\"phase\":\"play\",\"text\":\"Deploy\",\"your_turn\":true}";
    assert_summary_after(sample, 1, (Frame){.summary = whole, .headline = "Deploy", .asked = true}, whole);
    assert_summary_after(sample, 2, (Frame){.headline = "Fire", .asked = true, .was_asked = true},
                         "{\"phase\":\"play\",\"text\":\"Fire\",\"your_turn\":true}");
    assert_summary_after(sample, 3, (Frame){.headline = "[1]", .was_asked = true},
                         "{\"phase\":\"play\",\"text\":\"[1]\",\"your_turn\":false}");
    const char *last = "{\"phase\":\"play\",\"text\":\"Move\",\"your_turn\":true}";
    assert_summary_after(sample, 4, (Frame){.headline = "Move", .asked = true}, last);

    append(sample->store, &sample->game, (Step){.revision = 5, .checkpoint = NO_SEAT, .over = true});
    sample_pack(sample->store);
    char *summary = store_summary(sample->store, &sample->game, 0);
    assert_string_equal(summary, last);
    assert_false(store_has_unpacked(sample->store));
    free(summary);
}

static int count_instruction(void *count) {
    ++*(int *)count;
    return 0;
}

static int cost_of_summary(Sample *sample) {
    int instructions = 0;
    sqlite3_progress_handler(sample->store->database, 1, count_instruction, &instructions);
    Listing listing = store_find(sample->store, sample->game.id);
    free(store_summary(sample->store, &listing, 0));
    sqlite3_progress_handler(sample->store->database, 0, NULL, NULL);
    assert_settles(sample->store);
    return instructions;
}

static void play(Sample *sample, int first, int last) {
    store_begin(sample->store);
    for (int revision = first; revision <= last; revision++) {
        sample_append(sample->store, &sample->game, revision, NULL);
    }
    assert_settles(sample->store);
}

SAMPLE_TEST(a_summary_costs_the_same_at_any_age) {
    play(sample, 1, 10);
    cost_of_summary(sample); // which prepares the statements
    int young = cost_of_summary(sample);
    play(sample, 11, 1000);
    assert_int_equal(cost_of_summary(sample), young);
}

// A page is all that the network thread handles at once.
SAMPLE_TEST(so_does_a_page_of_missed_frames_to_send) {
    for (int age = 100; age <= 1000; age += 900) {
        play(sample, age == 100 ? 1 : 101, age);
        Frames page = store_frames(sample->store, &sample->game, 0, 0, age, 9 * strlen("{\"n\":1}"));
        assert_int_equal(page.count, 9);
        frames_free(&page);
    }
}

SAMPLE_TEST(the_umpire_may_rewind_to_the_latest_stages_and_no_others) {
    enum { LAST = STAGES_KEPT + 100, OLDEST = LAST - STAGES_KEPT + 1 };
    char caption[] = "A move";
    sample->game.seating.umpired = true;
    store_begin(sample->store);
    for (int revision = 1; revision <= LAST; revision++) {
        append(sample->store, &sample->game, (Step){.revision = revision, .stage = caption});
    }
    assert_settles(sample->store);
    json_t *stages = store_stages(sample->store, &sample->game);
    assert_int_equal(json_array_size(stages), STAGES_KEPT);
    json_decref(stages);
    assert_state(store_stage(sample->store, &sample->game, OLDEST), OLDEST);
    assert_state(store_stage(sample->store, &sample->game, OLDEST - 1), 0);
    assert_in_range(sql_integer(sample->store, "SELECT count(*) FROM stages", NULL), STAGES_KEPT, LAST - 1);

    append(sample->store, &sample->game, (Step){.revision = LAST + 1, .stage = caption, .over = true});
    assert_int_equal(sql_integer(sample->store, "SELECT count(*) FROM stages", NULL), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_SAMPLE(every_state_comes_back_and_few_are_whole),
        WITH_SAMPLE(a_damaged_delta_costs_the_states_up_to_the_next_whole_one),
        WITH_SAMPLE(a_missing_step_never_gives_another_steps_state),
        WITH_SAMPLE(a_checkpoint_is_the_state_before_the_seats_last_public_move),
        WITH_SAMPLE(a_routine_move_changes_a_summarys_text_and_turn_alone),
        WITH_SAMPLE(a_summary_costs_the_same_at_any_age),
        WITH_SAMPLE(so_does_a_page_of_missed_frames_to_send),
        WITH_SAMPLE(the_umpire_may_rewind_to_the_latest_stages_and_no_others),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
