// Deployment, a command at a time: spend the points, site the units, dig them in, and give their orders.
// Every piece starts in a legal place, so one that cannot be bettered is simply left there.
#include "clients/bot/tupara/tactics.h"

#include "protocol/lookup.h"

enum { SITES_TRIED = 6, COVER_IN_BASES = 4 };

// Turns the piece toward its front as it is placed.
static json_t *placing(const char *handle, Point at, Point front) {
    json_t *command = command_at(command_for("place", handle), "at", at);
    return point_equal(at, front) ? command : command_at(command, "toward", front);
}

static json_t *purchase(const Situation *situation, const char *item) {
    const Chart *chart = situation->chart;
    int tries = SITES_TRIED;
    json_t *command = NULL;
    int first = rng_below(situation->decision->rng, int_max(1, chart->count));
    for (int i = 0; i < chart->count && tries > 0 && command == NULL; i++) {
        const Post *post = &chart->posts[(first + i) % chart->count];
        const Stand *neighbour = force_nearest(&situation->own, post->at);
        bool vacant =
            neighbour == NULL || !point_closer(neighbour->at, post->at, 2 * situation->sketch->base);
        if (post->feature != NULL && post->sheltered && vacant && in_own_zone(situation, "", post->at)) {
            tries--;
            command = if_legal(situation, command_at(command_naming(command_bare("buy"), "item", item), "at",
                                                     site_about(situation, post)));
        }
    }
    return command;
}

// One of each thing in turn, the most useful first, for as long as the points last.
static json_t *spend(const Situation *situation) {
    static const char *const ITEMS[] = {"sniper", "dummy", "trench", "rifle_pit"};
    const json_t *prices = json_object_get(situation->terms, "prices");
    double points = json_number_value(json_object_get(situation->facts, "points"));
    json_t *command = NULL;
    for (int i = 0; i < COUNT_OF(ITEMS) && command == NULL && points > 0; i++) {
        const char *item = ITEMS[(deed_count(situation, "", "buy") + i) % COUNT_OF(ITEMS)];
        command =
            json_number_value(json_object_get(prices, item)) <= points ? purchase(situation, item) : NULL;
    }
    return command;
}

// True only the first time that it is asked, so that nothing is tried for ever.
static bool is_first_try(const Situation *situation, const char *handle, const char *deed) {
    deed_note(situation, handle, deed);
    return deed_count(situation, handle, deed) == 1;
}

static json_t *site_unit(const Situation *situation, const Stand *leader) {
    json_t *command = NULL;
    for (int i = 0; i < SITES_TRIED && command == NULL; i++) {
        const Post *post = site_for(situation, leader->arm, lookup_text(leader->facts, "zone"));
        if (post == NULL) {
            break;
        }
        json_t *place = placing(leader->handle, site_about(situation, post), site_front(situation, post));
        command = if_legal(situation, leader->arm == GUN ? place : command_together(place));
    }
    return command;
}

static json_t *site_units(const Situation *situation) {
    json_t *command = NULL;
    FOR_EACH_STAND(stand, &situation->own) {
        bool leads = stand->arm == GUN || force_leader(&situation->own, stand) == stand;
        if (command == NULL && leads && !stand_has(stand, "fixed") &&
            is_first_try(situation, stand->handle, "site")) {
            command = site_unit(situation, stand);
        }
    }
    return command;
}

static Point ahead_of(const Situation *situation, const Stand *stand, Point from) {
    return point_along(from, stand->facing, situation->sketch->base);
}

// Works are dug where a stand already is, or as near as there is room.
static json_t *dig_beside(const Situation *situation, const char *works, const Stand *stand) {
    json_t *command = NULL;
    for (int i = 0; i <= 4 && command == NULL; i++) {
        Heading aside = heading_from_degrees(heading_degrees(stand->facing) + 90 * i);
        Point at = point_along(stand->at, aside, i == 0 ? 0 : situation->sketch->base * 3 / 2);
        if (sketch_feature_at(situation->sketch, at) == sketch_feature_at(situation->sketch, stand->at)) {
            command = if_legal(situation, placing(works, at, ahead_of(situation, stand, at)));
        }
    }
    return command;
}

static json_t *man(const Situation *situation, const json_t *works, const Stand *stand) {
    json_t *command = NULL;
    size_t i;
    const json_t *berth;
    json_array_foreach(json_object_get(json_object_get(works, "facts"), "berths"), i, berth) {
        Point at = lookup_as_point(berth);
        const Stand *nearest = force_nearest(&situation->own, at);
        bool vacant = nearest == stand || !point_closer(nearest->at, at, situation->sketch->base);
        if (command == NULL && vacant && point_within(at, stand->at, 3 * situation->sketch->base)) {
            command = if_legal(situation, placing(stand->handle, at, ahead_of(situation, stand, at)));
        }
    }
    return command;
}

// Moves the stand into works that have been sited close by, or else brings it some.
static json_t *dig_in(const Situation *situation, const Stand *stand) {
    json_t *pieces = json_object_get(situation->decision->view, "pieces");
    json_t *command = NULL;
    const char *handle;
    json_t *works;
    json_object_foreach(pieces, handle, works) {
        bool sited = deed_count(situation, handle, "place") > 0 ||
                     lookup_flag(json_object_get(works, "facts"), "fixed");
        if (command == NULL && sited && lookup_is(works, "kind", "works")) {
            command = man(situation, works, stand);
        }
    }
    json_object_foreach(pieces, handle, works) {
        if (command == NULL && lookup_is(works, "kind", "works") &&
            deed_count(situation, handle, "place") == 0) {
            command = dig_beside(situation, handle, stand);
        }
    }
    return command;
}

// A garrison's stands line the walls of their objective; others take the nearest cover.
static json_t *take_cover(const Situation *situation, const Stand *stand, const Feature *objective) {
    const Chart *chart = situation->chart;
    json_t *command = NULL;
    for (int bases = 1; bases <= COVER_IN_BASES; bases++) {
        for (const Post *post = chart->posts; post < chart->posts + chart->count && command == NULL; post++) {
            if (post->sheltered && point_within(post->at, stand->at, bases * situation->sketch->base) &&
                objective_at(situation, post->at) == objective) {
                command = if_legal(situation, placing(stand->handle, site_about(situation, post),
                                                      site_front(situation, post)));
            }
        }
    }
    return command;
}

// Works are wasted in the open, where they cannot be camouflaged.
static json_t *settle(const Situation *situation, const Stand *stand) {
    enum { STEPS = 2 }; // bring the works, and then go into them
    if (stand->arm != FOOT || situation->attacking || stand_has(stand, "works") ||
        deed_count(situation, stand->handle, "settle") >= STEPS) {
        return NULL;
    }
    deed_note(situation, stand->handle, "settle");
    const Feature *objective = objective_at(situation, force_leader(&situation->own, stand)->at);
    if (!stand->cover || objective_at(situation, stand->at) != objective) {
        return take_cover(situation, stand, objective);
    }
    return stand_has(stand, "feature") ? dig_in(situation, stand) : NULL;
}

static json_t *settle_stands(const Situation *situation) {
    json_t *command = NULL;
    FOR_EACH_STAND(stand, &situation->own) {
        command = command ? command : settle(situation, stand);
    }
    return command;
}

json_t *deploy_next(const Situation *situation) {
    json_t *command = spend(situation);
    command = command ? command : site_units(situation);
    command = command ? command : settle_stands(situation);
    command = command ? command : standing_order_next(situation);
    return command ? command : command_bare("ready");
}
