#include "server/computer/skirmish/approaches.h"

enum {
    STAND_OFF = 5 * INCH / 2,           // close enough for a shotgun's best, and clear of hand-to-hand
    CLOSE_RANGE = 6 * INCH - INCH / 10, // the furthest that is free of fog, and at a revolver's best
    PRECISION = 40 * INCH,              // of a heading
};

static const double PAST_THE_SHOULDER = 0.52 * M_PI; // from the way that a figure faces
static const double STILL_AHEAD = 0.95; // of the distance at which the mover would be abreast of it

static void add(Approaches *approaches, Point goal) {
    approaches->goals[approaches->count++] = goal;
}

// Unless the enemy faces the mover squarely, a straight move can end just behind the enemy's shoulder with
// the enemy still ahead. That gives the dice for a shot or an attack from behind.
static void add_flank(Approaches *approaches, const Picture *picture, const Contact *mover,
                      const Contact *enemy) {
    Point at = contact_at(enemy);
    Point from = contact_at(mover);
    double facing = atan2(enemy->spot.facing.dy, enemy->spot.facing.dx);
    double off_the_front = remainder(atan2(from.y - at.y, from.x - at.x) - facing, 2 * M_PI);
    double to_go_round = PAST_THE_SHOULDER - fabs(off_the_front);
    if (to_go_round < 0) {
        return;
    }
    double bearing = facing + copysign(PAST_THE_SHOULDER, off_the_front);
    Heading flank = {(int)(PRECISION * cos(bearing)), (int)(PRECISION * sin(bearing))};
    int furthest = (int)(STILL_AHEAD * point_distance(from, at) * cos(to_go_round));
    int base = picture->rules->setup.base;
    if (furthest > base && mover->piece.kind == FIGURE) {
        add(approaches, point_along(at, flank, base - 1));
    }
    if (furthest > base + base / 4) {
        add(approaches, point_along(at, flank, int_min(furthest, STAND_OFF)));
    }
    if (furthest > (STAND_OFF + CLOSE_RANGE) / 2) {
        add(approaches, point_along(at, flank, int_min(furthest, CLOSE_RANGE)));
    }
}

Approaches approaches_to(const Picture *picture, const Contact *mover, const Contact *other) {
    Approaches approaches = {.count = 0};
    Point at = contact_at(other);
    Heading way_in = heading_between(at, contact_at(mover), (Heading){1, 0});
    add(&approaches, point_along(at, way_in, STAND_OFF));
    if (mover->piece.kind == FIGURE && other->piece.kind == FIGURE) {
        add(&approaches, at);
    }
    if (picture->manner->thorough && !point_within(contact_at(mover), at, CLOSE_RANGE)) {
        add(&approaches, point_along(at, way_in, CLOSE_RANGE));
    }
    if (picture->manner->thorough && contact_is_ours(mover) && other->piece.kind == FIGURE) {
        add_flank(&approaches, picture, mover, other);
    }
    return approaches;
}
