// Counters, figures and horses: their handles, their names, their state and the room that they take.
#pragma once

#include "server/rules/skirmish/known/board.h"

enum { PIECES_MAX = COUNTERS_MAX + MEN_MAX + HORSES_MAX };

typedef struct {
    int count;
    Piece items[PIECES_MAX];
} Pieces;

static inline Piece counter_piece(int counter) {
    return (Piece){COUNTER, counter};
}

static inline Piece figure_piece(int man) {
    return (Piece){FIGURE, man};
}

static inline Piece horse_piece(int horse) {
    return (Piece){HORSE, horse};
}

bool piece_is(Piece a, Piece b);

// Handles follow the order of placing, or the roster. Both are public, and neither says what a counter hides.
Phrase piece_handle(Piece piece);

// NO_PIECE unless it names a counter or horse that has been placed, or a man of the roster.
Piece piece_named(const Board *board, const char *handle);

Phrase piece_name(const Board *board, Piece piece);
Point piece_at(const Board *board, Piece piece);

// For a counter or a figure.
const Body *piece_body(const Board *board, Piece piece);

// An unrevealed counter, a living figure or a riderless horse.
bool piece_in_play(const Board *board, Piece piece);
Pieces pieces_in_play(const Board *board);

// Whether a base there would overlap any piece but `mover`.
bool pieces_crowd(const Board *board, Point at, Piece mover);

bool man_is_conscious(const Board *board, int man); // and revealed
bool man_is_lost(const Board *board, int man);      // known to be dead, or broken

// The horse that the piece rides, or NOBODY.
int piece_horse(const Board *board, Piece piece);

int body_flesh_wounds(const Body *body);
int body_serious_wounds(const Body *body);
bool body_is_casualty(const Body *body);

// He can neither move nor turn.
bool body_is_crippled(const Body *body);

// Such as "flesh wound in the chest, knocked down"; empty if there is nothing to tell.
Phrase body_describe(const Body *body);
const char *body_part_name(BodyPart part);
