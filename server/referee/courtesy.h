// What players do around any game, whatever its rules: chat, resigning, and what needs both to agree.
// Nothing here reads the truth, so none of it can depend on a secret.
#pragma once

#include "common/text.h"
#include "server/referee/draft.h"

typedef enum { SAY, RESIGN, PROPOSE, ACCEPT, DECLINE, WITHDRAW, RESUME } CourtesyVerb;

typedef struct {
    CourtesyVerb verb;
    Seat seat;
    const char *text; // borrowed from the command; "" for a bare ping
    bool pings;
    Point at;
    Proposal proposal;
} Courtesy;

// All that decides what one seat may propose or answer.
typedef struct {
    Seat seat;
    Proposal open;
    Pace pace;
    bool started;
    bool over;
    bool in_campaign;
    bool umpired;
    bool paused;
    bool can_take_back;
    bool rematch_agreed;
} CourtesyState;

extern const char *const COURTESY_VERBS[];

// Whether the command's verb is one of the referee's.
bool courtesy_is_named(const json_t *command);

// Reads and checks it.
bool courtesy_read(const Game *game, Seat viewer, Field command, Courtesy *courtesy);

void courtesy_state(const Snapshot *snapshot, Seat seat, CourtesyState *state);
bool courtesy_check(const CourtesyState *state, const Courtesy *courtesy, Refusal *refusal);

void courtesy_carry_out(Draft *draft, const Courtesy *courtesy);
Verdict verdict_against(const Game *game, VerdictKind kind, Seat loser);
void courtesy_end_game(Draft *draft, Verdict verdict);

// courtesy_view.c: adds `proposal`, `rematch` and `courtesies` to a view, and any verdict.
void courtesy_show(View *view, const Game *game, const Snapshot *snapshot, Seat viewer);
Phrase verdict_in_words(const Game *game, const Snapshot *snapshot);

// proposal.c
bool proposal_check(const CourtesyState *state, Proposal proposal, Refusal *refusal);
json_t *proposal_in_words(const Game *game, const Snapshot *snapshot, Proposal proposal);
void proposal_make(Draft *draft, Proposal proposal);
void proposal_answer(Draft *draft, Seat answerer, bool accepted);
void proposal_withdraw(Draft *draft);

// Lets a proposal lapse if a move that everybody saw has overtaken it.
void proposal_heed_move(Draft *draft, bool over);
