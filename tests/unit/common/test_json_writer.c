// Holds the writer to what jansson writes.
#include "common/json_writer.h"
#include "common/rng.h"
#include "common/text.h"
#include "tests/support/check_json.h"

static Phrase random_text(Rng *rng) {
    static const char *const PARTS[] = {"pā",   "\"",   "\\",   "/",    "\n", "\t",        "\b\f\r",
                                        "\x01", "\x1F", "\x7F", "🌫", " ",  "rifle pit", "!#[]"};
    Phrase text = {""};
    for (int left = rng_below(rng, 6); left > 0; left--) {
        phrase_add(&text, "", PARTS[rng_below(rng, COUNT_OF(PARTS))]);
    }
    return text;
}

static json_t *random_json(Rng *rng, int depth);

static json_t *random_collection(Rng *rng, int depth, json_t *collection) {
    for (int left = rng_below(rng, 5); left > 0; left--) {
        json_t *item = random_json(rng, depth - 1);
        if (json_is_array(collection)) {
            json_array_append_new(collection, item);
        } else {
            json_object_set_new(collection, random_text(rng).text, item);
        }
    }
    return collection;
}

static json_t *random_json(Rng *rng, int depth) {
    switch (rng_below(rng, depth > 0 ? 8 : 5)) {
    case 0:
        return json_string(random_text(rng).text);
    case 1:
        return json_integer((json_int_t)rng_next(rng) / (INT64_C(1) << rng_below(rng, 62)));
    case 2:
        return json_real((rng_below(rng, 2000) - 1000) / 70.0);
    case 3:
        return json_boolean(rng_below(rng, 2));
    case 4:
        return json_null();
    default:
        return random_collection(rng, depth, rng_below(rng, 2) ? json_array() : json_object());
    }
}

static void assert_written_alike(json_t *json, JsonWriter writer) {
    size_t flags = (writer.sorted ? JSON_SORT_KEYS : 0) | JSON_REAL_PRECISION(writer.exact ? 17 : 15);
    json_writer_json(&writer, json);
    char *ours = json_writer_finish(&writer);
    char *theirs = json_dumps(json, JSON_COMPACT | JSON_ENCODE_ANY | flags);
    assert_string_equal(ours, theirs);
    free(ours);
    free(theirs);
    json_decref(json);
}

TEST(random_values_are_written_as_jansson_writes_them) {
    Rng rng = rng_seeded(1);
    for (int i = 0; i < 5000; i++) {
        assert_written_alike(random_json(&rng, 4), (JsonWriter){.exact = i % 2, .sorted = i % 3 == 0});
    }
}

TEST(so_are_the_extremes) {
    assert_written_alike(json_from("[-9223372036854775808, 9223372036854775807, \"\\u0000\", -1.5e-300]"),
                         (JsonWriter){.exact = true});
}

// Text is scanned in overlapping words, so a place could be missed at one length only.
TEST(an_escape_is_found_at_every_place_in_every_length) {
    for (size_t size = 1; size <= 26; size++) {
        for (size_t place = 0; place < size; place++) {
            for (const char *mark = "\"\\\x1F"; *mark != '\0'; mark++) {
                char text[] = "abcdefghijklmnopqrstuvwxyz";
                text[place] = *mark;
                assert_written_alike(json_stringn(text, size), (JsonWriter){0});
            }
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_values_are_written_as_jansson_writes_them),
        cmocka_unit_test(so_are_the_extremes),
        cmocka_unit_test(an_escape_is_found_at_every_place_in_every_length),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
