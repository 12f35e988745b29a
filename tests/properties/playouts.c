#include "tests/properties/playouts.h"

#include "protocol/lookup.h"
#include "protocol/wire.h"
#include "server/rules/seeded_dice.h"
#include "tests/properties/meddling.h"
#include "tests/support/check.h"

#include <stdlib.h>

enum { ROOM = 40, ROUNDS_MAX = 20, STEPS_A_SAMPLE = 30, SAMPLED_ONE_IN = 12 };

typedef struct {
    const Rig *rig;
    const Ruleset *ruleset;
    const Setting *setting;
    Seating seating; // without any umpire
    const Truth *truth;
    Rng rng;
    json_t *verbs; // a member for each that has come up
    int samples;   // of a game in play
    int samples_unlike;
} Study;

typedef void Examination(Study *study, Seat viewer);

static void play_on(Sitting *sitting, Rng *rng) {
    Happening next = {UMPIRE, meddling_now_and_then(sitting->game, rng)};
    assert_true(next.command != NULL || probe_happening(sitting, rng, &next));
    Step *step = happening_step(sitting->game, next, &(Refusal){0});
    sitting_commit(sitting, step);
    step_free(step);
    json_decref(next.command);
}

// Every position of the rig's games, as each viewer sees it.
static void examine_games(const Rig *rig, Study *study, Examination *examine) {
    study->rig = rig;
    for (const Trial *trial = rig->trials; trial->scenario != NULL; trial++) {
        json_t *scenario = scenario_patched(trial->scenario, trial->patch);
        for (int game = 0; game < trial_games(trial); game++) {
            Sitting sitting = sitting_open(scenario, NULL, rng_next(&study->rng), trial->bots);
            study->ruleset = game_ruleset(sitting.game);
            study->setting = sitting.game->setting;
            study->seating = game_seating(sitting.game);
            study->seating.umpired = false;
            for (bool over = false; !over;) {
                study->truth = sitting.game->now->truth;
                FOR_VIEWERS (viewer, study->seating) {
                    examine(study, viewer);
                }
                over = game_is_over(sitting.game);
                if (!over) {
                    play_on(&sitting, &study->rng);
                }
            }
            sitting_close(&sitting);
        }
        json_decref(scenario);
    }
}

static bool has_prompt(const Study *study, Seat viewer) {
    View *view = ruleset_view(study->ruleset, study->truth, viewer);
    bool has = view_find(view, "prompt") != NULL;
    view_free(view);
    return has;
}

static void examine_actions(Study *study, Seat viewer) {
    static AnyCommand commands[ROOM];
    const Ruleset *ruleset = study->ruleset;
    Outlook outlook = ruleset->outlook(study->truth, viewer);
    int count = ruleset->legal_actions(outlook, &study->rng, commands, ROOM);
    assert_int_equal(count > 0, has_prompt(study, viewer));
    for (const AnyCommand *command = commands; command < commands + count; command++) {
        Refusal refusal = {0};
        AnyCommand decoded = *command;
        CheckedCommand checked;
        json_t *json = ruleset->encode(outlook, command);
        assert_true(ruleset->check(outlook, command, &checked, &refusal));
        assert_true(ruleset->decode(outlook, json, &decoded, &refusal));
        if (study->rig->are_same_command != NULL) {
            assert_true(study->rig->are_same_command(command, &decoded));
        } else {
            assert_memory_equal(command, &decoded, sizeof decoded);
        }
        wire_set_flag(study->verbs, lookup_text(json, "verb"), true);
        json_decref(json);
    }
}

static Phrase missing_verbs(const Study *study, const char *const *verbs) {
    Phrase missing = {""};
    for (; *verbs != NULL; verbs++) {
        if (!lookup_flag(study->verbs, *verbs)) {
            phrase_add(&missing, ", ", *verbs);
        }
    }
    return missing;
}

// Any change to the rules changes what the seeds lead to, so no fixed number of games is enough.
void playouts_test_actions(const Rig *rig, const char *const *verbs) {
    Study study = {.rng = rng_seeded(1), .verbs = json_object()};
    Phrase missing = missing_verbs(&study, verbs);
    for (int round = 0; round < ROUNDS_MAX && missing.text[0] != '\0'; round++) {
        examine_games(rig, &study, examine_actions);
        missing = missing_verbs(&study, verbs);
    }
    json_decref(study.verbs);
    assert_string_equal(missing.text, "");
}

static bool look_alike(const Ruleset *ruleset, const Truth *a, const Truth *b, Seat viewer) {
    json_t *views[] = {ruleset_draw(ruleset, a, viewer), ruleset_draw(ruleset, b, viewer)};
    bool alike = json_equal(views[0], views[1]);
    json_decref(views[0]);
    json_decref(views[1]);
    return alike;
}

static bool are_same(const Ruleset *ruleset, Truth *a, Truth *b) {
    char *texts[] = {archive_save(ruleset->archive, a), archive_save(ruleset->archive, b)};
    bool same = text_equal(texts[0], texts[1]);
    free(texts[0]);
    free(texts[1]);
    return same;
}

static void assert_sound(const Ruleset *ruleset, const Truth *truth) {
    Refusal refusal = {0};
    ruleset->is_sound(truth, &refusal);
    assert_string_equal(refusal.message, "");
}

// False if nobody has anything to do.
static bool act_at_random(const Ruleset *ruleset, Seating seating, Truth *truth, Rng *rng, Dice *dice,
                          EventSink *sink) {
    GameStatus status = ruleset_status(ruleset, truth);
    for (int i = 0, first = rng_below(rng, seating.seats); i < seating.seats; i++) {
        Seat seat = (first + i) % seating.seats;
        Outlook outlook = ruleset->outlook(truth, seat);
        AnyCommand command;
        CheckedCommand checked;
        if (status.awaited[seat] && ruleset->legal_actions(outlook, rng, &command, 1) > 0) {
            assert_true(ruleset->check(outlook, &command, &checked, UNHEARD));
            ruleset->apply(truth, seat, &checked, dice, sink);
            return true;
        }
    }
    return false;
}

// Takes random steps, each to a sound truth, until the game is over or it has taken that many.
static void play_out(const Ruleset *ruleset, Seating seating, Truth *truth, int steps, Rng *rng,
                     EventSink *sink) {
    SeededDice dice = seeded_dice(rng, seating.seats);
    for (; steps > 0 && ruleset_status(ruleset, truth).phase != PHASE_OVER; steps--) {
        if (!act_at_random(ruleset, seating, truth, rng, &dice.dice, sink)) {
            ruleset->time_out(truth, EVERY_SEAT, &dice.dice, sink);
        }
        assert_sound(ruleset, truth);
    }
}

static Truth *sample_of(const Study *study, const Truth *truth, Seat viewer, uint64_t seed) {
    Rng rng = rng_seeded(seed);
    return study->ruleset->sample(study->setting, study->ruleset->outlook(truth, viewer), &rng);
}

// A sample of a sample starts from the same outlook and other secrets.
static void examine_samples(Study *study, Seat viewer) {
    const Ruleset *ruleset = study->ruleset;
    if (rng_below(&study->rng, SAMPLED_ONE_IN) > 0) {
        return;
    }
    uint64_t seed = rng_next(&study->rng);
    Truth *sample = sample_of(study, study->truth, viewer, seed);
    Truth *other = sample_of(study, study->truth, viewer, seed + 1);
    Truth *again = sample_of(study, other, viewer, seed);
    assert_sound(ruleset, sample);
    assert_true(look_alike(ruleset, study->truth, sample, viewer));
    assert_true(are_same(ruleset, sample, again));
    if (viewer == SPECTATORS && ruleset_status(ruleset, sample).phase == PHASE_PLAY) {
        study->samples++;
        study->samples_unlike += !look_alike(ruleset, sample, other, UMPIRE);
    }
    play_out(ruleset, study->seating, sample, STEPS_A_SAMPLE, &study->rng, NULL);
    ruleset->destroy(sample);
    ruleset->destroy(other);
    ruleset->destroy(again);
}

void playouts_test_samples(const Rig *rig) {
    Study study = {.rng = rng_seeded(2)};
    examine_games(rig, &study, examine_samples);
    assert_in_range(study.samples_unlike, study.samples * 3 / 4 + 1, study.samples);
}

static Truth *played_out(const Ruleset *ruleset, const Setting *setting, Seating seating, int steps,
                         EventSink *sink) {
    Rng rng = rng_seeded(3);
    SeededDice dice = seeded_dice(&rng, seating.seats);
    Truth *truth = ruleset->create(setting);
    ruleset->start(truth, &dice.dice, sink);
    play_out(ruleset, seating, truth, steps, &rng, sink);
    assert_int_equal(ruleset_status(ruleset, truth).phase, PHASE_OVER);
    return truth;
}

void playouts_test_silence(const Rig *rig) {
    json_t *scenario = scenario_patched(rig->trials->scenario, rig->trials->patch);
    const Ruleset *ruleset = ruleset_named(lookup_text(scenario, "ruleset"));
    Setting *setting = ruleset->read_setting(field_root(scenario, &(Refusal){0}));
    EventSink sink = {.seating = seating_of(scenario)};
    Truth *heard = played_out(ruleset, setting, sink.seating, rig->commands_max, &sink);
    Truth *unheard = played_out(ruleset, setting, sink.seating, rig->commands_max, NULL);
    assert_true(are_same(ruleset, heard, unheard));
    ruleset->destroy(heard);
    ruleset->destroy(unheard);
    events_clear(&sink);
    ruleset->free_setting(setting);
    json_decref(scenario);
}
