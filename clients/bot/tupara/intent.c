// Who should be on the move, and how badly.
#include "clients/bot/tupara/tactics.h"

#include "protocol/lookup.h"

static const double LEG_WORTH = 0.1;
static const double RESCUE_WORTH = 3;
static const double IMPATIENCE = 0.2; // for each initiative without a move
static const double QUORUM = 0.4;     // a commander waits for more than this share of his men
static const double DESPERATE = 4;    // haste

enum {
    ACTIONS_AN_INITIATIVE = 10, // the rules allow far more, but somebody has to watch them
    LEGS_AN_INITIATIVE = 3,
    LEGS_IN_A_CRISIS = 6,
    LONGEST_WAIT = 10,
    GUN_STANDOFF = 5 * ACTION_COST,
    ENEMY_AT_THE_GATES = 3 * ACTION_COST,
};

const Stand *party_leader(const Situation *situation, const Stand *stand) {
    FOR_EACH_STAND(mate, &situation->own) {
        if (stand->arm != GUN && stands_are_together(situation->sketch, mate, stand) &&
            stand_has(mate, "can_move")) {
            return mate;
        }
    }
    return stand;
}

int party_size(const Situation *situation, const Stand *leader) {
    int size = 0;
    FOR_EACH_STAND(mate, &situation->own) {
        size += mate->nerve == READY && stands_are_together(situation->sketch, mate, leader);
    }
    return size;
}

// One unit is enough to keep an objective while the rest go on to the next.
static bool is_garrison(const Situation *situation, const Stand *stand) {
    const Feature *objective = objective_at(situation, stand->at);
    if (objective == NULL || !objective_is_held(situation, objective)) {
        return false;
    }
    FOR_EACH_STAND(other, &situation->own) {
        if (other->arm == FOOT && feature_encloses(objective, other->at)) {
            return stands_are_mates(other, stand);
        }
    }
    return true;
}

// The share of the stands under his command that would go with him.
static double following_of(const Situation *situation, const Stand *commander) {
    int under_command = 0;
    FOR_EACH_STAND(mate, &situation->own) {
        under_command += stands_are_mates(mate, commander) && !stand_has(mate, "out_of_command");
    }
    return (double)party_size(situation, commander) / int_max(under_command, 1);
}

// Guns, horse and generals follow the foot, if there is any to follow.
static bool is_up_with_the_foot(const Situation *situation, int to_go) {
    bool any_foot = false;
    FOR_EACH_STAND(stand, &situation->own) {
        bool leads = stand->commands && stand->arm == FOOT;
        if (leads && chart_to_go(situation->chart, stand->at) + ACTION_COST < to_go) {
            return false;
        }
        any_foot = any_foot || leads;
    }
    return any_foot;
}

static bool is_far_enough(const Situation *situation, const Stand *gun, int to_go) {
    const Stand *foe = force_nearest(&situation->foes, gun->at);
    return to_go < GUN_STANDOFF ||
           (foe != NULL && point_within(foe->at, gun->at, situation->chart->stride)) ||
           force_nearest_seen(&situation->foes, situation->sketch, gun->at) != NULL;
}

// A long-range fire fight always offers something to do, so an attack that has stood still must be prodded.
static double impatience(const Notes *notes) {
    return 1 + IMPATIENCE * int_min(notes->initiative - notes->last_advance, LONGEST_WAIT);
}

// Only those who have not moved may search, so a unit stays in new cover until its next initiative.
static bool waits_to_search(const Situation *situation, const Stand *stand) {
    return stand->commands && lookup_int(stand->facts, "moves") > 0 && situation->haste < DESPERATE &&
           is_worth_searching(situation, stand);
}

static double urge_in_attack(const Situation *situation, const Stand *stand, int to_go) {
    if (is_garrison(situation, stand) || waits_to_search(situation, stand) ||
        (stand->arm == GUN && is_far_enough(situation, stand, to_go))) {
        return 0;
    }
    if (stand->arm != FOOT && stand->arm != GHOST && is_up_with_the_foot(situation, to_go)) {
        return 0;
    }
    bool may_wait = situation->haste < DESPERATE && !stand_is(stand, "prone") &&
                    objective_at(situation, stand->at) == NULL;
    double following = stand->commands && may_wait ? following_of(situation, stand) : 1;
    return following > QUORUM ? LEG_WORTH * situation->haste * impatience(situation->notes) * following : 0;
}

static int enemy_to_go(const Situation *situation) {
    int least = UNREACHABLE;
    FOR_EACH_STAND(foe, &situation->foes) {
        least = foe->arm == FOOT ? int_min(least, chart_to_go(situation->chart, foe->at)) : least;
    }
    return least;
}

// A defender stays where he is until the enemy has got past him, and he has nothing to shoot at.
static double urge_in_defence(const Situation *situation, const Stand *stand, int to_go) {
    if (stand_is(stand, "dummy") || stand->arm == GUN) {
        return 0;
    }
    if (situation->in_peril) {
        return RESCUE_WORTH;
    }
    if (objective_at(situation, stand->at) != NULL ||
        force_nearest_seen(&situation->foes, situation->sketch, stand->at) != NULL) {
        return 0;
    }
    return enemy_to_go(situation) < int_min(to_go, ENEMY_AT_THE_GATES) ? LEG_WORTH : 0;
}

bool has_time_to_manoeuvre(const Situation *situation) {
    return situation->in_peril || lookup_int(situation->facts, "actions") < ACTIONS_AN_INITIATIVE;
}

static int legs_allowed(const Situation *situation, const Stand *stand) {
    if (situation->in_peril || situation->haste > DESPERATE) {
        return LEGS_IN_A_CRISIS;
    }
    return stand->arm == GUN || stand->arm == GENERAL ? 1 : LEGS_AN_INITIATIVE;
}

double urge_to_move(const Situation *situation, const Stand *stand) {
    int legs = deed_count(situation, stand->handle, "move") + deed_count(situation, stand->handle, "retreat");
    if (stand->nerve != READY || stand->arm == SNIPER || legs >= legs_allowed(situation, stand) ||
        !has_time_to_manoeuvre(situation)) {
        return 0;
    }
    int to_go = chart_to_go(situation->chart, stand->at);
    return situation->attacking ? urge_in_attack(situation, stand, to_go)
                                : urge_in_defence(situation, stand, to_go);
}
