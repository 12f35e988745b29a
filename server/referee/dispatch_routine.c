// A routine move's frames, from only those parts of each view that can have changed.
#include "server/referee/dispatch.h"

#include "protocol/patch.h"
#include "protocol/wire.h"
#include "server/referee/clock.h"
#include "server/referee/courtesy.h"
#include "server/referee/letter.h"
#include "server/referee/snapshot_views.h"

#include <stdlib.h>

// Takes both.
static void write_difference(Letter *letter, json_t *before, json_t *after) {
    patch_write(&letter->writer, before, after);
    json_decref(before);
    json_decref(after);
}

static Outlook outlook_of(const Snapshot *snapshot, Seat viewer) {
    return snapshot->ruleset->outlook(snapshot_truth(snapshot), viewer);
}

static void write_changed_parts(Letter *letter, const Draft *draft, Seat viewer) {
    const Shortcut *shortcut = draft->next->ruleset->shortcut;
    Outlook before = outlook_of(draft->game->now, viewer);
    Outlook after = outlook_of(draft->next, viewer);
    Jotting *was = shortcut->unlike(before, after);
    Jotting *is = shortcut->unlike(after, before);
    jotting_write_patch(&letter->writer, was, is);
    jotting_free(was);
    jotting_free(is);
}

static json_t *gist_of(const Snapshot *snapshot, Seat viewer) {
    return snapshot->ruleset->shortcut->gist(outlook_of(snapshot, viewer));
}

// Takes the gist.
static Gist keep(json_t *gist) {
    char *roomy = wire_dump(gist);
    Gist kept = {text_copy(roomy), text_copy(view_headline(gist))};
    free(roomy);
    json_decref(gist);
    return kept;
}

static bool gist_is_unchanged(const Draft *draft, Seat viewer) {
    const Shortcut *shortcut = draft->next->ruleset->shortcut;
    return shortcut->same_gist != NULL &&
           shortcut->same_gist(outlook_of(draft->game->now, viewer), outlook_of(draft->next, viewer));
}

static void write_changed_gist(Letter *letter, const Draft *draft, Seat viewer) {
    Gist *before = &draft->game->now->gists[viewer];
    Gist *after = &draft->next->gists[viewer];
    if (before->text == NULL) {
        *before = keep(gist_of(draft->game->now, viewer));
    }
    if (gist_is_unchanged(draft, viewer)) {
        *after = (Gist){text_copy(before->text), text_copy(before->headline)};
        return;
    }
    json_t *gist = gist_of(draft->next, viewer);
    snapshot_note_gist(draft->next, draft->game, viewer, gist);
    *after = keep(gist);
    patch_write_from_text(&letter->writer, before->text, after->text);
}

static json_t *clock_alone(const Snapshot *snapshot, const Game *game) {
    json_t *view = json_object();
    clock_show(view, game, snapshot, snapshot->glance);
    return view;
}

static json_t *courtesies_alone(const Snapshot *snapshot, const Game *game, Seat seat) {
    json_t *view = json_pack("{ss}", "phase", PHASE_WORDS[snapshot->glance.phase]);
    courtesy_show(view, game, snapshot, seat);
    json_object_del(view, "phase");
    return view;
}

static bool can_take_back(const Snapshot *snapshot, Seat seat) {
    return seat != SPECTATORS && snapshot->may_take_back[seat] && snapshot->checkpoints[seat] != NULL;
}

// Of the referee's own members of a view, a routine move can change only the courtesies and the clock.
static Frame frame_by_shortcut(Draft *draft, Seat viewer, Letter *letter) {
    const Game *game = draft->game;
    const Snapshot *next = draft->next;
    bool new_phase = next->glance.phase != game->now->glance.phase;
    if (new_phase || can_take_back(next, viewer) != can_take_back(game->now, viewer)) {
        write_difference(letter, courtesies_alone(game->now, game, viewer),
                         courtesies_alone(next, game, viewer));
    }
    if (next->clock.pace.seconds > 0) {
        write_difference(letter, clock_alone(game->now, game), clock_alone(next, game));
    }
    Frame frame = letter_close(draft, viewer, letter, next->gists[viewer].headline);
    if (new_phase) {
        json_t *view = view_surround(snapshot_billing(next, game), gist_of(next, viewer), viewer);
        frame_summarise(&frame, view);
        json_decref(view);
    }
    return frame;
}

void dispatch_by_shortcut(Draft *draft, Step *step) {
    Letter letters[VIEWERS];
    FOR_VIEWERS (viewer, BATTLE) {
        letters[viewer] = letter_open(draft, viewer);
        write_changed_parts(&letters[viewer], draft, viewer);
        write_changed_gist(&letters[viewer], draft, viewer);
    }
    if (letter_has_news(draft, SPECTATORS, &letters[SPECTATORS])) {
        draft_note_public_move(draft, step, draft->next->glance.phase);
    }
    FOR_VIEWERS (viewer, BATTLE) {
        step->frames[viewer] = frame_by_shortcut(draft, viewer, &letters[viewer]);
    }
}
