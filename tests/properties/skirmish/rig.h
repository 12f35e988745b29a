// Fight in the Fog's part in the property tests.
#pragma once

#include "server/rules/skirmish/secret/secrets.h"
#include "tests/properties/leak.h"

extern const Rig SKIRMISH_RIG;
extern const LeakRig SKIRMISH_LEAK_RIG;
extern const Plant SKIRMISH_PLANTS[];

// Four guards a side, with a few inches between the camps, come to blows even in random play.
#define CROWDED                                                                                              \
    "'table': {'width': 24, 'depth': 24}, 'rules': {'victory': {'camp_disputed_within': 40},"                \
    "'setup': {'counters': 9, 'guards': 4, 'camp_clearance': 2, 'counter_spacing': 2},"                      \
    "'terrain': {'hillock': {'count': 1, 'diameter': 3}, 'bush': {'count': 3, 'diameter': 4},"               \
    "'fern': {'count': 1, 'diameter': 4}}, 'shooting': {'ones_to_jam': 1}, 'moving': {'mount_reach': 12}}"

#define TEAMS "'players': {'te-kooti': 3, 'government': 2}, "

#define UMPIRED "'umpire': true, 'options': {'quick_start': true, 'rounds': 5}, " CROWDED

// secrets.c
extern const Secret SKIRMISH_SECRETS[];

// The side is as viewer_side gives it.
static inline bool has_looked(const Skirmish *game, int side, int counter) {
    return side < SIDES && game->secrets.notebooks[side].looks[counter].number > 0;
}
