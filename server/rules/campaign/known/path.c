// A force's path. It takes each route in whole hours, halting at a place for the rest of the hour.
#include "server/rules/campaign/known/ways.h"

enum { CRAWL = 15 }; // the pace of a force on a route that it should never have been on

// The quickest ways from one spot.
typedef struct {
    int hours[PLACES_MAX];
    int before[PLACES_MAX]; // NONE for the first place on the way
} Survey;

static int pace_on(const Theatre *theatre, Paces paces, const Force *force, int site) {
    int pace = paces.on[site_route(theatre, site)->kind];
    if (pace == 0) {
        return force->spot.site == site ? CRAWL : 0;
    }
    return force->order.kind == SCOUT ? int_max(1, pace * theatre->rules.scouting_pace / PERCENT) : pace;
}

static int hours_for(int minutes, int pace) {
    return pace == 0 ? FAR_AWAY : (minutes + pace - 1) / pace;
}

static Survey survey_from(const Theatre *theatre, Paces paces, const Force *force, Spot start) {
    Survey survey;
    int legs[ROUTES_MAX];
    for (int i = 0; i < PLACES_MAX; i++) {
        survey.hours[i] = start.site == i ? 0 : FAR_AWAY;
        survey.before[i] = NONE;
    }
    for (int i = 0; i < theatre->route_count; i++) {
        const Route *route = &theatre->routes[i];
        int pace = pace_on(theatre, paces, force, PLACES_MAX + i);
        legs[i] = hours_for(route->length, pace);
        if (start.site == PLACES_MAX + i) {
            survey.hours[route->from] = hours_for(start.along, pace);
            survey.hours[route->to] = hours_for(route->length - start.along, pace);
        }
    }
    for (bool bettered = true; bettered;) {
        bettered = false;
        for (int i = 0; i < 2 * theatre->route_count; i++) {
            const Route *route = &theatre->routes[i / 2];
            int from = i % 2 == 0 ? route->from : route->to;
            int to = way_beyond(route, from);
            if (survey.hours[from] + legs[i / 2] < survey.hours[to]) {
                survey.hours[to] = survey.hours[from] + legs[i / 2];
                survey.before[to] = from;
                bettered = true;
            }
        }
    }
    return survey;
}

static bool add_place(Order *order, int place) {
    if (order->path_count == PATH_MAX_PLACES) {
        return false;
    }
    order->path[order->path_count++] = place;
    return true;
}

static bool add_way(Order *order, const Survey *survey, int place) {
    if (survey->hours[place] == 0 || survey->hours[place] >= FAR_AWAY) {
        return survey->hours[place] == 0;
    }
    int before = survey->before[place];
    return (before == NONE || add_way(order, survey, before)) && add_place(order, place);
}

Spot path_end(const Force *force) {
    const Order *order = &force->order;
    if (order->path_count == 0) {
        return force->spot;
    }
    return order->stop.along > 0 ? order->stop : (Spot){order->path[order->path_count - 1], 0};
}

bool path_extend(const Theatre *theatre, Paces paces, Force *force, Spot goal) {
    Spot start = path_end(force);
    if (spot_equal(start, goal)) {
        return true;
    }
    Survey survey = survey_from(theatre, paces, force, start);
    const Route *route = site_route(theatre, goal.site);
    if (route == NULL) {
        return add_way(&force->order, &survey, goal.site);
    }
    // It makes for the route's far end, and stops short.
    force->order.stop = goal;
    if (start.site == goal.site) {
        return add_place(&force->order, goal.along > start.along ? route->to : route->from);
    }
    int pace = pace_on(theatre, paces, force, goal.site);
    int by_from = survey.hours[route->from] + hours_for(goal.along, pace);
    int by_to = survey.hours[route->to] + hours_for(route->length - goal.along, pace);
    int entry = by_from <= by_to ? route->from : route->to;
    return pace > 0 && add_way(&force->order, &survey, entry) &&
           add_place(&force->order, way_beyond(route, entry));
}

Stride path_leg(const Theatre *theatre, Paces paces, const Force *force) {
    const Order *order = &force->order;
    Stride still = {force->spot.site, force->spot.along, force->spot.along};
    if (order->path_count == 0) {
        return still;
    }
    int site =
        spot_is_place(force->spot) ? way_between(theatre, force->spot.site, order->path[0]) : still.site;
    if (site == NONE || pace_on(theatre, paces, force, site) == 0) {
        return still;
    }
    int from = way_along(theatre, site, force->spot);
    int to = way_along(theatre, site, order->path_count == 1 ? path_end(force) : (Spot){order->path[0], 0});
    return to == NONE ? still : (Stride){site, from, to};
}

Stride path_stride(const Theatre *theatre, Paces paces, const Force *force) {
    Stride stride = path_leg(theatre, paces, force);
    int pace = stride.from != stride.to ? pace_on(theatre, paces, force, stride.site) : 0;
    stride.to = int_clamp(stride.to, stride.from - pace, stride.from + pace);
    return stride;
}

void path_take(const Theatre *theatre, Force *force, Stride stride, int hour) {
    if (stride.from == stride.to) {
        return;
    }
    Order *order = &force->order;
    const Route *route = site_route(theatre, stride.site);
    force_move(force, way_spot(theatre, stride.site, stride.to), hour);
    force->came_from = stride.to > stride.from ? route->from : route->to;
    if (force->spot.site == order->path[0] ||
        (order->path_count == 1 && spot_equal(force->spot, path_end(force)))) {
        order->path_count--;
        for (int i = 0; i < order->path_count; i++) {
            order->path[i] = order->path[i + 1];
        }
    }
    if (order->path_count == 0) {
        order->stop = (Spot){0};
    }
}

Spot path_rendezvous(const Troops *troops, const Force *force) {
    const Force *target = troops_force(troops, force->order.target);
    return target->engaged ? target->spot : path_end(target);
}

void path_follow(const Theatre *theatre, Paces paces, Force *force, Spot rendezvous) {
    Order waiting = {.kind = JOIN, .target = force->order.target};
    force->order = waiting;
    if (!path_extend(theatre, paces, force, rendezvous)) {
        force->order = waiting;
    }
}

Forecast path_forecast(const Theatre *theatre, Paces paces, Force force, int hour) {
    Forecast forecast = {.at_dusk = force.spot};
    int dusk = hour + theatre->rules.day_hours;
    hour += force.delay;
    for (Stride stride = path_stride(theatre, paces, &force); stride.from != stride.to;
         stride = path_stride(theatre, paces, &force)) {
        path_take(theatre, &force, stride, ++hour);
        forecast.at_dusk = hour <= dusk ? force.spot : forecast.at_dusk;
    }
    forecast.arrives = force.order.path_count == 0 ? hour : NONE;
    return forecast;
}
