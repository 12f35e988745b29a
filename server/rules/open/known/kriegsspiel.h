// The second way to play, as a player knows it: he writes orders, and is told what came of them.
#pragma once

#include "server/rules/open/known/dispatch.h"

extern const WayKnown KRIEGSSPIEL_KNOWN;

// An order's `chosen` is when it is due, and a letter's is its recipient.
extern const Verb KRIEGSSPIEL_ORDER, KRIEGSSPIEL_LETTER, KRIEGSSPIEL_CANCEL, KRIEGSSPIEL_SEND,
    KRIEGSSPIEL_RECALL;

// Those who have still to deploy, or to send their orders. With none, the turn is the umpire's.
static inline Seats kriegsspiel_writers(const Board *board) {
    return board_players(board) & ~board->done;
}

// The `text` input of a dispatch.
json_t *kriegsspiel_ask_words(json_t *option, const char *text);

// kriegsspiel_view.c
void kriegsspiel_view(Viewpoint seen, View *view);
void kriegsspiel_view_waiting(const Board *board, View *view);
