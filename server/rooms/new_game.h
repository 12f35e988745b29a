// A new game on its way to the disk. It is loaded like any other when somebody comes to it.
#pragma once

#include "server/rooms/secret.h"

// Somebody who is seated in a rematch without asking, since they are not there to ask.
typedef struct {
    const char *name;         // NULL for nobody
    const char *earlier_role; // it must last until the game is written
    Digest token_hash;
} AbsentPlayer;

typedef struct {
    Listing listing;
    Secret invitations[HOLDERS];
    const char *earlier_roles[HOLDERS]; // of the absent
    Digest dice_key;
    char *scenario;
    Step *steps[1 + HOLDERS + SEATS_MAX]; // the opening, whoever sits down at once, and absences
    int step_count;
} NewGame;

typedef struct {
    const json_t *scenario; // resolved
    Pace pace;
    bool computer[HOLDERS];
    bool seated; // everybody is from the start, as in a campaign's battle
    AbsentPlayer absent[HOLDERS];
    Phrase site;
    const Digest *server_key; // unless NULL, an umpire can look up the players' invitations
    const Seat *maker;        // unless NULL, that seat can too
} NewGameOptions;

// Fills a NewGame that is all zero. False with a refusal if the game cannot be played.
bool new_game_prepare(NewGame *new_game, const NewGameOptions *options, Refusal *refusal);

void new_game_write(NewGame *new_game, Store *store);
void new_game_free(NewGame *new_game);
