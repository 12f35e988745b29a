#include "common/field.h"
#include "common/text.h"
#include "tests/support/check_json.h"

#include <string.h>

static json_t *document;
static Refusal refusal;

// The member "it" of a new document: absent if the text is NULL.
static Field given(const char *text) {
    json_decref(document);
    document = json_pack("{so*}", "it", text ? json_from(text) : NULL);
    refusal = (Refusal){0};
    return field_at(field_root(document, &refusal), "it");
}

#define GIVEN(...) given(#__VA_ARGS__)

static void assert_fault(const char *message) {
    assert_non_null(refusal.code);
    assert_string_equal(refusal.code, "bad_field");
    assert_string_equal(refusal.message, message);
}

TEST(whole_numbers_are_read_to_both_limits) {
    assert_int_equal(field_int(GIVEN(2), 2, 9), 2);
    assert_false(refused(&refusal));
    assert_int_equal(field_int(GIVEN(9.0), 2, 9), 9);
    assert_false(refused(&refusal));
}

TEST(a_faulty_number_gives_a_harmless_value) {
    const char *const faulty[] = {"1", "10", "2.5", "1e300", "4294967298", "\"3\"", "null", "true", "[3]"};
    for (int i = 0; i < COUNT_OF(faulty); i++) {
        assert_int_equal(field_int_or(given(faulty[i]), 2, 9, 5), 2);
        assert_fault("\"it\" must be a whole number from 2 to 9.");
    }
}

TEST(only_a_reader_with_a_fallback_forgives_absence) {
    assert_int_equal(field_int_or(given(NULL), 2, 9, 5), 5);
    assert_false(refused(&refusal));
    assert_true(field_flag_or(given(NULL), true));
    assert_string_equal(field_text_or(given(NULL), 9, "pā"), "pā");
    assert_int_equal(field_word_or(given(NULL), WORDS("a", "b"), 1), 1);
    field_int(given(NULL), 2, 9);
    assert_fault("\"it\" is missing: it must be a whole number from 2 to 9.");
}

TEST(a_flag_is_true_or_false_and_nothing_like_them) {
    assert_false(field_flag_or(GIVEN(false), true));
    assert_false(field_flag_or(GIVEN(1), false));
    assert_fault("\"it\" must be true or false.");
}

TEST(a_fault_names_its_whole_path) {
    Field men = field_at(GIVEN({"men" : [ {}, {"name" : 7} ]}), "men");
    field_text(field_at(field_item(men, 1), "name"), 9);
    assert_fault("\"it.men[1].name\" must be text, in double quotes.");
    field_at(GIVEN([1]), "men");
    assert_fault("\"it\" must be an object, in { }.");
}

TEST(text_is_bounded_in_bytes_and_plain) {
    assert_string_equal(field_text(GIVEN("pā"), 3), "pā");
    assert_string_equal(field_text(GIVEN("pā"), 2), "");
    assert_fault("\"it\" is too long: it has 2 characters, and the most is 1.");
    field_text(GIVEN(""), 2);
    assert_fault("\"it\" must not be empty.");
    const char *const steering[] = {"\"a\\nb\"", "\"a\\u0000b\"", "\"\\u009b\""};
    for (int i = 0; i < COUNT_OF(steering); i++) {
        assert_string_equal(field_text(given(steering[i]), 9), "");
        assert_fault("\"it\" must not hold line breaks or other control characters.");
    }
}

static Field entered(const char *text) {
    given(text);
    return field_at(field_form(document, &refusal), "it");
}

TEST(what_people_write_is_bounded_in_characters) {
    assert_string_equal(field_line(GIVEN("āēīō"), 4), "āēīō");
    assert_string_equal(field_line(GIVEN("āēīōū"), 4), "");
    assert_fault("\"it\" is too long: it has 5 characters, and the most is 4.");
    assert_string_equal(field_prose(GIVEN("ā\n\nē"), 4), "ā\n\nē");
    assert_string_equal(field_line(GIVEN("ā\n\nē"), 4), "");
    assert_string_equal(field_prose(GIVEN("ā\rē"), 4), "");
}

TEST(a_person_is_told_no_path_for_a_fault_that_he_could_make) {
    field_int(entered("2.5"), 1, 20);
    assert_fault("That must be a whole number from 1 to 20.");
    field_line(field_called(entered("\"abc\""), "Your question"), 2);
    assert_fault("Your question is too long: it has 3 characters, and the most is 2.");
    field_word(field_item(field_called(entered("[\"x\"]"), "The audience"), 0), WORDS("te-kooti"));
    assert_fault("The audience must be one of those on offer.");

    field_int(entered("[]"), 1, 20);
    assert_fault("\"it\" must be a whole number from 1 to 20.");
    field_line(field_called(GIVEN(""), "Your question"), 2);
    assert_fault("\"it\" must not be empty.");
}

TEST(a_new_name_must_be_seen_but_a_stored_one_still_opens) {
    const char *const unseen[] = {" ",       "\\u00a0", "\\u200b\\u200d", "\\u3164",        "\\u115f\\u1160",
                                  "\\uffa0", "\\u2800", "\\ufeff",        "\\u3000\\u0304", "\\u00ad",
                                  "\\u2028", "\\ufe0f"};
    for (int i = 0; i < COUNT_OF(unseen); i++) {
        Phrase quoted = phrase("\"%s\"", unseen[i]);
        assert_string_equal(field_name(entered(quoted.text), 9), "");
        assert_fault("That must have something in it that can be seen.");
        assert_string_not_equal(field_name(given(quoted.text), 9), "");
    }
    assert_string_equal(field_name(entered("\"Sam\\u202e\""), 9), "");
    assert_string_equal(field_name(entered("\"Tāmati 王\""), 9), "Tāmati 王");
}

TEST(a_wrong_word_is_answered_with_the_right_ones) {
    assert_int_equal(field_word(GIVEN("sabre"), WORDS("mere", "knife", "sabre")), 2);
    assert_int_equal(field_word(GIVEN("spoon"), WORDS("mere", "knife", "sabre")), 0);
    assert_fault("\"it\" must be mere, knife or sabre.");
}

TEST(a_misspelt_key_gets_a_suggestion_only_when_one_is_near) {
    field_keys(GIVEN({"width" : 1}), WORDS("width", "depth"));
    assert_false(refused(&refusal));
    field_keys(GIVEN({"dpeth" : 1}), WORDS("width", "depth"));
    assert_fault("\"it.dpeth\" is not something Kohu knows. Did you mean \"depth\"?");
    field_keys(GIVEN({"colour" : 1}), WORDS("width", "depth"));
    assert_fault("\"it.colour\" is not something Kohu knows.");
}

TEST(a_strange_key_cannot_spoil_the_message) {
    field_keys(given("{\"\\u001b[2J\": 1}"), WORDS("width"));
    assert_fault("\"(a key with control characters)\" is not something Kohu knows.");

    Phrase key = {""};
    for (int i = 0; i < 100; i++) {
        phrase_add(&key, "", "ā");
        field_keys(given(phrase("{\"%s\": 1}", key.text).text), WORDS("width"));
        json_t *message = json_string(refusal.message);
        assert_non_null(message);
        assert_non_null(strstr(refusal.message, "is not something Kohu knows."));
        json_decref(message);
    }
}

TEST(a_list_is_bounded_and_may_be_absent_only_if_it_may_be_empty) {
    assert_int_equal(field_list(GIVEN([ 1, 2 ]), 1, 2), 2);
    assert_int_equal(field_list(given(NULL), 0, 2), 0);
    assert_false(refused(&refusal));
    assert_int_equal(field_list(GIVEN([ 1, 2, 3 ]), 1, 2), 0);
    assert_fault("\"it\" must be a list of 1 to 2 items.");
    assert_int_equal(field_list(GIVEN({}), 0, 2), 0);
    assert_fault("\"it\" must be a list of 0 to 2 items.");
    assert_int_equal(field_list(given(NULL), 2, 2), 0);
    assert_fault("\"it\" is missing: it must be a list of 2 items.");
}

TEST(a_point_is_two_bounded_whole_numbers) {
    assert_true(
        point_equal(field_point(GIVEN([ -200000, 200000 ])), (Point){-COORDINATE_MAX, COORDINATE_MAX}));
    const char *const faulty[] = {"[1]",     "[1,2,3]",   "[1,200001]",
                                  "[1.5,2]", "[\"1\",2]", "{\"x\":1,\"y\":2}"};
    for (int i = 0; i < COUNT_OF(faulty); i++) {
        assert_true(point_equal(field_point(given(faulty[i])), (Point){0, 0}));
        assert_fault("\"it\" must be a place on the table: [x, y], in whole tenths of a millimetre.");
    }
}

TEST(inches_become_tenths_of_a_millimetre) {
    assert_int_equal(field_inches(GIVEN(1.5), 0, 2), 381);
    assert_true(point_equal(field_point_inches(GIVEN([ 72, 0.1 ])), (Point){18288, 25}));
    field_point_inches(GIVEN([ 1, 788 ]));
    assert_fault("\"it[1]\" must be a number from -787 to 787.");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(whole_numbers_are_read_to_both_limits),
        cmocka_unit_test(a_faulty_number_gives_a_harmless_value),
        cmocka_unit_test(only_a_reader_with_a_fallback_forgives_absence),
        cmocka_unit_test(a_flag_is_true_or_false_and_nothing_like_them),
        cmocka_unit_test(a_fault_names_its_whole_path),
        cmocka_unit_test(text_is_bounded_in_bytes_and_plain),
        cmocka_unit_test(what_people_write_is_bounded_in_characters),
        cmocka_unit_test(a_person_is_told_no_path_for_a_fault_that_he_could_make),
        cmocka_unit_test(a_new_name_must_be_seen_but_a_stored_one_still_opens),
        cmocka_unit_test(a_wrong_word_is_answered_with_the_right_ones),
        cmocka_unit_test(a_misspelt_key_gets_a_suggestion_only_when_one_is_near),
        cmocka_unit_test(a_strange_key_cannot_spoil_the_message),
        cmocka_unit_test(a_list_is_bounded_and_may_be_absent_only_if_it_may_be_empty),
        cmocka_unit_test(a_point_is_two_bounded_whole_numbers),
        cmocka_unit_test(inches_become_tenths_of_a_millimetre),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
