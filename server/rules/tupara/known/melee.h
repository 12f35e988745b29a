// Close combat (section 9). Everybody in one is in view, so it is fought from the board.
#pragma once

#include "server/rules/tupara/known/names.h"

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
    bool is_sapped; // engineers are attacking a building or a bunker
} Melee;

static inline BandName band_opposing(BandName name) {
    return name == ATTACKERS ? DEFENDERS : ATTACKERS;
}

Seat band_side(const Board *board, BandName name);
void band_add(Band *band, const Base *base, int number);

// The side's stands that are in contact, in the close combat of that command of the attackers.
Band melee_engaged(const Board *board, Seat side, int assailant);

// The command whose close combat a player is asked about: his own, unless he is pairing off.
static inline int melee_assailant(Viewpoint view) {
    return view.board->stage == STAGE_PAIR ? view.board->assailant : view.command;
}

// 9.2: those who will defend if these are contacted, as far as the board shows.
Band melee_defenders(const Board *board, Seat side, const Band *contacted);

int melee_bouts(const Melee *melee);

// The strongest against the strongest, and the spare stands shared out in the same order.
void melee_pair_off(const Table *rules, Melee *melee);

// Once both bands are filled: takes the ground into account, and pairs them off.
void melee_draw_up(const Board *board, Melee *melee);

// 9.4: that band's modifier in that bout. `working`, if not NULL, is given the terms.
int melee_modifier(const Table *rules, const Melee *melee, int bout, BandName name, json_t *working);

typedef struct {
    double win;         // that the attackers do
    double dead[BANDS]; // on average
} MeleeOdds;

// How it ends, if later rounds are paired off by Kohu.
MeleeOdds melee_odds(const Table *rules, const Melee *melee);

// Adds the odds for that band, and the working of each bout.
void melee_preview(Viewpoint view, const Melee *melee, BandName name, json_t *answer);

// 9.1: base to base, or at the wall of its building, or with only a parapet or palisade between.
bool melee_is_contact(const Board *board, Point attacker, Point defender);

// 9.3: whether two stands are links of a column, if they are of one unit.
bool melee_is_in_file(const Table *rules, const Base *ahead, const Base *behind);

// Only men on foot can attack a building or a bunker, and nobody a Ghost.
bool melee_may_attack(const Board *board, Troop troop, const Base *defender);

// In a building or a bunker.
bool melee_is_in_structure(const Board *board, const Base *base);

// Whether the other is near enough to stand by one who is contacted.
bool melee_is_at_hand(const Board *board, const Base *contacted, const Base *other);

// The round that is to be fought next, paired off as Kohu would.
Melee melee_at_hand(const Board *board, int assailant);

static inline Melee melee_before(Viewpoint view) {
    return melee_at_hand(view.board, melee_assailant(view));
}

// The first round of the close combat that an assault would begin.
Melee melee_if_all_arrive(Viewpoint view, const Manoeuvre *manoeuvre);

// The band whose stands are each given an opponent.
BandName melee_larger_band(const Melee *melee);
Seen melee_fighter(const Board *board, const Melee *melee, BandName name, int place);
