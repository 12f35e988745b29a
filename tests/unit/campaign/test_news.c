// Sightings and letters.
#include "server/rules/campaign/secret/dispatch.h"
#include "tests/unit/campaign/district.h"

// The rangatira goes where the colonel's pickets at the camp can see him.
static void show_the_taua(void) {
    order(RANGATIRA, "{'verb': 'march', 'piece': 'f1', 'to': 'camp~ford'}");
    deadline();
}

TEST(an_estimate_is_near_the_truth_and_watching_does_not_improve_it) {
    bool estimates[12] = {false};
    for (uint64_t seed = 0; seed < 30; seed++) {
        district_open_seeded(NULL, seed);
        show_the_taua();
        int first = seen_number(COLONEL, "campaign.sightings.s1.stands");
        assert_in_range(first, 4, 8);
        estimates[first] = true;
        deadline();
        assert_int_equal(seen_number(COLONEL, "campaign.sightings.s1.stands"), first);
        assert_seen(COLONEL, "campaign.sightings.s1.seen.hour", "24");
    }
    assert_true(estimates[5] && estimates[6] && estimates[7]);
}

TEST(allies_know_nothing_of_what_the_other_sees) {
    district_open(NULL);
    deadline();
    const char *quiet = transcript(MAJOR);
    district_open(NULL);
    show_the_taua();
    assert_seen(COLONEL, "campaign.sightings.s1.side", "iwi");
    assert_string_equal(transcript(MAJOR), quiet);
}

TEST(an_ally_in_sight_is_named_and_an_enemy_is_not) {
    district_open(NULL);
    order(MAJOR, "{'verb': 'march', 'piece': 'f1', 'to': 'camp'}");
    show_the_taua();
    assert_true(was_told(COLONEL, "The major: about 3 stands of horse and guns, marching on the road between "
                                  "Port and Camp, making for Camp."));
    assert_false(was_told(COLONEL, "rangatira"));
}

TEST(troops_that_go_out_of_sight_leave_a_marker_and_come_back_under_a_new_handle) {
    district_open(NULL);
    show_the_taua();
    order(RANGATIRA, "{'verb': 'march', 'piece': 'f1', 'to': 'ford'}");
    deadline();
    assert_seen(COLONEL, "campaign.sightings.s1.gone", "true");
    assert_seen(COLONEL, "campaign.sightings.s1.toward", "ford");
    show_the_taua();
    assert_seen(COLONEL, "campaign.sightings.s1", "absent");
    assert_seen(COLONEL, "campaign.sightings.s2.where.site", "camp~ford");
}

TEST(a_marker_is_forgotten_in_time) {
    district_open("{'rules': {'sightings': {'forget_turns': 1}}}");
    show_the_taua();
    order(RANGATIRA, "{'verb': 'march', 'piece': 'f1', 'to': 'pa'}");
    deadline();
    assert_seen(COLONEL, "pieces.s1.kind", "sighting");
    deadline();
    assert_seen(COLONEL, "pieces.s1", "absent");
}

TEST(word_from_a_detachment_takes_time) {
    district_open(NULL);
    order(COLONEL, "{'verb': 'split', 'piece': 'f1', 'unit': 'u2'}");
    order(COLONEL, "{'verb': 'scout', 'piece': 'f2', 'to': 'ford'}");
    deadline();
    assert_seen(COLONEL, "campaign.sightings.s1.where.site", "pa");
    assert_seen(COLONEL, "campaign.sightings.s1.seen.hour", "10");
    assert_seen(COLONEL, "campaign.sightings.s1.received.hour", "12");
    assert_in_range(seen_number(COLONEL, "campaign.sightings.s1.stands"), 5, 7);
    assert_true(was_told(COLONEL, "This was seen on day 1, 16:00."));
}

TEST(only_scouts_see_the_next_place_or_into_the_bush) {
    district_open(NULL);
    order(COLONEL, "{'verb': 'march', 'piece': 'f1', 'to': 'glade'}");
    deadline();
    order(RANGATIRA, "{'verb': 'march', 'piece': 'f1', 'to': 'glade~pa'}");
    deadline();
    assert_seen(COLONEL, "campaign.sightings", "{}");
    order(COLONEL, "{'verb': 'scout', 'piece': 'f1'}");
    deadline();
    assert_seen(COLONEL, "campaign.sightings.s1.where.site", "glade~pa");
}

static void scout_an_ambush(const char *rules) {
    district_open(rules);
    order(RANGATIRA, "{'verb': 'ambush', 'piece': 'f1'}");
    deadline();
    order(COLONEL, "{'verb': 'scout', 'piece': 'f1', 'to': 'ford'}");
    deadline();
}

TEST(an_ambush_that_scouts_miss_looks_like_an_empty_place) {
    scout_an_ambush("{'rules': {'scouts': {'find': 100}}}");
    assert_seen(COLONEL, "campaign.sightings.s1.activity", "ambush");
    scout_an_ambush("{'rules': {'scouts': {'find': 0}}}");
    const char *hidden = transcript(COLONEL);

    district_open("{'rules': {'scouts': {'find': 0}}}");
    order(RANGATIRA, "{'verb': 'march', 'piece': 'f1', 'to': 'kainga'}");
    deadline();
    order(COLONEL, "{'verb': 'scout', 'piece': 'f1', 'to': 'ford'}");
    deadline();
    assert_string_equal(transcript(COLONEL), hidden);
}

TEST(a_decoy_looks_like_the_real_thing_until_scouts_see_through_it) {
    district_open(NULL);
    order(RANGATIRA, "{'verb': 'split', 'piece': 'f1', 'unit': 'u1', 'stands': 5}");
    order(RANGATIRA, "{'verb': 'march', 'piece': 'f2', 'to': 'camp~ford'}");
    deadline();
    const char *real = transcript(COLONEL);

    district_open("{'rules': {'scouts': {'find': 100}}}");
    order(RANGATIRA, "{'verb': 'decoy', 'piece': 'f1', 'to': 'camp~ford', 'stands': 5}");
    deadline();
    assert_string_equal(transcript(COLONEL), real);
    assert_seen(RANGATIRA, "campaign.sightings", "{}");
    order(COLONEL, "{'verb': 'scout', 'piece': 'f1'}");
    deadline();
    assert_seen(COLONEL, "campaign.sightings.s1.activity", "decoy");
}

TEST(old_news_never_replaces_newer) {
    Belief belief = {0};
    Sighting news = {.track = 1, .spot = {2, 0}, .commander = NO_SEAT, .stands = 5, .seen = 10};
    belief_learn(&belief, news);
    belief_learn(&belief,
                 (Sighting){.track = 1, .spot = {3, 0}, .commander = NO_SEAT, .stands = 9, .seen = 8});
    belief_learn(&belief,
                 (Sighting){.track = 2, .spot = {2, 0}, .commander = NO_SEAT, .stands = 9, .seen = 9});
    belief_look(&belief, 2, 9, 1);
    belief_look(&belief, 2, 4, 0);
    assert_int_equal(belief.sightings.count, 1);
    assert_int_equal(belief.sightings.items[0].stands, 5);
    assert_false(belief.sightings.items[0].gone);
    assert_int_equal(belief.holders[2], 1);

    belief_look(&belief, 4, 20, NONE);
    belief_learn(&belief,
                 (Sighting){.track = 3, .spot = {4, 0}, .commander = NO_SEAT, .stands = 1, .seen = 15});
    assert_true(belief.sightings.items[1].gone);
}

TEST(a_full_map_keeps_its_newest_sightings) {
    Belief belief = {0};
    for (int i = 1; i <= SIGHTINGS_MAX + 1; i++) {
        belief_learn(&belief, (Sighting){.track = i, .spot = {i, 0}, .seen = i});
    }
    belief_learn(&belief, (Sighting){.track = 0, .seen = 0});
    assert_int_equal(belief.sightings.count, SIGHTINGS_MAX);
    assert_null(belief_sighting(&belief, 1));
    assert_non_null(belief_sighting(&belief, 2));
}

TEST(a_letter_takes_time_and_carries_its_sightings) {
    district_open(NULL);
    show_the_taua();
    order(COLONEL, "{'verb': 'letter', 'to': 'major', 'text': 'They are at the gate.', 'enclose': ['s1']}");
    deadline();
    assert_seen(COLONEL, "campaign.letters.l1.status", "sent");
    assert_seen(MAJOR, "campaign.letters", "{}");
    deadline();
    assert_seen(MAJOR, "campaign.letters.l1.received.text", "day 3, 09:00");
    assert_true(was_told(MAJOR, "They are at the gate."));
    assert_seen(MAJOR, "campaign.sightings.s1.seen.hour", "12");
    assert_seen(MAJOR, "campaign.sightings.s1.received.hour", "27");
    assert_seen(MAJOR, "campaign.sightings.s1.source", "colonel");
}

TEST(a_courier_follows_his_addressee) {
    district_open(NULL);
    order(MAJOR, "{'verb': 'letter', 'to': 'colonel', 'text': 'Wait.'}");
    order(COLONEL, "{'verb': 'march', 'piece': 'f1', 'to': 'glade'}");
    deadline();
    deadline();
    assert_seen(COLONEL, "campaign.letters.l1.received.hour", "19");
}

// The colonel writes from the glade, with the rangatira on the road behind him.
static const char *write_past_the_enemy(const char *rules) {
    district_open(rules);
    order(COLONEL, "{'verb': 'march', 'piece': 'f1', 'to': 'glade'}");
    deadline();
    order(RANGATIRA, "{'verb': 'march', 'piece': 'f1', 'to': 'camp'}");
    deadline();
    order(COLONEL, "{'verb': 'letter', 'to': 'major', 'text': 'I am in the glade.'}");
    deadline();
    deadline();
    return transcript(COLONEL);
}

TEST(a_writer_is_not_told_what_became_of_his_letter) {
    const char *arrived = write_past_the_enemy("{'rules': {'couriers': {'captured': 0}}}");
    assert_true(was_told(MAJOR, "I am in the glade."));
    assert_false(was_told(RANGATIRA, "glade."));

    assert_string_equal(write_past_the_enemy(NULL), arrived);
    assert_seen(MAJOR, "campaign.letters", "{}");
    assert_seen(RANGATIRA, "campaign.letters.l1.status", "captured");
    assert_true(was_told(RANGATIRA, "taken a courier, with a letter from The colonel to The major"));

    assert_string_equal(write_past_the_enemy("{'rules': {'couriers': {'lost': 100}}}"), arrived);
    assert_seen(MAJOR, "campaign.letters", "{}");
    assert_seen(RANGATIRA, "campaign.letters", "{}");
}

TEST(a_letter_to_the_enemy_is_let_through) {
    district_open(NULL);
    order(COLONEL, "{'verb': 'letter', 'to': 'rangatira', 'text': 'Shall we talk?'}");
    deadline();
    assert_seen(RANGATIRA, "campaign.letters.l1.status", "received");
}

TEST(a_letter_can_be_torn_up_until_it_leaves) {
    district_open("{'rules': {'couriers': {'letters_a_turn': 1}}}");
    order(COLONEL, "{'verb': 'letter', 'to': 'rangatira', 'text': 'First.'}");
    assert_has(refusal_of(COLONEL, "{'verb': 'letter', 'to': 'major', 'text': 'More.'}"), "no more couriers");
    order(COLONEL, "{'verb': 'recall', 'letter': 'l1'}");
    order(COLONEL, "{'verb': 'letter', 'to': 'rangatira', 'text': 'Second.'}");
    deadline();
    assert_false(was_told(RANGATIRA, "First."));
    assert_true(was_told(RANGATIRA, "Second."));
    assert_has(refusal_of(COLONEL, "{'verb': 'recall', 'letter': 'l2'}"), "no such letter");
    assert_has(refusal_of(COLONEL, "{'verb': 'letter', 'to': 'colonel', 'text': 'Me.'}"), "yourself");
    assert_has(refusal_of(COLONEL, "{'verb': 'letter', 'to': 'major', 'text': 'x', 'enclose': ['s1']}"),
               "no such sighting");
    assert_has(refusal_of(COLONEL, "{'verb': 'note', 'text': 'Hello?'}"), "no umpire");
}

TEST(a_letter_keeps_its_paragraphs_and_is_measured_in_characters) {
    district_open(NULL);
    order(COLONEL, "{'verb': 'letter', 'to': 'rangatira', 'text': 'E hoa,\\n\\nLet us talk.'}");
    deadline();
    assert_seen(RANGATIRA, "campaign.letters.l1.text", "E hoa,\n\nLet us talk.");
    assert_true(was_told(RANGATIRA, "E hoa,\\n\\nLet us talk."));

    char *macrons = NULL;
    for (int i = 0; i < PROSE_CHARACTERS; i++) {
        text_add(&macrons, "", "ā");
    }
    char letter[PROSE_SIZE];
    text_format(letter, sizeof letter, "{'verb': 'letter', 'to': 'major', 'text': '%s'}", macrons);
    order(COLONEL, letter);
    text_format(letter, sizeof letter, "{'verb': 'letter', 'to': 'major', 'text': '%s.'}", macrons);
    assert_has(refusal_of(COLONEL, letter), "Your letter is too long: it has 1001 characters");
    assert_has(refusal_of(COLONEL, "{'verb': 'split', 'piece': 'f1', 'unit': 'u2', 'name': '\\u00a0'}"),
               "Its name must have something in it");
    free(macrons);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_letter_keeps_its_paragraphs_and_is_measured_in_characters),
        cmocka_unit_test(an_estimate_is_near_the_truth_and_watching_does_not_improve_it),
        cmocka_unit_test(allies_know_nothing_of_what_the_other_sees),
        cmocka_unit_test(an_ally_in_sight_is_named_and_an_enemy_is_not),
        cmocka_unit_test(troops_that_go_out_of_sight_leave_a_marker_and_come_back_under_a_new_handle),
        cmocka_unit_test(a_marker_is_forgotten_in_time),
        cmocka_unit_test(word_from_a_detachment_takes_time),
        cmocka_unit_test(only_scouts_see_the_next_place_or_into_the_bush),
        cmocka_unit_test(an_ambush_that_scouts_miss_looks_like_an_empty_place),
        cmocka_unit_test(a_decoy_looks_like_the_real_thing_until_scouts_see_through_it),
        cmocka_unit_test(old_news_never_replaces_newer),
        cmocka_unit_test(a_full_map_keeps_its_newest_sightings),
        cmocka_unit_test(a_letter_takes_time_and_carries_its_sightings),
        cmocka_unit_test(a_courier_follows_his_addressee),
        cmocka_unit_test(a_writer_is_not_told_what_became_of_his_letter),
        cmocka_unit_test(a_letter_to_the_enemy_is_let_through),
        cmocka_unit_test(a_letter_can_be_torn_up_until_it_leaves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
