// What a rule has to hand while a command is carried out.
#pragma once

#include "server/rules/ruleset.h"
#include "server/rules/skirmish/known/events.h"

// Opaque here, so that a rule which does not include secrets.h cannot depend on a secret.
typedef struct Secrets Secrets;

typedef struct Play {
    Board *board;
    Secrets *secrets;
    Dice *dice;
    EventSink *sink; // NULL if nobody listens
} Play;

// Carries out a deed that is legal. turn.c has the table of these.
typedef void Doing(Play *play, const Deed *deed);

// Every die of this game is rolled in the open.
Throw play_throw(Play *play, int count);

static inline Turn *play_turn(Play *play) {
    return &play->board->turns[play->board->depth - 1];
}

static inline Body *play_body(Play *play, Piece piece) {
    return (Body *)piece_body(play->board, piece);
}

// What a seat knows.
Known play_known(const Play *play, Seat seat);

// To everybody, and to all the players of one side.
void play_tell(Play *play, const Event *event);
void play_confide(Play *play, int side, const Event *event);

// Ends every aim at the piece.
void play_spoil_aims(Play *play, Piece target);

// Turns a figure toward a point, if he can turn.
void play_face(Play *play, int man, Point toward);

// Moves the piece, with his horse, and turns him the way he went.
void play_walk(Play *play, Piece mover, Walk walk);
