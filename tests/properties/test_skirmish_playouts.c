// What a search needs of Fight in the Fog: its legal actions, its samples, and steps that nobody listens to.
#include "server/rules/seeded_dice.h"
#include "server/rules/skirmish/skirmish.h"
#include "tests/properties/meddling.h"
#include "tests/properties/skirmish/rig.h"
#include "tests/support/check.h"

#include <stdlib.h>

enum { ROOM = 60, GAMES_A_TRIAL = 2, SAMPLED_ONE_IN = 12, STEPS_FROM_A_SAMPLE = 20 };

typedef void Examination(const Truth *truth, Seat viewer, Rng *rng);

// Every position of some random games, umpired ones too, as each viewer sees it.
static void examine_games(Examination *examine) {
    Rng rng = rng_seeded(1);
    for (const Trial *trial = SKIRMISH_RIG.trials; trial->scenario != NULL; trial++) {
        json_t *scenario = scenario_patched(trial->scenario, trial->patch);
        for (int game = 0; game < GAMES_A_TRIAL * int_max(thoroughness(), 1); game++) {
            Sitting sitting = sitting_open(scenario, NULL, rng_next(&rng), BOT_RANDOM);
            for (bool over = false; !over;) {
                FOR_VIEWERS (viewer, BATTLE) {
                    examine(sitting.game->now->truth, viewer, &rng);
                }
                over = game_is_over(sitting.game);
                Happening next = {UMPIRE, over ? NULL : meddling_now_and_then(sitting.game, &rng)};
                if (!over) {
                    assert_true(next.command != NULL || probe_happening(&sitting, &rng, &next));
                    Step *step = happening_step(sitting.game, next, &(Refusal){0});
                    sitting_commit(&sitting, step);
                    step_free(step);
                    json_decref(next.command);
                }
            }
            sitting_close(&sitting);
        }
        json_decref(scenario);
    }
}

static bool offered[VERB_COUNT];

static void examine_actions(const Truth *truth, Seat viewer, Rng *rng) {
    static AnyCommand commands[ROOM];
    Outlook outlook = SKIRMISH.outlook(truth, viewer);
    int count = SKIRMISH.legal_actions(outlook, rng, commands, ROOM);
    assert_int_equal(count > 0, board_asks(&truth->board, viewer));
    for (const AnyCommand *command = commands; command < commands + count; command++) {
        Refusal refusal = {0};
        AnyCommand decoded;
        json_t *json = SKIRMISH.encode(outlook, command);
        assert_true(SKIRMISH.check(outlook, command, &(CheckedCommand){0}, &refusal));
        assert_true(SKIRMISH.decode(outlook, json, &decoded, &refusal));
        assert_memory_equal(command, &decoded, sizeof(Deed));
        offered[((const Deed *)command)->verb] = true;
        json_decref(json);
    }
}

TEST(every_legal_action_passes_and_survives_json_and_every_verb_is_among_them) {
    examine_games(examine_actions);
    Phrase missing = {""};
    for (Verb verb = NO_VERB + 1; verb < VERB_COUNT; verb++) {
        if (!offered[verb]) {
            phrase_add(&missing, ", ", VERBS[verb].name);
        }
    }
    assert_string_equal(missing.text, "");
}

static Truth *sample_of(const Truth *truth, Seat viewer, uint64_t seed) {
    Rng rng = rng_seeded(seed);
    return SKIRMISH.sample((const Setting *)truth->scenario, SKIRMISH.outlook(truth, viewer), &rng);
}

static bool same_secrets(const Truth *a, const Truth *b) {
    return SAME(a->secrets, b->secrets);
}

static void assert_same_view(const Truth *a, const Truth *b, Seat viewer) {
    json_t *views[] = {ruleset_draw(&SKIRMISH, a, viewer), ruleset_draw(&SKIRMISH, b, viewer)};
    assert_true(json_equal(views[0], views[1]));
    json_decref(views[0]);
    json_decref(views[1]);
}

// Returns false at the end of the game.
static bool take_any_step(Truth *truth, Rng *rng, Dice *dice, EventSink *sink) {
    Outlook outlook = SKIRMISH.outlook(truth, board_asks(&truth->board, 0) ? 0 : 1);
    AnyCommand command;
    CheckedCommand checked;
    if (SKIRMISH.legal_actions(outlook, rng, &command, 1) == 0) {
        return false;
    }
    assert_true(SKIRMISH.check(outlook, &command, &checked, UNHEARD));
    SKIRMISH.apply(truth, outlook.seat, &checked, dice, sink);
    return true;
}

static void assert_truth_is_sound(const Truth *truth) {
    Refusal refusal = {0};
    SKIRMISH.is_sound(truth, &refusal);
    assert_string_equal(refusal.message, "");
}

static int samples;
static int samples_unlike;

// A sample of a sample starts from the same outlook and other secrets.
static void examine_samples(const Truth *truth, Seat viewer, Rng *rng) {
    if (rng_below(rng, SAMPLED_ONE_IN) > 0) {
        return;
    }
    uint64_t seed = rng_next(rng);
    Truth *sample = sample_of(truth, viewer, seed);
    Truth *other = sample_of(truth, viewer, seed + 1);
    Truth *again = sample_of(other, viewer, seed);
    assert_truth_is_sound(sample);
    assert_same_view(truth, sample, viewer);
    assert_true(same_secrets(sample, again));
    samples += truth->board.stage == ASK_CARD;
    samples_unlike += truth->board.stage == ASK_CARD && !same_secrets(sample, other);

    SeededDice dice = seeded_dice(rng, SIDES);
    for (int step = 0; step < STEPS_FROM_A_SAMPLE && take_any_step(sample, rng, &dice.dice, NULL); step++) {
        assert_truth_is_sound(sample);
    }
    SKIRMISH.destroy(sample);
    SKIRMISH.destroy(other);
    SKIRMISH.destroy(again);
}

TEST(a_sample_is_sound_looks_the_same_varies_and_owes_nothing_to_the_secrets) {
    examine_games(examine_samples);
    assert_in_range(samples_unlike, samples * 9 / 10 + 1, samples);
}

static Truth *played_out(const Setting *setting, EventSink *sink) {
    Rng rng = rng_seeded(2);
    SeededDice dice = seeded_dice(&rng, SIDES);
    Truth *truth = SKIRMISH.create(setting);
    SKIRMISH.start(truth, &dice.dice, sink);
    while (take_any_step(truth, &rng, &dice.dice, sink)) {
        assert_truth_is_sound(truth);
    }
    assert_int_equal(truth->board.stage, GAME_OVER);
    return truth;
}

TEST(a_game_goes_the_same_way_whether_or_not_anybody_listens) {
    json_t *scenario = scenario_patched("tapapa", "{" CROWDED "}");
    Setting *setting = SKIRMISH.read_setting(field_root(scenario, &(Refusal){0}));
    EventSink sink = {.seating = BATTLE};
    Truth *heard = played_out(setting, &sink);
    Truth *unheard = played_out(setting, NULL);
    assert_same_view(heard, unheard, UMPIRE);
    SKIRMISH.destroy(heard);
    SKIRMISH.destroy(unheard);
    events_clear(&sink);
    SKIRMISH.free_setting(setting);
    json_decref(scenario);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_legal_action_passes_and_survives_json_and_every_verb_is_among_them),
        cmocka_unit_test(a_sample_is_sound_looks_the_same_varies_and_owes_nothing_to_the_secrets),
        cmocka_unit_test(a_game_goes_the_same_way_whether_or_not_anybody_listens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
