// Answers to `options`, `preview` and `sight`.
#include "server/rules/skirmish/known/fog.h"
#include "server/rules/skirmish/known/stakes.h"
#include "server/rules/skirmish/known/view.h"

enum { WORD_BYTES = 40 };

static void offer_standing_down(json_t *answer, Known known, Piece piece) {
    Deed deed = {.verb = &STAND_DOWN, .seat = known.seat, .man = piece.index};
    if (piece.kind == FIGURE && deed_is_legal(known, &deed)) {
        json_t *option = wire_option(answer, STAND_DOWN.name, "Stand down", "He goes into the fog instead.");
        wire_set_text(wire_object(option, "command"), "man", piece_handle(piece).text);
    }
}

static void answer_options(json_t *answer, Known known, Field query) {
    Piece piece = piece_named(known.board, field_text(field_at(query, "piece"), WORD_BYTES));
    if (piece.kind == NO_PIECE) {
        refuse(query.refusal, "unknown_piece", "There is no such piece in play.");
    } else if (piece_in_play(known.board, piece)) {
        view_offer_deeds(answer, known, piece);
    } else {
        offer_standing_down(answer, known, piece);
    }
    wire_list(answer, "options");
}

static void answer_preview(json_t *answer, Known known, Field query) {
    Deed deed;
    if (!deed_read(known, field_at(query, "command"), &deed)) {
        return;
    }
    if (deed.verb->preview != NULL) {
        deed.verb->preview(known, &deed, answer);
    } else if (deed.verb->intent != NULL) {
        wire_set_format(answer, "text", "%s.", deed_intent(known.board, &deed).text);
    }
    stakes_foretell(known, &deed, answer);
}

static void answer_sight(json_t *answer, Known known, Field query) {
    Point from = board_read_point(known.board, field_at(query, "from"));
    Point to = board_read_point(known.board, field_at(query, "to"));
    Fog fog = fog_between(known.board, from, to);
    wire_set_text(answer, "text", fog_describe(known.board, &fog).text);
    tally_show(answer, &fog.obscurity);
    fog_show(answer, known.board, &fog);
}

json_t *view_answer(Known known, Field query) {
    const char *ask = field_text(field_at(query, "ask"), WORD_BYTES);
    json_t *answer = json_object();
    if (text_equal(ask, "options")) {
        answer_options(answer, known, query);
    } else if (text_equal(ask, "preview")) {
        answer_preview(answer, known, query);
    } else if (text_equal(ask, "sight")) {
        answer_sight(answer, known, query);
    } else {
        refuse(query.refusal, "unknown_query",
               "There is no query called \"%s\". Ask for options, preview or sight.", ask);
    }
    if (refused(query.refusal)) {
        json_decref(answer);
        return NULL;
    }
    return answer;
}
