// Places worth standing on, and how far each is from the goal by a route that keeps to cover.
#pragma once

#include "server/rules/tupara/known/army.h"

enum {
    WAYPOINTS_MAX = 512,
    CELLS = 32, // along each side of the table, for marking beaten ground
    CELL_PARTS = 256,
    ACTION_COST = 10,     // routes are measured in tenths of an action
    UNREACHABLE = 100000, // what is left to go from a place with no route
};

typedef struct {
    Point at;
    Point cell;    // its place among the cells, in small parts of one
    int feature;   // as chart_feature_at
    int objective; // as chart_objective_at
    Heading wall;  // the run of the wall that it stands against, or all zero
    bool sheltered;
    bool is_goal;
    int to_go;
    int first_link; // its links end where the next waypoint's begin
} Waypoint;

// To a waypoint within a stride.
typedef struct {
    int16_t other;
    int16_t cost; // for its length
} Link;

typedef struct {
    const Board *board; // as it is now
    Seat side;
    FeatureSet objectives;
    int64_t obstacles; // a digest of the enemy's minefields and wire that are known; 0 for none
    Waypoint waypoints[WAYPOINTS_MAX + 1];
    int count;
    int stride; // the longest leg that a route takes
    Link *links;
    uint8_t *delays;            // between each two waypoints, plus one, once it has been needed
    uint8_t guns[CELLS][CELLS]; // how many enemies cover each cell
    bool stale;                 // the routes must be found again
    int edition;                // rises whenever they are
} Chart;

// NOLINTBEGIN(bugprone-macro-parentheses): it declares `waypoint`
#define FOR_WAYPOINTS(waypoint, chart)                                                                       \
    for (const Waypoint *waypoint = (chart)->waypoints; waypoint < (chart)->waypoints + (chart)->count;      \
         waypoint++)
// NOLINTEND(bugprone-macro-parentheses)

// Plots the waypoints, with no goal yet. The chart is zeroed, or has been plotted before.
void chart_plot(Chart *chart, Viewpoint view, const FeatureSet *objectives);

// Takes in the board as it is now, with any obstacles that have been found or cleared.
void chart_update(Chart *chart, const Board *board);
void chart_free(Chart *chart);

// The smallest feature there that stops a move, or NONE for open ground.
int chart_feature_at(const Ground *ground, Point at);

// The smallest objective that holds the point, or NONE.
int chart_objective_at(const Chart *chart, Point at);

// Whether a stand there is in cover, or touches a line that gives it.
bool chart_shelters(const Board *board, Point at);

// Whether a unit sent there would be all in the one feature, or all out of any.
bool chart_has_elbow_room(const Ground *ground, Point at);

// The actions that a straight walk is reckoned to waste on the way.
int chart_delay(const Chart *chart, Point from, Point to);

// The same between two waypoints, which it remembers.
int chart_delay_between(Chart *chart, int a, int b);

// As a waypoint's `cell`.
Point chart_cell_of(const Ground *ground, Point at);

// Routes every waypoint to the nearest of those flagged. It costs nothing if nothing has changed.
void chart_aim(Chart *chart, const bool goals[WAYPOINTS_MAX]);

// The cost of a straight walk to a waypoint if nothing were in the way, and as it is.
int chart_least_leg(const Chart *chart, Point from, const Waypoint *to);
int chart_leg(const Chart *chart, Point from, const Waypoint *to);

// What is left to go from any point.
int chart_to_go(const Chart *chart, Point from);
