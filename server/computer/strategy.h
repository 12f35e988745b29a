// How the computer plays one ruleset. It is handed one seat's outlook, and can reach nothing else.
#pragma once

#include "server/computer/chance.h"
#include "server/computer/computer.h"
#include "server/computer/manner.h"

typedef struct Strategy {
    const Ruleset *ruleset;

    // Notes save working things out again, and trying things twice. They start zeroed, and may be lost before
    // any decision: it may then play less well, but must still finish the game.
    size_t notes_size;
    void (*free_notes)(void *notes); // what they point to; may be NULL

    // Its next command. If it has none, or `check` refuses it, a legal action is picked at random.
    bool (*decide)(void *notes, Outlook outlook, const Manner *manner, Rng *rng, AnyCommand *command);

    // The rest may be NULL.

    // Is told of each command that it gives, which a search may have put in place of the one decided on.
    void (*note)(void *notes, const AnyCommand *command);

    // Whether it has a command to give although it is asked nothing.
    bool (*volunteers)(void *notes, Outlook outlook);

    // A search in play needs all of these.
    const ChanceModel *chance;

    // Takes over what other notes remember of the game, or with NULL forgets it. What they have worked out
    // about the ground is kept.
    void (*recall)(void *notes, const void *from);

    // Fills in a zeroed inference for one sampled world. What it can only guess at, it draws at random.
    void (*infer)(void *notes, Outlook outlook, Rng *rng, Inference *inference);

    // Whether a playout that began at one outlook has gone far enough to be judged.
    bool (*has_played_out)(Outlook from, Outlook now);

    // How many times more a command costs to play out than in a stock battle. At least 1.
    int (*bulk)(Outlook outlook);

    // The manner of every seat in a playout, where an expert's is too slow. It may be NULL.
    const Manner *playout_manner;

    // Whether so much hangs on the decision, or on the choice between two commands, that an expert should
    // play them out. Either may be NULL, which rules nothing out.
    bool (*is_critical)(Outlook outlook);
    bool (*is_weighty)(Outlook outlook, const AnyCommand *first, const AnyCommand *other);
} Strategy;
