#include "server/rules/skirmish/known/walk.h"

#include "server/rules/skirmish/known/ground.h"

// The path is tried a pace at a time, and then unit by unit through the pace that met something.
enum { PACE = INCH / 10, ROUNDING = 5 };

typedef struct {
    const Board *board;
    Piece mover;
    bool riding;
    int start_landmark;
    Point start;
    Point goal;
    int goal_distance;
} Path;

static Point point_at(const Path *path, int distance) {
    if (distance == path->goal_distance) {
        return path->goal;
    }
    return point_along(path->start, heading_between(path->start, path->goal, (Heading){0, -1}), distance);
}

static bool is_an_enemy(const Path *path, int man) {
    return piece_in_play(path->board, figure_piece(man)) &&
           board_profile(path->board, man)->side != board_profile(path->board, path->mover.index)->side;
}

// An enemy whom he starts beside stops him only if he presses closer.
static bool meets_an_enemy(const Path *path, Point at) {
    const Board *board = path->board;
    for (int man = 0; man < board->scene->man_count && path->mover.kind == FIGURE; man++) {
        Point there = board->men[man].body.at;
        if (point_within(at, there, board_rules(board)->setup.base) && is_an_enemy(path, man) &&
            point_distance_squared(at, there) < point_distance_squared(path->start, there)) {
            return true;
        }
    }
    return false;
}

static Stop stop_at(const Path *path, int distance) {
    Point at = point_at(path, distance);
    if (!box_holds(path->board->scene->ground, at)) {
        return AT_THE_EDGE;
    }
    int landmark = landmark_at(path->board, at);
    if (landmark != NOBODY && landmark != path->start_landmark &&
        landmark_ground(path->board, landmark)->move_dice < 0) {
        return path->riding ? BEFORE_THE_BUSH : IN_THE_BUSH;
    }
    return meets_an_enemy(path, at) ? AT_THE_ENEMY : ARRIVES;
}

static int clear_of(Segment line, Disc disc) {
    return point_within(line.from, disc.centre, disc.radius + ROUNDING)
               ? 0
               : path_approaches(line, disc.centre, disc.radius + ROUNDING) - ROUNDING;
}

// How far nothing could stop him, and so the path need not be tried.
static int surely_clear(const Path *path, int length) {
    const Board *board = path->board;
    Segment line = {path->start, point_at(path, length)};
    int clear = box_holds(board->scene->ground, line.to) ? length : 0;
    Tabletop table = board_tabletop(board);
    FeatureSet near = tabletop_near(&table, line, ROUNDING);
    FOR_FEATURES (i, &near) {
        if (i != path->start_landmark && landmark_kind(board, i) != (int)FOOT_TRACK &&
            landmark_ground(board, i)->move_dice < 0) {
            clear = int_min(clear, clear_of(line, tabletop_bounds(&table, i)));
        }
    }
    for (int man = 0; man < board->scene->man_count && path->mover.kind == FIGURE; man++) {
        if (is_an_enemy(path, man)) {
            clear = int_min(clear,
                            clear_of(line, (Disc){board->men[man].body.at, board_rules(board)->setup.base}));
        }
    }
    return int_max(clear, 0);
}

// How far he gets before the ground or an enemy stops him.
static int go_until_stopped(const Path *path, int length, Stop *stop) {
    int sure = surely_clear(path, length);
    int clear = sure < length ? sure - sure % PACE : length;
    while (clear < length && stop_at(path, int_min(clear + PACE, length)) == ARRIVES) {
        clear = int_min(clear + PACE, length);
    }
    for (clear = int_max(clear, sure); clear < length; clear++) {
        *stop = stop_at(path, clear + 1);
        if (*stop != ARRIVES) {
            return *stop == IN_THE_BUSH || *stop == AT_THE_ENEMY ? clear + 1 : clear;
        }
    }
    return clear;
}

Walk walk_toward(const Board *board, Piece mover, Point toward, int length) {
    Point start = piece_at(board, mover);
    Path path = {
        .board = board,
        .mover = mover,
        .riding = piece_horse(board, mover) != NOBODY,
        .start_landmark = landmark_at(board, start),
        .start = start,
        .goal = toward,
        .goal_distance = point_distance(start, toward),
    };
    Stop stop = ARRIVES;
    int distance = go_until_stopped(&path, length, &stop);
    while (distance > 0 && pieces_crowd(board, point_at(&path, distance), mover)) {
        distance = int_max(distance - PACE, 0);
        stop = SHORT_OF_A_PIECE;
    }
    return (Walk){{start, point_at(&path, distance)}, stop};
}

Walk walk_up_to(const Board *board, Piece mover, Point goal, int length) {
    return walk_toward(board, mover, goal, int_min(length, point_distance(piece_at(board, mover), goal)));
}

int walk_length(Walk walk) {
    return point_distance(walk.line.from, walk.line.to);
}

const char *walk_stop_words(Walk walk) {
    static const char *const WORDS_FOR[] = {
        [ARRIVES] = "",
        [AT_THE_EDGE] = ", stopping at the table's edge",
        [IN_THE_BUSH] = ", stopping in the bush",
        [BEFORE_THE_BUSH] = ", reining in before the bush",
        [AT_THE_ENEMY] = ", right up to the enemy",
        [SHORT_OF_A_PIECE] = ", stopping short of another piece",
    };
    return WORDS_FOR[walk.stop];
}
