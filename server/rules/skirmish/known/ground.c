#include "server/rules/skirmish/known/ground.h"

#include "protocol/wire.h"
#include "server/rules/skirmish/files/staging.h"

Disc landmark_disc(const Board *board, Landmark landmark) {
    return (Disc){landmark.at, board_rules(board)->ground[landmark.kind].diameter / 2};
}

int landmark_count(const Board *board) {
    return board->scene->terrain_fixed ? board->scene->plot_count : board->landmark_count;
}

FeatureKind landmark_kind(const Board *board, int landmark) {
    return board->scene->terrain_fixed ? board->scene->plots[landmark].kind : board->landmarks[landmark].kind;
}

const Ground *landmark_ground(const Board *board, int landmark) {
    return &board_rules(board)->ground[landmark_kind(board, landmark)];
}

static Chain plot_chain(const Plot *plot) {
    return (Chain){plot->corners, plot->count};
}

bool landmark_holds(const Board *board, int landmark, Point at) {
    if (!board->scene->terrain_fixed) {
        return disc_holds(landmark_disc(board, board->landmarks[landmark]), at);
    }
    const Plot *plot = &board->scene->plots[landmark];
    return !plot->is_track && box_holds(plot->box, at) &&
           (plot->count > 0 ? outline_holds(plot_chain(plot), at) : disc_holds(plot->disc, at));
}

bool landmark_touches(const Board *board, int landmark, Segment line) {
    if (!board->scene->terrain_fixed) {
        return disc_touches(landmark_disc(board, board->landmarks[landmark]), line);
    }
    const Plot *plot = &board->scene->plots[landmark];
    return !plot->is_track && boxes_touch(plot->box, box_around((Chain){(Point[]){line.from, line.to}, 2})) &&
           (plot->count > 0 ? outline_touches(plot_chain(plot), line) : disc_touches(plot->disc, line));
}

void landmark_draw(const Board *board, int landmark, json_t *shape) {
    const Plot *plot = board->scene->terrain_fixed ? &board->scene->plots[landmark] : NULL;
    if (plot != NULL && plot->count > 0) {
        (plot->is_track ? wire_set_line : wire_set_outline)(shape, plot_chain(plot));
    } else {
        wire_set_disc(shape, plot != NULL ? plot->disc : landmark_disc(board, board->landmarks[landmark]));
    }
}

int landmark_at(const Board *board, Point at) {
    for (int i = landmark_count(board) - 1; i >= 0; i--) {
        if (landmark_holds(board, i, at)) {
            return i;
        }
    }
    return NOBODY;
}

bool ground_gives_cover(const Board *board, Point at) {
    int landmark = landmark_at(board, at);
    return landmark != NOBODY && landmark_ground(board, landmark)->cover;
}

Box corner_box(const Board *board, int corner) {
    int size = board_rules(board)->setup.camp;
    Point far = board->scene->ground.high;
    bool east = corner == 1 || corner == 2;
    bool south = corner >= 2;
    Point low = {east ? far.x - size : 0, south ? far.y - size : 0};
    return (Box){low, {low.x + size, low.y + size}};
}

int camp_site_count(const Board *board) {
    return board->scene->camps_fixed ? SIDES : CORNERS;
}

Box camp_site(const Board *board, int site) {
    return board->scene->camps_fixed ? staging_camp(board->scene, site) : corner_box(board, site);
}

Box camp_box(const Board *board, Seat seat) {
    return camp_site(board, board->scene->camps_fixed ? seat : board->corners[seat]);
}

bool camps_are_pitched(const Board *board) {
    return board->scene->camps_fixed || board->stage > ASK_CAMP;
}
