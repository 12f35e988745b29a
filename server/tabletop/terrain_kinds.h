// Kinds of terrain: rows of a rules table, with a name, a style and effects (docs/rules/terrain.md).
#pragma once

#include "common/field.h"
#include "common/text.h"

enum {
    TERRAIN_KINDS_MAX = 64,
    NO_KIND = TERRAIN_KINDS_MAX, // the place after a table's last possible row, which has no effects
    KIND_NAME_MAX = 40,
};

typedef uint64_t KindSet; // a bit for each kind

// A game lets its rows have only the effects that its rules use. The texts are borrowed from the JSON.
typedef struct {
    const char *word;      // NULL after a table's last row
    const char *name;      // may be NULL: see terrain_kind_name
    const char *style;     // how it is drawn
    const char *counts_as; // another kind, in whose sets it is too; may be NULL
    int shape;             // its place among the game's shapes
    bool is_line;

    // Sight.
    int diameter;  // of a round one, unless it is given another; 0 if it cannot be round
    int obscurity; // added to a line of sight that enters it
    bool blocks_sight;
    bool is_high;     // those on it see over whatever is low, and into hollows
    bool is_low;      // unless it stands on high ground itself
    bool is_hollow;   // it hides those who are away from its rim
    bool is_building; // sight is traced from its middle
    bool is_sheer;    // a line that hides even those who are up against it

    // Fire.
    bool cover;
    bool mortar_cover;
    bool is_overlooked; // a line that gives no cover against fire from high ground
    bool is_breachable; // a line that a gun can knock down

    // Movement.
    bool is_obstacle; // a line that takes an action to cross, or cannot be crossed
    bool is_climbed;  // one that takes a roll too
    bool is_impassable;
    bool is_water; // a bridge carries a mover over it
    bool is_bridge;
    bool is_way;     // those who move along it are open to ambush
    bool is_open;    // it is only a place, and counts as open ground
    bool ends_walls; // an area that no base passes through
} TerrainRules;

// What one game's rows may hold.
typedef struct {
    const char *const *keys;   // all of them: TERRAIN_KIND_KEYS, the effects that it uses, and any of its own
    const char *const *shapes; // NULL for "area" and "line". Any after those two are sheer lines
} KindFormat;

#define TERRAIN_KIND_KEYS "name", "style", "shape"

extern const char *const TERRAIN_STYLES[];

// Adds the table's rows to `kinds`, which has TERRAIN_KINDS_MAX + 1 places and starts zeroed, and returns how
// many it now holds. A word that it holds already is passed over. Every member of a row is optional, and an
// effect that does not suit the row's shape is ignored.
int terrain_read_kinds(TerrainRules *kinds, Field table, KindFormat format);

// The kind that the field names.
int terrain_read_kind(const TerrainRules *kinds, Field word);

// The kinds in a list, which may be absent, and those that count as any of them.
KindSet terrain_read_kind_set(const TerrainRules *kinds, Field list);

static inline bool kinds_hold(KindSet set, int kind) {
    return kind < NO_KIND && (set >> kind & 1) != 0;
}

// As in a sentence, after "the".
Phrase terrain_kind_name(const TerrainRules *kind);

// Gives a view's terrain its `kind`, and its `style` and `title` where the kind's word does not give them.
void terrain_draw_kind(const TerrainRules *kind, json_t *terrain);
