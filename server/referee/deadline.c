#include "server/referee/deadline.h"

#include "protocol/wire.h"
#include "server/referee/clock.h"

#include <stdlib.h>

void deadline_wind(Draft *draft, int seconds) {
    draft->next->clock.has_deadline = seconds > 0;
    draft->clock = CLOCK_RESTART;
    draft->seconds = seconds;
}

void deadline_follow_pace(Draft *draft) {
    const Clock *clock = &draft->next->clock;
    deadline_wind(draft, clock->stage[0] != '\0' ? clock->pace.seconds : 0);
}

static void begin_stage(Draft *draft, bool is_news) {
    int seconds = draft->next->clock.pace.seconds;
    deadline_wind(draft, seconds);
    if (is_news && seconds > 0) {
        events_announce(&draft->sink,
                        wire_event("deadline", NULL, "There is a new deadline: orders are due in %s.",
                                   span_in_words(seconds).text));
    }
}

// The timer goes on as it was, and is only hidden or shown.
static void keep_date(Draft *draft) {
    draft->clock = clock_is_paused(draft->next) ? CLOCK_PAUSE : CLOCK_RESUME;
}

static void close_stage(Draft *draft) {
    Clock *clock = &draft->next->clock;
    text_format(clock->closed_stage, sizeof clock->closed_stage, "%s", clock->stage);
    if (draft->clock == CLOCK_RESTART) { // it was the deadline that closed it
        deadline_wind(draft, 0);
    } else {
        keep_date(draft);
    }
}

void deadline_follow(Draft *draft, Step *step) {
    Clock *clock = &draft->next->clock;
    GameStatus by_the_rules =
        ruleset_status(draft->next->ruleset, draft->next->truth); // a pause keeps its stage
    bool ended = draft->next->status.phase == PHASE_OVER;
    const char *stage = ended ? "" : by_the_rules.stage;
    bool changed = !text_equal(stage, clock->stage);
    bool rewound = draft->next->dice.epoch != draft->game->now->dice.epoch;
    bool reopened = clock->stage[0] == '\0' && text_equal(stage, clock->closed_stage);
    if (ended) {
        deadline_wind(draft, 0);
    } else if (changed && stage[0] == '\0') {
        close_stage(draft);
    } else if (changed && reopened && clock->has_deadline) {
        keep_date(draft);
    } else if (changed) {
        begin_stage(draft, reopened || rewound);
    }
    text_format(clock->stage, sizeof clock->stage, "%s", stage);
    step->calls_again = changed || rewound;
    step->reminds = stage[0] != '\0';
}

bool deadline_is_shown(const Snapshot *snapshot) {
    return snapshot->clock.has_deadline && snapshot->clock.stage[0] != '\0';
}

ClockOrder deadline_order(const Draft *draft) {
    if (draft->clock == CLOCK_KEEP || !draft->next->clock.has_deadline) {
        return (ClockOrder){.change = draft->clock == CLOCK_KEEP ? CLOCK_KEEP : CLOCK_STOP};
    }
    return (ClockOrder){draft->clock, draft->seconds, clock_is_paused(draft->next),
                        .hidden = !deadline_is_shown(draft->next)};
}

static json_t *roll_call(const Draft *draft) {
    char *late = NULL;
    FOR_SEATS (seat, draft->next->seating) {
        if (draft->game->now->status.awaited[seat]) {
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
    if (!game->now->clock.has_deadline || clock_is_paused(game->now)) {
        refuse(refusal, "illegal", "No clock is running.");
        return NULL;
    }
    Draft draft = draft_open(game, "time_out", NO_SEAT);
    if (!deadline_is_shown(game->now)) {
        deadline_wind(&draft, 0); // nobody is late, but the date will not do if orders are opened again
        return draft_finish(&draft);
    }
    deadline_wind(&draft, draft.next->clock.pace.seconds);
    draft_mark_frames(&draft, EVERY_SEAT, draft.next->upset_seqs);
    events_announce(&draft.sink, roll_call(&draft));
    KeyedDice keyed = draft_dice(&draft);
    draft.next->ruleset->time_out(draft.next->truth, EVERY_SEAT, &keyed.dice, &draft.sink);
    return draft_finish_if_sound(&draft, refusal);
}
