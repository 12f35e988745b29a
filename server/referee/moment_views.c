#include "server/referee/moment_views.h"

#include "server/referee/clock.h"
#include "server/referee/courtesy.h"
#include "server/referee/umpire.h"

Billing moment_billing(const Moment *moment, const Game *game) {
    return (Billing){moment->ruleset, game->scenario, moment->sitters, game->commitment};
}

json_t *moment_bare_view(const Moment *moment, const Game *game, Seat viewer) {
    return view_compose(moment_billing(moment, game), moment_truth(moment), viewer);
}

json_t *moment_dress_view(const Moment *moment, const Game *game, json_t *bare, Seat viewer, Glance glance) {
    json_t *view = json_copy(bare);
    courtesy_show(view, game, moment, viewer);
    umpire_show(view, game, moment, viewer);
    clock_show(view, game, moment, glance);
    return view;
}

void moment_note_gist(Moment *moment, const Game *game, Seat viewer, const json_t *gist) {
    moment->prompted[viewer] = json_object_get(gist, "prompt") != NULL;
    moment->asked[viewer] = view_asks(gist);
    if (viewer == SPECTATORS) {
        moment->glance = glance_at(gist, game->scenario, moment->seating);
    }
}

void moment_set_view(Moment *moment, const Game *game, Seat viewer, json_t *view) {
    json_decref(moment->views[viewer]);
    moment->views[viewer] = view;
    moment_note_gist(moment, game, viewer, view);
}

json_t *moment_view(Moment *moment, const Game *game, Seat viewer) {
    if (moment->views[viewer] == NULL) {
        json_t *bare = moment_bare_view(moment, game, viewer);
        moment->views[viewer] = moment_dress_view(moment, game, bare, viewer, moment->glance);
        json_decref(bare);
    }
    return moment->views[viewer];
}

void moment_draw_views(Moment *moment, const Game *game) {
    json_t *onlookers = moment_bare_view(moment, game, SPECTATORS);
    Glance glance = glance_at(onlookers, game->scenario, moment->seating);
    FOR_VIEWERS (viewer, moment->seating) {
        json_t *bare = viewer == SPECTATORS ? json_incref(onlookers) : moment_bare_view(moment, game, viewer);
        moment_set_view(moment, game, viewer, moment_dress_view(moment, game, bare, viewer, glance));
        json_decref(bare);
    }
    json_decref(onlookers);
}

void moment_shed_views(Moment *moment) {
    if (!moment_has_shortcut(moment)) {
        return;
    }
    FOR_VIEWERS (viewer, moment->seating) {
        json_decref(moment->views[viewer]);
        moment->views[viewer] = NULL;
    }
}
