// What an expert does before it risks the initiative, since it costs nothing: lying down, and slipping back
// into hiding.
#include "server/computer/tupara/tactics.h"
#include "server/rules/tupara/known/manoeuvre.h"

enum { MASKS_WITHIN = 8 }; // bases of a firer

static bool masks_fire(const Situation *situation, const Element *element) {
    FOR_FORCE(firer, &situation->own) {
        bool is_near =
            firer != element && point_within(firer->at, element->at, MASKS_WITHIN * situation->base);
        const Element *target =
            is_near && (firer->can_fire || !situation->attacking) ? nearest_target(situation, firer) : NULL;
        if (target != NULL &&
            segment_within((Segment){firer->at, target->at}, element->at, situation->base / 2)) {
            return true;
        }
    }
    return false;
}

// To an enemy against whom lying down would be cover.
static bool is_exposed(const Situation *situation, const Element *element) {
    Post post = post_of(situation->view.board, situation->view.army, element->base);
    FOR_FORCE(foe, &situation->foes) {
        if (foe->type->dice > 0 && !foe->type->ignores_cover &&
            situation_sees(situation, foe->at, element->at)) {
            Site site = site_at(situation->ground, foe->at);
            if (!cover_against(situation->view.board, &post, &site, false)) {
                return true;
            }
        }
    }
    return false;
}

// It must stand up again to move, which draws fire, so it lies down only for cover, or to let a friend fire
// over it.
static Command lie_down(const Situation *situation, const Element *element) {
    if (element->base->prone || element->hidden || element->in_works || situation->in_peril ||
        situation_is_pressed(situation)) {
        return NO_COMMAND;
    }
    bool helps = (!element->cover && is_exposed(situation, element)) || masks_fire(situation, element);
    return helps ? command_if_legal(situation, command_of(&VERB_GO_PRONE, element->id)) : NO_COMMAND;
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
