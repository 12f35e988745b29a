// A judge says which facts the rules let one observer learn in one step. Each ruleset has its own, written
// from its manual. It calls none of the engine's rules, and never looks at what the engine revealed.
//
// If two games look alike to an observer, and a step gives him the same facts in both, then it must send him
// the same bytes in both. Anything else is a leak.
#pragma once

#include "common/text.h"
#include "tests/properties/probes.h"

// What happened in a step.
typedef struct {
    Seating seating;
    Seat observer;         // a seat, or SPECTATORS
    Seat actor;            // a seat or UMPIRE; NO_SEAT for a time-out or a battle's result
    const json_t *command; // NULL for a time-out
    const Truth *before;
    const Truth *after;  // for where things ended, and not for who can see them
    const json_t *draws; // each is [stream, count, value]

    // Each viewer's events. A judge reads in a side's own only what that side did: which way a piece went,
    // and who threw which dice.
    const json_t *logs[VIEWERS];
} Evidence;

// Facts are sets of texts, so that the order of a secret list cannot tell two apart.
typedef struct {
    json_t *facts;   // with none, nothing is recorded
    json_t *delayed; // those that his men have learned, but of which he has not had word yet
    uint64_t kinds;  // a bit for each kind of disclosure among them
    bool everything; // nothing is secret any more
} Judgement;

typedef void Judge(const Evidence *evidence, Judgement *judgement);

// The kind of a fact that is no news in itself, such as the look of a stand that was in view already.
enum { ROUTINE = -1 };

PRINTF_LIKE(3, 4) void allow(Judgement *judgement, int kind, const char *format, ...);
PRINTF_LIKE(3, 4) void allow_later(Judgement *judgement, int kind, const char *format, ...);

// A step is ROUTINE if it has no other kind.
static inline bool judgement_has(const Judgement *judgement, int kind) {
    return kind == ROUTINE ? judgement->kinds == 0 : (judgement->kinds >> kind & 1) != 0;
}

static inline bool judgement_is_empty(const Judgement *judgement) {
    return !judgement->everything && json_object_size(judgement->facts) == 0;
}

// Whether the observer has the same facts at the end of both steps.
bool judgements_agree(const Judgement *one, const Judgement *other);

void judgement_free(Judgement *judgement);

// For the step that was prepared last. It has no observer yet.
Evidence evidence_of(const Game *game, Happening happening, const Step *step);
void evidence_free(Evidence *evidence);

// A step that is prepared and not committed, with its judgement.
typedef struct {
    Step *step; // NULL if it was refused
    Refusal refusal;
    Evidence evidence;
    Judgement judgement;
} JudgedStep;

// It borrows the step and the evidence, so free only its judgement.
JudgedStep step_judged(Judge *judge, Step *step, Evidence evidence, Seat observer);

JudgedStep judged_step(Judge *judge, const Game *game, Happening happening, Seat observer);

// Takes its step away for the caller. Free the rest as usual.
Step *judged_step_take(JudgedStep *judged);
void judged_step_free(JudgedStep *judged);
