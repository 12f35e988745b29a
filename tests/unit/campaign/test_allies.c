// Allies' seats in a battle, and what a double-blind battle tells its commanders.
#include "tests/unit/campaign/district.h"

#include "protocol/lookup.h"
#include "protocol/wire.h"
#include "server/referee/front.h"
#include "server/rules/campaign/secret/battle.h"
#include "server/scenarios/scenario.h"

#include <stdlib.h>

#define COMMANDER                                                                                            \
    "{'role': 'c%d', 'name': 'Chief %d', 'side': '%s', 'forces': [{'name': 'Column', 'at': '%s', 'units': "  \
    "[{'name': 'Rifles %d', 'type': 'loose_order', 'stands': %d}]}]}"

// Allies with so many stands, and then 0, march on the pā together. Its defender is the last commander.
static void attack_together(const char *side, const int *stands) {
    char *commanders = NULL;
    int count = 0;
    for (; stands[count] > 0; count++) {
        text_add(&commanders, ", ", phrase(COMMANDER, count, count, side, "ford", count, stands[count]).text);
    }
    text_add(&commanders, ", ", phrase(COMMANDER, count, count, "iwi", "pa", count, 3).text);
    char *patch = NULL;
    text_add(
        &patch, "",
        phrase("{'sides': [{'role': '%s', 'name': 'Crown'}, {'role': 'iwi', 'name': 'Iwi'}],", side).text);
    text_add(&patch, "",
             "'places': [{'id': 'ford', 'name': 'Ford', 'kind': 'ford', 'at': [10, 8]},"
             "{'id': 'pa', 'name': 'Pā', 'kind': 'pa', 'at': [20, 8]}],"
             "'routes': [{'from': 'ford', 'to': 'pa', 'kind': 'track', 'hours': 6}], 'commanders': [");
    text_add(&patch, "", commanders);
    text_add(&patch, "", "]}");
    district_open(patch);
    free(patch);
    free(commanders);
    for (Seat seat = 0; seat < count; seat++) {
        order(seat, "{'verb': 'march', 'piece': 'f1', 'to': 'pa'}");
    }
    deadline();
    for (Seat seat = 0; seat <= count; seat++) {
        order(seat, "{'verb': 'choose', 'contact': 'c1', 'choice': 'fight'}");
    }
}

typedef struct {
    json_t *scenario;
    Phrase seats;    // each seat's role, with its commanders as a mask
    Phrase commands; // of the attacker's units
} Layout;

static Layout lay_out(void) {
    Summons summons;
    assert_true(CAMPAIGN_FRONT.next(district(), 0, &summons));
    json_t *file = CAMPAIGN_FRONT.scenario(district(), summons.battle);
    Layout layout = {.scenario = scenario_resolve(file, NULL, &(Refusal){0})};
    json_decref(file);
    assert_non_null(layout.scenario);
    Seats commanders[SIDES * TEAM_MAX];
    for (Seat seat = 0, count = front_seat_allies(layout.scenario, &summons, commanders); seat < count;
         seat++) {
        phrase_add(&layout.seats, " ",
                   phrase("%s=%#x", seating_role(layout.scenario, seat), commanders[seat]).text);
    }
    const json_t *units = json_object_get(seating_side_member(layout.scenario, 0), "units");
    for (size_t i = 0; i < json_array_size(units); i++) {
        phrase_add(&layout.commands, "", phrase("%d", lookup_int(json_array_get(units, i), "command")).text);
    }
    return layout;
}

TEST(each_ally_has_a_seat_with_his_own_units_and_only_his_side_is_told_whose_it_is) {
    attack_together("crown", (int[]){2, 5, 0});
    Layout layout = lay_out();
    assert_string_equal(layout.seats.text, "crown-1=0x2 crown-2=0x1 iwi=0x4");
    assert_string_equal(layout.commands.text, "212"); // the last is the officer, who comes with the first
    assert_true(lookup_holds(seating_side_member(layout.scenario, 0), "briefing",
                             "Chief 0, as Crown 2, brings Rifles 0."));
    json_array_remove(json_object_get(layout.scenario, "sides"), 0);
    char *rest = wire_dump(layout.scenario);
    assert_null(strstr(rest, "Chief"));
    free(rest);
    json_decref(layout.scenario);
}

TEST(of_more_than_four_allies_the_weakest_share) {
    attack_together("crown", (int[]){1, 6, 5, 2, 4, 3, 0});
    Layout layout = lay_out();
    assert_string_equal(layout.seats.text, "crown-1=0x2 crown-2=0x4 crown-3=0x11 crown-4=0x28 iwi=0x40");
    assert_string_equal(layout.commands.text, "3124343");
    json_decref(layout.scenario);
}

TEST(allies_share_one_seat_if_their_sides_role_is_too_long_to_number) {
    attack_together("the-crown-and-all-of-its-allies", (int[]){2, 5, 0});
    Layout layout = lay_out();
    assert_string_equal(layout.seats.text, "the-crown-and-all-of-its-allies=0x3 iwi=0x4");
    json_decref(layout.scenario);
}

static void fight_blind(const char *winner) {
    district_open(
        "{'umpire': true, 'options': {'publishes_itself': true, 'double_blind': true, 'recovery': 0}}");
    order(COLONEL, "{'verb': 'march', 'piece': 'f1', 'to': 'pa'}");
    deadline();
    order(COLONEL, "{'verb': 'choose', 'contact': 'c1', 'choice': 'fight'}");
    order(RANGATIRA, "{'verb': 'choose', 'contact': 'c1', 'choice': 'fight'}");
    Layout layout = lay_out();
    assert_true(lookup_flag(json_object_get(layout.scenario, "options"), "double_blind"));
    json_decref(layout.scenario);
    order(UMPIRE, phrase("{'verb': 'result', 'battle': 'e1', 'winner': '%s', "
                         "'losses': {'colonel.f1.u1': 3, 'rangatira.f1.u1': 2}}",
                         winner)
                      .text);
}

TEST(after_a_double_blind_battle_only_the_side_that_keeps_the_field_counts_the_enemys_losses) {
    fight_blind("crown");
    assert_seen(COLONEL, "campaign.contacts.c1.battle.enemy_lost", "2");
    assert_seen(RANGATIRA, "campaign.contacts.c1.battle.enemy_lost", "absent");
    assert_true(
        was_told(RANGATIRA, "You lost 2 stands of Toa. Your men left the field, and could not count"));
    assert_has(seen(RANGATIRA, "goals.2.text"), "about 0 for the enemy’s losses");

    fight_blind("nobody");
    assert_seen(COLONEL, "campaign.contacts.c1.battle.enemy_lost", "absent");
    assert_seen(RANGATIRA, "campaign.contacts.c1.battle.enemy_lost", "3");
}

TEST(a_correction_of_losses_that_he_could_not_count_tells_him_nothing) {
    fight_blind("crown");
    char *before = text_copy(seen(RANGATIRA, ""));
    order(UMPIRE, "{'verb': 'correct', 'battle': 'e1', 'losses': {'colonel.f1.u1': 1}}");
    assert_true(was_told(COLONEL, "counted again"));
    assert_seen(RANGATIRA, "", before);
    free(before);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_ally_has_a_seat_with_his_own_units_and_only_his_side_is_told_whose_it_is),
        cmocka_unit_test(of_more_than_four_allies_the_weakest_share),
        cmocka_unit_test(allies_share_one_seat_if_their_sides_role_is_too_long_to_number),
        cmocka_unit_test(
            after_a_double_blind_battle_only_the_side_that_keeps_the_field_counts_the_enemys_losses),
        cmocka_unit_test(a_correction_of_losses_that_he_could_not_count_tells_him_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
