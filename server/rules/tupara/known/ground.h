// The public part of a scenario: the terrain, the zones, the clock and the terms of victory.
#pragma once

#include "common/text.h"
#include "server/rules/seat.h"
#include "server/rules/tupara/known/gazetteer.h"
#include "server/rules/tupara/known/stencil.h"

enum {
    ZONES_MAX = 8, // a side
    OBJECTIVES_MAX = 8,
    NAME_SIZE = 48,
    MINUTES_A_DAY = 24 * 60,
};

// A place, with what the terrain makes of it.
typedef struct {
    Point at;
    Point eye; // where sight is traced from: the middle of its building, or else the place itself
    FeatureSet within;
    int feature;  // the smallest feature there that can hide a stand, or NONE
    int building; // or NONE
    int hollow;   // a depression, or NONE
    bool on_hill;
} Site;

typedef struct {
    TerrainKind kind;
    TerrainRules rules;
    const char *id; // this and the name may be NULL
    const char *name;
    Shape shape;
    Segment joins[2]; // what was added at each end of a line, or nothing: see joins.h
    Stencil stencil;
    Point middle;
    int64_t size;
    bool conceals; // stands can hide in it
    bool on_hill;  // so it is not overlooked from one
    Site *aims;    // the points tried when the feature itself is a target
    int aim_count;
} Feature;

typedef struct {
    const char *id;
    const char *name;
    Shape shape;
} Zone;

typedef struct {
    const char *role;
    const char *name;
    bool hidden;
    Heading facing;
    Zone zones[ZONES_MAX];
    int zone_count;
    int loss_limit; // 0 for none
} Side;

typedef struct {
    Table rules;
    Box table;
    Feature *features;
    int feature_count;
    Gazetteer gazetteer;
    FeatureSet screens; // those that can block sight
    Side sides[SIDES];
    Seat attacker;
    Seat first;
    int start_time; // minutes after midnight
    int end_time;
    int objectives[OBJECTIVES_MAX];
    int objective_count;
    int objectives_needed;
    Seat wins_at_time; // NONE for a draw

    // The parts of every view that never change, shared by reference.
    json_t *terrain_json;
    json_t *terms_json;
} Ground;

// Both return the scenario in its own units. The second reads only the rules, the table and the features, and
// does not survey them. Free the ground even after a fault.
Field ground_read(Ground *ground, Field scenario);
Field ground_read_terrain(Ground *ground, Field scenario);
void ground_free(Ground *ground);

// "HH:MM", as minutes.
int ground_read_time(Field time);
Phrase time_text(int minutes);

// Works out what follows from the features' shapes, once all are read.
void ground_survey(Ground *ground);

// The features that may be within `reach` of the line, which may be a point.
FeatureSet ground_near(const Ground *ground, Segment line, int reach);

bool feature_holds(const Feature *feature, Point at);

Site site_at(const Ground *ground, Point at);
bool site_is_in(const Ground *ground, const Site *site, TerrainKind kind);

// Where a base's centre may be without the base hanging over the table's edge.
Box ground_standing_room(const Ground *ground);

// Its name, or "the bush".
Phrase feature_title(const Feature *feature);

// A line that takes an action to cross, or cannot be crossed.
bool feature_is_obstacle(const Feature *feature);

// Whether a stand there is up against that stretch of a line feature, and so sees, fires and climbs over it.
bool feature_edge_at_hand(const Table *rules, const Feature *feature, Segment edge, Point at);
