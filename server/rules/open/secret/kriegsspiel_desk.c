// What the umpire of a Kriegsspiel sees: every dispatch and arrow, and what he may do about the turn.
#include "server/rules/open/known/view.h"
#include "server/rules/open/secret/desk.h"
#include "server/rules/open/secret/kriegsspiel.h"

typedef enum { BEING_WRITTEN, RIDING, ARRIVED, ACCEPTED, DROPPED } Progress;

typedef struct {
    Dispatch dispatch;
    const char *name; // of an order's piece
    Point at;
    int id;
    Progress progress;
    bool may_march;
    bool is_in_hand; // the turn is his
} DeskRecord;

static json_t *offer(json_t *drawn, const Dispatch *dispatch, const char *verb, const char *label) {
    json_t *option = wire_option(drawn, verb, label, NULL);
    acts_fix(option, "dispatch", dispatch_handle(dispatch).text);
    return option;
}

static void offer_handling(const DeskRecord *shown, json_t *drawn) {
    const Dispatch *dispatch = &shown->dispatch;
    if (shown->progress == DROPPED) {
        offer(drawn, dispatch, "restore", "Restore");
        return;
    }
    if (shown->may_march) {
        wire_set_flag(offer(drawn, dispatch, "accept", shown->progress == ACCEPTED ? "March on" : "Accept"),
                      "primary", true);
    }
    if (shown->progress == RIDING) {
        offer(drawn, dispatch, "deliver", "Deliver now");
    }
    if (shown->progress != ACCEPTED && dispatch->kind != A_REPORT) {
        offer(drawn, dispatch, "delay", "Delay a turn");
    }
    offer(drawn, dispatch, "drop",
          dispatch->kind == A_REPORT                                ? "Tear up"
          : dispatch->kind == AN_ORDER && shown->progress != RIDING ? "Set aside"
                                                                    : "Lose the courier");
}

static Phrase note_on(const DeskRecord *shown) {
    const Dispatch *dispatch = &shown->dispatch;
    Phrase arrival = open_time_text(dispatch_arrival(dispatch));
    switch (shown->progress) {
    case BEING_WRITTEN:
        return phrase("Not sent yet");
    case DROPPED:
        return phrase("It will come to nothing");
    case RIDING:
        return phrase("On its way, due %s", arrival.text);
    case ACCEPTED:
        return phrase(shown->may_march ? "Accepted, but halted" : "Accepted");
    default:
        return dispatch->kind == A_REPORT
                   ? phrase("Goes out with the turn")
                   : phrase("%s %s", dispatch->kind == AN_ORDER ? "In force from" : "Arrives", arrival.text);
    }
}

static void draw_dispatch(json_t *dispatches, const void *fixed, const void *record) {
    const Layout *layout = fixed;
    const DeskRecord *shown = record;
    const Dispatch *dispatch = &shown->dispatch;
    const char *state = WORDS("draft", "riding", "arrived", "accepted", "dropped")[shown->progress];
    json_t *drawn = dispatch_draw(layout, dispatch, state, dispatches);
    wire_set_text(drawn, "note", note_on(shown).text);
    if (dispatch->kind == AN_ORDER) {
        wire_set_text(drawn, "title", shown->name);
        wire_set_text(drawn, "piece", open_desk_handle(&(Piece){.id = shown->id}).text);
    } else {
        wire_set_format(drawn, "title", "%s to %s",
                        dispatch->kind == A_REPORT ? "Your report" : layout->seat_names[dispatch->from],
                        layout->seat_names[dispatch->to]);
    }
    if (shown->is_in_hand || dispatch->kind == A_REPORT) {
        offer_handling(shown, drawn);
    }
}

static void draw_arrow(json_t *marks, const void *layout, const void *record) {
    const DeskRecord *shown = record;
    json_t *mark = dispatch_draw_arrow(layout, &shown->dispatch, shown->at, marks);
    wire_set_text(mark, "kind", shown->progress <= RIDING ? "draft" : "order");
}

static Progress progress_of(const Truth *truth, const Dispatch *dispatch) {
    if (dispatch->state == DRAFTED) {
        return BEING_WRITTEN;
    }
    if (dispatch->handling.dropped || dispatch->handling.accepted) {
        return dispatch->handling.dropped ? DROPPED : ACCEPTED;
    }
    bool rides = dispatch->kind != A_REPORT && dispatch_arrival(dispatch) > kriegsspiel_turn_end(truth);
    return rides ? RIDING : ARRIVED;
}

// Returns whether it waits to be accepted.
static bool view_dispatch(const Truth *truth, const Dispatch *dispatch, int number, View *view) {
    const Layout *layout = truth->board.layout;
    const Piece *piece = dispatch->kind == AN_ORDER ? kriegsspiel_piece(truth, dispatch) : NULL;
    if (dispatch->kind == AN_ORDER && piece == NULL) {
        return false;
    }
    View *dispatches = view_object(view_object(view, "couriers"), "dispatches");
    DeskRecord *shown = VIEW_PART(dispatches, draw_dispatch, layout, DeskRecord);
    memcpy(&shown->dispatch, dispatch, sizeof *dispatch);
    shown->dispatch.number = number;
    shown->progress = progress_of(truth, dispatch);
    shown->is_in_hand = kriegsspiel_is_in_hand(truth);
    if (piece != NULL) {
        shown->name = open_true_name(truth, piece);
        shown->id = piece->id;
        shown->at = piece->at;
        shown->may_march = shown->is_in_hand && kriegsspiel_may_march(truth, dispatch);
    }
    DeskRecord copy;
    memcpy(&copy, shown, sizeof copy);
    if (copy.progress != DROPPED && dispatch->passed + dispatch->handling.passed < dispatch->count) {
        memcpy(VIEW_PART(view_object(view, "marks"), draw_arrow, layout, DeskRecord), &copy, sizeof copy);
    }
    return copy.may_march && copy.progress != ACCEPTED;
}

typedef struct {
    int turn; // 0 in deployment
    int start;
    int end;
    bool is_in_hand;
    bool may_accept;
    bool may_undo;
} TurnRecord;

static json_t *add_act(json_t *menu, const char *verb, const char *label, const char *hint) {
    return acts_add(menu, verb, label, hint, "The turn");
}

static void offer_writing(const Layout *layout, json_t *menu) {
    json_t *report =
        add_act(menu, "report", "Write a report", "It reaches the player when you publish the turn.");
    json_t *choice = wire_input(report, "choice", "recipient", "To");
    FOR_SEATS (seat, layout->seating) {
        wire_item(choice, layout->seat_roles[seat], layout->seat_names[seat]);
    }
    kriegsspiel_ask_words(report, "Your report");
    json_t *minutes =
        wire_input(add_act(menu, "clock", "Set the clock", "Later turns are as long, until you change it."),
                   "number", "minutes", "The minutes that this turn lasts");
    wire_set_int(minutes, "min", 1);
    wire_set_int(minutes, "max", TURN_MINUTES_MAX);
}

static void draw_acts(json_t *acts, const void *fixed, const void *record) {
    const Layout *layout = fixed;
    const TurnRecord *now = record;
    json_t *menu = json_object();
    if (now->may_accept) {
        add_act(menu, "accept_all", "Accept every arrow",
                "Each piece marches as far as its order's time allows.");
    }
    if (now->is_in_hand) {
        add_act(menu, "publish", "Publish the turn",
                now->turn == layout->options.turns
                    ? "This is the last turn, and publishing it ends the game as a draw. To name a winner, "
                      "give your verdict instead."
                    : "The players learn what they have seen, and write their next orders.");
    } else {
        json_t *call = add_act(menu, "call_in", now->turn > 0 ? "Call in the orders" : "End the deployment",
                               "Those who are not ready are taken as they stand.");
        wire_set_flag(call, "announced", true);
    }
    if (now->turn > 0) {
        offer_writing(layout, menu);
    }
    if (now->may_undo) {
        add_act(menu, "undo", "Start the turn again",
                "All that you have done since you last published is undone. Nobody is told.");
    }
    json_array_extend(acts, wire_list(menu, "acts"));
    json_decref(menu);
}

static void draw_turn(json_t *couriers, const void *fixed, const void *record) {
    (void)fixed;
    const TurnRecord *now = record;
    json_t *turn = wire_object(couriers, "turn");
    wire_set_int(turn, "number", now->turn);
    wire_set_text(turn, "from", open_time_text(now->start).text);
    wire_set_text(turn, "to", open_time_text(now->end).text);
    wire_set_int(turn, "minutes", now->end - now->start);
}

// Drafts are numbered after all that has been sent.
static bool view_dispatches(const Truth *truth, View *view) {
    const Couriers *couriers = truth->way;
    bool may_accept = false;
    view_object(view_object(view, "couriers"), "dispatches");
    FOR_DISPATCHES(dispatch, &couriers->satchel) {
        may_accept |= view_dispatch(truth, dispatch, dispatch->number, view);
    }
    int number = couriers->satchel.issued;
    FOR_SEATS_IN (seat, board_players(&truth->board)) {
        FOR_DISPATCHES(draft, &couriers->folders[seat]) {
            if (draft->state == DRAFTED) {
                view_dispatch(truth, draft, ++number, view);
            }
        }
    }
    return may_accept;
}

void kriegsspiel_desk_view(const Truth *truth, View *view) {
    const Board *board = &truth->board;
    if (board->stage != STAGE_DEPLOYMENT && board->stage != STAGE_PLAY) {
        return;
    }
    TurnRecord now;
    memset(&now, 0, sizeof now);
    now.may_accept = view_dispatches(truth, view);
    now.turn = board->conditions.turn;
    now.start = board->conditions.minutes;
    now.end = kriegsspiel_turn_end(truth);
    now.is_in_hand = kriegsspiel_is_in_hand(truth);
    now.may_undo = truth->published != NULL;
    memcpy(VIEW_PART(view_list(view, "acts"), draw_acts, board->layout, TurnRecord), &now, sizeof now);
    memcpy(VIEW_PART(view_object(view, "couriers"), draw_turn, NULL, TurnRecord), &now, sizeof now);
    if (!now.is_in_hand) {
        kriegsspiel_view_waiting(board, view);
    } else {
        view_word(view_object(view, "prompt"), "text",
                  "The orders are in. Work out the turn, and publish it.");
        view_word(view_object(view, "prompt"), "step", "publish");
    }
}
