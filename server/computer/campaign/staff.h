// The parts of a commander's work.
#pragma once

#include "server/computer/campaign/appraisal.h"

enum { AGENDA_MAX = 4 * FORCES_MAX + SEATS_MAX }; // four orders for each force, and a letter to each ally

// The turn's commands, in the order that he will give them.
typedef struct {
    Command commands[AGENDA_MAX];
    int count;
    Phrase letter; // the text of his letters
} Agenda;

static inline void agenda_add(Agenda *agenda, Command command) {
    agenda->commands[agenda->count++] = command;
}

// Where a force should be, and how it gets there.
typedef struct {
    int place;
    double merit;
    bool wary; // the way leads through bush, or to where the enemy may be waiting
} Aim;

// aims.c: the best place for a force, which is then counted as there when the next is aimed.
Aim aim_take(Appraisal *appraisal, const Force *force);

// orders.c: adds the turn's orders for every force.
void orders_plan(Appraisal *appraisal, Agenda *agenda);

// letters.c: adds a letter to each ally, if there is news for him.
void letters_plan(const Appraisal *appraisal, Agenda *agenda);

// contacts.c: his answer to a contact.
Choice contacts_answer(const Appraisal *appraisal, const Contact *contact);

// The choice for a force of that strength when nothing is known of the enemy.
Choice contacts_blind_choice(double strength);
