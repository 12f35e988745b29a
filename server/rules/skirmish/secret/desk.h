// The human umpire's desk (skirmish-commands.schema.json). All here may read and write the secrets, and
// lets none out except through disclose.h.
#pragma once

#include "server/rules/skirmish/files/commands.h"
#include "server/rules/skirmish/secret/secrets.h"
#include "server/tabletop/acts.h"
#include "server/tabletop/ground_acts.h"

// An act, read and found possible. Each fills in what it needs.
typedef struct Ruling {
    Piece piece;
    int counter; // a second one, or NOBODY
    int man;
    int side;
    bool has_place;
    Point place;
    Heading facing;
    int kind; // which state
    BodyPart part;
    bool shown;
    const char *name; // of a recruit; borrowed from the act
    GroundAct ground;
    Phrase text; // for the preview, and then for his log
} Ruling;

extern const Act SKIRMISH_MOVE, SKIRMISH_REMOVE, SKIRMISH_ADD, SKIRMISH_REINFORCE, SKIRMISH_SET_STATE;
extern const Act SKIRMISH_REVEAL, SKIRMISH_PLANT, SKIRMISH_WITHDRAW;
extern const Act SKIRMISH_ADD_GROUND, SKIRMISH_MOVE_GROUND, SKIRMISH_REMOVE_GROUND;
extern const Desk SKIRMISH_DESK;

// desk.c

// What all can see changes only at a question that the rules ask afresh once it has.
bool ruling_is_between_steps(const Board *board, Refusal *refusal);

// Adds the `acts` that need no piece to be picked first. They may depend only on an Agenda (desk_view.c).
void ruling_offer_acts(const Skirmish *skirmish, json_t *view);

// As acts_keep_if_allowed.
void ruling_keep_if_allowed(const Skirmish *skirmish, json_t *answer);

// A place on the table with room for the ruling's piece, or for a new one.
bool ruling_read_place(const Board *board, Field place, Ruling *ruling);

// Each refuses, and returns NOBODY, for what is not there.
int ruling_read_counter(const Board *board, Field handle);
int ruling_read_man(const Board *board, Field handle);

int ruling_read_side(const Board *board, Field role);
void ruling_ask_side(const Board *board, json_t *option, const char *field, const char *text);
void ruling_offer_man(const Board *board, int man, json_t *input);

// The name of the man on a face, or "nobody".
const char *ruling_face_name(const Board *board, Face face);

// act_add.c

// Whether the side has a number left for another counter.
bool ruling_has_counter_for(const Skirmish *skirmish, int side, Refusal *refusal);

// Puts a new counter on the table, over the man or over NOBODY.
Piece ruling_lay_counter(Skirmish *skirmish, int side, int man, Body body);

// act_move.c: takes the figure off his horse, and ends all aims by him and at him.
void ruling_lift_figure(Play *play, int man);

// desk_view.c
void ruling_picture(const Skirmish *skirmish, View *view);
