// Questions about a battle that the mutators, the commands and the judges share.
#include "tests/properties/tupara/rig.h"

#include "tests/properties/tupara/tape.h"

Point tupara_any_place(const Board *board, Rng *rng) {
    int half = board->rules->base / 2;
    int x = rng_between(rng, half, board->ground->terrain.table.high.x - half);
    return (Point){x, rng_between(rng, half, board->ground->terrain.table.high.y - half)};
}

bool tupara_is_crowded(const Battle *battle, Point at, int gap) {
    for (Seat side = 0; side < SIDES; side++) {
        for (int i = 0; i < battle->armies[side].stand_count; i++) {
            const Stand *stand = &battle->armies[side].stands[i];
            if ((stand->presence == ON_TABLE || stand->presence == PHANTOM) &&
                point_within(stand->base.at, at, gap)) {
                return true;
            }
        }
    }
    return false;
}

bool tupara_is_entered(const Board *board, Seat enemy, int feature) {
    for (int i = 0; i < board->shown[enemy].stand_count; i++) {
        if (tape_feature_at(board->ground, board->shown[enemy].stands[i].base.at) == feature) {
            return true;
        }
    }
    return false;
}

bool tupara_hiding_place(const Battle *battle, Seat side, Rng *rng, Point *at) {
    const Board *board = &battle->board;
    for (int i = 0; i < PLACES_TRIED; i++) {
        Point place = tupara_any_place(board, rng);
        int feature = tape_feature_at(board->ground, place);
        if (feature != NONE && !tupara_is_entered(board, seat_opponent(side), feature) &&
            !tupara_is_crowded(battle, place, 2 * board->rules->base)) {
            *at = place;
            return true;
        }
    }
    return false;
}

int tupara_count_stands(const Truth *truth, Seat owner) {
    return ((const Battle *)truth)->armies[owner].stand_count;
}

int tupara_count_works(const Truth *truth, Seat owner) {
    return ((const Battle *)truth)->armies[owner].works_count;
}

bool tupara_is_at_rest(const Army *army) {
    bool has_reacted = false;
    for (int command = 0; command < TEAM_MAX; command++) {
        has_reacted |= army->agendas[command].has_reacted;
    }
    return army->manoeuvre.count == 0 && !has_reacted;
}

int tupara_breaks_at(const Battle *battle, Seat side) {
    const TermList *terms = &battle->armies[side].roster->terms;
    return terms->count > 0 && terms->at[terms->count - 1].side != side ? terms->at[terms->count - 1].losses
                                                                        : 0;
}
