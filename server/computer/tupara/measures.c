// What a side's chance of winning a Tupara battle hangs on.
#include "server/computer/tupara/strategy.h"
#include "server/computer/tupara/tactics.h"
#include "server/rules/tupara/known/volley.h"

#include <math.h>

enum {
    MARGIN, // the losses that it can yet bear
    LAST_LEGS,
    FIREPOWER,
    SHAKEN,
    PINS,
    HIDDEN,
    DUG_IN,
    EXPOSED,
    INITIATIVE,
    FIRE_NOW,
    FIRE_NEXT,
    FINISHING_SHOT,
    MUST_ATTACK, // this and the next five are for a side that loses if time runs out
    TIME_LEFT,
    KILLS_WANTED,
    LAST_HOUR,
    WAY_TO_GO,
    UNGUARDED,
    HOLDING,
    HOLDING_ON,
    POINTS,
    MEASURES
};

static const double WEIGHTS[MEASURES] = {1.253,  -0.145, 0.848, -0.328, -0.449, -0.061, -1.081,
                                         -0.128, 0.093,  0.015, 0.606,  0.930,  -4.864, 0.775,
                                         -1.260, 0.091,  0.483, -0.076, 1.004,  1.712,  3.995};

static const double MARCH_IN_BASES = 10;

typedef struct {
    Viewpoint view;
    Standings standings;
    double margin;
} Camp;

static void read_camp(Camp *camp, Outlook outlook) {
    camp->view = viewpoint_of(outlook);
    standings_of(camp->view, NULL, &camp->standings);
    camp->margin = int_max(standings_margin(&camp->standings, camp->view.side), 1);
}

static void measure_stands(const Camp *own, double *measures) {
    const Board *board = own->view.board;
    const Army *army = own->view.army;
    double dice = 1;
    double share = 1.0 / int_max(army_fighting_stands(army), 1);
    for (const Stand *stand = army->stands; stand < army->stands + army->stand_count; stand++) {
        const TroopType *type = type_of(board->rules, &stand->base);
        dice += stand_is_gone(stand) ? 0 : type->dice;
        if (stand->presence == ON_TABLE && type->counts) {
            Post post = post_of(board, army, &stand->base);
            bool hidden = stand_is_hidden(stand);
            measures[SHAKEN] += (stand->base.state == SUPPRESSED) / own->margin;
            measures[PINS] += share * (stand->base.state == PINNED);
            measures[HIDDEN] += share * (hidden && board->ground->sides[own->view.side].hidden);
            measures[DUG_IN] += share * (post.works != NULL);
            measures[EXPOSED] += share * (!hidden && !cover_shelters(board->ground, &post));
        }
    }
    measures[FIREPOWER] = log(dice);
}

// At the nearest enemy that it has in its arc and in sight. It adds its chance of a kill to `kill`.
static double worth_of_shot(Viewpoint view, const Base *base, double *kill) {
    const Board *board = view.board;
    const Shown *enemy = &board->shown[seat_opponent(view.side)];
    Post post = post_of(board, view.army, base);
    int arc = firer_arc(board->rules, &post);
    Post target = {.works = NULL};
    int64_t nearest = INT64_MAX;
    for (const Sighting *seen = enemy->stands; seen < enemy->stands + enemy->stand_count; seen++) {
        int64_t distance = point_distance_squared(base->at, seen->base.at);
        if (seen->base.troop != GHOST && distance < nearest &&
            arc_holds(base->at, base->facing, arc, seen->base.at) &&
            sight_between(board, base->at, seen->base.at)) {
            target = post_of(board, NULL, &seen->base);
            nearest = distance;
        }
    }
    if (nearest == INT64_MAX) {
        return 0;
    }
    Shot shot = shot_at(board, &post, &target, false);
    Odds odds = shot_odds(board->rules, &target.base, &shot, 1);
    *kill += odds.of[EFFECT_KILL];
    return worth_of_volley(odds, &target.base);
}

static void measure_fire(const Camp *own, const Camp *enemy, double *measures) {
    const Board *board = own->view.board;
    const Army *army = own->view.army;
    bool is_phasing = board->phasing == own->view.side;
    double now = 0;
    double next = 0;
    double kills = 0;
    for (int i = 0; i < army->stand_count; i++) {
        const Stand *stand = &army->stands[i];
        if (stand->presence == ON_TABLE && base_can_shoot(board->rules, &stand->base)) {
            double kill = 0;
            double worth = worth_of_shot(own->view, &stand->base, &kill);
            bool is_loaded = is_phasing && firer_is_loaded(own->view, i, UNHEARD);
            now += is_loaded ? worth : 0;
            kills += is_loaded ? kill : 0;
            next += worth;
        }
    }
    measures[INITIATIVE] = is_phasing / sqrt(fmin(own->margin, enemy->margin));
    measures[FIRE_NOW] = sqrt(now / enemy->margin);
    measures[FIRE_NEXT] = sqrt(next);
    measures[FINISHING_SHOT] = kills / (enemy->margin * enemy->margin);
}

// From 1 if its foot are on the place, toward 0.
static double presence_at(Viewpoint view, const Feature *place, double march) {
    double presence = 0;
    for (const Stand *stand = view.army->stands; stand < view.army->stands + view.army->stand_count;
         stand++) {
        if (stand->presence == ON_TABLE &&
            army_type_of(view.army, (int)(stand - view.army->stands))->counts) {
            Point at = stand->base.at;
            presence += feature_holds(place, at) ? 1 : exp(-point_distance(at, place->middle) / march);
        }
    }
    return presence;
}

static void measure_approach(const Camp *own, const Camp *enemy, double *measures) {
    const Ground *ground = own->view.board->ground;
    double march = MARCH_IN_BASES * ground->rules.base;
    for (const int *each = ground->objectives; each < ground->objectives + ground->objective_count; each++) {
        const Feature *place = &ground->terrain.features[*each];
        double presence = presence_at(own->view, place, march);
        measures[WAY_TO_GO] += log1p(presence) / ground->objective_count;
        measures[UNGUARDED] +=
            fmin(presence, 2) / (1 + presence_at(enemy->view, place, march / 2)) / ground->objective_count;
    }
}

// Of each side, on average, before time runs out.
static double initiatives_left(const Board *board) {
    const Table *rules = board->rules;
    double moves = ceil((double)(board->ground->end_time - board->time) / rules->clock_minutes);
    return fmax(moves, 1) * DIE_FACES / int_clamp(DIE_FACES + 1 - rules->clock_needs, 1, DIE_FACES);
}

static void measure_terms(const Camp *own, const Camp *enemy, double *measures) {
    const Board *board = own->view.board;
    Seat side = own->view.side;
    double left = initiatives_left(board);
    if (board->ground->terms.at_time == seat_opponent(side)) {
        measures[MUST_ATTACK] = 1;
        measures[TIME_LEFT] = log(left);
        measures[KILLS_WANTED] = enemy->margin / (left + 1);
        measures[LAST_HOUR] = 1 / sqrt(left);
        measure_approach(own, enemy, measures);
    } else if (board->ground->terms.at_time == AT_TIME_POINTS) {
        int points = standings_score(&own->standings, side);
        int all = points + standings_score(&enemy->standings, seat_opponent(side));
        measures[POINTS] = points / (all + 1.0) / sqrt(left);
    }
    measures[board->phasing == side ? HOLDING : HOLDING_ON] =
        standings_winning(&own->standings, side) != NULL;
}

static void measure(const Outlook sides[SIDES], int side, double *measures) {
    Camp own;
    Camp enemy;
    read_camp(&own, sides[side]);
    read_camp(&enemy, sides[seat_opponent(side)]);
    measures[MARGIN] = log(own.margin);
    measures[LAST_LEGS] = sqrt(own.margin);
    measure_stands(&own, measures);
    if (own.view.board->stage > STAGE_DEPLOY) {
        measure_fire(&own, &enemy, measures);
    }
    measure_terms(&own, &enemy, measures);
}

const ChanceModel TUPARA_CHANCE = {MEASURES, WEIGHTS, measure};
