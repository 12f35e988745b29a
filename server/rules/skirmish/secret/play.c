#include "server/rules/skirmish/secret/play.h"

void tally_add(Tally *tally, const char *label, int value) {
    if (value != 0) {
        tally->total += value;
        tally->labels[tally->count] = label;
        tally->values[tally->count++] = value;
    }
}

void tally_show(json_t *parent, const Tally *tally) {
    for (int i = 0; i < tally->count; i++) {
        wire_term(parent, tally->to, tally->labels[i], tally->values[i]);
    }
}

int tally_dice(const Tally *tally) {
    return int_clamp(tally->total, 0, POOL_MAX);
}

Throw play_throw(Play *play, int count) {
    Throw throw = {.count = count};
    dice_roll_many(play->dice, STREAM_PUBLIC, throw.faces, count);
    return throw;
}

int throw_count(const Throw *throw, int face) {
    return dice_count(throw->faces, throw->count, face, face);
}

json_t *throw_show(json_t *event, const char *label, const Throw *throw, const char *needed) {
    return wire_roll(event, label, throw->faces, throw->count, needed);
}

Turn *play_turn(Play *play) {
    return &play->board->turns[play->board->depth - 1];
}

Body *play_body(Play *play, Piece piece) {
    Board *board = play->board;
    return piece.kind == COUNTER ? &board->counters[piece.index].body : &board->men[piece.index].body;
}

json_t *play_announce(Play *play, Piece piece, json_t *event) {
    if (piece.kind != NO_PIECE) {
        wire_set_text(event, "piece", piece_handle(piece).text);
    }
    return events_announce(play->sink, event);
}

json_t *play_report(Play *play, const Deed *deed, json_t *event) {
    wire_set_text(event, "side", party_role(play->board, deed->seat));
    if (deed->target.kind != NO_PIECE) {
        wire_set_text(event, "target", piece_handle(deed->target).text);
        wire_set_point(event, "from", piece_at(play->board, deed->piece));
        wire_set_point(event, "to", piece_at(play->board, deed->target));
    }
    return play_announce(play, deed->piece, event);
}

void play_spoil_aims(Play *play, Piece target) {
    for (int man = 0; man < play->board->scene->man_count; man++) {
        if (piece_is(play->board->men[man].aim, target)) {
            play->board->men[man].aim = (Piece){0};
        }
    }
}

void play_face(Play *play, int man, Point toward) {
    Man *figure = &play->board->men[man];
    if (!body_is_crippled(&figure->body)) {
        figure->facing = heading_between(figure->body.at, toward, figure->facing);
    }
}
