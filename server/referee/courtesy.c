#include "server/referee/courtesy.h"

#include "protocol/lookup.h"
#include "protocol/wire.h"

enum { CHAT_MAX = 1000 }; // characters

const char *const COURTESY_VERBS[] = {"say",     "resign",   "propose", "accept",
                                      "decline", "withdraw", "resume",  NULL};

bool courtesy_is_named(const json_t *command) {
    for (const char *const *verb = COURTESY_VERBS; *verb != NULL; verb++) {
        if (lookup_is(command, "verb", *verb)) {
            return true;
        }
    }
    return false;
}

static void read_saying(const Game *game, Field command, Courtesy *courtesy) {
    Field text = field_called(field_at(command, "text"), "Your message");
    Field at = field_at(command, "at");
    courtesy->pings = field_present(at);
    if (!courtesy->pings) {
        courtesy->text = field_line(text, CHAT_MAX);
        return;
    }
    courtesy->text = field_line_or(text, CHAT_MAX, "");
    courtesy->at = field_point(at);
    json_t *view = game_draw_view(game, SPECTATORS);
    const json_t *table = json_object_get(view, "table");
    if (!box_holds((Box){{0, 0}, {lookup_int(table, "width"), lookup_int(table, "depth")}}, courtesy->at)) {
        refuse(command.refusal, "off_table", "That place is off the table.");
    }
    json_decref(view);
}

static Proposal read_proposal(Seat by, Field command) {
    Proposal proposal = {.by = by, .matter = 1 + field_word(field_at(command, "what"), MATTER_WORDS + 1)};
    Field clock = field_at(command, "clock");
    if (proposal.matter == A_NEW_PACE && !field_present(clock)) {
        field_fault(clock, "is missing: it must say what the new pace is.");
    } else if (proposal.matter == A_NEW_PACE) {
        proposal.pace = pace_read(clock);
    }
    return proposal;
}

bool courtesy_read(const Game *game, Seat viewer, Field command, Courtesy *courtesy) {
    if (viewer == SPECTATORS) {
        return game_takes_commands(game, viewer, command.refusal);
    }
    *courtesy = (Courtesy){.verb = field_word(field_at(command, "verb"), COURTESY_VERBS), .seat = viewer};
    if (courtesy->verb == SAY) {
        read_saying(game, command, courtesy);
    } else if (courtesy->verb == PROPOSE) {
        courtesy->proposal = read_proposal(viewer, command);
    }
    CourtesyState state;
    courtesy_state(game->now, viewer, &state);
    return !refused(command.refusal) && courtesy_check(&state, courtesy, command.refusal);
}

void courtesy_state(const Snapshot *snapshot, Seat seat, CourtesyState *state) {
    state->seat = seat;
    state->open = snapshot->proposal;
    state->pace = snapshot->clock.pace;
    state->started = snapshot_has_started(snapshot);
    state->over = snapshot->status.phase == PHASE_OVER;
    state->in_campaign = snapshot->in_campaign;
    state->umpired = snapshot->seating.umpired;
    state->paused = snapshot->clock.paused;
    state->can_take_back =
        seat < UMPIRE && snapshot->may_take_back[seat] && snapshot->checkpoints[seat] != NULL;
    state->rematch_agreed = snapshot->rematch_agreed;
}

bool courtesy_check(const CourtesyState *state, const Courtesy *courtesy, Refusal *refusal) {
    if (courtesy->verb != SAY && !state->started) {
        return refuse(refusal, "not_started", "The game starts when every seat is taken.");
    }
    bool open = state->open.matter != NO_MATTER;
    bool his = state->open.by == state->seat;
    switch (courtesy->verb) {
    case SAY:
        return true;
    case RESIGN:
        return !state->over || refuse(refusal, "game_over", "The game is over.");
    case PROPOSE:
        return proposal_check(state, courtesy->proposal, refusal);
    case WITHDRAW:
        return (open && his) || refuse(refusal, "illegal", "You have no proposal to withdraw.");
    case RESUME:
        return (state->paused && !state->over) || refuse(refusal, "illegal", "The clock is not paused.");
    default:
        return (open && !his) || refuse(refusal, "illegal", "There is no proposal for you to answer.");
    }
}

// Spectators do not overhear the players, but an umpire does.
static void say(Draft *draft, const Courtesy *courtesy) {
    Phrase name = draft_name(draft, courtesy->seat);
    json_t *event = courtesy->text[0] != '\0' ? wire_event("chat", NULL, "%s: %s", name.text, courtesy->text)
                                              : wire_event("ping", NULL, "%s points at the map.", name.text);
    wire_set_text(wire_object(event, "facts"), "name", draft->next->occupants[courtesy->seat].name);
    wire_set_text(wire_object(event, "facts"), "said", courtesy->text);
    if (courtesy->pings) {
        wire_set_point(event, "to", courtesy->at);
    }
    draft_tell_players(draft, courtesy->seat, event);
}

Verdict verdict_against(const Game *game, VerdictKind kind, Seat loser) {
    return (Verdict){kind, seating_side(game->scenario, seating_rival(game->scenario, loser))};
}

void courtesy_end_game(Draft *draft, Verdict verdict) {
    draft->next->verdict = verdict;
    draft->next->proposal = (Proposal){0};
    draft->clock = CLOCK_STOP;
    events_announce(&draft->sink,
                    wire_event("end", NULL, "%s", verdict_in_words(draft->game, draft->next).text));
}

static void resume(Draft *draft, Seat seat) {
    draft->next->clock.paused = false;
    draft->clock = CLOCK_RESUME;
    draft_announce(draft, seat,
                   wire_event("clock", NULL, "%s starts the clock again.", draft_name(draft, seat).text));
}

void courtesy_carry_out(Draft *draft, const Courtesy *courtesy) {
    switch (courtesy->verb) {
    case SAY:
        say(draft, courtesy);
        break;
    case RESIGN:
        courtesy_end_game(draft, verdict_against(draft->game, RESIGNED, courtesy->seat));
        break;
    case PROPOSE:
        proposal_make(draft, courtesy->proposal);
        break;
    case WITHDRAW:
        proposal_withdraw(draft);
        break;
    case RESUME:
        resume(draft, courtesy->seat);
        break;
    default:
        proposal_answer(draft, courtesy->seat, courtesy->verb == ACCEPT);
    }
}
