#include "server/referee/deadline.h"

#include "protocol/lookup.h"
#include "protocol/wire.h"
#include "server/referee/umpire.h"

#include <stdlib.h>

void deadline_wind(Draft *draft, int seconds) {
    draft->next->clock.has_deadline = seconds > 0;
    draft->clock = CLOCK_RESTART;
    draft->seconds = seconds;
}

void deadline_follow(Draft *draft, Step *step, const json_t *onlookers) {
    Moment *next = draft->next;
    bool ended = next->verdict.kind != NO_VERDICT;
    const char *stage = ended ? "" : lookup_text(json_object_get(onlookers, "waiting"), "stage");
    bool rewound = next->dice.epoch != draft->game->now->dice.epoch;
    if (rewound || !text_equal(stage, next->clock.stage)) {
        text_format(next->clock.stage, sizeof next->clock.stage, "%s", stage);
        deadline_wind(draft, *stage != '\0' ? next->clock.pace.seconds : 0);
        step->calls_again = true;
    }
    step->reminds = true;
}

ClockOrder deadline_order(const Draft *draft) {
    if (draft->clock == CLOCK_KEEP || !draft->next->clock.has_deadline) {
        return (ClockOrder){draft->clock == CLOCK_KEEP ? CLOCK_KEEP : CLOCK_STOP, 0, false};
    }
    return (ClockOrder){draft->clock, draft->seconds, umpire_holds_play(draft->next)};
}

void deadline_show(json_t *clock, const Game *game, const Moment *moment, Glance glance) {
    if (moment->clock.pace.seconds > 0) {
        wire_set_int(clock, "seconds", moment->clock.pace.seconds);
    }
    if (moment->clock.has_deadline && umpire_holds_play(moment)) {
        wire_set_flag(clock, "paused", true);
    } else if (moment->clock.has_deadline) {
        wire_list(clock, "running");
        FOR_HOLDERS (seat, moment->seating) {
            if (glance.awaited[seat]) {
                wire_append_text(clock, "running", game_role(game, seat));
            }
        }
    }
}

static json_t *roll_call(const Draft *draft) {
    char *late = NULL;
    FOR_SEATS (seat, draft->next->seating) {
        if (draft->game->now->glance.awaited[seat]) {
            text_add(&late, ", ", game_side_name(draft->game, seat));
        }
    }
    json_t *event =
        late ? wire_event("time_out", NULL, "The deadline has passed. Orders stand as they are for %s.", late)
             : wire_event("time_out", NULL, "The deadline has passed.");
    free(late);
    return event;
}

Step *deadline_pass(const Game *game, Refusal *refusal) {
    if (!game->now->clock.has_deadline || umpire_holds_play(game->now)) {
        refuse(refusal, "illegal", "No clock is running.");
        return NULL;
    }
    Draft draft = draft_open(game, "time_out", NO_SEAT);
    deadline_wind(&draft, draft.next->clock.pace.seconds);
    draft_mark_frames(&draft, draft.next->upset_seqs);
    herald_announce(&draft.herald, roll_call(&draft));
    KeyedDice keyed = draft_dice(&draft);
    draft.next->ruleset->time_out(draft.next->truth, &keyed.dice, &draft.herald);
    return draft_finish_if_sound(&draft, refusal);
}
