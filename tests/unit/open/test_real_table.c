// The third way to play: questions, hidden moves, counters and seals.
#include "server/referee/digest.h"
#include "server/scenarios/scenario.h"
#include "server/scenarios/stock.h"
#include "tests/unit/open/table.h"

#include <stdlib.h>

enum { ATTACKER = RED, DEFENDER = BLUE, COUNTERS = 30, SEED = 7 };

#define AT_A_REAL_TABLE                                                                                      \
    "{'options': {'way': 'real_table'}, 'terrain': ["                                                        \
    "{'kind': 'woods', 'name': 'Oaks', 'outline': [[10, 10], [20, 10], [20, 20], [10, 20]]},"                \
    "{'kind': 'door', 'line': [[40, 2], [40, 8]]}]}"

static void ask(const char *question, double x, double y, int die) {
    table_do(
        ATTACKER,
        phrase("{'verb': 'ask', 'question': '%s', 'to': [%g, %g], 'number': %d}", question, x, y, die).text);
}

static void order(const char *verb, const char *piece, double x, double y) {
    table_do(DEFENDER, phrase("{'verb': '%s', 'piece': '%s', 'to': [%g, %g]}", verb, piece, x, y).text);
}

static void open_stock(const char *name) {
    json_t *file = scenario_stock(name, UNHEARD);
    json_t *resolved = scenario_resolve(file, NULL, &(Refusal){0});
    assert_non_null(resolved);
    json_decref(file);
    table_open_resolved(resolved, SEED);
}

static void entering_finds_what_is_in_the_feature_but_not_what_is_camouflaged(void **state) {
    (void)state;
    table_open("[]",
               "[{'kind': 'infantry', 'name': 'Foot', 'at': [12, 12]}, {'kind': 'infantry', 'name': "
               "'Outside', 'at': [21, 19]},"
               " {'kind': 'artillery', 'name': 'Gun', 'at': [18, 12], 'hidden': true}]",
               NULL, AT_A_REAL_TABLE);
    ask("enter", 19.5, 19, 0);
    assert_told(SPECTATORS, "Foot: 12");
    assert_int_equal(table_count(ATTACKER, "pieces"), 1);
    ask("search", 12, 19, 4);
    assert_told(ATTACKER, "I search, and rolled 4.” Nothing is found.");
    ask("search", 12, 19, 5);
    assert_told(ATTACKER, "Gun");
    ask("enter", 24, 19, 0);
    assert_not_told(ATTACKER, "Outside");
    ask("enter", 23, 19, 0);
    assert_told(ATTACKER, "Outside");
}

static void a_look_names_what_is_near_and_gives_only_the_kind_of_what_is_far(void **state) {
    (void)state;
    table_open("[]",
               "[{'kind': 'infantry', 'name': 'Near', 'at': [30, 8]}, {'kind': 'cavalry', 'name': 'Far', "
               "'at': [36, 30]},"
               " {'kind': 'infantry', 'name': 'Wooded', 'at': [15, 15]}, {'kind': 'infantry', 'name': "
               "'Indoors', 'at': [42, 5]}]",
               NULL, AT_A_REAL_TABLE);
    ask("look", 36, 5, 0);
    assert_told(ATTACKER, "Near");
    assert_told(ATTACKER, "Cavalry, too far off");
    assert_not_told(ATTACKER, "Far");
    assert_told(ATTACKER, "2 pieces are found");
    assert_int_equal(table_count(ATTACKER, "pieces"), 1);
    json_t *answer = table_ask(ATTACKER, "{'ask': 'place', 'at': [10000, 1270]}");
    assert_string_equal(lookup_text(json_array_get(json_object_get(answer, "options"), 3), "label"),
                        "I open the door");
    json_decref(answer);
    table_do(ATTACKER, "{'verb': 'door', 'terrain': 'w1'}");
    ask("look", 36, 5, 0);
    assert_told(ATTACKER, "Indoors");
}

// Each hash is blanked, since it is all that may differ.
static void without_hashes(char *copy, size_t size, const char *frame) {
    static const char KEY[] = "\"latest\":\"";
    text_format(copy, size, "%s", frame);
    char *hash = strstr(copy, KEY);
    assert_non_null(hash);
    memset(hash + strlen(KEY), '-', 2 * (size_t)DIGEST_SIZE);
}

static void a_miss_reads_like_empty_ground_to_everybody(void **state) {
    const Seat viewers[] = {ATTACKER, DEFENDER, SPECTATORS};
    char frames[2][COUNT_OF(viewers)][2000];
    for (int occupied = 0; occupied <= 1; occupied++) {
        table_open("[]", "[{'kind': 'infantry', 'at': [40, 30], 'hidden': true}]", NULL, AT_A_REAL_TABLE);
        order("move", "p1", occupied ? 12 : 42, occupied ? 12 : 30);
        assert_no_frame(ATTACKER);
        assert_no_frame(SPECTATORS);
        ask("search", 19, 19, 4);
        for (int i = 0; i < COUNT_OF(viewers); i++) {
            without_hashes(frames[occupied][i], sizeof frames[0][0], table_frame(viewers[i]));
        }
        table_close(state);
    }
    for (int i = 0; i < COUNT_OF(viewers); i++) {
        assert_string_equal(frames[0][i], frames[1][i]);
    }
}

static void the_defender_ambushes_and_hides_again_at_any_time(void **state) {
    (void)state;
    table_open("[]",
               "[{'kind': 'infantry', 'at': [12, 12]}, {'kind': 'infantry', 'at': [18, 18]},"
               " {'kind': 'infantry', 'at': [15, 15], 'dummy': true}, {'kind': 'infantry', 'at': [30, 30]}]",
               NULL, AT_A_REAL_TABLE);
    table_do(DEFENDER, "{'verb': 'end_turn'}");
    assert_string_equal(table_refusal(DEFENDER, "{'verb': 'ambush', 'piece': 'p3'}").text,
                        "A dummy does not fire.");
    table_do(DEFENDER, "{'verb': 'ambush', 'piece': 'p1', 'all': true}");
    assert_told(ATTACKER, "from Oaks");
    assert_int_equal(table_count(ATTACKER, "pieces"), 2);
    order("hide", "p1", 31.5, 31.5);
    assert_told(ATTACKER, "goes into hiding");
    assert_not_told(ATTACKER, "8001");
    assert_int_equal(table_count(ATTACKER, "pieces"), 1);
    table_do(DEFENDER, "{'verb': 'remove', 'piece': 'p4'}");
    assert_no_frame(ATTACKER);
}

static const json_t *of_defender(Seat viewer, const char *key) {
    return json_object_get(table_member(viewer, key), "blue");
}

static Phrase next_hash(const json_t *journal, const char *before, const char *page) {
    json_t *message = json_sprintf("%s\n%s\n%s", lookup_text(journal, "salt"), before,
                                   lookup_text(json_object_get(journal, "pages"), page));
    Phrase hash = {""};
    text_to_hex(hash.text, digest_of(json_string_value(message), json_string_length(message)).bytes,
                DIGEST_SIZE);
    json_decref(message);
    return hash;
}

static void each_answer_renews_the_seal_and_even_a_resignation_opens_it(void **state) {
    (void)state;
    table_open("[]", "[{'kind': 'infantry', 'name': 'Foot', 'at': [30, 30]}]", NULL, AT_A_REAL_TABLE);
    Phrase given[3];
    for (int page = 0; page < COUNT_OF(given); page++) {
        given[page] = phrase("%s", lookup_text(of_defender(ATTACKER, "seals"), "latest"));
        assert_null(table_member(ATTACKER, "journals"));
        if (page == 1) {
            order("move", "p1", 32, 30);
        }
        ask("enter", 2, 2, 0);
    }
    assert_string_not_equal(given[0].text, given[1].text);
    table_do(ATTACKER, "{'verb': 'resign'}");
    const json_t *journal = of_defender(ATTACKER, "journals");
    assert_true(json_equal(journal, of_defender(DEFENDER, "journals")));
    assert_null(table_member(SPECTATORS, "journals"));
    assert_int_equal(strlen(lookup_text(journal, "salt")), 32);
    assert_int_equal(json_object_size(json_object_get(journal, "pages")), 4);
    assert_non_null(strstr(lookup_text(json_object_get(journal, "pages"), "2"), "\"from\":[7620,7620]"));
    for (int page = 0; page < COUNT_OF(given); page++) {
        assert_string_equal(
            next_hash(journal, page > 0 ? given[page - 1].text : "", phrase("%d", page).text).text,
            given[page].text);
    }
}

static void a_question_that_is_taken_back_and_asked_again_has_another_hash(void **state) {
    (void)state;
    table_open("[]", "[{'kind': 'infantry', 'at': [30, 30]}]", NULL, AT_A_REAL_TABLE);
    ask("enter", 2, 2, 0);
    Phrase first = phrase("%s", lookup_text(of_defender(ATTACKER, "seals"), "latest"));
    table_do(ATTACKER, "{'verb': 'propose', 'what': 'take_back'}");
    table_do(DEFENDER, "{'verb': 'accept'}");
    ask("enter", 2, 2, 0);
    assert_int_equal(lookup_int(of_defender(ATTACKER, "seals"), "stamps"), 1);
    assert_string_not_equal(lookup_text(of_defender(ATTACKER, "seals"), "latest"), first.text);
}

static void bad_questions_are_refused(void **state) {
    (void)state;
    table_open("[]", "[{'kind': 'infantry', 'at': [30, 30]}]", NULL, AT_A_REAL_TABLE);
    const char *const cases[][2] = {
        {"{'verb': 'ask', 'question': 'dig', 'to': [5, 5]}", "no such question"},
        {"{'verb': 'ask', 'question': 'search', 'to': [5, 5]}", "from 1 to 6"},
        {"{'verb': 'ask', 'question': 'search', 'to': [5, 5], 'number': 7}", "from 1 to 6"},
        {"{'verb': 'ask', 'question': 'enter', 'to': [-5, 5]}", "off the table"},
        {"{'verb': 'look', 'counter': '1'}", "no such counter"},
        {"{'verb': 'door', 'terrain': 'w2'}", "no such door"},
        {"{'verb': 'seal'}", "is sealed"},
        {"{'verb': 'move', 'piece': 'p1', 'to': [5, 5]}", "no such piece"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_non_null(strstr(table_refusal(ATTACKER, cases[i][0]).text, cases[i][1]));
    }
}

static void a_side_does_not_find_its_own_and_each_defender_has_a_seal(void **state) {
    (void)state;
    table_open("[]", "[{'kind': 'infantry', 'name': 'Foe', 'at': [30, 30]}]",
               "[{'kind': 'infantry', 'name': 'Third', 'at': [31, 30]}]", AT_A_REAL_TABLE);
    assert_int_equal(table_count(SPECTATORS, "seals"), 2);
    table_do(GREEN, "{'verb': 'ask', 'question': 'enter', 'to': [30, 30]}");
    assert_told(RED, "Foe");
    assert_not_told(RED, "Third");
}

static void an_umpires_act_is_noted_in_the_journal(void **state) {
    (void)state;
    table_open("[]", "[{'kind': 'infantry', 'at': [30, 30]}]", NULL,
               "{'umpire': true, 'options': {'way': 'real_table'}}");
    table_do(UMPIRE, "{'verb': 'move', 'piece': 'u1', 'to': [20, 20]}");
    assert_no_frame(ATTACKER);
    ask("enter", 30, 30, 0);
    table_do(DEFENDER, "{'verb': 'resign'}");
    assert_non_null(
        strstr(lookup_text(json_object_get(of_defender(ATTACKER, "journals"), "pages"), "1"), "umpire"));
}

static void bad_rules_are_refused(void **state) {
    (void)state;
    const char *const cases[][2] = {
        {"{\"die\": 21}", "real_table.die"},
        {"{\"works\": [\"moat\"]}", "real_table.works"},
        {"{\"counters\": {\"each\": 8}}", "must be at least 9"},
        {"{\"counters\": {\"each\": 33}}", "counters.each"},
        {"{\"questions\": {\"dig\": {\"label\": \"I dig\", \"finds\": 7}}}", "dig.finds"},
        {"{\"questions\": {\"dig\": {\"label\": \"I dig\", \"finds\": {\"mole\": 2}}}}", "mole"},
        {"{\"questions\": 3}", "real_table.questions"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        json_t *file = scenario_stock("tapapa-table", UNHEARD);
        json_object_update_new(json_object_get(json_object_get(file, "rules"), "real_table"),
                               json_loads(cases[i][0], 0, NULL));
        Refusal refusal = {0};
        assert_null(scenario_resolve(file, NULL, &refusal));
        assert_non_null(strstr(refusal.message, cases[i][1]));
        json_decref(file);
    }
}

// Two places in one patch of fern, more than a base width apart; and one in the open.
#define PIT 30.5, 44.4
#define FERN 35, 44.4
#define OPEN_GROUND 25, 46

// A stand in a rifle pit, and one in the open.
static void open_tupara(void) {
    open_stock("puketakauere-table");
    order("place", "p1", PIT);
    order("place", "p8", PIT);
    order("place", "p9", OPEN_GROUND);
    assert_no_frame(ATTACKER);
    table_do(DEFENDER, "{'verb': 'seal'}");
    assert_int_equal(table_count(ATTACKER, "pieces"), 1);
}

static int tupara_number(const char *group, const char *key) {
    json_t *table = stock_rules_table(ruleset_named("tupara"));
    int number = lookup_int(json_object_get(json_object_get(table, "rules"), group), key);
    json_decref(table);
    return number;
}

static void tupara_works_are_found_only_by_a_search(void **state) {
    (void)state;
    int score = tupara_number("search", "finds_on");
    open_tupara();
    ask("enter", FERN, 0);
    assert_told(ATTACKER, "Nothing is found");
    ask("search", FERN, score - 1);
    assert_told(ATTACKER, "Nothing is found");
    ask("search", FERN, score);
    assert_told(ATTACKER, "Rifle pit 1");
    assert_told(ATTACKER, "2 pieces are found");
    assert_string_equal(table_refusal(DEFENDER, "{'verb': 'move', 'piece': 'p1', 'to': [5, 5]}").text,
                        "Works stay as they were sealed.");
}

static void tupara_works_within_a_base_width_are_found_on_any_die(void **state) {
    (void)state;
    open_tupara();
    ask("search", 1.5 + PIT, 1);
    assert_told(ATTACKER, "2 pieces are found");
}

static void tupara_recon_finds_the_men_but_not_their_works(void **state) {
    (void)state;
    int score = tupara_number("recon", "proves_empty_on");
    open_tupara();
    ask("recon", FERN, score - 1);
    assert_told(ATTACKER, "Nothing is found");
    ask("recon", FERN, score);
    assert_told(ATTACKER, "taua 1");
    assert_not_told(ATTACKER, "Rifle pit");
    ask("recon", FERN, score);
    assert_told(ATTACKER, "Nobody is there");
}

static void tupara_works_are_firing_for_two_initiatives(void **state) {
    int score = tupara_number("search", "finds_firing_on");
    for (int passed = 1; passed <= 2; passed++) {
        open_tupara();
        table_do(DEFENDER, "{'verb': 'fire', 'piece': 'p8', 'number': 2}");
        assert_told(ATTACKER, "is not seen");
        assert_not_told(ATTACKER, "taua");
        for (int i = 0; i < passed; i++) {
            table_do(i == 0 ? DEFENDER : ATTACKER, "{'verb': 'end_turn'}");
        }
        ask("search", FERN, score - 1);
        assert_told(ATTACKER, "Nothing is found");
        ask("search", FERN, score);
        assert_told(ATTACKER, passed == 1 ? "2 pieces are found" : "Nothing is found");
        table_close(state);
    }
}

static void tupara_firer_who_throws_a_one_is_revealed_alone(void **state) {
    (void)state;
    open_tupara();
    assert_non_null(
        strstr(table_refusal(DEFENDER, "{'verb': 'move', 'piece': 'p8', 'to': [25, 46]}").text, "no cover"));
    table_do(DEFENDER, "{'verb': 'fire', 'piece': 'p8', 'number': 1}");
    assert_told(ATTACKER, "gives himself away");
    assert_int_equal(table_count(ATTACKER, "pieces"), 2);
}

static const json_t *counter_of(Seat viewer, int number) {
    return json_object_get(json_object_get(table_member(viewer, "real_table"), "counters"),
                           phrase("%d", number).text);
}

static void open_fog(void) {
    open_stock("tapapa-table");
    for (int man = 1; man <= 3; man++) {
        table_do(RED, phrase("{'verb': 'guard', 'piece': 'p%d'}", man).text);
        assert_no_frame(BLUE);
    }
    assert_string_equal(table_refusal(RED, "{'verb': 'guard', 'piece': 'p4'}").text,
                        "You can post no more than 3 guards.");
    table_do(RED, "{'verb': 'guard', 'piece': 'p1'}");
    table_do(RED, "{'verb': 'seal'}");
    assert_not_told(BLUE, "Hakaraia");
    table_do(BLUE, "{'verb': 'seal'}");
    assert_told(BLUE, "Hakaraia");
}

static void fog_looks_are_private_and_every_man_but_the_guards_is_under_a_counter(void **state) {
    (void)state;
    open_fog();
    int men = 0;
    for (int number = 1; number <= COUNTERS; number++) {
        table_do(RED, phrase("{'verb': 'look', 'counter': '%d'}", number).text);
        const char *name = lookup_text(counter_of(RED, number), "name");
        men += name[0] != '\0';
        assert_string_not_equal(name, "Hakaraia");
        assert_not_told(BLUE, "Under counter");
        assert_true(lookup_is(counter_of(BLUE, number), "state", "unknown"));
    }
    assert_null(counter_of(RED, COUNTERS + 1));
    assert_int_equal(men, 8 + 9 - 2);
}

static void fog_die_must_beat_the_obscurity_and_only_a_look_turns_a_counter_over(void **state) {
    (void)state;
    open_fog();
    table_do(RED, "{'verb': 'look', 'counter': '4', 'obscurity': 3, 'number': 3}");
    assert_true(lookup_is(counter_of(RED, 4), "state", "unknown"));
    assert_non_null(
        strstr(table_refusal(RED, "{'verb': 'turn_over', 'counter': '4'}").text, "straight after"));
    table_refusal(RED, "{'verb': 'look', 'counter': '4', 'obscurity': 6, 'number': 6}");
    table_do(RED, "{'verb': 'look', 'counter': '4', 'obscurity': 3, 'number': 4}");
    table_refusal(BLUE, "{'verb': 'turn_over', 'counter': '4'}");
    table_do(RED, "{'verb': 'turn_over', 'counter': '4'}");
    assert_true(lookup_is(counter_of(SPECTATORS, 4), "state", "turned_over"));
    assert_true(json_equal(counter_of(SPECTATORS, 4), counter_of(RED, 4)));
    assert_non_null(strstr(table_refusal(BLUE, "{'verb': 'look', 'counter': '4'}").text, "turned over"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TABLE_TEST(entering_finds_what_is_in_the_feature_but_not_what_is_camouflaged),
        TABLE_TEST(a_look_names_what_is_near_and_gives_only_the_kind_of_what_is_far),
        TABLE_TEST(a_miss_reads_like_empty_ground_to_everybody),
        TABLE_TEST(the_defender_ambushes_and_hides_again_at_any_time),
        TABLE_TEST(each_answer_renews_the_seal_and_even_a_resignation_opens_it),
        TABLE_TEST(a_question_that_is_taken_back_and_asked_again_has_another_hash),
        TABLE_TEST(bad_questions_are_refused),
        TABLE_TEST(a_side_does_not_find_its_own_and_each_defender_has_a_seal),
        TABLE_TEST(an_umpires_act_is_noted_in_the_journal),
        cmocka_unit_test(bad_rules_are_refused),
        TABLE_TEST(tupara_works_are_found_only_by_a_search),
        TABLE_TEST(tupara_works_within_a_base_width_are_found_on_any_die),
        TABLE_TEST(tupara_recon_finds_the_men_but_not_their_works),
        TABLE_TEST(tupara_works_are_firing_for_two_initiatives),
        TABLE_TEST(tupara_firer_who_throws_a_one_is_revealed_alone),
        TABLE_TEST(fog_looks_are_private_and_every_man_but_the_guards_is_under_a_counter),
        TABLE_TEST(fog_die_must_beat_the_obscurity_and_only_a_look_turns_a_counter_over),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
