// The umpire's acts on the ground, which are the same in every game (docs/organisers/umpire.md#the-ground).
#pragma once

#include "protocol/view.h"
#include "server/tabletop/alterations.h"
#include "server/tabletop/terms.h"

#define ADD_GROUND "add_ground"
#define MOVE_GROUND "move_ground"
#define REMOVE_GROUND "remove_ground"

enum { DRAWN_CORNERS_MAX = 32 };

typedef enum { AT_ONCE, BY_SIGHT, BY_TOUCH } Discovery;

extern const char *const DISCOVERY_WORDS[];

// One of the three, read and found possible.
typedef struct {
    int count;
    Alteration alterations[2]; // a move takes away, and then adds
    int feature;               // that it takes away, or NONE
    bool at_once;              // it goes on every map
} GroundAct;

// `barred` are the kinds that cannot be added to this game.
bool ground_act_read(const Altering *altering, KindSet barred, Field command, GroundAct *act);

// Refuses to move or take away a feature that the terms name.
bool ground_act_spares(const GroundAct *act, const Standings *standings, Refusal *refusal);

// For his log.
Phrase ground_act_text(const Terrain *terrain, const GroundAct *act);
void ground_act_preview(const GroundAct *act, json_t *answer);

// The game must then bring its sight up to date, and let its pieces look.
void ground_act_carry_out(const Altering *altering, const GroundAct *act);

// ground_acts_view.c

// Adds the three to his view's list of acts.
void ground_acts_offer(const Altering *altering, KindSet barred, View *acts);

// Adds a mark to his view for each alteration that somebody has yet to find.
void ground_acts_mark_unfound(const Altering *altering, View *marks);
