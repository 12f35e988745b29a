#include "tests/properties/campaign/rig.h"
#include "tests/support/check.h"

TEST(random_games_keep_every_property) {
    random_play(&CAMPAIGN_RIG);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(random_games_keep_every_property)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
