// Who hears what a player says, and when.
#include "tests/unit/referee/fixture.h"

#include "server/referee/chat.h"

#define OWN_EYES                                                                                             \
    "'players': {'british': 2, 'maori': 2}, 'options': {'double_blind': true, 'own_eyes': true, "            \
    "'quick_start': true}"
#define SECRET "{'verb': 'say', 'to': 'side', 'text': 'In the bush', 'at': [5, 6]}"

enum { SPEAKER, MATE, ENEMY, ENEMYS_MATE };

static json_t *first_event(Seat viewer) {
    json_t *frame = json_from(last->frames[viewer].text);
    json_t *event = json_incref(json_array_get(json_object_get(frame, "events"), 0));
    json_decref(frame);
    return event;
}

static int round_now(void) {
    return sitting.game->now->status.round;
}

// Everybody passes. Returns how often the mate was told those words meanwhile.
static int pass_round(const char *words) {
    int times = 0;
    for (int round = round_now(); round_now() == round;) {
        give(asked(), PASS);
        times += was_told(MATE, words);
    }
    return times;
}

TEST(what_is_said_to_the_side_gives_nobody_else_a_frame) {
    open_scenario("tapapa", "{'umpire': true, 'players': {'te-kooti': 2, 'government': 2}}");
    give(SPEAKER, "{'verb': 'say', 'to': 'side', 'arrow': [[1, 2], [30, 40]]}");
    assert_int_equal(recipients(), seats_only(SPEAKER) | seats_only(MATE) | seats_only(UMPIRE));
    json_t *event = first_event(MATE);
    assert_json(
        event,
        json_quoted("{'kind': 'ping', 'text': 'First draws an arrow (to the side).', 'side': 'te-kooti',"
                    " 'seat': 'te-kooti-1', 'audience': 'side', 'arrow': [[1, 2], [30, 40]],"
                    " 'facts': {'name': 'First', 'said': ''}}"));
    json_decref(event);
    give(SPEAKER, "{'verb': 'say', 'to': 'all', 'text': 'Kia ora'}");
    assert_true(was_told(ENEMYS_MATE, "First: Kia ora") && !was_told(ENEMY, "audience") &&
                !was_told(SPECTATORS, ""));
    give(UMPIRE, "{'verb': 'message', 'reason': 'Psst', 'audience': ['government', 'te-kooti-2']}");
    assert_int_equal(recipients(),
                     seats_only(MATE) | seats_only(ENEMY) | seats_only(ENEMYS_MATE) | seats_only(UMPIRE));

    open_scenario("tapapa", NULL);
    give(SPEAKER, SECRET);
    assert_int_equal(recipients(), seats_only(SPEAKER));
}

TEST(a_message_that_could_reach_the_wrong_people_is_refused) {
    open_scenario("tapapa", "{'umpire': true, 'players': {'te-kooti': 2}}");
    assert_refused(SPEAKER, "{'verb': 'say', 'to': 'team', 'text': 'Left flank'}", "all or side");
    assert_refused(SPEAKER, "{'verb': 'say', 'to': true, 'text': 'Left flank'}", "all or side");
    assert_refused(UMPIRE, SECRET, "no side");
    assert_refused(SPEAKER, "{'verb': 'say', 'arrow': [[1, 2]]}", "2 to 32");
    assert_refused(SPEAKER, "{'verb': 'say', 'arrow': [[1, 2], [1, 2]]}", "must lead somewhere");
    assert_refused(SPEAKER, "{'verb': 'say', 'arrow': [[1, 2], [1, 99999]]}", "off the table");
    assert_refused(SPEAKER, "{'verb': 'say', 'arrow': [[1, 2], 'north']}", "arrow[1]");
}

TEST(the_umpire_hears_a_delayed_message_but_not_its_receipt) {
    open_scenario("puketutu", "{" OWN_EYES ", 'umpire': true}");
    give(SPEAKER, SECRET);
    assert_true(was_told(UMPIRE, "In the bush"));
    assert_false(was_told(UMPIRE, "on its way"));
}

TEST(with_own_eyes_a_message_takes_its_rounds_to_reach_a_team_mate_through_a_restart) {
    open_scenario("puketutu", "{" OWN_EYES "}");
    give(SPEAKER, SECRET);
    assert_int_equal(recipients(), seats_only(SPEAKER));
    assert_true(was_told(SPEAKER, "\"held\":true") && was_told(SPEAKER, "on its way"));
    give(SPEAKER, "{'verb': 'say', 'text': 'Hello, all'}");
    assert_int_equal(recipients(), seats_only(SPEAKER) | seats_only(ENEMY) | seats_only(ENEMYS_MATE));
    for (int rounds = sitting.game->now->status.message_delay; rounds > 1; rounds--) {
        assert_int_equal(pass_round("sent earlier"), 0);
    }
    restart();
    assert_int_equal(pass_round("First (to the side, sent earlier): In the bush"), 1);
    assert_true(was_told(MATE, "\"delayed\":true") && was_told(MATE, "Hello, all"));
    assert_false(was_told(SPEAKER, "sent earlier") || was_told(ENEMY, "sent earlier"));
    assert_int_equal(pass_round("sent earlier"), 0);
}

TEST(a_message_outlasts_a_take_back_and_its_senders_leaving) {
    open_scenario("puketutu", "{" OWN_EYES "}");
    int first_round = round_now();
    give(asked(), PASS);
    Seat mover = asked();
    give(mover, PASS);
    give(SPEAKER, SECRET);
    give(mover, proposal("take_back").text);
    FOR_SEATS_IN (seat, 0xF & ~seats_only(mover)) {
        give(seat, ACCEPT);
    }
    assert_true(round_now() == first_round && !was_told(MATE, "In the bush"));
    give(SPEAKER, phrase("{'verb': 'hand_over', 'heir': '%s'}", game_role(sitting.game, MATE)).text);
    int times = 0;
    for (int rounds = sitting.game->now->status.message_delay; rounds > 0; rounds--) {
        times += pass_round("In the bush");
    }
    assert_int_equal(times, 1);
}

TEST(only_so_many_are_on_their_way_and_the_end_delivers_them_all) {
    open_scenario("puketutu", "{'umpire': true, " OWN_EYES "}");
    for (int i = 1; i <= IN_TRANSIT_MAX; i++) {
        give(SPEAKER, phrase("{'verb': 'say', 'to': 'side', 'text': 'Number %d.'}", i).text);
    }
    assert_true(was_told(UMPIRE, "Number 20."));
    assert_refused(SPEAKER, SECRET, "20 messages on their way");
    give(MATE, SECRET);
    give(UMPIRE, "{'verb': 'pause', 'reason': 'Tea'}");
    give(MATE, SECRET);
    assert_false(was_told(SPEAKER, ""));
    give(UMPIRE, "{'verb': 'resume', 'reason': 'Tea'}");
    assert_false(was_told(MATE, "Number"));
    give(UMPIRE, "{'verb': 'verdict', 'winner': 'nobody', 'reason': 'Late'}");
    assert_true(was_told(MATE, "Number 1.") && was_told(MATE, "Number 20.") &&
                was_told(SPEAKER, "In the bush"));
    give(SPEAKER, "{'verb': 'say', 'text': 'Well played'}");
    assert_true(was_told(MATE, "First: Well played"));
}

TEST(with_own_eyes_a_side_plans_and_deals_freely_until_play_begins) {
    open_scenario(
        "puketutu",
        "{'players': {'british': 2, 'maori': 2}, 'options': {'double_blind': true, 'own_eyes': true}}");
    give(SPEAKER, SECRET);
    assert_true(was_told(MATE, "In the bush"));
    assert_non_null(part(MATE, "team"));
    open_scenario("puketutu", "{" OWN_EYES "}");
    assert_null(part(MATE, "team"));
    assert_refused(SPEAKER, "{'verb': 'deal', 'unit': 'u1', 'commander': 'x'}", "until play begins");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_said_to_the_side_gives_nobody_else_a_frame),
        cmocka_unit_test(a_message_that_could_reach_the_wrong_people_is_refused),
        cmocka_unit_test(the_umpire_hears_a_delayed_message_but_not_its_receipt),
        cmocka_unit_test(with_own_eyes_a_message_takes_its_rounds_to_reach_a_team_mate_through_a_restart),
        cmocka_unit_test(a_message_outlasts_a_take_back_and_its_senders_leaving),
        cmocka_unit_test(only_so_many_are_on_their_way_and_the_end_delivers_them_all),
        cmocka_unit_test(with_own_eyes_a_side_plans_and_deals_freely_until_play_begins),
    };
    return cmocka_run_group_tests(tests, NULL, close_game);
}
