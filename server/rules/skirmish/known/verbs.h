// The game's commands. Each verb is defined beside its rule.
#pragma once

#include "server/rules/skirmish/secret/play.h"

#define WHEN(question) (1U << (question))

// The members that a verb's command has.
enum {
    TAKES_PIECE = 1 << 0,
    TAKES_TARGET = 1 << 1,
    TAKES_AT = 1 << 2,
    TAKES_TO = 1 << 3,
    TAKES_GUN = 1 << 4,
    TAKES_WEAPON = 1 << 5,
    TAKES_MAN = 1 << 6,
    TAKES_CARD = 1 << 7,
    TAKES_FEATURE = 1 << 8,
    TAKES_TRACK = 1 << 9,
    TAKES_NUMBERS = 1 << 10,
    MAY_TAKE_TO = 1 << 11,
    MAY_TAKE_FACE = 1 << 12,
};

struct Verb {
    const char *name;
    unsigned when; // the questions that it answers
    unsigned takes;

    // For an action, which is declared first and may be interrupted: what the piece means to do, as in
    // "fire".
    const char *intent;

    bool (*check)(Known known, const Deed *deed, Refusal *refusal); // NULL if `when` says it all
    void (*preview)(Known known, const Deed *deed, json_t *answer); // NULL if its name says it all
    void (*carry_out)(Play *play, const Deed *deed);
};

extern const Verb AUTO, DONE;                                        // setup.c
extern const Verb PLACE_FEATURE, PITCH_CAMP, LAY_TRACK, PLACE_HORSE; // layout.c
extern const Verb POST_GUARD, STAND_DOWN, WRITE_NUMBERS;             // muster.c
extern const Verb PLACE_COUNTER;                                     // counters.c
extern const Verb PLAY_CARD, HOLD, ASK_AGAIN;                        // deck.c
extern const Verb PASS;                                              // turn.c
extern const Verb MOVE, MOVE_AND_FIRE, REPOSITION, GO;               // moving.c
extern const Verb MOUNT, DISMOUNT;                                   // riding.c
extern const Verb SPOT, REVEAL, KEEP_QUIET, FACE;                    // spotting.c
extern const Verb FIRE, AIM;                                         // shooting.c
extern const Verb RELOAD, FIX_GUN;                                   // guns.c
extern const Verb RECOVER, GET_UP, DUCK_BACK;                        // recovering.c
extern const Verb FIGHT, WIELD, STRIKE, BREAK_OFF;                   // brawl.c

// NULL if there is none.
const Verb *verb_named(const char *name);

// Reads a command and checks it.
bool deed_read(Known known, Field command, Deed *deed);

bool deed_is_legal(Known known, const Deed *deed);

// Such as: Hika means to fire at Counter 7.
Phrase deed_intent(const Board *board, const Deed *deed);

// A point that must lie on the table.
Point board_read_point(const Board *board, Field field);

// The handle of a piece in play.
Piece board_read_piece(const Board *board, Field field);
