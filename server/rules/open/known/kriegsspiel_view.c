// A player's prompt, and his own copies of what he has written and received.
#include "server/rules/open/known/kriegsspiel.h"
#include "server/rules/open/known/view.h"

typedef struct {
    Dispatch dispatch;
    const char *name; // of an order's piece
    int turn;         // in which he may still change it, or 0
} CopyRecord;

static json_t *draft_option(json_t *drawn, const Verb *verb, const char *label, int turn) {
    json_t *command = wire_object(wire_option(drawn, verb->name, label, NULL), "command");
    wire_set_int(command, "turn", turn);
    return command;
}

static void offer_changes(const CopyRecord *copy, json_t *drawn) {
    const Dispatch *draft = &copy->dispatch;
    if (draft->kind == AN_ORDER) {
        const char *label = draft->text != NULL ? "Change the words" : "Add words";
        wire_set_text(draft_option(drawn, &KRIEGSSPIEL_ORDER, label, copy->turn), "piece",
                      open_handle_text(draft->piece).text);
        json_t *input =
            kriegsspiel_ask_words(json_array_get(wire_list(drawn, "options"), 0), "What is it to do?");
        wire_set_flag(input, "optional", draft->count > 0);
    }
    wire_set_text(draft_option(drawn, &KRIEGSSPIEL_CANCEL, "Tear up", copy->turn), "dispatch",
                  dispatch_handle(draft).text);
}

static void draw_copy(json_t *dispatches, const void *fixed, const void *record) {
    const Layout *layout = fixed;
    const CopyRecord *copy = record;
    const Dispatch *dispatch = &copy->dispatch;
    json_t *drawn =
        dispatch_draw(layout, dispatch, WORDS("draft", "sent", "received")[dispatch->state], dispatches);
    Phrase written = open_time_text(dispatch->written);
    Phrase due = open_time_text(dispatch->due);
    if (dispatch->kind == AN_ORDER) {
        wire_set_text(drawn, "title", copy->name);
        wire_set_text(drawn, "piece", open_handle_text(dispatch->piece).text);
        wire_set_format(drawn, "note", "Written %s, due %s", written.text, due.text);
    } else if (dispatch->kind == A_REPORT) {
        wire_set_text(drawn, "title", "From the umpire");
        wire_set_text(drawn, "note", due.text);
    } else if (dispatch->state == RECEIVED) {
        wire_set_format(drawn, "title", "From %s", layout->seat_names[dispatch->from]);
        wire_set_format(drawn, "note", "Written %s, arrived %s", written.text, due.text);
    } else {
        wire_set_format(drawn, "title", "To %s", layout->seat_names[dispatch->to]);
        wire_set_format(drawn, "note", "Written %s", written.text);
    }
    if (copy->turn > 0) {
        offer_changes(copy, drawn);
    }
}

static void draw_arrow(json_t *marks, const void *layout, const void *record) {
    const Dispatch *order = record;
    json_t *mark = dispatch_draw_arrow(layout, order, order->start, marks);
    wire_set_text(mark, "kind", order->state == DRAFTED ? "draft" : "order");
}

static void view_folder(Viewpoint seen, View *view) {
    bool writes = seen.board->stage == STAGE_PLAY && seats_hold(kriegsspiel_writers(seen.board), seen.seat);
    View *dispatches = view_object(view_object(view, "couriers"), "dispatches");
    FOR_DISPATCHES(dispatch, (const Folder *)seen.way) {
        const Contact *piece = dispatch->kind == AN_ORDER ? chart_find(seen.chart, dispatch->piece) : NULL;
        CopyRecord *copy = VIEW_PART(dispatches, draw_copy, seen.layout, CopyRecord);
        memcpy(&copy->dispatch, dispatch, sizeof *dispatch);
        copy->name = piece != NULL ? contact_name(seen.layout, piece) : "A lost piece";
        copy->turn = writes && dispatch->state == DRAFTED ? seen.board->conditions.turn : 0;
        if (dispatch->count > 0) {
            VIEW_PART_FROM(view_object(view, "marks"), draw_arrow, seen.layout, *dispatch);
        }
    }
}

typedef struct {
    int turn;
    bool is_blank;
} SendRecord;

static void draw_send(json_t *options, const void *fixed, const void *record) {
    (void)fixed;
    const SendRecord *send = record;
    json_t *answer = json_object();
    json_t *option = wire_option(answer, KRIEGSSPIEL_SEND.name, "Send your orders",
                                 "You can take them back until everybody has sent theirs.");
    wire_set_int(wire_object(option, "command"), "turn", send->turn);
    wire_set_flag(option, "primary", true);
    if (send->is_blank) {
        wire_set_text(option, "confirm", "You have written no orders for your pieces.");
    }
    json_array_extend(options, wire_list(answer, "options"));
    json_decref(answer);
}

static void view_send(Viewpoint seen, View *prompt) {
    SendRecord *send = VIEW_PART(view_list(prompt, "options"), draw_send, NULL, SendRecord);
    send->turn = seen.board->conditions.turn;
    send->is_blank = true;
    FOR_DISPATCHES(dispatch, (const Folder *)seen.way) {
        send->is_blank &= dispatch->kind != AN_ORDER && dispatch->state != DRAFTED;
    }
}

void kriegsspiel_view_waiting(const Board *board, View *view) {
    Seats writers = kriegsspiel_writers(board);
    open_view_waiting(board, view, writers != 0 ? writers : seats_only(UMPIRE),
                      board->stage == STAGE_DEPLOYMENT ? "deploy"
                      : writers != 0                   ? "write orders"
                                                       : "publish the turn");
}

void kriegsspiel_view(Viewpoint seen, View *view) {
    bool deploys = seen.board->stage == STAGE_DEPLOYMENT;
    if (seen.side != NONE && !deploys) {
        view_folder(seen, view);
    }
    if (seen.board->stage == STAGE_OVER) {
        return;
    }
    if (seen.side != NONE && seats_hold(kriegsspiel_writers(seen.board), seen.seat)) {
        View *prompt = open_view_prompt(seen, view, deploys ? "deploy" : "orders",
                                        deploys ? "Deploy your pieces, then say that you are ready."
                                                : "Pick a piece and draw its order. Then send your orders.");
        if (!deploys) {
            view_send(seen, prompt);
        }
        if (deploys || !seen.layout->seating.umpired) {
            open_view_reserves(seen, prompt);
        }
    }
    kriegsspiel_view_waiting(seen.board, view);
}
