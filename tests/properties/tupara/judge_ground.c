// Ground that the umpire has changed, from docs/organisers/umpire.md#the-ground.
#include "tests/properties/tupara/judge.h"

#include "protocol/lookup.h"

enum { EDGE_FACE = 5 }; // how far in front of an edge he looks

static bool is_blind(const Inquiry *inquiry) {
    return inquiry->rules->options.double_blind;
}

static int map_of_seat(const Inquiry *inquiry, Seat seat) {
    if (!is_blind(inquiry) || seat == SPECTATORS) {
        return PUBLIC_MAP;
    }
    return inquiry->rules->options.own_eyes ? seat : inquiry->evidence->seating.sides[seat];
}

static bool is_on_his_map(const Inquiry *inquiry, StandId id) {
    Seat commander = seats_first(inquiry->ground->sides[id.side].team) + stand_after(inquiry, id)->command;
    return map_of_seat(inquiry, commander) == map_of_seat(inquiry, inquiry->evidence->observer);
}

static AlterationSet found_in(const Inquiry *inquiry, const Battle *battle) {
    return alterations_found(battle->alterations, map_of_seat(inquiry, inquiry->evidence->observer));
}

static bool is_within(const Alteration *alteration, Point at, int reach) {
    Feature feature = {.shape = alteration->shape};
    return tape_feature_holds(&feature, at) || tape_edge_within(&feature, at, reach);
}

static bool is_seen_from(const Board *board, const Shape *shape, Point at) {
    for (int i = 0; i < shape->count - !shape->closed; i++) {
        Segment edge = {shape->corners[i], shape->corners[(i + 1) % shape->count]};
        const Point places[] = {edge.from, edge.to, box_centre(segment_bounds(edge)),
                                segment_nearest(edge, at)};
        for (int j = 0; j < COUNT_OF(places); j++) {
            if (tape_sees(board, at, path_point((Segment){places[j], at}, EDGE_FACE))) {
                return true;
            }
        }
    }
    return false;
}

static bool has_moved(const Inquiry *inquiry, StandId id) {
    return !point_equal(stand_before(inquiry, id)->base.at, stand_after(inquiry, id)->base.at);
}

static bool could_be_found(const Inquiry *inquiry, const Alteration *alteration) {
    FOR_STOPS(stop, inquiry) {
        bool looks =
            is_on_his_map(inquiry, stop->stand) && (is_blind(inquiry) || is_in_view(inquiry, stop->stand));
        bool touches = looks || (!is_blind(inquiry) && has_moved(inquiry, stop->stand));
        if ((touches && is_within(alteration, stop->at, inquiry->rules->base + TAPE_MARGIN)) ||
            (looks && !alteration->by_touch &&
             (is_seen_from(&inquiry->before->board, &alteration->shape, stop->at) ||
              is_seen_from(&inquiry->after->board, &alteration->shape, stop->at)))) {
            return true;
        }
    }
    return false;
}

// A move may be stopped by it before it is found: in a pause, or short of a friend who was stopped first.
static bool could_stop_a_move(const Inquiry *inquiry, const Alteration *alteration) {
    int reach = 3 * inquiry->rules->base;
    Seat side = inquiry->after->board.phasing;
    const Manoeuvre *manoeuvre = &inquiry->after->armies[side].manoeuvre;
    const Leg *paused = &manoeuvre->legs[manoeuvre->next];
    bool stops = manoeuvre->next < manoeuvre->count &&
                 is_on_his_map(inquiry, (StandId){side, paused->stand}) &&
                 is_within(alteration, paused->path.to, reach);
    FOR_STOPS(stop, inquiry) {
        stops |= is_on_his_map(inquiry, stop->stand) && has_moved(inquiry, stop->stand) &&
                 is_within(alteration, stop->at, reach);
    }
    return stops;
}

void judge_ground(const Inquiry *inquiry, Judgement *judgement) {
    const Alterations *all = inquiry->after->alterations;
    for (int i = 0; all != NULL && i < all->count; i++) {
        AlterationSet one = alterations_only((uint64_t)i);
        bool is_found = (found_in(inquiry, inquiry->after) & one) != 0;
        if ((found_in(inquiry, inquiry->before) & one) == 0 &&
            (is_found || could_stop_a_move(inquiry, &all->items[i]))) {
            Point corner = all->items[i].shape.corners[0];
            allow(judgement, ROUTINE, "ground at %d,%d, %d", corner.x, corner.y, is_found);
        }
    }
}

void judge_lost_cover(Inquiry *inquiry) {
    FOR_SIDES(side) {
        FOR_WORKS(i, inquiry, side) {
            const Works *works = &inquiry->after->armies[side].works[i].works;
            int feature = tape_feature_at(inquiry->ground, works->at);
            if (works->type != MINEFIELD &&
                (feature == NONE || !inquiry->ground->terrain.features[feature].rules.cover)) {
                reveal_works(inquiry, side, i, BY_THE_UMPIRE);
            }
        }
        FOR_STANDS(id, inquiry, side) {
            if (stand_before(inquiry, id)->presence == ON_TABLE &&
                tape_feature_at(inquiry->ground, stand_after(inquiry, id)->base.at) == NONE) {
                reveal_stand(inquiry, id, BY_THE_UMPIRE);
            }
        }
    }
}

// With own eyes an heir is given the leaver's map.
const char *tupara_ground_fault(const Evidence *evidence) {
    const Alterations *earlier = evidence->before->alterations;
    if (evidence->after->alterations == earlier ||
        evidence->after->board.left != evidence->before->board.left) {
        return NULL;
    }
    Inquiry inquiry;
    inquiry_hold(&inquiry, evidence, &(Judgement){0});
    bool is_secret = lookup_is(evidence->command, "found", "by_sight") ||
                     lookup_is(evidence->command, "found", "by_touch");
    bool is_right = true;
    FOR_ALTERATIONS (i, found_in(&inquiry, inquiry.after) & ~found_in(&inquiry, inquiry.before)) {
        bool is_announced = !is_secret && (earlier == NULL || (int)i >= earlier->count);
        is_right &= is_announced || could_be_found(&inquiry, &inquiry.after->alterations->items[i]);
    }
    inquiry_close(&inquiry);
    return is_right ? NULL : "He has ground on his map that no stand of his could have found.";
}
