// The first way to play: players move their own pieces, all at once or a side at a time.
#include "server/rules/open/known/view.h"

static Seats awaited(const Board *board) {
    Seats unfinished = board_players(board) & ~board->done;
    if (board->stage == STAGE_PLAY && board->layout->options.in_turns && unfinished != 0) {
        return unfinished & seating_mates(board->layout->seating, seats_first(unfinished));
    }
    return unfinished;
}

static void status(const Board *board, GameStatus *status) {
    Seats seats = awaited(board);
    FOR_SEATS_IN (seat, seats) {
        status->awaited[seat] = true;
    }
}

static bool may_finish(Viewpoint seen, Stage stage, Refusal *refusal) {
    return open_is_awaited(seen, refusal) &&
           (seen.board->stage == stage ||
            refuse(refusal, "illegal", stage == STAGE_PLAY ? "Play has not begun." : "Deployment is over."));
}

static bool check_ready(Viewpoint seen, Order *order, Refusal *refusal) {
    (void)order;
    return may_finish(seen, STAGE_DEPLOYMENT, refusal);
}

static void offer_ready(Viewpoint seen, const Contact *piece, json_t *answer) {
    if (may_finish(seen, STAGE_DEPLOYMENT, UNHEARD)) {
        json_t *option = open_option(answer, &OPEN_READY, piece, "Ready", NULL);
        wire_set_text(option, "hint", "What you have not placed can be brought on later.");
        wire_set_flag(option, "primary", true);
    }
}

const Verb OPEN_READY = {"ready", 0, NULL, check_ready, offer_ready, NULL, open_suggest_nothing};

static bool check_end_turn(Viewpoint seen, Order *order, Refusal *refusal) {
    (void)order;
    return may_finish(seen, STAGE_PLAY, refusal);
}

static void offer_end_turn(Viewpoint seen, const Contact *piece, json_t *answer) {
    if (may_finish(seen, STAGE_PLAY, UNHEARD)) {
        wire_set_flag(open_option(answer, &OPEN_END_TURN, piece, "End turn", NULL), "primary", true);
    }
}

const Verb OPEN_END_TURN = {"end_turn", 0, NULL, check_end_turn, offer_end_turn, NULL, open_suggest_nothing};

static void fill_view(Viewpoint seen, View *view) {
    if (seen.board->stage == STAGE_OVER) {
        return;
    }
    bool deploys = seen.board->stage == STAGE_DEPLOYMENT;
    Seats seats = awaited(seen.board);
    if (seen.side != NONE && seats_hold(seats, seen.seat)) {
        View *prompt = open_view_prompt(seen, view, deploys ? "deploy" : "move",
                                        deploys ? "Deploy your pieces, then say that you are ready."
                                                : "Move your pieces, then end your turn.");
        open_view_reserves(seen, prompt);
    }
    open_view_waiting(seen.board, view, seats, deploys ? "deploy" : "move");
}

static const Verb *const VERBS[] = {
    &OPEN_MOVE, &OPEN_PLACE,  &OPEN_READY,  &OPEN_END_TURN, &OPEN_FACE,   &OPEN_DOOR,
    &OPEN_PACK, &OPEN_UNPACK, &OPEN_REVEAL, &OPEN_CONCEAL,  &OPEN_REMOVE, &OPEN_NUMBER,
    &OPEN_EDIT, &OPEN_ROLL,   &OPEN_MARKER, &OPEN_TEMPLATE, &OPEN_FINISH, NULL,
};

const WayKnown TURNS_KNOWN = {.verbs = VERBS, .status = status, .view = fill_view};
