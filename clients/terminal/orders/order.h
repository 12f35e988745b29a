// Turns an order in a player's words into one of the Options on offer. It knows no verbs of its own: an
// option answers to the words of its label and its command.
#pragma once

#include "clients/terminal/orders/enquirer.h"
#include "clients/terminal/orders/inputs.h"

typedef struct {
    Bearings bearings;
    const Enquirer *enquirer; // for the pieces' options
    const json_t *menu;       // the Options that numbers stand for
    const char *selected;     // the piece that an order is for if it names none, or ""
} Setting;

// The caller owns `drafts` (see inputs.h). It is NULL if the words only named a piece, and holds several if
// they could mean any of them.
typedef struct {
    json_t *drafts;
    Phrase piece;
} Reading;

bool order_read(Setting setting, const char *text, Reading *reading, Refusal *refusal);

// Reads the text as more of a draft's inputs. A new draft, owned by the caller, or NULL with a refusal.
json_t *order_continue(Bearings bearings, const json_t *draft, const char *text, Refusal *refusal);
