// Several players a side: who is asked what.
#include "tests/unit/skirmish/tabletop.h"

#include "server/rules/skirmish/skirmish.h"
#include "server/rules/teams.h"

#define PLAYERS "'players': {'te-kooti': 3, 'government': 2}"
#define TEAMS "{" PLAYERS ", 'options': {'nerve': false}}"

// Each seat, by the first of its men.
enum { TE_KOOTIS, MAKARINAS, HAKARAIAS, KEPAS, HERRICKS };

#define assert_asked(seats) assert_int_equal(board_asked(&game->board), seats)
#define assert_asks(seat) assert_asked(seats_only(seat))

static Phrase play(int rank, const char *handle) {
    return phrase("{'verb': 'play_card', 'card': %d, 'man': '%s'}", rank, handle);
}

static const json_t *part(Seat viewer, const char *kind, const char *handle) {
    return json_object_get(json_object_get(view(viewer), kind), handle);
}

static Phrase commanders_of(Seat viewer) {
    TeamUnit units[TEAM_UNITS_MAX];
    Phrase list = {""};
    for (int i = 0, count = SKIRMISH.teams->units(SKIRMISH.outlook(game, viewer), units); i < count; i++) {
        phrase_add(&list, "", phrase("%d", units[i].commander).text);
    }
    return list;
}

// Makarina's player has looked under Herrick's counter.
static void find_herrick(void) {
    start_play(TEAMS);
    put_counter(EMPTY, 20, 5);
    put_counter("c14", 24, 5);
    give_turn(MAKARINA);
    order_as(MAKARINAS, at("spot", EMPTY, "c14"));
}

// Two of Te Kooti's players may interrupt Kepa's reposition.
static void declare_before_two_cards(void) {
    start_play(TEAMS);
    put_man(KEPA, 34, 5);
    give_card(MAKARINAS, 1);
    give_card(HAKARAIAS, 2);
    give_turn(KEPA);
    order_as(KEPAS, to("reposition", KEPA, 35, 5));
    assert_asked(seats_only(MAKARINAS) | seats_only(HAKARAIAS));
}

TEST(the_scenario_suggests_the_commands_and_a_deal_moves_the_turn_with_the_man) {
    start_play(TEAMS);
    assert_string_equal(commanders_of(MAKARINAS).text, "01200012");
    assert_string_equal(commanders_of(KEPAS).text, "333334444");
    give_turn(KEPA);
    SKIRMISH.teams->deal(game, GOVERNMENT, (Seat[]){4, 3, 3, 3, 3, 3, 3, 3, 4});
    assert_string_equal(commanders_of(KEPAS).text, "433333334");
    assert_string_equal(commanders_of(MAKARINAS).text, "01200012");
    assert_asks(HERRICKS);
}

TEST(suggestions_that_would_leave_a_player_idle_give_way_to_equal_shares) {
    start_setup("{'players': {'a': 2}, 'sides': [{'role': 'a', 'name': 'A', 'men': ["
                "{'name': 'Ra', 'class': 'warrior', 'command': 1}, {'name': 'Rua', 'class': 'warrior', "
                "'command': 3}]},"
                "{'role': 'b', 'name': 'B', 'men': [{'name': 'Pe', 'class': 'gunman', 'command': 4}]}]}");
    assert_string_equal(commanders_of(0).text, "01");
    assert_string_equal(commanders_of(2).text, "2");
}

TEST(a_card_goes_to_the_mans_own_player_and_so_does_any_action_card_that_he_collects) {
    start_play(TEAMS);
    give_turn(KATENE);
    CARDS("2", RIDGE);
    order_as(HAKARAIAS, just("pass"));
    assert_asks(HERRICKS);
    assert_int_equal(game->board.action_cards[2].holder, HERRICKS);
    refused_as(KEPAS, just("pass"), "not_your_turn", "not your turn");
    assert_string_equal(lookup_text(json_object_get(view(KEPAS), "waiting"), "text"),
                        "Waiting for Government forces 2 to act.");
    assert_string_equal(lookup_text(json_array_get(part(SPECTATORS, "cards", "held"), 0), "seat"),
                        "government-2");
}

TEST(only_his_own_side_and_the_umpire_are_shown_a_mans_commander) {
    start_play(TEAMS);
    put_man(RUA, 9, 9);
    for (const char *const *kind = WORDS("pieces", "panels"); *kind != NULL; kind++) {
        assert_string_equal(lookup_text(part(TE_KOOTIS, *kind, RUA), "commander"), "te-kooti-2");
        assert_string_equal(lookup_text(part(UMPIRE, *kind, RUA), "commander"), "te-kooti-2");
        assert_null(json_object_get(part(KEPAS, *kind, RUA), "commander"));
        assert_null(json_object_get(part(SPECTATORS, *kind, RUA), "commander"));
    }
    start_play(NULL);
    assert_null(json_object_get(part(TE_KOOTIS_MEN, "panels", RUA), "commander"));
}

TEST(the_holder_may_spend_a_card_on_a_team_mates_man_whose_player_takes_the_turn) {
    declare_before_two_cards();
    refused_as(MAKARINAS, play(2, MAKARINA), "illegal", "do not hold");
    refused_as(TE_KOOTIS, play(2, TE_KOOTI), "not_your_turn", "not your turn");
    order_as(MAKARINAS, just("hold"));
    assert_asks(HAKARAIAS);
    order_as(HAKARAIAS, play(2, TE_KOOTI));
    assert_asks(TE_KOOTIS);
    order_as(TE_KOOTIS, just("pass"));
    assert_question(ASK_INTERRUPT);
    assert_asks(MAKARINAS);
}

TEST(an_action_waits_for_every_holder_and_each_says_for_himself_whether_to_ask_again) {
    declare_before_two_cards();
    order_as(HAKARAIAS, with(just("hold"), "'all': true"));
    assert_at(KEPA, 34, 5);
    order_as(MAKARINAS, just("hold"));
    assert_at(KEPA, 35, 5);
    assert_question(ASK_CARD);
    assert_asks(MAKARINAS);
}

TEST(a_look_is_shared_with_the_side_and_the_spotter_alone_decides_whoever_is_under_it) {
    find_herrick();
    assert_asks(MAKARINAS);
    FOR_SEATS (seat, game->board.scene->seating) {
        assert_int_equal(heard(seat, "you see Lt Col Herrick"), seat < KEPAS);
        assert_int_equal(lookup_is(part(seat, "pieces", "c14"), "note", "Lt Col Herrick"), seat < KEPAS);
    }
    order_as(MAKARINAS, just("reveal"));
    assert_question(ASK_FACING);
    assert_asks(HERRICKS);
}

TEST(in_a_fight_each_mans_own_player_chooses) {
    start_play(TEAMS);
    put_man(HAKARAIA, 30, 5);
    put_man(RIDGE, 31, 5);
    give_turn(HAKARAIA);
    order_as(HAKARAIAS, at("fight", HAKARAIA, RIDGE));
    order_as(HAKARAIAS, with(just("wield"), "'weapon': 'mere'"));
    assert_asks(HERRICKS);
    DICE(1, 1, 1, 1, /* against */ 6, 1, 1);
    order_as(HERRICKS, with(just("wield"), "'weapon': 'bayonet'"));
    assert_question(ASK_BLOW);
    assert_asks(HERRICKS);
}

static void set_up_until(Question stage) {
    while (game->board.stage < stage) {
        assert_int_equal(board_asked(&game->board) & ~(seats_only(TE_KOOTIS) | seats_only(KEPAS)), 0);
        order(just("auto"));
    }
}

TEST(the_first_player_sets_up_in_sight_of_his_side_and_the_counters_go_round) {
    start_setup(TEAMS);
    set_up_until(ASK_GUARDS);
    order_as(KEPAS, just("auto"));
    assert_int_equal(json_object_size(json_object_get(view(HERRICKS), "pieces")), 6 + 3);
    assert_int_equal(json_object_size(json_object_get(view(MAKARINAS), "pieces")), 6);
    set_up_until(ASK_COUNTERS);
    const Seat rota[] = {TE_KOOTIS, KEPAS, MAKARINAS, HERRICKS, HAKARAIAS, KEPAS, TE_KOOTIS, HERRICKS};
    for (int i = 0; i < COUNT_OF(rota); i++) {
        assert_asks(rota[i]);
        order(with(just("auto"), phrase("'all': %s", rota[i] == HERRICKS && i > 3 ? "true" : "false").text));
    }
    order_as(MAKARINAS, just("auto"));
    order_as(KEPAS, just("auto"));
    order_as(HAKARAIAS, just("auto"));
    assert_asks(TE_KOOTIS);
}

TEST(a_time_out_answers_only_for_the_late) {
    declare_before_two_cards();
    time_out(seats_only(MAKARINAS) | seats_only(KEPAS));
    assert_asks(HAKARAIAS);
    assert_true(game->board.unasked[MAKARINAS]);
    assert_false(game->board.unasked[HAKARAIAS]);
}

TEST(an_heir_finishes_the_leavers_turn_and_has_his_men_from_then_on) {
    find_herrick();
    leave_men_to(MAKARINAS, HAKARAIAS);
    assert_string_equal(commanders_of(TE_KOOTIS).text, "02200022");
    order_as(HAKARAIAS, just("keep_quiet"));
    assert_true(board_turn(&game->board)->has_looked);
    order_as(HAKARAIAS, to("reposition", EMPTY, 21, 5));
    assert_at(EMPTY, 21, 5);
}

TEST(an_heir_is_asked_about_the_cards_that_he_gains_unless_he_has_said_not_to) {
    declare_before_two_cards();
    order_as(MAKARINAS, just("hold"));
    leave_men_to(HAKARAIAS, MAKARINAS);
    order_as(MAKARINAS, play(2, MAKARINA));

    declare_before_two_cards();
    order_as(MAKARINAS, with(just("hold"), "'all': true"));
    leave_men_to(HAKARAIAS, MAKARINAS);
    assert_at(KEPA, 35, 5);
}

TEST(the_next_player_takes_up_the_set_up_when_the_first_leaves) {
    start_setup(TEAMS);
    set_up_until(ASK_GUARDS);
    leave_men_to(TE_KOOTIS, HAKARAIAS);
    assert_asked(seats_only(MAKARINAS) | seats_only(KEPAS));
    order_as(MAKARINAS, with(just("auto"), "'all': true"));
    order_as(KEPAS, with(just("auto"), "'all': true"));
    assert_int_equal(game->board.counter_count, 2);
    assert_asks(HAKARAIAS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_scenario_suggests_the_commands_and_a_deal_moves_the_turn_with_the_man),
        cmocka_unit_test(suggestions_that_would_leave_a_player_idle_give_way_to_equal_shares),
        cmocka_unit_test(a_card_goes_to_the_mans_own_player_and_so_does_any_action_card_that_he_collects),
        cmocka_unit_test(only_his_own_side_and_the_umpire_are_shown_a_mans_commander),
        cmocka_unit_test(the_holder_may_spend_a_card_on_a_team_mates_man_whose_player_takes_the_turn),
        cmocka_unit_test(an_action_waits_for_every_holder_and_each_says_for_himself_whether_to_ask_again),
        cmocka_unit_test(a_look_is_shared_with_the_side_and_the_spotter_alone_decides_whoever_is_under_it),
        cmocka_unit_test(in_a_fight_each_mans_own_player_chooses),
        cmocka_unit_test(the_first_player_sets_up_in_sight_of_his_side_and_the_counters_go_round),
        cmocka_unit_test(a_time_out_answers_only_for_the_late),
        cmocka_unit_test(an_heir_finishes_the_leavers_turn_and_has_his_men_from_then_on),
        cmocka_unit_test(an_heir_is_asked_about_the_cards_that_he_gains_unless_he_has_said_not_to),
        cmocka_unit_test(the_next_player_takes_up_the_set_up_when_the_first_leaves),
    };
    return cmocka_run_group_tests(tests, NULL, tabletop_teardown);
}
