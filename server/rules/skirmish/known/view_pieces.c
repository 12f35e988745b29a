// The pieces on the map.
#include "server/rules/skirmish/known/ground.h"
#include "server/rules/skirmish/known/view.h"
#include "server/rules/skirmish/secret/moving.h"

void view_show_body(Jotting *part, const Body *body) {
    jot_tag(part, "dead", body->dead);
    if (body->dead) {
        return;
    }
    jot_tag(part, "wounded", body_flesh_wounds(body) > 0);
    jot_tag(part, "serious", body_serious_wounds(body) > 0);
    jot_tag(part, "out", body->knocked_out);
    jot_tag(part, "down", body->knocked_down && !body->knocked_out);
    jot_tag(part, "ducked", body->ducked);
    jot_tag(part, "recovering", body->must_recover && !body->knocked_out && !body->ducked);
    jot_int(jot_object(part, "facts"), "flesh_wounds", body_flesh_wounds(body));
    jot_int(jot_object(part, "facts"), "serious_wounds", body_serious_wounds(body));
}

Piece view_acting_piece(const Board *board) {
    if (board->depth == 0) {
        return (Piece){0};
    }
    const Turn *turn = board_turn(board);
    if (turn->question == ASK_REVEAL || turn->question == ASK_FACING) {
        return turn->question == ASK_REVEAL ? counter_piece(turn->spotted) : figure_piece(turn->revealed);
    }
    return turn->with_counter ? turn->action.piece : figure_piece(turn->man);
}

static Jotting *add_piece(Jotting *pieces, const Board *board, Piece piece, Point at) {
    static const char *const KINDS[] = {[COUNTER] = "counter", [FIGURE] = "figure", [HORSE] = "horse"};
    Jotting *part = jot_object(pieces, jot_key(pieces, piece_handle(piece).text));
    jot_word(part, "kind", KINDS[piece.kind]);
    jot_point(part, "at", at);
    jot_int(part, "size", board_rules(board)->setup.base);
    jot_text(part, "name", piece_name(board, piece).text);
    jot_tag(part, "acting", piece_is(piece, view_acting_piece(board)));
    return part;
}

static void show_condition(Jotting *part, const Board *board, Piece piece) {
    const Body *body = piece_body(board, piece);
    view_show_body(part, body);
    if (!body->dead) {
        Tally dice = moving_dice(board, piece, false);
        jot_int(jot_object(part, "facts"), "move_dice", tally_dice(&dice));
        jot_flag(jot_object(part, "facts"), "crippled", body_is_crippled(body));
        jot_flag(jot_object(part, "facts"), "cover", ground_gives_cover(board, body->at));
    }
}

static void show_look(Jotting *part, const Board *board, const Face *face) {
    Jotting *under = jot_object(jot_object(part, "facts"), "under");
    jot_word(under, "side", party_role(board, face->side));
    jot_int(under, "number", face->number);
    if (face->man == NOBODY) {
        jot_tag(part, "empty", true);
        jot_text(part, "note", "Empty");
        return;
    }
    Phrase man = piece_handle(figure_piece(face->man));
    jot_text(under, "man", man.text);
    jot_text(part, "panel", man.text);
    jot_word(part, "side", party_role(board, face->side));
    jot_text(part, "note", board_profile(board, face->man)->name);
}

static void add_counter(Jotting *pieces, Known known, Piece counter) {
    const Body *body = piece_body(known.board, counter);
    Jotting *part = add_piece(pieces, known.board, counter, body->at);
    jot_text(part, "label", phrase("%d", counter.index + 1).text);
    Phrase wounds = body_describe(body);
    if (wounds.text[0] != '\0') {
        jot_text(part, "name", phrase("%s (%s)", piece_name(known.board, counter).text, wounds.text).text);
    }
    show_condition(part, known.board, counter);
    if (known_face(known, counter) != NULL) {
        show_look(part, known.board, known_face(known, counter));
    }
}

static Jotting *add_man(Jotting *pieces, const Board *board, int man, Point at) {
    Jotting *part = add_piece(pieces, board, figure_piece(man), at);
    jot_word(part, "side", party_role(board, board_profile(board, man)->side));
    jot_text(part, "label", board_profile(board, man)->label);
    jot_text(part, "panel", piece_handle(figure_piece(man)).text);
    return part;
}

static void show_guns(Jotting *part, const Board *board, int man) {
    bool loaded = false;
    bool jammed = false;
    int count = board_profile(board, man)->gun_count;
    for (int slot = 0; slot < count; slot++) {
        loaded |= board->men[man].guns[slot].loads > 0;
        jammed |= board->men[man].guns[slot].jammed;
    }
    jot_tag(part, "unloaded", count > 0 && !loaded);
    jot_tag(part, "jammed", jammed);
}

static void add_figure(Jotting *pieces, const Board *board, int man) {
    const Man *figure = &board->men[man];
    Jotting *part = add_man(pieces, board, man, figure->body.at);
    show_condition(part, board, figure_piece(man));
    if (figure->body.dead) {
        return;
    }
    jot_int(part, "facing", heading_degrees(figure->facing));
    jot_int(part, "arc", board_rules(board)->sight.arc);
    jot_tag(part, "mounted", piece_horse(board, figure_piece(man)) != NOBODY);
    jot_tag(part, "aiming", figure->aim.kind != NO_PIECE);
    if (figure->aim.kind != NO_PIECE) {
        jot_text(jot_object(part, "facts"), "aim", piece_handle(figure->aim).text);
    }
    show_guns(part, board, man);
}

void view_add_pieces(Jotting *view, Known known, const Likeness *alike) {
    const Board *board = known.board;
    Jotting *pieces = jot_object(view, "pieces");
    for (Piece counter = {COUNTER, 0}; counter.index < board->counter_count; counter.index++) {
        if (!alike->counters[counter.index] && piece_in_play(board, counter)) {
            add_counter(pieces, known, counter);
        }
    }
    for (Piece horse = {HORSE, 0}; horse.index < board->horse_count; horse.index++) {
        if (!alike->horses[horse.index] && piece_in_play(board, horse)) {
            add_piece(pieces, board, horse, piece_at(board, horse));
        }
    }
    // The dead stay where they fell.
    for (int man = 0; man < board->scene->man_count; man++) {
        if (!alike->figures[man] && board->men[man].presence == MAN_REVEALED) {
            add_figure(pieces, board, man);
        }
    }
    for (int post = 0; post < known.notebook->guard_count && !alike->ground; post++) {
        Guard guard = known.notebook->guards[post];
        jot_tag(add_man(pieces, board, guard.man, guard.at), "hidden", true);
    }
}
