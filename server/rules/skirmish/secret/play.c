#include "server/rules/skirmish/secret/play.h"

#include "server/rules/skirmish/files/wording.h"
#include "server/rules/skirmish/secret/secrets.h"

Throw play_throw(Play *play, int count) {
    Throw throw = {.count = count};
    dice_roll_many(play->dice, STREAM_PUBLIC, throw.faces, count);
    return throw;
}

Known play_known(const Play *play, Seat seat) {
    return (Known){play->board, &play->secrets->notebooks[board_side(play->board, seat)], seat};
}

void play_tell(Play *play, const Event *event) {
    if (play->sink != NULL) {
        events_announce(play->sink, event_wording(play->board, event));
    }
}

void play_confide(Play *play, int side, const Event *event) {
    if (play->sink != NULL) {
        events_tell_all(play->sink, seating_team(play->board->scene->seating, side),
                        event_wording(play->board, event));
    }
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

void play_walk(Play *play, Piece mover, Walk walk) {
    if (point_equal(walk.line.from, walk.line.to)) {
        return;
    }
    if (mover.kind == FIGURE) {
        play_face(play, mover.index, walk.line.to);
    }
    int horse = piece_horse(play->board, mover);
    if (horse != NOBODY) {
        play->board->horses[horse].at = walk.line.to;
    }
    play_body(play, mover)->at = walk.line.to;
    play_spoil_aims(play, mover);
}
