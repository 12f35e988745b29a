// Distances between bases. A base is measured as a disc one base width across, so no answer depends on which
// way a stand faces.
#pragma once

#include "server/rules/tupara/known/table.h"
#include "server/tabletop/shape.h"

// Left beside anything that must not be overlapped, since points along a path are rounded.
enum { SLACK = 6 };

static inline bool bases_overlap(const Table *rules, Point a, Point b) {
    return point_closer(a, b, rules->base);
}

static inline bool bases_touch(const Table *rules, Point a, Point b) {
    return point_within(a, b, rules->base + rules->touch);
}

// Less than a base width apart, edge to edge (1.2).
static inline bool bases_near(const Table *rules, Point a, Point b) {
    return point_closer(a, b, 2 * rules->base);
}

// How far from its centre a base touches terrain.
static inline int base_reach(const Table *rules) {
    return rules->base / 2 + rules->touch;
}
