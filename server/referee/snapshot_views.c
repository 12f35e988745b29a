#include "server/referee/snapshot_views.h"

#include "server/referee/clock.h"
#include "server/referee/courtesy.h"
#include "server/referee/umpire.h"

Billing snapshot_billing(const Snapshot *snapshot, const Game *game) {
    return (Billing){snapshot->ruleset, game->scenario, snapshot->occupants, game->commitment};
}

json_t *snapshot_bare_view(const Snapshot *snapshot, const Game *game, Seat viewer) {
    return view_compose(snapshot_billing(snapshot, game), snapshot_truth(snapshot), viewer);
}

json_t *snapshot_dress_view(const Snapshot *snapshot, const Game *game, json_t *bare, Seat viewer,
                            Glance glance) {
    json_t *view = json_copy(bare);
    courtesy_show(view, game, snapshot, viewer);
    umpire_show(view, game, snapshot, viewer);
    clock_show(view, game, snapshot, glance);
    return view;
}

void snapshot_note_gist(Snapshot *snapshot, const Game *game, Seat viewer, const json_t *gist) {
    snapshot->prompted[viewer] = json_object_get(gist, "prompt") != NULL;
    snapshot->asked[viewer] = view_asks(gist);
    if (viewer == SPECTATORS) {
        snapshot->glance = glance_at(gist, game->scenario, snapshot->seating);
    }
}

void snapshot_set_view(Snapshot *snapshot, const Game *game, Seat viewer, json_t *view) {
    json_decref(snapshot->views[viewer]);
    snapshot->views[viewer] = view;
    snapshot_note_gist(snapshot, game, viewer, view);
}

json_t *snapshot_view(Snapshot *snapshot, const Game *game, Seat viewer) {
    if (snapshot->views[viewer] == NULL) {
        json_t *bare = snapshot_bare_view(snapshot, game, viewer);
        snapshot->views[viewer] = snapshot_dress_view(snapshot, game, bare, viewer, snapshot->glance);
        json_decref(bare);
    }
    return snapshot->views[viewer];
}

void snapshot_draw_views(Snapshot *snapshot, const Game *game) {
    json_t *onlookers = snapshot_bare_view(snapshot, game, SPECTATORS);
    Glance glance = glance_at(onlookers, game->scenario, snapshot->seating);
    FOR_VIEWERS (viewer, snapshot->seating) {
        json_t *bare =
            viewer == SPECTATORS ? json_incref(onlookers) : snapshot_bare_view(snapshot, game, viewer);
        snapshot_set_view(snapshot, game, viewer, snapshot_dress_view(snapshot, game, bare, viewer, glance));
        json_decref(bare);
    }
    json_decref(onlookers);
}

void snapshot_shed_views(Snapshot *snapshot) {
    if (!snapshot_has_shortcut(snapshot)) {
        return;
    }
    FOR_VIEWERS (viewer, snapshot->seating) {
        json_decref(snapshot->views[viewer]);
        snapshot->views[viewer] = NULL;
    }
}
