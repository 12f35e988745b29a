// The steps of the set-up that make a difference. Kohu does the others.
#include "server/rules/skirmish/known/setup.h"
#include "server/computer/skirmish/choice.h"
#include "server/rules/skirmish/known/ground.h"
#include "server/rules/skirmish/known/legal.h"

#include <math.h>

enum {
    FIELD_OF_FIRE = 20 * INCH,
    POINT_BLANK = 4 * INCH,
    SAMPLES = 200,
    PACKING_TRIES = 500,
};

// To the expert, of each of a guard's ranks, which let him use more action cards.
static const double RANK = 0.15;

static Point point_near(Rng *rng, Point at, int reach) {
    return legal_any_point(rng, box_grown((Box){at, at}, reach));
}

// Where a camp's guards stand: at its corner that faces the table.
static Point front_of(const Picture *picture, Box camp) {
    return box_nearest(camp, box_centre(picture->board->scene->ground));
}

static Point opposite_to(const Picture *picture, Point at) {
    Box ground = picture->board->scene->ground;
    return (Point){ground.low.x + ground.high.x - at.x, ground.low.y + ground.high.y - at.y};
}

static int distance_to_a_camp(const Board *board, Point at) {
    int least = INT32_MAX;
    for (int site = 0; site < camp_site_count(board); site++) {
        least = int_min(least, point_distance(at, box_centre(camp_site(board, site))));
    }
    return least;
}

// Cover goes near the camps, where it shelters the guards.
static Deed place_feature(const Picture *picture, Deed deed) {
    enum { PLACES_COMPARED = 24 };
    const Board *board = picture->board;
    Choice choice = {{.verb = AUTO}, -INFINITY};
    int wanted = picture->rules->ground[deed.feature].cover ? PLACES_COMPARED : 1;
    for (int i = 0; i < SAMPLES && wanted > 0; i++) {
        deed.place = legal_any_point(picture->rng, board->scene->ground);
        bool leaves_room =
            !point_within(deed.place, opposite_to(picture, deed.place),
                          2 * landmark_disc(board, (Landmark){deed.feature, deed.place}).radius);
        if (leaves_room && deed_is_legal(picture->known, &deed)) {
            choice_weigh(&choice, &deed, -distance_to_a_camp(board, deed.place));
            wanted--;
        }
    }
    return choice.deed;
}

// Cover comes first, while there is still room for it.
static int next_kind(const Board *board) {
    int next = 0;
    for (int kind = 0; kind < TERRAIN_KINDS_MAX; kind++) {
        bool is_better = setup_features_left(board, next) == 0 || board_rules(board)->ground[kind].cover;
        next = is_better && setup_features_left(board, kind) > 0 ? kind : next;
    }
    return next;
}

// The enemy will have the pick of the camps, so the expert makes the two halves of the table alike.
Deed setup_choose_feature(const Picture *picture) {
    const Board *board = picture->board;
    if (!picture->manner->thorough || !scene_has_counters(board->scene)) {
        return (Deed){.verb = AUTO};
    }
    Deed deed = {PLACE_FEATURE, picture->known.seat, .has_place = true};
    if (board->landmark_count > 0) {
        const Landmark *last = &board->landmarks[board->landmark_count - 1];
        deed.feature = last->kind;
        deed.place = opposite_to(picture, last->at);
        if (deed_is_legal(picture->known, &deed)) {
            return deed;
        }
    }
    deed.feature = next_kind(board);
    return place_feature(picture, deed);
}

static double openness(const Picture *picture, int corner) {
    Spot post = picture_spot(picture, front_of(picture, corner_box(picture->board, corner)));
    double seen = 0;
    for (int i = 0; i < SAMPLES; i++) {
        Spot place = picture_spot(picture, point_near(picture->rng, post.site.at, FIELD_OF_FIRE));
        seen += box_holds(picture->board->scene->ground, place.site.at)
                    ? picture_sight(picture, &post, &place)
                    : 0;
    }
    return seen;
}

// The corner that has the best view, compared with the one that the enemy is left.
Deed setup_choose_camp(const Picture *picture) {
    Choice choice = {.worth = -INFINITY};
    for (int corner = 0; corner < CORNERS / 2; corner++) {
        int opposite = corner + CORNERS / 2;
        double lead = openness(picture, corner) - openness(picture, opposite);
        Point place = box_centre(corner_box(picture->board, lead > 0 ? corner : opposite));
        choice_weigh(&choice, &(Deed){PITCH_CAMP, .has_place = true, .place = place}, fabs(lead));
    }
    return choice.deed;
}

// Casualties a turn at point-blank range, reloading included.
static double firepower(const Picture *picture, int man) {
    const Profile *profile = board_profile(picture->board, man);
    Marksman marksman = odds_marksman(man, &picture->board->men[man].body);
    double power = 0;
    for (int slot = 0; slot < profile->gun_count; slot++) {
        const Gun *gun = &picture->rules->guns[profile->guns[slot]];
        double shot = odds_of_felling(picture->odds, picture->board->scene, &marksman, slot, POINT_BLANK, 0);
        power += (picture->manner->thorough ? RANK * profile->class->rank : 0) +
                 shot / (gun->repeater ? 1 : 1 + gun->reload_actions);
    }
    return power;
}

// In cover if there is any, and well forward.
static Deed post_in_zone(const Picture *picture, Deed deed) {
    enum { TRIES = 24, COVER_IS_WORTH = 6 * INCH };
    Choice choice = {{.verb = AUTO}, -INFINITY};
    deed.has_place = true;
    for (int i = 0; i < TRIES; i++) {
        deed.place = legal_any_point(picture->rng, picture->homes[OURS]);
        if (deed_is_legal(picture->known, &deed)) {
            int back = point_distance(deed.place, box_nearest(picture->homes[THEIRS], deed.place));
            choice_weigh(&choice, &deed, COVER_IS_WORTH * cover_is_at(picture->board, deed.place) - back);
        }
    }
    return choice.deed;
}

// As many as it may, at the front of the camp, spreading out until there is room.
Deed setup_choose_guard(const Picture *picture) {
    Choice choice = {{.verb = DONE}, -INFINITY};
    for (Deed deed = {POST_GUARD, .seat = picture->known.seat}; deed.man < picture->board->scene->man_count;
         deed.man++) {
        if (board_profile(picture->board, deed.man)->side == known_side(picture->known) &&
            deed_is_legal(picture->known, &deed)) {
            choice_weigh(&choice, &deed, firepower(picture, deed.man));
        }
    }
    Box camp = picture->homes[OURS];
    if (choice.deed.verb == POST_GUARD &&
        picture->board->scene->sides[known_side(picture->known)].zone.count > 0) {
        return post_in_zone(picture, choice.deed);
    }
    choice.deed.has_place = true;
    for (int i = 0; i < SAMPLES && choice.deed.verb == POST_GUARD; i++) {
        choice.deed.place =
            box_nearest(camp, point_near(picture->rng, front_of(picture, camp), INCH + i * INCH / 4));
        if (deed_is_legal(picture->known, &choice.deed)) {
            return choice.deed;
        }
    }
    return (Deed){.verb =
                      choice.deed.verb == DONE || scene_has_counters(picture->board->scene) ? DONE : AUTO};
}

// Near our own camp, where our guards will see it first and the enemy's last.
static void weigh_counter(Choice *choice, const Picture *picture, Point place) {
    Deed deed = {PLACE_COUNTER, picture->known.seat, .has_place = true, .place = place};
    double worth = -(double)point_distance_squared(box_centre(picture->homes[OURS]), place);
    if (worth > choice->worth && deed_is_legal(picture->known, &deed)) {
        choice_weigh(choice, &deed, worth);
    }
}

// The expert then edges it nearer, so that the counters pack closely and more of them are within a first
// look.
Deed setup_choose_counter(const Picture *picture) {
    Choice choice = {{.verb = AUTO}, -INFINITY};
    Box ground = picture->board->scene->ground;
    for (int i = 0; i < (picture->manner->thorough ? PACKING_TRIES : SAMPLES); i++) {
        weigh_counter(&choice, picture, legal_any_point(picture->rng, ground));
    }
    for (int i = 0; i < PACKING_TRIES && picture->manner->thorough && choice.deed.verb != AUTO; i++) {
        weigh_counter(&choice, picture,
                      box_nearest(ground, point_near(picture->rng, choice.deed.place, INCH)));
    }
    return choice.deed;
}
