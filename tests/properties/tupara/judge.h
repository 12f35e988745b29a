// Tupara's judge. Numbers such as 7.2 are those of docs/rules/tupara.md.
//
// It starts from what was in view before the step, and applies each rule that reveals something until none
// adds any more. Where it cannot tell whether a rule applies, it allows the disclosure.
//
// It takes from a side's own log which way its pieces went, which dice they threw and which were shot at. It
// measures with a margin of 1.2 mm, and lets no bunker block the sight of a Ghost. It says only when a
// victory term may have been met, and then takes the winner and the points from the engine.
#pragma once

#include "tests/properties/judge.h"
#include "tests/properties/tupara/tape.h"

typedef enum {
    BY_DEPLOYMENT,
    BY_ARRIVAL,
    BY_ARRIVAL_AMONG_THEM,
    BY_MOVING,
    BY_A_NEIGHBOUR_MOVING,
    BY_COMMANDING,
    BY_VANISHING,
    BY_ENTRY,
    BY_BLUNDER,
    BY_CHOICE,
    BY_FIRING,
    BY_FIRE_FROM_HIDING,
    BY_SMOKE,
    BY_SHELTER,
    BY_OWN_RECON,
    BY_ENEMY_RECON,
    BY_HIDDEN_RECON,
    BY_BOMBARDMENT,
    BY_HIDDEN_BOMBARDMENT,
    BY_SEARCH,
    BY_RALLY,
    BY_A_GHOST_STIRRING,
    BY_A_GHOST_RESOLVED,
    BY_A_FALSE_STAND,
    BY_BREAKING,
    BY_THE_END,
    BY_LEAVING,
    BY_A_LUCKY_ARRIVAL,
    BY_OFF_TABLE_FIRE,
    BY_A_SCREEN,
    BY_MEETING_AN_OBSTACLE,
    BY_MINES,
    BY_CLEARING,
    BY_THE_UMPIRE,
    TUPARA_DISCLOSURES,
} TuparaDisclosure;

extern const char *const TUPARA_DISCLOSURE_NAMES[];

Judge tupara_judge;

// The rest is shared by the judge's files, and with the judge of a double-blind game.

enum { STOPS_MAX = SIDES * (STANDS_MAX + 2 * QUEUE_MAX * PARTY_MAX) };

// A stand or a Ghost, by its owner's index.
typedef struct {
    Seat side;
    int index;
} StandId;

// Somewhere that a piece stood during the step.
typedef struct {
    StandId stand;
    Point at;
} Stop;

typedef struct {
    const Evidence *evidence;
    Judgement *judgement;
    Seat observer; // this and the next are sides, where the evidence has seats
    Seat actor;
    const Battle *before;
    const Battle *after;
    const Ground *ground;
    const Table *rules;
    json_t *logs[SIDES];
    bool in_view[SIDES][STANDS_MAX];              // at any time during the step
    unsigned long long causes[SIDES][STANDS_MAX]; // a bit for each TuparaDisclosure that revealed it
    bool found[SIDES][WORKS_MAX];
    int revealed; // how many have been added to those
    Stop stops[STOPS_MAX];
    int stop_count;
} Inquiry;

// NOLINTBEGIN(bugprone-macro-parentheses): each declares its variable
#define FOR_SIDES(side) for (Seat side = 0; side < SIDES; side++)
#define FOR_STANDS(id, inquiry, of)                                                                          \
    for (StandId id = {of, 0}; id.index < (inquiry)->after->armies[of].stand_count; id.index++)
#define FOR_WORKS(index, inquiry, of)                                                                        \
    for (int index = 0; index < (inquiry)->after->armies[of].works_count; index++)
#define FOR_STOPS(stop, inquiry)                                                                             \
    for (const Stop *stop = (inquiry)->stops; stop < (inquiry)->stops + (inquiry)->stop_count; stop++)
// NOLINTEND(bugprone-macro-parentheses)

// Applies the rules to the step. What they reveal on the table can then be read from the inquiry.
void inquiry_hold(Inquiry *inquiry, const Evidence *evidence, Judgement *judgement);
void inquiry_close(Inquiry *inquiry);

// One that the umpire has just added is as it is after the step.
const Stand *stand_before(const Inquiry *inquiry, StandId id);
const Stand *stand_after(const Inquiry *inquiry, StandId id);

static inline const TroopType *type_in(const Inquiry *inquiry, StandId id) {
    return tape_type(inquiry->rules, &stand_after(inquiry, id)->base);
}

// The stand that its owner calls by that handle; its index is NONE for any other handle.
StandId stand_called(Seat side, const char *handle);

bool was_in_view(const Inquiry *inquiry, StandId id);
bool is_in_view(const Inquiry *inquiry, StandId id);

// A stand on the table that was hidden, and so could be found.
bool is_lurking(const Inquiry *inquiry, StandId id);

// The camouflaged works of its own side that the stand would be in at that place, or NONE.
int camouflage_at(const Inquiry *inquiry, StandId id, Point at);

// How the observer can tell it from the others: its number if it was in view, or else where it appears.
Phrase public_name(const Inquiry *inquiry, StandId id);

// Each brings something into view, with all that can be seen of it.
void reveal_stand(Inquiry *inquiry, StandId id, TuparaDisclosure why);
void reveal_works(Inquiry *inquiry, Seat side, int works, TuparaDisclosure why);
void reveal_feature(Inquiry *inquiry, Seat side, int feature, TuparaDisclosure why);
void resolve_ghost(Inquiry *inquiry, StandId ghost);

bool command_is(const Inquiry *inquiry, const char *verb);

// judge_moves.c
Gait gait_of(const Inquiry *inquiry, Seat side);
void note_stops(Inquiry *inquiry);
void judge_moves(Inquiry *inquiry, Seat side);
void judge_encounters(Inquiry *inquiry);

// judge_dice.c
void judge_dice(Inquiry *inquiry, Seat side);

// Everybody sees where the smoke is.
void allow_screens(Judgement *judgement, int kind, const Board *board);

// Who threw one of the rolls in his own side's account of a volley.
StandId firer_of_roll(const Inquiry *inquiry, StandId leader, const json_t *roll);

// Its dice and its working, without its owner's name for the firer. The caller frees the text.
char *roll_text(const json_t *roll);

// The die that the stand threw in his own side's account of a recon by fire, or 0 if it took no part.
int recon_die(const Inquiry *inquiry, const json_t *event, StandId id);

// judge_terms.c
void judge_terms(Inquiry *inquiry);

// Who won and how, the points, and each side's lot and secret terms.
void allow_result(Judgement *judgement, int kind, const Battle *battle);

// judge_ground.c. Its facts are the changes that reach the observer's map, and its fault is one that should
// not.
void judge_ground(const Inquiry *inquiry, Judgement *judgement);
void judge_lost_cover(Inquiry *inquiry);
const char *tupara_ground_fault(const Evidence *evidence);

// judge_acts.c
void judge_act(Inquiry *inquiry);

// Whether the act is on that stand ('s') or works ('w').
bool act_names(const Inquiry *inquiry, Seat side, char letter, int index);
