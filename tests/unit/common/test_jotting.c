// Holds jottings, and patches made from text, to what jansson's trees give.
#include "common/rng.h"
#include "protocol/jotting.h"
#include "protocol/patch.h"
#include "protocol/wire.h"
#include "tests/support/check_json.h"

enum { ROUNDS = 3000, DEPTH = 3, LONG_TEXT = 9000 };

// The same object, built both ways.
typedef struct {
    Jotting *jotting;
    json_t *json;
} Pair;

static const char *any_text(Rng *rng) {
    static char long_text[LONG_TEXT + 1];
    const char *const texts[] = {"", "pā", "\"},{\"", "\\", "[\n", memset(long_text, 'x', LONG_TEXT)};
    return texts[rng_below(rng, COUNT_OF(texts))];
}

static void set_plain_value(Rng *rng, Pair pair, const char *key) {
    int number = rng_between(rng, -1, 1);
    const char *text = any_text(rng);
    switch (rng_below(rng, 5)) {
    case 0:
        jot_text(pair.jotting, key, text);
        wire_set_text(pair.json, key, text);
        break;
    case 1:
        jot_int(pair.jotting, key, number);
        wire_set_int(pair.json, key, number);
        break;
    case 2:
        jot_point(pair.jotting, key, (Point){number, 2});
        wire_set_point(pair.json, key, (Point){number, 2});
        break;
    case 3:
        jot_flag(pair.jotting, key, number != 0);
        wire_set_flag(pair.json, key, number != 0);
        break;
    default:
        jot_json(pair.jotting, key, json_pack("{si}", "a", number));
        json_object_set_new(pair.json, key, json_pack("{si}", "a", number));
    }
}

static void fill(Rng *rng, Pair pair, int depth) {
    static const char *const KEYS[] = {"a", "b\"", "out_of_command", "has_of_command"};
    for (int left = rng_below(rng, 6); left > 0; left--) {
        const char *key = KEYS[rng_below(rng, COUNT_OF(KEYS))];
        const char *text = any_text(rng);
        int kind = rng_below(rng, depth > 0 ? 5 : 3);
        if (kind == 0) {
            jot_tag(pair.jotting, text, true);
            wire_tag(pair.json, text, true);
        } else if (kind == 1) {
            jot_row(pair.jotting, "rows", key, text);
            wire_row(pair.json, "rows", key, text);
        } else if (kind == 2 || (json_object_get(pair.json, key) != NULL)) {
            set_plain_value(rng, pair, key);
        } else {
            fill(rng, (Pair){jot_object(pair.jotting, key), wire_object(pair.json, key)}, depth - 1);
        }
        assert_int_equal(jotting_has(pair.jotting, key), json_object_get(pair.json, key) != NULL);
    }
}

// Two from one seed agree, or else part somewhere along the way.
static Pair any_pair(uint64_t seed, uint64_t parting) {
    Pair pair = {jotting_begin(), json_object()};
    Rng rng = rng_seeded(seed);
    fill(&rng, pair, DEPTH);
    rng = rng_seeded(parting);
    fill(&rng, pair, DEPTH);
    return pair;
}

static JsonWriter open_patch(void) {
    JsonWriter writer = {0};
    json_writer_raw(&writer, "{");
    return writer;
}

static void assert_written(JsonWriter *writer, const char *expected) {
    char *text = json_writer_finish(writer);
    assert_string_equal(text, expected);
    free(text);
}

static void assert_same_patches(Pair before, Pair after) {
    JsonWriter writer = open_patch();
    patch_write(&writer, before.json, after.json);
    char *expected = json_writer_finish(&writer);

    writer = open_patch();
    jotting_write_patch(&writer, before.jotting, after.jotting);
    assert_written(&writer, expected);

    char *texts[] = {wire_dump(before.json), wire_dump(after.json)};
    writer = open_patch();
    patch_write_from_text(&writer, texts[0], texts[1]);
    assert_written(&writer, expected);
    free(texts[0]);
    free(texts[1]);
    free(expected);
}

static void assert_same_json(Pair pair) {
    json_t *json = jotting_finish(pair.jotting);
    assert_json(json, pair.json);
    json_decref(json);
}

TEST(every_way_gives_the_same_json_and_the_same_patch) {
    for (uint64_t round = 0; round < ROUNDS; round++) {
        Pair before = any_pair(round, round + ROUNDS);
        Pair after = any_pair(round + (round % 3 == 0), round + ROUNDS + (round % 5 > 0));
        assert_same_patches(before, after);
        assert_same_json(before);
        assert_same_json(after);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_way_gives_the_same_json_and_the_same_patch)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
