// The random-play suite that every ruleset inherits.
#include "common/json_memory.h"
#include "protocol/lookup.h"
#include "protocol/wire.h"
#include "server/referee/snapshot_views.h"
#include "tests/properties/meddling.h"
#include "tests/properties/probes.h"
#include "tests/properties/rig.h"
#include "tests/support/check.h"

#include <stdlib.h>
#include <string.h>

enum {
    VARIATIONS = 2,
    VARIED_ONE_IN = 3, // commands
};

int thoroughness(void) {
    const char *thorough = getenv("KOHU_THOROUGH");
    return thorough ? int_clamp((int)strtol(thorough, NULL, 10), 1, 1000) : 0;
}

uint64_t first_seed(void) {
    const char *seed = getenv("KOHU_SEED");
    return seed ? strtoull(seed, NULL, 10) : 0;
}

int trial_games(const Trial *trial) {
    return thoroughness() > 0 ? int_max(trial->games, 1) * thoroughness() : trial->games;
}

// A command and its preview are refused alike, in a sentence; one that is accepted leaves a sound game.
static void try_without_committing(const Game *game, Seat seat, json_t *command) {
    Refusal refusal = {0};
    Refusal foretold = {0};
    json_t *query = json_pack("{ss sO}", "ask", "preview", "command", command);
    json_decref(game_answer(game, seat, query, &foretold));
    Step *step = game_command(game, seat, command, &refusal);
    assert_int_equal(step == NULL, refused(&refusal));
    assert_string_equal(refused(&refusal) ? refusal.code : "", refused(&foretold) ? foretold.code : "");
    if (step == NULL) {
        assert_string_not_equal(refusal.code, "frozen");
        assert_true(strlen(refusal.message) > 8 && text_is_plain(refusal.message));
    }
    step_free(step);
    json_decref(query);
}

static void refusals_change_nothing(const Game *game, Seat seat, json_t *command, Rng *rng) {
    char *before = snapshot_save(game->now);
    for (int i = 0; i < VARIATIONS; i++) {
        json_t *varied = probe_variation(command, game_view(game, seat), rng);
        try_without_committing(game, seat, varied);
        json_decref(varied);
    }
    try_without_committing(game, sitting_neighbour(game, seat), command);
    try_without_committing(game, SPECTATORS, command);
    char *after = snapshot_save(game->now);
    assert_string_equal(before, after);
    free(before);
    free(after);
}

static Step *accepted(const Game *game, Happening happening) {
    Refusal refusal = {0};
    Step *step = happening_step(game, happening, &refusal);
    if (step == NULL) {
        fail_msg("%s was on offer and then refused: %s",
                 happening.command ? wire_dump(happening.command) : "A time-out", refusal.message);
        abort();
    }
    assert_int_equal(json_scratch_blocks(), 0);
    return step;
}

static void the_state_follows_from_the_last(const Step *step) {
    char *earlier = fragments_join(step->earlier);
    char *abridged = fragments_abridge(step->earlier, step->state);
    char *restored = fragments_restore(earlier, abridged);
    char *afresh = snapshot_save(step->snapshot);
    assert_string_equal(restored, afresh);
    free(afresh);
    free(restored);
    free(abridged);
    free(earlier);
}

// The restarted game is given the step's entry, as an audit would give it.
static void a_restart_changes_nothing(const Sitting *sitting, const Step *step) {
    Sitting reloaded = sitting_reloaded(sitting);
    json_t *entry = json_loads(step->entry, 0, NULL);
    snapshot_forget_views(reloaded.game->now); // the same build needs no stored views
    game_pack(reloaded.game, NULL);
    Step *again = game_repeat(reloaded.game, entry, &(Refusal){0});
    json_decref(entry);
    assert_non_null(again);
    char *states[] = {fragments_join(step->state), fragments_join(again->state)};
    assert_string_equal(states[0], states[1]);
    free(states[0]);
    free(states[1]);
    assert_string_equal(step->entry, again->entry);
    FOR_VIEWERS (viewer, game_seating(sitting->game)) {
        const char *frame = step->frames[viewer].text;
        assert_string_equal(frame ? frame : "", again->frames[viewer].text ? again->frames[viewer].text : "");
    }
    step_free(again);
    sitting_close(&reloaded);
}

static Seating without_umpire(const Sitting *sitting) {
    Seating seating = game_seating(sitting->game);
    seating.umpired = false;
    return seating;
}

static void commit_and_check_views(const Rig *rig, Sitting *sitting, Step *step) {
    FOR_VIEWERS (viewer, without_umpire(sitting)) {
        if (step->frames[viewer].text != NULL) {
            assert_int_equal(step->frames[viewer].seq, game_seq(sitting->game, viewer) + 1);
        }
    }
    sitting_commit(sitting, step);
    FOR_VIEWERS (viewer, game_seating(sitting->game)) {
        assert_true(json_equal(sitting->held[viewer], game_view(sitting->game, viewer)));
    }
    FOR_VIEWERS (viewer, without_umpire(sitting)) {
        const char *missing = rig->overlooked(sitting->game->now->truth, viewer, sitting->held[viewer]);
        assert_string_equal(missing ? missing : "", "");
    }
    assert_null(json_object_get(sitting->held[SPECTATORS], "prompt"));

    // A battle's clock runs on what the spectators are told, so that must be the truth.
    const json_t *waiting = json_object_get(sitting->held[SPECTATORS], "waiting");
    for (Seat seat = 0; seat < game_seating(sitting->game).seats && snapshot_is_battle(sitting->game->now);
         seat++) {
        bool asked = json_object_get(sitting->held[seat], "prompt") != NULL;
        bool waited_for = lookup_holds(waiting, "roles", game_role(sitting->game, seat));

        // A pause of fixed length does not tell who has answered already.
        assert_true(waited_for == asked || (waited_for && lookup_int(waiting, "seconds") > 0));
    }
}

static void play_one_command(const Rig *rig, Sitting *sitting, Rng *rng, json_t *verbs_played) {
    Happening next = {UMPIRE, meddling_now_and_then(sitting->game, rng)};
    if (next.command == NULL && !rig_happening(rig, sitting, rng, false, &next)) {
        fail_msg("A dead end: %s",
                 wire_dump(json_object_get(game_view(sitting->game, SPECTATORS), "waiting")));
        abort();
    }
    if (next.command != NULL) {
        wire_set_flag(verbs_played, lookup_text(next.command, "verb"), true);
    }
    if (next.command != NULL && next.seat != NO_SEAT && rng_below(rng, VARIED_ONE_IN) == 0) {
        refusals_change_nothing(sitting->game, next.seat, next.command, rng);
    }
    Step *step = accepted(sitting->game, next);
    assert_true(json_equal(step->earlier, sitting->game->now->state));
    the_state_follows_from_the_last(step);
    a_restart_changes_nothing(sitting, step);
    commit_and_check_views(rig, sitting, step);
    step_free(step);
    json_decref(next.command);
}

static int play_one_game(const Rig *rig, Sitting *sitting, Rng *rng, json_t *verbs_played) {
    int commands = 0;
    while (!game_is_over(sitting->game)) {
        assert_in_range(++commands, 1, rig->commands_max);
        play_one_command(rig, sitting, rng, verbs_played);
    }
    assert_int_equal(sitting_asked(sitting, 0), -1);
    FOR_VIEWERS (viewer, without_umpire(sitting)) {
        assert_true(json_equal(json_object_get(sitting->held[viewer], "outcome"),
                               json_object_get(sitting->held[0], "outcome")));
    }
    return commands;
}

void random_play(const Rig *rig) {
    json_t *verbs_played = json_object();
    int games = 0;
    int commands = 0;
    for (const Trial *trial = rig->trials; trial->scenario != NULL; trial++) {
        json_t *scenario = scenario_patched(trial->scenario, trial->patch);
        for (int i = 0; i < trial_games(trial); i++) {
            Rng rng = rng_seeded(first_seed() + (uint64_t)++games);
            Sitting sitting = sitting_open(scenario, NULL, rng_next(&rng), trial->bots);
            commands += play_one_game(rig, &sitting, &rng, verbs_played);
            sitting_close(&sitting);
        }
        json_decref(scenario);
    }
    print_message("%d games, %d commands, %zu verbs\n", games, commands, json_object_size(verbs_played));
    Phrase unplayed = {""};
    for (const char *const *verb = rig->verbs; *verb != NULL; verb++) {
        if (!lookup_flag(verbs_played, *verb)) {
            phrase_add(&unplayed, ", ", *verb);
        }
    }
    json_decref(verbs_played);
    assert_string_equal(unplayed.text, "");
}
