// People never read the protocol's words. This plays every ruleset, presses whatever is on offer, early, late
// and with bad entries, and reads every view, event, answer and refusal that comes of it.
#include "protocol/lookup.h"
#include "protocol/wire.h"
#include "tests/properties/meddling.h"
#include "tests/properties/rig.h"
#include "tests/support/check.h"

#include <regex.h>
#include <string.h>

enum { STEPS_MAX = 100, PRESS_ONE_IN = 6, PRESSES = 6, LONG_TEXT = 5000 };

static const char RAW[] = "[a-z]_[a-z]"                     // a verb or a field, such as dig_in
                          "|(^| )\"[][a-z0-9_.]+\""         // a path or a keyword in quotes
                          "|\\b[a-z][0-9]+\\b"              // a handle
                          "|\\b(bytes?|JSON|null|seq)\\b"   //
                          "|[0-9]{3} seconds|[0-9]{5}"      // a time or a length as it is sent
                          "|\\b(te-kooti|british|maori)\\b" // a role
    ;

// Their headers cannot be included together, since the rulesets use the same names.
extern const Rig SKIRMISH_RIG, TUPARA_RIG, CAMPAIGN_RIG;

static regex_t raw;

typedef struct {
    Sitting sitting;
    Rng rng;
    json_t *offered; // every option so far, for pressing when its time has gone
    json_t *faults;  // a set
    int refusals;
} Sweep;

static bool is_raw(const char *text) {
    return regexec(&raw, text, 0, NULL, 0) == 0;
}

static bool is_for_people(const char *key) {
    const char *const keys[] = {"text",  "label",  "hint",  "lines",    "note",  "name",    "title",
                                "value", "needed", "group", "progress", "where", "confirm", "score_label"};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        if (text_equal(key, keys[i])) {
            return true;
        }
    }
    return false;
}

static void read_text(Sweep *sweep, const char *text) {
    if (is_raw(text)) {
        wire_set_flag(sweep->faults, text, true);
    }
}

// NOLINTNEXTLINE(misc-no-recursion)
static void read_all(Sweep *sweep, json_t *json, const char *name) {
    const char *key = NULL;
    json_t *member = NULL;
    if (json_is_string(json) && is_for_people(name)) {
        read_text(sweep, json_string_value(json));
    }
    for (size_t i = 0; i < json_array_size(json); i++) {
        read_all(sweep, json_array_get(json, i), name);
    }
    json_object_foreach(json, key, member) {
        if (!text_equal(key, "command")) {
            read_all(sweep, member, key);
        }
    }
}

static void read_step(Sweep *sweep, const Step *step) {
    FOR_VIEWERS (viewer, game_seating(sweep->sitting.game)) {
        json_t *frame = step->frames[viewer].text ? json_loads(step->frames[viewer].text, 0, NULL) : NULL;
        read_all(sweep, frame, "");
        json_decref(frame);
    }
}

static json_t *ask(Sweep *sweep, Seat seat, json_t *query) {
    json_t *answer = game_answer(sweep->sitting.game, seat, query, &(Refusal){0});
    read_all(sweep, answer, "");
    json_decref(query);
    return answer;
}

static json_t *bad_entry(const json_t *input, Rng *rng) {
    static char long_text[LONG_TEXT + 1];
    memset(long_text, 'a', LONG_TEXT);
    if (lookup_is(input, "kind", "text")) {
        return json_string((const char *[]){"", "\u00a0", "a\tb", long_text}[rng_below(rng, 4)]);
    }
    return json_integer(rng_below(rng, 2) ? lookup_int(input, "max") + 1 : lookup_int(input, "min") - 1);
}

// As a person could fill it in. NULL if it has an input that this cannot fill.
static json_t *filled(Sweep *sweep, const json_t *option, const json_t *view) {
    json_t *command = meddling_filled(option, view, &sweep->rng);
    const json_t *inputs = json_object_get(option, "inputs");
    for (size_t i = 0; i < json_array_size(inputs); i++) {
        const json_t *input = json_array_get(inputs, i);
        const char *kind = lookup_text(input, "kind");
        bool typed = text_equal(kind, "text") || text_equal(kind, "number");
        if (typed && rng_below(&sweep->rng, 2) == 0) {
            json_object_set_new(command, lookup_text(input, "field"), bad_entry(input, &sweep->rng));
        } else if (json_object_get(input, "among") != NULL && !text_equal(kind, "pieces")) {
            json_object_set(command, lookup_text(input, "field"),
                            probe_any_item(json_object_get(input, "among"), &sweep->rng));
        } else if (!typed && !text_equal(kind, "point") && !text_equal(kind, "choice")) {
            json_decref(command);
            return NULL;
        }
    }
    return command;
}

static void press(Sweep *sweep, Seat seat, const json_t *option) {
    const Game *game = sweep->sitting.game;
    json_t *command = option ? filled(sweep, option, game_view(game, seat)) : NULL;
    if (command == NULL) {
        return;
    }
    Refusal refusal = {0};
    Step *step = game_command(game, seat, command, &refusal);
    if (step != NULL) {
        read_step(sweep, step);
    } else {
        sweep->refusals++;
        read_text(sweep, refusal.message);
    }
    step_free(step);
    json_decref(ask(sweep, seat, json_pack("{ss so}", "ask", "preview", "command", command)));
}

static void press_some(Sweep *sweep, Seat seat) {
    const json_t *view = game_view(sweep->sitting.game, seat);
    const json_t *prompt = json_object_get(view, "prompt");
    const char *piece = json_string_value(probe_any_item(json_object_get(prompt, "pieces"), &sweep->rng));
    piece = piece ? piece : probe_any_key(json_object_get(view, "pieces"), &sweep->rng);
    json_t *answer = ask(sweep, seat, json_pack("{ss ss}", "ask", "options", "piece", piece));
    json_t *options = json_array();
    json_array_extend(options, json_object_get(answer, "options"));
    json_array_extend(options, json_object_get(prompt, "options"));
    json_array_extend(options, json_object_get(view, "acts"));
    json_array_append(options, probe_any_item(json_object_get(view, "courtesies"), &sweep->rng));
    json_t *earlier = wire_list(sweep->offered, game_role(sweep->sitting.game, seat));
    for (int i = 0; i < PRESSES; i++) {
        press(sweep, seat, probe_any_item(i % 3 == 0 ? earlier : options, &sweep->rng));
    }
    json_array_extend(earlier, options);
    json_decref(options);
    json_decref(answer);
}

static void play_one_step(Sweep *sweep, const Rig *rig) {
    Game *game = sweep->sitting.game;
    FOR_HOLDERS (seat, game_seating(game)) {
        if (rng_below(&sweep->rng, PRESS_ONE_IN) == 0) {
            press_some(sweep, seat);
        }
    }
    Happening next = {UMPIRE, meddling_now_and_then(game, &sweep->rng)};
    assert_true(next.command != NULL || rig_happening(rig, &sweep->sitting, &sweep->rng, true, &next));
    Step *step = happening_step(game, next, &(Refusal){0});
    assert_non_null(step);
    read_step(sweep, step);
    sitting_commit(&sweep->sitting, step);
    step_free(step);
    json_decref(next.command);
}

static void sweep_ruleset(const Rig *rig) {
    Sweep sweep = {.rng = rng_seeded(1), .faults = json_object()};
    for (const Trial *trial = rig->trials; trial->scenario != NULL; trial++) {
        json_t *scenario = scenario_patched(trial->scenario, trial->patch);
        sweep.sitting = sitting_open(scenario, NULL, rng_next(&sweep.rng), trial->bots);
        sweep.offered = json_object();
        FOR_VIEWERS (viewer, game_seating(sweep.sitting.game)) {
            read_all(&sweep, sweep.sitting.held[viewer], "");
        }
        for (int i = 0; i < STEPS_MAX && !game_is_over(sweep.sitting.game); i++) {
            play_one_step(&sweep, rig);
        }
        json_decref(sweep.offered);
        sitting_close(&sweep.sitting);
        json_decref(scenario);
    }
    const char *text = NULL;
    json_t *unused = NULL;
    json_object_foreach(sweep.faults, text, unused) {
        print_message("Raw: %s\n", text);
    }
    size_t faults = json_object_size(sweep.faults);
    json_decref(sweep.faults);
    assert_int_equal(faults, 0);
    assert_true(sweep.refusals > 20);
}

TEST(each_kind_of_raw_word_is_recognised) {
    const char *const texts[] = {"\"seconds\" must be a whole number",
                                 "It is too long: 900 bytes.",
                                 "Wait 5184000 seconds",
                                 "First dig_in",
                                 "You cannot give the order \"move\".",
                                 "te-kooti is ready",
                                 "There is no c12."};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        assert_true(is_raw(texts[i]));
    }
    assert_false(is_raw("Rangers 1 moves 4\" north, and Te Kooti's men wait 7 seconds."));
}

TEST(fight_in_the_fog_speaks_plainly) {
    sweep_ruleset(&SKIRMISH_RIG);
}

TEST(tupara_speaks_plainly) {
    sweep_ruleset(&TUPARA_RIG);
}

TEST(a_campaign_speaks_plainly) {
    sweep_ruleset(&CAMPAIGN_RIG);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_of_raw_word_is_recognised),
        cmocka_unit_test(fight_in_the_fog_speaks_plainly),
        cmocka_unit_test(tupara_speaks_plainly),
        cmocka_unit_test(a_campaign_speaks_plainly),
    };
    if (regcomp(&raw, RAW, REG_EXTENDED | REG_NOSUB) != 0) {
        return 1;
    }
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    regfree(&raw);
    return failures;
}
