#include "server/computer/tupara/chart.h"

#include "server/rules/tupara/known/obstacles.h"
#include "server/rules/tupara/known/route.h"

#include <math.h>
#include <stdlib.h>

enum {
    GRID_WAYPOINTS = 256, // spread over the table, whatever its size
    STRIDE_IN_GRID = 4,
    CLIMB_DELAY = 3,
    MINES_DELAY = 4,
    BARRED_DELAY = 100,
    GUN_COST = 5,     // for each enemy who covers the worst part of a leg
    OPEN_COST = 9,    // for ending a leg without cover
    STRIDE_COST = 16, // for the length of the longest leg
};

static int delay_of(const Board *board, int feature) {
    const TerrainRules *kind = &board->ground->terrain.features[feature].rules;
    if (kind->is_open || features_hold(&board->breached, feature)) {
        return 0;
    }
    if (kind->is_impassable) {
        return BARRED_DELAY;
    }
    return kind->is_climbed ? CLIMB_DELAY : 1;
}

// A leg has one delay, whichever way it is walked.
static bool meets_obstacle(const Chart *chart, Segment line, WorksType type) {
    return obstacle_across(chart->board, chart->side, line, type) != NULL ||
           obstacle_across(chart->board, chart->side, (Segment){line.to, line.from}, type) != NULL;
}

static int delay_by_obstacles(const Chart *chart, Segment line) {
    return chart->obstacles == 0 ? 0
                                 : MINES_DELAY * meets_obstacle(chart, line, MINEFIELD) +
                                       CLIMB_DELAY * meets_obstacle(chart, line, WIRE);
}

int chart_delay(const Chart *chart, Point from, Point to) {
    const Board *board = chart->board;
    Segment line = {from, to};
    FeatureSet near = ground_near(board->ground, line, 0);
    int delay = delay_by_obstacles(chart, line);
    FOR_FEATURES (i, &near) {
        const Feature *feature = &board->ground->terrain.features[i];
        if (delay_of(board, i) > 0 && box_touches(feature->shape.box, line) &&
            !feature_holds(feature, from) && !feature_holds(feature, to) &&
            shape_edge_touching(&feature->shape, line, 0) != NONE) {
            delay += delay_of(board, i);
        }
    }
    return int_min(delay, BARRED_DELAY);
}

int chart_feature_at(const Ground *ground, Point at) {
    Site site = site_at(ground, at);
    int smallest = NONE;
    FOR_FEATURES (i, &site.within) {
        if (!ground->terrain.features[i].rules.is_open &&
            (smallest == NONE ||
             ground->terrain.features[i].size < ground->terrain.features[smallest].size)) {
            smallest = i;
        }
    }
    return smallest;
}

int chart_objective_at(const Chart *chart, Point at) {
    const Feature *features = chart->board->ground->terrain.features;
    int smallest = NONE;
    FOR_FEATURES (i, &chart->objectives) {
        if (feature_holds(&features[i], at) &&
            (smallest == NONE || features[i].size < features[smallest].size)) {
            smallest = i;
        }
    }
    return smallest;
}

bool chart_shelters(const Board *board, Point at) {
    int reach = base_reach(board->rules);
    FeatureSet near = ground_near(board->ground, (Segment){at, at}, reach);
    FOR_FEATURES (i, &near) {
        const Feature *feature = &board->ground->terrain.features[i];
        if (feature->rules.cover && !features_hold(&board->breached, i) &&
            (feature->shape.closed ? feature_holds(feature, at)
                                   : shape_edge_within(&feature->shape, at, reach))) {
            return true;
        }
    }
    return false;
}

bool chart_has_elbow_room(const Ground *ground, Point at) {
    int feature = chart_feature_at(ground, at);
    int room = ground->rules.base * 7 / 20; // half a base, on each diagonal
    for (int corner = 0; corner < 4; corner++) {
        if (chart_feature_at(ground, (Point){at.x + (corner & 1 ? room : -room),
                                             at.y + (corner & 2 ? room : -room)}) != feature) {
            return false;
        }
    }
    return true;
}

Point chart_cell_of(const Ground *ground, Point at) {
    const int parts = CELLS * CELL_PARTS - 1;
    Point on_table = box_nearest(ground->terrain.table, at);
    return (Point){on_table.x * parts / ground->terrain.table.high.x,
                   on_table.y * parts / ground->terrain.table.high.y};
}

static void add_waypoint(Chart *chart, Point at, Heading wall) {
    const Board *board = chart->board;
    const Ground *ground = board->ground;
    int feature = chart_feature_at(ground, at);
    if (chart->count < WAYPOINTS_MAX &&
        box_holds(box_grown(ground->terrain.table, -board->rules->base), at) &&
        (feature == NONE || delay_of(board, feature) != BARRED_DELAY)) {
        chart->waypoints[chart->count++] = (Waypoint){at,
                                                      chart_cell_of(ground, at),
                                                      feature,
                                                      chart_objective_at(chart, at),
                                                      wall,
                                                      chart_shelters(board, at),
                                                      .to_go = UNREACHABLE};
    }
}

static void add_grid(Chart *chart, int step) {
    const Ground *ground = chart->board->ground;
    for (int y = step / 2; y < ground->terrain.table.high.y; y += step) {
        for (int x = step / 2; x < ground->terrain.table.high.x; x += step) {
            if (chart_has_elbow_room(ground, (Point){x, y})) {
                add_waypoint(chart, (Point){x, y}, (Heading){0, 0});
            }
        }
    }
}

// Firing places against both sides of a wall, and a step beyond each end, where a gate may be.
static void add_wall(Chart *chart, const Shape *wall) {
    const Table *rules = chart->board->rules;
    int offset = (rules->base + rules->touch) / 2;
    Heading run = {0, 1};
    for (int i = 0; i < shape_edges(wall); i++) {
        Segment edge = shape_edge(wall, i);
        run = heading_between(edge.from, edge.to, run);
        if (path_length(edge) >= rules->base) {
            Point middle = box_centre(segment_bounds(edge));
            add_waypoint(chart, place_beside(middle, run, -offset, 0), run);
            add_waypoint(chart, place_beside(middle, run, offset, 0), run);
        }
    }
    Heading back = heading_between(wall->corners[1], wall->corners[0], run);
    add_waypoint(chart, point_along(wall->corners[wall->count - 1], run, rules->base), (Heading){0, 0});
    add_waypoint(chart, point_along(wall->corners[0], back, rules->base), (Heading){0, 0});
}

static int length_cost(const Chart *chart, Point from, Point to) {
    return ACTION_COST +
           (int)(STRIDE_COST * sqrtf((float)point_distance_squared(from, to)) / (float)chart->stride);
}

static void link_waypoints(Chart *chart) {
    size_t pairs = (size_t)chart->count * (size_t)chart->count + 1;
    chart->links = memory_new(pairs * sizeof(Link));
    chart->delays = memory_zeroed(pairs, sizeof(uint8_t));
    int count = 0;
    for (Waypoint *from = chart->waypoints; from < chart->waypoints + chart->count; from++) {
        from->first_link = count;
        FOR_WAYPOINTS(to, chart) {
            if (point_within(from->at, to->at, chart->stride)) {
                chart->links[count++] =
                    (Link){(int16_t)(to - chart->waypoints), (int16_t)length_cost(chart, from->at, to->at)};
            }
        }
    }
    chart->waypoints[chart->count].first_link = count;
}

void chart_plot(Chart *chart, Viewpoint view, const FeatureSet *objectives) {
    const Board *board = view.board;
    const Ground *ground = board->ground;
    chart_free(chart);
    *chart = (Chart){board, view.side, *objectives, .edition = chart->edition + 1};
    int step = int_max(2 * board->rules->base, (int)sqrt((double)ground->terrain.table.high.x *
                                                         ground->terrain.table.high.y / GRID_WAYPOINTS));
    chart->stride = STRIDE_IN_GRID * step;
    add_grid(chart, step);
    for (int i = 0; i < ground->terrain.feature_count; i++) {
        const Feature *feature = &ground->terrain.features[i];
        if (feature->shape.closed) {
            add_waypoint(chart, feature->middle, (Heading){0, 0});
        } else if (feature->rules.cover && !features_hold(&board->breached, i)) {
            add_wall(chart, &feature->shape);
        }
    }
    link_waypoints(chart);
}

void chart_update(Chart *chart, const Board *board) {
    const Shown *enemy = &board->shown[seat_opponent(chart->side)];
    int64_t digest = 0;
    for (const SeenWorks *seen = enemy->works; seen < enemy->works + enemy->works_count; seen++) {
        const Works *works = &seen->works;
        digest +=
            works_are_obstacle(works->type) ? 1 + (int64_t)works->at.x * COORDINATE_MAX + works->at.y : 0;
    }
    if (digest != chart->obstacles) {
        memset(chart->delays, 0, (size_t)chart->count * (size_t)chart->count);
        chart->stale = true;
    }
    chart->board = board;
    chart->obstacles = digest;
}

void chart_free(Chart *chart) {
    free(chart->links);
    free(chart->delays);
}

static int shelter_cost(const Waypoint *to) {
    return to->sheltered ? 0 : OPEN_COST;
}

// A halt on the way counts for more than a leg, since nobody chose where it falls.
static int delay_cost(int delay) {
    return delay * (ACTION_COST + OPEN_COST);
}

// Between two cells.
static int fire_cost(const Chart *chart, Point from, Point to) {
    enum { PARTS = 5 };
    int guns = 0;
    for (int part = 1; part < PARTS; part++) {
        unsigned x = (unsigned)(from.x * (PARTS - part) + to.x * part) / (PARTS * CELL_PARTS);
        unsigned y = (unsigned)(from.y * (PARTS - part) + to.y * part) / (PARTS * CELL_PARTS);
        guns = int_max(guns, chart->guns[y][x]);
    }
    return GUN_COST * guns;
}

int chart_least_leg(const Chart *chart, Point from, const Waypoint *to) {
    return length_cost(chart, from, to->at) + shelter_cost(to) +
           fire_cost(chart, chart_cell_of(chart->board->ground, from), to->cell);
}

int chart_leg(const Chart *chart, Point from, const Waypoint *to) {
    return chart_least_leg(chart, from, to) + delay_cost(chart_delay(chart, from, to->at));
}

int chart_delay_between(Chart *chart, int a, int b) {
    uint8_t *known = &chart->delays[int_min(a, b) * chart->count + int_max(a, b)];
    if (*known == 0) {
        *known = (uint8_t)(1 + chart_delay(chart, chart->waypoints[a].at, chart->waypoints[b].at));
    }
    return *known - 1;
}

// The waypoints that have a route, but perhaps not yet their best.
typedef struct {
    int members[WAYPOINTS_MAX];
    int count;
} Frontier;

static int take_nearest(const Chart *chart, Frontier *frontier) {
    int *nearest = frontier->members;
    for (int *member = nearest + 1; member < frontier->members + frontier->count; member++) {
        nearest = chart->waypoints[*member].to_go < chart->waypoints[*nearest].to_go ? member : nearest;
    }
    int taken = *nearest;
    *nearest = frontier->members[--frontier->count];
    return taken;
}

// The dearer parts of a leg's cost are worked out only while it may still be the best.
static void route_through(Chart *chart, int index, Frontier *frontier) {
    const Waypoint *end = &chart->waypoints[index];
    for (const Link *link = chart->links + end->first_link; link < chart->links + end[1].first_link; link++) {
        Waypoint *start = &chart->waypoints[link->other];
        int to_go = end->to_go + link->cost + shelter_cost(end);
        if (to_go >= start->to_go) {
            continue;
        }
        to_go += fire_cost(chart, start->cell, end->cell);
        to_go += to_go < start->to_go ? delay_cost(chart_delay_between(chart, index, link->other)) : 0;
        if (to_go < start->to_go && start->to_go == UNREACHABLE) {
            frontier->members[frontier->count++] = link->other;
        }
        start->to_go = int_min(start->to_go, to_go);
    }
}

// Dijkstra's algorithm, outward from the goals.
static void find_routes(Chart *chart) {
    Frontier frontier = {.count = 0};
    for (int i = 0; i < chart->count; i++) {
        chart->waypoints[i].to_go = chart->waypoints[i].is_goal ? 0 : UNREACHABLE;
        if (chart->waypoints[i].is_goal) {
            frontier.members[frontier.count++] = i;
        }
    }
    while (frontier.count > 0) {
        route_through(chart, take_nearest(chart, &frontier), &frontier);
    }
}

void chart_aim(Chart *chart, const bool goals[WAYPOINTS_MAX]) {
    for (int i = 0; i < chart->count; i++) {
        chart->stale |= chart->waypoints[i].is_goal != goals[i];
        chart->waypoints[i].is_goal = goals[i];
    }
    if (chart->stale) {
        find_routes(chart);
        chart->stale = false;
        chart->edition++;
    }
}

int chart_to_go(const Chart *chart, Point from) {
    int least = UNREACHABLE;
    FOR_WAYPOINTS(next, chart) {
        if (next->to_go >= least || !point_within(from, next->at, chart->stride)) {
            continue;
        }
        if (point_closer(from, next->at, chart->board->rules->base) &&
            chart_delay(chart, from, next->at) == 0) {
            least = next->to_go;
        } else if (next->to_go + chart_least_leg(chart, from, next) < least) {
            least = int_min(least, next->to_go + chart_leg(chart, from, next));
        }
    }
    return least;
}
