#include "server/rules/tupara/known/goals.h"

// One side's part of the table, as somebody knows it. A false stand fools everybody but its owner, whose army
// is `known` or else NULL.
typedef struct {
    const Board *board;
    const Shown *shown;
    const Army *known;
    const Absent *absent;
} Occupier;

static bool stands_in(Occupier occupier, int place, int reach) {
    const Feature *feature = &occupier.board->ground->terrain.features[place];
    for (int i = 0; i < occupier.shown->stand_count; i++) {
        const Sighting *seen = &occupier.shown->stands[i];
        if (type_of(occupier.board->rules, &seen->base)->counts &&
            (occupier.absent == NULL || !occupier.absent->of[i]) &&
            (feature_holds(feature, seen->base.at) ||
             (reach > 0 && shape_edge_within(&feature->shape, seen->base.at, reach))) &&
            (occupier.known == NULL ||
             !occupier.known->stands[army_numbered(occupier.known, seen->number)].planted)) {
            return true;
        }
    }
    return false;
}

int army_fighting_stands(const Army *army) {
    int count = 0;
    for (const Stand *stand = army->stands; stand < army->stands + army->stand_count; stand++) {
        count += !stand_is_gone(stand) && !stand->planted &&
                 army_type_of(army, (int)(stand - army->stands))->counts;
    }
    return count;
}

static bool term_exit_holds(const Ground *ground, const Term *term, Point at) {
    for (const int *exit = term->exits.at; exit < term->exits.at + term->exits.count; exit++) {
        if (place_is_edge(*exit)
                ? point_within(at, edge_nearest(ground->terrain.table, *exit, at), ground_exit_reach(ground))
                : feature_holds(&ground->terrain.features[*exit], at)) {
            return true;
        }
    }
    return false;
}

bool goals_have_exit(Viewpoint view, const Point *at) {
    const Ground *ground = view.board->ground;
    const TermList *lists[] = {&ground->terms.open, army_secret_terms(view.army)};
    for (int i = 0; i < COUNT_OF(lists); i++) {
        for (const Term *term = lists[i]->at; term < lists[i]->at + lists[i]->count; term++) {
            if (term->side == view.side && term->exits.count > 0 &&
                (at == NULL || term_exit_holds(ground, term, *at))) {
                return true;
            }
        }
    }
    return false;
}

static void count_holds(const Occupier sides[SIDES], TermStanding *standing) {
    const Term *term = standing->term;
    Seat holder = term_holder(term);
    for (int i = 0; i < term->ground.count; i++) {
        bool is_there = stands_in(sides[holder], term->ground.at[i], 0);
        // An enemy who is only near a place contests it, but does not take it from whoever left it.
        int reach = is_there ? term->clear_within : 0;
        standing->holds[i] =
            hold_of(is_there, (is_there || term->lasting) &&
                                  stands_in(sides[seat_opponent(holder)], term->ground.at[i], reach));
    }
}

void standings_add_leaver(Standings *standings, const Ground *ground, Seat side, Point at) {
    standings->departed[side] = true;
    for (TermStanding *each = standings->of; each < standings->of + standings->count; each++) {
        each->leavers += each->term->side == side && term_exit_holds(ground, each->term, at);
    }
}

void standings_by(const Board *board, const Army *const known[SIDES], const TermsMemory *held,
                  const Absent *absent, Standings *standings) {
    const TermList *secrets[SIDES];
    Occupier sides[SIDES];
    for (Seat side = 0; side < SIDES; side++) {
        secrets[side] = known[side] != NULL ? army_secret_terms(known[side]) : NULL;
        sides[side] =
            (Occupier){board, &board->shown[side], known[side], side == board->phasing ? absent : NULL};
    }
    standings_open(standings, &board->ground->terms, secrets);
    standings->time = board->time;
    standings->last_turn = clock_is_nearly_out(board);
    for (Seat side = 0; side < SIDES; side++) {
        standings->losses[side] = board->shown[side].losses;
        for (int i = 0; i < board->shown[side].exit_count; i++) {
            standings_add_leaver(standings, board->ground, side, board->shown[side].exits[i]);
        }
        if (known[side] != NULL) {
            standings->lots[side] = known[side]->lot;
            standings->left[side] = army_fighting_stands(known[side]);
        }
    }
    for (int i = 0; i < standings->count; i++) {
        count_holds(sides, &standings->of[i]);
    }
    standings_recall(standings, held);
}

void standings_of(Viewpoint view, const Absent *absent, Standings *standings) {
    const Army *known[SIDES] = {view.side == 0 ? view.army : NULL, view.side == 1 ? view.army : NULL};
    standings_by(view.board, known, view.army != NULL ? &view.army->held : &view.board->held, absent,
                 standings);
}

Hold standings_hold(const Standings *standings, Seat side, int feature) {
    for (const TermStanding *each = standings->of; each < standings->of + standings->count; each++) {
        for (int i = 0; i < each->term->ground.count && term_holder(each->term) == side; i++) {
            if (each->term->ground.at[i] == feature) {
                return each->holds[i];
            }
        }
    }
    return HOLD_NONE;
}

// With no attacker, the side that moved first stands in for one.
bool clock_follows(const Board *board) {
    Seat attacker = board->ground->attacker;
    return attacker != NONE ? board->phasing != attacker : board->initiatives % SIDES == 0;
}

bool clock_is_nearly_out(const Board *board) {
    return board->time + board->rules->clock_minutes >= board->ground->end_time;
}

bool term_is_plain_hold(const Standings *standings, const Term *term) {
    return term->ground.count > 0 && !term->denies && standings_surely_count(standings, term);
}
