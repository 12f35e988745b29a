// What a player of a Kriegsspiel may say. None of it touches the table, or depends on what the umpire has
// done.
#include "server/rules/open/known/kriegsspiel.h"

#include "server/rules/open/known/view.h"

enum { RANDOM_ARROW = 12 * INCH };

static void status(const Board *board, GameStatus *status) {
    Seats writers = kriegsspiel_writers(board);
    FOR_SEATS_IN (seat, writers) {
        status->awaited[seat] = true;
    }
    status->awaited[UMPIRE] = writers == 0;
    status->allies_apart = !board->layout->options.shared_sight;
    if (writers != 0) {
        text_format(status->stage, sizeof status->stage, "orders %d", board->conditions.turn);
    }
}

// A command with a `turn` is never taken for a later one's.
static bool is_in_play(Viewpoint seen, const Order *order, Refusal *refusal) {
    int turn = seen.board->conditions.turn;
    if (seen.board->stage != STAGE_PLAY) {
        return refuse(refusal, "illegal", "Play has not begun.");
    }
    const json_t *given = order != NULL ? json_object_get(order->json, "turn") : NULL;
    return given == NULL || json_integer_value(given) == turn ||
           refuse(refusal, "stale", "That was meant for another turn.");
}

static bool may_write(Viewpoint seen, const Order *order, Refusal *refusal) {
    Seats writers = kriegsspiel_writers(seen.board);
    return is_in_play(seen, order, refusal) &&
           (seats_hold(writers, seen.seat) ||
            refuse(refusal, "not_your_turn", "%s",
                   writers != 0 ? "You have sent your orders. Take them back to change them."
                                : "The orders are in, and the umpire is working out the turn."));
}

static json_t *dated_option(Viewpoint seen, json_t *answer, const Verb *verb, const Contact *piece,
                            const char *label) {
    json_t *option = open_option(answer, verb, piece, label, NULL);
    wire_set_int(wire_object(option, "command"), "turn", seen.board->conditions.turn);
    return option;
}

json_t *kriegsspiel_ask_words(json_t *option, const char *text) {
    json_t *input = wire_input(option, "text", "text", text);
    wire_set_int(input, "max", DISPATCH_TEXT_MAX);
    return input;
}

static bool words_fit(const Order *order, Refusal *refusal) {
    return order->text == NULL || text_characters(order->text) <= DISPATCH_TEXT_MAX ||
           refuse(refusal, "bad_field", "What you wrote must be at most %d characters.", DISPATCH_TEXT_MAX);
}

static bool takes_orders(Viewpoint seen, const Contact *piece, Refusal *refusal) {
    return (piece->presence == ON_TABLE && seen.layout->rules.kinds[piece->kind].class != CLASS_MARKER) ||
           refuse(refusal, "illegal", "Only troops on the table take orders.");
}

static bool check_order(Viewpoint seen, Order *order, Refusal *refusal) {
    const Contact *piece = chart_find(seen.chart, order->piece);
    if (!may_write(seen, order, refusal) || !takes_orders(seen, piece, refusal) ||
        !words_fit(order, refusal)) {
        return false;
    }
    for (int i = 0; i < order->count; i++) {
        order->path[i] = ruler_snap(&seen.layout->ruler, seen.layout->terrain.table, order->path[i]);
    }
    order->chosen =
        seen.board->conditions.minutes +
        dispatch_ride(seen.layout, dispatch_headquarters(seen.layout, seen.chart, seen.seat), piece);
    const Dispatch *draft = folder_order(seen.way, order->piece, DRAFTED);
    return order->count > 0 || order->text != NULL || (draft != NULL && draft->count > 0) ||
           refuse(refusal, "illegal", "An order needs an arrow or some words.");
}

static void offer_order(Viewpoint seen, const Contact *piece, json_t *answer) {
    if (!may_write(seen, NULL, UNHEARD) || !takes_orders(seen, piece, UNHEARD)) {
        return;
    }
    json_t *option = dated_option(seen, answer, &KRIEGSSPIEL_ORDER, piece, "Draw an arrow");
    wire_set_flag(option, "primary", true);
    wire_input(option, "point", "to", "Pick where it is to go.");
    json_t *path = wire_input(dated_option(seen, answer, &KRIEGSSPIEL_ORDER, piece, "Draw a route"), "points",
                              "path", "Pick each turning, and then the end.");
    wire_set_int(path, "min", 1);
    wire_set_int(path, "max", PATH_POINTS_MAX);
    kriegsspiel_ask_words(dated_option(seen, answer, &KRIEGSSPIEL_ORDER, piece, "Write an order"),
                          "What is it to do?");
}

static void preview_order(Viewpoint seen, const Order *order, json_t *answer) {
    const Contact *piece = chart_find(seen.chart, order->piece);
    Point points[PATH_POINTS_MAX + 1] = {piece->at};
    int64_t length = 0;
    for (int i = 0; i < order->count; i++) {
        points[i + 1] = order->path[i];
        length += point_distance(points[i], points[i + 1]);
    }
    wire_set_format(answer, "text", "The order should reach it at %s.", open_time_text(order->chosen).text);
    if (order->count > 0) {
        int pace = ((const Paces *)seen.layout->way_rules)->march[piece->kind];
        Phrase march =
            pace > 0 ? phrase(": about %d min on the march", (int)((length * PACE_MINUTES + pace - 1) / pace))
                     : (Phrase){""};
        wire_append_text(answer, "lines",
                         phrase("%s%s", ruler_say(&seen.layout->ruler, (int)length).text, march.text).text);
        wire_set_line(wire_mark(answer, "path"), (Chain){points, order->count + 1});
    }
}

static void suggest_order(Viewpoint seen, Rng *rng, Order *order) {
    Point at = chart_find(seen.chart, order->piece)->at;
    for (int legs = rng_between(rng, 1, 2); order->count < legs; order->count++) {
        at.x += rng_between(rng, -RANDOM_ARROW, RANDOM_ARROW);
        at.y += rng_between(rng, -RANDOM_ARROW, RANDOM_ARROW);
        order->path[order->count] = box_nearest(seen.layout->terrain.table, at);
    }
}

const Verb KRIEGSSPIEL_ORDER = {"order",     NEEDS_PIECE,   NULL,         check_order,
                                offer_order, preview_order, suggest_order};

static Seats correspondents(Viewpoint seen) {
    return board_players(seen.board) & ~seats_only(seen.seat);
}

static bool check_letter(Viewpoint seen, Order *order, Refusal *refusal) {
    order->chosen = NO_SEAT;
    FOR_SEATS_IN (seat, correspondents(seen)) {
        order->chosen = text_equal(seen.layout->seat_roles[seat], order->choice) ? seat : order->chosen;
    }
    int drafted = 0;
    FOR_DISPATCHES(letter, (const Folder *)seen.way) {
        drafted += letter->kind == A_LETTER && letter->state == DRAFTED;
    }
    return may_write(seen, order, refusal) && words_fit(order, refusal) &&
           (order->chosen != NO_SEAT || refuse(refusal, "illegal", "A letter must be to another player.")) &&
           (drafted < LETTERS_A_TURN ||
            refuse(refusal, "illegal", "You have couriers for only %d letters a turn.", LETTERS_A_TURN));
}

static void offer_letter(Viewpoint seen, const Contact *piece, json_t *answer) {
    if (!may_write(seen, NULL, UNHEARD)) {
        return;
    }
    json_t *option = dated_option(seen, answer, &KRIEGSSPIEL_LETTER, piece, "Write a letter");
    wire_set_text(option, "hint",
                  "It goes by courier with your orders. You will not be told whether it arrives.");
    json_t *choice = wire_input(option, "choice", "recipient", "To");
    for (int enemies = 0; enemies < 2; enemies++) {
        FOR_SEATS_IN (seat, correspondents(seen)) {
            if (sides_hold(seen.layout->allies[seen.side], seen.layout->seating.sides[seat]) != enemies) {
                wire_item(choice, seen.layout->seat_roles[seat],
                          phrase("%s%s", seen.layout->seat_names[seat], enemies ? " (the enemy)" : "").text);
            }
        }
    }
    kriegsspiel_ask_words(option, "Your letter");
}

// It never writes to a person unasked, so the computer sends none.
const Verb KRIEGSSPIEL_LETTER = {"letter", NEEDS_TEXT, "recipient", check_letter, offer_letter, NULL, NULL};

static bool check_cancel(Viewpoint seen, Order *order, Refusal *refusal) {
    const Dispatch *draft = folder_find(seen.way, order->choice);
    return may_write(seen, order, refusal) &&
           ((draft != NULL && draft->state == DRAFTED) ||
            refuse(refusal, "illegal", "Only what you have written in this turn can be torn up."));
}

const Verb KRIEGSSPIEL_CANCEL = {"cancel", 0, "dispatch", check_cancel, NULL, NULL, NULL};

static bool check_send(Viewpoint seen, Order *order, Refusal *refusal) {
    return may_write(seen, order, refusal);
}

const Verb KRIEGSSPIEL_SEND = {"send", 0, NULL, check_send, NULL, NULL, open_suggest_nothing};

static bool check_recall(Viewpoint seen, Order *order, Refusal *refusal) {
    Seats writers = kriegsspiel_writers(seen.board);
    return is_in_play(seen, order, refusal) &&
           (writers != 0 || refuse(refusal, "illegal", "The couriers have gone.")) &&
           (!seats_hold(writers, seen.seat) || refuse(refusal, "illegal", "You have not sent your orders."));
}

static void offer_recall(Viewpoint seen, const Contact *piece, json_t *answer) {
    if (check_recall(seen, NULL, UNHEARD)) {
        dated_option(seen, answer, &KRIEGSSPIEL_RECALL, piece, "Take your orders back");
    }
}

const Verb KRIEGSSPIEL_RECALL = {"recall", 0, NULL, check_recall, offer_recall, NULL, NULL};

static const Verb *const VERBS[] = {
    &KRIEGSSPIEL_ORDER,  &KRIEGSSPIEL_SEND, &KRIEGSSPIEL_LETTER, &KRIEGSSPIEL_CANCEL,
    &KRIEGSSPIEL_RECALL, &OPEN_READY,       &OPEN_PLACE,         &OPEN_FACE,
    &OPEN_PACK,          &OPEN_UNPACK,      &OPEN_DOOR,          &OPEN_REMOVE,
    &OPEN_NUMBER,        &OPEN_ROLL,        &OPEN_FINISH,        NULL,
};

// The list above is in three runs: the way's own verbs; those for deploying; and what is an umpire's business
// if there is one. He may have changed the table unseen, so in play nobody else may touch it.
static bool allows(const Board *board, const Verb *verb) {
    const Verb *first_barred = board->stage == STAGE_PLAY ? &OPEN_READY : &OPEN_DOOR;
    const Verb *const *listed = VERBS;
    while (*listed != verb && *listed != first_barred) {
        listed++;
    }
    return *listed != first_barred || !board->layout->seating.umpired;
}

const WayKnown KRIEGSSPIEL_KNOWN = {
    .verbs = VERBS, .status = status, .view = kriegsspiel_view, .allows = allows};
