#include "server/computer/tupara/exchange.h"

#include "server/computer/tupara/tactics.h"

#include <math.h>

static const double MUST_TURN = 0.35;  // what is left of the fire of a unit that faces another way
static const double MUST_SEARCH = 0.3; // and of fire at a party that is hidden

// Kept in the notes, since most foes stand still from one decision to the next.
struct Sightlines {
    int edition; // of the sites
    Site sites[WAYPOINTS_MAX];
    struct {
        Point from;
        int edition;
        Vista vista;
    } seen[STANDS_MAX]; // by his number, which may share a place with another's

    // The worth of a volley of like shots, once it has been needed.
    float volleys[DICE_MAX + 1][DIE_FACES + 1][PARTY_MAX + 1][STATES];
};

static struct Sightlines *sightlines_of(const Situation *situation) {
    Notes *notes = situation->notes;
    if (notes->sightlines == NULL) {
        notes->sightlines = memory_zeroed(1, sizeof *notes->sightlines);
    }
    struct Sightlines *lines = notes->sightlines;
    for (int i = 0; i < situation->chart->count && lines->edition != notes->sight_edition; i++) {
        lines->sites[i] = site_at(situation->ground, situation->chart->waypoints[i].at);
    }
    lines->edition = notes->sight_edition;
    return lines;
}

static bool vista_holds(const Vista *vista, int waypoint) {
    return vista->bits[waypoint / 8] >> waypoint % 8 & 1;
}

static Vista vista_of(const Situation *situation, const Element *foe, const Site *eye) {
    struct Sightlines *lines = sightlines_of(situation);
    int slot = foe->id % STANDS_MAX;
    if (lines->seen[slot].edition != lines->edition || !point_equal(lines->seen[slot].from, foe->at)) {
        Vista vista = {{0}};
        LastBlocker last = NO_BLOCKER;
        for (int i = 0; i < situation->chart->count; i++) {
            bool clear = sight_is_clear_again(situation->view.board, eye, &lines->sites[i], &last);
            vista.bits[i / 8] |= (uint8_t)(clear << i % 8);
        }
        lines->seen[slot].from = foe->at;
        lines->seen[slot].edition = lines->edition;
        lines->seen[slot].vista = vista;
    }
    return lines->seen[slot].vista;
}

static void add_watcher(Overwatch *overwatch, const Element *foe, const Vista *vista) {
    const Chart *chart = overwatch->situation->chart;
    for (int i = 0; i < chart->count; i++) {
        if (vista_holds(vista, i)) {
            Point at = chart->waypoints[i].at;
            overwatch->guns[i] +=
                foe->armed && !foe->no_fire && arc_holds(foe->at, foe->facing, foe->arc, at);
            overwatch->targets[i] =
                element_is_nearer(foe, overwatch->targets[i], at) ? foe : overwatch->targets[i];
        }
    }
}

void overwatch_read(Overwatch *overwatch, const Situation *situation) {
    overwatch->situation = situation;
    danger_read(&overwatch->danger, situation);
    for (int i = 0; i < situation->chart->count; i++) {
        overwatch->guns[i] = 0;
        overwatch->targets[i] = NULL;
    }
    for (int i = 0; i < situation->foes.count; i++) {
        const Element *foe = &situation->foes.elements[i];
        overwatch->posts[i] = post_of(situation->view.board, NULL, foe->base);
        overwatch->vistas[i] = vista_of(situation, foe, &overwatch->posts[i].site);
        if (foe->base->troop != GHOST) {
            add_watcher(overwatch, foe, &overwatch->vistas[i]);
        }
    }
}

// As if they all had the firer's shot, and the target were ordinary foot.
static double worth_of_firing(const Situation *situation, const Post *firer, int stands, const Post *target) {
    const Table *rules = &situation->ground->rules;
    Shot shot = shot_at(situation->view.board, firer, target, false);
    Base victim = {rules->usual, .state = target->base.state};
    int count = int_min(stands, PARTY_MAX);
    float *worth = &situation->notes->sightlines
                        ->volleys[shot.dice][int_min(shot.hit_on, DIE_FACES)][count][victim.state];
    if (*worth == 0) {
        Shot shots[PARTY_MAX];
        for (int i = 0; i < count; i++) {
            shots[i] = shot;
        }
        *worth = (float)worth_of_volley(shot_odds(rules, &victim, shots, count), &victim);
    }
    return *worth;
}

static double fire_of_unit(const Overwatch *overwatch, const Element *leader, const Post *target,
                           int waypoint) {
    const Situation *situation = overwatch->situation;
    const Post *firer = NULL;
    int stands = 0;
    bool faces = false;
    FOR_MATES(foe, leader) {
        ptrdiff_t index = foe - situation->foes.elements;
        if (foe->armed && (waypoint == NONE ? situation_sees(situation, foe->at, target->base.at)
                                            : vista_holds(&overwatch->vistas[index], waypoint))) {
            firer = &overwatch->posts[index];
            stands++;
            faces |= arc_holds(foe->at, foe->facing, foe->arc, target->base.at);
        }
    }
    return firer == NULL ? 0 : worth_of_firing(situation, firer, stands, target) * (faces ? 1 : MUST_TURN);
}

// His initiative seldom lasts for every unit to fire, so the worst counts in full and the others by half.
static double fire_upon(const Overwatch *overwatch, const Post *target, int waypoint) {
    double worst = 0;
    double all = 0;
    FOR_FORCE(foe, &overwatch->situation->foes) {
        double fire = foe->leader == foe ? fire_of_unit(overwatch, foe, target, waypoint) : 0;
        worst = fmax(worst, fire);
        all += fire;
    }
    return (worst + all) / 2;
}

static Post post_at(const Situation *situation, const Element *element, int waypoint) {
    if (waypoint == NONE) {
        return post_of(situation->view.board, situation->view.army, element->base);
    }
    Post post = {*element->base, .site = situation->notes->sightlines->sites[waypoint]};
    post.base.at = situation->chart->waypoints[waypoint].at;
    return post;
}

Exchange exchange_at(const Overwatch *overwatch, const Element *leader, int stands, int waypoint) {
    const Situation *situation = overwatch->situation;
    const Element *target =
        waypoint == NONE ? nearest_foe_seen(situation, leader->at) : overwatch->targets[waypoint];
    if (target == NULL) {
        return (Exchange){0, 0};
    }
    Post post = post_at(situation, leader, waypoint);
    post.base.prone = true;
    const Post *victim = &overwatch->posts[target - situation->foes.elements];
    return (Exchange){
        stands > 0 ? worth_of_firing(situation, &post, stands, victim) : 0,
        fire_upon(overwatch, &post, waypoint) * (waypoint == NONE && leader->hidden ? MUST_SEARCH : 1),
    };
}
