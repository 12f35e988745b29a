// What one seat knows, set out for one decision.
#pragma once

#include "server/computer/skirmish/belief.h"
#include "server/computer/skirmish/odds.h"
#include "server/computer/skirmish/routes.h"
#include "server/computer/skirmish/skirmish.h"
#include "server/rules/skirmish/known/fog.h"
#include "server/rules/skirmish/known/obstacles.h"

#include <math.h>

enum { CONTACTS_MAX = COUNTERS_MAX + MEN_MAX, OBJECTIVES_MAX = 24 };

typedef enum { OURS, THEIRS, BOTH } Whose;

// A place where somebody stands, or might.
typedef struct {
    Site site;
    Heading facing; // of a figure
    bool cover;
    bool by_wall; // which covers him only from its other side
} Spot;

typedef struct {
    const Gun *gun;
    const GunState *state;
    int slot;
    double readiness; // 1 if it is loaded, and less for each action that it needs
} Firearm;

// A counter or a living figure.
typedef struct {
    int index; // in the picture
    Piece piece;
    const Body *body;
    Spot spot;
    bool unknown;       // a counter that we have not looked under
    double holds[BOTH]; // the chance that it is a man of each side
    bool casualty;
    bool conscious;
    bool hampered; // must recover or get up before anything else
    bool crippled;
    bool is_seen_by_enemy; // a counter that he has looked under
    int delay;             // the turns that it takes to recover and get up
    Piece aim;             // none for the man whose turn it is, since he must use it or lose it

    // If we know who it is.
    Marksman marksman;
    Firearm guns[GUNS_CARRIED_MAX];
    int gun_count;

    // In enemy casualties: see judge.h.
    double prize;
    double curiosity;
    double staggering;    // a lesser wound, to the expert
    double close_shot[2]; // at a target in the open, and in cover, to the others
} Contact;

typedef struct {
    int count;
    const Contact *items[CONTACTS_MAX];
} Contacts;

// One place of a victory term.
typedef struct {
    int place;
    int side;    // whose term it is
    Whose taker; // the other keeps it from him
    double worth;
    int clear_within;
    bool is_exit;
    bool is_shared_out; // one man there is enough, and the rest are wanted elsewhere
    bool is_pressing;   // the taker cannot hope to win by waiting and shooting
    int defenders;
    int occupiers;
    double peril; // from 0 to 1: how close the taker is to having a man in it
    Distances distances;
} Objective;

// How much a judge makes of the objectives.
typedef struct {
    double watch;      // the worth of a first man on guard, even with no enemy in sight
    double taking;     // a multiple of the worth of a place to take
    double keeping;    // and of one to keep
    double still_open; // what each defender leaves of the chance to take one
} Stakes;

// What the computer keeps from one decision to the next.
typedef struct {
    OddsCache odds;
    Routes routes;
    Watch watch;
} Notes;

typedef struct {
    Known known;
    const Board *board;
    const Table *rules;
    const Manner *manner;
    const struct Judge *judge;
    Rng *rng;
    OddsCache *odds;
    const Routes *routes;
    Doctrine doctrine;
    Box homes[BOTH];
    double sight_chances[POOL_MAX + 1]; // by obscurity
    int hidden[BOTH];                   // men
    double later; // how much of a later turn's worth counts now: less as the game runs out

    int count;
    Contact contacts[CONTACTS_MAX];
    Contacts fighters[BOTH]; // the conscious figures

    // The judge fills in the rest.
    Stakes stakes;
    int objective_count;
    Objective objectives[OBJECTIVES_MAX];
    Contacts targets;   // those with a prize, the greatest first
    Contacts mysteries; // the same for curiosity

    // The expert's alone.
    struct Forecast *forecast;
    int card;           // the rank of an action card that it could play next, or 0
    double cards_worth; // as things stand
} Picture;

// NOLINTBEGIN(bugprone-macro-parentheses): it declares its variable
#define FOR_CONTACTS(each, list)                                                                             \
    for (const Contact *const *each = (list).items; each < (list).items + (list).count; each++)
// NOLINTEND(bugprone-macro-parentheses)

void picture_read(Picture *picture, Known known, Doctrine doctrine, Notes *notes, const Manner *manner,
                  Rng *rng);

// NULL if it is not a counter or a figure in play.
const Contact *picture_contact(const Picture *picture, Piece piece);

// Each keeps its list in falling order, and leaves out what is worth nothing.
void picture_list_target(Picture *picture, const Contact *contact);
void picture_list_mystery(Picture *picture, const Contact *contact);

// After this one.
static inline int picture_rounds_left(const Picture *picture) {
    return picture->board->scene->rounds - picture->board->round;
}

// It is asked about an action card, and has no turn in hand.
static inline bool picture_is_between_turns(const Picture *picture) {
    Question question = board_question(picture->board);
    return question == ASK_CARD || question == ASK_INTERRUPT;
}

Spot picture_spot(const Picture *picture, Point at);

double picture_sight(const Picture *picture, const Spot *from, const Spot *to);

// The most that it could be: the fog's part alone, which is quick to find.
static inline double picture_sight_at_best(const Picture *picture, int distance) {
    return picture->sight_chances[int_min(scene_fog(picture->board->scene, distance), POOL_MAX)];
}

static inline bool picture_covers(const Picture *picture, Point from, const Spot *to) {
    return to->cover || (to->by_wall && cover_lies_across(picture->board, (Segment){from, to->site.at}));
}

static inline double picture_shot(const Picture *picture, const Contact *shooter, const Firearm *gun,
                                  int distance, unsigned circumstances) {
    return odds_of_felling(picture->odds, picture->board->scene, &shooter->marksman, gun->slot, distance,
                           circumstances);
}

// A conscious, revealed man of that side.
static inline bool contact_fights_for(const Contact *contact, Whose side) {
    return contact->piece.kind == FIGURE && contact->conscious && contact->holds[side] > 0;
}

static inline bool contact_is_ours(const Contact *contact) {
    return !contact->unknown && contact->holds[OURS] > 0;
}

static inline Point contact_at(const Contact *contact) {
    return contact->spot.site.at;
}

// The prize, but nothing if the doctrine forbids the shot.
static inline double contact_as_a_target(const Picture *picture, const Contact *target) {
    return target->unknown && picture->doctrine == LOOK_FIRST ? 0 : target->prize;
}

// For a man whom we know.
static inline int contact_rank(const Picture *picture, const Contact *man) {
    return board_profile(picture->board, man->marksman.man)->class->rank;
}

// The target's part in the circumstances of a shot from there.
static inline unsigned contact_exposure(const Picture *picture, const Contact *target, Point from) {
    bool unaware = target->piece.kind == FIGURE &&
                   (!target->conscious ||
                    !arc_holds(contact_at(target), target->spot.facing, picture->rules->sight.arc, from));
    return (picture_covers(picture, from, &target->spot) ? IN_COVER : 0) | (unaware ? UNAWARE : 0);
}

// His best chance of felling a target in sight, with each gun counted by its readiness.
double contact_best_gun(const Picture *picture, const Contact *shooter, int distance, unsigned circumstances);

// The greater of two worths. Unlike fmax, it compiles to one instruction.
static inline double better(double a, double b) {
    return a > b ? a : b;
}

// 1 at no distance, falling by the same share with each march.
static inline double nearness(int distance, int march) {
    return expf((float)-distance / (float)march);
}
