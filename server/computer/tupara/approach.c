#include "server/computer/tupara/approach.h"

#include "server/computer/tupara/tactics.h"

#include <math.h>
#include <stdlib.h>

// Hazards.
static const double LEG = 0.04;
static const double GUN = 0.5;
static const double IN_THE_OPEN = 0.04; // at the end of a leg

// The share of a gun that counts beside the ground that it covers, since a party is wider than its leader.
static const float FRINGE = 0.4F;

// Added to the odds of all the hiding places, so that the last few are not taken to hold everybody.
static const double NOWHERE = 5;

enum {
    LURKERS_ARC = 270,
    SHORT_LINK = 19, // the most that a later leg may cost, which keeps the search small
};

static void add_cells(float *cells, uint32_t row, float guns) {
    for (; row != 0; row &= row - 1) {
        cells[__builtin_ctz(row)] += guns;
    }
}

static void add_foe(Danger *danger, const Situation *situation, const Element *foe) {
    const uint32_t *rows = beaten_by(situation, foe)->rows;
    for (int y = 0; y < CELLS; y++) {
        uint32_t beside =
            rows[y] << 1 | rows[y] >> 1 | rows[int_max(y - 1, 0)] | rows[int_min(y + 1, CELLS - 1)];
        add_cells(danger->guns[y], rows[y], 1);
        add_cells(danger->guns[y], beside & ~rows[y], FRINGE);
    }
}

// Each hiding place has its share of the unseen guns, which are taken to face the way that their side does.
static void add_ambushes(Danger *danger, const Situation *situation) {
    const Ground *ground = situation->ground;
    float odds[FEATURES_MAX];
    belief_read(situation, odds);
    double all = NOWHERE;
    for (int i = 0; i < ground->terrain.feature_count; i++) {
        all += odds[i];
    }
    for (int i = 0; i < ground->terrain.feature_count; i++) {
        if (odds[i] == 0) {
            continue;
        }
        Element lurker = {.at = ground->terrain.features[i].middle,
                          .facing = ground->sides[seat_opponent(situation->view.side)].facing,
                          .arc = LURKERS_ARC};
        const BeatenGround *beaten = beaten_ground(situation, &lurker, &situation->notes->ambushes[i]);
        for (int y = 0; y < CELLS; y++) {
            add_cells(danger->guns[y], beaten->rows[y],
                      (float)(situation->weights->moves.ambush * odds[i] / all));
        }
    }
}

void danger_read(Danger *danger, const Situation *situation) {
    *danger = (Danger){0};
    if (situation->weights->moves.ambush > 0) {
        add_ambushes(danger, situation);
    }
    FOR_FORCE(foe, &situation->foes) {
        if (foe->armed && !foe->no_fire) {
            add_foe(danger, situation, foe);
        }
    }
}

// At the worst point between two cells.
static double guns_between(const Danger *danger, Point from, Point to) {
    int parts = 1 + int_max(abs(to.x - from.x), abs(to.y - from.y)) / CELL_PARTS;
    float worst = 0;
    for (int part = 1; part <= parts; part++) {
        int x = (from.x + (to.x - from.x) * part / parts) / CELL_PARTS;
        int y = (from.y + (to.y - from.y) * part / parts) / CELL_PARTS;
        worst = danger->guns[y][x] > worst ? danger->guns[y][x] : worst;
    }
    return worst;
}

double hazard_of_leg(double guns) {
    return LEG + GUN * guns;
}

// It will stop once on the way, as at a stream, but will not climb.
static double hazard_to(const Waypoint *to, double guns, int delay) {
    return delay > 1 ? INFINITY : (1 + delay) * hazard_of_leg(guns) + (to->sheltered ? 0 : IN_THE_OPEN);
}

// Those whose neighbours may now be reached more safely.
typedef struct {
    Approach *approaches;
    int queue[WAYPOINTS_MAX]; // a ring
    bool is_queued[WAYPOINTS_MAX];
    int taken;
    int added;
} Frontier;

static void reach(Frontier *frontier, int waypoint, Approach approach) {
    if (approach.hazard >= frontier->approaches[waypoint].hazard) {
        return;
    }
    frontier->approaches[waypoint] = approach;
    if (!frontier->is_queued[waypoint]) {
        frontier->queue[frontier->added++ % WAYPOINTS_MAX] = waypoint;
        frontier->is_queued[waypoint] = true;
    }
}

// One that is on its feet in cover may be able to back out of it unshot.
static void reach_first(Frontier *frontier, const Situation *situation, const Danger *danger,
                        const Element *leader) {
    const Chart *chart = situation->chart;
    Point cell = chart_cell_of(situation->ground, leader->at);
    double here = guns_bearing_on(situation, leader->at) / (leader->cover && !leader->base->prone ? 2.0 : 1);
    for (int i = 0; i < chart->count; i++) {
        const Waypoint *to = &chart->waypoints[i];
        if (point_within(leader->at, to->at, chart->stride) &&
            !point_closer(leader->at, to->at, situation->base)) {
            double guns = fmax(here, guns_between(danger, cell, to->cell));
            reach(frontier, i,
                  (Approach){hazard_to(to, guns, chart_delay(chart, leader->at, to->at)), 1, NONE});
        }
    }
}

static void reach_on(Frontier *frontier, Chart *chart, const Danger *danger, int from) {
    const Waypoint *start = &chart->waypoints[from];
    Approach so_far = frontier->approaches[from];
    for (const Link *link = chart->links + start->first_link; link < chart->links + start[1].first_link;
         link++) {
        if (link->cost <= SHORT_LINK && so_far.hazard + LEG < frontier->approaches[link->other].hazard) {
            const Waypoint *to = &chart->waypoints[link->other];
            double hazard = hazard_to(to, guns_between(danger, start->cell, to->cell),
                                      chart_delay_between(chart, from, link->other));
            reach(frontier, link->other, (Approach){so_far.hazard + hazard, so_far.legs + 1, from});
        }
    }
}

// Bellman-Ford with a queue. With the game at stake, no route is too dangerous.
void approaches_find(const Situation *situation, const Danger *danger, const Element *leader,
                     Approach approaches[WAYPOINTS_MAX]) {
    for (int i = 0; i < situation->chart->count; i++) {
        approaches[i] =
            (Approach){.hazard = situation->in_peril ? INFINITY : situation->weights->moves.hazard};
    }
    Frontier frontier = {.approaches = approaches};
    reach_first(&frontier, situation, danger, leader);
    while (frontier.taken < frontier.added) {
        int from = frontier.queue[frontier.taken++ % WAYPOINTS_MAX];
        frontier.is_queued[from] = false;
        reach_on(&frontier, &situation->notes->chart, danger, from);
    }
}
