#include "server/computer/skirmish/objectives.h"

#include "server/rules/skirmish/known/places.h"
#include "server/rules/skirmish/known/victory.h"

#include <math.h>

// Worths, beside 1 for a casualty.
static const double VICTORY = 3;

// Multiples of a worth.
static const double RAID = 0.9;           // of a place to take, beside one to keep
static const double STILL_EXPOSED = 0.18; // of a place's danger, with each further defender
static const double UNREACHED = 0.5;      // of a place that takes a move first
static const double FOLLOWING = 0.35;     // for each friend who is there already, where one is enough
static const double PERHAPS = 0.5;        // of a lot that the enemy may not have drawn
static const double MUST_TRY = 0.5; // the least that defenders leave of a place, if waiting would not win

enum { MARCH = 14 * INCH };

// NOLINTBEGIN(bugprone-macro-parentheses): it declares its variable
#define FOR_OBJECTIVES(each, picture)                                                                        \
    for (const Objective *each = (picture)->objectives;                                                      \
         each < (picture)->objectives + (picture)->objective_count; each++)
// NOLINTEND(bugprone-macro-parentheses)

static Way way_to(const Picture *picture, const Objective *objective, Point from) {
    Point nearest = place_nearest(picture->board, objective->place, objective->side, from);
    return routes_find(picture->routes, picture->board, &objective->distances, (Segment){from, nearest});
}

static int distance_to(const Picture *picture, const Objective *objective, Point from) {
    return way_to(picture, objective, from).length;
}

Point objective_heading(const Picture *picture, const Objective *objective, Point from) {
    Point nearest = place_nearest(picture->board, objective->place, objective->side, from);
    Point next = way_to(picture, objective, from).next;
    return point_equal(next, nearest) && !place_is_edge(objective->place)
               ? place_middle(picture->board, objective->place, objective->side)
               : next;
}

static Whose keeper_of(const Objective *objective) {
    return objective->taker == OURS ? THEIRS : OURS;
}

static bool defends(const Picture *picture, const Objective *objective, const Contact *man) {
    return contact_fights_for(man, keeper_of(objective)) &&
           distance_to(picture, objective, contact_at(man)) <= objective->clear_within;
}

static bool occupies(const Picture *picture, const Objective *objective, const Contact *man) {
    return contact_fights_for(man, objective->taker) &&
           place_holds(picture->board, objective->place, objective->side, contact_at(man));
}

static double power(double base, int times) {
    double product = 1;
    for (int i = 0; i < times; i++) {
        product *= base;
    }
    return product;
}

// The chance that a place with so many defenders is soon left with none.
static double exposure(const Picture *picture, const Objective *objective, int defenders) {
    return power(objective->taker == OURS ? picture->stakes.still_open : STILL_EXPOSED, defenders);
}

static void appraise(const Picture *picture, Objective *objective) {
    routes_measure(picture->routes, picture->board,
                   place_middle(picture->board, objective->place, objective->side), &objective->distances);
    FOR_CONTACTS (man, picture->fighters[keeper_of(objective)]) {
        objective->defenders += defends(picture, objective, *man);
    }
    FOR_CONTACTS (raider, picture->fighters[objective->taker]) {
        objective->peril =
            better(objective->peril, nearness(distance_to(picture, objective, contact_at(*raider)), MARCH));
        objective->occupiers += occupies(picture, objective, *raider);
    }
}

// What one casualty scores for the side, or 0.
static double points_a_casualty(const Standings *standings, int side) {
    double points = 0;
    for (const TermStanding *each = standings->of; each < standings->of + standings->count; each++) {
        const Term *term = each->term;
        points += term->side == side && term->losses > 0 && standings_counts(standings, term)
                      ? (double)term->points / term->losses
                      : 0;
    }
    return points;
}

static double worth_of_term(const Standings *standings, const Term *term) {
    double worth = term->points == 0
                       ? VICTORY
                       : fmin(term->points / fmax(points_a_casualty(standings, term->side), 1), VICTORY);
    return term->lot > 0 && standings->lots[term->side] == 0 ? PERHAPS * worth : worth;
}

static void add_places(Picture *picture, const Places *places, Objective objective) {
    for (int i = 0; i < places->count && picture->objective_count < OBJECTIVES_MAX; i++) {
        Objective *added = &picture->objectives[picture->objective_count++];
        *added = objective;
        added->place = places->at[i];
        appraise(picture, added);
    }
}

static void add_term(Picture *picture, const Standings *standings, const TermStanding *standing) {
    const Term *term = standing->term;
    int us = known_side(picture->known);
    Objective objective = {
        .side = term->side,
        .taker = term_holder(term) == us ? OURS : THEIRS,
        .worth = worth_of_term(standings, term) *
                 (term_holder(term) == us ? picture->stakes.taking : picture->stakes.keeping),
        .clear_within = term->clear_within,
        .is_shared_out = term->points > 0 || term->ground.count > 1,
        .is_pressing = standings->terms->at_time != term->side &&
                       (term->points > 0 || points_a_casualty(standings, us) == 0),
    };
    add_places(picture, &term->ground, objective);
    if (term->each || standing->leavers < term->leavers) {
        objective.taker = term->side == us ? OURS : THEIRS;
        objective.is_exit = true;
        objective.is_shared_out = false;
        add_places(picture, &term->exits, objective);
    }
}

// Those that we keep come first.
void objectives_appraise(Picture *picture, Stakes stakes) {
    picture->stakes = stakes;
    Standings standings;
    victory_count_men(&standings, picture->board, &picture->known.notebook->orders);
    picture->objective_count = 0;
    for (int ours = 0; ours < SIDES; ours++) {
        for (const TermStanding *each = standings.of; each < standings.of + standings.count; each++) {
            if ((each->term->side == known_side(picture->known)) == ours &&
                standings_counts(&standings, each->term)) {
                add_term(picture, &standings, each);
            }
        }
    }
}

double objectives_bounty(const Picture *picture, const Contact *enemy) {
    double defending = -1;
    double raiding = 0;
    FOR_OBJECTIVES(each, picture) {
        if (each->taker == THEIRS) {
            raiding =
                better(raiding, each->worth * nearness(distance_to(picture, each, contact_at(enemy)), MARCH) *
                                    exposure(picture, each, each->defenders));
        } else if (defends(picture, each, enemy)) {
            defending = better(defending, RAID * each->worth * each->peril *
                                              exposure(picture, each, each->defenders - 1));
        }
    }
    return defending >= 0 ? defending : raiding;
}

// Standing in an exit does not close it, but those who make for it come to him.
static double for_keeping(const Picture *picture, const Objective *objective, const Contact *man, Point at) {
    int astray = distance_to(picture, objective, at) - objective->clear_within;
    double guarding = astray <= 0 ? 1 : UNREACHED * nearness(astray, MARCH);
    double need = (picture->stakes.watch + objective->worth * objective->peril) *
                  exposure(picture, objective, objective->defenders - defends(picture, objective, man));
    return objective->is_exit ? picture->stakes.watch * guarding * need : guarding * need;
}

static double for_taking(const Picture *picture, const Objective *objective, const Contact *man, Point at) {
    int left = distance_to(picture, objective, at);
    if (objective->is_exit) {
        return objective->worth * nearness(left, 2 * MARCH);
    }
    double raiding = left == 0 ? 1 : UNREACHED * nearness(left, 2 * MARCH);
    double open =
        better(exposure(picture, objective, objective->defenders), objective->is_pressing ? MUST_TRY : 0);
    double worth = raiding * RAID * objective->worth * open;
    return objective->is_shared_out
               ? worth * power(FOLLOWING, objective->occupiers - occupies(picture, objective, man))
               : worth;
}

// He can do only one job of each sort.
double objectives_worth(const Picture *picture, const Contact *man, Point at) {
    double best[BOTH] = {0};
    FOR_OBJECTIVES(each, picture) {
        best[each->taker] = better(best[each->taker],
                                   (each->taker == OURS ? for_taking : for_keeping)(picture, each, man, at));
    }
    return best[THEIRS] + best[OURS];
}

bool objectives_call_him_off(const Picture *picture, const Contact *man) {
    FOR_OBJECTIVES(each, picture) {
        if (each->is_exit && each->taker == OURS && occupies(picture, each, man)) {
            return true;
        }
    }
    return false;
}
