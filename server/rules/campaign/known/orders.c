// Orders to forces. Each is tried on a copy of the commander's troops, which then become the truth.
#include "server/rules/campaign/known/command.h"
#include "server/rules/campaign/known/ways.h"
#include "server/rules/campaign/known/wording.h"

typedef enum { ANY_FORCE, REAL, REAL_AND_FREE } Need;

// An order, as it is tried.
typedef struct {
    Standpoint view;
    const Command *command;
    Intent *intent;
    Troops *troops; // the intent's
    Refusal *refusal;
} Attempt;

static bool is_fit(const Force *force, Need need, Refusal *refusal) {
    if (force == NULL) {
        return refuse(refusal, "unknown_piece", "You have no such force.");
    }
    if (need != ANY_FORCE && force->poses_as > 0) {
        return refuse(refusal, "illegal", "%s is a decoy, and can only march or hold.", force->name);
    }
    return need != REAL_AND_FREE || !force->engaged ||
           refuse(refusal, "illegal", "%s is in contact with the enemy, and cannot be reorganised.",
                  force->name);
}

static bool go_to(const Attempt *attempt, Force *force, Spot goal) {
    const Theatre *theatre = attempt->view.theatre;
    if (path_extend(theatre, force_paces(theatre, attempt->troops, force), force, goal)) {
        return true;
    }
    return !refused(attempt->refusal) &&
           refuse(attempt->refusal, "illegal",
                  force->order.path_count == PATH_MAX_PLACES
                      ? "%s cannot be given so long a march to %s."
                      : "%s cannot get to %s: every way is too rough for some of it.",
                  force->name, say_goal(theatre, goal).text);
}

static bool lay_path(const Attempt *attempt, Force *force) {
    const Command *command = attempt->command;
    for (int i = 0; i <= command->via_count; i++) {
        if (!go_to(attempt, force, i < command->via_count ? (Spot){command->via[i], 0} : command->to)) {
            return false;
        }
    }
    if (force->order.kind != MARCH || force->order.path_count > 0) {
        return true;
    }
    return !refused(attempt->refusal) && refuse(attempt->refusal, "illegal", "%s is already %s.", force->name,
                                                say_spot(attempt->view.theatre, force->spot).text);
}

static bool set_task(const Attempt *attempt, Force *force) {
    force->order = (Order){.kind = verb_task(attempt->command->verb)};
    return !attempt->command->moves || lay_path(attempt, force);
}

// A new force beside its parent, and in the same state. NULL with a refusal.
static Force *detach(const Attempt *attempt, const Force *parent) {
    const char *name = attempt->command->name;
    Force *force = troops_raise(attempt->troops, name != NULL && name[0] != '\0' ? name : NULL, parent->spot);
    if (force == NULL) {
        refuse(attempt->refusal, "illegal", "You have %d forces, which is the most. Join two first.",
               FORCES_MAX);
        return NULL;
    }
    force->came_from = parent->came_from;
    force->arrived = parent->arrived;
    force->delay = parent->delay;
    attempt->intent->force = force->number;
    return force;
}

static bool split(const Attempt *attempt, Force *parent) {
    Force *force = detach(attempt, parent);
    if (force == NULL) {
        return false;
    }
    for (int unit = 0; unit < UNITS_MAX; unit++) {
        force->stands[unit] = int_clamp(attempt->command->take[unit], 0, parent->stands[unit]);
        parent->stands[unit] -= force->stands[unit];
    }
    if (force_stands(force) == 0 || force_stands(parent) == 0) {
        return refuse(attempt->refusal, "illegal", "A split must leave at least one stand in each force.");
    }
    if (attempt->command->headquarters) {
        if (attempt->troops->headquarters != parent->number) {
            return refuse(attempt->refusal, "illegal",
                          "You are not with %s, so you cannot ride off with part of it.", parent->name);
        }
        attempt->troops->headquarters = force->number;
    }
    force->dug = parent->dug;
    force->lain = parent->lain;
    force->idle = parent->idle;
    force->on_contact = parent->on_contact;
    force->order.kind = parent->order.kind == AMBUSH ? AMBUSH : NO_ORDER;
    return true;
}

static bool is_following(const Troops *troops, const Force *force, const Force *leader) {
    for (int i = 0; i < FORCES_MAX && force != leader && force->order.kind == JOIN; i++) {
        force = troops_force(troops, force->order.target);
    }
    return force == leader;
}

static bool join(const Attempt *attempt, Force *force) {
    Force *target = troops_force(attempt->troops, attempt->command->target);
    if (!is_fit(target, REAL, attempt->refusal)) {
        return false;
    }
    if (force == target) {
        return refuse(attempt->refusal, "illegal", "A force cannot join itself.");
    }
    if (is_following(attempt->troops, target, force)) {
        return refuse(attempt->refusal, "illegal", "%s is already on its way to join %s.", target->name,
                      force->name);
    }
    if (spot_equal(force->spot, target->spot) && !force->engaged && !target->engaged) {
        attempt->intent->force = target->number;
        troops_merge(attempt->troops, force, target);
        return true;
    }
    force->order = (Order){.kind = JOIN, .target = target->number};
    return go_to(attempt, force, path_rendezvous(attempt->troops, force));
}

static bool send_decoy(const Attempt *attempt, Force *parent) {
    const Command *command = attempt->command;
    if (commander_decoys_left(attempt->view) <= 0) {
        return refuse(attempt->refusal, "illegal", "You have no more decoys to send out.");
    }
    Force *decoy = detach(attempt, parent);
    if (decoy == NULL) {
        return false;
    }
    if (command->name == NULL) {
        text_format(decoy->name, NAME_SIZE, "Decoy %d", decoy->number);
    }
    decoy->poses_as = int_min(command->pose > 0 ? command->pose : force_stands(parent), POSE_MAX);
    decoy->order.kind = MARCH;
    return lay_path(attempt, decoy);
}

static bool disband(const Attempt *attempt, Force *decoy) {
    if (decoy->poses_as == 0) {
        return refuse(attempt->refusal, "illegal", "Only a decoy can be called in.");
    }
    decoy->poses_as = 0;
    troops_tidy(attempt->troops);
    attempt->intent->force = 0;
    return true;
}

static bool set_standing_orders(const Attempt *attempt, Force *force) {
    const Command *command = attempt->command;
    force->idle = command->idle != NO_ORDER ? command->idle : force->idle;
    force->on_contact = command->choice != UNCHOSEN ? command->choice : force->on_contact;
    return true;
}

static const struct {
    Need need;
    bool (*give)(const Attempt *attempt, Force *force);
} ORDERS[] = {
    [VERB_HOLD] = {ANY_FORCE, set_task},   [VERB_MARCH] = {ANY_FORCE, set_task},
    [VERB_SCOUT] = {REAL, set_task},       [VERB_AMBUSH] = {REAL, set_task},
    [VERB_DIG_IN] = {REAL, set_task},      [VERB_JOIN] = {REAL, join},
    [VERB_SPLIT] = {REAL_AND_FREE, split}, [VERB_DECOY] = {REAL_AND_FREE, send_decoy},
    [VERB_DISBAND] = {ANY_FORCE, disband}, [VERB_STANDING] = {REAL, set_standing_orders},
};

bool order_suits_force(Standpoint view, const Command *command, Refusal *refusal) {
    return is_fit(troops_force(&view.belief->troops, command->force), ORDERS[command->verb].need, refusal);
}

bool order_plan(Standpoint view, Intent *intent, Refusal *refusal) {
    const Command *command = intent->command;
    Attempt attempt = {view, command, intent, &intent->troops, refusal};
    intent->force = command->force;
    return order_suits_force(view, command, refusal) &&
           ORDERS[command->verb].give(&attempt, troops_force(&intent->troops, command->force));
}
