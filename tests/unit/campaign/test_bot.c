// The computer as a commander.
#include "protocol/lookup.h"
#include "server/computer/computer.h"
#include "server/rules/campaign/campaign.h"
#include "tests/unit/campaign/district.h"

enum { COMMANDS_A_TURN_MAX = 20 };

static Outlook outlook_of(Seat seat) {
    return CAMPAIGN.outlook(district(), seat);
}

// Until it has no prompt, or if it `volunteers` nothing to say either. Returns its commands' verbs.
static Phrase let_play(Computer *bot, Seat seat, bool volunteers) {
    Phrase verbs = {""};
    for (int given = 0, turn = district()->board.turn; district()->board.turn == turn; given++) {
        assert_in_range(given, 0, COMMANDS_A_TURN_MAX);
        GameStatus status = ruleset_status(&CAMPAIGN, district());
        if (!ruleset_asks(&CAMPAIGN, outlook_of(seat), &status) &&
            !(volunteers && computer_volunteers(bot, outlook_of(seat)))) {
            break;
        }
        json_t *command = computer_command(bot, outlook_of(seat));
        assert_true(try_order(seat, command));
        phrase_add(&verbs, " ", lookup_text(command, "verb"));
        json_decref(command);
    }
    return verbs;
}

static Phrase one_turn(Seat seat, bool volunteers) {
    Computer *bot = computer_create(&CAMPAIGN, BOT_KEEN, 1);
    Phrase verbs = let_play(bot, seat, volunteers);
    computer_free(bot);
    return verbs;
}

TEST(it_makes_for_the_objective_and_tells_its_ally) {
    district_open(NULL);
    Phrase verbs = one_turn(COLONEL, false);
    assert_has(verbs.text, "letter ready");
    assert_has(seen(COLONEL, "campaign.forces.f1.order.path"), "'pa']");
    assert_seen(COLONEL, "campaign.letters.l1.to", "major");
    assert_has(seen(COLONEL, "campaign.letters.l1.text"), "mean to march on");
}

// The colonel comes up to the pā with that many stands.
static void approach(const char *take) {
    district_open(NULL);
    order(COLONEL, phrase("{'verb': 'split', 'piece': 'f1', 'take': %s}", take).text);
    order(COLONEL,
          phrase("{'verb': 'march', 'piece': 'f%d', 'to': 'pa'}", district()->troops[COLONEL].last_number)
              .text);
    deadline();
    assert_seen(COLONEL, "prompt.step", "contact");
}

TEST(it_fights_at_good_odds_and_withdraws_at_bad) {
    approach("{'u1': 1}");
    one_turn(COLONEL, false);
    assert_seen(COLONEL, "campaign.contacts.c1.choice", "withdraw");
    approach("{'u1': 1}");
    one_turn(RANGATIRA, false);
    assert_seen(RANGATIRA, "campaign.contacts.c1.choice", "fight");
}

TEST(it_gives_its_orders_first_and_is_not_left_late_by_a_slow_enemy) {
    approach("{'u1': 7}");
    Computer *bot = computer_create(&CAMPAIGN, BOT_KEEN, 1);
    Phrase verbs = let_play(bot, COLONEL, true);
    assert_has(verbs.text, "letter choose ready");
    assert_true(district()->board.ready[COLONEL]);
    assert_string_equal(let_play(bot, COLONEL, true).text, "");
    order(RANGATIRA, "{'verb': 'choose', 'contact': 'c1', 'choice': 'withdraw'}");
    assert_string_not_equal(let_play(bot, COLONEL, true).text, "");
    computer_free(bot);
}

TEST(it_digs_in_where_it_has_something_to_lose) {
    approach("{'u1': 7}");
    order(COLONEL, "{'verb': 'choose', 'contact': 'c1', 'choice': 'withdraw'}");
    one_turn(RANGATIRA, false);
    assert_seen(RANGATIRA, "campaign.forces.f1.order.kind", "dig_in");
}

TEST(it_has_nothing_to_say_while_seats_are_being_taken) {
    district_open(NULL);
    district()->board.stage = STAGE_MUSTER;
    Computer *bot = computer_create(&CAMPAIGN, BOT_KEEN, 1);
    assert_false(computer_volunteers(bot, outlook_of(MAJOR)));
    computer_free(bot);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_makes_for_the_objective_and_tells_its_ally),
        cmocka_unit_test(it_fights_at_good_odds_and_withdraws_at_bad),
        cmocka_unit_test(it_gives_its_orders_first_and_is_not_left_late_by_a_slow_enemy),
        cmocka_unit_test(it_digs_in_where_it_has_something_to_lose),
        cmocka_unit_test(it_has_nothing_to_say_while_seats_are_being_taken),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
