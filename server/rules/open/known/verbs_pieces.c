// What a player may do to his own pieces at any time, as the players' own rules call for it.
#include "server/rules/open/known/card.h"
#include "server/rules/open/known/verb.h"

static bool check_edit(Viewpoint seen, Order *order, Refusal *refusal) {
    (void)seen;
    json_decref(card_edited(NULL, NULL, field_form(order->json, refusal)));
    return !refused(refusal);
}

static void offer_edit(Viewpoint seen, const Contact *piece, json_t *answer) {
    (void)seen;
    card_offer_edits(piece->face, piece->back, open_handle_text(piece->handle).text, answer);
}

const Verb OPEN_EDIT = {"edit", NEEDS_PIECE, NULL, check_edit, offer_edit, NULL, NULL};

static bool check_number(Viewpoint seen, Order *order, Refusal *refusal) {
    const Contact *piece = chart_find(seen.chart, order->piece);
    return card_takes_number(piece->face, piece->back, order->choice, refusal);
}

static void offer_number(Viewpoint seen, const Contact *piece, json_t *answer) {
    (void)seen;
    card_offer_numbers(piece->face, piece->back, open_handle_text(piece->handle).text, answer);
}

const Verb OPEN_NUMBER = {"number", NEEDS_PIECE | NEEDS_NUMBER, "label", check_number, offer_number, NULL,
                          NULL};

static bool may_reveal(Viewpoint seen, const Contact *piece, Refusal *refusal) {
    if (seen.board->stage != STAGE_PLAY || piece->presence != ON_TABLE) {
        return refuse(refusal, "illegal", "Only a piece on the table can be revealed, once play has begun.");
    }
    return !(piece->marks & IS_REVEALED) || refuse(refusal, "illegal", "Everybody sees it already.");
}

static bool check_reveal(Viewpoint seen, Order *order, Refusal *refusal) {
    return may_reveal(seen, chart_find(seen.chart, order->piece), refusal);
}

static void offer_reveal(Viewpoint seen, const Contact *piece, json_t *answer) {
    if (may_reveal(seen, piece, UNHEARD)) {
        wire_set_text(open_option(answer, &OPEN_REVEAL, piece, "Reveal", NULL), "confirm",
                      "Everybody will see it, with its name and its public notes.");
    }
}

const Verb OPEN_REVEAL = {"reveal", NEEDS_PIECE,         NULL, check_reveal, offer_reveal,
                          NULL,     open_suggest_nothing};

static bool check_conceal(Viewpoint seen, Order *order, Refusal *refusal) {
    return chart_find(seen.chart, order->piece)->marks & IS_REVEALED ||
           refuse(refusal, "illegal", "That piece is not revealed.");
}

static void offer_conceal(Viewpoint seen, const Contact *piece, json_t *answer) {
    (void)seen;
    if (piece->marks & IS_REVEALED) {
        open_option(answer, &OPEN_CONCEAL, piece, "Stop revealing it", NULL);
    }
}

const Verb OPEN_CONCEAL = {"conceal", NEEDS_PIECE,         NULL, check_conceal, offer_conceal,
                           NULL,      open_suggest_nothing};

static bool check_remove(Viewpoint seen, Order *order, Refusal *refusal) {
    (void)order;
    return seen.board->stage == STAGE_PLAY || refuse(refusal, "illegal", "Play has not begun.");
}

static void offer_remove(Viewpoint seen, const Contact *piece, json_t *answer) {
    if (seen.board->stage == STAGE_PLAY) {
        wire_set_format(open_option(answer, &OPEN_REMOVE, piece, "Remove", NULL), "confirm",
                        "%s leaves the game for good.", contact_name(seen.layout, piece));
    }
}

const Verb OPEN_REMOVE = {"remove", NEEDS_PIECE, NULL, check_remove, offer_remove, NULL, NULL};
