// The umpire moves a deadline, or changes the time that each turn is given.
#include "server/referee/deadline.h"
#include "protocol/wire.h"
#include "server/referee/clock.h"
#include "server/referee/umpire/act.h"

enum { MINUTE = 60, HOUR = 60 * MINUTE, DAY = 24 * HOUR, FURTHEST = 60 * DAY, LIVE_GRACE = 5 * MINUTE };

typedef struct {
    enum { SET, EXTEND, NEW_PACE } kind;
    int seconds;
    Pace pace;
} Change;

static int read_seconds(Field field) {
    double seconds = json_number_value(field.json);
    if (json_is_number(field.json) && (seconds < 1 || seconds > FURTHEST)) {
        field_fault(field_called(field, "The deadline"), "must be in the future, and at most 60 days away.");
    }
    return field_int(field, 1, FURTHEST);
}

static Change read_change(const Act *act) {
    Refusal *refusal = act->command.refusal;
    const Clock *clock = &act->game->now->clock;
    Field from_now = field_at(act->command, "seconds");
    Field extend = field_at(act->command, "extend");
    Field pace = field_at(act->command, "clock");
    if (!deadline_rules(act->game->now)) {
        refuse(refusal, "unknown_verb", "Only a campaign or a Kriegsspiel has deadlines.");
    } else if (field_present(from_now) + field_present(extend) + field_present(pace) != 1) {
        refuse(refusal, "bad_field", "A deadline takes one of \"seconds\", \"extend\" and \"clock\".");
    } else if (field_present(pace)) {
        return (Change){.kind = NEW_PACE, .pace = pace_read(pace)};
    } else if (clock->stage[0] == '\0') {
        refuse(refusal, "illegal", "No orders are due. Publish the turn, and then set the next deadline.");
    } else if (field_present(from_now)) {
        return (Change){.kind = SET, .seconds = read_seconds(from_now)};
    } else if (!clock->has_deadline) {
        refuse(refusal, "illegal", "There is no deadline to extend. Set one.");
    }
    return (Change){.kind = EXTEND, .seconds = read_seconds(extend)};
}

// Returns what everybody is told. Each client shows the new time in its own zone.
static Phrase make_change(Draft *draft, Change change) {
    if (change.kind == EXTEND) {
        draft->clock = CLOCK_EXTEND;
        draft->seconds = change.seconds;
        return phrase("extends the deadline by %s", span_in_words(change.seconds).text);
    }
    if (change.kind == SET) {
        deadline_wind(draft, change.seconds);
        return phrase("sets a new deadline for this turn");
    }
    clock_set_pace(draft->next, change.pace);
    deadline_follow_pace(draft);
    return change.pace.seconds == 0
               ? phrase("does away with deadlines")
               : phrase("allows %s for each turn, starting now", span_in_words(change.pace.seconds).text);
}

Step *act_deadline(Act *act) {
    Change change = read_change(act);
    Draft draft;
    if (!act_begin(act, &draft)) {
        return NULL;
    }
    draft_announce(&draft, UMPIRE,
                   wire_event("deadline", NULL, "The umpire %s.", make_change(&draft, change).text));
    return act_finish(act, &draft);
}

void offer_deadline(json_t *menu, const json_t *scenario, const ActsRecord *now) {
    (void)scenario;
    if (now->has_deadline) {
        int grace = now->pace.by_post || now->pace.seconds == 0 ? DAY : LIVE_GRACE;
        json_t *option =
            act_option(menu, "The game", "deadline",
                       phrase("Extend the deadline by %s", span_in_words(grace).text).text, NULL);
        wire_set_int(wire_object(option, "command"), "extend", grace);
        wire_set_flag(option, "announced", true);
    }
}
