// The umpire's desk.
#include "tests/unit/campaign/district.h"

static void act(const char *command) {
    order(UMPIRE, command);
}

// The taua comes into the colonel's sight, and the day waits for review.
static void march_for_review(void) {
    district_open("{'umpire': true}");
    order(RANGATIRA, "{'verb': 'march', 'piece': 'f1', 'to': 'camp~ford'}");
    deadline();
    act("{'verb': 'run_turn'}");
}

// The act, on the first dispatch of that kind for the commander.
static void change(DispatchKind kind, Seat to, const char *members) {
    int i = 0;
    while (i < district()->dispatch_count &&
           (district()->dispatches[i].kind != kind || district()->dispatches[i].to != to)) {
        i++;
    }
    assert_true(i < district()->dispatch_count);
    act(phrase("{'dispatch': 'd%d', %s}", district()->dispatches[i].number, members).text);
}

TEST(a_turn_waits_for_the_umpire_and_his_review_shows_to_nobody) {
    district_open("{'umpire': true}");
    order(COLONEL, "{'verb': 'note', 'text': 'We bribe the ferryman.'}");
    order(COLONEL, "{'verb': 'march', 'piece': 'f1', 'to': 'ford'}");
    deadline();
    assert_seen(UMPIRE, "campaign.desk.commanders.colonel.note", "We bribe the ferryman.");
    assert_seen(UMPIRE, "prompt.step", "publish");
    assert_seen(COLONEL, "waiting", "{'roles':['umpire'],'text':'Waiting for the umpire to publish day 1.'}");
    assert_has(refusal_of(COLONEL, "{'verb': 'hold', 'piece': 'f1'}"), "closed");
    const char *closed = transcript(COLONEL);
    act("{'verb': 'order_for', 'commander': 'colonel', 'command': {'verb': 'march', 'piece': 'f1', 'to': "
        "'glade'}}");
    act("{'verb': 'run_turn'}");
    act("{'verb': 'alter_force', 'piece': 'colonel.f1', 'stands': {'u1': 5}}");
    assert_seen(UMPIRE, "campaign.forces.colonel/f1.where.site", "glade");
    assert_string_equal(transcript(COLONEL), closed);
    act("{'verb': 'publish'}");
    assert_seen(COLONEL, "campaign.forces.f1.where.site", "glade");
    assert_seen(COLONEL, "campaign.forces.f1.stands", "7");
    assert_seen(COLONEL, "campaign.note", "absent");
}

TEST(a_preview_is_what_will_be_published_at_any_stage) {
    static const char *const STEPS[] = {"{'verb': 'set_publishing', 'itself': false}",
                                        "{'verb': 'close_orders'}", "{'verb': 'run_turn'}"};
    for (int steps = 1; steps <= COUNT_OF(STEPS); steps++) {
        district_open("{'umpire': true}");
        order(COLONEL, "{'verb': 'march', 'piece': 'f1', 'to': 'pa'}");
        order(RANGATIRA, "{'verb': 'letter', 'to': 'colonel', 'text': 'Go home.'}");
        for (int i = 0; i < steps; i++) {
            act(STEPS[i]);
        }
        ask(UMPIRE, "{'ask': 'preview_turn', 'viewer': 'colonel'}");
        assert_string_equal(answered("turn.campaign.contacts.c1.state"), "choosing");
        act("{'verb': 'publish'}");
        assert_seen(COLONEL, "campaign", answered("turn.campaign"));
    }
}

TEST(an_invented_sighting_cannot_be_told_from_a_real_one) {
    march_for_review();
    act("{'verb': 'publish'}");
    deadline();
    act("{'verb': 'publish'}");
    const char *real = transcript(COLONEL);
    int stands = seen_number(COLONEL, "campaign.sightings.s1.stands");

    district_open("{'umpire': true}");
    for (int day = 1; day <= 2; day++) {
        act(phrase("{'verb': 'invent_sighting', 'to': 'colonel', 'side': 'iwi', 'where': 'camp~ford', "
                   "'stands': %d}",
                   stands)
                .text);
        deadline();
        act("{'verb': 'publish'}");
    }
    assert_string_equal(transcript(COLONEL), real);
    assert_has(
        refusal_of(
            UMPIRE,
            "{'verb': 'invent_sighting', 'to': 'colonel', 'side': 'crown', 'where': 'pa', 'stands': 1}"),
        "Say which ally");
}

TEST(a_forged_letter_cannot_be_told_from_a_real_one) {
    district_open("{'umpire': true}");
    order(RANGATIRA, "{'verb': 'letter', 'to': 'colonel', 'text': 'Go home.'}");
    act("{'verb': 'publish'}");
    const char *real = transcript(COLONEL);

    district_open("{'umpire': true}");
    act("{'verb': 'invent_letter', 'from': 'rangatira', 'to': 'colonel', 'text': 'Go home.', 'due': 5}");
    act("{'verb': 'publish'}");
    assert_string_equal(transcript(COLONEL), real);
    assert_seen(RANGATIRA, "campaign.letters", "{}");
}

TEST(a_dropped_sighting_looks_like_an_empty_road) {
    district_open("{'umpire': true}");
    deadline();
    act("{'verb': 'publish'}");
    const char *empty = transcript(COLONEL);
    march_for_review();
    change(DISPATCH_SIGHTING, COLONEL, "'verb': 'drop_dispatch'");
    act("{'verb': 'publish'}");
    assert_string_equal(transcript(COLONEL), empty);
}

TEST(a_sighting_can_be_changed_and_delayed) {
    march_for_review();
    change(DISPATCH_SIGHTING, COLONEL, "'verb': 'edit_dispatch', 'stands': 40, 'arms': ['guns'], 'delay': 3");
    act("{'verb': 'publish'}");
    assert_seen(COLONEL, "campaign.sightings", "{}");
    act("{'verb': 'publish'}");
    assert_true(was_told(COLONEL, "09:00. Iwi: about 40 stands of guns"));
    assert_true(was_told(COLONEL, "This was seen on day 1, 18:00."));
}

TEST(report_lines_can_be_rewritten_and_added) {
    march_for_review();
    change(DISPATCH_REPORT, MAJOR, "'verb': 'edit_dispatch', 'text': 'Garrison: down with fever.'");
    act("{'verb': 'invent_report', 'to': 'major', 'text': 'A steamer has come in.', 'due': 2}");
    act("{'verb': 'publish'}");
    assert_seen(MAJOR, "campaign.reports.1.lines.0.text", "08:00. A steamer has come in.");
    assert_seen(MAJOR, "campaign.reports.1.lines.0.topic", "march");
    assert_seen(MAJOR, "campaign.reports.1.lines.1.text", "18:00. Garrison: down with fever.");
    assert_seen(MAJOR, "campaign.reports.1.lines.2.text", "18:00. Your men send no word of the enemy.");
    assert_false(was_told(COLONEL, "no word of the enemy"));
}

TEST(a_letter_can_be_rewritten_held_up_or_dropped_unknown_to_its_writer) {
    district_open("{'umpire': true}");
    order(COLONEL, "{'verb': 'letter', 'to': 'rangatira', 'text': 'Peace.'}");
    order(COLONEL, "{'verb': 'letter', 'to': 'major', 'text': 'War.'}");
    const char *written = transcript(COLONEL);
    change(DISPATCH_LETTER, RANGATIRA, "'verb': 'edit_dispatch', 'text': 'Pease.', 'delay': 4");
    change(DISPATCH_LETTER, MAJOR, "'verb': 'drop_dispatch'");
    assert_string_equal(transcript(COLONEL), written);
    act("{'verb': 'publish'}");
    assert_seen(RANGATIRA, "campaign.letters.l1.text", "Pease.");
    assert_seen(RANGATIRA, "campaign.letters.l1.received.hour", "9");
    assert_seen(COLONEL, "campaign.letters.l1.text", "Peace.");
    assert_has(seen(UMPIRE, "campaign.lost_letters"), "'text':'War.','status':'dropped'");
}

TEST(moving_a_force_under_review_rewrites_its_report_and_can_make_a_contact) {
    march_for_review();
    act("{'verb': 'move_force', 'piece': 'rangatira.f1', 'where': 'port'}");
    assert_seen(MAJOR, "campaign.contacts", "{}");
    assert_has(seen(UMPIRE, "prompt.text"), "Enemies meet at Port.");
    act("{'verb': 'publish'}");
    assert_true(was_told(RANGATIRA, "Taua: reached Port"));
    assert_false(was_told(RANGATIRA, "Taua: reached a point"));
    assert_seen(MAJOR, "campaign.contacts.c1.state", "choosing");
    act("{'verb': 'move_force', 'piece': 'rangatira.f1', 'where': 'pa'}");
    assert_seen(MAJOR, "campaign.contacts.c1.state", "settled");
    assert_seen(MAJOR, "campaign.forces.f1.engaged", "absent");
}

TEST(forces_come_and_go_without_scoring) {
    district_open("{'umpire': true}");
    act("{'verb': 'add_force', 'commander': 'rangatira', 'name': 'Allies', 'at': 'glade', 'troops': 'maori', "
        "'stands': 3}");
    assert_seen(RANGATIRA, "campaign.forces.f2.stands", "3");
    act("{'verb': 'remove_force', 'piece': 'rangatira.f1'}");
    assert_seen(RANGATIRA, "campaign.forces.f2.headquarters", "true");
    act("{'verb': 'set_holder', 'place': 'ford', 'side': 'crown'}");
    assert_seen(UMPIRE, "campaign.desk.scores", "{'crown':2,'iwi':3}");
    assert_has(refusal_of(UMPIRE, "{'verb': 'alter_force', 'piece': 'rangatira.f2', 'stands': {'u2': 9}}"),
               "from 0 to 8");
    assert_has(refusal_of(UMPIRE, "{'verb': 'remove_force', 'piece': 'rangatira.f1'}"), "no such force");
}

TEST(he_can_reopen_orders_or_leave_turns_to_themselves) {
    district_open("{'umpire': true, 'turns': 2}");
    deadline();
    act("{'verb': 'reopen_orders'}");
    assert_seen(COLONEL, "prompt.step", "orders");
    deadline();
    act("{'verb': 'set_publishing', 'itself': true}");
    assert_seen(COLONEL, "campaign.turn", "2");
    assert_has(refusal_of(UMPIRE, "{'verb': 'publish', 'turn': 1}"), "another day");
    deadline();
    assert_seen(COLONEL, "campaign.stage", "closing");
    act("{'verb': 'set_publishing', 'itself': false}");
    deadline();
    assert_seen(COLONEL, "phase", "play");
    act("{'verb': 'end_campaign'}");
    assert_seen(COLONEL, "outcome.winner", "iwi");
}

TEST(he_can_end_the_campaign_with_a_verdict_of_his_own) {
    district_open("{'umpire': true}");
    act("{'verb': 'end_campaign', 'winner': 'crown'}");
    assert_seen(MAJOR, "outcome.text",
                "The campaign goes to Government (The colonel, The major), by the umpire's verdict.");
    assert_seen(MAJOR, "outcome.scores", "{'crown':0,'iwi':3}");
    district_open("{'umpire': true}");
    act("{'verb': 'end_campaign', 'drawn': true}");
    assert_seen(MAJOR, "outcome.winner", "absent");
    assert_seen(MAJOR, "outcome.reason", "verdict");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_turn_waits_for_the_umpire_and_his_review_shows_to_nobody),
        cmocka_unit_test(a_preview_is_what_will_be_published_at_any_stage),
        cmocka_unit_test(an_invented_sighting_cannot_be_told_from_a_real_one),
        cmocka_unit_test(a_forged_letter_cannot_be_told_from_a_real_one),
        cmocka_unit_test(a_dropped_sighting_looks_like_an_empty_road),
        cmocka_unit_test(a_sighting_can_be_changed_and_delayed),
        cmocka_unit_test(report_lines_can_be_rewritten_and_added),
        cmocka_unit_test(a_letter_can_be_rewritten_held_up_or_dropped_unknown_to_its_writer),
        cmocka_unit_test(moving_a_force_under_review_rewrites_its_report_and_can_make_a_contact),
        cmocka_unit_test(forces_come_and_go_without_scoring),
        cmocka_unit_test(he_can_reopen_orders_or_leave_turns_to_themselves),
        cmocka_unit_test(he_can_end_the_campaign_with_a_verdict_of_his_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
