#include "server/computer/skirmish/belief.h"

#include "server/computer/guess.h"
#include "server/rules/skirmish/known/pieces.h"
#include "server/rules/skirmish/known/victory.h"

#include <float.h>
#include <math.h>

typedef enum {
    UNSEEN,
    JUST_SEEN,
    LEFT_ALONE,
    LONG_IGNORED,
    DRAWN_IN,
    MOVED_OFF,
    FIRED_ON,
    HUNTED,
    SIGNS
} Sign;

// Against its being empty. They were counted in games against the keen bot, and rounded away from certainty,
// since a person may bluff.
static const struct {
    double ours;
    double theirs;
} ODDS[SIGNS] = {
    [UNSEEN] = {1, 1},          [JUST_SEEN] = {0.75, 0.8},
    [LEFT_ALONE] = {0.3, 0.45}, [LONG_IGNORED] = {0.04, 0.15},
    [DRAWN_IN] = {5.5, 6.5},    [MOVED_OFF] = {2, 20},
    [FIRED_ON] = {1.8, 0.6},    [HUNTED] = {50, 2},
};

enum {
    MOVES_TO_BE_IGNORED = 4,
    FITTING_ROUNDS = 8,
    GUNSHOT = 24 * INCH,
    STRAIGHT_AT = 2, // an arc, in degrees
};

static int distance_to_his_men(Known known, Point at) {
    int least = INT32_MAX;
    for (int man = 0; man < known.board->scene->man_count; man++) {
        if (board_profile(known.board, man)->side != known_side(known) &&
            man_is_conscious(known.board, man)) {
            least = int_min(least, point_distance(known.board->men[man].body.at, at));
        }
    }
    return least;
}

static void note_his_move(Watch *watch, Known known, int moved) {
    const Board *board = known.board;
    for (int i = 0; i < board->counter_count; i++) {
        Handling *handling = &watch->counters[i];
        if (!board->counters[i].kept_quiet[seat_opponent(known_side(known))]) {
            continue;
        }
        if (i != moved) {
            handling->passed_over++;
        } else if (distance_to_his_men(known, board->counters[i].body.at) <
                   distance_to_his_men(known, handling->at)) {
            handling->drawn_in++;
        } else {
            handling->moved_off++;
        }
    }
}

// A miss leaves no mark on the counter, but a man turns to shoot.
static void note_his_shots(Watch *watch, Known known) {
    const Board *board = known.board;
    for (int index = 0; index < board->scene->man_count; index++) {
        const Man *man = &board->men[index];
        bool has_turned = board_profile(board, index)->side != known_side(known) &&
                          man_is_conscious(board, index) && !SAME(man->facing, watch->facings[index]);
        for (int i = 0; i < board->counter_count && has_turned; i++) {
            Point at = board->counters[i].body.at;
            watch->counters[i].is_shot_at |= watch->counters[i].is_seen &&
                                             point_within(man->body.at, at, GUNSHOT) &&
                                             arc_holds(man->body.at, man->facing, STRAIGHT_AT, at);
        }
        watch->facings[index] = man->facing;
    }
}

// In a team it cannot tell his moves from a team-mate's, and learns nothing from them.
void watch_update(Watch *watch, Known known) {
    const Board *board = known.board;
    bool can_tell =
        watch->has_begun && seating_mates(board->scene->seating, known.seat) == seats_only(known.seat);
    note_his_shots(watch, known);
    for (int i = 0; i < board->counter_count; i++) {
        Point at = board->counters[i].body.at;
        if (can_tell && !point_equal(at, watch->counters[i].at) &&
            !piece_is(watch->moved, counter_piece(i))) {
            note_his_move(watch, known, i);
        }
        watch->counters[i].at = at;
        watch->counters[i].is_seen = board->counters[i].kept_quiet[seat_opponent(known_side(known))];
    }
    watch->has_begun = board->stage == ASK_CARD;
}

static bool is_fired_on(const Watch *watch, Known known, int counter) {
    const Board *board = known.board;
    const Body *body = &board->counters[counter].body;
    bool is_aimed_at = false;
    for (int man = 0; man < board->scene->man_count; man++) {
        is_aimed_at |= board_profile(board, man)->side != known_side(known) &&
                       piece_is(board->men[man].aim, counter_piece(counter));
    }
    return is_aimed_at || watch->counters[counter].is_shot_at || body->ducked ||
           body_flesh_wounds(body) > 0 || body_is_casualty(body);
}

static Sign sign_of(const Watch *watch, Known known, int counter) {
    const Handling *handling = &watch->counters[counter];
    if (!known.board->counters[counter].kept_quiet[seat_opponent(known_side(known))]) {
        return UNSEEN;
    }
    if (handling->drawn_in + handling->moved_off > 0) {
        return is_fired_on(watch, known, counter)         ? HUNTED
               : handling->drawn_in > handling->moved_off ? DRAWN_IN
                                                          : MOVED_OFF;
    }
    if (is_fired_on(watch, known, counter)) {
        return FIRED_ON;
    }
    return handling->passed_over == 0                    ? JUST_SEEN
           : handling->passed_over < MOVES_TO_BE_IGNORED ? LEFT_ALONE
                                                         : LONG_IGNORED;
}

static double odds_of(const Watch *watch, Known known, int counter, int side) {
    Sign sign = sign_of(watch, known, counter);
    return side == known_side(known) ? ODDS[sign].ours : ODDS[sign].theirs;
}

static bool is_unknown(Known known, int counter) {
    return !known.board->counters[counter].revealed && known_face(known, counter_piece(counter)) == NULL;
}

// Counts the hidden men whom we have not found, by side, and returns how many counters they may be under.
static int count_missing(Known known, double missing[SIDES]) {
    const Board *board = known.board;
    int unknown = 0;
    for (int man = 0; man < board->scene->man_count; man++) {
        missing[board_profile(board, man)->side] += board->men[man].presence == MAN_HIDDEN;
    }
    for (int i = 0; i < board->counter_count; i++) {
        const Face *face = known_face(known, counter_piece(i));
        unknown += is_unknown(known, i);
        if (!board->counters[i].revealed && face != NULL && face->man != NOBODY) {
            missing[board_profile(board, face->man)->side]--;
        }
    }
    return unknown;
}

// Iterative proportional fitting: each side's odds are scaled until its missing men add up.
void watch_believe(const Watch *watch, Known known, double holds[COUNTERS_MAX][SIDES]) {
    double missing[SIDES] = {0};
    int unknown = count_missing(known, missing);
    double scale[SIDES] = {fmax(missing[0], 0), fmax(missing[1], 0)};
    double empty = fmax(unknown - scale[0] - scale[1], DBL_EPSILON);
    double odds[COUNTERS_MAX][SIDES] = {{0}};
    int count = known.board->counter_count;
    for (int i = 0; i < count; i++) {
        for (int side = 0; side < SIDES; side++) {
            odds[i][side] = is_unknown(known, i) ? odds_of(watch, known, i, side) : 0;
        }
    }
    for (int round = 0; round < FITTING_ROUNDS; round++) {
        double found[SIDES] = {0};
        for (int i = 0; i < count; i++) {
            double all = empty + scale[0] * odds[i][0] + scale[1] * odds[i][1];
            for (int side = 0; side < SIDES; side++) {
                holds[i][side] = scale[side] * odds[i][side] / all;
                found[side] += holds[i][side];
            }
        }
        for (int side = 0; side < SIDES; side++) {
            scale[side] *= found[side] > 0 ? missing[side] / found[side] : 1;
        }
    }
}

// Counters that are yet to be placed are as likely as any other.
void watch_infer(const Watch *watch, Known known, Rng *rng, Inference *inference) {
    const Board *board = known.board;
    int side = known_side(known);
    for (int i = 0; i < COUNTERS_MAX; i++) {
        for (int owner = 0; owner < SIDES; owner++) {
            inference->odds[owner][i] = (float)odds_of(watch, known, i, owner);
        }
    }
    Strengths strengths = {.enemy_losses = victory_score(board, side)};
    for (int man = 0; man < board->scene->man_count; man++) {
        strengths.own += board_profile(board, man)->side == side;
        strengths.enemy += board_profile(board, man)->side != side;
    }
    if (known.notebook->orders.secret[side] != NULL) {
        guess_terms(&inference->enemy_terms, known.notebook->orders.secret[side], side, strengths, rng);
    }
}
