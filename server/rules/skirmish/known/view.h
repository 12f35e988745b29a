// What a viewer is shown and told, all made from what he knows.
#pragma once

#include "protocol/jotting.h"
#include "server/rules/skirmish/known/likeness.h"
#include "server/rules/skirmish/known/verbs.h"

json_t *view_of_skirmish(Known known);

// The two halves of a Shortcut.
json_t *view_skirmish_gist(Known known);
Jotting *view_skirmish_parts(Known known, const Likeness *alike);

// NO_PIECE between turns.
Piece view_acting_piece(const Board *board);

// The parts of it, each added to the view.
void view_add_pieces(Jotting *view, Known known, const Likeness *alike); // view_pieces.c
void view_add_roster(Jotting *view, Known known, const Likeness *alike); // view_roster.c
void view_add_prompt(json_t *view, Known known);                         // prompt.c

// Fills in what a man and a counter show alike: tags and facts.
void view_show_body(Jotting *part, const Body *body);

// queries.c
json_t *view_answer(Known known, Field query);

// offers.c: adds the options for a piece, and marks for its reach. False if it can do nothing.
bool view_offer_deeds(json_t *answer, Known known, Piece piece);

// A quicker test of the same.
bool view_piece_can_act(Known known, Piece piece);

// Adds the hillocks, bush and fern, and the scenario's own tracks, to a view's `terrain`.
void view_draw_ground(json_t *terrain, const Board *board);
