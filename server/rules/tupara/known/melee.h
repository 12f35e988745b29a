// Close combat (section 9). Everybody in one is in view, so it is fought from the board.
#pragma once

#include "server/rules/tupara/secret/battle.h"

enum { MELEE_MAX = PARTY_MAX }; // stands a side

typedef enum { ATTACKERS, DEFENDERS, BANDS } BandName;

typedef struct {
    Base base;
    int number; // 0 for an attacker that is still hidden, in a preview
    int bout;
} Fighter;

typedef struct {
    Fighter fighters[MELEE_MAX];
    int count;
} Band;

// One round: as many bouts as the smaller band has stands.
typedef struct {
    Band bands[BANDS];
    bool surprise;
} Melee;

void band_add(Band *band, const Base *base, int number);

// The side's stands that are in contact.
Band melee_engaged(const Board *board, Seat side);

// 9.2: those who will defend if these are contacted, as far as the board shows.
Band melee_defenders(const Board *board, Seat side, const Band *contacted);

int melee_bouts(const Melee *melee);

// The strongest against the strongest, and the spare stands shared out in the same order.
void melee_pair_off(const Table *rules, Melee *melee);

// 9.4: that band's modifier in that bout. `working`, if not NULL, is given the terms.
int melee_modifier(const Table *rules, const Melee *melee, int bout, BandName name, json_t *working);

// Adds the odds for that band, and the working of each bout.
void melee_preview(Viewpoint view, const Melee *melee, BandName name, json_t *answer);

// 9.1: base to base, or at the wall of its building, or with only a parapet or palisade between.
bool melee_is_contact(const Board *board, Point attacker, Point defender);

// 9.3: whether two stands are links of a column, if they are of one unit.
bool melee_is_in_file(const Table *rules, const Base *ahead, const Base *behind);

// Mounted men cannot attack a building or a bunker, and nobody a Ghost.
bool melee_may_attack(const Board *board, Troop troop, const Base *defender);

// Puts the stand in contact with the enemy of that number, which is then too busy to fire.
void melee_engage(const Umpire *umpire, Seat side, int stand, int number);

// Fights it out, stopping if the defender is to pair off a round.
void melee_begin(const Umpire *umpire);

// 9.1: any attackers in contact fall back, and there is no fight.
void melee_call_off(const Umpire *umpire);

// Adds the options of the defender's prompt.
void melee_prompt(Viewpoint view, json_t *prompt);
