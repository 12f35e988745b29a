#include "common/delta.h"
#include "common/json_writer.h"
#include "common/rng.h"
#include "tests/support/check_json.h"

enum { WORDS_MAX = 900 };

// The words are numbers, and each is changed, dropped or doubled with a chance of `changes` in 1000.
static char *text_of(int words, int changes, Rng *rng) {
    JsonWriter writer = {0};
    for (int word = 0; word < words; word++) {
        int copies = rng_below(rng, 1000) < changes ? rng_below(rng, 3) : -1;
        for (int i = 0; i < abs(copies); i++) {
            json_writer_raw(&writer, copies == 1 ? "pē" : word % 3 ? "pā" : "🌫");
            json_writer_integer(&writer, word);
        }
    }
    return json_writer_finish(&writer);
}

// Returns the delta's size.
static size_t assert_restored(char *before, char *after) {
    char *delta = delta_between(before, after);
    char *restored = delta_apply(before, delta);
    json_t *valid_text = json_string(delta);
    size_t size = strlen(delta);
    assert_string_equal(restored, after);
    assert_non_null(valid_text);
    json_decref(valid_text);
    free(restored);
    free(delta);
    free(before);
    free(after);
    return size;
}

TEST(any_text_is_restored_from_any_other) {
    Rng rng = rng_seeded(1);
    for (int i = 0; i < 2000; i++) {
        int words = rng_below(&rng, i % 4 ? 30 : WORDS_MAX);
        char *before = text_of(i % 7 ? words : rng_below(&rng, 30), 10, &rng);
        assert_restored(before, text_of(words, i % 5 ? 20 : 600, &rng));
    }
}

TEST(a_few_changes_make_a_small_delta) {
    Rng rng = rng_seeded(1);
    char *before = text_of(WORDS_MAX, 0, &rng);
    size_t whole = strlen(before);
    assert_in_range(assert_restored(before, text_of(WORDS_MAX, 5, &rng)), 1, whole / 10);
}

TEST(the_stored_form_is_fixed) {
    char *after = delta_apply("the fog lifts", "0,4,4:mist7,6,0:");
    assert_string_equal(after, "the mist lifts");
    free(after);
}

TEST(a_damaged_delta_is_refused) {
    const char *const damaged[] = {"4,0,0:", "1,3,0:", "0,1,2:x", "0,1", "0,1,", "x", "-1,0,0:", "0,0,-1:"};
    for (int i = 0; i < COUNT_OF(damaged); i++) {
        assert_null(delta_apply("fog", damaged[i]));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_text_is_restored_from_any_other),
        cmocka_unit_test(a_few_changes_make_a_small_delta),
        cmocka_unit_test(the_stored_form_is_fixed),
        cmocka_unit_test(a_damaged_delta_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
