// Which ground matters. Both sides measure their moves against it: one to get there, one to get back in time.
#include "server/computer/tupara/situation.h"
#include "server/rules/tupara/known/gather.h"
#include "server/rules/tupara/known/sight.h"

enum { CLOSE_IN_BASES = 3 };

typedef bool Wanted(const Situation *situation, const Waypoint *waypoint);

static bool has_stand_in(const Force *force, int objective) {
    FOR_FORCE(element, force) {
        if (element->objective == objective) {
            return true;
        }
    }
    return false;
}

// One in that objective, or any if it is NONE.
static bool is_beside(const Situation *situation, const Force *enemy, const Waypoint *waypoint,
                      int objective) {
    FOR_FORCE(foe, enemy) {
        if ((objective == NONE || foe->objective == objective) &&
            point_within(foe->at, waypoint->at, CLOSE_IN_BASES * situation->base)) {
            return true;
        }
    }
    return false;
}

bool exits_are_near(const Situation *situation, const Places *exits, Point at, int slack) {
    const Terrain *terrain = &situation->ground->terrain;
    for (const int *exit = exits->at; exit < exits->at + exits->count; exit++) {
        if (place_is_edge(*exit)
                ? point_within(at, edge_nearest(terrain->table, *exit, at),
                               ground_exit_reach(situation->ground) + slack)
                : feature_holds(&terrain->features[*exit], at) ||
                      (slack > 0 && shape_edge_within(&terrain->features[*exit].shape, at, slack))) {
            return true;
        }
    }
    return false;
}

// Waypoints are a quarter of a stride apart, so that some are this near to any exit.
static bool is_by(const Situation *situation, const Places *exits, const Waypoint *waypoint) {
    return exits->count > 0 && exits_are_near(situation, exits, waypoint->at, situation->chart->stride / 8);
}

// An attacker who is inside an objective must hunt down whoever contests it.
static bool is_worth_reaching(const Situation *situation, const Waypoint *waypoint) {
    int objective = waypoint->objective;
    bool hunting = situation->attacking && has_stand_in(&situation->own, objective) &&
                   has_stand_in(&situation->foes, objective);
    return !hunting || is_beside(situation, &situation->foes, waypoint, objective);
}

static bool is_fatal(const Situation *situation, const Waypoint *waypoint) {
    return objectives_hold(&situation->aims.fatal, waypoint->objective);
}

// A defender's hidden garrison will show itself when the time comes.
static bool is_lacking(const Situation *situation, int objective) {
    const Aims *aims = &situation->aims;
    return objectives_hold(&aims->wanted, objective) && !objectives_hold(&aims->held, objective) &&
           (situation->attacking ||
            (situation->view.board->stage != STAGE_DEPLOY && !has_stand_in(&situation->own, objective)));
}

bool objective_is_at_stake(const Situation *situation, int objective) {
    return objectives_hold(&situation->aims.lost, objective) || is_lacking(situation, objective);
}

static bool is_at_stake(const Situation *situation, const Waypoint *waypoint) {
    return (objective_is_at_stake(situation, waypoint->objective) &&
            is_worth_reaching(situation, waypoint)) ||
           is_by(situation, &situation->aims.exits, waypoint);
}

static bool is_to_be_guarded(const Situation *situation, const Waypoint *waypoint) {
    const Aims *aims = &situation->aims;
    return situation->attacking
               ? waypoint->objective != NONE && !aims->needs_kills
               : waypoint->objective != NONE || is_by(situation, &aims->enemy_exits, waypoint);
}

// This and the rest serve a side that can win only by losses.
static bool is_near_enemy(const Situation *situation, const Waypoint *waypoint) {
    return is_beside(situation, &situation->foes, waypoint, NONE);
}

static bool is_near_a_mark(const Situation *situation, const Waypoint *waypoint) {
    return is_beside(situation, &situation->lost, waypoint, NONE);
}

static bool is_unscouted(const Situation *situation, const Waypoint *waypoint) {
    return situation_suspects(situation, waypoint->feature);
}

static bool is_unseen(const Situation *situation, const Waypoint *waypoint) {
    return ground_is_blind(situation->ground) && !situation_watches(situation, waypoint->at);
}

static bool is_unseen_in_his_zone(const Situation *situation, const Waypoint *waypoint) {
    return zone_holds(&situation->ground->sides[seat_opponent(situation->view.side)], NONE, waypoint->at) &&
           is_unseen(situation, waypoint);
}

const BeatenGround *beaten_ground(const Situation *situation, const Element *foe, BeatenGround *beaten) {
    BeatenGround fresh = {foe->at, foe->facing, foe->arc, .edition = situation->notes->sight_edition};
    if (memcmp(beaten, &fresh, offsetof(BeatenGround, rows)) == 0) {
        return beaten;
    }
    *beaten = fresh;
    Point corner = situation->ground->terrain.table.high;
    Site eye = site_at(situation->ground, foe->at);
    LastBlocker last = NO_BLOCKER;
    for (int y = 0; y < CELLS; y++) {
        for (int x = 0; x < CELLS; x++) {
            Point middle = {corner.x * (2 * x + 1) / (2 * CELLS), corner.y * (2 * y + 1) / (2 * CELLS)};
            if (arc_holds(foe->at, foe->facing, foe->arc, middle)) {
                Site site = site_at(situation->ground, middle);
                beaten->rows[y] |= (uint32_t)sight_is_clear_again(situation->view.board, &eye, &site, &last)
                                   << x;
            }
        }
    }
    return beaten;
}

static void add_guns(Chart *chart, const BeatenGround *beaten) {
    for (int y = 0; y < CELLS; y++) {
        for (uint32_t row = beaten->rows[y]; row != 0; row &= row - 1) {
            uint8_t *guns = &chart->guns[y][__builtin_ctz(row)];
            *guns += *guns < GUNS_FEARED;
        }
    }
}

static int64_t digest_of(const Force *enemy) {
    int64_t digest = 0;
    FOR_FORCE(foe, enemy) {
        digest += (int64_t)foe->at.x * COORDINATE_MAX + foe->at.y + foe->facing.dx;
    }
    return digest;
}

static void add_fire_of(const Situation *situation, const Force *enemy) {
    FOR_FORCE(foe, enemy) {
        if (foe->armed) {
            add_guns(&situation->notes->chart, beaten_by(situation, foe));
        }
    }
}

// At most once in an initiative, since every route must then be found again.
static void mark_fire(const Situation *situation) {
    Notes *notes = situation->notes;
    int64_t digest = digest_of(&situation->foes) + digest_of(&situation->lost);
    if (digest == notes->enemy_digest || notes->doings.has_marked_fire) {
        return;
    }
    notes->enemy_digest = digest;
    notes->doings.has_marked_fire = true;
    notes->chart.stale = true;
    memset(notes->chart.guns, 0, sizeof notes->chart.guns);
    add_fire_of(situation, &situation->foes);
    add_fire_of(situation, &situation->lost);
}

void situation_aim(const Situation *situation) {
    static Wanted *const IN_ORDER[] = {is_fatal,       is_at_stake,  is_to_be_guarded,      is_near_enemy,
                                       is_near_a_mark, is_unscouted, is_unseen_in_his_zone, is_unseen};
    const Chart *chart = situation->chart;
    bool goals[WAYPOINTS_MAX] = {false};
    bool found = false;
    for (int rank = 0; rank < COUNT_OF(IN_ORDER) && !found; rank++) {
        for (int i = 0; i < chart->count; i++) {
            goals[i] = IN_ORDER[rank](situation, &chart->waypoints[i]);
            found |= goals[i];
        }
    }
    // Only the attacker plans round the enemy's fire: a defender who moves has no time to.
    if (situation->attacking) {
        mark_fire(situation);
    }
    chart_aim(&situation->notes->chart, goals);
}
