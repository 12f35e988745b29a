// What an expert does before it risks the initiative, since it costs nothing: lying down, and slipping back
// into hiding.
#include "server/computer/tupara/tactics.h"
#include "server/rules/tupara/known/manoeuvre.h"

// It must stand up again to move, which draws fire, so it lies down only where it means to stay and shoot. It
// does so even in cover, since it then masks nobody's fire.
static Command lie_down(const Situation *situation, const Element *element) {
    bool hurries = situation->in_peril || (situation->attacking && !has_time_to_fight(situation));
    if (element->base->prone || hurries || element->hidden || element->in_works) {
        return NO_COMMAND;
    }
    bool stays = element->base->state == PINNED ? nearest_foe_seen(situation, element->at) != NULL
                                                : nearest_target(situation, element) != NULL;
    return stays ? command_if_legal(situation, command_of(&VERB_GO_PRONE, element->id)) : NO_COMMAND;
}

// A hidden stand does not contest it.
static bool is_contesting(const Situation *situation, const Element *element) {
    FOR_FORCE(foe, &situation->foes) {
        if (element->objective != NONE && foe->objective == element->objective) {
            return true;
        }
    }
    return objectives_hold(&situation->aims.due, element->objective) ||
           (element->objective != NONE && situation->in_peril);
}

// 12.4: any move within camouflaged works hides a stand again, even a turn on the spot.
static Command slip_away(const Situation *situation, const Element *element) {
    if (element->hidden || !element->in_works || situation->attacking ||
        *tally_of(situation, element, TALLY_PIVOT) > 1 || is_contesting(situation, element)) {
        return NO_COMMAND;
    }
    const Element *foe = nearest_foe_seen(situation, element->at);
    Command command = command_of(&VERB_PIVOT, element->id);
    command.toward = foe != NULL ? foe->at : point_along(element->at, element->facing, situation->base);
    Plan plan;
    return command_is_legal(situation, &command, &plan) &&
                   exposure_of(situation->view, GAIT_PIVOT, &plan.manoeuvre.legs[0]).unseen
               ? command
               : NO_COMMAND;
}

static bool would_move(const Situation *situation, const Command *command, const Element *element) {
    const Verb *verb = command->verb;
    bool moves = verb == &VERB_MOVE || verb == &VERB_RETREAT || verb == &VERB_ASSAULT ||
                 verb == &VERB_PIVOT || verb == &VERB_STAND_UP;
    return moves &&
           situation->view.army->stands[command->stand].unit == element_stand(situation, element)->unit;
}

Command next_precaution(const Situation *situation, const Command *risky) {
    Command command = NO_COMMAND;
    FOR_FORCE(element, &situation->own) {
        if (command.verb == NULL && !would_move(situation, risky, element)) {
            command = slip_away(situation, element);
            command = command.verb != NULL ? command : lie_down(situation, element);
        }
    }
    return command;
}
