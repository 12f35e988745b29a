#include "server/referee/defeat.h"

#include "protocol/lookup.h"
#include "protocol/wire.h"
#include "server/referee/clock.h"
#include "server/referee/courtesy.h"

#include <stdlib.h>

static bool are_at_peace(const json_t *scenario, Sides sides) {
    return sides == 0 || (sides & ~seating_allies(scenario, seats_first(sides))) == 0;
}

// The computer's sides might never end it by themselves, which would keep the record sealed for ever.
bool defeat_ends_game(const json_t *scenario, Sides out, Seats people) {
    Seating seating = seating_of(scenario);
    return are_at_peace(scenario, seating_all_sides(scenario) & ~out) ||
           (!seating.umpired && (people & ~seating_teams(seating, out)) == 0);
}

char *defeat_names(const Game *game, const Snapshot *snapshot, Sides sides) {
    char *names = NULL;
    FOR_SEATS_IN (side, sides & seating_all_sides(game->scenario)) {
        Seats team = seating_team(snapshot->seating, side);
        text_add(&names, " and ",
                 seats_count(team) == 1 ? player_name(game, snapshot, seats_first(team)).text
                                        : lookup_text(seating_side_member(game->scenario, side), "name"));
    }
    return names != NULL ? names : text_copy("");
}

static void retire(Draft *draft, Sides sides) {
    Snapshot *next = draft->next;
    FOR_SEATS_IN (side, sides) {
        if (ruleset_status(next->ruleset, next->truth).phase != PHASE_OVER) {
            KeyedDice keyed = draft_dice(draft);
            next->ruleset->retire(next->truth, side, &keyed.dice, &draft->sink);
        }
    }
}

static void announce(Draft *draft, VerdictKind kind, int side) {
    char *name = defeat_names(draft->game, draft->next, seats_only(side));
    json_t *event = wire_event("out", NULL, "%s %s, and is out of the game. The others play on.", name,
                               kind == RESIGNED ? "resigns" : "keeps running out of time");
    wire_set_text(event, "side", lookup_text(seating_side_member(draft->game->scenario, side), "role"));
    events_announce(&draft->sink, event);
    free(name);
}

// A question of theirs would hold up the others for an answer that no longer matters.
static void drop_business_of(Draft *draft, Seats seats) {
    Snapshot *next = draft->next;
    next->resigning &= ~seats;
    FOR_SEATS_IN (seat, seats) {
        next->clock.timeouts[seat] = 0;
    }
    if (next->umpiring.question.text != NULL && seats_hold(seats, next->umpiring.question.by)) {
        umpiring_set_question(&next->umpiring, NO_SEAT, NULL);
        clock_follow_hold(draft);
    }
    proposal_lapse(draft);
}

void defeat_sides(Draft *draft, VerdictKind kind, Sides losers) {
    const json_t *scenario = draft->game->scenario;
    Snapshot *next = draft->next;
    if (defeat_ends_game(scenario, next->out | losers, snapshot_people(next))) {
        Sides left = seating_all_sides(scenario) & ~next->out & ~losers;
        int winner = are_at_peace(scenario, left) ? seats_next(left, NO_SEAT) : NO_SEAT;
        courtesy_end_game(draft, (Verdict){kind, winner, seating_side_count(scenario) > SIDES ? losers : 0});
        return;
    }
    next->out |= losers;
    FOR_SEATS_IN (side, losers) {
        announce(draft, kind, side);
    }
    drop_business_of(draft, seating_teams(next->seating, losers));
    retire(draft, losers);
}

void defeat_again(Draft *draft, const Snapshot *earlier) {
    retire(draft, draft->next->out & ~earlier->out);
}
