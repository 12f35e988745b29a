// Double-blind play (section 16): fire, reactions and close combat.
#include "tests/unit/tupara/exercise.h"

#define BLIND(more) .options = "{'double_blind': true" more "}"

// From 12,2 the bush hides the line y = 20 between x = 7.5 and x = 16.5.
#define SCREEN .terrain = "bush 10,10 14,14"

static int losses(Seat viewer, const char *role) {
    return (int)lookup_int(json_object_get(facts(viewer), "losses"), role);
}

TEST(spectators_only_hear_fire_and_are_not_told_why_the_initiative_passes) {
    LAY(.british = "maori 12,20", .maori = "maori 12,2", BLIND(""));
    dice("123");
    play(BRITISH, "fire s1 target=b1");
    assert_true(heard(MAORI_SIDE, "Māori foot 1 fires at maori 1"));
    assert_null(event(MAORI_SIDE, "heard"));
    assert_null(json_object_get(event(SPECTATORS, "heard"), "side"));
    assert_null(event(SPECTATORS, "shot"));
    assert_true(heard(SPECTATORS, "The initiative passes to Māori."));
    assert_true(heard(BRITISH, "the fire missed") && !heard(MAORI_SIDE, "the fire missed"));
    assert_int_equal(dice_thrown_from(STREAM_PUBLIC), 0);
}

TEST(losses_are_known_to_those_who_saw_them_and_to_all_at_the_end) {
    LAY(.british = "maori 12,20", .maori = "maori 12,2; general 1,1", BLIND(""),
        .patch = "{'clock': {'end': '06:30'}}");
    dice("666");
    play(BRITISH, "fire s1 target=b2");
    assert_true(losses(BRITISH, "maori") == 1 && losses(MAORI_SIDE, "maori") == 1);
    assert_int_equal(losses(SPECTATORS, "maori"), 0);
    assert_null(mark_in(view(BRITISH), "contact"));
    pass();
    dice("6");
    play(MAORI_SIDE, "pass");
    assert_int_equal(losses(SPECTATORS, "maori"), 1);
}

TEST(a_mortar_that_is_not_seen_gives_its_target_only_the_result) {
    LAY(SCREEN, .british = "mortar 12,20; general 2,20", .maori = "maori 12,2", BLIND(""));
    dice("511");
    play(BRITISH, "fire s1 target=b1");
    json_t *shot = event(MAORI_SIDE, "shot");
    assert_string_equal(lookup_text(shot, "text"), "Somebody unseen fires at maori 1, which is pinned.");
    assert_true(json_object_get(shot, "from") == NULL && json_object_get(shot, "rolls") == NULL);
}

TEST(recon_by_fire_is_heard_and_whoever_it_finds_out_of_sight_leaves_a_mark) {
    LAY(.terrain = "bush 2,2 22,6; fern 16,8 24,10", .hidden = true, .british = "maori 12,20",
        .maori = "maori 20,4", BLIND(""));
    dice("6");
    play(BRITISH, "recon s1 feature=t1");
    assert_true(event(MAORI_SIDE, "heard") != NULL && event(MAORI_SIDE, "recon") == NULL);
    assert_true(heard(MAORI_SIDE, "recon by fire has found it"));
    assert_int_equal(enemies_seen(BRITISH, "stand"), 0);
    assert_true(is_near(mark_keyed(BRITISH, "contact-b1"), "at", 20, 4));
    assert_int_equal(initiative(), BRITISH);
}

TEST(a_breach_is_public_and_opens_the_view_but_a_failure_is_only_heard) {
    LAY(.terrain = "palisade 6,10 18,10", .british = "gun 12,20", .maori = "general 12,2", BLIND(""));
    dice("1111");
    play(BRITISH, "bombard s1 feature=t1");
    assert_true(event(MAORI_SIDE, "heard") != NULL && event(MAORI_SIDE, "shot") == NULL);
    pass();
    dice("6661");
    play(BRITISH, "bombard s1 feature=t1");
    assert_true(heard(SPECTATORS, "An unseen gun breaches the palisade"));
    assert_true(is_at(MAORI_SIDE, "a1", 12, 20) && is_at(BRITISH, "b1", 12, 2));
}

TEST(a_search_and_its_failure_are_kept_from_those_who_do_not_see_it) {
    LAY(.terrain = "bush 10,10 14,14; bush 10,18 14,22", .british = "maori 12,20", .maori = "maori 12,2",
        BLIND(""));
    int before = frames(MAORI_SIDE) + frames(SPECTATORS);
    dice("2");
    play(BRITISH, "search s1");
    assert_true(heard(BRITISH, "The search finds nothing"));
    assert_true(refuses(BRITISH, "search s1", "has been searched"));
    assert_int_equal(frames(MAORI_SIDE) + frames(SPECTATORS), before);
}

TEST(powder_smoke_is_shown_only_to_those_with_sight_of_it) {
    LAY(.terrain = "bush 10,0 14,4", .hidden = true, .british = "maori 12,20", .maori = "maori 12,2",
        BLIND(", 'powder_smoke': true"));
    pass();
    dice("552");
    play(MAORI_SIDE, "fire s1 target=a1");
    assert_true(event(BRITISH, "smoke") != NULL && event(SPECTATORS, "smoke") == NULL);
}

TEST(an_enemy_who_comes_into_view_during_a_move_fires_by_his_orders_with_no_wait) {
    LAY(SCREEN, .british = "maori 12,20", .maori = "maori 12,2", BLIND(""));
    dice("511");
    play(BRITISH, "move s1 to=22,20");
    assert_string_equal(step(BRITISH), "act");
    assert_true(is_near(piece(BRITISH, "s1"), "at", 16.5, 20));
    assert_true(heard(BRITISH, "Māori foot 1 fires at maori 1, which is pinned"));
}

TEST(a_mover_that_is_missed_and_goes_out_of_sight_is_shot_at_while_in_view) {
    LAY(.terrain = "bush 0,10 10,14; bush 14,10 24,14", .british = "maori 2,20", .maori = "maori 12,2",
        BLIND(""));
    dice("123");
    play(BRITISH, "move s1 to=22,20");
    assert_true(lookup_is(event(MAORI_SIDE, "shot"), "target", "a1") &&
                lookup_is(event(BRITISH, "shot"), "piece", "b1"));
    assert_true(events_of(MAORI_SIDE, "sighted") == 1 && events_of(BRITISH, "move") == 1);
    assert_int_equal(enemies_seen(MAORI_SIDE, "stand") + enemies_seen(BRITISH, "stand"), 0);
}

TEST(a_wait_shows_the_defender_only_the_first_stretch_that_he_sees) {
    LAY(SCREEN, .british = "maori 12,20; general 2,22", .maori = "maori 12,2", BLIND(""));
    play(BRITISH, "move s1 to=22,20");
    json_t *move = json_object_get(json_object_get(view(MAORI_SIDE), "prompt"), "facts");
    assert_true(is_near(move, "from", 16.5, 20) && is_near(move, "to", 22, 20));
    assert_true(is_near(piece(MAORI_SIDE, "a2"), "at", 16.5, 20) && is_at(BRITISH, "s1", 12, 20));
    assert_null(mark_in(view(SPECTATORS), "path"));
    dice("511");
    play(MAORI_SIDE, "react s1 at=20,20");
    assert_true(is_at(BRITISH, "s1", 20, 20) && is_at(MAORI_SIDE, "a2", 20, 20));
}

TEST(standing_orders_in_a_wait_go_for_the_whole_move) {
    LAY(SCREEN, .british = "maori 2,20", .maori = "maori 12,2", BLIND(""));
    play(MAORI_SIDE, "order s1 order=area at=21,20");
    play(BRITISH, "move s1 to=22,20");
    dice("511");
    play(MAORI_SIDE, "by_orders");
    assert_true(is_near(piece(MAORI_SIDE, "a2"), "at", 18, 20));
}

TEST(always_waits_for_an_enemy_in_view_who_has_sight_of_the_move_though_he_cannot_fire) {
    LAY(SCREEN, .british = "maori 2,20; maori 12,20", .maori = "general 12,2",
        BLIND(", 'reactions': 'always'"));
    play(BRITISH, "move s2 to=13,20");
    assert_string_equal(step(BRITISH), "act");
    play(BRITISH, "move s1 to=3,20");
    assert_string_equal(step(MAORI_SIDE), "react");
}

TEST(the_game_does_not_wait_for_an_enemy_that_only_a_hidden_stand_sees) {
    LAY(.terrain = "bush 10,10 14,14; bush 0,0 4,4; bush 10,0 14,4", .hidden = true, .british = "maori 12,20",
        .maori = "maori 2,2; maori 12,2", BLIND(""));
    play(BRITISH, "order s1 order=hold");
    pass();
    assert_int_equal(enemies_seen(MAORI_SIDE, "stand"), 1);
    play(MAORI_SIDE, "move s2 to=23,2");
    assert_true(is_at(MAORI_SIDE, "s2", 23, 2));
}

TEST(a_close_combat_is_fought_by_each_sides_own_numbers_and_kept_from_spectators) {
    LAY(.british = "maori 12,20 13.3,20", .maori = "general 1,1; mounted 12,10 13.3,10",
        BLIND(", 'reactions': 'seen'"));
    int before = frames(SPECTATORS);
    play(BRITISH, "assault s1 target=b2 together");
    assert_string_equal(step(BRITISH), "assault");
    assert_int_equal(frames(SPECTATORS), before);
    play(BRITISH, "fight");
    assert_string_equal(step(MAORI_SIDE), "pair");
    assert_string_equal(lookup_text(json_object_get(view(SPECTATORS), "waiting"), "text"),
                        "Waiting for Māori to react.");
    dice("61 61");
    play(MAORI_SIDE, "pair");
    assert_true(events_of(BRITISH, "melee") == 2 && events_of(SPECTATORS, "melee") == 0);
    assert_int_equal(losses(BRITISH, "maori"), 2);
    assert_int_equal(dice_thrown_from(STREAM_PUBLIC), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        EXERCISE(spectators_only_hear_fire_and_are_not_told_why_the_initiative_passes),
        EXERCISE(losses_are_known_to_those_who_saw_them_and_to_all_at_the_end),
        EXERCISE(a_mortar_that_is_not_seen_gives_its_target_only_the_result),
        EXERCISE(recon_by_fire_is_heard_and_whoever_it_finds_out_of_sight_leaves_a_mark),
        EXERCISE(a_breach_is_public_and_opens_the_view_but_a_failure_is_only_heard),
        EXERCISE(a_search_and_its_failure_are_kept_from_those_who_do_not_see_it),
        EXERCISE(powder_smoke_is_shown_only_to_those_with_sight_of_it),
        EXERCISE(an_enemy_who_comes_into_view_during_a_move_fires_by_his_orders_with_no_wait),
        EXERCISE(a_mover_that_is_missed_and_goes_out_of_sight_is_shot_at_while_in_view),
        EXERCISE(a_wait_shows_the_defender_only_the_first_stretch_that_he_sees),
        EXERCISE(standing_orders_in_a_wait_go_for_the_whole_move),
        EXERCISE(always_waits_for_an_enemy_in_view_who_has_sight_of_the_move_though_he_cannot_fire),
        EXERCISE(the_game_does_not_wait_for_an_enemy_that_only_a_hidden_stand_sees),
        EXERCISE(a_close_combat_is_fought_by_each_sides_own_numbers_and_kept_from_spectators),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
