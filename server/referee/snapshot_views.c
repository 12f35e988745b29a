#include "server/referee/snapshot_views.h"

#include "server/referee/clock.h"
#include "server/referee/courtesy.h"
#include "server/referee/picture_address.h"
#include "server/referee/umpire.h"

void snapshot_note_status(Snapshot *snapshot) {
    GameStatus status = ruleset_status(snapshot->ruleset, snapshot_truth(snapshot));
    if (snapshot->verdict.kind != NO_VERDICT) {
        status = (GameStatus){.phase = PHASE_OVER};
    } else if (umpire_holds_play(snapshot) && status.phase != PHASE_OVER) {
        status = (GameStatus){.phase = status.phase, .awaited[UMPIRE] = true};
    } else if (!snapshot_has_started(snapshot)) {
        FOR_SEATS (seat, snapshot->seating) {
            status.awaited[seat] = snapshot->occupants[seat].name[0] == '\0';
        }
    }
    snapshot->status = status;
}

static View *stored_view(json_t *stored) {
    View *view = view_new();
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(stored, key, value) {
        view_share(view, key, value);
    }
    return view;
}

View *snapshot_view(const Snapshot *snapshot, const Game *game, Seat viewer) {
    if (snapshot->views_are_stored) {
        return stored_view(snapshot->views[viewer]);
    }
    View *view = ruleset_view(snapshot->ruleset, snapshot_truth(snapshot), viewer);
    view_word(view, "phase", PHASE_WORDS[snapshot->status.phase]);
    if (snapshot->status.phase == PHASE_OVER && viewer != SPECTATORS && snapshot->ruleset->debrief != NULL) {
        snapshot->ruleset->debrief(snapshot_truth(snapshot), view);
    }
    GameInfo info = {game->scenario,
                     snapshot->seating,
                     snapshot->occupants,
                     game->commitment,
                     snapshot_is_battle(snapshot),
                     snapshot->out};
    game_info_show(view, info, viewer);
    pictures_show(view, game, snapshot, viewer);
    courtesy_show(view, game, snapshot, viewer);
    umpire_show(view, game, snapshot, viewer);
    clock_show(view, game, snapshot);
    return view;
}

void snapshot_forget_views(Snapshot *snapshot) {
    FOR_VIEWERS (viewer, snapshot->seating) {
        json_decref(snapshot->views[viewer]);
        snapshot->views[viewer] = NULL;
    }
    snapshot->views_are_stored = false;
}

void snapshot_restore_views(Snapshot *snapshot, const Game *game, json_t *const *stored) {
    snapshot_note_status(snapshot);
    snapshot_forget_views(snapshot);
    snapshot->views_are_stored = stored != NULL;
    FOR_VIEWERS (viewer, snapshot->seating) {
        if (stored != NULL) {
            snapshot->views[viewer] = json_incref(stored[viewer]);
            snapshot->prompted[viewer] = json_object_get(stored[viewer], "prompt") != NULL;
        } else {
            View *view = snapshot_view(snapshot, game, viewer);
            snapshot->prompted[viewer] = view_find(view, "prompt") != NULL;
            view_free(view);
        }
    }
}

bool snapshot_awaits_answer(const Snapshot *snapshot, Seat viewer) {
    return seats_hold(proposal_awaited(snapshot), viewer);
}

bool snapshot_asks(const Snapshot *snapshot, Seat viewer) {
    return snapshot->prompted[viewer] || snapshot_awaits_answer(snapshot, viewer);
}
