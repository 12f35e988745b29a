// Places worth standing on, and how far each is from the bot's goal by a route that keeps to cover.
#pragma once

#include "clients/bot/tupara/force.h"

enum {
    POSTS_MAX = 512,
    CELLS = 32,           // along each side of the table, for marking beaten ground
    ACTION_COST = 10,     // routes are measured in tenths of an action
    UNREACHABLE = 100000, // what is left to go from a place with no route
};

typedef struct {
    Point at;
    const Feature *feature; // NULL in the open
    Heading wall;           // the run of the wall that it stands against, or all zero
    bool sheltered;
    bool is_goal;
    int to_go;
} Post;

typedef struct {
    const Sketch *sketch;
    Post posts[POSTS_MAX];
    int count;
    int stride;                         // the longest leg that a route takes
    int16_t legs[POSTS_MAX][POSTS_MAX]; // costs, worked out when first needed
    uint8_t guns[CELLS][CELLS];         // how many enemies cover each cell
    bool stale;                         // the routes must be found again
} Chart;

// Plots the posts, with no goal yet. The chart borrows the sketch.
void chart_draw(Chart *chart, const Sketch *sketch);

// Whether a unit sent there would be all in the one feature, or all out of any.
bool chart_has_elbow_room(const Sketch *sketch, Point at);

// Routes every post to the nearest of those flagged in `goals`. It costs nothing if they have not changed.
void chart_aim(Chart *chart, const bool goals[POSTS_MAX]);

// Marks the ground that these enemies can fire on, which routes will shun from the next chart_aim.
void chart_mark_fire(Chart *chart, const Force *foes);

// The cost of a straight walk to a post.
int chart_leg(const Chart *chart, Point from, const Post *to);

// What is left to go from any point.
int chart_to_go(const Chart *chart, Point from);
