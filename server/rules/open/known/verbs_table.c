// Markers, dice, templates and agreeing the result, none of which waits for a turn.
#include "common/spelling.h"
#include "server/rules/open/known/card.h"
#include "server/rules/open/known/verb.h"
#include "server/tabletop/dice_notation.h"

enum { NOTATION_MAX = 80, PURPOSE_MAX = 120 };

static bool is_short(const Order *order, int most, Refusal *refusal) {
    return order->text == NULL || (text_characters(order->text) <= most && text_is_plain(order->text)) ||
           refuse(refusal, "bad_field", "That must be one line of at most %d characters.", most);
}

static void ask_text(json_t *option, const char *text, int most) {
    json_t *input = wire_input(option, "text", "text", text);
    wire_set_int(input, "max", most);
    wire_set_flag(input, "optional", true);
}

static bool check_marker(Viewpoint seen, Order *order, Refusal *refusal) {
    const SpottingTable *rules = &seen.layout->rules;
    order->chosen = spelling_index(order->choice, rules->kind_words);
    if (order->chosen == NONE || rules->kinds[order->chosen].class != CLASS_MARKER) {
        return refuse(refusal, "illegal", "There is no such kind of marker.");
    }
    int added = 0;
    FOR_CONTACTS (piece, seen.chart) {
        added += (piece->marks & IS_ADDED) != 0;
    }
    if (order->text != NULL) {
        field_name(field_at(field_form(order->json, refusal), "text"), CARD_NAME_MAX);
    }
    return (seen.board->stage == STAGE_PLAY || refuse(refusal, "illegal", "Play has not begun.")) &&
           (added < MARKERS_MAX ||
            refuse(refusal, "illegal", "Your side has %d markers down. Remove one first.", MARKERS_MAX)) &&
           (order->text == NULL || !refused(refusal));
}

static void offer_marker_of(const char *word, const Kind *kind, bool secret, json_t *answer) {
    Phrase label = phrase("%s%s", kind->name, secret ? ", to be spotted" : "");
    json_t *option = open_option(answer, &OPEN_MARKER, NULL, label.text, "Put down a marker");
    wire_set_text(wire_object(option, "command"), "kind", word);
    wire_set_flag(wire_object(option, "command"), "secret", secret);
    wire_input(option, "point", "to", "Pick its place.");
    if (!kind->blocks) {
        ask_text(option, "What does it say?", CARD_NAME_MAX);
    }
}

static void offer_marker(Viewpoint seen, const Contact *piece, json_t *answer) {
    (void)piece;
    const SpottingTable *rules = &seen.layout->rules;
    for (int kind = 0; kind < rules->kind_count && seen.board->stage == STAGE_PLAY; kind++) {
        if (rules->kinds[kind].class == CLASS_MARKER) {
            offer_marker_of(rules->kind_words[kind], &rules->kinds[kind], false, answer);
            offer_marker_of(rules->kind_words[kind], &rules->kinds[kind], true, answer);
        }
    }
}

const Verb OPEN_MARKER = {"marker", NEEDS_PATH, "kind", check_marker, offer_marker, NULL, NULL};

static bool check_roll(Viewpoint seen, Order *order, Refusal *refusal) {
    (void)seen;
    return throw_read(order->choice, &(Throw){0}, refusal) && is_short(order, PURPOSE_MAX, refusal);
}

static void offer_roll(Viewpoint seen, const Contact *piece, json_t *answer) {
    (void)seen;
    for (int secret = 0; secret <= 1; secret++) {
        json_t *option =
            open_option(answer, &OPEN_ROLL, piece, secret ? "Roll in secret" : "Roll dice", NULL);
        wire_set_flag(wire_object(option, "command"), "secret", secret);
        wire_set_int(wire_input(option, "text", "dice", "Which dice? For example 2d6+1, d100 or 4d6kh3."),
                     "max", NOTATION_MAX);
        ask_text(option, "What for?", PURPOSE_MAX);
    }
}

static void suggest_roll(Viewpoint seen, Rng *rng, Order *order) {
    (void)seen;
    order->choice = "2d6";
    order->secret = rng_below(rng, 2) == 0;
}

const Verb OPEN_ROLL = {"roll", 0, "dice", check_roll, offer_roll, NULL, suggest_roll};

static bool check_template(Viewpoint seen, Order *order, Refusal *refusal) {
    order->chosen = spelling_index(order->choice, seen.layout->rules.template_words);
    return order->chosen != NONE || refuse(refusal, "illegal", "There is no such template.");
}

static void offer_template(Viewpoint seen, const Contact *piece, json_t *answer) {
    const SpottingTable *rules = &seen.layout->rules;
    for (int i = 0; i < rules->template_count; i++) {
        json_t *option =
            open_option(answer, &OPEN_TEMPLATE, piece, rules->templates[i].name, "Lay a template");
        wire_set_text(wire_object(option, "command"), "template", rules->template_words[i]);
        if (rules->templates[i].shape == CIRCLE_TEMPLATE) {
            wire_input(option, "point", "to", "Pick its middle.");
        } else {
            json_t *input =
                wire_input(option, "points", "path", "Pick where it starts, and what it points at.");
            wire_set_int(input, "min", 2);
            wire_set_int(input, "max", 2);
        }
    }
}

void open_measure_template(Viewpoint seen, int template, Segment line, json_t *answer) {
    const Template *laid = &seen.layout->rules.templates[template];
    template_draw(laid, line, wire_mark(answer, "template"));
    json_t *facts = wire_object(answer, "facts");
    wire_list(facts, "pieces");
    FOR_CONTACTS (piece, seen.chart) {
        if (piece->presence == ON_TABLE && template_covers(laid, line, piece->at)) {
            wire_append_text(facts, "pieces", open_handle_text(piece->handle).text);
            wire_append_text(answer, "lines",
                             phrase("%s is under it.", contact_name(seen.layout, piece)).text);
        }
    }
}

static void preview_template(Viewpoint seen, const Order *order, json_t *answer) {
    open_measure_template(seen, order->chosen, (Segment){order->path[0], order->path[order->count - 1]},
                          answer);
}

const Verb OPEN_TEMPLATE = {"template",     NEEDS_PATH,       "template", check_template,
                            offer_template, preview_template, NULL};

// Allies win together, so a result names the first of them.
static bool check_finish(Viewpoint seen, Order *order, Refusal *refusal) {
    int side = spelling_index(order->choice, seen.layout->roles);
    order->chosen = side != NONE ? __builtin_ctz(seen.layout->allies[side]) : DRAWN;
    return side != NONE || text_equal(order->choice, "draw") ||
           refuse(refusal, "bad_field", "The winner must be a side's role, or \"draw\".");
}

Phrase open_result_text(const Layout *layout, int winner) {
    if (winner == DRAWN) {
        return phrase("a draw");
    }
    bool alone = layout->allies[winner] == sides_only(winner);
    return phrase("a victory for %s%s", layout->names[winner], alone ? "" : " and its allies");
}

static void offer_result(Viewpoint seen, int winner, json_t *answer) {
    Phrase result = open_result_text(seen.layout, winner);
    json_t *option =
        open_option(answer, &OPEN_FINISH, NULL, phrase("Call it %s", result.text).text, "End the game");
    wire_set_text(wire_object(option, "command"), "winner",
                  winner == DRAWN ? "draw" : seen.layout->roles[winner]);
    wire_set_format(option, "confirm", "The game ends as %s once every side has said the same.", result.text);
    wire_set_flag(option, "current", seen.board->results[seen.side] == winner + 1);
}

static void offer_finish(Viewpoint seen, const Contact *piece, json_t *answer) {
    (void)piece;
    if (seen.board->stage != STAGE_PLAY) {
        return;
    }
    for (int side = 0; side < seen.layout->side_count; side++) {
        if (__builtin_ctz(seen.layout->allies[side]) == side) {
            offer_result(seen, side, answer);
        }
    }
    offer_result(seen, DRAWN, answer);
}

// The computer knows no rules to judge a result by, so it agrees with whoever names one.
static void suggest_finish(Viewpoint seen, Rng *rng, Order *order) {
    (void)rng;
    for (int side = 0; side < seen.layout->side_count; side++) {
        int winner = seen.board->results[side] - 1;
        if (winner != NONE && seen.board->results[side] != seen.board->results[seen.side]) {
            order->choice = winner == DRAWN ? "draw" : seen.layout->roles[winner];
        }
    }
}

const Verb OPEN_FINISH = {"finish", 0, "winner", check_finish, offer_finish, NULL, suggest_finish};
