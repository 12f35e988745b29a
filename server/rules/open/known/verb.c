#include "server/rules/open/known/verb.h"

#include "server/rules/open/known/card.h"

#include <assert.h>

enum { WORD_BYTES = 120, TRIES_EACH = 8 };

static_assert(sizeof(Order) <= COMMAND_SIZE, "The engine must have room.");

// NOLINTNEXTLINE(bugprone-macro-parentheses): it declares `verb`
#define FOR_VERBS(verb, layout) for (const Verb *const *verb = (layout)->way->verbs; *verb != NULL; verb++)

GameStatus open_status(const void *public) {
    const Board *board = public;
    GameStatus status = {.phase = board->stage == STAGE_OVER   ? PHASE_OVER
                                  : board->stage == STAGE_PLAY ? PHASE_PLAY
                                                               : PHASE_SETUP};
    if (board->stage == STAGE_DEPLOYMENT || board->stage == STAGE_PLAY) {
        board->layout->way->status(board, &status);
    }
    return status;
}

bool open_is_awaited(Viewpoint seen, Refusal *refusal) {
    return open_status(seen.board).awaited[seen.seat] ||
           refuse(refusal, "not_your_turn", "It is not your turn.");
}

static void read_path(Order *order, Field command, bool needed) {
    Field path = field_at(command, "path");
    if (field_present(path)) {
        order->count = field_list(path, 1, PATH_POINTS_MAX);
        for (int i = 0; i < order->count; i++) {
            order->path[i] = field_point(field_item(path, i));
        }
    } else if (needed || field_present(field_at(command, "to"))) {
        order->path[order->count++] = field_point(field_at(command, "to"));
    }
}

void order_read(Order *order, Field command, unsigned needs) {
    Field text = field_at(command, "text");
    Field number = field_at(command, "number");
    Field facing = field_at(command, "facing");
    read_path(order, command, (needs & NEEDS_PATH) != 0);
    order->facing = field_present(facing) ? field_int(facing, 0, FULL_CIRCLE) % FULL_CIRCLE : NONE;
    order->number = needs & NEEDS_NUMBER || field_present(number)
                        ? field_int(number, -CARD_VALUE_MAX, CARD_VALUE_MAX)
                        : 0;
    order->secret = field_flag_or(field_at(command, "secret"), false);
    bool is_blank = !field_present(text) || text_equal(json_string_value(text.json), "");
    order->text = needs & NEEDS_TEXT || !is_blank ? field_prose(text, ORDER_TEXT_MAX) : NULL;
    order->json = command.json;
}

static Handle read_handle(Field field, bool needed) {
    return needed || field_present(field) ? open_handle_read(field_text(field, WORD_BYTES)) : 0;
}

bool open_decode(Outlook outlook, const json_t *json, AnyCommand *command, Refusal *refusal) {
    Field root = field_form(json, refusal);
    Order *order = (Order *)command;
    *order = (Order){0};
    const char *name = field_text(field_at(root, "verb"), WORD_BYTES);
    FOR_VERBS (verb, open_viewpoint(outlook).layout) {
        order->verb = text_equal((*verb)->name, name) ? *verb : order->verb;
    }
    if (order->verb == NULL) {
        return refuse(refusal, "unknown_verb", "This game has no order called \"%s\".", name);
    }
    order->piece = read_handle(field_at(root, "piece"), (order->verb->needs & NEEDS_PIECE) != 0);
    order->target = read_handle(field_at(root, "target"), (order->verb->needs & NEEDS_TARGET) != 0);
    if (order->verb->choice_key != NULL) {
        order->choice = field_text(field_at(root, order->verb->choice_key), WORD_BYTES);
    }
    order_read(order, root, order->verb->needs);
    return !refused(refusal);
}

json_t *open_encode(Outlook outlook, const AnyCommand *command) {
    (void)outlook;
    const Order *order = (const Order *)command;
    if (order->json != NULL) {
        return json_deep_copy(order->json);
    }
    json_t *json = json_pack("{ss}", "verb", order->verb->name);
    wire_set_text(json, "piece", order->piece != 0 ? open_handle_text(order->piece).text : NULL);
    wire_set_text(json, "target", order->target != 0 ? open_handle_text(order->target).text : NULL);
    if (order->count == 1) {
        wire_set_point(json, "to", order->path[0]);
    }
    for (int i = 0; i < order->count && order->count > 1; i++) {
        json_array_append_new(wire_list(json, "path"), wire_point(order->path[i]));
    }
    if (order->facing != NONE) {
        wire_set_int(json, "facing", order->facing);
    }
    if (order->verb->needs & NEEDS_NUMBER || order->number != 0) {
        wire_set_int(json, "number", order->number);
    }
    if (order->verb->choice_key != NULL) {
        wire_set_text(json, order->verb->choice_key, order->choice);
    }
    wire_set_text(json, "text", order->text);
    wire_set_flag(json, "secret", order->secret);
    return json;
}

bool open_commands(Viewpoint seen, const Contact *piece) {
    return piece->handle < 0 && (piece->commander == seen.seat || piece->commander == NO_SEAT);
}

static bool check_piece(Viewpoint seen, Handle handle, Refusal *refusal) {
    const Contact *piece = chart_find(seen.chart, handle);
    if (piece == NULL) {
        return refuse(refusal, "illegal", "There is no such piece.");
    }
    return open_commands(seen, piece) || refuse(refusal, "illegal", "That piece is not yours to order.");
}

bool order_is_on_table(const Layout *layout, const Order *order, Refusal *refusal) {
    for (int i = 0; i < order->count; i++) {
        if (!box_holds(layout->terrain.table, order->path[i])) {
            return refuse(refusal, "off_table", "That is off the table.");
        }
    }
    return true;
}

static bool is_allowed(Viewpoint seen, const Verb *verb) {
    return seen.layout->way->allows == NULL || seen.layout->way->allows(seen.board, verb);
}

bool order_check(Viewpoint seen, Order *order, Refusal *refusal) {
    if (seen.side == NONE || seats_hold(seen.board->left, seen.seat)) {
        return refuse(refusal, "illegal", "You have no pieces in this game.");
    }
    if (seen.board->stage == STAGE_UNSTARTED || seen.board->stage == STAGE_OVER) {
        return refuse(refusal, "illegal", "The game is not being played.");
    }
    if (!is_allowed(seen, order->verb)) {
        return refuse(refusal, "illegal", "In this game that is left to the umpire.");
    }
    order->seat = seen.seat;
    order->side = seen.side;
    return (!(order->verb->needs & NEEDS_PIECE) || check_piece(seen, order->piece, refusal)) &&
           order_is_on_table(seen.layout, order, refusal) && order->verb->check(seen, order, refusal);
}

bool open_check(Outlook outlook, const AnyCommand *command, CheckedCommand *checked, Refusal *refusal) {
    Order *order = (Order *)checked;
    *order = *(const Order *)command;
    return order_check(open_viewpoint(outlook), order, refusal);
}

static Handle random_piece(Viewpoint seen, Rng *rng) {
    Handle picked = 0;
    int count = 0;
    FOR_CONTACTS (piece, seen.chart) {
        picked = open_commands(seen, piece) && rng_below(rng, ++count) == 0 ? piece->handle : picked;
    }
    return picked;
}

static bool suggest(Viewpoint seen, const Verb *verb, Rng *rng, Order *order) {
    *order = (Order){verb, verb->needs & NEEDS_PIECE ? random_piece(seen, rng) : 0, .facing = NONE};
    if (verb->suggest == NULL || (verb->needs & NEEDS_PIECE && order->piece == 0)) {
        return false;
    }
    verb->suggest(seen, rng, order);
    Order checked = *order;
    return (verb->choice_key == NULL || order->choice != NULL) && order_check(seen, &checked, UNHEARD);
}

int open_legal_actions(Outlook outlook, Rng *rng, AnyCommand *commands, int room) {
    Viewpoint seen = open_viewpoint(outlook);
    const Verb *const *verbs = seen.layout->way->verbs;
    int verb_count = 0;
    while (verbs[verb_count] != NULL) {
        verb_count++;
    }
    if (seen.side == NONE || !open_is_awaited(seen, UNHEARD)) {
        return 0;
    }
    int count = 0;
    for (int i = 0; i < TRIES_EACH * verb_count && count < room; i++) {
        const Verb *verb = verbs[rng_below(rng, 2) == 0 ? 0 : rng_below(rng, verb_count)];
        count += suggest(seen, verb, rng, (Order *)&commands[count]);
    }
    for (int i = 0; i < verb_count && count == 0 && room > 0; i++) {
        count += suggest(seen, verbs[i], rng, (Order *)commands);
    }
    return count;
}

json_t *open_option(json_t *answer, const Verb *verb, const Contact *piece, const char *label,
                    const char *group) {
    json_t *option = wire_option(answer, verb->name, label, NULL);
    wire_set_text(option, "group", group);
    if (piece != NULL) {
        wire_set_text(wire_object(option, "command"), "piece", open_handle_text(piece->handle).text);
    }
    return option;
}

void open_offer(Viewpoint seen, const Contact *piece, json_t *answer) {
    if (seen.side == NONE || seats_hold(seen.board->left, seen.seat) ||
        seen.board->stage == STAGE_UNSTARTED || seen.board->stage == STAGE_OVER ||
        (piece != NULL && !open_commands(seen, piece))) {
        return;
    }
    FOR_VERBS (verb, seen.layout) {
        if ((*verb)->offer != NULL && is_allowed(seen, *verb) &&
            (piece != NULL) == (((*verb)->needs & NEEDS_PIECE) != 0)) {
            (*verb)->offer(seen, piece, answer);
        }
    }
}

void open_suggest_nothing(Viewpoint seen, Rng *rng, Order *order) {
    (void)seen;
    (void)rng;
    (void)order;
}
