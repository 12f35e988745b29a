#include "common/refusal.h"
#include "common/text.h"
#include "tests/support/check.h"

#include <stdlib.h>
#include <string.h>

TEST(text_is_cut_between_characters_at_every_size) {
    const char *text = "pā→🌫x";
    const size_t ends[] = {0, 1, 1, 3, 3, 3, 6, 6, 6, 6, 10, 11, 11};
    for (int room = 0; room < COUNT_OF(ends); room++) {
        char out[16];
        text_format(out, (size_t)room + 1, "%s", text);
        assert_int_equal(strlen(out), ends[room]);
        assert_memory_equal(out, text, ends[room]);
    }
}

TEST(formats_come_out_as_printf_has_them) {
    assert_string_equal(phrase("%c%d, %d and %s", 'a', INT32_MIN, 0, "pā").text, "a-2147483648, 0 and pā");
    assert_string_equal(phrase("%s at %02d%% of %d", "fog", 7, 12).text, "fog at 07% of 12");
}

static void assert_digits_as_printf(int64_t value) {
    char digits[DIGITS_SIZE + 1];
    *text_write_digits(digits, value) = '\0';
    assert_string_equal(digits, phrase("%lld", (long long)value).text);
}

TEST(digits_are_right_on_both_sides_of_every_power_of_ten) {
    for (int64_t power = 1000000000000000000; power > 0; power /= 10) {
        assert_digits_as_printf(power);
        assert_digits_as_printf(power - 1);
        assert_digits_as_printf(-power);
        assert_digits_as_printf(1 - power);
    }
    assert_digits_as_printf(INT64_MAX);
    assert_digits_as_printf(INT64_MIN);
}

TEST(a_byte_beyond_ascii_is_found_at_every_place) {
    for (size_t place = 0; place < 20; place++) {
        char text[] = "abcdefghijklmnopqrs\x7F";
        assert_true(text_is_ascii(text, 20));
        text[place] = '\x80';
        assert_false(text_is_ascii(text, 20));
        assert_true(text_is_ascii(text, place));
    }
}

TEST(a_list_has_separators_only_between_its_items) {
    Phrase list = {""};
    phrase_add(&list, ", ", "mere");
    phrase_add(&list, ", ", "hatchet");
    assert_string_equal(list.text, "mere, hatchet");
}

TEST(a_list_that_overflows_stays_valid_text) {
    Phrase list = {""};
    for (int i = 0; i < 200; i++) {
        phrase_add(&list, "", "ā");
    }
    assert_int_equal(strlen(list.text), sizeof list.text - 2);
}

TEST(control_characters_are_not_plain) {
    assert_true(text_is_plain("Te Ngutu o te Manu, kūpapa \xC2\xA0"));
    const char *const steering[] = {"a\nb", "a\rb",     "\t",       "\x1B[2J",
                                    "\x7F", "\xC2\x80", "\xC2\x9B", "\xC2\x9F"};
    for (int i = 0; i < COUNT_OF(steering); i++) {
        assert_false(text_is_plain(steering[i]));
    }
}

TEST(absent_text_equals_nothing) {
    assert_true(text_equal("pā", "pā"));
    assert_false(text_equal("pā", "pa"));
    assert_false(text_equal(NULL, ""));
    assert_false(text_equal(NULL, NULL));
}

TEST(every_byte_survives_hexadecimal) {
    for (int value = 0; value <= UINT8_MAX; value++) {
        uint8_t byte = (uint8_t)value;
        uint8_t back = 0;
        char hex[3];
        text_to_hex(hex, &byte, 1);
        assert_string_equal(hex, phrase("%02x", value).text);
        assert_true(text_from_hex(&back, 1, phrase("%02X", value).text));
        assert_int_equal(back, value);
    }
}

TEST(hexadecimal_must_be_whole) {
    const char *const faulty[] = {"", "abc", "abcde", "abcg", "0x12", " abc", "-abc"};
    for (int i = 0; i < COUNT_OF(faulty); i++) {
        uint8_t bytes[2];
        assert_false(text_from_hex(bytes, sizeof bytes, faulty[i]));
    }
}

TEST(a_refusal_keeps_its_first_reason) {
    Refusal refusal = {0};
    assert_false(refused(&refusal));
    assert_false(refuse(&refusal, "first", "Out of %s.", "turn"));
    assert_false(refuse(&refusal, "second", "Too far."));
    assert_string_equal(refusal.code, "first");
    assert_string_equal(refusal.message, "Out of turn.");
}

TEST(a_list_of_names_grows_as_far_as_it_must) {
    char *list = NULL;
    for (int i = 0; i < 200; i++) {
        text_add(&list, ", ", "pā");
    }
    assert_int_equal(strlen(list), 200 * 5 - 2);
    assert_string_equal(list + strlen(list) - 8, "pā, pā");
    free(list);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_is_cut_between_characters_at_every_size),
        cmocka_unit_test(formats_come_out_as_printf_has_them),
        cmocka_unit_test(digits_are_right_on_both_sides_of_every_power_of_ten),
        cmocka_unit_test(a_byte_beyond_ascii_is_found_at_every_place),
        cmocka_unit_test(a_list_has_separators_only_between_its_items),
        cmocka_unit_test(a_list_that_overflows_stays_valid_text),
        cmocka_unit_test(control_characters_are_not_plain),
        cmocka_unit_test(absent_text_equals_nothing),
        cmocka_unit_test(every_byte_survives_hexadecimal),
        cmocka_unit_test(hexadecimal_must_be_whole),
        cmocka_unit_test(a_refusal_keeps_its_first_reason),
        cmocka_unit_test(a_list_of_names_grows_as_far_as_it_must),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
