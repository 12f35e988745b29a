// Standing answers: what a player has told Kohu to say for him (docs/rules/tapapa.md, "Standing answers").
#pragma once

#include "server/rules/skirmish/known/verbs.h"

// Their order is part of the storage format.
typedef enum {
    ASK_LOOKS,
    TAKE_LOOKS,
    ASK_REVEALS,
    REVEAL_OWN,
    REVEAL_NONE,
    ASK_FACINGS,
    FACE_THE_ENEMY,
    ASK_RECOVERY,
    RECOVER_UNASKED,
    ASK_CARDS,
    CARDS_UNDER_THREAT,
    CARDS_ONCE,
    ASK_DEFENCES,
    DEFEND_UNASKED,
    HIDDEN_AT_ONCE,
    HIDDEN_LATER,
    ASK_SCENERY,
    LEAVE_SCENERY,

    // These two set all the others.
    USUAL_ANSWERS,
    NO_ANSWERS,
    STANDING_ANSWERS,
} StandingAnswer;

extern const char *const STANDING_WORDS[STANDING_ANSWERS + 1];

bool standing_holds(Known known, StandingAnswer answer);

// What he has chosen, as his notebook keeps it, once he has given this answer too.
int standing_with(Known known, StandingAnswer answer);

// Such as "Free looks: ask me".
Phrase standing_describe(StandingAnswer answer);

// The options that change them.
void standing_offer(json_t *json, Known known);

// His answer to the question in play, or NO_VERB if he must be asked. Which of those it is never depends on
// what he has seen under a counter.
Deed standing_answer(Known known);

// An answer that gives nothing away and starts nothing new.
Deed standing_safe_choice(const Board *board, Seat seat);
