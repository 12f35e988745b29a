// The real table's verbs, status and view.
#include "server/rules/open/known/real_table.h"

Seats real_awaited(const Board *board) {
    Seats unfinished = board_players(board) & ~board->done;
    return unfinished != 0 || board->stage != STAGE_PLAY ? unfinished : board_players(board);
}

static void status(const Board *board, GameStatus *status) {
    Seats awaited = real_awaited(board);
    FOR_SEATS_IN (seat, awaited) {
        status->awaited[seat] = true;
    }
}

static bool may_end_turn(Viewpoint seen, Refusal *refusal) {
    return real_is_in_play(seen, refusal) &&
           (seats_hold(real_awaited(seen.board), seen.seat) ||
            refuse(refusal, "not_your_turn", "Your side ended the last turn."));
}

static bool check_end_turn(Viewpoint seen, Order *order, Refusal *refusal) {
    (void)order;
    return may_end_turn(seen, refusal);
}

static void offer_end_turn(Viewpoint seen, const Contact *piece, json_t *answer) {
    if (may_end_turn(seen, UNHEARD)) {
        open_option(answer, &REAL_END_TURN, piece, real_rules(seen.layout)->turn_label, NULL);
    }
}

const Verb REAL_END_TURN = {"end_turn", 0, NULL, check_end_turn, offer_end_turn, NULL, open_suggest_nothing};

const char *real_seal_name(const Layout *layout, int seal) {
    return seal == COUNTERS_SEAL ? "*counters" : layout->roles[seal];
}

static void draw_rules(json_t *table, const void *fixed, const void *record) {
    (void)record;
    const Layout *layout = fixed;
    for (int side = 0; side < layout->side_count; side++) {
        if (sides_hold(real_rules(layout)->defenders, side)) {
            wire_append_text(table, "defenders", layout->roles[side]);
        }
    }
    for (int kind = 0; kind < layout->rules.kind_count; kind++) {
        if (real_is_works(layout, kind)) {
            wire_append_text(table, "works", layout->rules.kind_words[kind]);
        }
    }
}

static void draw_seals(json_t *view, const void *layout, const void *record) {
    const RealBoard *board = record;
    for (int seal = 0; seal < SEALS; seal++) {
        if (board->seals[seal].first[0] != '\0') {
            json_t *drawn = wire_object(wire_object(view, "seals"), real_seal_name(layout, seal));
            wire_set_text(drawn, "commitment", board->seals[seal].first);
            wire_set_text(drawn, "latest", board->seals[seal].latest);
            wire_set_int(drawn, "stamps", board->stamps);
        }
    }
}

static void draw_proposal(json_t *table, const void *fixed, const void *record) {
    const Layout *layout = fixed;
    int winner = *(const int *)record;
    json_t *option = wire_object(table, "proposal");
    wire_set_format(option, "label", "Agree to end the game as %s", open_result_text(layout, winner).text);
    wire_set_text(wire_object(option, "command"), "verb", OPEN_FINISH.name);
    wire_set_text(wire_object(option, "command"), "winner", winner == DRAWN ? "draw" : layout->roles[winner]);
}

// A result that another side has named, and this one has not.
static void view_proposal(Viewpoint seen, View *table) {
    for (int side = 0; side < seen.layout->side_count && seen.side != NONE; side++) {
        int result = seen.board->results[side];
        if (result != 0 && result != seen.board->results[seen.side]) {
            *VIEW_PART(table, draw_proposal, seen.layout, int) = result - 1;
            return;
        }
    }
}

static void view_prompt(Viewpoint seen, View *view) {
    const CounterRules *counters = &real_rules(seen.layout)->counters;
    if (seen.board->stage == STAGE_PLAY) {
        open_view_prompt(seen, view, "ask",
                         counters->count > 0 ? "Pick a counter to look under."
                                             : "Pick a place to ask about.");
    } else if (counters->count > 0) {
        open_view_prompt(seen, view, "deploy", "Post your guards, then seal.");
    } else {
        open_view_reserves(seen,
                           open_view_prompt(seen, view, "deploy", "Deploy your pieces, then seal them."));
    }
}

static void fill_view(Viewpoint seen, View *view) {
    const RealBoard *board = seen.board->way;
    View *table = view_object(view, "real_table");
    view_part(table, draw_rules, seen.layout, 0);
    real_view_counters(seen, table);
    VIEW_PART_FROM(view, draw_seals, seen.layout, *board);
    if (seen.board->stage == STAGE_OVER) {
        return;
    }
    view_flag(table, "firing", board->firing_until > 0 && seen.board->conditions.turn <= board->firing_until);
    view_proposal(seen, table);
    Seats awaited = real_awaited(seen.board);
    if (seen.side != NONE && seats_hold(awaited, seen.seat)) {
        view_prompt(seen, view);
    }
    open_view_waiting(seen.board, view, awaited,
                      seen.board->stage == STAGE_PLAY ? "play" : "deploy and seal");
}

static bool answer(Viewpoint seen, Field query, json_t *answer) {
    const char *ask = json_string_value(field_at(query, "ask").json);
    if (text_equal(ask, "place")) {
        real_answer_place(seen, query, answer);
    } else if (text_equal(ask, "counter")) {
        real_answer_counter(seen, query, answer);
    }
    return text_equal(ask, "place") || text_equal(ask, "counter");
}

static const Verb *const VERBS[] = {
    &REAL_ASK,  &REAL_LOOK,   &REAL_TURN_OVER, &REAL_PLACE,  &REAL_GUARD, &REAL_SEAL,
    &REAL_MOVE, &REAL_FIRE,   &REAL_AMBUSH,    &OPEN_REVEAL, &REAL_HIDE,  &REAL_FACE,
    &REAL_DOOR, &OPEN_REMOVE, &REAL_END_TURN,  &OPEN_FINISH, NULL,
};

const WayKnown REAL_TABLE_KNOWN = {.verbs = VERBS, .status = status, .view = fill_view, .answer = answer};
