// The changes that an umpire makes to the ground, and the maps of those who have found them
// (docs/organisers/umpire.md#the-ground).
//
// A feature is never edited: it is added or taken away, and moving one does both. It has the same index on
// every map, and is `is_gone` on those that lack it. Its `number` follows the order in which that map's owner
// found it, so no handle hints at what he has not.
#pragma once

#include "server/tabletop/feature_handles.h"
#include "server/tabletop/spotting.h"

enum { ALTERATIONS_MAX = 64 };

// The maps that come after one for each observer.
enum { PUBLIC_MAP = OBSERVERS_MAX, TRUE_MAP, MAPS };

// A feature that is added, or a copy of one that is taken away.
typedef struct {
    int removes;   // 1 more than that feature's index, or 0
    bool by_touch; // it is not found by sight
    int kind;
    char name[FEATURE_NAME_SIZE];
    Disc disc; // as in a Feature
    Shape shape;
} Alteration;

// The terrain with some of the alterations. It never changes, and no pointer leads from it to the others.
typedef struct {
    Terrain terrain;
    void *extra; // what the game's MapMaker made of it
} TerrainMap;

// It never changes, so copies of a game share it. A game whose ground is as it began has NULL.
typedef struct {
    int count;
    Alteration items[ALTERATIONS_MAX];
    uint8_t found[MAPS][ALTERATIONS_MAX]; // 0 until he has; for an addition, its place among his, from 1
    const TerrainMap *maps[MAPS];         // NULL for one that has none of them
} Alterations;

typedef uint64_t AlterationSet;

// For whatever else a game works out from its terrain.
typedef struct {
    void *(*make)(const void *setting, Terrain *surveyed);
    void (*free)(void *extra);
} MapMaker;

// A game's ground, borrowed from its truth for one step.
typedef struct {
    const Alterations **alterations;
    Tabletop table;        // as it began
    const MapMaker *maker; // or NULL
    const void *setting;
    char letter;               // of its features' handles
    const char *finders[MAPS]; // who keeps each map that is corrected by looking; NULL for the rest

    // Takes an event for those who keep that map. It may be NULL.
    void (*tell)(const void *context, int map, json_t *event);
    const void *context;
} Altering;

// alterations.c. Holding and releasing do nothing with NULL.

void alterations_hold(const Alterations *alterations);
void alterations_release(const Alterations *alterations);
void terrain_map_hold(const TerrainMap *map);
void terrain_map_release(const TerrainMap *map);

static inline const TerrainMap *alterations_map(const Alterations *alterations, int map) {
    return alterations != NULL ? alterations->maps[map] : NULL;
}

// The ground as that map has it.
Tabletop alterations_table(const Altering *altering, int map);

// For a sampled game, in which everybody has that map. It may be NULL. The result cannot be saved.
const Alterations *alterations_assumed(const TerrainMap *map);

// A feature that is there, as it was drawn.
Alteration alteration_of(const Tabletop *table, int feature);
Point alteration_middle(const Alteration *alteration);
void alteration_draw_shape(const Alteration *alteration, json_t *shape);

// Such as "woods" or "Long Wood (woods)".
Phrase alteration_title(const Terrain *terrain, const Alteration *alteration);

// Changes the true map alone, and returns a set of that one alteration. There must be room for it.
AlterationSet alterations_make(const Altering *altering, const Alteration *alteration);

// Those that the map has.
AlterationSet alterations_found(const Alterations *alterations, int map);

// Those that the map lacks, and that are still there to be found.
AlterationSet alterations_unfound(const Altering *altering, int map);

// Puts on the map any of those that it lacks, and tells of them in the order of their places.
void alterations_learn(const Altering *altering, int map, AlterationSet set);

// The same for every map, the public one too.
void alterations_publish(const Altering *altering, AlterationSet set);

// A copy that may be changed, with no maps; the original may be NULL. Adopting gives it maps, and to the
// game.
Alterations *alterations_draft(const Alterations *original);
void alterations_adopt(const Altering *altering, Alterations *draft);

// alterations_save.c: the ArchiveFields of an Altering.
void alterations_archive(Archive *archive, void *item);

// alterations_sight.c: finding them.

// Somebody who may notice that the ground has changed.
typedef struct {
    Point at;
    int reach;                                               // at which he touches it
    bool (*sees)(const void *context, Point from, Point to); // NULL if he only touches
    const void *context;
} Finder;

// Those among them that he touches or sees.
AlterationSet alterations_noticed(const Alterations *alterations, AlterationSet among, const Finder *finder);

// How far a base goes before it comes within reach of one among them, or OUT_OF_REACH.
int alterations_met(const Alterations *alterations, AlterationSet among, Segment path, int reach);

// NOLINTBEGIN(bugprone-macro-parentheses): it declares `index`
#define FOR_ALTERATIONS(index, set)                                                                          \
    for (AlterationSet index##_rest = (set), index = 0;                                                      \
         index##_rest != 0 && (index = (AlterationSet)__builtin_ctzll(index##_rest), true);                  \
         index##_rest &= index##_rest - 1)
// NOLINTEND(bugprone-macro-parentheses)

static inline AlterationSet alterations_only(uint64_t index) {
    return UINT64_C(1) << index;
}
