// JSON in a scratch, beside JSON on the heap.
#include "common/base.h"
#include "common/json_memory.h"
#include "tests/support/check.h"

#include <jansson.h>

static JsonScratch scratch;

static bool is_in_scratch(const json_t *json) {
    return (uintptr_t)json - (uintptr_t)scratch.bytes < JSON_SCRATCH_SIZE;
}

TEST(what_does_not_fit_comes_from_the_heap_and_nothing_overlaps) {
    enum { COUNT = JSON_SCRATCH_SIZE / 8 };
    json_scratch_open(&scratch);
    json_t *list = json_array();
    for (int i = 0; i < COUNT; i++) {
        json_array_append_new(list, json_integer(i));
    }
    assert_true(is_in_scratch(json_array_get(list, 0)));
    assert_false(is_in_scratch(json_array_get(list, COUNT - 1)));
    for (int i = 0; i < COUNT; i++) {
        assert_int_equal(json_integer_value(json_array_get(list, (size_t)i)), i);
    }
    json_decref(list);
    assert_int_equal(scratch.used, 0);
    json_scratch_close(&scratch);
}

TEST(what_it_shares_outlasts_it) {
    json_t *kept = json_string("pā");
    json_scratch_open(&scratch);
    json_decref(json_pack("{sO}", "place", kept));
    json_scratch_close(&scratch);
    json_t *later = json_copy(kept);
    assert_false(is_in_scratch(later));
    assert_string_equal(json_string_value(later), "pā");
    json_decref(later);
    json_decref(kept);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_does_not_fit_comes_from_the_heap_and_nothing_overlaps),
        cmocka_unit_test(what_it_shares_outlasts_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
