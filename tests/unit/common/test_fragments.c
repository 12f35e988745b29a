#include "common/fragments.h"
#include "tests/support/check.h"

#include <stdlib.h>

static void assert_abridged(json_t *earlier, json_t *later, const char *whole, const char *expected) {
    char *texts[] = {fragments_join(earlier), fragments_join(later), fragments_abridge(earlier, later)};
    char *restored = fragments_restore(texts[0], texts[2]);
    assert_string_equal(texts[1], whole);
    assert_string_equal(texts[2], expected);
    assert_string_equal(restored, whole);
    free(restored);
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
        free(texts[i]);
    }
    json_decref(earlier);
    json_decref(later);
}

TEST(only_what_changed_is_written_out) {
    assert_abridged(json_pack("[ssss]", "one", "", "three", "{\1,\1}"),
                    json_pack("[ssss]", "one", "", "thrice", "{\1,\1}"), "{one,thrice}",
                    "\0010,8;ic\0019,2;");
}

TEST(fragments_may_come_and_go) {
    assert_abridged(json_pack("[ss]", "a", "[\1]"), json_pack("[sss]", "a", "b", "[\1,\1]"), "[a,b]",
                    "\0010,2;,b]");
    assert_abridged(json_pack("[sss]", "a", "b", "[\1,\1]"), json_pack("[ss]", "", "[]"), "[]", "[]");
}

TEST(a_plain_text_is_left_whole) {
    assert_abridged(json_string("[a]"), json_pack("[ss]", "a", "[\1]"), "[a]", "[a]");
    assert_null(fragments_join(NULL));
}

TEST(a_reference_that_does_not_fit_is_refused) {
    assert_null(fragments_restore("abc", "\0011,3;"));
    assert_null(fragments_restore("abc", "\001-1,2;"));
    assert_null(fragments_restore("abc", "\0011,"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_what_changed_is_written_out),
        cmocka_unit_test(fragments_may_come_and_go),
        cmocka_unit_test(a_plain_text_is_left_whole),
        cmocka_unit_test(a_reference_that_does_not_fit_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
