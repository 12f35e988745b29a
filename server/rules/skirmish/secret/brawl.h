// Hand to hand.
#pragma once

#include "server/rules/skirmish/known/verbs.h"

// The nearest enemy figure that the man would touch if he stood there, or NOBODY.
int brawl_enemy_in_contact(const Board *board, int man, Point at);

// He is conscious and touches a conscious enemy, so nobody may shoot at him and he may not shoot.
bool brawl_is_fighting(const Board *board, Piece piece);

// He touches an enemy who is on his feet and not outnumbered, so he may not walk away.
bool brawl_holds(const Board *board, int man);

// The man whose turn it is attacks.
void brawl_begin(Play *play, int defender);

// In the fight in progress: whoever is being asked to choose a weapon or to strike.
int brawl_man_asked(const Board *board);

// His dice with that weapon in the fight in progress.
int brawl_dice_with(const Board *board, int weapon);
