// A viewer's whole view: the ruleset's projection, and around it what is played and by whom.
#pragma once

#include "server/referee/game.h"

typedef struct {
    char name[TEXT_ROOM(PLAYER_NAME_MAX)]; // empty while the seat is free
    bool computer;
    bool vacant; // its player has gone in mid-game, and a substitute is invited
    int invited; // see game_invited_at
} Occupant;

// What a view says of the game as a whole.
typedef struct {
    const Ruleset *ruleset;
    const json_t *scenario;    // resolved
    const Occupant *occupants; // by seat
    const char *commitment;
} Billing;

json_t *view_compose(Billing billing, const Truth *truth, Seat viewer);

// The same around a projection, or part of one, which it adds to and returns.
json_t *view_surround(Billing billing, json_t *view, Seat viewer);

// The Summary of schemas/http.schema.json, less `id`.
json_t *view_summary(const json_t *view);

// Its `your_turn` and `text`.
bool view_asks(const json_t *view);
const char *view_headline(const json_t *view);
