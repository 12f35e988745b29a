// The leak test for Fight in the Fog, and leaks planted to show that it can fail.
#include "protocol/lookup.h"
#include "server/rules/skirmish/secrets.h"
#include "server/rules/skirmish/skirmish.h"
#include "tests/properties/skirmish_rig.h"
#include "tests/support/check.h"

TEST(nothing_leaks) {
    leak_test(&SKIRMISH_RIG);
}

// The cheat that real rules cannot write without a cast: the board is the first member of the truth.
static const Skirmish *peek(Outlook outlook) {
    return outlook.board;
}

static bool is_empty_counter(const Skirmish *game, const char *handle) {
    Piece piece = piece_named(&game->board, handle);
    return piece.kind == COUNTER && game->secrets.faces[piece.index].man == NOBODY;
}

static json_t *project_with_global_ids(Outlook outlook) {
    json_t *view = SKIRMISH.project(outlook);
    const Skirmish *game = peek(outlook);
    for (int counter = 0; counter < game->board.counter_count; counter++) {
        json_t *piece =
            json_object_get(json_object_get(view, "pieces"), piece_handle(counter_piece(counter)).text);
        Face face = game->secrets.faces[counter];
        if (piece != NULL) {
            wire_set_int(piece, "id", face.side * COUNTERS_A_SIDE_MAX + face.number);
        }
    }
    return view;
}

TEST(a_global_id_is_caught) {
    Ruleset planted = SKIRMISH;
    planted.project = project_with_global_ids;
    leak_test_catches(&SKIRMISH_RIG, &planted);
}

static bool check_that_spares_empties(Outlook outlook, const json_t *command, Warrant *warrant,
                                      Refusal *refusal) {
    if (lookup_is(command, "verb", "fire") &&
        is_empty_counter(peek(outlook), lookup_text(command, "target"))) {
        return refuse(refusal, "illegal", "There is nobody there to shoot.");
    }
    return SKIRMISH.check(outlook, command, warrant, refusal);
}

TEST(a_refusal_that_depends_on_a_counters_contents_is_caught) {
    Ruleset planted = SKIRMISH;
    planted.check = check_that_spares_empties;
    leak_test_catches(&SKIRMISH_RIG, &planted);
}

static void resolve_with_hollow_shots(Truth *truth, Seat seat, const Warrant *warrant, Dice *dice,
                                      Herald *herald) {
    SKIRMISH.resolve(truth, seat, warrant, dice, herald);
    for (size_t i = 0; i < json_array_size(herald->events[SPECTATORS]); i++) {
        json_t *event = json_array_get(herald->events[SPECTATORS], i);
        if (lookup_is(event, "kind", "shot") &&
            is_empty_counter((Skirmish *)truth, lookup_text(event, "target"))) {
            wire_set_text(event, "text", "The shot passes through the fog.");
        }
    }
}

TEST(a_different_event_for_an_empty_counter_is_caught) {
    Ruleset planted = SKIRMISH;
    planted.resolve = resolve_with_hollow_shots;
    leak_test_catches(&SKIRMISH_RIG, &planted);
}

// A false look that forgets to carry the man's own number.
static void resolve_with_slipshod_lies(Truth *truth, const json_t *act, Dice *dice, Herald *herald) {
    SKIRMISH.desk->resolve(truth, act, dice, herald);
    Skirmish *game = (Skirmish *)truth;
    for (Seat seat = 0; seat < SIDES && lookup_is(act, "verb", "plant_contact"); seat++) {
        int counter = piece_named(&game->board, lookup_text(act, "piece")).index;
        Face *look = &game->secrets.notebooks[seat].looks[counter];
        look->number = look->number > 0 ? game->secrets.faces[counter].number : 0;
    }
}

TEST(a_false_look_with_the_wrong_number_is_caught) {
    leak_test_catches_desk(&SKIRMISH_RIG, SKIRMISH_UMPIRED_TRIALS, &SKIRMISH, resolve_with_slipshod_lies,
                           "A false contact");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_leaks),
        cmocka_unit_test(a_global_id_is_caught),
        cmocka_unit_test(a_refusal_that_depends_on_a_counters_contents_is_caught),
        cmocka_unit_test(a_different_event_for_an_empty_counter_is_caught),
        cmocka_unit_test(a_false_look_with_the_wrong_number_is_caught),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
