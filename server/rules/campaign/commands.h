// A commander's commands. Each is planned from his belief alone, for its check, its preview and its effect.
#pragma once

#include "server/rules/campaign/wording.h"

typedef struct {
    Sentence text; // what it does
    Troops troops; // his, as an order would leave them
    int force;     // the number of the force whose order is set or made, or 0
    int subject;   // the number of a contact or a letter
    Choice choice;
    Letter letter;
    const char *written; // a letter's or a note's text, borrowed from the command
    const json_t *command;
} Intent;

// The stages in which something may be done.
typedef enum {
    WHILE_ORDERS = 1 << STAGE_ORDERS,
    WHILE_OPEN = WHILE_ORDERS | 1 << STAGE_CLOSING,
    BEFORE_MARCH = WHILE_ORDERS | 1 << STAGE_CLOSED,
    BEFORE_PUBLISHING = BEFORE_MARCH | 1 << STAGE_REVIEW,
    WHILE_PLAYING = WHILE_OPEN | BEFORE_PUBLISHING,
} When;

typedef struct {
    const char *name;
    When when;
    void (*plan)(Standpoint view, Field command, Intent *intent); // faults go to the field's refusal
    void (*resolve)(const Session *session, Seat seat, const Intent *intent);
} CampaignVerb;

// Each table ends with a NULL name.
extern const CampaignVerb ORDER_VERBS[];
extern const CampaignVerb LETTER_VERBS[];
extern const CampaignVerb BATTLE_VERBS[];

// NULL with a refusal.
const CampaignVerb *command_plan(Standpoint view, const json_t *command, Intent *intent, Refusal *refusal);
void command_resolve(const Session *session, Seat seat, const json_t *command);
json_t *command_answer(Standpoint view, const json_t *query, Refusal *refusal);

int orders_decoys_left(Standpoint view);
int letters_left(Standpoint view);

// Adds any prompt to his view.
void offers_prompt(json_t *view, Standpoint seen);

// Add `options` to the parent: those that need no force, or those for one.
void offers_general(json_t *parent, Standpoint view);
void offers_force(json_t *parent, Standpoint view, const Force *force);

// Inputs for the parent option.
json_t *offers_place_input(json_t *option, const Theatre *theatre, const char *field, const char *text,
                           bool routes);
json_t *offers_commander_input(json_t *option, const Theatre *theatre, const char *field, const char *text,
                               Seat but);
json_t *offers_text_input(json_t *option, const char *field, const char *text, int characters);
json_t *offers_number_input(json_t *option, const char *field, const char *text, int min, int max);
