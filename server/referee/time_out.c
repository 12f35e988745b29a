// What becomes of a battle's players whose time has run out.
#include "protocol/wire.h"
#include "server/referee/clock.h"
#include "server/referee/courtesy.h"
#include "server/referee/deadline.h"
#include "server/referee/defeat.h"
#include "server/referee/hand_over.h"

static bool has_run_out_too_often(const Snapshot *snapshot, Seat seat) {
    return snapshot->clock.timeouts[seat] >= FORFEIT_AT;
}

// The team-mate who has lately run out of time the least, and a person before the computer; or NO_SEAT.
static Seat heir_of(const Snapshot *snapshot, Seat seat) {
    Seat heir = NO_SEAT;
    int least = 2 * FORFEIT_AT;
    FOR_SEATS_IN (mate,
                  snapshot_remaining(snapshot) & seating_mates(snapshot->seating, seat) & ~seats_only(seat)) {
        int unfitness =
            2 * int_min(snapshot->clock.timeouts[mate], FORFEIT_AT) + snapshot->occupants[mate].computer;
        if (unfitness < least) {
            heir = mate;
            least = unfitness;
        }
    }
    return heir;
}

static void warn(Draft *draft, Seat seat) {
    draft_announce(
        draft, seat,
        wire_event("time_out", NULL,
                   "%s has run out of time, so Kohu makes the safe choice. That is %d in a row, and %d %s.",
                   draft_name(draft, seat).text, draft->next->clock.timeouts[seat], FORFEIT_AT,
                   heir_of(draft->next, seat) != NO_SEAT ? "pass the command to a team-mate"
                                                         : "lose the game"));
}

// Returns the sides on which somebody has run out of time too often, with no heir.
static Sides charge(Draft *draft, Seats late) {
    FOR_SEATS_IN (seat, late) {
        draft->next->clock.timeouts[seat]++;
    }
    Sides forfeiting = 0;
    FOR_SEATS_IN (seat, late) {
        if (!has_run_out_too_often(draft->next, seat)) {
            warn(draft, seat);
        } else if (heir_of(draft->next, seat) == NO_SEAT) {
            forfeiting |= seats_only(draft->next->seating.sides[seat]);
        }
    }
    return forfeiting;
}

static void take_commands_from_the_absent(Draft *draft, Seats late) {
    FOR_SEATS_IN (seat, late) {
        if (has_run_out_too_often(draft->next, seat)) {
            Seat heir = heir_of(draft->next, seat);
            hand_over(draft, seat, heir,
                      wire_event("hand_over", NULL,
                                 "%s keeps running out of time, so the command passes to %s.",
                                 draft_name(draft, seat).text, draft_name(draft, heir).text));
        }
    }
}

static void choose_for(Draft *draft, Seats seats) {
    Snapshot *next = draft->next;
    if (seats != 0 && ruleset_status(next->ruleset, next->truth).phase != PHASE_OVER) {
        KeyedDice keyed = draft_dice(draft);
        next->ruleset->time_out(next->truth, seats, &keyed.dice, &draft->sink);
    }
}

static void end_fixed_wait(Draft *draft) {
    draft->wound = 0;
    draft_mark_frames(draft, EVERY_SEAT, draft->next->upset_seqs);
    choose_for(draft, EVERY_SEAT);
}

// An order from a team-mate who is not late was not meant for anything that this changes.
static void time_out_players(Draft *draft, Seats late) {
    Snapshot *next = draft->next;
    draft->wound = late;
    draft_mark_frames(draft, late | ~seating_teamed(next->seating), next->upset_seqs);
    if (snapshot_has_teams(next)) {
        json_object_set_new(draft->entry, "late", seating_roles(draft->game->scenario, late));
    }
    Sides forfeiting = charge(draft, late);
    if (forfeiting != 0) {
        defeat_sides(draft, FORFEITED, forfeiting);
    }
    if (next->verdict.kind != NO_VERDICT) {
        return;
    }
    late &= snapshot_remaining(next);
    FOR_SEATS_IN (seat, late) {
        deal_note_order(draft, seat);
    }
    take_commands_from_the_absent(draft, late);
    choose_for(draft, late & snapshot_remaining(next));
}

Step *game_time_out(const Game *game, Seats late, Refusal *refusal) {
    if (deadline_rules(game->now)) {
        return deadline_pass(game, refusal);
    }
    late &= clock_running(game->now);
    if (late == 0 && game->now->status.fixed_wait == 0) {
        refuse(refusal, "illegal", "No clock is running.");
        return NULL;
    }
    Draft draft = draft_open(game, "time_out", NO_SEAT);
    draft.clock = CLOCK_RESTART;
    if (late == 0) {
        end_fixed_wait(&draft);
    } else {
        time_out_players(&draft, late);
    }
    return draft_finish_if_sound(&draft, refusal);
}
