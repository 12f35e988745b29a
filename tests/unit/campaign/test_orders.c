// Orders, and marching by them.
#include "tests/unit/campaign/district.h"

TEST(a_preview_gives_the_way_and_the_hour_and_the_march_keeps_them) {
    district_open(NULL);
    ask(COLONEL, "{'ask': 'preview', 'command': {'verb': 'march', 'piece': 'f1', 'to': 'glade'}}");
    assert_string_equal(answered("text"), "Column: March to Glade by Ford, arriving on day 1, 14:00.");
    assert_string_equal(answered("order.line"), "[[1016,2032],[1778,2540],[2540,2032],[3556,508]]");
    order(COLONEL, "{'verb': 'march', 'piece': 'f1', 'to': 'glade'}");
    deadline();
    assert_true(was_told(COLONEL, "Column: reached Glade at 14:00"));
    assert_seen(COLONEL, "campaign.forces.f1.order.standing", "true");
}

TEST(a_long_march_goes_on_without_new_orders) {
    district_open(NULL);
    order(MAJOR, "{'verb': 'march', 'piece': 'f1', 'to': 'camp'}");
    const char *dusk = seen(MAJOR, "campaign.forces.f1.order.dusk");
    deadline();
    assert_seen(MAJOR, "campaign.forces.f1.where.along", "720");
    assert_seen(MAJOR, "campaign.forces.f1.where.at", dusk);
    deadline();
    deadline();
    assert_true(was_told(MAJOR, "reached Camp at 12:00"));
}

TEST(a_force_may_turn_back_or_stop_on_a_route) {
    district_open(NULL);
    order(MAJOR, "{'verb': 'march', 'piece': 'f1', 'to': 'camp'}");
    order(COLONEL, "{'verb': 'march', 'piece': 'f1', 'to': 'ford~glade', 'along': 90}");
    deadline();
    assert_seen(COLONEL, "campaign.forces.f1.where.along", "90");
    order(MAJOR, "{'verb': 'march', 'piece': 'f1', 'to': 'port'}");
    order(COLONEL, "{'verb': 'march', 'piece': 'f1', 'to': 'ford~glade', 'along': 30}");
    deadline();
    assert_seen(MAJOR, "campaign.forces.f1.where.site", "port");
    assert_seen(COLONEL, "campaign.forces.f1.where.along", "30");
}

TEST(the_slowest_stand_sets_the_pace_and_guns_keep_out_of_the_bush) {
    district_open(NULL);
    assert_has(refusal_of(MAJOR, "{'verb': 'march', 'piece': 'f1', 'to': 'glade'}"), "too rough");
    order(MAJOR, "{'verb': 'split', 'piece': 'f1', 'unit': 'u1'}");
    order(MAJOR, "{'verb': 'march', 'piece': 'f2', 'to': 'camp'}");
    assert_seen(MAJOR, "campaign.forces.f2.order.arrives.hour", "15");
    order(MAJOR, "{'verb': 'scout', 'piece': 'f2', 'to': 'camp'}");
    assert_seen(MAJOR, "campaign.forces.f2.order.arrives.hour", "20");
}

TEST(via_chooses_the_way) {
    district_open(NULL);
    order(RANGATIRA, "{'verb': 'march', 'piece': 'f1', 'to': 'camp', 'via': ['glade']}");
    assert_seen(RANGATIRA, "campaign.forces.f1.order.path", "['glade','ford','camp']");
    assert_seen(RANGATIRA, "campaign.forces.f1.order.arrives.hour", "10");
}

TEST(splits_and_joins_share_out_the_stands) {
    district_open(NULL);
    order(COLONEL, "{'verb': 'split', 'piece': 'f1', 'take': {'u1': 3, 'u2': 2}, 'name': 'Picket', "
                   "'headquarters': true}");
    assert_seen(COLONEL, "campaign.forces.f1.stands", "5");
    assert_seen(COLONEL, "campaign.forces.f2.headquarters", "true");
    assert_has(refusal_of(COLONEL, "{'verb': 'split', 'piece': 'f1', 'unit': 'u1'}"), "at least one stand");
    assert_has(refusal_of(COLONEL, "{'verb': 'split', 'piece': 'f1', 'unit': 'u2'}"), "has none of Rangers");
    assert_has(refusal_of(COLONEL, "{'verb': 'split', 'piece': 'f1', 'take': {'u1': 6}}"), "from 0 to 5");
    assert_has(refusal_of(COLONEL, "{'verb': 'split', 'piece': 'f1', 'take': {'u9': 1}}"), "names no unit");
    order(COLONEL, "{'verb': 'join', 'piece': 'f2', 'target': 'f1'}");
    assert_seen(COLONEL, "campaign.forces.f1.stands", "10");
    assert_seen(COLONEL, "campaign.forces.f1.headquarters", "true");
    assert_seen(COLONEL, "campaign.forces.f2", "absent");
}

static void join_diggers(int diggers) {
    district_open(NULL);
    order(RANGATIRA, phrase("{'verb': 'split', 'piece': 'f1', 'take': {'u1': %d}}", diggers).text);
    order(RANGATIRA, "{'verb': 'dig_in', 'piece': 'f2'}");
    deadline();
    assert_seen(RANGATIRA, "campaign.forces.f2.dug_in", "true");
    order(RANGATIRA, "{'verb': 'join', 'piece': 'f1', 'target': 'f2'}");
}

TEST(forces_that_join_share_out_their_digging) {
    join_diggers(1);
    assert_seen(RANGATIRA, "campaign.forces.f2.dug_in", "absent");
    deadline();
    assert_seen(RANGATIRA, "campaign.forces.f2.dug_in", "true");
    join_diggers(5);
    assert_seen(RANGATIRA, "campaign.forces.f2.dug_in", "true");
}

TEST(a_force_marches_to_where_the_one_it_joins_is_going) {
    district_open(NULL);
    order(COLONEL, "{'verb': 'split', 'piece': 'f1', 'unit': 'u2'}");
    order(COLONEL, "{'verb': 'march', 'piece': 'f2', 'to': 'ford'}");
    deadline();
    order(COLONEL, "{'verb': 'join', 'piece': 'f1', 'target': 'f2'}");
    assert_has(refusal_of(COLONEL, "{'verb': 'join', 'piece': 'f2', 'target': 'f1'}"), "already on its way");
    order(COLONEL, "{'verb': 'march', 'piece': 'f2', 'to': 'ford~glade'}");
    deadline();
    assert_seen(COLONEL, "campaign.forces.f2.stands", "10");
    assert_true(was_told(COLONEL, "12:00. Column: joined Detachment 2 in the bush"));
}

TEST(there_is_a_limit_to_forces_and_decoys) {
    district_open(NULL);
    order(COLONEL, "{'verb': 'decoy', 'piece': 'f1', 'to': 'ford'}");
    assert_has(refusal_of(COLONEL, "{'verb': 'decoy', 'piece': 'f1', 'to': 'ford'}"), "no more decoys");
    assert_has(refusal_of(COLONEL, "{'verb': 'ambush', 'piece': 'f2'}"), "is a decoy");
    assert_has(refusal_of(COLONEL, "{'verb': 'disband', 'piece': 'f1'}"), "Only a decoy");
    order(COLONEL, "{'verb': 'disband', 'piece': 'f2'}");
    assert_seen(COLONEL, "campaign.decoys", "1");
    while (troops_raise(&district()->beliefs[COLONEL].troops, NULL, (Spot){0}) != NULL) {
    }
    assert_has(refusal_of(COLONEL, "{'verb': 'split', 'piece': 'f1', 'unit': 'u2'}"), "12 forces");
}

TEST(standing_orders_fill_the_rest_of_the_day_and_works_stay_behind) {
    district_open(NULL);
    order(COLONEL, "{'verb': 'standing', 'piece': 'f1', 'idle': 'dig_in'}");
    order(COLONEL, "{'verb': 'march', 'piece': 'f1', 'to': 'glade'}");
    deadline();
    assert_seen(COLONEL, "campaign.forces.f1.dug_in", "absent");
    deadline();
    assert_seen(COLONEL, "campaign.forces.f1.dug_in", "true");
    order(COLONEL, "{'verb': 'march', 'piece': 'f1', 'to': 'camp'}");
    deadline();
    assert_seen(COLONEL, "campaign.forces.f1.dug_in", "absent");
}

TEST(orders_can_change_until_the_last_commander_is_ready) {
    district_open(NULL);
    order(COLONEL, "{'verb': 'ready'}");
    assert_seen(COLONEL, "prompt", "absent");
    assert_seen(SPECTATORS, "waiting.roles", "['major','rangatira']");
    order(COLONEL, "{'verb': 'march', 'piece': 'f1', 'to': 'ford', 'turn': 1}");
    order(MAJOR, "{'verb': 'ready'}");
    order(MAJOR, "{'verb': 'unready'}");
    order(RANGATIRA, "{'verb': 'ready'}");
    assert_seen(SPECTATORS, "waiting.stage", "1-orders");
    order(MAJOR, "{'verb': 'ready'}");
    assert_seen(SPECTATORS, "waiting.stage", "2-orders");
    assert_seen(COLONEL, "campaign.forces.f1.where.site", "ford");
    assert_has(refusal_of(COLONEL, "{'verb': 'ready', 'turn': 1}"), "another day");
}

TEST(an_order_is_nobody_elses_business) {
    district_open(NULL);
    const char *before[] = {transcript(MAJOR), transcript(RANGATIRA), transcript(SPECTATORS)};
    order(COLONEL, "{'verb': 'split', 'piece': 'f1', 'unit': 'u2'}");
    order(COLONEL, "{'verb': 'march', 'piece': 'f2', 'to': 'pa'}");
    order(COLONEL, "{'verb': 'letter', 'to': 'major', 'text': 'Come.'}");
    assert_string_equal(transcript(MAJOR), before[0]);
    assert_string_equal(transcript(RANGATIRA), before[1]);
    assert_string_equal(transcript(SPECTATORS), before[2]);
    assert_string_equal(refusal_of(MAJOR, "{'verb': 'hold', 'piece': 'f2'}"),
                        refusal_of(MAJOR, "{'verb': 'hold', 'piece': 'f77'}"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_preview_gives_the_way_and_the_hour_and_the_march_keeps_them),
        cmocka_unit_test(a_long_march_goes_on_without_new_orders),
        cmocka_unit_test(a_force_may_turn_back_or_stop_on_a_route),
        cmocka_unit_test(the_slowest_stand_sets_the_pace_and_guns_keep_out_of_the_bush),
        cmocka_unit_test(via_chooses_the_way),
        cmocka_unit_test(splits_and_joins_share_out_the_stands),
        cmocka_unit_test(forces_that_join_share_out_their_digging),
        cmocka_unit_test(a_force_marches_to_where_the_one_it_joins_is_going),
        cmocka_unit_test(there_is_a_limit_to_forces_and_decoys),
        cmocka_unit_test(standing_orders_fill_the_rest_of_the_day_and_works_stay_behind),
        cmocka_unit_test(orders_can_change_until_the_last_commander_is_ready),
        cmocka_unit_test(an_order_is_nobody_elses_business),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
