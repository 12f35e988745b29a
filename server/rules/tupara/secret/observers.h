// The observers of a double-blind game (sections 16 and 18). The Battle is then the real table, which no
// player sees: stands are hidden and revealed on it just as in any other game. Each observer has a board and
// an army of his own, which observer_fill copies from it as far as his handles allow. spot.h gives and takes
// the handles.
#pragma once

#include "server/rules/tupara/secret/battle.h"

// A side's stands and works take turns with the other's, so that a small battle uses only the first few.
enum { PIECES_A_ROW = 2 * SIDES, PIECES_MAX = PIECES_A_ROW * STANDS_MAX };

// His own are the board's passage, if it is an enemy's, and what the army has cleared, searched and glimpsed.
// On his board, an enemy's number is his handle, and one of his own side's is as observer_own_number.
typedef struct {
    Board board;
    Army army;
} Observer;

// The Truth of a double-blind game.
typedef struct {
    Battle battle;
    int piece_count;
    Spotted pieces[PIECES_MAX];
    SpottingMemory memories[OBSERVERS_MAX];
    Board spectators;
    Observer observers[];
} BlindBattle;

static inline BlindBattle *play_blind(const Play *play) {
    return (BlindBattle *)play->board;
}

static inline int piece_of_stand(Seat side, int index) {
    return PIECES_A_ROW * index + side;
}

static inline int piece_of_works(Seat side, int index) {
    return PIECES_A_ROW * index + SIDES + side;
}

// These follow the roster, and so say nothing of what has been revealed.
static inline int observer_own_number(int stand) {
    return stand + 1;
}

static inline int observer_own_works_number(int works) {
    return STANDS_MAX + works + 1;
}

// 0 if the piece is not in his view.
static inline int observer_handle(const BlindBattle *blind, int observer, int piece) {
    return piece < blind->piece_count ? blind->pieces[piece].handles[observer] : 0;
}

// Those who see all of that command's close combat (16.1).
Observers observers_of_combat(const Battle *battle, int assailant);

// Brings up to date the board and army of one observer, or the board of the SPECTATORS.
void observer_fill(BlindBattle *blind, int observer);

// The same for them all. It does nothing unless the game is double-blind.
void observers_fill(Battle *battle);

// spot.c: after the real table has been changed by other means than the rules, spots by it and fills them
// all. Nobody is told.
void observers_settle(Battle *battle);

// The same for a battle that has just been loaded, whose handles are as they should be.
void observers_restore(Battle *battle);
