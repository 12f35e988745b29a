// All that the computer knows when it makes one decision.
#pragma once

#include "server/computer/manner.h"
#include "server/computer/tupara/aims.h"
#include "server/computer/tupara/chart.h"
#include "server/computer/tupara/weights.h"

enum { MEMO_BITS = 12, ERRAND_LEGS = 12, GUNS_FEARED = 4, DESPERATE_HASTE = 4 };

// A stand or a Ghost of either side, with what the rules make of it.
typedef struct Element {
    const Base *base;
    const TroopType *type;
    int id;                          // its index if it is one's own, and otherwise its number
    const struct Element *leader;    // the first of those that act with its unit; or else itself
    const struct Element *next_mate; // or NULL
    Point at;
    Heading facing; // of its arc
    int arc;
    int feature;   // that it could hide in, or NONE
    int objective; // as chart_objective_at
    bool armed;    // it has dice, and the nerve to use them
    bool cover;
    bool in_works;
    bool no_fire;

    // Only for one's own.
    bool hidden;
    bool in_command;
    bool can_move;
    bool can_fire;
} Element;

// Command stands come first.
typedef struct {
    Element elements[STANDS_MAX];
    int count;
} Force;

// NOLINTBEGIN(bugprone-macro-parentheses): each declares its variable
#define FOR_FORCE(element, force)                                                                            \
    for (const Element *element = (force)->elements; element < (force)->elements + (force)->count; element++)
#define FOR_MATES(mate, element)                                                                             \
    for (const Element *mate = (element)->leader; mate != NULL; mate = mate->next_mate)
// NOLINTEND(bugprone-macro-parentheses)

// What is counted of each piece, so that nothing is tried for ever.
typedef enum {
    TALLY_PLACE,
    TALLY_SITE,
    TALLY_SETTLE,
    TALLY_MOVE,
    TALLY_PIVOT,
    TALLY_ASSAULT,
    TALLY_ORDER,
    TALLY_STIR,
    TALLY_PRONE,
    TALLY_RISE,
    TALLIES
} Tally;

// What has been done in this initiative. Losing it costs no more than a few moves made sooner or later.
typedef struct {
    int initiative;
    uint8_t stands[STANDS_MAX][TALLIES];
    bool works_placed[WORKS_MAX];
    bool sites_taken[WAYPOINTS_MAX];
    bool has_marked_fire;
    bool has_begun_deploying;
    bool keeps_arrangement; // it found its pieces arranged, and does not remember arranging them
    int purchases;
    int postures; // times that a stand has lain down or got up
    int guises;   // units that have become Ghosts, or hidden again
} Doings;

// An answer about two places, which holds for one edition of what it was worked out from.
typedef struct {
    Segment places;
    int edition;
    int answer;
} Memo;

// The cells that an enemy covers from where he stands.
typedef struct {
    Point at;
    Heading facing;
    int arc;
    int edition;
    uint32_t rows[CELLS];
} BeatenGround;

// What a waypoint offers to a piece that is deployed there.
typedef struct {
    int field_of_fire; // for an attacker, 1 if it sees a goal
    Point front;       // where the enemy should be
} Prospect;

// Where a party is stalking to.
typedef struct {
    uint64_t digest;                // of what it was chosen by
    double gain;                    // if it gets there
    Point stops[ERRAND_LEGS];       // the last first
    float hazards[ERRAND_LEGS + 1]; // that are left with so many legs
    int legs;                       // that are left
    bool has_risen;                 // the party has got up for it
} Errand;

// What it remembers of the game. The rest of its notes are worked out from what it sees.
typedef struct {
    Errand errands[STANDS_MAX];   // by the party's leader
    FeatureSet entered;           // by its side
    uint8_t sweeps[FEATURES_MAX]; // how often it has made a recon by fire at each
    int last_advance;             // the initiative in which it last moved a stand
} Memory;

// Kept from one decision to the next.
typedef struct {
    Chart chart;
    uint64_t ground_edition; // when it was plotted
    FeatureSet breached;     // likewise
    FeatureSet enemy_ground; // the features in his zones
    int64_t blockers_digest;
    int sight_edition; // rises when a breach, a bunker or smoke changes what can be seen
    Memo sights[1 << MEMO_BITS];
    Memo distances[1 << MEMO_BITS];
    BeatenGround beaten[STANDS_MAX];     // by his number, which may share a place with another's
    BeatenGround ambushes[FEATURES_MAX]; // by an enemy who might be hidden there
    int64_t enemy_digest;                // of those whose fire is on the chart
    bool surveyed;
    Prospect prospects[WAYPOINTS_MAX];
    struct Sightlines *sightlines; // exchange.c's, once it has needed them
    Doings doings;
    Memory memory;
} Notes;

typedef struct {
    Viewpoint view;
    const Ground *ground;
    int base; // a base's width
    const Manner *manner;
    const Weights *weights;
    Rng *rng;
    Notes *notes;
    const Chart *chart;
    Force own;   // those that it commands
    Force mates; // its team-mates', as far as it sees them
    Force foes;

    // Double-blind: enemies who were seen lately, on ground that it does not see now. They may face any way.
    Force lost;
    Base lost_bases[LAST_SEEN_MAX];

    Aims aims;
    bool attacking;
    bool enemy_hides;
    bool is_stalking; // it is thorough, has an enemy in view, and has time to work round him
    bool in_peril;    // the enemy holds ground that wins him the game
    double haste;     // what gaining ground is worth: 1 with hours in hand, and more as the clock runs down
} Situation;

void situation_read(Situation *situation, Notes *notes, Viewpoint view, const Manner *manner, Rng *rng);

// Whether a thorough player must now make for an objective or an exit, and not stop to fight.
bool situation_is_pressed(const Situation *situation);

// objectives.c: points the chart at the ground that now matters.
void situation_aim(const Situation *situation);

// The cells that he covers. `beaten` is where they were last worked out, and is brought up to date.
const BeatenGround *beaten_ground(const Situation *situation, const Element *foe, BeatenGround *beaten);

static inline const BeatenGround *beaten_by(const Situation *situation, const Element *foe) {
    return beaten_ground(situation, foe, &situation->notes->beaten[foe->id % STANDS_MAX]);
}

// Whether somebody should go there, to take it or to take it back. It may be NONE.
bool objective_is_at_stake(const Situation *situation, int objective);

// Whether the point is at one of the exits, or no more than `slack` short of it.
bool exits_are_near(const Situation *situation, const Places *exits, Point at, int slack);

// As sight_is_clear and chart_to_go.
bool situation_sees(const Situation *situation, Point a, Point b);
int situation_to_go(const Situation *situation, Point from);

// Whether one of its side that it knows of has sight of the place.
bool situation_watches(const Situation *situation, Point place);

// Whether it is armed, and has that place in its arc and in sight.
bool element_covers(const Situation *situation, const Element *element, Point place);

// How many known enemies could react to a move there.
int guns_bearing_on(const Situation *situation, Point place);

// Whether it sees any of the feature's aiming points.
bool element_may_aim_at(const Situation *situation, const Element *element, int feature);

// Each is NULL if there is none. The second passes over Ghosts.
const Element *force_nearest(const Force *force, Point to);
const Element *nearest_foe_seen(const Situation *situation, Point from);

// Whether the enemy may have been hidden there, and we have yet to find out.
bool situation_suspects(const Situation *situation, int feature);

// Whether the enemy may have camouflaged works there, which entering it would not reveal. It may be NONE.
bool feature_may_hide_works(const Situation *situation, int feature);

static inline uint8_t *tally_of(const Situation *situation, const Element *element, Tally tally) {
    return &situation->notes->doings.stands[element->id][tally];
}

static inline const Stand *element_stand(const Situation *situation, const Element *own) {
    return &situation->view.army->stands[own->id];
}

// Squads and their leaders, who take ground.
static inline bool troop_is_foot(const TroopType *type) {
    return type->may_command && type->on_foot;
}

static inline bool element_is_foot(const Element *element) {
    return troop_is_foot(element->type);
}

// Guns, crews and observers, who fight from a distance.
static inline bool troop_supports(const TroopType *type) {
    return type->is_crew || type->serves == SERVES_OBSERVER;
}

// Of one unit, and near enough to move, fire or fight as a group.
static inline bool elements_are_together(const Situation *situation, const Element *a, const Element *b) {
    return a->leader == b->leader && bases_near(&situation->ground->rules, a->at, b->at);
}

// A double-blind game does not say which enemies are of one unit, so neighbours are taken to be.
static inline bool foes_are_together(const Situation *situation, const Element *a, const Element *b) {
    return ground_is_blind(situation->ground) ? bases_near(&situation->ground->rules, a->at, b->at)
                                              : elements_are_together(situation, a, b);
}

// Than `nearest`, which may be NULL.
static inline bool element_is_nearer(const Element *element, const Element *nearest, Point to) {
    return nearest == NULL ||
           point_distance_squared(element->at, to) < point_distance_squared(nearest->at, to);
}
