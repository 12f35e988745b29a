// Who should be on the move, and how badly.
#include "server/computer/tupara/tactics.h"

static const double LEG_WORTH = 0.1;
static const double RESCUE_WORTH = 3;
static const double IMPATIENCE = 0.2; // for each initiative without a move
static const double QUORUM = 0.4;     // a commander waits for more than this share of his men

enum {
    ACTIONS_A_SCREEN = 4, // more, so that smoke is not wasted
    LEGS_AN_INITIATIVE = 3,
    LEGS_IN_A_CRISIS = 6,
    LONGEST_WAIT = 10,
    GUN_STANDOFF = 5 * ACTION_COST,
    ENEMY_AT_THE_GATES = 3 * ACTION_COST,
};

bool leads_a_party(const Situation *situation, const Element *element) {
    const Element *first = element->leader;
    while (first != element && !(first->can_move && elements_are_together(situation, first, element))) {
        first = first->next_mate;
    }
    return first == element && element->can_move;
}

int party_size(const Situation *situation, const Element *leader) {
    int size = 0;
    FOR_MATES(mate, leader) {
        size += mate->base->state == READY && elements_are_together(situation, mate, leader);
    }
    return size;
}

// One unit is enough to keep an objective while the rest go on to the next.
bool is_garrison(const Situation *situation, const Element *element) {
    const Aims *aims = &situation->aims;
    if (!objectives_hold(&aims->held, element->objective) ||
        (features_hold(&aims->lasting, element->objective) &&
         nearest_foe_seen(situation, element->at) == NULL)) {
        return false;
    }
    FOR_FORCE(other, &situation->own) {
        if (element_is_foot(other) && other->type->counts && other->objective == element->objective) {
            return other->leader == element->leader;
        }
    }
    return true;
}

// The share of the stands under his command that would go with him.
static double following_of(const Situation *situation, const Element *commander) {
    int under_command = 0;
    FOR_MATES(mate, commander) {
        under_command += mate->in_command;
    }
    return (double)party_size(situation, commander) / int_max(under_command, 1);
}

static int foot_to_go(const Situation *situation, const Force *force) {
    int least = INT32_MAX;
    FOR_FORCE(element, force) {
        if (element->base->command && element_is_foot(element)) {
            least = int_min(least, situation_to_go(situation, element->at));
        }
    }
    return least;
}

static int leading_foot_to_go(const Situation *situation) {
    return int_min(foot_to_go(situation, &situation->own), foot_to_go(situation, &situation->mates));
}

// Guns, horse and generals follow the foot, if there is any to follow. A weapon that is carried keeps level
// with it, so as to see what it sees.
static bool is_up_with_the_foot(const Situation *situation, const Element *element) {
    int least = leading_foot_to_go(situation);
    int lag = element->type->on_foot && troop_supports(element->type) ? 0 : ACTION_COST;
    return least != INT32_MAX && least + lag >= situation_to_go(situation, element->at);
}

static bool is_far_enough(const Situation *situation, const Element *gun) {
    const Element *foe = force_nearest(&situation->foes, gun->at);
    return nearest_foe_seen(situation, gun->at) != NULL ||
           (!gun->type->on_foot &&
            ((foe != NULL && point_within(foe->at, gun->at, situation->chart->stride)) ||
             situation_to_go(situation, gun->at) < GUN_STANDOFF));
}

// A long-range fire fight always offers something to do, so an attack that has stood still must be prodded,
// unless it stalks.
static double impatience(const Situation *situation) {
    const Notes *notes = situation->notes;
    return situation->manner->thorough
               ? 1
               : 1 + IMPATIENCE *
                         int_clamp(notes->doings.initiative - notes->memory.last_advance, 0, LONGEST_WAIT);
}

// Only those who have not moved may search, so a unit stays in new cover until its next initiative.
static bool waits_to_search(const Situation *situation, const Element *element) {
    return element->base->command && element_stand(situation, element)->moves > 0 &&
           situation->haste < DESPERATE_HASTE && element_should_search(situation, element);
}

static bool waits_for_engineers(const Situation *situation, const Element *element) {
    FOR_MATES(mate, element) {
        if (has_obstacle_to_clear(situation, mate)) {
            return situation->haste < DESPERATE_HASTE;
        }
    }
    return false;
}

static double urge_in_attack(const Situation *situation, const Element *element) {
    const Base *base = element->base;
    if (is_garrison(situation, element) || waits_to_search(situation, element) ||
        waits_for_engineers(situation, element) ||
        (troop_supports(element->type) && is_far_enough(situation, element))) {
        return 0;
    }
    if (!element_is_foot(element) && base->troop != GHOST && is_up_with_the_foot(situation, element)) {
        return 0;
    }
    bool may_wait = situation->haste < DESPERATE_HASTE && !base->prone && element->objective == NONE;
    double following = base->command && may_wait ? following_of(situation, element) : 1;
    return following > QUORUM ? LEG_WORTH * situation->haste * impatience(situation) * following : 0;
}

static int enemy_to_go(const Situation *situation, const Force *enemy) {
    int least = UNREACHABLE;
    FOR_FORCE(foe, enemy) {
        least = element_is_foot(foe) ? int_min(least, situation_to_go(situation, foe->at)) : least;
    }
    return least;
}

static bool is_bypassed(const Situation *situation, const Element *element) {
    int enemy = int_min(enemy_to_go(situation, &situation->foes), enemy_to_go(situation, &situation->lost));
    return enemy < ENEMY_AT_THE_GATES && enemy < situation_to_go(situation, element->at);
}

static bool has_untended_objective(const Situation *situation) {
    const Ground *ground = situation->ground;
    FOR_FEATURES (i, &situation->aims.all) {
        if ((features_hold(&situation->aims.wanted, i) && objective_is_at_stake(situation, i)) ||
            (ground_is_blind(ground) && !situation_watches(situation, ground->terrain.features[i].middle))) {
            return true;
        }
    }
    return false;
}

// The nearest foot go to an objective that lacks a garrison, or is unseen and so can be lost without warning.
static bool should_go_and_look(const Situation *situation, const Element *element) {
    return element->base->command && element_is_foot(element) && has_untended_objective(situation) &&
           situation_to_go(situation, element->at) <= leading_foot_to_go(situation);
}

// A unit that came on by a roll was not sited, and makes for the ground that is being fought over.
static bool is_coming_up(const Situation *situation, const Element *element) {
    const Roster *roster = situation->view.army->roster;
    int unit = element_stand(situation, element)->unit;
    return unit != NONE && unit < roster->unit_count && roster->units[unit].roll != 0 &&
           situation_to_go(situation, element->at) >= ENEMY_AT_THE_GATES;
}

// A defender stays where he is until the enemy has got past him, and he has nothing to shoot at.
static double urge_in_defence(const Situation *situation, const Element *element) {
    bool may_leave_post =
        !stand_is_dummy(element_stand(situation, element)) && !troop_supports(element->type);
    bool is_needed =
        element->objective == NONE &&
        (is_coming_up(situation, element) ||
         (may_leave_post && (is_bypassed(situation, element) || should_go_and_look(situation, element))));
    return is_needed && nearest_foe_seen(situation, element->at) == NULL ? LEG_WORTH : 0;
}

bool has_time_to_manoeuvre(const Situation *situation) {
    const Smoke *smoke = &situation->view.board->smoke;
    int allowed = situation->weights->actions;
    for (int i = 0; i < smoke->count; i++) {
        allowed += smoke->sides[i] == situation->view.side ? ACTIONS_A_SCREEN : 0;
    }
    allowed += situation->manner->thorough ? situation->notes->doings.postures : 0;
    return situation->in_peril || viewpoint_agenda(situation->view)->actions < allowed;
}

static int legs_allowed(const Situation *situation, const TroopType *type) {
    if (situation->in_peril || situation->haste > DESPERATE_HASTE) {
        return LEGS_IN_A_CRISIS;
    }
    return type->serves == SERVES_GUN || type->serves == SERVES_GENERAL ? 1 : LEGS_AN_INITIATIVE;
}

// One that is lying down and facing the wrong way must get up to turn.
static bool halts_to_fire(const Situation *situation, const Element *element) {
    const Manner *manner = situation->manner;
    if (manner->thorough && element->base->prone && nearest_target(situation, element) == NULL) {
        return *tally_of(situation, element, TALLY_PRONE) > 0;
    }
    return (manner->halts || (situation->is_stalking && situation->attacking)) &&
           nearest_foe_seen(situation, element->at) != NULL;
}

// A general stays out of harm's way meanwhile.
static bool leaves_it_to_stalking(const Situation *situation, const Element *element) {
    return situation->attacking && (element_stalks(situation, element) ||
                                    (situation->is_stalking && element->type->serves == SERVES_GENERAL));
}

double urge_to_move(const Situation *situation, const Element *element) {
    const Base *base = element->base;
    if (base->state != READY || element->type->stays_put || !has_time_to_manoeuvre(situation) ||
        *tally_of(situation, element, TALLY_MOVE) >= legs_allowed(situation, element->type)) {
        return 0;
    }
    if (situation->in_peril && !troop_supports(element->type) &&
        !stand_is_dummy(element_stand(situation, element))) {
        return RESCUE_WORTH;
    }
    if (leaves_it_to_stalking(situation, element) || halts_to_fire(situation, element)) {
        return 0;
    }
    return situation->manner->advance *
           (situation->attacking ? urge_in_attack : urge_in_defence)(situation, element);
}
