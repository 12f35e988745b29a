// The human umpire's desk (tupara-commands.schema.json). All here may read the truth, and tells the
// players nothing except through disclose.h and report.h.
#pragma once

#include "server/rules/desk.h"
#include "server/rules/tupara/secret/apply.h"
#include "server/rules/tupara/secret/disclose.h"
#include "server/rules/tupara/secret/report.h"
#include "server/tabletop/acts.h"
#include "server/tabletop/ground_acts.h"

// A piece, as the umpire names it. One of its two indexes is NONE.
typedef struct Piece {
    Seat side;
    int stand;
    int works;
} Piece;

// An act, read and found possible. Each fills in what it needs.
typedef struct Ruling {
    Piece piece;
    Army army;   // the piece's, as the act leaves it before anything is disclosed
    Party party; // the stands that it puts down
    int kind;    // which state, or which form of contact
    bool shown;
    bool loss;
    Glimpse glimpse;
    GroundAct ground;
    Phrase text; // for the preview, and then for his log
} Ruling;

extern const Act TUPARA_MOVE, TUPARA_REMOVE, TUPARA_ADD, TUPARA_REINFORCE, TUPARA_SET_STATE;
extern const Act TUPARA_REVEAL, TUPARA_PLANT, TUPARA_WITHDRAW;
extern const Act TUPARA_ADD_GROUND, TUPARA_MOVE_GROUND, TUPARA_REMOVE_GROUND;
extern const Desk TUPARA_DESK;

#define HIDDEN_OR_SHOWN "Hidden, if there is cover, or in view? A hidden side hides unless you say."

// desk.c

// Pieces change only between actions: a move or a fight under way was planned with things as they are.
bool desk_is_between_actions(const Board *board, Refusal *refusal);

// As acts_keep_if_allowed.
void desk_keep_if_allowed(const Battle *battle, json_t *answer);

// desk_names.c

// A side's own handle with its role before it, as in "maori.s3".
Phrase desk_key(const Board *board, Seat side, Phrase own);
Phrase desk_handle(const Board *board, Piece piece);
Phrase desk_name(const Battle *battle, Piece piece);
Point desk_place(const Battle *battle, Piece piece);

// The number that an enemy observer has for it, or 0.
int desk_number_for(const Battle *battle, int observer, Piece piece);

// Each refuses, and returns false, for what is not there.
bool desk_read_piece(const Battle *battle, Field handle, Piece *piece);
bool desk_read_unit(const Battle *battle, Field handle, Seat *side, int *unit);
Seat desk_read_side(const Board *board, Field role);

// desk_room.c: each changes only the ruling's army, and refuses if there is no room.

// Sets the party down about the point, its first stand on it.
bool room_for_party(const Battle *battle, Ruling *ruling, Point at, Heading facing, Refusal *refusal);

// Digs the ruling's works there. Its own men in them go too, and become the party.
bool room_for_works(const Battle *battle, Ruling *ruling, Works works, Refusal *refusal);

// Adds the stand to the army and to the party.
bool room_in_army(Ruling *ruling, Stand stand, Refusal *refusal);

// Shows those of the party who are to be shown or have nowhere to hide, and works that have no cover.
void room_settle(const Play *play, const Ruling *ruling, Cause cause);

// act_add.c

// Whether a stand can be added to the unit.
bool desk_may_join(const Table *rules, const UnitSummary *unit, const char *name, Refusal *refusal);

// A ready stand like the others of the unit, and not its commander.
Stand desk_recruit(const Army *army, int unit);

// Toward the act's `toward`, or else as the side faces.
Heading desk_read_facing(const Board *board, Field act, Seat side, Point at);

// Finds room for the party, and words the ruling as "WHAT comes on ...".
bool desk_plan_arrival(const Battle *battle, Field act, Ruling *ruling, Point at, const char *what);

// 18.1: a whole side is told of a stand that is added to it, though not where it is.
void desk_tell_side(const Play *play, EventKind kind, Seat side, int stand);

// Puts the new pieces on the table. `cause` is as for disclose_stands.
void desk_put_on(Battle *battle, const Play *play, const Ruling *ruling, Cause cause);

// act_contact.c: what can be glimpsed is the kinds of stand, and then of works.

static inline int glimpse_kinds(const Table *rules) {
    return rules->troops.count + WORKS_TYPES;
}

const char *glimpse_word(const Table *rules, int sight);
const char *glimpse_title(const Table *rules, int sight);

// desk_view.c
void desk_view(const Battle *battle, View *out);

// As Ruleset's `draw_truth`.
json_t *desk_draw_truth(const Battle *battle);
Phrase desk_glimpse_key(Seat viewer, const Glimpse *glimpse);

// desk_offers.c: the acts that need no piece to be picked first.
void desk_add_offers(const Battle *battle, View *acts);
