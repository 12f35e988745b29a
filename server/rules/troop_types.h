// Types of troops: the rows of Tupara's `rules.troops`, which a campaign's units are made of too
// (docs/organisers/periods.md).
#pragma once

#include "common/archive.h"
#include "server/tabletop/terrain_kinds.h"

enum {
    TROOPS_MAX = 32,
    TROOP_NAME_MAX = 40, // bytes
    MISSIONS_MAX = 99,
    SMOKE_BASES_MAX = 8,
    PRICE_MAX = 1000,
    MODIFIER_MAX = 6,
    STAND_DICE_MAX = 8,
    EXTRA_DICE_MAX = 2, // for an ambush, or for firing from terrain
};

// A row of the table, or the GHOST: a marker on Tupara's table, which moves like a stand.
typedef int Troop;
enum { GHOST = TROOPS_MAX };

typedef enum { REGULAR, GREEN, VETERAN, QUALITIES } Quality;

// Its place in a force.
typedef enum {
    SERVES_SQUAD,
    SERVES_CREW, // of a weapon that moves and fires with its unit
    SERVES_GUN,
    SERVES_LEADER, // a command stand and no more
    SERVES_GENERAL,
    SERVES_OBSERVER,
    SERVES_SNIPER,
    SERVES_MARKER, // a Ghost
} Service;

// When a mover must be able to see its command stand.
typedef enum { COMMAND_NEVER, COMMAND_AT_START, COMMAND_AT_BOTH_ENDS } CommandSight;

typedef enum { FIRE_DIRECT, FIRE_INDIRECT, FIRE_OFF_TABLE } FireKind;

// How often it may fire in its own initiative.
typedef enum { VOLLEYS_UNLIMITED, VOLLEYS_ONE_A_STAND, VOLLEYS_ONE_A_UNIT } Volleys;

typedef struct {
    const char *word; // borrowed from the JSON
    const char *symbol;
    double points[QUALITIES]; // they only guide an author

    KindSet cannot_enter;
    KindSet hides_in;

    Service serves;
    CommandSight command_sight;
    int rally_in_cover;
    int rally_in_open;
    int melee;
    bool counts; // its loss counts toward defeat, and it can hold ground

    // What follows from how it serves.
    bool in_unit; // it moves, and fires if it can, with the rest of its unit
    bool needs_unit;
    bool may_command;
    bool assaults;
    bool stands_by;  // its comrades, in close combat
    bool takes_room; // in a building
    bool is_crew;
    bool is_screened; // from fire, by a squad in its feature
    bool is_overrun;  // when contacted, without a fight

    // Movement.
    bool on_foot;
    bool stays_put;
    bool forms_column;
    bool engineer;

    // Hiding.
    bool starts_hidden;
    bool slips_into_works;
    bool has_ghost;
    bool has_snipers;
    int found_on; // by recon by fire

    // Its weapon.
    int dice;
    int arc;
    int group_arc;
    int from_terrain;
    int close_dice;
    FireKind fire;
    Volleys volleys;
    int missions; // 0 for no limit
    int smoke;    // the length of its screen, in bases; 0 if it has none
    bool ignores_cover;
    bool picks_target;
    bool no_ambush;
    bool breaches;

    char name[TROOP_NAME_MAX + 1]; // what players read
} TroopType;

typedef struct {
    TroopType rows[TROOPS_MAX + 1];    // the last is for the Ghost, and is left to Tupara
    const char *words[TROOPS_MAX + 1]; // ending in NULL
    int count;
} TroopTypes;

// `types` starts zeroed. With no `kinds` of terrain, the lists of them are passed over.
void troop_types_read(TroopTypes *types, Field table, const TerrainRules *kinds);

// The row that a file names, by its word or its name.
Troop troop_types_read_one(const TroopTypes *types, Field type);

// Indirect fire, off-table fire and smoke.
static inline bool troop_fires_missions(const TroopType *type) {
    return type->fire != FIRE_DIRECT || type->smoke > 0;
}

// The first that serves so, or NONE.
int troop_types_serving(const TroopTypes *types, Service service);

// Saves the number of a row of the table that is stored with the game, and returns the one to keep. A game
// that was saved before types were rows has a word under `old_key`.
Troop troop_archive(Archive *archive, const char *old_key, Troop troop);

// The words of files, views and saved games, each list ending in NULL.

extern const char *const QUALITY_WORDS[];
extern const char *const TROOP_SYMBOLS[];
