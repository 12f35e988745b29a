// Deployment, a command at a time: spend the points, site the units, dig them in, and give their orders.
// Every piece starts in a legal place, so one that cannot be bettered is simply left there.
#include "server/rules/tupara/known/deploy.h"
#include "server/computer/tupara/tactics.h"
#include "server/rules/tupara/known/gather.h"
#include "server/rules/tupara/known/works.h"

enum {
    SITES_TRIED = 6,
    SITES_TRIED_THOROUGHLY = 48,
    COVER_IN_BASES = 4,
    SETTLING_STEPS = 2, // bring the works, and then go into them
};

// Turns the piece toward its front as it is placed.
static Command placing(int stand, Point at, Point front) {
    Command command = command_of(&VERB_PLACE, stand);
    command.at = at;
    command.toward = front;
    command.given = ARG_AT | (point_equal(at, front) ? 0 : ARG_TOWARD);
    return command;
}

static Command purchase(const Situation *situation, Item item) {
    const Chart *chart = situation->chart;
    int first = rng_below(situation->rng, int_max(1, chart->count));
    Command command = command_of(&VERB_BUY, NONE);
    command.item = item;
    int most = situation->manner->thorough ? SITES_TRIED_THOROUGHLY : SITES_TRIED;
    for (int i = 0, tries = 0; i < chart->count && tries < most; i++) {
        const Waypoint *site = &chart->waypoints[(first + i) % chart->count];
        if (site->feature == NONE || !site->sheltered || !siting_is_allowed(situation, NONE, site->at)) {
            continue;
        }
        const Element *neighbour = force_nearest(&situation->own, site->at);
        if (neighbour == NULL || !point_closer(neighbour->at, site->at, 2 * situation->base)) {
            tries++;
            command.at = siting_about(situation, site);
            if (command_if_legal(situation, command).verb != NULL) {
                return command;
            }
        }
    }
    return NO_COMMAND;
}

// One of each thing in turn, the most useful first, for as long as the points last.
static Command spend(const Situation *situation) {
    static const Item WANTED[] = {ITEM_SNIPER,     ITEM_DUMMY,      (Item)TRENCH,
                                  (Item)RIFLE_PIT, (Item)MINEFIELD, (Item)WIRE};
    const bool *may_buy = situation->view.army->roster->may_buy;
    int choices = COUNT_OF(WANTED) - (may_buy[MINEFIELD] || may_buy[WIRE] ? 0 : 2);
    Command command = NO_COMMAND;
    bool may_spend = situation->view.army->points > 0 && commands_works(situation->view);
    for (int i = 0; i < choices && command.verb == NULL && may_spend; i++) {
        Item item = WANTED[(situation->notes->doings.purchases + i) % choices];
        command = deploy_can_buy(situation->view, item, UNHEARD) ? purchase(situation, item) : NO_COMMAND;
    }
    return command;
}

// Only the side's first player can bring works to his men, so the others' stay in any that they have.
static bool stays_in_works(const Situation *situation, const Element *leader) {
    bool dug_in = false;
    FOR_MATES(mate, leader) {
        dug_in |= mate->in_works;
    }
    return dug_in && !commands_works(situation->view);
}

static Command site_unit(const Situation *situation, const Element *leader) {
    const Stand *stand = element_stand(situation, leader);
    uint8_t *sited = tally_of(situation, leader, TALLY_SITE);
    if (leader->leader != leader || stand->fixed || *sited > 0 || stays_in_works(situation, leader)) {
        return NO_COMMAND;
    }
    *sited = 1;
    Command command = NO_COMMAND;
    for (int i = 0; i < SITES_TRIED && command.verb == NULL; i++) {
        const Waypoint *site =
            siting_next(situation, leader->type, zone_of_stand(situation->view.army, stand));
        if (site == NULL) {
            break;
        }
        command = placing(leader->id, siting_about(situation, site), siting_front(situation, site));
        command.given |= ARG_TOGETHER;
        command = command_if_legal(situation, command);
    }
    return command;
}

// Works are dug where a stand already is, or as near as there is room.
static Command dig_beside(const Situation *situation, int works, const Element *element) {
    static const Point ASIDE[] = {{0, 0}, {1, 0}, {0, -1}, {-1, 0}, {0, 1}};
    int step = situation->base * 3 / 2;
    for (int i = 0; i < COUNT_OF(ASIDE); i++) {
        Point at = place_beside(element->at, element->facing, ASIDE[i].x * step, ASIDE[i].y * step);
        Command command = placing(NONE, at, point_along(at, element->facing, situation->base));
        command.works = works;
        if (chart_feature_at(situation->ground, at) == chart_feature_at(situation->ground, element->at) &&
            command_if_legal(situation, command).verb != NULL) {
            return command;
        }
    }
    return NO_COMMAND;
}

static Command man(const Situation *situation, const Works *works, const Element *element) {
    const Table *rules = &situation->ground->rules;
    Command command = NO_COMMAND;
    for (int i = 0; i < works_berths(rules, works) && command.verb == NULL; i++) {
        Point at = works_berth(rules, works, i);
        const Element *nearest =
            point_within(at, element->at, 3 * situation->base) ? force_nearest(&situation->own, at) : NULL;
        if (nearest == element || (nearest != NULL && !bases_overlap(rules, nearest->at, at))) {
            command = command_if_legal(
                situation, placing(element->id, at, point_along(at, element->facing, situation->base)));
        }
    }
    return command;
}

// Moves the stand into works that have been sited close by, or else brings it some.
static Command dig_in(const Situation *situation, const Element *element) {
    const Army *army = situation->view.army;
    const bool *placed = situation->notes->doings.works_placed;
    bool may_dig = commands_works(situation->view);
    Command command = NO_COMMAND;
    for (int i = 0; i < army->works_count && command.verb == NULL; i++) {
        if (!army->works[i].gone && (placed[i] || army->works[i].fixed || !may_dig)) {
            command = man(situation, &army->works[i].works, element);
        }
    }
    for (int i = 0; i < army->works_count && command.verb == NULL && may_dig; i++) {
        if (!army->works[i].gone && !placed[i] && !army->works[i].fixed &&
            !works_are_obstacle(army->works[i].works.type)) {
            command = dig_beside(situation, i, element);
        }
    }
    return command;
}

static Command placing_about(const Situation *situation, const Element *element, const Waypoint *site) {
    return command_if_legal(
        situation, placing(element->id, siting_about(situation, site), siting_front(situation, site)));
}

// In its unit's objective, as in a whare inside a pā.
static Command hide_within(const Situation *situation, const Element *element) {
    Command command = NO_COMMAND;
    FOR_WAYPOINTS(site, situation->chart) {
        bool hides = site->objective != NONE && site->objective == element->leader->objective &&
                     site->feature != NONE && situation->ground->terrain.features[site->feature].conceals;
        for (int i = 0; i < SITES_TRIED && hides && command.verb == NULL; i++) {
            command = placing_about(situation, element, site);
        }
    }
    return command;
}

// A garrison's stands line the walls of their objective, though a thorough player hides all that it can.
// Others take the nearest cover.
static Command take_cover(const Situation *situation, const Element *element) {
    Command command = situation->manner->thorough ? hide_within(situation, element) : NO_COMMAND;
    for (int bases = 1; bases <= COVER_IN_BASES; bases++) {
        FOR_WAYPOINTS(site, situation->chart) {
            if (command.verb == NULL && site->sheltered && site->objective == element->leader->objective &&
                point_within(site->at, element->at, bases * situation->base)) {
                command = placing_about(situation, element, site);
            }
        }
    }
    return command;
}

// Works are wasted in the open, where they cannot be camouflaged.
static Command settle(const Situation *situation, const Element *element) {
    uint8_t *steps = tally_of(situation, element, TALLY_SETTLE);
    bool digs = element->type->on_foot && (element->type->in_unit || element->type->is_crew);
    if (!digs || situation->attacking || element->in_works || *steps >= SETTLING_STEPS) {
        return NO_COMMAND;
    }
    (*steps)++;
    if (!element->cover || element->objective != element->leader->objective) {
        return take_cover(situation, element);
    }
    return element->feature != NONE ? dig_in(situation, element) : NO_COMMAND;
}

static Command lay_obstacle(const Situation *situation, int works) {
    Command command = NO_COMMAND;
    for (int i = 0; i < SITES_TRIED && command.verb == NULL; i++) {
        Point front;
        const Waypoint *site = siting_obstacle(situation, situation->view.army->works[works].zone, &front);
        if (site == NULL) {
            break;
        }
        int reach = situation->base;
        Point at = {site->at.x + rng_between(situation->rng, -reach, reach),
                    site->at.y + rng_between(situation->rng, -reach, reach)};
        command = placing(NONE, at, front);
        command.works = works;
        command = command_if_legal(situation, command);
    }
    return command;
}

// They go down last, where the stands can cover them.
static Command lay_obstacles(const Situation *situation) {
    const Army *army = situation->view.army;
    bool *placed = situation->notes->doings.works_placed;
    Command command = NO_COMMAND;
    for (int i = 0; i < army->works_count && command.verb == NULL && commands_works(situation->view); i++) {
        const OwnWorks *own = &army->works[i];
        if (works_are_obstacle(own->works.type) && !own->gone && !own->fixed && !placed[i]) {
            command = lay_obstacle(situation, i);
            placed[i] = true;
        }
    }
    return command;
}

// Only its notes say which pieces it has placed. So if it comes upon an arrangement without them, it leaves
// that alone: to start again each time that they were lost might never end.
static bool may_arrange(const Situation *situation) {
    Doings *doings = &situation->notes->doings;
    doings->keeps_arrangement |= !doings->has_begun_deploying && viewpoint_agenda(situation->view)->arranged;
    doings->has_begun_deploying = true;
    return !doings->keeps_arrangement;
}

Command next_in_deployment(const Situation *situation) {
    static Duty *const STEPS[] = {site_unit, settle, duty_of_orders};
    bool arranges = may_arrange(situation);
    int first = arranges ? 0 : COUNT_OF(STEPS) - 1;
    situation_aim(situation);
    Command command = spend(situation);
    for (int i = first; i < COUNT_OF(STEPS) && command.verb == NULL; i++) {
        command = command_for_any(situation, STEPS[i]);
    }
    command = command.verb == NULL && arranges ? lay_obstacles(situation) : command;
    return command.verb != NULL ? command : command_of(&VERB_READY, NONE);
}
