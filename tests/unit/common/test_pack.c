#include "common/pack.h"
#include "common/rng.h"
#include "tests/support/check.h"

#include <stdlib.h>

TEST(bytes_of_any_length_and_sparseness_come_back) {
    Rng rng = rng_seeded(1);
    for (int size = 1; size < 700; size++) {
        uint8_t *bytes = memory_zeroed((size_t)size, 1);
        for (int left = rng_below(&rng, size % 3 ? 4 : size); left > 0; left--) {
            bytes[rng_below(&rng, size)] = (uint8_t)rng_next(&rng);
        }
        Packed *packed = pack_bytes(bytes, (size_t)size, &(Gaps){0});
        void *opened = pack_open(packed);
        assert_memory_equal(opened, bytes, size);
        free(opened);
        free(packed);
        free(bytes);
    }
}

TEST(all_but_the_gaps_comes_back_and_little_of_them) {
    enum { SIZE = 3001, LONGEST = 240, EDGES = 128, IN_GAP = 2 };
    Rng rng = rng_seeded(2);
    for (int round = 0; round < 300; round++) {
        uint8_t bytes[SIZE];
        memset(bytes, 1, SIZE);
        memset(bytes + rng_below(&rng, SIZE / 2), 0, (size_t)rng_below(&rng, SIZE / 2));
        Gaps gaps = {0};
        for (int at = 0, left = rng_below(&rng, 7); left > 0; left--) {
            int start = at + rng_below(&rng, LONGEST);
            at = start + rng_below(&rng, LONGEST);
            memset(bytes + start, IN_GAP, (size_t)(at - start));
            gaps_add(&gaps, bytes + start, bytes + at);
        }
        Packed *packed = pack_bytes(bytes, SIZE, &gaps);
        uint8_t *opened = pack_open(packed);
        for (int i = 0; i < SIZE; i++) {
            assert_true(opened[i] == bytes[i] || bytes[i] == IN_GAP);
        }
        int kept = 0;
        for (int i = 0; i < SIZE; i++) {
            kept += opened[i] == IN_GAP;
        }
        assert_in_range(kept, 0, gaps.count * EDGES);
        explicit_bzero(opened, SIZE); // or the next round could be given these bytes again
        free(opened);
        free(packed);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bytes_of_any_length_and_sparseness_come_back),
        cmocka_unit_test(all_but_the_gaps_comes_back_and_little_of_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
