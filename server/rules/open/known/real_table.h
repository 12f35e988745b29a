// Play at a real table, where Kohu holds only what is hidden (docs/organisers/real-table.md).
//
// Nothing here waits for a turn, and no answer waits for the defender, so no pause can betray him.
#pragma once

#include "server/rules/open/known/view.h"

enum {
    QUESTIONS_MAX = 8,
    COUNTERS_MAX = 64,
    GUARDS_MAX = 8,
    REAL_DIE_MAX = 20,
    HIDDEN_ACTS_MAX = 2000, // for each side
    STAMPS_MAX = 5000,      // since each public statement lengthens the journals
    COUNTERS_SEAL = SIDES_MAX,
    SEALS, // one for each side, and one for the counters
    HASH_TEXT_SIZE = 65,
    NEVER = 0, // in place of a score
};

// Something that a player may ask about a place. Each score is the least die that finds.
typedef struct {
    const char *label;
    KindSet ground; // that it may be asked of; with none, it may be asked anywhere
    bool by_sight;  // it covers what a piece of the kind `looker` would see, and not the place itself
    int looker;
    int finds[KINDS_MAX];
    int camouflaged;
    int firing; // for works whose men have fired from hiding
    int within; // the distance from a base at which any die finds it, or 0
    int proves_empty_on;
    bool into_works; // it finds men in works that have not been found
    bool is_rolled;
} Question;

typedef struct {
    int count; // in all; 0 unless the game is played with them
    int guards;
    const char *hint; // how to count a line's obscurity
    char numbers[COUNTERS_MAX][3];
    const char *words[COUNTERS_MAX + 1];
} CounterRules;

typedef struct {
    Sides defenders; // those that have something to hide
    int die;
    int reach;       // how much open ground a question covers
    uint32_t works;  // a bit for each kind
    bool cover_only; // a piece can hide only in ground that conceals
    int revealed_on; // the die, or less, that gives a hidden firer away; NEVER if nobody fires from hiding
    const char *ambush_hint;
    const char *turn_label;
    const char *question_words[QUESTIONS_MAX + 1];
    Question questions[QUESTIONS_MAX];
    int question_count;
    CounterRules counters;
} RealRules;

// Both are empty until the sealing, and for a side that hides nothing.
typedef struct {
    char first[HASH_TEXT_SIZE];
    char latest[HASH_TEXT_SIZE];
} Commitment;

typedef struct {
    Commitment seals[SEALS];
    int stamps;       // how often the seals have been renewed
    int firing_until; // the last turn in which anybody counts as firing from hiding
} RealBoard;

typedef enum { NOT_LOOKED, LOOKED_UNDER, TURNED_OVER } CounterState;

typedef struct {
    const char *name; // of the man under it, or NULL
    int side;
    CounterState state;
} Counter;

// What one side knows, or the spectators.
typedef struct {
    Counter counters[COUNTERS_MAX];
    int last_look; // the number of a counter that it may turn over, or 0
    Handle guards[GUARDS_MAX];
    int guard_count;
    int hidden_acts;
} RealKnowledge;

static inline const RealRules *real_rules(const Layout *layout) {
    return layout->way_rules;
}

static inline bool real_is_works(const Layout *layout, int kind) {
    return (real_rules(layout)->works >> kind & 1) != 0;
}

// real_questions.c

extern const Verb REAL_ASK, REAL_DOOR;

// The smallest feature there that can hide a piece, or NONE.
int real_place_of(const Optics *optics, Point at);
Phrase real_place_name(const Layout *layout, const Tabletop *table, int place);

// Whether a question at the first point covers the second: they are in one feature, or close together in the
// open with nothing between them.
bool real_covers(const Layout *layout, const Optics *optics, Point asked, Point at);

// Such as "12 in from the west, 20 in from the north".
Phrase real_position(const Layout *layout, Point at);

bool real_is_in_play(Viewpoint seen, Refusal *refusal);
bool real_is_a_die(Viewpoint seen, const Order *order, Refusal *refusal);
void real_ask_die(const Layout *layout, json_t *option, const char *text);
void real_answer_place(Viewpoint seen, Field query, json_t *answer);

// real_hiding.c

extern const Verb REAL_PLACE, REAL_SEAL, REAL_MOVE, REAL_FACE, REAL_AMBUSH, REAL_FIRE, REAL_HIDE;

// real_counters.c

extern const Verb REAL_GUARD, REAL_LOOK, REAL_TURN_OVER;

int real_obscurity(const Order *order);
Phrase real_counter_text(const Layout *layout, const Counter *counter);
void real_answer_counter(Viewpoint seen, Field query, json_t *answer);
void real_view_counters(Viewpoint seen, View *table);

// real_table.c

extern const Verb REAL_END_TURN;
extern const WayKnown REAL_TABLE_KNOWN;

// In deployment, those who have yet to seal. In play, all but the side that ended the last turn.
Seats real_awaited(const Board *board);

// The seal's key in a view's `seals`.
const char *real_seal_name(const Layout *layout, int seal);
