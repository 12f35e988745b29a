// Victory terms as data (docs/rules/victory.md). A ruleset counts what is on its table into a Standings; this
// module reads the terms, judges them and puts them into words.
#pragma once

#include "common/archive.h"
#include "common/text.h"
#include "server/rules/dice.h"

enum {
    TERM_ENTRIES_MAX = 16, // in a file, where one entry may give each side a term
    TERMS_MAX = SIDES * TERM_ENTRIES_MAX + 6,
    TERM_PLACES_MAX = 8,
    TERM_LABEL_MAX = 40, // characters
    TERM_COUNT_MAX = 1000,
    TERM_POINTS_MAX = 100,
    TERM_TURNS_MAX = 100,
};

// A place is a number of the ruleset's own, from 0, or for an exit one of the table's edges.
enum { EDGE_NORTH = -5, EDGE_EAST, EDGE_SOUTH, EDGE_WEST };

typedef struct {
    int at[TERM_PLACES_MAX];
    int count;
} Places;

// It is met when all its conditions are. One that it does not have is zero.
typedef struct {
    Seat side;         // who wins or scores by it
    int entry;         // in the file's `terms`, or NONE
    int lot;           // it counts only if its side drew this one, from 1; 0 if it always counts
    int points;        // 0 if it wins the game
    bool each;         // they are for each place, or each time that the count is reached
    Sides kept_from;   // the side that is not told of it, if any
    const char *label; // or NULL

    Places ground;
    int needed;       // of those places
    bool denies;      // it is enough that the enemy does not hold them
    int clear_within; // an enemy this near to a place contests it
    bool lasting;     // a place stays held when it is left, until the enemy has it to himself
    int turns;        // how many times running it must be judged to be held
    Places exits;
    int leavers; // who must go by them
    int losses;  // the enemy's
    int survive; // a time
    int breaks;  // it fails at this many losses of its own side
    int score;
} Term;

typedef struct {
    Term at[TERMS_MAX];
    int count;
} TermList;

// What one ruleset's terms speak of. It never changes.
typedef struct {
    const char *piece;       // "stand"
    const char *pieces;      // "stands"
    const char *judged;      // when ground is: "when an enemy initiative ends"
    const char *ground_note; // a sentence on who can hold it
    const char *losses_note; // and one on which losses count

    // NONE, after a fault, if the side cannot name that place. The table's edges are not asked about.
    int (*read_place)(const void *setting, Field id, Seat side);
    Phrase (*place_name)(const void *setting, int place);

    // A time during the game, above 0.
    int (*read_time)(const void *setting, Field time);
    Phrase (*time_name)(int time);       // "11:00", "the end of round 6"
    Phrase (*time_left)(int difference); // "30 min left"
} TermsGame;

enum { AT_TIME_DRAW = NONE, AT_TIME_POINTS = SIDES };

// All that is public. The ruleset fills in the first part, and terms_read the rest.
typedef struct {
    const TermsGame *game;
    const void *setting; // for its functions
    const char *roles[SIDES];
    const char *names[SIDES];
    Seat attacker; // or NONE
    int end;       // the time at which the game ends
    bool partial;  // a viewer may not have seen all that counts

    TermList open; // with every lot that is not itself secret
    int at_time;   // the side that wins then, or one of the two above
} Terms;

// Reads `victory`. Each side's secret terms go in a list of its own, to be kept where only it can reach.
void terms_read(Terms *terms, TermList secrets[SIDES], Field victory);

// The side wins when the enemy has lost that many. Nothing is added for 0.
void terms_add_losses(TermList *list, Seat side, int losses, Sides kept_from);

// The side's lots are numbered from 1 to this.
int terms_lot_count(const Terms *terms, const TermList *secrets, Seat side);

// 0, and no draw, if it has none. The stream must be the side's own.
int terms_draw_lot(const Terms *terms, const TermList *secrets, Seat side, Dice *dice, Stream stream);

// It wins by the enemy's losses, with no other condition.
bool term_is_a_limit(const Term *term);
int term_conditions(const Term *term);

// Whose pieces are counted on the term's ground.
static inline Seat term_holder(const Term *term) {
    return term->denies ? seat_opponent(term->side) : term->side;
}

static inline bool place_is_edge(int place) {
    return place < NONE;
}

// The nearest point of one of the table's edges.
Point edge_nearest(Box table, int edge, Point at);

typedef enum { HOLD_NONE, HOLD_CONTESTED, HOLD_TAKEN, HOLD_ENEMY } Hold;

static inline Hold hold_of(bool holder_is_there, bool enemy_is_there) {
    if (holder_is_there) {
        return enemy_is_there ? HOLD_CONTESTED : HOLD_TAKEN;
    }
    return enemy_is_there ? HOLD_ENEMY : HOLD_NONE;
}

// What earlier judgings of the ground found, by each term's side and entry.
typedef struct {
    int turns[SIDES][TERM_ENTRIES_MAX];
    int kept[SIDES][TERM_ENTRIES_MAX]; // a bit for each place
} TermsMemory;

typedef struct {
    const Term *term;
    uint8_t holds[TERM_PLACES_MAX]; // its holder's Hold on each place
    int leavers;
    int turns; // for which the ground has been held already
} TermStanding;

// How the terms that somebody knows of stand, by what he knows. It serves as a view's record.
typedef struct {
    const Terms *terms;
    int time;
    bool last_turn;       // the next move of the clock ends the game
    int lots[SIDES];      // 0 if he does not know
    int losses[SIDES];    // that each side has suffered
    int doubtful[SIDES];  // further losses that it may have
    int left[SIDES];      // its pieces that are still in the fight or to come, or NONE if he does not know
    bool departed[SIDES]; // some of its pieces have gone by an exit
    int count;
    TermStanding of[TERMS_MAX]; // the open terms first, in their order
} Standings;

// Of the part that is in use.
static inline size_t standings_size(const Standings *standings) {
    return offsetof(Standings, of) + (size_t)standings->count * sizeof(TermStanding);
}

// Lists the terms, and zeroes all else but `left`. A list of secrets is NULL unless he knows it.
void standings_open(Standings *standings, const Terms *terms, const TermList *const secrets[SIDES]);

// Call the first once the holds are filled in, and the second after ground is judged and the game goes on.
// That is false if no term has anything to remember.
void standings_recall(Standings *standings, const TermsMemory *memory);
bool standings_remember(const Standings *standings, Sides settled, TermsMemory *memory);

// Whether any of the terms holds, denies or leaves by that place.
bool standings_name_place(const Standings *standings, int place);

// False for a lot that is known not to have been drawn.
bool standings_counts(const Standings *standings, const Term *term);

// False too for one that may not have been.
bool standings_surely_count(const Standings *standings, const Term *term);

// How many of its places are as the term wants them.
int standing_places(const TermStanding *standing);
bool standings_meet(const Standings *standings, const TermStanding *standing);

// What it is worth now, if it counts.
int standings_points(const Standings *standings, const TermStanding *standing);

// From the terms that are known to count.
int standings_score(const Standings *standings, Seat side);

// The strictest limit that is known on the side's losses, or NULL.
const Term *standings_limit(const Standings *standings, Seat side);

// How many more it must lose to be beaten, or 0 if that is not known.
int standings_margin(const Standings *standings, Seat side);

// A term by which the side would win if its ground were judged now, and which may count; or NULL.
const TermStanding *standings_winning(const Standings *standings, Seat side);

typedef enum {
    END_OBJECTIVE,
    END_LOSSES,
    END_WIPED_OUT,
    END_TIME,
    END_EXIT,
    END_SURVIVED,
    END_POINTS
} Ending;
extern const char *const ENDING_KEYS[];

// How the game came out, with all that the end discloses.
typedef struct {
    Seat winner; // NONE for a draw
    Ending ending;
    int term; // the one that won, by its place in the umpire's Standings, from 1; or 0
    int lots[SIDES];
    int earned[TERMS_MAX]; // the points from each
} TermsResult;

// Takes the umpire's standings, and says whether the game is over. Ground and scores are judged only for the
// sides in `settled`; all else is judged at once.
bool terms_judge(const Standings *standings, Sides settled, bool time_is_up, TermsResult *result);

// Both are ArchiveFields. A result's winner and ending are left to the ruleset.
void terms_archive_memory(Archive *archive, void *memory);
void terms_archive_result(Archive *archive, void *result);

// Adds to the view's `goals`. `clock_note` is a sentence on how time passes, or "".
void terms_draw_goals(json_t *view, const Standings *standings, const char *clock_note);

// "the mill", or "the objectives".
Phrase term_ground_name(const Terms *terms, const Term *term);
Phrase term_label(const Terms *terms, const Term *term);
Phrase terms_place_name(const Terms *terms, int place);

// Once the game is over. `secrets` are as the umpire's standings had them.
Phrase terms_result_text(const Terms *terms, const TermList *const secrets[SIDES], const TermsResult *result);

// Gives the outcome its winner, reason and text; the scores, if there are points; and a line for each term
// that scored, was drawn or was secret.
void terms_draw_outcome(json_t *outcome, const Terms *terms, const TermList *const secrets[SIDES],
                        const TermsResult *result);
