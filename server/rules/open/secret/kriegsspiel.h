// The second way to play: orders go by courier, and the umpire works out each turn and publishes it.
#pragma once

#include "server/rules/open/known/kriegsspiel.h"
#include "server/rules/open/secret/way.h"

// The way's state.
typedef struct {
    Folder folders[SEATS_MAX]; // each seat's own copies
    Folder satchel;            // what the couriers really carry, and the orders that have arrived
    int turn_minutes;
} Couriers;

extern const Way KRIEGSSPIEL_WAY;

// The orders are in, and the turn waits for the umpire.
static inline bool kriegsspiel_is_in_hand(const Truth *truth) {
    return truth->board.stage == STAGE_PLAY && kriegsspiel_writers(&truth->board) == 0;
}

// kriegsspiel.c

// The time at which this turn will be published.
int kriegsspiel_turn_end(const Truth *truth);

static inline int dispatch_arrival(const Dispatch *dispatch) {
    return dispatch->due + dispatch->handling.delay;
}

// The piece that an order is for, or NULL if it is no longer on the table.
Piece *kriegsspiel_piece(const Truth *truth, const Dispatch *order);

// Whether the order has arrived, and has both some arrow and some time left in this turn.
bool kriegsspiel_may_march(const Truth *truth, const Dispatch *order);
void kriegsspiel_march(Play *play, Dispatch *order);
void kriegsspiel_march_all(Play *play); // but those that have halted

// Takes those seats' orders, or their deployment, as they stand.
void kriegsspiel_call_in(Play *play, Seats seats);

void kriegsspiel_publish(Play *play);

// Forgets all that the umpire has done since he last published.
void kriegsspiel_undo(Truth *truth);

// kriegsspiel_acts.c
extern const Act *const KRIEGSSPIEL_ACTS[];

// kriegsspiel_desk.c
void kriegsspiel_desk_view(const Truth *truth, View *view);

// files/kriegsspiel_file.c
void *kriegsspiel_read(const Setting *setting, Field scenario);
void kriegsspiel_archive(Archive *archive, void *item);
