// What the umpire of a Kriegsspiel does with the dispatches, the clock and the turn.
#include "common/shared.h"
#include "server/rules/open/secret/desk.h"
#include "server/rules/open/secret/kriegsspiel.h"

static Folder *satchel_of(const Truth *truth) {
    return &((Couriers *)truth->way)->satchel;
}

static void report(Play *play, Phrase text) {
    if (play->sink != NULL) {
        acts_report(play->sink, text.text);
    }
}

static bool plan_in_play(const Truth *truth, Field act, Ruling *ruling) {
    (void)ruling;
    return truth->board.stage == STAGE_PLAY || refuse(act.refusal, "illegal", "Play has not begun.");
}

static bool plan_in_hand(const Truth *truth, Field act, Ruling *ruling) {
    return plan_in_play(truth, act, ruling) &&
           (kriegsspiel_is_in_hand(truth) ||
            refuse(act.refusal, "illegal",
                   "Orders are still being written. Wait for them, or call them in."));
}

// The order's `chosen` is its place in the satchel.
static bool plan_on_dispatch(const Truth *truth, Field act, Ruling *ruling) {
    const Dispatch *dispatch =
        folder_find(satchel_of(truth), field_text(field_at(act, "dispatch"), ROLE_SIZE));
    if (dispatch == NULL) {
        return refuse(act.refusal, "illegal", "No such dispatch has been sent.");
    }
    ruling->order.chosen = (int)(dispatch - satchel_of(truth)->items);
    return dispatch->kind == A_REPORT || plan_in_hand(truth, act, ruling);
}

static Dispatch *dispatch_of(const Truth *truth, const Ruling *ruling) {
    return &satchel_of(truth)->items[ruling->order.chosen];
}

static Phrase describe(const Truth *truth, const Dispatch *dispatch) {
    const Layout *layout = truth->board.layout;
    if (dispatch->kind != AN_ORDER) {
        return phrase("The %s to %s", dispatch->kind == A_LETTER ? "letter" : "report",
                      layout->seat_names[dispatch->to]);
    }
    const Piece *piece = kriegsspiel_piece(truth, dispatch);
    return phrase("The order to %s", piece != NULL ? open_true_name(truth, piece) : "a lost piece");
}

static bool plan_accept(const Truth *truth, Field act, Ruling *ruling) {
    return plan_on_dispatch(truth, act, ruling) &&
           (kriegsspiel_may_march(truth, dispatch_of(truth, ruling)) ||
            refuse(act.refusal, "illegal", "That has no arrow to follow in what is left of this turn."));
}

static void accept(Truth *truth, Play *play, const Ruling *ruling) {
    report(play, phrase("%s is accepted.", describe(truth, dispatch_of(truth, ruling)).text));
    kriegsspiel_march(play, dispatch_of(truth, ruling));
}

static void offer_accept(const Truth *truth, Piece piece, json_t *answer) {
    FOR_DISPATCHES(order, satchel_of(truth)) {
        if (kriegsspiel_is_in_hand(truth) && kriegsspiel_may_march(truth, order) &&
            kriegsspiel_piece(truth, order)->id == piece.id) {
            acts_fix(wire_option(answer, "accept", "Accept its order", NULL), "dispatch",
                     dispatch_handle(order).text);
        }
    }
}

static void accept_all(Truth *truth, Play *play, const Ruling *ruling) {
    (void)truth;
    (void)ruling;
    report(play, phrase("Every arrow is accepted."));
    kriegsspiel_march_all(play);
}

static void drop(Truth *truth, Play *play, const Ruling *ruling) {
    Dispatch *dispatch = dispatch_of(truth, ruling);
    report(play, phrase("%s will come to nothing.", describe(truth, dispatch).text));
    dispatch->handling.dropped = true;
    if (dispatch->kind == A_REPORT) {
        folder_remove(satchel_of(truth), dispatch);
    }
}

static void restore(Truth *truth, Play *play, const Ruling *ruling) {
    report(play, phrase("%s is restored.", describe(truth, dispatch_of(truth, ruling)).text));
    dispatch_of(truth, ruling)->handling.dropped = false;
}

// The order's `number` is the new time of arrival.
static bool plan_deliver(const Truth *truth, Field act, Ruling *ruling) {
    if (!plan_on_dispatch(truth, act, ruling)) {
        return false;
    }
    const Dispatch *dispatch = dispatch_of(truth, ruling);
    ruling->order.number = int_min(dispatch_arrival(dispatch), truth->board.conditions.minutes);
    return (dispatch->kind != A_REPORT && !dispatch->handling.accepted) ||
           refuse(act.refusal, "illegal", "That is no longer with a courier.");
}

static bool plan_delay(const Truth *truth, Field act, Ruling *ruling) {
    if (!plan_deliver(truth, act, ruling)) {
        return false;
    }
    int start = truth->board.conditions.minutes;
    int minutes = field_int_or(field_at(act, "minutes"), 1, TURN_MINUTES_MAX,
                               int_max(1, kriegsspiel_turn_end(truth) - start));
    ruling->order.number = int_max(dispatch_arrival(dispatch_of(truth, ruling)), start + 1) + minutes;
    return true;
}

static void retime(Truth *truth, Play *play, const Ruling *ruling) {
    Dispatch *dispatch = dispatch_of(truth, ruling);
    dispatch->handling.delay = ruling->order.number - dispatch->due;
    report(play, phrase("%s arrives at %s.", describe(truth, dispatch).text,
                        open_time_text(ruling->order.number).text));
}

static bool plan_clock(const Truth *truth, Field act, Ruling *ruling) {
    ruling->order.number =
        field_int(field_called(field_at(act, "minutes"), "A turn's minutes"), 1, TURN_MINUTES_MAX);
    return plan_in_play(truth, act, ruling);
}

static void set_clock(Truth *truth, Play *play, const Ruling *ruling) {
    ((Couriers *)truth->way)->turn_minutes = ruling->order.number;
    truth->world.conditions.minutes =
        truth->board.conditions.minutes; // in place of any time that he has named
    report(play, phrase("The turn will end at %s.", open_time_text(kriegsspiel_turn_end(truth)).text));
}

static bool plan_report(const Truth *truth, Field act, Ruling *ruling) {
    const Layout *layout = truth->board.layout;
    const char *roles[SEATS_MAX + 1] = {NULL};
    memcpy((void *)roles, (const void *)layout->seat_roles, (size_t)layout->seating.seats * sizeof *roles);
    ruling->order.chosen = field_word(field_at(act, "recipient"), roles);
    ruling->order.text = field_prose(field_called(field_at(act, "text"), "Your report"), DISPATCH_TEXT_MAX);
    return plan_in_play(truth, act, ruling);
}

static void write_report(Truth *truth, Play *play, const Ruling *ruling) {
    Dispatch *written = folder_add(satchel_of(truth), &(Dispatch){.kind = A_REPORT, .state = SENT});
    written->to = ruling->order.chosen;
    written->text = shared_text(ruling->order.text);
    report(play, phrase("%s will go out with the turn.", describe(truth, written).text));
}

static bool plan_call_in(const Truth *truth, Field act, Ruling *ruling) {
    (void)ruling;
    return kriegsspiel_writers(&truth->board) != 0 ||
           refuse(act.refusal, "illegal", "The orders are in already.");
}

static void call_in(Truth *truth, Play *play, const Ruling *ruling) {
    (void)ruling;
    const char *deed = truth->board.stage == STAGE_PLAY ? "calls in the orders" : "ends the deployment";
    if (play->sink != NULL) {
        events_announce(play->sink, wire_event("ready", NULL, "The umpire %s.", deed));
    }
    kriegsspiel_call_in(play, EVERY_SEAT);
}

static void publish(Truth *truth, Play *play, const Ruling *ruling) {
    (void)ruling;
    report(play, phrase("Turn %d is published.", truth->board.conditions.turn));
    kriegsspiel_publish(play);
}

static void undo(Truth *truth, Play *play, const Ruling *ruling) {
    (void)ruling;
    report(play, phrase("Turn %d is started again.", truth->board.conditions.turn));
    kriegsspiel_undo(truth);
}

const Act *const KRIEGSSPIEL_ACTS[] = {
    &(const Act){"accept", false, plan_accept, accept, offer_accept, NULL},
    &(const Act){"accept_all", false, plan_in_hand, accept_all, NULL, NULL},
    &(const Act){"drop", false, plan_on_dispatch, drop, NULL, NULL},
    &(const Act){"restore", false, plan_on_dispatch, restore, NULL, NULL},
    &(const Act){"deliver", false, plan_deliver, retime, NULL, NULL},
    &(const Act){"delay", false, plan_delay, retime, NULL, NULL},
    &(const Act){"clock", false, plan_clock, set_clock, NULL, NULL},
    &(const Act){"report", false, plan_report, write_report, NULL, NULL},
    &(const Act){"call_in", false, plan_call_in, call_in, NULL, NULL},
    &(const Act){"publish", false, plan_in_hand, publish, NULL, NULL},
    &(const Act){"undo", false, plan_in_play, undo, NULL, NULL},
    NULL,
};
