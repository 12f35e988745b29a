// The public part of a scenario: the terrain, the zones, the clock and the terms of victory.
#pragma once

#include "common/text.h"
#include "server/rules/seat.h"
#include "server/rules/tupara/known/measure.h"
#include "server/tabletop/sightline.h"

enum {
    ZONES_MAX = 8, // a side
    OBJECTIVES_MAX = 8,
    NAME_SIZE = 48,
    MINUTES_A_DAY = 24 * 60,
};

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
    Terrain terrain;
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

static inline FeatureSet ground_near(const Ground *ground, Segment line, int reach) {
    return terrain_near(&ground->terrain, line, reach);
}

static inline Site site_at(const Ground *ground, Point at) {
    return terrain_site(&ground->terrain, at);
}

bool site_is_in(const Ground *ground, const Site *site, TerrainKind kind);

// Where a base's centre may be without the base hanging over the table's edge.
Box ground_standing_room(const Ground *ground);

// Its name, or "the bush".
Phrase feature_title(const Feature *feature);
