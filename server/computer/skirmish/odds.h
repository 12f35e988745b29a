// The rules' own odds of a shot, remembered. One decision asks about thousands of shots, and few of them
// differ.
#pragma once

#include "server/rules/skirmish/known/shot.h"

enum { SHOTS_KEPT = 128, CHANCES_KEPT = 2048 };

// What is true of a shot besides its range.
enum { IN_COVER = 1, UNAWARE = 2, AFTER_MOVING = 4, AIMED = 8, CIRCUMSTANCES = 16 };

// Start from zeroes. A new entry takes the place of any other with the same slot.
typedef struct {
    struct {
        uint32_t key;
        ShotOdds odds;
    } shots[SHOTS_KEPT];
    struct {
        uint32_t key;
        float chance;
    } chances[CHANCES_KEPT];
} OddsCache;

// A man as a shot.
typedef struct {
    int man;
    const Body *body;
    uint32_t key; // stands for him and his wounds
} Marksman;

Marksman odds_marksman(int man, const Body *body);

ShotOdds odds_of_shot(OddsCache *cache, const Table *rules, const Shot *shot);

// That his best way of firing the gun kills or seriously wounds a target in sight, were it loaded. The
// distance is taken to the next inch.
double odds_of_felling(OddsCache *cache, const Scene *scene, const Marksman *marksman, int slot, int distance,
                       unsigned circumstances);
