#include "server/rules/campaign/known/command.h"

bool commander_is_asked(Standpoint view) {
    return view.belief != NULL && stage_is(view.board->stage, WHILE_OPEN) &&
           (belief_unanswered(view.belief) != NULL ||
            (!view.board->ready[view.seat] && belief_open_contacts(view.belief) == 0));
}

int commander_decoys_left(Standpoint view) {
    int left = view.theatre->commanders[view.seat].decoys;
    FOR_FORCES (force, &view.belief->troops) {
        left -= force->poses_as > 0;
    }
    return left;
}

int commander_letters_left(Standpoint view) {
    return view.theatre->rules.letters_a_turn - view.belief->unsent_count;
}

bool command_is_timely(const Noticeboard *board, const Command *command, Refusal *refusal) {
    When when = command->verb == VERB_DELEGATE  ? WHILE_PLAYING
                : command->verb < VERB_DELEGATE ? WHILE_ORDERS
                                                : WHILE_OPEN;
    if (board->stage == STAGE_MUSTER) {
        return refuse(refusal, "not_started", "The campaign has not begun.");
    }
    if (board->stage == STAGE_OVER) {
        return refuse(refusal, "game_over", "The campaign is over.");
    }
    if (command->turn != 0 && command->turn != board_day(board)) {
        return refuse(refusal, "stale", "That was meant for another day. It is now day %d.",
                      board_day(board));
    }
    return stage_is(board->stage, when) ||
           refuse(refusal, "not_your_turn",
                  board->stage == STAGE_CLOSING ? "The last day has been marched."
                                                : "Orders for this day are closed.");
}

static bool check_letter(Standpoint view, const Command *command, Refusal *refusal) {
    for (int i = 0; i < command->enclose_count; i++) {
        if (belief_sighting(view.belief, command->enclose[i]) == NULL) {
            return refuse(refusal, "unknown_piece", "You have no such sighting to enclose.");
        }
    }
    if (command->addressee == view.seat) {
        return refuse(refusal, "illegal", "You cannot write to yourself.");
    }
    return commander_letters_left(view) > 0 ||
           refuse(refusal, "illegal", "You have no more couriers for today.");
}

static bool check_choice(const Contact *contact, Refusal *refusal) {
    if (contact == NULL) {
        return refuse(refusal, "illegal", "You know of no such contact.");
    }
    return contact->state == CONTACT_CHOOSING ||
           refuse(refusal, "illegal", "Both sides have chosen, so it is too late to change.");
}

static bool check_delegating(const Contact *contact, Refusal *refusal) {
    return (contact != NULL && contact->battle.method == METHOD_ONLINE && !contact->battle.settled) ||
           refuse(refusal, "illegal", "You have no such battle being fought online.");
}

bool command_plan(Standpoint view, const Command *command, Intent *intent, Refusal *refusal) {
    if (!command_is_timely(view.board, command, refusal)) {
        return false;
    }
    intent->command = command;
    intent->troops = view.belief->troops;
    intent->force = 0;
    switch (command->verb) {
    case VERB_LETTER:
        return check_letter(view, command, refusal);
    case VERB_RECALL:
        return belief_unsent(view.belief, command->subject) != NULL ||
               refuse(refusal, "illegal", "You have no such letter waiting for its courier.");
    case VERB_NOTE:
        return view.theatre->umpired ||
               refuse(refusal, "illegal", "This campaign has no umpire to read a note.");
    case VERB_DELEGATE:
        return check_delegating(belief_contact(view.belief, command->subject), refusal);
    case VERB_CHOOSE:
        return check_choice(belief_contact(view.belief, command->subject), refusal);
    default:
        return !verb_is_an_order(command->verb) || order_plan(view, intent, refusal);
    }
}
