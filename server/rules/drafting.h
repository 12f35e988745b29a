// What a battle's ruleset does for the scenario editor. The author knows everything, so nothing here is
// secret.
#pragma once

#include "server/rules/ruleset.h"

typedef struct Landscape Landscape; // in landscape/landscape.h

struct Drafting {
    // These two take a resolved scenario in any state, with findings of its own, and leave out any feature
    // that has a fault. The first gives the view's `terrain`, and the second answers a `sight` query.
    json_t *(*terrain)(Field scenario);
    json_t *(*sight)(Field scenario, Field query);

    // Makes up a scenario's `terrain`, in inches.
    json_t *(*generate_terrain)(const Landscape *landscape);

    // What a side's force is worth, however faulty its entry.
    double (*points)(const json_t *side, const json_t *rules);

    // Warns of what can be played but is probably not meant.
    void (*advise)(const Setting *setting, Field scenario);

    // Adds the `at` and `side` of each piece that has been lost to the report's `fallen`.
    void (*list_fallen)(const Truth *truth, json_t *report);
};
