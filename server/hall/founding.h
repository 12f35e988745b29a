// A new game on its way to the disk. It is loaded like any other when somebody comes to it.
#pragma once

#include "server/hall/secret.h"

// Somebody who is seated in a rematch without asking, since he is not there to ask.
typedef struct {
    const char *name; // NULL for nobody
    Digest token_hash;
} Absentee;

typedef struct {
    Listing listing;
    Secret invitations[HOLDERS];
    Digest dice_key;
    char *scenario;
    Step *steps[1 + HOLDERS + SIDES]; // the opening, whoever sits down at once, and absences
    int step_count;
} Founding;

typedef struct {
    const json_t *scenario; // resolved
    Pace pace;
    bool computer[HOLDERS];
    bool seated; // everybody is from the start, as in a campaign's battle
    Absentee absent[HOLDERS];
    Phrase site;
    const Digest *server_key; // unless NULL, an umpire can look up the players' invitations
    const Seat *maker;        // unless NULL, that seat can too
} Terms;

// Fills a founding that is all zero. False with a refusal if the game cannot be played.
bool founding_prepare(Founding *founding, const Terms *terms, Refusal *refusal);

void founding_write(Founding *founding, Store *store);
void founding_free(Founding *founding);
