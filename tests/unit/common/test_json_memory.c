// JSON in a scratch, beside JSON on the heap.
#include "common/base.h"
#include "common/json_memory.h"
#include "tests/support/check.h"

#include <jansson.h>
#include <pthread.h>

TEST(what_does_not_fit_comes_from_the_heap_and_nothing_overlaps) {
    enum { COUNT = JSON_SCRATCH_SIZE / 8 };
    json_scratch_open();
    json_t *list = json_array();
    for (int i = 0; i < COUNT; i++) {
        json_array_append_new(list, json_integer(i));
    }
    json_scratch_close();
    assert_in_range(json_scratch_blocks(), COUNT / 4, COUNT / 2);
    for (int i = 0; i < COUNT; i++) {
        assert_int_equal(json_integer_value(json_array_get(list, (size_t)i)), i);
    }
    json_decref(list);
    assert_int_equal(json_scratch_blocks(), 0);
}

TEST(what_is_kept_is_not_written_over_and_the_rest_is_used_again) {
    json_scratch_open();
    json_t *kept = json_string("pā");
    for (int i = 0; i < JSON_SCRATCH_SIZE; i++) {
        json_decref(json_integer(i));
    }
    json_t *last = json_integer(0);
    json_scratch_close();
    json_t *copy = json_copy(kept);
    assert_int_equal(json_scratch_blocks(), 3);
    assert_string_equal(json_string_value(copy), "pā");
    json_decref(copy);
    json_decref(last);
    json_decref(kept);
}

static void *make_in_scratch(void *unused) {
    (void)unused;
    json_scratch_open();
    json_t *json = json_string("pā");
    json_scratch_close();
    return json;
}

TEST(it_outlasts_its_thread_however_many_there_are) {
    for (int i = 0; i < 50; i++) {
        pthread_t thread;
        void *json = NULL;
        assert_int_equal(pthread_create(&thread, NULL, make_in_scratch, NULL), 0);
        assert_int_equal(pthread_join(thread, &json), 0);
        assert_string_equal(json_string_value(json), "pā");
        json_decref(json);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_does_not_fit_comes_from_the_heap_and_nothing_overlaps),
        cmocka_unit_test(what_is_kept_is_not_written_over_and_the_rest_is_used_again),
        cmocka_unit_test(it_outlasts_its_thread_however_many_there_are),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
