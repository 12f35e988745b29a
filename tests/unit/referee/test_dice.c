// The keyed dice. The expected values were computed apart from this code, from the recipe in
// docs/developers/protocol.md#the-dice.
#include "common/text.h"
#include "server/referee/keyed_dice.h"
#include "tests/support/check.h"

#include <openssl/sha.h>
#include <string.h>

static Digest counting_key(void) {
    Digest key;
    for (int i = 0; i < DIGEST_SIZE; i++) {
        key.bytes[i] = (uint8_t)i;
    }
    return key;
}

// For nonces of sixteen equal bytes.
static Digest mixed_key(int first, int second) {
    Digest hashes[2];
    uint8_t nonce[16];
    SHA256(memset(nonce, first, sizeof nonce), sizeof nonce, hashes[0].bytes);
    SHA256(memset(nonce, second, sizeof nonce), sizeof nonce, hashes[1].bytes);
    Digest key = counting_key();
    return dice_mix(&key, hashes, 2);
}

static Phrase ten_rolls(Digest key, DiceMark mark, Stream stream) {
    json_t *entry = json_object();
    KeyedDice keyed = keyed_dice(key, &mark, entry);
    Phrase rolls = {""};
    for (int i = 0; i < 10; i++) {
        phrase_add(&rolls, "", phrase("%d", dice_roll(&keyed.dice, stream)).text);
    }
    json_decref(entry);
    return rolls;
}

TEST(the_commitment_is_the_keys_sha256) {
    Digest key = counting_key();
    char hex[2 * DIGEST_SIZE + 1];
    text_to_hex(hex, dice_commitment(&key).bytes, DIGEST_SIZE);
    assert_string_equal(hex, "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd");
}

TEST(rolls_follow_the_published_recipe) {
    assert_string_equal(ten_rolls(mixed_key(1, 2), (DiceMark){0}, STREAM_PUBLIC).text, "2163511651");
    assert_string_equal(ten_rolls(mixed_key(1, 2), (DiceMark){.epoch = 1}, stream_of(0)).text, "2552121635");
}

TEST(either_players_nonce_changes_the_dice) {
    assert_string_not_equal(ten_rolls(mixed_key(3, 2), (DiceMark){0}, STREAM_PUBLIC).text, "2163511651");
    assert_string_not_equal(ten_rolls(mixed_key(1, 3), (DiceMark){0}, STREAM_PUBLIC).text, "2163511651");
}

TEST(hidden_rolls_and_shuffles_never_shift_public_ones) {
    DiceMark mark = {.counters = {[STREAM_SHUFFLE] = 40, [STREAM_SECRET] = 7, [STREAM_SECRET + 1] = 3}};
    assert_string_equal(ten_rolls(mixed_key(1, 2), mark, STREAM_PUBLIC).text, "2163511651");
}

TEST(words_that_would_bias_a_pick_are_thrown_away_and_only_dice_are_listed_as_dice) {
    const int expected[] = {763796460, 340590554, 217302549, 229844852, 1176041261, 464805429};
    DiceMark mark = {0};
    json_t *entry = json_object();
    KeyedDice keyed = keyed_dice(mixed_key(1, 2), &mark, entry);
    for (int i = 0; i < COUNT_OF(expected); i++) {
        assert_int_equal(dice_pick(&keyed.dice, STREAM_SHUFFLE, 1500000000), expected[i]);
    }
    assert_int_equal(mark.counters[STREAM_SHUFFLE], 8);
    dice_roll(&keyed.dice, STREAM_PUBLIC);
    assert_int_equal(json_array_size(json_object_get(entry, "draws")), 7);
    assert_int_equal(json_array_size(json_object_get(entry, "dice")), 1);
    json_decref(entry);
}

TEST(a_shuffle_gives_every_order_about_equally) {
    DiceMark mark = {0};
    json_t *entry = json_object();
    KeyedDice keyed = keyed_dice(mixed_key(1, 2), &mark, entry);
    int seen[3][3] = {{0}};
    for (int i = 0; i < 6000; i++) {
        int items[] = {0, 1, 2};
        dice_shuffle(&keyed.dice, STREAM_SHUFFLE, items, 3);
        seen[items[0]][items[1]]++;
    }
    for (int first = 0; first < 3; first++) {
        assert_in_range(seen[first][(first + 1) % 3], 920, 1080);
        assert_in_range(seen[first][(first + 2) % 3], 920, 1080);
    }
    json_decref(entry);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_commitment_is_the_keys_sha256),
        cmocka_unit_test(rolls_follow_the_published_recipe),
        cmocka_unit_test(either_players_nonce_changes_the_dice),
        cmocka_unit_test(hidden_rolls_and_shuffles_never_shift_public_ones),
        cmocka_unit_test(words_that_would_bias_a_pick_are_thrown_away_and_only_dice_are_listed_as_dice),
        cmocka_unit_test(a_shuffle_gives_every_order_about_equally),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
