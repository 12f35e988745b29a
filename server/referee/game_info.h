// What a view says of the game as a whole: what is played, and by whom.
#pragma once

#include "server/referee/game.h"

typedef struct {
    char name[TEXT_ROOM(PLAYER_NAME_MAX)]; // empty while the seat is free
    bool computer;
    bool vacant; // its player has gone in mid-game, and a substitute is invited
    bool left;   // he has handed over his command
    Seat heir;   // who has that now
    int invited; // see game_invited_at
} Occupant;

typedef struct {
    const json_t *scenario; // resolved
    Seating seating;
    const Occupant *occupants; // by seat
    const char *commitment;
    bool is_battle;
    Sides out;
} GameInfo;

void game_info_show(View *view, GameInfo info, Seat viewer);

// A view of a game that has no referee, as JSON.
json_t *game_info_draw(GameInfo info, const Ruleset *ruleset, const Truth *truth, Seat viewer);
