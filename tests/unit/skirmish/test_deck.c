// The Fate Deck, action cards and interrupts.
#include "tests/unit/skirmish/tabletop.h"

#include "server/rules/skirmish/known/deck.h"

static Phrase play(int rank, const char *handle) {
    return phrase("{'verb': 'play_card', 'card': %d, 'man': '%s'}", rank, handle);
}

static void start_with_a_hidden_mans_turn(void) {
    start_play(NO_NERVE);
    give_turn(KATENE);
}

static void start_a_duel(void) {
    start_play(NO_NERVE);
    put_man(TAMAIKOWHA, 30, 5);
    put_man(KEPA, 34, 5);
    give_turn(TAMAIKOWHA);
}

TEST(the_deck_has_22_cards_less_those_of_men_known_to_be_lost) {
    start_play(NULL);
    assert_int_equal(deck_cards_left(&game->board), 22);
    body("c2")->dead = true;
    assert_int_equal(deck_cards_left(&game->board), 22);
    put_man(HIKA, 9, 9);
    body(HIKA)->dead = true;
    put_man(RUA, 9, 12);
    man(RUA)->presence = MAN_BROKEN;
    assert_int_equal(deck_cards_left(&game->board), 20);
}

TEST(an_action_card_waits_for_a_man_of_its_rank) {
    start_with_a_hidden_mans_turn();
    CARDS("2", "3", "4", HIKA, RIDGE, KEPA);
    order(just("pass"));
    assert_int_equal(game->board.action_cards[2].place, CARD_WAITING);
    order(just("pass"));
    assert_true(heard(SPECTATORS, "Ridge collects the Gunman"));
    assert_int_equal(game->board.action_cards[3].place, CARD_WAITING);
    order(just("pass"));
    order(just("hold"));
    assert_int_equal(game->board.action_cards[3].holder, GOVERNMENT);
    assert_int_equal(game->board.action_cards[4].place, CARD_WAITING);
    assert_int_equal(json_array_size(json_object_get(json_object_get(view(SPECTATORS), "cards"), "held")), 2);
}

TEST(the_joker_ends_the_round_and_takes_every_card_back) {
    start_with_a_hidden_mans_turn();
    give_card(GOVERNMENT, 1);
    game->board.action_cards[2].place = CARD_SPENT;
    man(KATENE)->card_turned = true;
    order(just("pass"));
    CARDS("3", "joker", HIKA);
    order(with(just("hold"), "'all': true"));
    assert_int_equal(game->board.round, 2);
    assert_int_equal(deck_cards_left(&game->board), 21);
    assert_false(game->board.unasked[GOVERNMENT]);
}

TEST(before_a_draw_the_side_that_did_not_act_last_is_asked_first) {
    start_with_a_hidden_mans_turn();
    give_card(TE_KOOTIS_MEN, 1);
    give_card(GOVERNMENT, 2);
    order(just("pass"));
    assert_question(ASK_CARD);
    order_as(GOVERNMENT, just("hold"));
    assert_question(ASK_CARD);
    order_as(TE_KOOTIS_MEN, just("hold"));
    assert_question(ASK_ACTION);
}

TEST(a_card_buys_a_turn_for_a_man_of_its_rank_and_is_spent) {
    start_with_a_hidden_mans_turn();
    give_card(GOVERNMENT, 2);
    order(just("pass"));
    refused_for(play(1, KEPA), "do not hold");
    refused_for(play(2, BAKER), "rank is too low");
    order(play(2, KEPA));
    assert_true(board_turn(&game->board)->with_counter);
    assert_int_equal(game->board.action_cards[2].place, CARD_SPENT);
}

TEST(an_interrupt_comes_before_the_dice_and_the_action_then_goes_on) {
    start_a_duel();
    give_card(GOVERNMENT, 1);
    order(fire(TAMAIKOWHA, KEPA, "enfield"));
    assert_question(ASK_INTERRUPT);
    assert_true(heard(GOVERNMENT, "Tamaikowha means to fire at Kepa"));
    order(play(1, KEPA));
    DICE(1, 2, 3, /* then the shot that he interrupted */ 1, 2);
    order(fire(KEPA, TAMAIKOWHA, "carbine"));
    assert_true(heard(SPECTATORS, "Tamaikowha fires"));
}

TEST(an_action_made_impossible_by_an_interrupt_is_lost) {
    start_a_duel();
    give_card(GOVERNMENT, 1);
    order(fire(TAMAIKOWHA, KEPA, "enfield"));
    order(play(1, KEPA));
    DICE(6, 2, 3, /* left arm, flesh wound */ 4, 2);
    order(fire(KEPA, TAMAIKOWHA, "carbine"));
    assert_true(heard(SPECTATORS, "The action is lost. Tamaikowha must recover"));
    assert_int_equal(man(TAMAIKOWHA)->guns[0].loads, 1);
}

TEST(only_a_higher_card_interrupts_a_bought_turn) {
    start_a_duel();
    give_card(TE_KOOTIS_MEN, 1);
    give_card(GOVERNMENT, 2);
    give_card(TE_KOOTIS_MEN, 3);
    order(to("reposition", TAMAIKOWHA, 29, 5));
    order_as(GOVERNMENT, play(2, KEPA));
    order(to("reposition", KEPA, 35, 5));
    refused_for(play(1, MAKARINA), "Only a higher");
    order_as(TE_KOOTIS_MEN, play(3, MAKARINA));
    assert_int_equal(game->board.depth, 3);
    order(just("pass"));
    assert_at(KEPA, 35, 5);
    assert_at(TAMAIKOWHA, 29, 5);
}

TEST(he_who_says_so_is_not_asked_again_until_he_relents) {
    start_a_duel();
    give_card(GOVERNMENT, 1);
    order(to("reposition", TAMAIKOWHA, 29, 5));
    CARDS(RIDGE);
    order_as(GOVERNMENT, with(just("hold"), "'all': true"));
    assert_question(ASK_ACTION);
    order_as(GOVERNMENT, just("ask_again"));
    order_as(GOVERNMENT, just("pass"));
    assert_question(ASK_CARD);
}

TEST(bad_commands_are_refused_by_cause) {
    start_a_duel();
    refused_as(GOVERNMENT, to("move", KEPA, 40, 5), "not_your_turn", "not your turn");
    refused_as(TE_KOOTIS_MEN, just("dance"), "unknown_verb", "dance");
    refused_as(TE_KOOTIS_MEN, to("move", TAMAIKOWHA, 73, 5), "off_table", "off the table");
    refused_as(TE_KOOTIS_MEN, with(by("move", TAMAIKOWHA), "'to': 'north'"), "bad_field",
               "\"to\" must be a place");
    refused_as(TE_KOOTIS_MEN, to("move", "c31", 9, 9), "unknown_piece", "no such piece");
    refused_as(TE_KOOTIS_MEN, to("move", HIKA, 9, 9), "unknown_piece", "no such piece");
    refused_for(to("move", KEPA, 9, 9), "This turn is Tamaikowha's");
    refused_for(just("reveal"), "at this point");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_deck_has_22_cards_less_those_of_men_known_to_be_lost),
        cmocka_unit_test(an_action_card_waits_for_a_man_of_its_rank),
        cmocka_unit_test(the_joker_ends_the_round_and_takes_every_card_back),
        cmocka_unit_test(before_a_draw_the_side_that_did_not_act_last_is_asked_first),
        cmocka_unit_test(a_card_buys_a_turn_for_a_man_of_its_rank_and_is_spent),
        cmocka_unit_test(an_interrupt_comes_before_the_dice_and_the_action_then_goes_on),
        cmocka_unit_test(an_action_made_impossible_by_an_interrupt_is_lost),
        cmocka_unit_test(only_a_higher_card_interrupts_a_bought_turn),
        cmocka_unit_test(he_who_says_so_is_not_asked_again_until_he_relents),
        cmocka_unit_test(bad_commands_are_refused_by_cause),
    };
    return cmocka_run_group_tests(tests, NULL, tabletop_teardown);
}
