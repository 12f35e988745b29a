#include "server/rules/tupara/staff.h"

#include "server/rules/tupara/sight.h"
#include "server/rules/tupara/works.h"

enum {
    WORTH_OF_GARRISON = 200,
    WORTH_OF_HIDING = 40,
    WORTH_OF_COVER = 5,
    WORTH_OF_VIEW = 5, // of the ground that the enemy must cross
    WORTH_OF_WORKS = 10,
    WORTH_OF_COMPANY = 6,
    COST_OF_CROWDING = 7,
    COST_OF_STRAGGLER = 15, // who would not be hidden with the rest
    WHIM = 6,
};

static bool overlooks_approach(const Staff *staff, const Site *site) {
    Point ahead = point_along(site->at, heading_between(site->at, staff->enemy, staff->side->facing),
                              2 * NEIGHBOURHOOD);
    Site approach = site_at(staff->view.board->ground, ahead);
    return sight_is_clear(staff->view.board, site, &approach);
}

static int worth_of_place(const Staff *staff, const Site *site, bool hides) {
    int worth = rng_below(staff->rng, WHIM) - point_distance(site->at, staff->objective) / INCH;
    worth += hides && site->feature != NONE ? WORTH_OF_HIDING : 0;
    worth += cover_surrounds(staff->view.board->ground, site) ? WORTH_OF_COVER : 0;
    return worth + (overlooks_approach(staff, site) ? WORTH_OF_VIEW : 0);
}

// Works go in twos and threes, so that a unit can man them together.
int worth_of_works(const Staff *staff, const OwnWorks *own, Point at) {
    Site site = site_at(staff->view.board->ground, at);
    int neighbours = 0;
    for (int i = 0; i < staff->army->works_count; i++) {
        neighbours +=
            !staff->army->works[i].gone && point_within(staff->army->works[i].works.at, at, NEIGHBOURHOOD);
    }
    int company = neighbours == 0 ? 0 : neighbours < 3 ? WORTH_OF_COMPANY : -COST_OF_CROWDING;
    return worth_of_place(staff, &site, staff->side->hidden && !own->open) + company;
}

// A general wants to be among his men, and everybody else a little apart.
static int worth_of_neighbours(const Staff *staff, const Stand *leader, Point at) {
    int neighbours = 0;
    for (int i = 0; i < staff->army->stand_count; i++) {
        neighbours += staff->army->stands[i].presence == ON_TABLE &&
                      point_within(staff->army->stands[i].base.at, at, NEIGHBOURHOOD);
    }
    return neighbours == 0 ? 0 : leader->base.troop == GENERAL ? WORTH_OF_COMPANY : -COST_OF_CROWDING;
}

int worth_of_layout(const Staff *staff, const Crowd *crowd, const Party *party) {
    const Board *board = staff->view.board;
    const Stand *leader = &staff->army->stands[party->stands[0]];
    bool hides = leader->unit == NONE || staff->army->roster->units[leader->unit].hidden;
    Site site = site_at(board->ground, crowd->places[party->stands[0]]);
    int worth = worth_of_place(staff, &site, hides) + worth_of_neighbours(staff, leader, site.at);
    worth += staff->unguarded != NULL && shape_holds(staff->unguarded, site.at) ? WORTH_OF_GARRISON : 0;
    if (troop_is_gun(leader->base.troop)) {
        Site objective = site_at(board->ground, staff->objective);
        worth += sight_is_clear(board, &site, &objective) ? WORTH_OF_HIDING : 0;
    }
    for (int i = 0; i < party->count; i++) {
        Base base = staff->army->stands[party->stands[i]].base;
        base.at = crowd->places[party->stands[i]];
        Post post = post_of(board, staff->army, &base);
        worth += (post.works != NULL ? WORTH_OF_WORKS : 0) -
                 (hides && post.site.feature == NONE ? COST_OF_STRAGGLER : 0);
    }
    return worth;
}
