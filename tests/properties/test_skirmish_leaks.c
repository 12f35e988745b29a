// The leak test for Fight in the Fog, and leaks planted to show that it can fail.
#include "protocol/lookup.h"
#include "server/rules/skirmish/known/standing.h"
#include "server/rules/skirmish/secret/secrets.h"
#include "server/rules/skirmish/skirmish.h"
#include "tests/properties/skirmish/rig.h"
#include "tests/support/check.h"

TEST(nothing_leaks_and_every_plant_is_caught) {
    leak_test(&SKIRMISH_LEAK_RIG, SKIRMISH_PLANTS);
}

// The cheat that real rules cannot write without a cast: the board is the first member of the truth.
static const Skirmish *peek(Outlook outlook) {
    return outlook.board;
}

static bool is_empty_counter(const Skirmish *game, const char *handle) {
    Piece piece = piece_named(&game->board, handle);
    return piece.kind == COUNTER && game->secrets.faces[piece.index].man == NOBODY;
}

static void view_with_global_ids(Outlook outlook, View *view) {
    SKIRMISH.view(outlook, view);
    const Skirmish *game = peek(outlook);
    json_t *ids = json_array();
    for (int counter = 0; counter < game->board.counter_count; counter++) {
        Face face = game->secrets.faces[counter];
        json_array_append_new(ids, json_integer(face.side * COUNTERS_A_SIDE_MAX + face.number));
    }
    view_put(view, "ids", ids);
}

TEST(a_global_id_is_caught) {
    Ruleset planted = SKIRMISH;
    planted.view = view_with_global_ids;
    assert_caught(&SKIRMISH_LEAK_RIG, &planted, "The view");
}

static void view_with_orders(Outlook outlook, View *view) {
    SKIRMISH.view(outlook, view);
    Orders all = secrets_all_orders(&peek(outlook)->secrets);
    for (int side = 0; side < SIDES; side++) {
        view_int(view, side == 0 ? "first" : "second", all.secret[side]->at[0].turns);
    }
}

static void view_with_lots(Outlook outlook, View *view) {
    SKIRMISH.view(outlook, view);
    Orders all = secrets_all_orders(&peek(outlook)->secrets);
    view_int(view, "lots", all.lots[0] * TERMS_MAX + all.lots[1]);
}

TEST(no_secret_term_of_the_scenario_shows_and_one_that_did_is_caught) {
    assert_string_equal(leak_hunt_in_files(&SKIRMISH_LEAK_RIG, NULL).leak, "");
    Ruleset planted = SKIRMISH;
    planted.view = view_with_orders;
    assert_string_not_equal(leak_hunt_in_files(&SKIRMISH_LEAK_RIG, &planted).leak, "");
    planted.view = view_with_lots;
    assert_caught(&SKIRMISH_LEAK_RIG, &planted, "The view");
}

static bool check_that_spares_empties(Outlook outlook, const json_t *command, Refusal *refusal) {
    if (lookup_is(command, "verb", "fire") &&
        is_empty_counter(peek(outlook), lookup_text(command, "target"))) {
        return refuse(refusal, "illegal", "There is nobody there to shoot.");
    }
    return true;
}

TEST(a_refusal_that_depends_on_a_counters_contents_is_caught) {
    assert_caught(&SKIRMISH_LEAK_RIG, planted_after_check(&SKIRMISH, check_that_spares_empties), "A refusal");
}

static LeakRig teams_only(void) {
    static const Trial TRIALS[] = {
        {"tapapa", "{" TEAMS "'options': {'quick_start': true}, " CROWDED "}", 2, BOT_KEEN}, {0}};
    LeakRig rig = SKIRMISH_LEAK_RIG;
    rig.trials = TRIALS;
    return rig;
}

static void mark_hollow_shots(const Aftermath *step) {
    for (size_t i = 0; i < json_array_size(step->sink->events[SPECTATORS]); i++) {
        json_t *event = json_array_get(step->sink->events[SPECTATORS], i);
        if (lookup_is(event, "kind", "shot") &&
            is_empty_counter((Skirmish *)step->truth, lookup_text(event, "target"))) {
            wire_set_text(event, "text", "The shot passes through the fog.");
        }
    }
}

TEST(a_different_event_for_an_empty_counter_is_caught) {
    LeakRig rig = teams_only();
    assert_caught(&rig, planted_in(&SKIRMISH, mark_hollow_shots), "A frame");
}

// A false look forgets to carry the man's own number.
static void lie_carelessly(const Aftermath *step) {
    Skirmish *game = (Skirmish *)step->truth;
    for (Seat seat = 0; seat < SIDES && lookup_is(step->command, "verb", "plant_contact"); seat++) {
        int counter = piece_named(&game->board, lookup_text(step->command, "piece")).index;
        Face *look = &game->secrets.notebooks[seat].looks[counter];
        look->number = look->number > 0 ? game->secrets.faces[counter].number : 0;
    }
}

TEST(a_false_look_with_the_wrong_number_is_caught) {
    LeakRig rig = umpired_only(&SKIRMISH_LEAK_RIG);
    assert_caught(&rig, planted_in(&SKIRMISH, lie_carelessly), "A false contact");
}

// A spotter who finds a team-mate's man leaves it to that player whether to reveal him.
static void ask_the_hidden_mans_player(const Aftermath *step) {
    Skirmish *game = step->truth;
    Board *board = &game->board;
    if (board_question(board) == ASK_REVEAL) {
        Turn *turn = &board->turns[board->depth - 1];
        Face face = game->secrets.faces[turn->spotted];
        turn->man =
            face.man != NOBODY && face.side == board_profile(board, turn->man)->side ? face.man : turn->man;
    }
}

TEST(waiting_for_the_player_whose_man_is_under_a_counter_is_caught) {
    LeakRig rig = teams_only();
    assert_caught(&rig, planted_in(&SKIRMISH, ask_the_hidden_mans_player), "A frame");
}

// Every seat is taken for a team-mate's.
static void share_the_look_with_all(const Aftermath *step) {
    const Skirmish *game = step->truth;
    if (board_question(&game->board) == ASK_REVEAL) {
        int man = game->secrets.faces[board_turn(&game->board)->spotted].man;
        FOR_SEATS (seat, step->sink->seating) {
            events_tell(step->sink, seat, wire_event("look", NULL, "Your team-mate sees man %d.", man));
        }
    }
}

TEST(a_look_that_is_shared_beyond_the_team_is_caught) {
    LeakRig rig = teams_only();
    assert_caught(&rig, planted_in(&SKIRMISH, share_the_look_with_all), "A frame");
}

// The tempting short cut: skip the question for an empty counter, and put it if somebody is there.
static void apply_asking_about_men(Truth *truth, Seat seat, const CheckedCommand *checked, Dice *dice,
                                   EventSink *sink) {
    const Deed *deed = (const Deed *)checked->plan;
    Notebook *notebook = &truth->secrets.notebooks[board_side(&truth->board, seat)];
    int chosen = notebook->standing[seat];
    if (deed->verb == SPOT && truth->secrets.faces[deed->target.index].man != NOBODY) {
        notebook->standing[seat] = standing_with((Known){&truth->board, notebook, seat}, ASK_REVEALS);
    }
    SKIRMISH.apply(truth, seat, checked, dice, sink);
    notebook->standing[seat] = chosen;
}

TEST(a_pause_that_is_skipped_only_for_an_empty_counter_is_caught) {
    static const Trial TRIALS[] = {
        {"tapapa", "{'options': {'quick_start': true, 'standing_answers': true}, " CROWDED "}", 4, BOT_KEEN},
        {0}};
    LeakRig rig = SKIRMISH_LEAK_RIG;
    rig.trials = TRIALS;
    Ruleset planted = SKIRMISH;
    planted.apply = apply_asking_about_men;
    assert_caught(&rig, &planted, "A frame");
}

// An argument picks the tests to run, by a pattern such as 'nothing*'.
int main(int count, char **arguments) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_leaks_and_every_plant_is_caught),
        cmocka_unit_test(a_global_id_is_caught),
        cmocka_unit_test(no_secret_term_of_the_scenario_shows_and_one_that_did_is_caught),
        cmocka_unit_test(a_refusal_that_depends_on_a_counters_contents_is_caught),
        cmocka_unit_test(a_different_event_for_an_empty_counter_is_caught),
        cmocka_unit_test(a_false_look_with_the_wrong_number_is_caught),
        cmocka_unit_test(waiting_for_the_player_whose_man_is_under_a_counter_is_caught),
        cmocka_unit_test(a_look_that_is_shared_beyond_the_team_is_caught),
        cmocka_unit_test(a_pause_that_is_skipped_only_for_an_empty_counter_is_caught),
    };
    cmocka_set_test_filter(count > 1 ? arguments[1] : NULL);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
