// Glimpses, and the umpire's false contacts set beside the real thing.
#include "tests/unit/tupara/exercise.h"

#include <string.h>

#define WOODS .terrain = "bush 1,2 8,9; bush 16,2 23,9", .hidden = true, .british = "close_order 18,20"

// A stand of the hidden unit is really at 20,5, or only seems to be. Either way it shows itself.
static void show_contact(bool real, const char *patch) {
    LAY(WOODS, .options = BY_ORDERS, .maori = real ? "maori 4,5 20,5" : "maori 4,5", .patch = patch);
    if (real) {
        play(MAORI_SIDE, "order s2 order=hold");
    }
    play(MAORI_SIDE, "order s1 order=hold");
    pass();
    play(real ? MAORI_SIDE : UMPIRE, real ? "reveal s2" : "plant_contact unit=maori.u1 at=20,5");
    pass();
}

TEST(a_false_stand_is_seen_shot_at_and_lost_just_as_a_real_one_is) {
    const char *seen[2][2];
    json_t *answers[2];
    for (int real = 0; real < 2; real++) {
        show_contact(real, NULL);
        answers[real] = kept(json_pack("[OOO]", preview(BRITISH, "fire s1 target=b1"),
                                       preview(BRITISH, "assault s1 target=b1"),
                                       ask(BRITISH, "{'ask': 'options', 'piece': 'b1'}")));
        dice("561");
        play(BRITISH, "fire s1 target=b1");
        assert_true(tagged(BRITISH, "b1", "suppressed"));
        play(UMPIRE, "set_state maori.s2 state=ready");
        play(UMPIRE, real ? "set_state maori.s2 state=hidden" : "withdraw_contact maori.s2");
        assert_true(heard(BRITISH, "lost to view"));
        seen[real][0] = transcript(BRITISH);
        seen[real][1] = transcript(SPECTATORS);
    }
    assert_true(json_equal(answers[0], answers[1]));
    assert_string_equal(seen[0][0], seen[1][0]);
    assert_string_equal(seen[0][1], seen[1][1]);
}

TEST(its_supposed_owner_knows_it_for_false_and_cannot_use_it) {
    show_contact(false, NULL);
    pass();
    assert_null(piece(MAORI_SIDE, "s2"));
    assert_true(lookup_is(mark_in(view(MAORI_SIDE), "contact"), "label", "False contact"));
    assert_true(refuses(MAORI_SIDE, "fire s2 target=a1", "no such piece"));
    assert_true(tagged(UMPIRE, "maori.s2", "false"));
    assert_false(lookup_holds(piece(UMPIRE, "maori.s2"), "known_to", "british"));
    assert_true(refuses(UMPIRE, "withdraw_contact maori.s1", "not a false contact"));
    assert_true(refuses(UMPIRE, "plant_contact unit=maori.u1 at=18,18", "near enough"));
}

static void assert_found_out(void) {
    assert_true(heard(BRITISH, "proves to be nothing"));
    assert_null(piece(BRITISH, "b1"));
    assert_int_equal(lookup_int(json_object_get(facts(BRITISH), "losses"), "maori"), 0);
}

TEST(it_is_found_out_when_killed_charged_or_approached) {
    show_contact(false, NULL);
    dice("666");
    play(BRITISH, "fire s1 target=b1");
    assert_found_out();
    show_contact(false, NULL);
    play(BRITISH, "assault s1 target=b1");
    assert_found_out();
    assert_string_equal(step(BRITISH), "act");
    show_contact(false, NULL);
    play(BRITISH, "move s1 to=20,8.5");
    assert_non_null(piece(BRITISH, "b1"));
    play(BRITISH, "move s1 to=20,7");
    assert_found_out();
}

TEST(it_does_not_join_its_units_fight) {
    LAY(WOODS, .options = BY_ORDERS, .maori = "maori 18,12");
    play(MAORI_SIDE, "order s1 order=hold");
    play(UMPIRE, "plant_contact unit=maori.u1 at=18,9.7");
    play(BRITISH, "assault s1 target=b1");
    assert_non_null(piece(BRITISH, "b2"));
    dice("61");
    play(BRITISH, "fight");
    assert_true(heard(BRITISH, "proves to be nothing"));
    assert_true(lookup_is(json_object_get(view(BRITISH), "outcome"), "reason", "wiped_out"));
}

TEST(it_neither_holds_nor_contests_ground) {
    show_contact(false, "{'victory': {'objectives': ['t2']}}");
    play(BRITISH, "move s1 to=17,8.3");
    assert_null(json_object_get(facts(BRITISH), "held"));
    pass();
    play(MAORI_SIDE, "pass");
    assert_found_out();
    assert_true(lookup_is(json_object_get(view(BRITISH), "outcome"), "winner", "british"));

    LAY(WOODS, .maori = "maori 4,5", .patch = "{'victory': {'objectives': ['t2']}}");
    play(UMPIRE, "plant_contact unit=british.u1 at=20,5");
    pass();
    pass();
    assert_true(heard(MAORI_SIDE, "proves to be nothing"));
    assert_null(json_object_get(view(BRITISH), "outcome"));
}

TEST(a_false_ghost_stirs_and_goes_as_a_real_one_does) {
    const char *seen[2];
    for (int real = 0; real < 2; real++) {
        LAY(.terrain = "bush 1,2 8,9; fern 0,12 24,14", .hidden = true, .british = "close_order 12,22",
            .maori = real ? "maori 4,5" : "maori 7,3", .options = "{'ghosts': true}");
        pass();
        play(real ? MAORI_SIDE : UMPIRE, real ? "sneak s1" : "plant_contact form=ghost side=maori at=4,5");
        assert_int_equal(enemies_seen(BRITISH, "ghost"), 1);
        play(real ? MAORI_SIDE : UMPIRE, real ? "hide s2" : "withdraw_contact maori.s3");
        seen[real] = transcript(BRITISH);
    }
    assert_string_equal(seen[0], seen[1]);
}

TEST(a_false_stand_stays_behind_when_its_unit_becomes_a_ghost) {
    LAY(.terrain = "bush 1,2 8,9; fern 0,12 24,14", .hidden = true, .british = "close_order 12,22",
        .maori = "maori 4,5", .options = "{'ghosts': true}");
    pass();
    play(UMPIRE, "plant_contact unit=maori.u1 at=20,5");
    play(MAORI_SIDE, "sneak s1");
    assert_int_equal(enemies_seen(BRITISH, "ghost"), 1);
    assert_int_equal(enemies_seen(BRITISH, "stand"), 1);
}

TEST(a_glimpse_is_for_one_side_and_a_false_one_reads_the_same) {
    const char *seen[2];
    for (int real = 0; real < 2; real++) {
        LAY(WOODS, .maori = real ? "maori 20,5" : "maori 4,5");
        play_unseen_by(MAORI_SIDE, real ? "reveal_piece maori.s1"
                                        : "plant_contact form=glimpse side=maori kind=maori at=20,5");
        assert_true(heard(BRITISH, "a glimpse in the bush: Māori foot"));
        assert_string_equal(lookup_text(mark_in(view(UMPIRE), "contact"), "label"),
                            real ? "Māori foot, 06:00" : "Māori foot, 06:00 (false)");
        assert_int_equal(lookup_holds(piece(UMPIRE, "maori.s1"), "known_to", "british"), real);
        seen[real] = transcript(BRITISH);
    }
    assert_string_equal(seen[0], seen[1]);
    assert_true(refuses(UMPIRE, "reveal_piece british.s1", "in view already"));
    assert_true(refuses(UMPIRE, "plant_contact form=glimpse side=maori kind=gun at=12,12", "Nothing real"));
}

TEST(a_glimpse_goes_stale_and_goes_when_visited_or_withdrawn) {
    LAY(WOODS, .maori = "maori 20,5");
    play(UMPIRE, "reveal_piece maori.s1");
    play_unseen_by(BRITISH, "move_piece maori.s1 to=4,5");
    assert_non_null(strstr(lookup_text(mark_in(view(UMPIRE), "contact"), "label"), "(stale)"));
    play(UMPIRE, "move_piece british.s1 to=20,5.5");
    assert_null(mark_in(view(BRITISH), "contact"));
    play(UMPIRE, "reveal_piece maori.s1");
    play_unseen_by(MAORI_SIDE, "withdraw_contact mark=glimpse-a2");
    assert_null(mark_in(view(BRITISH), "contact"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        EXERCISE(a_false_stand_is_seen_shot_at_and_lost_just_as_a_real_one_is),
        EXERCISE(its_supposed_owner_knows_it_for_false_and_cannot_use_it),
        EXERCISE(it_is_found_out_when_killed_charged_or_approached),
        EXERCISE(it_does_not_join_its_units_fight),
        EXERCISE(it_neither_holds_nor_contests_ground),
        EXERCISE(a_false_ghost_stirs_and_goes_as_a_real_one_does),
        EXERCISE(a_false_stand_stays_behind_when_its_unit_becomes_a_ghost),
        EXERCISE(a_glimpse_is_for_one_side_and_a_false_one_reads_the_same),
        EXERCISE(a_glimpse_goes_stale_and_goes_when_visited_or_withdrawn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
