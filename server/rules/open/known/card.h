// A piece's words and numbers. A card is {"face": ..., "back": ...}: what whoever identifies the piece
// learns, and what only its own side knows. It is never changed, so every chart can point into it.
//
// The face has any of `name`, `label`, `symbol`, `picture`, `note` and `numbers`; the back the last two.
#pragma once

#include "common/field.h"

enum { CARD_NAME_MAX = 60, CARD_NOTE_MAX = 500, CARD_LABEL_MAX = 24, CARD_NUMBERS_MAX = 12 };
enum { CARD_VALUE_MAX = 999999999 };

#define CARD_KEYS "name", "label", "symbol", "note", "private_note", "numbers"

// Each returns a new card, made from a face and a back that may be NULL.

// With those of CARD_KEYS that the entry has.
json_t *card_edited(const json_t *face, const json_t *back, Field entry);

// With the number of that label set, on whichever side it is, or else added, if the card takes it.
json_t *card_numbered(const json_t *face, const json_t *back, const char *label, int value, bool secret);

bool card_takes_number(const json_t *face, const json_t *back, const char *label, Refusal *refusal);

// Gives a piece or a panel of a view what they say.
void card_draw(const json_t *face, const json_t *back, json_t *piece);
void card_draw_rows(const json_t *face, const json_t *back, json_t *panel);

// The options of `number` and of `edit` for the piece with that handle, for a player or the umpire.
void card_offer_numbers(const json_t *face, const json_t *back, const char *piece, json_t *answer);
void card_offer_edits(const json_t *face, const json_t *back, const char *piece, json_t *answer);
