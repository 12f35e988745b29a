// Who has whom in view, and who has identified whom (docs/rules/open-reference.md#spotting).
#pragma once

#include "server/rules/open/secret/truth.h"

// A world's spotting, for one change to it. It is spoilt if the list of pieces grows.
typedef struct {
    Play *play;
    World *world;
    const Layout *layout;
    Optics optics;
    Spotting spotting;
    int focus;                    // the piece that is looking or being looked for most, or NONE
    const Box *changed;           // if not NULL, lines that miss it are as they were
    int16_t blockers[PIECES_MAX]; // for each other piece, the wall that last hid it
    Disc screens[PIECES_MAX];
} Lookout;

void lookout_open(Lookout *lookout, Play *play);

// Those who see what the side sees.
Sides open_sharers(const Layout *layout, int side);

// The side's roll this turn for a piece, from 1.
int open_roll_for(const Layout *layout, int luck, int side, const Piece *piece);

// `afresh` is for a target that is not in view yet, and so may need a roll.
Look lookout_look(Lookout *lookout, const Piece *spotter, const Piece *target, bool afresh);

// Tells the sides that it spots for of any door that it sees is not as they thought.
void lookout_see_doors(Lookout *lookout, const Piece *piece);

// Works out the piece's card and body from the rest of it.
void open_derive(const Setting *setting, World *world, Piece *piece);

// Each brings every side's view up to date, and tells it what it has found, identified and lost: after a
// piece has moved; after any other change to one; after a change to the ground or the weather; and after one
// to a wall in that box.
void lookout_follow(Lookout *lookout, Piece *piece);
void open_refresh(Play *play, Piece *piece);
void open_resurvey(Play *play);
void open_resurvey_across(Play *play, Box box);

// Tells each side what it has identified since it was last told.
void lookout_name(Lookout *lookout);

// For a world that has been loaded or sampled: works out what is not saved, and changes no view.
void open_restore(Truth *truth, World *world);
