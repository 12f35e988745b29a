// Tupara's kinds of troops, which a campaign's units are made of too.
#pragma once

typedef enum {
    CLOSE_ORDER,
    LOOSE_ORDER,
    MAORI,
    MOUNTED,
    GUN,
    HEAVY_GUN,
    MORTAR,
    ROCKET,
    SNIPER,
    GENERAL,
    GHOST, // a marker on Tupara's table, which moves like a stand
    TROOP_TYPES,
    STAND_TYPES = GHOST,
} Troop;

typedef enum { REGULAR, GREEN, VETERAN, QUALITIES } Quality;

// The words of scenario files, views and saved games, each list ending in NULL.
extern const char *const TROOP_WORDS[];
extern const char *const STAND_WORDS[]; // the same, less the Ghost
extern const char *const QUALITY_WORDS[];
