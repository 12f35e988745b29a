// The umpire's view, and his acts on real pieces.
#include "tests/unit/tupara/exercise.h"

// Two Māori stands hide in the west wood, one in a pit. The British stand in the open, to the south.
#define WOODS                                                                                                \
    .terrain = "bush 1,2 8,9; bush 16,2 23,9", .hidden = true, .british = "close_order 12,22 13.3,22",       \
    .maori = "maori 4,5 6,7; rifle_pit 4,5"
#define RESERVES                                                                                             \
    "{'units': [{'name': 'Line', 'type': 'close_order', 'stands': [{'at': [12, 22]}]},"                      \
    " {'name': 'Horse', 'type': 'mounted', 'stands': 2, 'arrives': {'time': '12:00', 'at': [3, 22]}}]}"

TEST(he_sees_the_truth_and_who_knows_it) {
    LAY(WOODS);
    play(MAORI_SIDE, "order s1 order=hold");
    assert_true(tagged(UMPIRE, "maori.s1", "hidden") && tagged(UMPIRE, "maori.w1", "camouflaged"));
    assert_true(lookup_is(json_object_get(piece(UMPIRE, "maori.s1"), "facts"), "order", "hold"));
    assert_true(lookup_holds(piece(UMPIRE, "maori.s1"), "known_to", "maori"));
    assert_false(lookup_holds(piece(UMPIRE, "maori.s1"), "known_to", "british"));
    assert_true(lookup_holds(piece(UMPIRE, "british.s1"), "known_to", "maori"));
    assert_null(json_object_get(view(UMPIRE), "prompt"));
    json_t *sight = ask(UMPIRE, "{'ask': 'sight', 'from': [100, 1200], 'to': [3000, 1200]}");
    assert_true(lookup_is(json_object_get(sight, "facts"), "blocker", "t1"));
}

TEST(a_hidden_stand_is_moved_unseen_unless_it_lands_in_the_open) {
    LAY(WOODS);
    play_unseen_by(BRITISH, "move_piece maori.s2 to=20,5");
    assert_true(is_at(MAORI_SIDE, "s2", 20, 5) && heard(MAORI_SIDE, "moved by the umpire"));
    assert_true(heard(UMPIRE, "maori 2 is put down in the bush"));
    play(UMPIRE, "move_piece maori.s2 to=12,5 toward=24,5");
    assert_true(is_at(BRITISH, "b1", 12, 5));
    assert_int_equal(lookup_int(piece(BRITISH, "b1"), "facing"), 90);
}

TEST(a_unit_that_is_put_among_hidden_men_finds_them) {
    LAY(WOODS);
    assert_true(refuses(UMPIRE, "move_piece british.s1 to=6,7", "in the way"));
    assert_true(refuses(UMPIRE, "move_piece british.s1 to=30,7", "off the table"));
    assert_true(refuses(UMPIRE, "move_piece s1 to=6,3", "no such piece"));
    play(UMPIRE, "move_piece british.s1 to=6,3 together");
    assert_true(is_at(BRITISH, "s1", 6, 3) && is_at(BRITISH, "s2", 7.3, 3));
    assert_int_equal(enemies_seen(BRITISH, "stand"), 1); // not the one in the pit
}

TEST(works_take_their_men_with_them) {
    LAY(WOODS);
    play_unseen_by(BRITISH, "move_piece maori.w1 to=20,5");
    assert_true(is_at(MAORI_SIDE, "w1", 20, 5) && is_at(MAORI_SIDE, "s1", 20, 5));
    play(UMPIRE, "move_piece maori.w1 to=12,12");
    assert_true(is_at(BRITISH, "b1", 12, 12) && is_at(BRITISH, "b2", 12, 12));
    play(UMPIRE, "move_piece maori.w1 to=20,5");
    assert_true(is_at(BRITISH, "b1", 20, 5));
    play(UMPIRE, "set_state maori.w1 state=hidden");
    assert_int_equal(enemies_seen(BRITISH, "works"), 0);
    assert_true(tagged(MAORI_SIDE, "w1", "camouflaged"));
}

TEST(pieces_are_added_hidden_or_in_view) {
    LAY(WOODS);
    play_unseen_by(BRITISH, "add_piece unit=maori.u1 at=20,5");
    play_unseen_by(BRITISH, "add_piece side=maori kind=trench at=20,7.5");
    play_unseen_by(MAORI_SIDE, "add_piece side=british kind=sniper at=18,3 state=hidden");
    assert_true(lookup_is(piece(MAORI_SIDE, "s3"), "name", "maori 3") &&
                !tagged(MAORI_SIDE, "s3", "command"));
    assert_true(tagged(MAORI_SIDE, "w2", "camouflaged") && tagged(BRITISH, "s3", "hidden"));
    play(UMPIRE, "add_piece side=maori kind=bunker at=12,12");
    assert_int_equal(enemies_seen(BRITISH, "works"), 1);
    assert_true(refuses(UMPIRE, "add_piece side=british kind=trench at=20,7.5", "works are in the way"));
    assert_true(refuses(UMPIRE, "add_piece side=maori kind=dummy at=3,3", "without Ghosts"));
    for (int i = 2; i < 8; i++) {
        play(UMPIRE, phrase("add_piece unit=british.u1 at=%d,18", 2 * i).text);
    }
    assert_true(refuses(UMPIRE, "add_piece unit=british.u1 at=20,18", "no more than 8"));
}

TEST(a_removal_is_a_loss_only_if_he_says) {
    LAY(WOODS);
    play_unseen_by(BRITISH, "remove_piece maori.w1");
    play_unseen_by(BRITISH, "remove_piece maori.s2");
    assert_null(piece(MAORI_SIDE, "w1"));
    play(UMPIRE, "remove_piece british.s2 loss");
    assert_int_equal(lookup_int(json_object_get(facts(SPECTATORS), "losses"), "british"), 1);
    assert_int_equal(lookup_int(json_object_get(facts(SPECTATORS), "losses"), "maori"), 0);
    play(UMPIRE, "remove_piece maori.s1");
    assert_true(lookup_is(json_object_get(view(SPECTATORS), "outcome"), "winner", "british"));
}

TEST(states_are_set) {
    LAY(WOODS);
    play_unseen_by(BRITISH, "set_state maori.s2 state=veteran");
    play_unseen_by(BRITISH, "set_state maori.s2 state=prone");
    play(UMPIRE, "set_state maori.s2 state=suppressed");
    assert_true(tagged(BRITISH, "b1", "suppressed") && tagged(BRITISH, "b1", "veteran") &&
                tagged(BRITISH, "b1", "prone"));
    assert_true(refuses(UMPIRE, "set_state maori.s2 state=hidden", "not ready"));
    assert_true(refuses(UMPIRE, "set_state british.s1 state=hidden", "in the open"));
    assert_true(refuses(UMPIRE, "set_state maori.w1 state=pinned", "only be hidden or shown"));
    play(UMPIRE, "set_state british.s1 state=unloaded");
    assert_true(refuses(BRITISH, "fire s1 target=b1", "has fired") && tagged(MAORI_SIDE, "a1", "no_fire"));
    play(UMPIRE, "set_state british.s1 state=loaded");
    assert_true(allows(BRITISH, "fire s1 target=b1") && !tagged(MAORI_SIDE, "a1", "no_fire"));
    play(UMPIRE, "set_state maori.s2 state=ready");
    play(UMPIRE, "set_state maori.s2 state=hidden");
    assert_int_equal(enemies_seen(BRITISH, "stand"), 0);
    assert_non_null(mark_in(view(BRITISH), "contact"));
}

TEST(a_ghost_is_shown_or_hidden) {
    LAY(WOODS, .options = "{'ghosts': true}", .british_patch = "{'hidden': true}");
    play(UMPIRE, "move_piece british.s1 to=20,5 together");
    play(UMPIRE, "set_state british.s1 state=hidden");
    play(UMPIRE, "set_state british.s2 state=hidden");
    pass();
    play(MAORI_SIDE, "sneak s1");
    assert_true(lookup_is(piece(UMPIRE, "maori.s3"), "note", "maori (2)"));
    assert_false(lookup_holds(piece(UMPIRE, "maori.s3"), "known_to", "british"));
    assert_true(refuses(UMPIRE, "remove_piece maori.s3", "A unit is under"));
    play(UMPIRE, "set_state maori.s3 state=hidden");
    assert_true(tagged(MAORI_SIDE, "s1", "hidden"));
    play(MAORI_SIDE, "sneak s1");
    play(UMPIRE, "set_state maori.s3 state=shown");
    assert_int_equal(enemies_seen(BRITISH, "stand"), 2);
}

TEST(reserves_come_on_early_and_only_once) {
    LAY(WOODS, .british_patch = RESERVES);
    play(UMPIRE, "reinforce unit=british.u2");
    assert_true(is_at(BRITISH, "s2", 3, 22) && heard(MAORI_SIDE, "Horse 2 is revealed: it has just arrived"));
    assert_true(refuses(UMPIRE, "reinforce unit=british.u2", "not waiting to arrive"));
}

TEST(a_unit_never_forms_up_round_a_hidden_enemy) {
    LAY(WOODS);
    play(UMPIRE, "move_piece maori.s2 to=18.7,5");
    assert_true(
        refuses(UMPIRE, "reinforce side=british kind=loose_order at=20,5 state=hidden", "in the way"));
    play(UMPIRE, "move_piece maori.s2 to=18,8");
    play_unseen_by(MAORI_SIDE, "reinforce side=british kind=loose_order at=20,5 state=hidden");
}

TEST(a_new_unit_has_a_name_a_commander_and_a_card) {
    LAY(WOODS);
    play_unseen_by(BRITISH, "reinforce side=maori kind=maori at=20,5 name=Tūhoe quality=veteran");
    assert_true(tagged(MAORI_SIDE, "s3", "command") && tagged(MAORI_SIDE, "s5", "veteran"));
    assert_true(
        lookup_is(json_object_get(json_object_get(view(MAORI_SIDE), "panels"), "u2"), "title", "Tūhoe"));
    pass();
    play(MAORI_SIDE, "reveal s4");
    assert_true(heard(BRITISH, "Tūhoe 1 is revealed"));
    for (int i = 0; i < 3; i++) {
        play(UMPIRE, phrase("reinforce side=british kind=general at=%d,18", 2 + 2 * i).text);
    }
    assert_true(refuses(UMPIRE, "reinforce side=british kind=general at=12,18", "no more than 3 generals"));
}

TEST(pieces_are_left_alone_while_something_is_under_way) {
    LAY(WOODS, .options = "{'quick_start': false, 'reactions': 'always'}");
    assert_true(refuses(UMPIRE, "remove_piece maori.s1", "until both sides have deployed"));
    assert_null(json_object_get(view(UMPIRE), "acts"));
    play(BRITISH, "ready");
    play(MAORI_SIDE, "ready");
    play(BRITISH, "move s1 to=12,18");
    assert_true(refuses(UMPIRE, "remove_piece british.s1", "A move is under way"));
    assert_true(allows(UMPIRE, "reveal_piece maori.s1"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        EXERCISE(he_sees_the_truth_and_who_knows_it),
        EXERCISE(a_hidden_stand_is_moved_unseen_unless_it_lands_in_the_open),
        EXERCISE(a_unit_that_is_put_among_hidden_men_finds_them),
        EXERCISE(works_take_their_men_with_them),
        EXERCISE(pieces_are_added_hidden_or_in_view),
        EXERCISE(a_removal_is_a_loss_only_if_he_says),
        EXERCISE(states_are_set),
        EXERCISE(a_ghost_is_shown_or_hidden),
        EXERCISE(reserves_come_on_early_and_only_once),
        EXERCISE(a_unit_never_forms_up_round_a_hidden_enemy),
        EXERCISE(a_new_unit_has_a_name_a_commander_and_a_card),
        EXERCISE(pieces_are_left_alone_while_something_is_under_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
