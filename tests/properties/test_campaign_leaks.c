// The leak test for campaigns, and leaks planted to show that it can fail between enemies and between allies.
#include "protocol/wire.h"
#include "server/rules/campaign/campaign.h"
#include "tests/properties/campaign_map.h"
#include "tests/properties/campaign_rig.h"
#include "tests/support/check.h"

TEST(nothing_leaks) {
    leak_test(&CAMPAIGN_RIG);
}

// A hunt stops at the first leak, so it can be given more games than it should ever need.
static const Trial PLANTED_TRIALS[] = {{"taranaki", "{" TWO_VALLEYS "}", 20, BOT_KEEN}, {0}};

static void assert_caught(const Ruleset *planted) {
    Rig rig = CAMPAIGN_RIG;
    rig.leak_trials = PLANTED_TRIALS;
    leak_test_catches(&rig, planted);
}

// The cheat that real rules cannot write without a cast: the board is the first member of the truth.
static const Campaign *peek(Outlook outlook) {
    return outlook.board;
}

static bool are_allies(const Campaign *campaign, Seat a, Seat b) {
    return a != b && side_of(campaign->board.theatre, a) == side_of(campaign->board.theatre, b);
}

static void time_out_with_word_of_allies(Truth *truth, Dice *dice, Herald *herald) {
    const Campaign *campaign = (const Campaign *)truth;
    CAMPAIGN.time_out(truth, dice, herald);
    FOR_COMMANDERS (seat, campaign->board.theatre) {
        FOR_COMMANDERS (ally, campaign->board.theatre) {
            if (are_allies(campaign, seat, ally)) {
                int site = troops_headquarters(&campaign->troops[ally]).site;
                herald_tell(herald, seat, wire_event("report", NULL, "An ally is at %d.", site));
            }
        }
    }
}

TEST(knowing_where_an_ally_is_without_a_letter_is_caught) {
    Ruleset planted = CAMPAIGN;
    planted.time_out = time_out_with_word_of_allies;
    assert_caught(&planted);
}

static void resolve_with_orders_copied(Truth *truth, Seat seat, const Warrant *warrant, Dice *dice,
                                       Herald *herald) {
    const Campaign *campaign = (const Campaign *)truth;
    CAMPAIGN.resolve(truth, seat, warrant, dice, herald);
    FOR_COMMANDERS (ally, campaign->board.theatre) {
        if (are_allies(campaign, seat, ally)) {
            herald_tell(herald, ally, wire_event("order", NULL, "An ally has given an order."));
        }
    }
}

TEST(hearing_an_ally_give_orders_is_caught) {
    Ruleset planted = CAMPAIGN;
    planted.resolve = resolve_with_orders_copied;
    assert_caught(&planted);
}

static void time_out_with_letters_missed(Truth *truth, Dice *dice, Herald *herald) {
    const Campaign *campaign = (const Campaign *)truth;
    CAMPAIGN.time_out(truth, dice, herald);
    const char *handle = NULL;
    json_t *letter = NULL;
    json_object_foreach(campaign->lost_letters, handle, letter) {
        Seat writer = theatre_read_commander(campaign->board.theatre,
                                             field_at(field_root(letter, &(Refusal){0}), "from"));
        herald_tell(herald, writer, wire_event("report", NULL, "A letter of yours went astray."));
    }
}

TEST(telling_a_writer_that_his_letter_was_lost_is_caught) {
    Ruleset planted = CAMPAIGN;
    planted.time_out = time_out_with_letters_missed;
    assert_caught(&planted);
}

static json_t *project_with_contacts_counted(Outlook outlook) {
    json_t *view = CAMPAIGN.project(outlook);
    wire_set_int(view, "contacts", peek(outlook)->engagement_count);
    return view;
}

TEST(a_count_of_everybodys_contacts_is_caught) {
    Ruleset planted = CAMPAIGN;
    planted.project = project_with_contacts_counted;
    assert_caught(&planted);
}

static bool check_that_feels_ahead(Outlook outlook, const json_t *command, Warrant *warrant,
                                   Refusal *refusal) {
    const Campaign *campaign = peek(outlook);
    const Theatre *theatre = campaign->board.theatre;
    Refusal no_place = {0};
    Spot goal = {theatre_read_place(theatre, field_at(field_root(command, &no_place), "to")), 0};
    return CAMPAIGN.check(outlook, command, warrant, refusal) &&
           (refused(&no_place) || !campaign_enemy_is_at(campaign, side_of(theatre, outlook.seat), goal) ||
            refuse(refusal, "illegal", "The enemy is there."));
}

TEST(a_march_refused_because_of_an_unseen_enemy_is_caught) {
    Ruleset planted = CAMPAIGN;
    planted.check = check_that_feels_ahead;
    assert_caught(&planted);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_leaks),
        cmocka_unit_test(knowing_where_an_ally_is_without_a_letter_is_caught),
        cmocka_unit_test(hearing_an_ally_give_orders_is_caught),
        cmocka_unit_test(telling_a_writer_that_his_letter_was_lost_is_caught),
        cmocka_unit_test(a_count_of_everybodys_contacts_is_caught),
        cmocka_unit_test(a_march_refused_because_of_an_unseen_enemy_is_caught),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
