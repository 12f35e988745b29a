#include "server/referee/dispatch.h"

#include "protocol/patch.h"
#include "server/referee/deadline.h"
#include "server/referee/letter.h"
#include "server/referee/snapshot_views.h"
#include "server/referee/umpire.h"

// Whether the spectators, and so everybody, can tell that the rules have done something.
static bool is_noticed(const Draft *draft, json_t *onlookers, Glance glance) {
    if (!draft->by_the_rules || draft->sink.events[SPECTATORS] != NULL) {
        return draft->by_the_rules;
    }
    json_t *view = snapshot_dress_view(draft->next, draft->game, onlookers, SPECTATORS, glance);
    bool changed = !json_equal(view, game_view(draft->game, SPECTATORS));
    json_decref(view);
    return changed;
}

// Takes the view.
static Frame frame_from_whole(Draft *draft, Seat viewer, json_t *view) {
    snapshot_set_view(draft->next, draft->game, viewer, view);
    Letter letter = letter_open(draft, viewer);
    patch_write(&letter.writer, game_view(draft->game, viewer), view);
    Frame frame = letter_close(draft, viewer, &letter, view_headline(view));
    frame_summarise(&frame, view);
    return frame;
}

static void dispatch_whole(Draft *draft, Step *step) {
    Snapshot *next = draft->next;
    json_t *bare[VIEWERS] = {0};
    FOR_VIEWERS (viewer, next->seating) {
        bare[viewer] = snapshot_bare_view(next, draft->game, viewer);
    }
    Glance glance = glance_at(bare[SPECTATORS], draft->game->scenario, next->seating);
    if (!snapshot_is_battle(next)) {
        deadline_follow(draft, step, bare[SPECTATORS]);
    } else if (is_noticed(draft, bare[SPECTATORS], glance)) {
        draft_note_public_move(draft, step, glance.phase);
    }
    umpire_witness(draft, step);
    FOR_VIEWERS (viewer, next->seating) {
        json_t *view = snapshot_dress_view(next, draft->game, bare[viewer], viewer, glance);
        step->frames[viewer] = frame_from_whole(draft, viewer, view);
    }
    FOR_VIEWERS (viewer, next->seating) {
        json_decref(bare[viewer]);
    }
}

void dispatch_frames(Draft *draft, Step *step) {
    bool routine = draft->mover != NO_SEAT && snapshot_has_shortcut(draft->game->now);
    (routine ? dispatch_by_shortcut : dispatch_whole)(draft, step);
}
