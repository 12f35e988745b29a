#include "server/rules/tupara/known/reaction.h"

#include "server/rules/tupara/known/blunder.h"

static const Base *mover_of(const Board *board) {
    return &board_sighting(board, board->phasing, board->passage.mover)->base;
}

static bool has_sight_of(const Board *board, const Site *site, const Course *course) {
    LastBlocker blocker = NO_BLOCKER;
    for (int pace = 0; pace < course->count; pace++) {
        if (sight_is_clear_again(board, site, &course->paces[pace].site, &blocker)) {
            return true;
        }
    }
    return false;
}

static bool causes_wait(const Board *board, const Ranks *friends, const Sighting *enemy,
                        const Course *course) {
    bool by_sight = board_reactions(board) == REACT_ALWAYS;
    if (by_sight ? enemy->base.troop == GHOST : !sighting_may_react(board->rules, enemy)) {
        return false;
    }
    Firer firer = firer_of(board, NULL, friends, &enemy->base);
    // A wait for one that only a hidden stand sees would tell its owner that it is watched.
    return (by_sight ? has_sight_of(board, &firer.post.site, course) : course_is_seen_by(course, &firer)) &&
           (!ground_is_blind(board->ground) || sight_of_side(board, board->phasing, &firer.post.site));
}

int reaction_causes(const Board *board, int enough, int numbers[STANDS_MAX]) {
    const Shown *enemy = &board->shown[seat_opponent(board->phasing)];
    if (enemy->stand_count == 0) {
        return 0;
    }
    Course course = course_open(board, NULL, mover_of(board), &board->passage, OUT_OF_REACH);
    Ranks friends;
    board_ranks(board, seat_opponent(board->phasing), &friends);
    int count = 0;
    for (int i = 0; i < enemy->stand_count && count < enough; i++) {
        if (causes_wait(board, &friends, &enemy->stands[i], &course)) {
            numbers[count++] = enemy->stands[i].number;
        }
    }
    course_close(&course);
    return count;
}

int reaction_pause_length(const Board *board) {
    return board_reactions(board) == REACT_ALWAYS ? board->rules->options.pause_seconds : 0;
}

Course reaction_course(Viewpoint view) {
    const Board *board = view.board;
    if (board->passage.mover == 0) {
        return (Course){0};
    }
    int reach = blunder_along(board, view.army, board->passage.path).distance;
    return course_open(board, NULL, mover_of(board), &board->passage, reach);
}

bool reaction_is_open_to(Viewpoint view, int stand, Refusal *refusal) {
    const Stand *firer = &view.army->stands[stand];
    if (firer->base.state == SUPPRESSED) {
        return refuse_stand(refusal, view, stand, "is suppressed, and cannot fire");
    }
    if (firer->no_fire) {
        return refuse_stand(refusal, view, stand,
                            "has missed, and cannot react again until you have had the initiative");
    }
    return base_can_react(view.board->rules, &firer->base) ||
           refuse_stand(refusal, view, stand,
                        firer->base.engaged ? "is in close combat" : "cannot fire at a moving stand");
}

// The line of fire is what costs, so a shot that would be no better is not traced.
void reaction_try_pace(const Course *course, const Stand *stand, Firer *firer, int pace, Opening *best) {
    const Post *mover = &course->paces[pace];
    if (best->pace == NONE && firer_line(firer, &mover->site) != LINE_CLEAR) {
        return;
    }
    bool ambush = ambush_earns_die(firer->board, course, stand, &firer->post, pace);
    Shot shot = shot_at(firer->board, &firer->post, mover, ambush);
    if (best->pace == NONE ||
        (shot_is_better(shot, best->shot) && firer_line(firer, &mover->site) == LINE_CLEAR)) {
        *best = (Opening){pace, shot};
    }
}

// A saved reaction may come from a release that paced the course differently.
static int pace_of(const Course *course, const Reaction *reaction) {
    return int_min(reaction->pace, int_max(course->count - 1, 0));
}

Volley reaction_volley(Viewpoint view, const Reaction *reaction) {
    Course course = reaction_course(view);
    int pace = pace_of(&course, reaction);
    Volley volley = {view.side, reaction->firers, .target = {view.board->phasing, view.board->passage.mover},
                     .post = course.paces[pace], .reacting = true};
    for (int i = 0; i < reaction->firers.count; i++) {
        const Stand *stand = &view.army->stands[reaction->firers.stands[i]];
        Post firer = post_of(view.board, view.army, &stand->base);
        volley.ambush[i] = ambush_earns_die(view.board, &course, stand, &firer, pace);
    }
    course_close(&course);
    return volley;
}

static bool is_on_a_friend(const Board *board, Point at) {
    const Shown *shown = &board->shown[board->phasing];
    for (int i = 0; i < shown->stand_count; i++) {
        if (shown->stands[i].number != board->passage.mover &&
            bases_overlap(board->rules, shown->stands[i].base.at, at)) {
            return true;
        }
    }
    return false;
}

Point reaction_halt(Viewpoint view, const Reaction *reaction) {
    Course course = reaction_course(view);
    Ranks friends;
    army_ranks(view.army, &friends);
    Firer firer =
        firer_of(view.board, view.army, &friends, &view.army->stands[reaction->firers.stands[0]].base);
    int shot = pace_of(&course, reaction);
    Point halt = course.paces[shot].base.at;
    int farthest = 2 * view.board->rules->base / view.board->rules->pace;
    for (int i = 1; i <= 2 * farthest && is_on_a_friend(view.board, halt); i++) {
        int pace = i % 2 == 1 ? shot - (i + 1) / 2 : shot + i / 2; // back and on by turns
        if (pace >= 0 && pace < course.count && !is_on_a_friend(view.board, course.paces[pace].base.at) &&
            firer_line(&firer, &course.paces[pace].site) == LINE_CLEAR) {
            halt = course.paces[pace].base.at;
        }
    }
    course_close(&course);
    return halt;
}
