// What a side sees, by docs/rules/open-reference.md#spotting. It calls none of the engine's spotting. Of the
// ground it knows walls, doors, and areas that block, conceal or are high.
#pragma once

#include "server/rules/open/secret/truth.h"

typedef enum {
    NO_SIGHT,
    FAILED_ROLL, // enough only to keep in view what is in view
    FAR_SIGHT,
    NEAR_SIGHT,
} Sight;

typedef struct {
    const Layout *layout;
    const World *world;
    int side;           // or PUBLIC
    const Piece *mover; // if not NULL, it stands in for the world's piece of its id
} Eyes;

Eyes eyes_of(const Truth *truth, const World *world, Seat viewer);

// Whether that side's pieces see for these eyes.
bool eyes_share(Eyes eyes, int side);

// For a piece in a blind it is NO_SIGHT: that is known by its blind.
Sight eyes_sight(Eyes eyes, const Piece *target);

// With no roll, by a piece that need not be on the table.
Sight eyes_sight_from(Eyes eyes, const Piece *spotter, const Piece *target);

bool eyes_are_walled_off(Eyes eyes, Segment line);
bool eyes_see_wall(Eyes eyes, int wall);

// Whether a piece of the side touches or sees ground that the umpire has added or taken away.
bool eyes_notice(Eyes eyes, const Alteration *alteration);

// All that such a sight tells the side of the piece.
json_t *eyes_appearance(Eyes eyes, const Piece *piece, Sight sight);

// What the side remembers of the piece, as the last step left it.
Sight eyes_recall(Eyes eyes, const Piece *piece);
