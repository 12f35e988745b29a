// The arithmetic of a fight. The roll and the odds shown before it both come from here.
#pragma once

#include "server/rules/skirmish/secret/play.h"

// A fight between two men as they now stand, each with the weapon that gives him most dice.
Brawl brawl_plan(const Board *board, int attacker, int defender);

Tally brawl_attack_dice(const Board *board, int attacker, const Brawl *brawl, int weapon);
Tally brawl_defence_dice(const Board *board, const Brawl *brawl, int weapon);

// That a blow with it kills or seriously wounds.
double brawl_casualty_chance(const Weapon *weapon);

void brawl_show_odds(json_t *answer, const Board *board, int attacker, const Brawl *brawl, bool for_attacker);
