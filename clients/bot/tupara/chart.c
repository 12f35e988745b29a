#include "clients/bot/tupara/chart.h"

#include <math.h>
#include <string.h>

enum {
    GRID_POSTS = 256, // spread over the table, whatever its size
    STRIDE_IN_GRID = 4,
    GUN_COST = 5, // for each enemy who covers the worst part of a leg
    GUNS_FEARED = 4,
    OPEN_COST = 9,    // for ending a leg without cover
    STRIDE_COST = 16, // for the length of the longest leg
};

static void add_post_by(Chart *chart, Point at, Heading wall) {
    const Sketch *sketch = chart->sketch;
    Box table = {{sketch->base, sketch->base},
                 {sketch->corner.x - sketch->base, sketch->corner.y - sketch->base}};
    const Feature *feature = sketch_feature_at(sketch, at);
    if (chart->count < POSTS_MAX && box_holds(table, at) &&
        (feature == NULL || feature->going != GOING_BARRED)) {
        chart->posts[chart->count++] = (Post){.at = at,
                                              .feature = feature,
                                              .wall = wall,
                                              .sheltered = sketch_shelters(sketch, at),
                                              .to_go = UNREACHABLE};
    }
}

static void add_post(Chart *chart, Point at) {
    add_post_by(chart, at, (Heading){0, 0});
}

bool chart_has_elbow_room(const Sketch *sketch, Point at) {
    const Feature *feature = sketch_feature_at(sketch, at);
    int room = sketch->base / 2;
    for (int degrees = 45; degrees < 360; degrees += 90) {
        if (sketch_feature_at(sketch, point_along(at, heading_from_degrees(degrees), room)) != feature) {
            return false;
        }
    }
    return true;
}

static void add_grid(Chart *chart, int step) {
    for (int y = step / 2; y < chart->sketch->corner.y; y += step) {
        for (int x = step / 2; x < chart->sketch->corner.x; x += step) {
            if (chart_has_elbow_room(chart->sketch, (Point){x, y})) {
                add_post(chart, (Point){x, y});
            }
        }
    }
}

// Firing places against both sides of a wall, and a step beyond each end, where a gate may be.
static void add_wall(Chart *chart, Chain wall) {
    int base = chart->sketch->base;
    Heading run = {0, 1};
    for (int i = 1; i < wall.count; i++) {
        Point from = wall.points[i - 1];
        Point to = wall.points[i];
        run = heading_between(from, to, run);
        if (!point_closer(from, to, base)) {
            Point middle = point_along(from, run, point_distance(from, to) / 2);
            add_post_by(chart, point_along(middle, (Heading){run.dy, -run.dx}, base * 11 / 20), run);
            add_post_by(chart, point_along(middle, (Heading){-run.dy, run.dx}, base * 11 / 20), run);
        }
    }
    add_post(chart, point_along(wall.points[wall.count - 1], run, base));
    add_post(chart, point_along(wall.points[0], heading_between(wall.points[1], wall.points[0], run), base));
}

void chart_draw(Chart *chart, const Sketch *sketch) {
    memset(chart, 0, sizeof *chart);
    chart->sketch = sketch;
    int step = int_max(2 * sketch->base, (int)sqrt((double)sketch->corner.x * sketch->corner.y / GRID_POSTS));
    chart->stride = STRIDE_IN_GRID * step;
    add_grid(chart, step);
    for (const Feature *feature = sketch->features; feature < sketch->features + sketch->count; feature++) {
        if (!feature->is_line) {
            add_post(chart, feature->inside);
        } else if (feature->cover) {
            add_wall(chart, feature->chain);
        }
    }
}

// What a leg costs if nothing is in the way.
static int least_leg(const Chart *chart, Point from, const Post *to) {
    return ACTION_COST + STRIDE_COST * point_distance(from, to->at) / chart->stride +
           (to->sheltered ? 0 : OPEN_COST);
}

// A halt on the way counts for more than a leg, since nobody chose where it falls.
static int quiet_leg(const Chart *chart, Point from, const Post *to) {
    int delay = int_min(sketch_delay(chart->sketch, from, to->at), GOING_BARRED);
    return least_leg(chart, from, to) + delay * (ACTION_COST + OPEN_COST);
}

void chart_mark_fire(Chart *chart, const Force *foes) {
    Point corner = chart->sketch->corner;
    for (int y = 0; y < CELLS; y++) {
        for (int x = 0; x < CELLS; x++) {
            Point middle = {corner.x * (2 * x + 1) / (2 * CELLS), corner.y * (2 * y + 1) / (2 * CELLS)};
            int guns = 0;
            FOR_EACH_STAND(foe, foes) {
                guns += guns < GUNS_FEARED && stand_covers(chart->sketch, foe, middle);
            }
            chart->guns[y][x] = (uint8_t)guns;
        }
    }
    chart->stale = true;
}

static int fire_on_leg(const Chart *chart, Point from, Point to) {
    enum { PARTS = 5 };
    Point corner = chart->sketch->corner;
    int guns = 0;
    for (int part = 1; part < PARTS; part++) {
        int x = (from.x + (to.x - from.x) * part / PARTS) * CELLS / corner.x;
        int y = (from.y + (to.y - from.y) * part / PARTS) * CELLS / corner.y;
        guns = int_max(guns, chart->guns[int_clamp(y, 0, CELLS - 1)][int_clamp(x, 0, CELLS - 1)]);
    }
    return GUN_COST * guns;
}

int chart_leg(const Chart *chart, Point from, const Post *to) {
    return quiet_leg(chart, from, to) + fire_on_leg(chart, from, to->at);
}

static void relax(Chart *chart, int from, int to) {
    Post *start = &chart->posts[from];
    const Post *end = &chart->posts[to];
    if (!point_within(start->at, end->at, chart->stride) ||
        end->to_go + least_leg(chart, start->at, end) >= start->to_go) {
        return;
    }
    if (chart->legs[from][to] == 0) {
        chart->legs[from][to] = (int16_t)quiet_leg(chart, start->at, end);
    }
    int leg = chart->legs[from][to] + fire_on_leg(chart, start->at, end->at);
    start->to_go = int_min(start->to_go, end->to_go + leg);
}

static int nearest_unsettled(const Chart *chart, const bool *settled) {
    int nearest = -1;
    for (int i = 0; i < chart->count; i++) {
        if (!settled[i] && (nearest < 0 || chart->posts[i].to_go < chart->posts[nearest].to_go)) {
            nearest = i;
        }
    }
    return nearest;
}

// Dijkstra's algorithm, outward from the goals.
static void find_routes(Chart *chart) {
    bool settled[POSTS_MAX] = {false};
    for (int i = 0; i < chart->count; i++) {
        chart->posts[i].to_go = chart->posts[i].is_goal ? 0 : UNREACHABLE;
    }
    for (int next = nearest_unsettled(chart, settled); next >= 0; next = nearest_unsettled(chart, settled)) {
        settled[next] = true;
        for (int from = 0; from < chart->count; from++) {
            if (!settled[from]) {
                relax(chart, from, next);
            }
        }
    }
}

void chart_aim(Chart *chart, const bool goals[POSTS_MAX]) {
    for (int i = 0; i < chart->count; i++) {
        chart->stale = chart->stale || chart->posts[i].is_goal != goals[i];
        chart->posts[i].is_goal = goals[i];
    }
    if (chart->stale) {
        find_routes(chart);
        chart->stale = false;
    }
}

int chart_to_go(const Chart *chart, Point from) {
    int least = UNREACHABLE;
    for (const Post *post = chart->posts; post < chart->posts + chart->count; post++) {
        if (!point_within(from, post->at, chart->stride)) {
            continue;
        }
        if (point_closer(from, post->at, chart->sketch->base) &&
            sketch_delay(chart->sketch, from, post->at) == 0) {
            least = int_min(least, post->to_go);
        } else if (post->to_go + least_leg(chart, from, post) < least) {
            least = int_min(least, post->to_go + chart_leg(chart, from, post));
        }
    }
    return least;
}
