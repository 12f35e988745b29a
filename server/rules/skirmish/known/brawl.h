// Hand to hand: who is in contact with whom, and the arithmetic of a fight. The roll and the odds shown
// before it both come from here.
#pragma once

#include "server/rules/skirmish/known/tally.h"
#include "server/rules/skirmish/known/verbs.h"
#include "server/rules/skirmish/known/walk.h"

// As one of the two sees it.
typedef struct {
    double wins;
    double loses;
    double fells; // he wins, and his blow kills or seriously wounds
    double falls; // the other does
} BrawlOdds;

// The nearest enemy figure that the man would touch if he stood there, or NOBODY.
int brawl_enemy_in_contact(const Board *board, int man, Point at);

// He is conscious and touches a conscious enemy, so nobody may shoot at him and he may not shoot.
bool brawl_is_fighting(const Board *board, Piece piece);

// He touches an enemy who is on his feet and not outnumbered, with no wall between them, so he may not walk
// away.
bool brawl_holds(const Board *board, int man);

// A fight between two men as they now stand, each with the weapon that gives him most dice.
Brawl brawl_plan(const Board *board, int attacker, int defender);

// Whether an attack on him from there is from behind.
bool brawl_is_behind(const Board *board, int defender, Point from);

// The dice of the attacker, or of the defender.
Tally brawl_dice(const Board *board, int attacker, const Brawl *brawl, bool attacking);
BrawlOdds brawl_odds(const Board *board, int attacker, const Brawl *brawl, bool attacking);

// That a blow with it kills or seriously wounds.
double brawl_casualty_chance(const Weapon *weapon);

// The rest are about the fight in progress.

// Whoever is being asked to choose a weapon or to strike.
int brawl_man_asked(const Board *board);

// The fight as it would be if he chose that weapon.
Brawl brawl_with(const Board *board, int weapon);

// Where a Break off takes him.
Walk brawl_way_out(const Board *board, const Deed *deed);
