// Sides that resign or forfeit. They are out for good, and the game ends once no enemies are left in it, or
// no people.
#pragma once

#include "server/referee/draft.h"

// `kind` is RESIGNED or FORFEITED.
void defeat_sides(Draft *draft, VerdictKind kind, Sides losers);

// After a take-back or a rewind to `earlier`: tells the rules again of those that have gone out since.
void defeat_again(Draft *draft, const Snapshot *earlier);

// Whether the game would end if those sides were out. `people` are as snapshot_people gives them.
bool defeat_ends_game(const json_t *scenario, Sides out, Seats people);

// The sides' names, or of a side with one seat its player's. The caller frees the text.
char *defeat_names(const Game *game, const Snapshot *snapshot, Sides sides);
