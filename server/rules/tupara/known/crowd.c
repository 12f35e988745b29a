// Room to stand: the first half of route.h.
#include "server/rules/tupara/known/route.h"
#include "server/rules/tupara/known/works.h"

Crowd crowd_of(Viewpoint view) {
    Crowd crowd;
    crowd.view = view;
    for (int i = 0; i < view.army->stand_count; i++) {
        crowd.places[i] = view.army->stands[i].base.at;
    }
    return crowd;
}

bool crowd_is_in_the_way(const Crowd *crowd, int stand, Point at) {
    const Army *army = crowd->view.army;
    for (int i = 0; i < army->stand_count; i++) {
        if (i != stand && stand_takes_room(&army->stands[i]) &&
            bases_overlap(crowd->view.board->rules, crowd->places[i], at)) {
            return true;
        }
    }
    return false;
}

static bool takes_room(Troop troop) {
    return troop_is_squad(troop) || troop_is_gun(troop);
}

bool crowd_fills(const Crowd *crowd, int stand, int building) {
    const Army *army = crowd->view.army;
    const Shape *walls = &crowd->view.board->ground->features[building].shape;
    int inside = 0;
    for (int i = 0; i < army->stand_count; i++) {
        const Stand *other = &army->stands[i];
        inside += i != stand && other->presence == ON_TABLE && takes_room(other->base.troop) &&
                  shape_holds(walls, crowd->places[i]);
    }
    return takes_room(army->stands[stand].base.troop) && inside >= crowd->view.board->rules->building_holds;
}

static Point nearest_free_berth(const Crowd *crowd, int stand, const Works *works, Point at) {
    const Table *rules = crowd->view.board->rules;
    Point nearest = at;
    int64_t least = INT64_MAX;
    for (int i = 0; i < works_berths(rules, works); i++) {
        Point berth = works_berth(rules, works, i);
        if (point_distance_squared(berth, at) < least && !crowd_is_in_the_way(crowd, stand, berth)) {
            least = point_distance_squared(berth, at);
            nearest = berth;
        }
    }
    return nearest;
}

Point crowd_berth(const Crowd *crowd, int stand, Point at) {
    const Table *rules = crowd->view.board->rules;
    KnownWorks known = works_known(crowd->view.board, crowd->view.army);
    for (int i = 0; i < known.count && troop_is_on_foot(crowd->view.army->stands[stand].base.troop); i++) {
        if (!point_within(known.items[i]->at, at, works_width(rules, known.items[i]))) {
            continue;
        }
        Shape shape = works_shape(rules, known.items[i]);
        if (shape_holds(&shape, at)) {
            return nearest_free_berth(crowd, stand, known.items[i], at);
        }
    }
    return at;
}
