// Keeping a force in order: promotions, standing orders, going to ground and rallying.
#include "server/computer/tupara/tactics.h"
#include "server/rules/tupara/known/rally.h"

static const double MOBILITY_WORTH = 0.06; // before haste

// A hidden stand neither holds ground nor contests it.
static Command show_the_flag(const Situation *situation, const Element *element) {
    int objective = element->objective;
    if (objective == NONE || !(element->base->troop == GHOST || (element->hidden && element->type->counts))) {
        return NO_COMMAND;
    }
    const Aims *aims = &situation->aims;
    bool claims = features_hold(situation->attacking ? &aims->wanted : &aims->due, objective) &&
                  !features_hold(&aims->held, objective);
    bool contests = features_hold(
        clock_is_nearly_out(situation->view.board) && aims->is_behind ? &aims->lost : &aims->fatal,
        objective);
    bool needed = claims || contests;
    return needed ? command_if_legal(situation, command_of(&VERB_REVEAL, element->id)) : NO_COMMAND;
}

static Command promote(const Situation *situation, const Element *element) {
    bool leaderless = element->type->may_command && !element->leader->base->command;
    return leaderless ? command_if_legal(situation, command_of(&VERB_PROMOTE, element->id)) : NO_COMMAND;
}

static Command go_to_ground(const Situation *situation, const Element *element) {
    bool exposed = element->type->on_foot && element->type->in_unit && element->base->state == PINNED &&
                   !element->cover && nearest_foe_seen(situation, element->at) != NULL;
    return exposed ? command_if_legal(situation, command_of(&VERB_GO_PRONE, element->id)) : NO_COMMAND;
}

// A hidden stand waits for a target in the open, or for an ambush once the enemy is close. A thorough
// player does not wait for the ambush, which seldom comes.
static OrderKind fitting_order(const Situation *situation, const Element *element) {
    if (!element->hidden || !element->type->on_foot || !element->type->in_unit) {
        return ORDER_USUAL;
    }
    const Element *foe = force_nearest(&situation->foes, element->at);
    bool is_close = foe != NULL && point_within(foe->at, element->at, 4 * situation->base);
    return is_close && !situation->manner->thorough ? ORDER_AMBUSH : ORDER_OPEN;
}

Command duty_of_orders(const Situation *situation, const Element *element) {
    OrderKind order = fitting_order(situation, element);
    if (element_stand(situation, element)->order.kind == order ||
        *tally_of(situation, element, TALLY_ORDER) > 0) {
        return NO_COMMAND;
    }
    Command command = command_of(&VERB_ORDER, element->id);
    command.order = order;
    command.given = element->base->command && situation->view.board->stage == STAGE_DEPLOY ? ARG_TOGETHER : 0;
    return command_if_legal(situation, command);
}

Command next_duty(const Situation *situation) {
    static Duty *const DUTIES[] = {show_the_flag, duty_of_leaving, promote, go_to_ground, duty_of_orders};
    Command command = NO_COMMAND;
    for (int i = 0; i < COUNT_OF(DUTIES) && command.verb == NULL; i++) {
        command = command_for_any(situation, DUTIES[i]);
    }
    return command;
}

// A pin matters only to a stand that has somewhere to go, and a commander's nerve matters to his whole unit.
static double worth_of_rallying(const Situation *situation, const Element *element) {
    const Base *base = element->base;
    bool must_move = situation->attacking ? !troop_supports(element->type) : situation->in_peril;
    double worth = base->state == SUPPRESSED ? situation->weights->recovery : situation->weights->unpinning;
    if (base->state == PINNED && situation->weights->idle > 0 && element_is_foot(element) &&
        nearest_target(situation, element) == NULL) {
        worth += situation->weights->idle;
    }
    bool stays = situation->is_stalking && !situation->in_peril;
    worth += must_move && !stays ? MOBILITY_WORTH * situation->haste : 0;
    return base->command ? situation->weights->commander * worth : worth;
}

void consider_rallies(const Situation *situation, BestAction *best) {
    FOR_FORCE(element, &situation->own) {
        if (element->base->state == READY) {
            continue;
        }
        Command command = command_if_legal(situation, command_of(&VERB_RALLY, element->id));
        if (command.verb != NULL) {
            double chance = chance_of_score(
                rally_throw_needed(&situation->ground->rules, rally_of(situation->view, element->id)));
            best_offer(best, &command, chance * worth_of_rallying(situation, element), 1 - chance);
        }
    }
}
