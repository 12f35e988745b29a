#include "server/rules/skirmish/secret/riding.h"

#include "server/rules/skirmish/known/ground.h"
#include "server/rules/skirmish/secret/moving.h"
#include "server/rules/skirmish/secret/turn.h"

enum { SHY_DEGREES = 45 };

static bool horse_can_stand(const Board *board, Point at) {
    int landmark = landmark_at(board, at);
    return box_holds(board->scene->ground, at) && !pieces_crowd(board, at, (Piece){0}) &&
           (landmark == NOBODY || landmark_ground(board, landmark)->move_dice == 0);
}

void riding_unseat(Play *play, Piece rider) {
    Board *board = play->board;
    int index = piece_horse(board, rider);
    if (index == NOBODY) {
        return;
    }
    Horse *horse = &board->horses[index];
    for (int degrees = 0; degrees < 360; degrees += SHY_DEGREES) {
        Point aside =
            point_along(horse->at, heading_from_degrees(degrees), board_rules(board)->setup.base * 5 / 4);
        if (horse_can_stand(board, aside)) {
            horse->at = aside;
            break;
        }
    }
    horse->rider = NOBODY;
    play_announce(
        play, rider,
        wire_event("unseat", "horses", "%s's horse is left riderless.", piece_name(board, rider).text));
}

static bool within_reach(const Board *board, Point man, Point horse, Refusal *refusal) {
    int reach = board_rules(board)->moving.mount_reach;
    return point_within(man, horse, reach) ||
           refuse(refusal, "illegal", "He must be within %s of the horse.", wire_inches(reach).text);
}

static bool check_mount(Known known, const Deed *deed, Refusal *refusal) {
    const Board *board = known.board;
    if (!board->scene->riding) {
        return refuse(refusal, "illegal", "Riding is switched off in this game.");
    }
    if (!turn_allows_figure(board, deed, refusal) || !moving_is_free(board, deed->piece, refusal)) {
        return false;
    }
    if (piece_horse(board, deed->piece) != NOBODY) {
        return refuse(refusal, "illegal", "He is already riding.");
    }
    if (deed->target.kind != HORSE || !piece_in_play(board, deed->target)) {
        return refuse(refusal, "illegal", "Only a riderless horse can be mounted.");
    }
    return within_reach(board, piece_at(board, deed->piece), piece_at(board, deed->target), refusal);
}

static void step_to(Play *play, Piece man, Point to, const char *did) {
    Walk walk = {{piece_at(play->board, man), to}, ARRIVES};
    walk_take(play, man, walk);
    walk_announce(play, man, walk,
                  wire_event("move", "horses", "%s %s.", piece_name(play->board, man).text, did));
}

static void mount(Play *play, const Deed *deed) {
    Horse *horse = &play->board->horses[deed->target.index];
    step_to(play, deed->piece, horse->at, "mounts");
    horse->rider = deed->piece.index;
    horse->holder = deed->seat;
}

const Verb MOUNT = {
    .name = "mount",
    .when = WHEN(ASK_ACTION),
    .takes = TAKES_PIECE | TAKES_TARGET,
    .intent = "mount",
    .check = check_mount,
    .carry_out = mount,
};

static bool check_dismount(Known known, const Deed *deed, Refusal *refusal) {
    const Board *board = known.board;
    if (!turn_allows_figure(board, deed, refusal) || !moving_is_free(board, deed->piece, refusal)) {
        return false;
    }
    if (piece_horse(board, deed->piece) == NOBODY) {
        return refuse(refusal, "illegal", "He is not riding.");
    }
    if (deed->has_place && pieces_crowd(board, deed->place, (Piece){0})) {
        return refuse(refusal, "illegal", "There is no room to stand there.");
    }
    return !deed->has_place || within_reach(board, deed->place, piece_at(board, deed->piece), refusal);
}

static void preview_dismount(Known known, const Deed *deed, json_t *answer) {
    wire_set_text(answer, "text", "Get down here, and leave the horse where it is.");
    walk_show(answer, known.board, (Walk){{piece_at(known.board, deed->piece), deed->place}, ARRIVES});
}

static void dismount(Play *play, const Deed *deed) {
    play->board->horses[piece_horse(play->board, deed->piece)].rider = NOBODY;
    step_to(play, deed->piece, deed->place, "dismounts");
}

const Verb DISMOUNT = {
    .name = "dismount",
    .when = WHEN(ASK_ACTION),
    .takes = TAKES_PIECE | TAKES_TO,
    .intent = "dismount",
    .check = check_dismount,
    .preview = preview_dismount,
    .carry_out = dismount,
};
