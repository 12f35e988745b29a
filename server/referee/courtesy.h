// What players do around any game, whatever its rules: chat, sharing out a team's units, resigning, and what
// needs the others to agree. All of it goes by what the seat knows, so none of it can depend on a secret.
#pragma once

#include "common/text.h"
#include "server/referee/chat.h"
#include "server/referee/deal.h"

typedef enum {
    SAY,
    RESIGN,
    FIGHT_ON,
    PROPOSE,
    ACCEPT,
    DECLINE,
    WITHDRAW,
    RESUME,
    DEAL,
    HAND_OVER
} CourtesyVerb;

typedef struct {
    CourtesyVerb verb;
    Seat seat;
    ChatMessage message;
    Proposal proposal;
    Seat commanders[TEAM_UNITS_MAX]; // of a deal
    Seat heir;
} Courtesy;

// All that decides what one seat may propose or answer.
typedef struct {
    const Occupant *occupants; // the snapshot's, which are replaced and never changed
    Seat seat;
    Proposal open;
    Pace pace;
    Seats mates;     // the others who remain on his side
    Seats people;    // those of them that the computer does not play
    Seats resigning; // on his side
    Seats all_people;
    Sides sides_out;
    bool has_teams;
    bool left;
    bool out;     // his side is, and the others play on
    bool answers; // the open proposal waits for him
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

// The one of those seats, of which there is at least one, that has the field's role.
Seat courtesy_read_seat(const Game *game, Field role, Seats among);

void courtesy_state(const Snapshot *snapshot, Seat seat, CourtesyState *state);
bool courtesy_check(const CourtesyState *state, const Courtesy *courtesy, Refusal *refusal);

// False once he has handed over his command, or his side is out.
bool courtesy_takes_part(const Snapshot *snapshot, Seat seat, Refusal *refusal);

void courtesy_carry_out(Draft *draft, const Courtesy *courtesy);
void courtesy_end_game(Draft *draft, Verdict verdict);

// courtesy_view.c: adds `proposal`, `rematch`, `resigning`, `team` and `courtesies` to a view, and any
// verdict.
void courtesy_show(View *view, const Game *game, const Snapshot *snapshot, Seat viewer);
json_t *verdict_in_words(const Game *game, const Snapshot *snapshot);

// proposal.c
bool proposal_check(const CourtesyState *state, Proposal proposal, Refusal *refusal);
json_t *proposal_in_words(const Game *game, const Snapshot *snapshot, Proposal proposal);
void proposal_make(Draft *draft, Proposal proposal);
void proposal_answer(Draft *draft, Seat answerer, bool accepted);
void proposal_withdraw(Draft *draft);

// Those who have still to agree to the open proposal, if there is one.
Seats proposal_awaited(const Snapshot *snapshot);

// Lets any proposal lapse, and says so.
void proposal_lapse(Draft *draft);

// Lets it lapse if a step that everybody saw has overtaken it. `movers` are as public_movers gives them.
void proposal_heed_move(Draft *draft, Seats movers);
