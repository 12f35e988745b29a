#include "tests/unit/referee/fixture.h"

Sitting sitting;
Step *last;

int close_game(void **state) {
    (void)state;
    if (sitting.game != NULL) {
        sitting_close(&sitting);
        sitting.game = NULL;
    }
    step_free(last);
    last = NULL;
    return 0;
}

void open_scenario(const char *stock, const char *patch) {
    close_game(NULL);
    json_t *scenario = scenario_patched(stock, patch);
    sitting = sitting_open(scenario, NULL, 1, BOT_RANDOM);
    json_decref(scenario);
}

void commit(Step *step, const Refusal *refusal) {
    assert_string_equal(refusal->message, "");
    step_free(last);
    last = step;
    sitting_commit(&sitting, step);
}

Step *prepare(Seat seat, const char *text, Refusal *refusal) {
    json_t *command = json_quoted(text);
    Step *step = game_command(sitting.game, seat, command, refusal);
    json_decref(command);
    return step;
}

void give(Seat seat, const char *text) {
    Refusal refusal = {0};
    commit(prepare(seat, text, &refusal), &refusal);
}

void assert_refused(Seat seat, const char *text, const char *words) {
    Refusal refusal = {0};
    assert_null(prepare(seat, text, &refusal));
    if (strstr(refusal.message, words) == NULL) {
        fail_msg("\"%s\" does not say \"%s\".", refusal.message, words);
    }
}

Phrase proposal(const char *what) {
    return phrase("{'verb': 'propose', 'what': '%s'}", what);
}

Seat asked(void) {
    return sitting_asked(&sitting, 0);
}

const json_t *part(Seat viewer, const char *key) {
    return json_object_get(sitting.held[viewer], key);
}

void play_for(Seat seat) {
    assert_int_not_equal(seat, NO_SEAT);
    json_t *command = sitting_decide(&sitting, seat);
    Refusal refusal = {0};
    commit(game_command(sitting.game, seat, command, &refusal), &refusal);
    json_decref(command);
}

void play_once(void) {
    play_for(asked());
}

void play_until_asked(Seat seat) {
    while (asked() != seat) {
        play_once();
    }
}

void restart(void) {
    Sitting reloaded = sitting_reloaded(&sitting);
    sitting_close(&sitting);
    sitting = reloaded;
}

void time_out(Seats late) {
    Refusal refusal = {0};
    commit(game_time_out(sitting.game, late, &refusal), &refusal);
}

Seats recipients(void) {
    Seats told = 0;
    for (Seat viewer = 0; viewer < VIEWERS; viewer++) {
        told |= last->frames[viewer].text != NULL ? seats_only(viewer) : 0;
    }
    return told;
}

bool was_told(Seat viewer, const char *words) {
    return last->frames[viewer].text != NULL && strstr(last->frames[viewer].text, words) != NULL;
}

const json_t *courtesy_offered(Seat seat, const char *verb) {
    const json_t *options = part(seat, "courtesies");
    for (size_t i = 0; i < json_array_size(options); i++) {
        if (lookup_is(json_object_get(json_array_get(options, i), "command"), "verb", verb)) {
            return json_array_get(options, i);
        }
    }
    return NULL;
}
