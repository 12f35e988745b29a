// One of the umpire's acts on its way to a step. Each file in this folder reads, carries out and offers a
// few of them.
#pragma once

#include "server/referee/umpire.h"

enum { REASON_MAX = 1000 }; // characters

typedef struct {
    const Game *game;
    Field command;
    const char *reason;     // "" if he gave none
    bool audience[VIEWERS]; // who is told the reason; if the spectators are, so is everybody
} Act;

// NULL with a refusal in the command's field if it cannot be done.
typedef Step *Deed(Act *act);

Deed act_message, act_reply, act_roll, act_force, act_answer, act_hand_over, act_pass_command, act_pause,
    act_resume, act_ruling, act_rewind, act_verdict, act_deadline;

// All that decides which of the referee's acts he is offered.
typedef struct {
    bool started;
    bool over;
    bool is_battle;
    bool in_campaign;
    bool paused;
    bool asked; // for a ruling
    bool any_dice;
    bool forcing_dice;
    bool has_deadline;
    Seats remaining;
    Sides out;
    Pace pace;
} ActsRecord;

// Each adds to the `options` of `menu` those of its acts that can be done now.
typedef void Offer(json_t *menu, const json_t *scenario, const ActsRecord *now);

Offer offer_message, offer_reply, offer_dice, offer_pause, offer_hand_over, offer_pass_command, offer_rewind,
    offer_verdict, offer_deadline;

// What an act's meaning depends on.
enum { ON_POSITION = 1 << 0, ON_QUESTION = 1 << 1, ON_HOLDER = 1 << 2, ON_NEXT_ROLL = 1 << 3 };

// stale.c: an act is refused if, by its `seq`, something that it `depends` on has changed since he looked.
bool act_is_fresh(const Game *game, const json_t *command, unsigned depends, Refusal *refusal);
void act_note_changes(Draft *draft);

// caption.c: names a step from his log of it.
Phrase act_caption(const Draft *draft, const json_t *log);

// Reads the reason and the audience. In a battle, an act that has no audience may do without a reason.
Act act_read(const Game *game, Field command, bool needs_reason);

// The player's seat that a field names.
Seat act_seat(const Act *act, Field role);

// Opens the act's draft. False with a refusal if any of its fields was at fault.
bool act_begin(const Act *act, Draft *draft);

// Tells the umpire and his audience, and returns the event, borrowed.
json_t *act_tell(const Act *act, Draft *draft, json_t *event);

// Ends the draft. The audience is told that he acted and why, but not what he did.
Step *act_finish(const Act *act, Draft *draft);

// An option under a heading.
json_t *act_option(json_t *menu, const char *group, const char *verb, const char *label, const char *hint);
