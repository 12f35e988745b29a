// Where to deploy. A defender wants cover that overlooks the enemy's likely routes, not too far from the
// objective; an attacker wants cover with a short way to go. A little chance keeps either from being
// predictable.
#include "clients/bot/tupara/tactics.h"

#include "common/text.h"
#include "protocol/lookup.h"

#include <limits.h>

// A site's merits, in the chart's tenths of an action.
enum {
    LIKELY_DETOUR = 20, // a route this much longer than the best is still likely
    FIELD_OF_FIRE_MAX = 30,
    SHELTER = 70,
    CONCEALMENT = 30,
    GARRISON = 100,
    CROWDING = 25,
    WHIM = 20,
    GUN_SEES_GOAL = 80,
};

enum { STRAYS = 16, STRAY_IN_BASES = 2 };

// How much longer than the best route, from the enemy's zone to the goal, is the best one through each post.
static void measure_detours(const Situation *situation, int detours[POSTS_MAX]) {
    const Chart *chart = situation->chart;
    bool starts[POSTS_MAX] = {false};
    for (int i = 0; i < chart->count; i++) {
        starts[i] = in_enemy_zone(situation, chart->posts[i].at);
        detours[i] = chart->posts[i].to_go;
    }
    chart_aim(&situation->notes->chart, starts);
    int shortest = INT_MAX;
    for (int i = 0; i < chart->count; i++) {
        detours[i] += chart->posts[i].to_go;
        shortest = int_min(shortest, detours[i]);
    }
    for (int i = 0; i < chart->count; i++) {
        detours[i] -= shortest;
    }
    goals_set(situation);
}

static Prospect prospect_from(const Situation *situation, const Post *site, const int *detours) {
    const Chart *chart = situation->chart;
    int64_t x = 0;
    int64_t y = 0;
    int field = 0;
    for (int i = 0; i < chart->count; i++) {
        const Post *post = &chart->posts[i];
        bool ahead = post->to_go > site->to_go - ACTION_COST && !post->is_goal;
        if (ahead && detours[i] <= LIKELY_DETOUR && point_within(site->at, post->at, chart->stride) &&
            sketch_is_clear(situation->sketch, site->at, post->at)) {
            int weight = post->sheltered ? 1 : 2;
            x += (int64_t)weight * post->at.x;
            y += (int64_t)weight * post->at.y;
            field += weight;
        }
    }
    return (Prospect){field, field > 0 ? (Point){(int)(x / field), (int)(y / field)} : site->at};
}

static void survey(const Situation *situation) {
    const Chart *chart = situation->chart;
    int detours[POSTS_MAX] = {0};
    measure_detours(situation, detours);
    for (int i = 0; i < chart->count; i++) {
        const Post *site = &chart->posts[i];
        bool usable = site->sheltered && in_own_zone(situation, "", site->at);
        situation->notes->prospects[i] =
            usable ? prospect_from(situation, site, detours) : (Prospect){0, site->at};
    }
    situation->notes->surveyed = true;
}

static const Prospect *prospect_of(const Situation *situation, const Post *post) {
    if (!situation->notes->surveyed) {
        survey(situation);
    }
    return &situation->notes->prospects[post - situation->chart->posts];
}

static const Post *nearest_goal(const Chart *chart, Point to) {
    const Post *nearest = NULL;
    for (const Post *post = chart->posts; post < chart->posts + chart->count; post++) {
        if (post->is_goal && (nearest == NULL || point_distance_squared(post->at, to) <
                                                     point_distance_squared(nearest->at, to))) {
            nearest = post;
        }
    }
    return nearest;
}

Point site_front(const Situation *situation, const Post *post) {
    if (!situation->attacking) {
        return prospect_of(situation, post)->front;
    }
    const Post *goal = nearest_goal(situation->chart, post->at);
    return goal ? goal->at : post->at;
}

static bool is_placed(const Situation *situation, const Stand *stand) {
    return deed_count(situation, force_leader(&situation->own, stand)->handle, "place") > 0;
}

static int crowding_at(const Situation *situation, const Post *post) {
    int crowding = 0;
    FOR_EACH_STAND(stand, &situation->own) {
        if (point_within(stand->at, post->at, 3 * situation->sketch->base) && is_placed(situation, stand)) {
            crowding += CROWDING;
        }
    }
    return crowding;
}

static bool lacks_garrison(const Situation *situation, const Feature *objective) {
    FOR_EACH_STAND(stand, &situation->own) {
        if (stand->arm == FOOT && feature_encloses(objective, stand->at) && is_placed(situation, stand)) {
            return false;
        }
    }
    return true;
}

static int merit_in_defence(const Situation *situation, const Post *post, Arm arm) {
    const Feature *objective = objective_at(situation, post->at);
    int field_of_fire = int_min(prospect_of(situation, post)->field_of_fire, FIELD_OF_FIRE_MAX);
    int merit =
        (arm == GHOST ? -2 * field_of_fire : field_of_fire) - post->to_go / 2; // a dummy stirs only unseen
    merit += post->feature != NULL && post->feature->conceals ? CONCEALMENT : 0;
    merit += arm == FOOT && objective != NULL && lacks_garrison(situation, objective) ? GARRISON : 0;
    return merit;
}

static int merit_in_attack(const Situation *situation, const Post *post, Arm arm) {
    const Post *goal = nearest_goal(situation->chart, post->at);
    if (arm == GUN && goal != NULL && sketch_is_clear(situation->sketch, post->at, goal->at)) {
        return GUN_SEES_GOAL - post->to_go;
    }
    return arm == GENERAL ? 0 : -post->to_go;
}

static Phrase post_name(const Post *post) {
    return phrase("%d,%d", post->at.x, post->at.y);
}

static int merit_of(const Situation *situation, const Post *post, Arm arm) {
    int merit =
        situation->attacking ? merit_in_attack(situation, post, arm) : merit_in_defence(situation, post, arm);
    bool cramped = arm != GENERAL && post->feature != NULL && post->feature->is_building;
    merit += post->sheltered && !cramped ? SHELTER : 0;
    return merit + rng_below(situation->decision->rng, WHIM);
}

const Post *site_for(const Situation *situation, Arm arm, const char *zone) {
    const Chart *chart = situation->chart;
    const Post *best = NULL;
    int best_merit = INT_MIN;
    for (const Post *post = chart->posts; post < chart->posts + chart->count; post++) {
        int merit = in_own_zone(situation, zone, post->at) ? merit_of(situation, post, arm) : INT_MIN;
        if (merit > best_merit && deed_count(situation, post_name(post).text, "taken") == 0) {
            merit -= crowding_at(situation, post);
            best = merit > best_merit ? post : best;
            best_merit = int_max(merit, best_merit);
        }
    }
    if (best != NULL) {
        deed_note(situation, post_name(best).text, "taken");
    }
    return best;
}

static Point stray_from(const Situation *situation, const Post *post, int reach) {
    Rng *rng = situation->decision->rng;
    int across = rng_between(rng, -reach, reach);
    if (post->wall.dx != 0 || post->wall.dy != 0) {
        return point_along(post->at, post->wall, across / 2);
    }
    return (Point){post->at.x + across, post->at.y + rng_between(rng, -reach, reach)};
}

// The reach shrinks with each try, so that a small feature has room too.
Point site_about(const Situation *situation, const Post *post) {
    const Sketch *sketch = situation->sketch;
    bool roomy = chart_has_elbow_room(sketch, post->at);
    for (int tries = STRAYS; tries > 0 && post->feature != NULL; tries--) {
        Point at = stray_from(situation, post, STRAY_IN_BASES * sketch->base * tries / STRAYS);
        if (sketch_feature_at(sketch, at) == post->feature &&
            sketch_shelters(sketch, at) == post->sheltered &&
            objective_at(situation, at) == objective_at(situation, post->at) &&
            in_own_zone(situation, "", at) && (!roomy || chart_has_elbow_room(sketch, at))) {
            return at;
        }
    }
    return post->at;
}
