// The leak test for campaigns, and leaks planted to show that it can fail between enemies and between allies.
#include "protocol/lookup.h"
#include "protocol/wire.h"
#include "server/rules/campaign/campaign.h"
#include "server/rules/campaign/files/read.h"
#include "tests/properties/campaign/rig.h"
#include "tests/support/check.h"

TEST(no_secret_of_the_file_shows) {
    assert_string_equal(leak_hunt_in_files(&CAMPAIGN_LEAK_RIG, NULL).leak, "");
}

TEST(nothing_leaks_and_every_plant_is_caught) {
    leak_test(&CAMPAIGN_LEAK_RIG, CAMPAIGN_PLANTS);
}

// The cheat that real rules cannot write without a cast: the board is the first member of the truth.
static const Campaign *peek(Outlook outlook) {
    return outlook.board;
}

static bool are_allies(const Campaign *campaign, Seat a, Seat b) {
    return a != b && side_of(campaign->board.theatre, a) == side_of(campaign->board.theatre, b);
}

static void time_out_with_word_of_allies(Truth *truth, Seats late, Dice *dice, EventSink *sink) {
    const Campaign *campaign = truth;
    CAMPAIGN.time_out(truth, late, dice, sink);
    FOR_COMMANDERS (seat, campaign->board.theatre) {
        FOR_COMMANDERS (ally, campaign->board.theatre) {
            if (are_allies(campaign, seat, ally)) {
                int site = troops_headquarters(&campaign->troops[ally]).site;
                events_tell(sink, seat, wire_event("report", NULL, "An ally is at %d.", site));
            }
        }
    }
}

TEST(knowing_where_an_ally_is_without_a_letter_is_caught) {
    Ruleset planted = CAMPAIGN;
    planted.time_out = time_out_with_word_of_allies;
    assert_caught(&CAMPAIGN_LEAK_RIG, &planted, "A frame");
}

static void resolve_with_orders_copied(Truth *truth, Seat seat, const CheckedCommand *checked, Dice *dice,
                                       EventSink *sink) {
    const Campaign *campaign = truth;
    CAMPAIGN.apply(truth, seat, checked, dice, sink);
    FOR_COMMANDERS (ally, campaign->board.theatre) {
        if (are_allies(campaign, seat, ally)) {
            events_tell(sink, ally, wire_event("order", NULL, "An ally has given an order."));
        }
    }
}

TEST(hearing_an_ally_give_orders_is_caught) {
    Ruleset planted = CAMPAIGN;
    planted.apply = resolve_with_orders_copied;
    assert_caught(&CAMPAIGN_LEAK_RIG, &planted, "The frame for an unseen action");
}

static void view_with_contacts_counted(Outlook outlook, View *view) {
    CAMPAIGN.view(outlook, view);
    view_int(view, "contacts", peek(outlook)->engagement_count);
}

TEST(a_count_of_everybodys_contacts_is_caught) {
    Ruleset planted = CAMPAIGN;
    planted.view = view_with_contacts_counted;
    assert_caught(&CAMPAIGN_LEAK_RIG, &planted, "A frame");
}

static bool check_that_feels_ahead(Outlook outlook, const json_t *command, Refusal *refusal) {
    const Campaign *campaign = peek(outlook);
    const Theatre *theatre = campaign->board.theatre;
    Refusal no_place = {0};
    Spot goal = {theatre_read_place(theatre, field_at(field_root(command, &no_place), "to")), 0};
    return (refused(&no_place) || !campaign_enemy_is_at(campaign, side_of(theatre, outlook.seat), goal) ||
            refuse(refusal, "illegal", "The enemy is there."));
}

TEST(a_march_refused_because_of_an_unseen_enemy_is_caught) {
    assert_caught(&CAMPAIGN_LEAK_RIG, planted_after_check(&CAMPAIGN, check_that_feels_ahead), "A refusal");
}

static void announce_reinforcements(const Aftermath *step) {
    if (lookup_is(step->command, "verb", "add_force")) {
        blurt(step, "Fresh troops have come.");
    }
}

TEST(hearing_of_anothers_reinforcements_is_caught) {
    LeakRig rig = umpired_only(&CAMPAIGN_LEAK_RIG);
    assert_caught(&rig, planted_in(&CAMPAIGN, announce_reinforcements), "The frame for an unseen act");
}

static void view_with_a_roster(Outlook outlook, View *view) {
    CAMPAIGN.view(outlook, view);
    view_word(view, "unit", peek(outlook)->troops[0].units[0].name);
}

TEST(a_roster_in_the_view_is_caught) {
    Ruleset planted = CAMPAIGN;
    planted.view = view_with_a_roster;
    assert_caught(&CAMPAIGN_LEAK_RIG, &planted, "The view");
    assert_string_not_equal(leak_hunt_in_files(&CAMPAIGN_LEAK_RIG, &planted).leak, "");
}

// An argument picks the tests to run, by a pattern such as 'nothing*'.
int main(int count, char **arguments) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_leaks_and_every_plant_is_caught),
        cmocka_unit_test(no_secret_of_the_file_shows),
        cmocka_unit_test(knowing_where_an_ally_is_without_a_letter_is_caught),
        cmocka_unit_test(hearing_an_ally_give_orders_is_caught),
        cmocka_unit_test(hearing_of_anothers_reinforcements_is_caught),
        cmocka_unit_test(a_roster_in_the_view_is_caught),
        cmocka_unit_test(a_count_of_everybodys_contacts_is_caught),
        cmocka_unit_test(a_march_refused_because_of_an_unseen_enemy_is_caught),
    };
    cmocka_set_test_filter(count > 1 ? arguments[1] : NULL);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
