#include "server/rules/skirmish/known/moving.h"

#include "server/rules/skirmish/known/brawl.h"
#include "server/rules/skirmish/known/ground.h"
#include "server/rules/skirmish/known/obstacles.h"

enum { NEVER = POOL_MAX + 1 };

Gait moving_gait(const Board *board, Piece mover) {
    if (piece_horse(board, mover) != NOBODY) {
        return RIDING;
    }
    return mover.kind == FIGURE && board_profile(board, mover.index)->class->raw ? HEADLONG : ON_FOOT;
}

Tally moving_dice_on(const Scene *scene, Piece mover, const Ground *ground, const Body *body, Gait gait,
                     bool firing) {
    const Table *rules = &scene->rules;
    Tally dice = {0};
    if (gait == RIDING) {
        tally_add(&dice, "dice for riding",
                  firing ? rules->moving.riding_firing_dice : rules->moving.riding_dice);
    } else if (firing) {
        tally_add(&dice, "dice for move and fire", rules->moving.firing_dice);
    } else {
        tally_add(&dice, "dice on foot", gait == HEADLONG ? rules->moving.raw_dice : rules->moving.dice);
    }
    if (mover.kind == FIGURE && gait != RIDING) {
        tally_add(&dice, scene->men[mover.index].class->name, scene->men[mover.index].class->move);
    }
    if (ground != NULL) {
        tally_add_for(&dice, "starting in ", ground->name, ground->move_dice);
    }
    tally_add(&dice, "leg wounds", body->flesh_wounds[LEGS] * rules->moving.leg_wound);
    tally_add(&dice, "serious wounds", body_serious_wounds(body) * rules->moving.serious_wound);
    return dice;
}

Tally moving_dice(const Board *board, const Deed *deed) {
    const Body *body = piece_body(board, deed->piece);
    Gait gait = moving_gait(board, deed->piece);
    Tally dice = moving_dice_on(board->scene, deed->piece, ground_at(board, body->at), body, gait,
                                deed->verb == MOVE_AND_FIRE);
    const Ground *wall =
        deed->has_place && gait != RIDING ? obstacle_climbed(board, (Segment){body->at, deed->place}) : NULL;
    if (wall != NULL) {
        tally_add_for(&dice, "crossing the ", wall->name, wall->move_dice);
    }
    return dice;
}

int moving_ones_to_fall(const Board *board, const Deed *deed) {
    if (moving_gait(board, deed->piece) == HEADLONG) {
        return board_rules(board)->moving.raw_ones_to_fall;
    }
    return deed->piece.kind == FIGURE && deed->verb == MOVE ? board_rules(board)->moving.ones_to_fall : NEVER;
}

Walk moving_longest_walk(const Board *board) {
    const Turn *turn = board_turn(board);
    return walk_toward(board, turn->action.piece, turn->action.place, turn->rolled);
}

Walk moving_chosen_walk(const Board *board, const Deed *deed) {
    const Turn *turn = board_turn(board);
    Walk longest = moving_longest_walk(board);
    Point stop = deed->has_place ? segment_nearest(longest.line, deed->place) : longest.line.to;
    if (point_equal(stop, longest.line.to)) {
        return longest;
    }
    return walk_toward(board, turn->action.piece, turn->action.place,
                       point_distance(longest.line.from, stop));
}

Walk moving_short_walk(const Board *board, const Deed *deed) {
    return walk_up_to(board, deed->piece, deed->place, board_rules(board)->moving.reposition);
}

MoveOdds moving_odds(int dice, int length) {
    double chances[POOL_MAX * FACES + 1] = {1};
    for (int die = 1; die <= dice; die++) {
        for (int sum = die * FACES; sum >= 0; sum--) {
            chances[sum] = 0;
            for (int face = 1; face <= int_min(FACES, sum); face++) {
                chances[sum] += chances[sum - face] / FACES;
            }
        }
    }
    double arrives = 0;
    double short_rolls = 0;
    for (int sum = 0; sum <= dice * FACES; sum++) {
        arrives += sum * INCH >= length ? chances[sum] : 0;
        short_rolls += sum * INCH >= length ? 0 : chances[sum] * sum * INCH;
    }
    return (MoveOdds){arrives, short_rolls > 0 ? (int)(short_rolls / (1 - arrives)) : 0};
}

bool moving_is_free(const Board *board, Piece mover, Refusal *refusal) {
    if (body_is_crippled(piece_body(board, mover))) {
        return ILLEGAL(refusal, "%s is too badly hurt to move.", piece_name(board, mover).text);
    }
    if (mover.kind == FIGURE && brawl_holds(board, mover.index)) {
        return ILLEGAL(refusal, "%s cannot leave the fight.", piece_name(board, mover).text);
    }
    return true;
}

static bool goes_somewhere(const Board *board, const Deed *deed, Refusal *refusal) {
    return !deed->has_place || !point_equal(deed->place, piece_at(board, deed->piece)) ||
           ILLEGAL(refusal, "%s is already there.", piece_name(board, deed->piece).text);
}

bool check_move(Known known, const Deed *deed, Refusal *refusal) {
    const Board *board = known.board;
    if (!moving_is_free(board, deed->piece, refusal)) {
        return false;
    }
    if (moving_dice(board, deed).total <= 0) {
        return ILLEGAL(refusal, "%s has no move dice left, and can only reposition.",
                       piece_name(board, deed->piece).text);
    }
    return goes_somewhere(board, deed, refusal);
}

bool check_reposition(Known known, const Deed *deed, Refusal *refusal) {
    return moving_is_free(known.board, deed->piece, refusal) &&
           ((deed->has_face && deed->piece.kind == FIGURE) || goes_somewhere(known.board, deed, refusal));
}

static bool within_reach(const Board *board, Point man, Point horse, Refusal *refusal) {
    const Feature *wall = obstacle_between(board, (Segment){man, horse});
    if (wall != NULL) {
        return ILLEGAL(refusal, "The %s is in the way.", terrain_kind_name(&wall->rules).text);
    }
    int reach = board_rules(board)->moving.mount_reach;
    return point_within(man, horse, reach) ||
           ILLEGAL(refusal, "He must be within %s of the %s.", wire_inches(reach).text,
                   board_rules(board)->words.horse);
}

bool check_mount(Known known, const Deed *deed, Refusal *refusal) {
    const Board *board = known.board;
    if (!board->scene->riding) {
        return ILLEGAL(refusal, "Riding is switched off in this game.");
    }
    if (!moving_is_free(board, deed->piece, refusal)) {
        return false;
    }
    if (piece_horse(board, deed->piece) != NOBODY) {
        return ILLEGAL(refusal, "He is already riding.");
    }
    if (deed->target.kind != HORSE || !piece_in_play(board, deed->target)) {
        return ILLEGAL(refusal, "Only a riderless %s can be mounted.", board_rules(board)->words.horse);
    }
    return within_reach(board, piece_at(board, deed->piece), piece_at(board, deed->target), refusal);
}

bool check_dismount(Known known, const Deed *deed, Refusal *refusal) {
    const Board *board = known.board;
    if (!moving_is_free(board, deed->piece, refusal)) {
        return false;
    }
    if (piece_horse(board, deed->piece) == NOBODY) {
        return ILLEGAL(refusal, "He is not riding.");
    }
    if (deed->has_place &&
        (pieces_crowd(board, deed->place, (Piece){0}) || obstacle_at(board, deed->place) != NULL)) {
        return ILLEGAL(refusal, "There is no room to stand there.");
    }
    return !deed->has_place || within_reach(board, deed->place, piece_at(board, deed->piece), refusal);
}

int moving_could_attack(const Board *board, const Deed *deed) {
    Walk walk = moving_short_walk(board, deed);
    if (deed->verb != REPOSITION) {
        Tally dice = moving_dice(board, deed);
        walk = walk_up_to(board, deed->piece, deed->place, tally_dice(&dice) * FACES * INCH);
    }
    return brawl_enemy_in_contact(board, deed->piece.index, walk.line.to);
}
