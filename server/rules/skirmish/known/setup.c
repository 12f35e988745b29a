#include "server/rules/skirmish/known/setup.h"

#include "protocol/wire.h"
#include "server/rules/skirmish/known/ground.h"

int setup_features_left(const Board *board, FeatureKind kind) {
    int left = board_rules(board)->ground[kind].count;
    for (int i = 0; i < board->landmark_count; i++) {
        left -= board->landmarks[i].kind == (int)kind;
    }
    return left;
}

// Why a feature cannot go there, or NULL.
static const char *feature_obstacle(const Board *board, Landmark landmark) {
    Disc disc = landmark_disc(board, landmark);
    if (!box_holds(box_grown(board->scene->ground, -disc.radius), disc.centre)) {
        return "It must lie wholly on the table.";
    }
    for (int corner = 0; corner < camp_site_count(board); corner++) {
        if (disc_holds(disc, box_nearest(camp_site(board, corner), disc.centre))) {
            return board->scene->camps_fixed ? "It must be clear of the camps."
                                             : "The corners are kept clear for the camps.";
        }
    }
    for (int i = 0; i < board->landmark_count; i++) {
        Disc other = landmark_disc(board, board->landmarks[i]);
        if (point_within(disc.centre, other.centre, disc.radius + other.radius)) {
            return "It must be clear of the other features.";
        }
    }
    return NULL;
}

bool check_feature(Known known, const Deed *deed, Refusal *refusal) {
    if (setup_features_left(known.board, deed->feature) == 0) {
        return ILLEGAL(refusal, "There is no %s left to place.", FEATURE_WORDS[deed->feature]);
    }
    const char *obstacle = feature_obstacle(known.board, (Landmark){deed->feature, deed->place});
    return obstacle == NULL || ILLEGAL(refusal, "%s", obstacle);
}

int setup_nearest_corner(const Board *board, Point at) {
    Point middle = box_centre(board->scene->ground);
    if (at.y < middle.y) {
        return at.x < middle.x ? 0 : 1;
    }
    return at.x < middle.x ? 3 : 2;
}

bool check_horse(Known known, const Deed *deed, Refusal *refusal) {
    if (!box_holds(camp_box(known.board, deed_side(known.board, deed)), deed->place)) {
        return ILLEGAL(refusal, "The horses start in your camp.");
    }
    return !pieces_crowd(known.board, deed->place, (Piece){0}) ||
           ILLEGAL(refusal, "Another horse is in the way.");
}

int setup_post_of(const Notebook *notebook, int man) {
    for (int post = 0; post < notebook->guard_count; post++) {
        if (notebook->guards[post].man == man) {
            return post;
        }
    }
    return NOBODY;
}

bool setup_guard_is_clear(const Board *board, Point at, const Notebook *notebook, int gap) {
    for (int post = 0; post < notebook->guard_count; post++) {
        if (point_closer(at, notebook->guards[post].at, gap)) {
            return false;
        }
    }
    return !pieces_crowd(board, at, (Piece){0});
}

bool check_guard(Known known, const Deed *deed, Refusal *refusal) {
    int most = board_rules(known.board)->setup.guards;
    if (known.notebook->guard_count == most) {
        return ILLEGAL(refusal, "You may post only %d guards.", most);
    }
    if (setup_post_of(known.notebook, deed->man) != NOBODY) {
        return ILLEGAL(refusal, "%s is already on guard.", board_profile(known.board, deed->man)->name);
    }
    if (known.board->men[deed->man].presence != MAN_HIDDEN) {
        return ILLEGAL(refusal, "%s is already on the table.", board_profile(known.board, deed->man)->name);
    }
    if (!deed->has_place) {
        return true;
    }
    if (!box_holds(camp_box(known.board, deed_side(known.board, deed)), deed->place)) {
        return ILLEGAL(refusal, "A guard starts in your camp.");
    }
    return setup_guard_is_clear(known.board, deed->place, known.notebook,
                                board_rules(known.board)->setup.base) ||
           ILLEGAL(refusal, "A horse or another guard is in the way.");
}

bool check_stand_down(Known known, const Deed *deed, Refusal *refusal) {
    return setup_post_of(known.notebook, deed->man) != NOBODY ||
           ILLEGAL(refusal, "%s is not on guard.", board_profile(known.board, deed->man)->name);
}

bool check_numbers(Known known, const Deed *deed, Refusal *refusal) {
    bool used[COUNTERS_A_SIDE_MAX + 1] = {false};
    for (int man = 0; man < known.board->scene->man_count; man++) {
        const Profile *profile = board_profile(known.board, man);
        bool hidden =
            profile->side == deed_side(known.board, deed) && known.board->men[man].presence == MAN_HIDDEN;
        int number = deed->numbers[man];
        if (hidden != (number > 0)) {
            return ILLEGAL(refusal, hidden ? "%s needs a number." : "%s is on guard, and needs no number.",
                           profile->name);
        }
        if (hidden && used[number]) {
            return ILLEGAL(refusal, "Two men are written against number %d.", number);
        }
        used[number] = true;
    }
    return true;
}

int counters_in_game(const Board *board) {
    return SIDES * board_rules(board)->setup.counters;
}

static bool is_near_a_camp(const Board *board, Point at) {
    // Even with no clearance left, a counter must not overlap a guard or a horse.
    int clearance = int_max(board->camp_clearance, board_rules(board)->setup.base);
    return point_closer(at, box_nearest(camp_box(board, 0), at), clearance) ||
           point_closer(at, box_nearest(camp_box(board, 1), at), clearance);
}

static bool is_near_a_counter(const Board *board, Point at) {
    for (int i = 0; i < board->counter_count; i++) {
        if (point_closer(at, board->counters[i].body.at, board->counter_spacing)) {
            return true;
        }
    }
    return false;
}

bool check_counter(Known known, const Deed *deed, Refusal *refusal) {
    const Board *board = known.board;
    if (is_near_a_camp(board, deed->place)) {
        return ILLEGAL(refusal, "A counter must be at least %s from both camps.",
                       wire_inches(board->camp_clearance).text);
    }
    if (is_near_a_counter(board, deed->place)) {
        return ILLEGAL(refusal, "A counter must be at least %s from every other.",
                       wire_inches(board->counter_spacing).text);
    }
    return !pieces_crowd(board, deed->place, (Piece){0}) ||
           ILLEGAL(refusal, "A man or a horse is in the way.");
}
