// Holds the index to looking at every feature.
#include "common/rng.h"
#include "server/tabletop/spatial_index.h"
#include "tests/support/check.h"

enum { WIDTH = 72000, DEPTH = 48000, OFF_TABLE = 5000, FEATURE_SIZE = 4000 };

static Box random_box(Rng *rng, int size) {
    Point low = {rng_between(rng, -OFF_TABLE, WIDTH + OFF_TABLE),
                 rng_between(rng, -OFF_TABLE, DEPTH + OFF_TABLE)};
    return (Box){low, {low.x + rng_below(rng, size), low.y + rng_below(rng, size)}};
}

static bool touch(Box a, Box b) {
    return a.low.x <= b.high.x && b.low.x <= a.high.x && a.low.y <= b.high.y && b.low.y <= a.high.y;
}

TEST(it_finds_every_feature_that_touches_and_few_others) {
    Rng rng = rng_seeded(1);
    SpatialIndex index = spatial_index_of((Box){{0, 0}, {WIDTH, DEPTH}});
    Box bounds[FEATURES_MAX];
    for (int i = 0; i < FEATURES_MAX; i++) {
        bounds[i] = random_box(&rng, FEATURE_SIZE);
        spatial_index_add(&index, i, bounds[i]);
    }
    int found = 0;
    int touching = 0;
    for (int asked = 0; asked < 2000; asked++) {
        Box box = random_box(&rng, asked % 2 ? 1 : WIDTH / 2);
        FeatureSet near = spatial_index_near(&index, box);
        for (int i = 0; i < FEATURES_MAX; i++) {
            assert_true(features_hold(&near, i) || !touch(box, bounds[i]));
            found += features_hold(&near, i);
            touching += touch(box, bounds[i]);
        }
    }
    assert_in_range(found, touching, 2 * touching);
}

TEST(a_set_gives_its_members_in_order) {
    const int members[] = {0, 5, 63, 64, 200, FEATURES_MAX - 1};
    FeatureSet set = {{0}};
    for (int i = COUNT_OF(members) - 1; i >= 0; i--) {
        features_add(&set, members[i]);
    }
    int count = 0;
    FOR_FEATURES (feature, &set) {
        assert_in_range(count, 0, COUNT_OF(members) - 1);
        assert_int_equal(feature, members[count++]);
    }
    assert_int_equal(count, COUNT_OF(members));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_finds_every_feature_that_touches_and_few_others),
        cmocka_unit_test(a_set_gives_its_members_in_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
