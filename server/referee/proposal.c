// What needs the other players to agree: a draw, a take-back, a pause, a new pace or a rematch.
#include "protocol/wire.h"
#include "server/referee/clock.h"
#include "server/referee/courtesy.h"
#include "server/referee/deadline.h"
#include "server/referee/rematch.h"
#include "server/referee/rollback.h"

#include <stdlib.h>

static bool suits_the_game(const CourtesyState *state, Proposal proposal, Refusal *refusal) {
    Pace pace = state->pace;
    switch (proposal.matter) {
    case A_TAKE_BACK:
        // It would undo the umpire's secret acts, and could not be refused for one without betraying it.
        if (state->umpired) {
            return refuse(refusal, "illegal", "Only the umpire can take a move back. Ask for a ruling.");
        }
        return state->can_take_back || refuse(refusal, "illegal", "You have no move to take back.");
    case A_PAUSE:
        return (pace.seconds > 0 && !state->paused) || refuse(refusal, "illegal", "No clock is running.");
    case A_NEW_PACE:
        return pace.by_post != proposal.pace.by_post || pace.seconds != proposal.pace.seconds ||
               refuse(refusal, "illegal", "The game is already played %s.", pace_in_words(pace).text);
    case A_REMATCH:
        return !state->rematch_agreed || refuse(refusal, "illegal", "A rematch is already agreed.");
    default:
        return true;
    }
}

bool proposal_check(const CourtesyState *state, Proposal proposal, Refusal *refusal) {
    if (state->in_campaign && (proposal.matter == A_REMATCH || proposal.matter == A_TAKE_BACK)) {
        return refuse(refusal, "illegal", "A campaign's battle is fought once, and no move is taken back.");
    }
    if (state->over && proposal.matter != A_REMATCH) {
        return refuse(refusal, "game_over", "The game is over.");
    }
    if (!state->over && proposal.matter == A_REMATCH) {
        return refuse(refusal, "illegal", "A rematch can be proposed once this game is over.");
    }
    if (state->open.matter != NO_MATTER) {
        return refuse(refusal, "illegal", "Another proposal is waiting for its answer.");
    }
    return suits_the_game(state, proposal, refusal);
}

static const char *every_side(const Game *game) {
    return seating_side_count(game->scenario) == SIDES ? "either side" : "any side";
}

static json_t *take_back_in_words(const Game *game, const char *name, const char *move) {
    Phrase undone = phrase("All that %s has done since goes too, even in secret.", every_side(game));
    const char *since = undone.text;
    return move != NULL && move[0] != '\0'
               ? json_sprintf("%s asks to take back a move, to just before “%s” %s", name, move, since)
               : json_sprintf("%s asks to take back a move. %s", name, since);
}

json_t *proposal_in_words(const Game *game, const Snapshot *snapshot, Proposal proposal) {
    Phrase proposer = player_name(game, snapshot, proposal.by);
    const char *name = proposer.text;
    switch (proposal.matter) {
    case A_DRAW:
        return json_sprintf("%s offers a draw.", name);
    case A_TAKE_BACK:
        return take_back_in_words(game, name, json_string_value(snapshot->last_moves[proposal.by]));
    case A_PAUSE:
        return json_sprintf("%s asks to pause the clock.", name);
    case A_NEW_PACE:
        return json_sprintf("%s asks to play on %s.", name, pace_in_words(proposal.pace).text);
    default:
        return json_sprintf("%s offers a rematch, with %s.", name, rematch_in_words(game->scenario));
    }
}

static void take_back(Draft *draft, Seat seat) {
    Snapshot *next = draft->next;
    char *state = fragments_join(next->checkpoints[seat]);
    Snapshot *earlier = rollback_load(draft->game, state);
    free(state);
    bool loaded = earlier != NULL;
    draft_mark_frames(draft, EVERY_SEAT, next->upset_seqs);
    memset(next->may_take_back, 0, sizeof next->may_take_back);
    draft->clock = CLOCK_RESTART;
    Phrase name = draft_name(draft, seat);
    draft_announce(
        draft, seat,
        loaded ? wire_event("take_back", NULL,
                            "By agreement, %s's last move is taken back, with all that %s has done since, in "
                            "secret too. The dice are fresh from here.",
                            name.text, every_side(draft->game))
               : wire_event("take_back", NULL,
                            "%s's last move could not be taken back, because its saved state is damaged.",
                            name.text));
    if (loaded) {
        rollback(draft, earlier);
    }
}

static void grant(Draft *draft, Proposal proposal) {
    Snapshot *next = draft->next;
    switch (proposal.matter) {
    case A_DRAW:
        courtesy_end_game(draft, (Verdict){AGREED_DRAW, NO_SEAT, 0});
        break;
    case A_TAKE_BACK:
        take_back(draft, proposal.by);
        break;
    case A_PAUSE:
        next->clock.paused = true;
        draft->clock = CLOCK_PAUSE;
        draft_announce(draft, proposal.by,
                       wire_event("clock", NULL,
                                  "By agreement, the clock is paused. %s player may start it again.",
                                  next->seating.seats > SIDES ? "Any" : "Either"));
        break;
    case A_NEW_PACE:
        clock_set_pace(next, proposal.pace);
        draft->clock = CLOCK_RESTART;
        if (deadline_rules(next)) {
            deadline_follow_pace(draft);
        }
        draft_announce(draft, proposal.by,
                       wire_event("clock", NULL, "By agreement, the game goes on %s.",
                                  pace_in_words(proposal.pace).text));
        break;
    default:
        next->rematch_agreed = true;
        draft_tell_players(draft, proposal.by, wire_event("rematch", NULL, "A rematch is agreed."));
    }
}

static void decline(Draft *draft, Seat answerer, Matter matter) {
    static const char *const NAMES[] = {[A_DRAW] = "draw",
                                        [A_TAKE_BACK] = "take-back",
                                        [A_PAUSE] = "pause",
                                        [A_NEW_PACE] = "new pace",
                                        [A_REMATCH] = "rematch"};
    json_t *event =
        wire_event("proposal", NULL, "%s declines the %s.", draft_name(draft, answerer).text, NAMES[matter]);
    wire_set_text(wire_object(event, "facts"), "declined", MATTER_WORDS[matter]);
    draft_tell_players(draft, answerer, event);
}

// The computer goes along with the people. A pause may be for somebody who is away, so one player speaks for
// a side.
Seats proposal_awaited(const Snapshot *snapshot) {
    Proposal proposal = snapshot->proposal;
    if (proposal.matter == NO_MATTER) {
        return 0;
    }
    Seats awaited = snapshot_people(snapshot);
    FOR_SEATS_IN (seat, proposal.agreed | seats_only(proposal.by)) {
        awaited &= ~(proposal.matter == A_PAUSE ? seating_mates(snapshot->seating, seat) : seats_only(seat));
    }
    return awaited;
}

static Proposal close_proposal(Draft *draft) {
    Proposal proposal = draft->next->proposal;
    draft->next->proposal = (Proposal){0};
    return proposal;
}

void proposal_answer(Draft *draft, Seat answerer, bool accepted) {
    if (!accepted) {
        decline(draft, answerer, close_proposal(draft).matter);
        return;
    }
    draft->next->proposal.agreed |= seats_only(answerer);
    Seats awaited = proposal_awaited(draft->next);
    if (awaited == 0) {
        grant(draft, close_proposal(draft));
        return;
    }
    char *names = player_names(draft->game, draft->next, awaited);
    draft_tell_players(draft, answerer,
                       wire_event("proposal", NULL, "%s agrees. Still to answer: %s.",
                                  draft_name(draft, answerer).text, names));
    free(names);
}

void proposal_make(Draft *draft, Proposal proposal) {
    draft->next->proposal = proposal;
    draft_mark_frames(draft, EVERY_SEAT, draft->next->proposal_seqs);
    json_t *words = proposal_in_words(draft->game, draft->next, proposal);
    draft_tell_players(draft, proposal.by, wire_event("proposal", NULL, "%s", json_string_value(words)));
    json_decref(words);

    // The computer is an easy-going opponent, but it plays on to a result.
    if (proposal.matter == A_DRAW && game_computer_opposes(draft->game, proposal.by)) {
        Seats opponents =
            snapshot_remaining(draft->next) & ~seating_friends(draft->game->scenario, proposal.by);
        proposal_answer(draft, seats_first(opponents), false);
    } else if (proposal_awaited(draft->next) == 0) {
        grant(draft, close_proposal(draft));
    }
}

void proposal_withdraw(Draft *draft) {
    Seat by = close_proposal(draft).by;
    draft_tell_players(
        draft, by, wire_event("proposal", NULL, "%s withdraws the proposal.", draft_name(draft, by).text));
}

void proposal_lapse(Draft *draft) {
    Proposal proposal = close_proposal(draft);
    if (proposal.matter != NO_MATTER) {
        draft_tell_players(draft, proposal.by,
                           wire_event("proposal", NULL, "The position has changed, so %s's proposal lapses.",
                                      draft_name(draft, proposal.by).text));
    }
}

// The computer plays on while people answer, so its moves overtake nothing.
static bool is_overtaken(const Draft *draft, Seats movers) {
    const Snapshot *next = draft->next;
    if (next->proposal.matter == A_TAKE_BACK) {
        return draft->mover == NO_SEAT || (movers & snapshot_people(next)) != 0;
    }
    Seats opponents = proposal_awaited(next) & ~seating_mates(next->seating, next->proposal.by);
    bool rewound = next->dice.epoch != draft->game->now->dice.epoch;
    return next->proposal.matter == A_DRAW &&
           (rewound || (draft->mover != NO_SEAT && (movers & opponents) != 0));
}

void proposal_heed_move(Draft *draft, Seats movers) {
    const Snapshot *next = draft->next;
    if (next->proposal.matter != NO_MATTER &&
        (next->status.phase == PHASE_OVER || is_overtaken(draft, movers))) {
        proposal_lapse(draft);
    }
}
