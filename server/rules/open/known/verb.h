// What a player may say, and the half of a way to play that has only his knowledge.
#pragma once

#include "protocol/wire.h"
#include "server/rules/open/known/board.h"

enum { PATH_POINTS_MAX = 32, ORDER_TEXT_MAX = 2000 };

typedef struct Verb Verb;

// A command, and once it is checked its plan. Whichever of these members it has are read for every verb.
typedef struct {
    const Verb *verb;
    Handle piece;
    Handle target;
    Point path[PATH_POINTS_MAX]; // `path`, or `to` alone
    int count;
    int facing; // or NONE
    int number;
    bool secret;
    const char *choice; // the text under the verb's `choice_key`; this and the next may be NULL
    const char *text;
    const json_t *json; // the whole, for any other member; NULL in one that `suggest` made

    Seat seat; // these are for `check` to fill in
    int side;
    int chosen; // what `choice` names
} Order;

enum { NEEDS_PIECE = 1, NEEDS_TARGET = 2, NEEDS_PATH = 4, NEEDS_NUMBER = 8, NEEDS_TEXT = 16 };

struct Verb {
    const char *name;
    unsigned needs;
    const char *choice_key; // if it needs one

    // Before this is called, a needed `piece` is known to be the seat's own and the path to be on the table.
    bool (*check)(Viewpoint seen, Order *order, Refusal *refusal);

    // The rest may be NULL.

    // Adds its options, if `check` could pass them: for the piece if it needs one. Otherwise that is NULL,
    // and so are the chart and the way's state, so that a prompt need not be drawn again at every step.
    void (*offer)(Viewpoint seen, const Contact *piece, json_t *answer);

    void (*preview)(Viewpoint seen, const Order *order, json_t *answer);

    // Fills in an order at random, which has its verb and any piece already. It need not be legal.
    void (*suggest)(Viewpoint seen, Rng *rng, Order *order);
};

struct WayKnown {
    const Verb *const *verbs; // ending with NULL. The computer tries the first most often

    // Adds to the status of a game that has started and is not over, which has only its phase.
    void (*status)(const Board *board, GameStatus *status);

    // Adds to the view of a game that has started: while it is not over, any `prompt` and `waiting`.
    void (*view)(Viewpoint seen, View *view);

    // Optional. Fills in the answer to a query and returns true, if that is one of the way's own.
    bool (*answer)(Viewpoint seen, Field query, json_t *answer);

    // Optional. Whether one of its verbs may be given at all, as the game stands.
    bool (*allows)(const Board *board, const Verb *verb);
};

// verbs_moving.c. These ask that the seat is awaited.
extern const Verb OPEN_PLACE, OPEN_MOVE, OPEN_FACE, OPEN_DOOR, OPEN_PACK, OPEN_UNPACK;

// verbs_pieces.c
extern const Verb OPEN_EDIT, OPEN_NUMBER, OPEN_REVEAL, OPEN_CONCEAL, OPEN_REMOVE;

// verbs_table.c
extern const Verb OPEN_MARKER, OPEN_ROLL, OPEN_TEMPLATE, OPEN_FINISH;

// Draws the template, and lists the known pieces that are under it.
void open_measure_template(Viewpoint seen, int template, Segment line, json_t *answer);

// Such as "a victory for Red", for a side or DRAWN.
Phrase open_result_text(const Layout *layout, int winner);

// verb.c: the Ruleset's members, and what verbs share.
GameStatus open_status(const void *public);
bool open_decode(Outlook outlook, const json_t *json, AnyCommand *command, Refusal *refusal);
json_t *open_encode(Outlook outlook, const AnyCommand *command);
bool open_check(Outlook outlook, const AnyCommand *command, CheckedCommand *checked, Refusal *refusal);
int open_legal_actions(Outlook outlook, Rng *rng, AnyCommand *commands, int room);

// Reads an order's members, for the umpire's acts too. It leaves out the verb and the handles.
void order_read(Order *order, Field command, unsigned needs);

bool open_commands(Viewpoint seen, const Contact *piece);
bool order_is_on_table(const Layout *layout, const Order *order, Refusal *refusal);
bool order_check(Viewpoint seen, Order *order, Refusal *refusal);
bool open_is_awaited(Viewpoint seen, Refusal *refusal);

// The `suggest` of a verb that has nothing to fill in.
void open_suggest_nothing(Viewpoint seen, Rng *rng, Order *order);

// An option whose command names the piece, unless that is NULL. `group` may be NULL.
json_t *open_option(json_t *answer, const Verb *verb, const Contact *piece, const char *label,
                    const char *group);

// The options of the way's verbs: for that piece, or with NULL those that need none.
void open_offer(Viewpoint seen, const Contact *piece, json_t *answer);

// turns.c: the way in which players move their own pieces.
extern const Verb OPEN_READY, OPEN_END_TURN;
extern const WayKnown TURNS_KNOWN;

// queries.c
void open_answer_sight(const Layout *layout, const Optics *optics, Field query, json_t *answer);
void open_mark_sight(const Layout *layout, const Optics *optics, const Body *spotter, json_t *answer);
json_t *open_answer(Outlook outlook, const json_t *query, Refusal *refusal);
