// Where to deploy. A defender wants cover that overlooks the enemy's likely routes, not too far from the
// objective; an attacker wants cover with a short way to go. A little chance keeps either from being
// predictable.
#include "server/computer/tupara/tactics.h"
#include "server/rules/tupara/known/gather.h"

// A site's merits, in the chart's tenths of an action.
enum {
    LIKELY_DETOUR = 20, // a route this much longer than the best is still likely
    FIELD_OF_FIRE_MAX = 30,
    CONCEALMENT = 30,
    WHIM = 20,
    GUN_SEES_GOAL = 80,
    UNDER_FIRE = 20, // this and the next are for an obstacle
    BY_ANOTHER = 50,
};

enum { STRAYS = 16, STRAY_IN_BASES = 2 };

bool siting_is_allowed(const Situation *situation, int zone, Point at) {
    return zone_holds(&situation->ground->sides[situation->view.side], zone, at);
}

// How much longer than the best route, from the enemy's zone to the goal, is the best through each waypoint.
static void measure_detours(const Situation *situation, int detours[WAYPOINTS_MAX]) {
    const Chart *chart = situation->chart;
    bool starts[WAYPOINTS_MAX] = {false};
    for (int i = 0; i < chart->count; i++) {
        starts[i] = zone_holds(&situation->ground->sides[seat_opponent(situation->view.side)], NONE,
                               chart->waypoints[i].at);
        detours[i] = chart->waypoints[i].to_go;
    }
    chart_aim(&situation->notes->chart, starts);
    int shortest = INT32_MAX;
    for (int i = 0; i < chart->count; i++) {
        detours[i] += chart->waypoints[i].to_go;
        shortest = int_min(shortest, detours[i]);
    }
    for (int i = 0; i < chart->count; i++) {
        detours[i] -= shortest;
    }
    situation_aim(situation);
}

static Prospect prospect_in_defence(const Situation *situation, const Waypoint *site, const int *detours) {
    const Chart *chart = situation->chart;
    Point sum = {0, 0};
    int field = 0;
    for (int i = site->first_link; i < site[1].first_link && site->sheltered; i++) {
        const Waypoint *seen = &chart->waypoints[chart->links[i].other];
        bool ahead = seen->to_go > site->to_go - ACTION_COST && !seen->is_goal;
        if (ahead && detours[chart->links[i].other] <= LIKELY_DETOUR &&
            situation_sees(situation, site->at, seen->at)) {
            int weight = seen->sheltered ? !situation->weights->open_field : 2;
            sum = (Point){sum.x + weight * seen->at.x, sum.y + weight * seen->at.y};
            field += weight;
        }
    }
    return (Prospect){field, field > 0 ? (Point){sum.x / field, sum.y / field} : site->at};
}

static Prospect prospect_in_attack(const Situation *situation, const Waypoint *site) {
    const Waypoint *nearest = NULL;
    FOR_WAYPOINTS(goal, situation->chart) {
        if (goal->is_goal && (nearest == NULL || point_distance_squared(goal->at, site->at) <
                                                     point_distance_squared(nearest->at, site->at))) {
            nearest = goal;
        }
    }
    return nearest ? (Prospect){situation_sees(situation, site->at, nearest->at), nearest->at}
                   : (Prospect){0, site->at};
}

static void survey(const Situation *situation) {
    const Chart *chart = situation->chart;
    int detours[WAYPOINTS_MAX] = {0};
    if (!situation->attacking) {
        measure_detours(situation, detours);
    }
    for (int i = 0; i < chart->count; i++) {
        const Waypoint *site = &chart->waypoints[i];
        Prospect *prospect = &situation->notes->prospects[i];
        *prospect = (Prospect){0, site->at};
        if (siting_is_allowed(situation, NONE, site->at)) {
            *prospect = situation->attacking ? prospect_in_attack(situation, site)
                                             : prospect_in_defence(situation, site, detours);
        }
    }
    situation->notes->surveyed = true;
}

static const Prospect *prospect_of(const Situation *situation, const Waypoint *site) {
    if (!situation->notes->surveyed) {
        survey(situation);
    }
    return &situation->notes->prospects[site - situation->chart->waypoints];
}

Point siting_front(const Situation *situation, const Waypoint *waypoint) {
    return prospect_of(situation, waypoint)->front;
}

static bool is_placed(const Situation *situation, const Element *element) {
    return *tally_of(situation, element->leader, TALLY_PLACE) > 0;
}

static int crowding_at(const Situation *situation, const Waypoint *site) {
    int near = situation->weights->spacing * situation->base;
    int crowding = 0;
    FOR_FORCE(element, &situation->own) {
        crowding += point_within(element->at, site->at, near) && is_placed(situation, element)
                        ? situation->weights->crowding
                        : 0;
    }
    FOR_FORCE(mate, &situation->mates) {
        crowding += point_within(mate->at, site->at, near) ? situation->weights->crowding : 0;
    }
    return crowding;
}

// A team-mate's men count once he is ready, since until then he may move them.
static bool lacks_garrison(const Situation *situation, int objective) {
    FOR_FORCE(mate, &situation->mates) {
        Seat seat =
            ground_seat(situation->ground, situation->view.side, element_stand(situation, mate)->command);
        if (element_is_foot(mate) && mate->objective == objective &&
            seats_hold(situation->view.board->ready, seat)) {
            return false;
        }
    }
    FOR_FORCE(element, &situation->own) {
        if (element_is_foot(element) && element->objective == objective && is_placed(situation, element)) {
            return false;
        }
    }
    return true;
}

static int merit_in_defence(const Situation *situation, const Waypoint *site, const TroopType *type) {
    int field_of_fire = int_min(prospect_of(situation, site)->field_of_fire, FIELD_OF_FIRE_MAX);
    int field = type->serves == SERVES_MARKER ? -2 : situation->weights->field; // a dummy stirs only unseen
    int merit = field * field_of_fire - site->to_go / 2;
    merit += site->feature != NONE && situation->ground->terrain.features[site->feature].conceals
                 ? CONCEALMENT
                 : 0;
    return merit +
           (troop_is_foot(type) && site->objective != NONE && lacks_garrison(situation, site->objective)
                ? situation->weights->garrison
                : 0);
}

static int merit_in_attack(const Situation *situation, const Waypoint *site, const TroopType *type) {
    if (troop_supports(type) && prospect_of(situation, site)->field_of_fire > 0) {
        return GUN_SEES_GOAL - site->to_go;
    }
    return type->serves == SERVES_GENERAL ? 0 : -site->to_go;
}

static int merit_of(const Situation *situation, const Waypoint *site, const TroopType *type) {
    int merit = (situation->attacking ? merit_in_attack : merit_in_defence)(situation, site, type);
    bool cramped = type->serves != SERVES_GENERAL && site->feature != NONE &&
                   situation->ground->terrain.features[site->feature].rules.is_building;
    return merit + (site->sheltered && !cramped ? situation->weights->shelter : 0) +
           rng_below(situation->rng, WHIM);
}

static bool is_free(const Situation *situation, int zone, int site) {
    return !situation->notes->doings.sites_taken[site] &&
           siting_is_allowed(situation, zone, situation->chart->waypoints[site].at);
}

static const Waypoint *take_site(const Situation *situation, int site) {
    if (site == NONE) {
        return NULL;
    }
    situation->notes->doings.sites_taken[site] = true;
    return &situation->chart->waypoints[site];
}

const Waypoint *siting_next(const Situation *situation, const TroopType *type, int zone) {
    const Chart *chart = situation->chart;
    int best = NONE;
    int best_merit = INT32_MIN;
    for (int i = 0; i < chart->count; i++) {
        const Waypoint *site = &chart->waypoints[i];
        int merit = is_free(situation, zone, i) ? merit_of(situation, site, type) : INT32_MIN;
        if (merit > best_merit) {
            merit -= crowding_at(situation, site);
            best = merit > best_merit ? i : best;
            best_merit = int_max(merit, best_merit);
        }
    }
    return take_site(situation, best);
}

// The enemy should meet it on his way, and be held there under fire.
static int merit_of_obstacle(const Situation *situation, const Waypoint *site, int detour) {
    const Army *army = situation->view.army;
    int merit = rng_below(situation->rng, WHIM) - detour - (site->is_goal ? UNDER_FIRE : 0);
    for (int i = 0; i < army->works_count; i++) {
        bool is_near = point_closer(army->works[i].works.at, site->at, situation->chart->stride / 3);
        merit -= is_near && situation->notes->doings.works_placed[i] ? BY_ANOTHER : 0;
    }
    bool is_covered = false;
    FOR_FORCE(element, &situation->own) {
        is_covered = is_covered || (situation_to_go(situation, element->at) < site->to_go &&
                                    element_covers(situation, element, site->at));
    }
    return merit + (is_covered ? UNDER_FIRE : 0);
}

const Waypoint *siting_obstacle(const Situation *situation, int zone, Point *front) {
    const Chart *chart = situation->chart;
    int detours[WAYPOINTS_MAX] = {0};
    measure_detours(situation, detours);
    int best = NONE;
    int best_merit = INT32_MIN;
    for (int i = 0; i < chart->count; i++) {
        const Waypoint *site = &chart->waypoints[i];
        int merit = is_free(situation, zone, i) ? merit_of_obstacle(situation, site, detours[i]) : INT32_MIN;
        best = merit > best_merit ? i : best;
        best_merit = int_max(merit, best_merit);
    }
    const Waypoint *chosen = take_site(situation, best);
    if (chosen != NULL) {
        *front = prospect_in_attack(situation, chosen).front;
    }
    return chosen;
}

static Point stray_from(const Waypoint *site, int reach, Rng *rng) {
    int across = rng_between(rng, -reach, reach);
    if (site->wall.dx != 0 || site->wall.dy != 0) {
        return point_along(site->at, site->wall, across / 2);
    }
    return (Point){site->at.x + across, site->at.y + rng_between(rng, -reach, reach)};
}

// The reach shrinks with each try, so that a small feature has room too.
Point siting_about(const Situation *situation, const Waypoint *waypoint) {
    const Ground *ground = situation->ground;
    bool roomy = chart_has_elbow_room(ground, waypoint->at);
    for (int tries = STRAYS; tries > 0 && waypoint->feature != NONE; tries--) {
        Point at = stray_from(waypoint, STRAY_IN_BASES * situation->base * tries / STRAYS, situation->rng);
        if (chart_feature_at(ground, at) == waypoint->feature &&
            chart_shelters(situation->view.board, at) == waypoint->sheltered &&
            chart_objective_at(situation->chart, at) == waypoint->objective &&
            siting_is_allowed(situation, NONE, at) && (!roomy || chart_has_elbow_room(ground, at))) {
            return at;
        }
    }
    return waypoint->at;
}
