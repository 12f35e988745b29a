#include "server/referee/truth.h"

#include "server/referee/picture_address.h"
#include "server/referee/snapshot_views.h"

static json_t *draw(Snapshot *snapshot, const Game *game) {
    snapshot_note_status(snapshot);
    snapshot_forget_views(snapshot);
    View *public = snapshot_view(snapshot, game, SPECTATORS);
    view_remove(public, "pictures");
    pictures_show(public, game, snapshot, UMPIRE);
    json_t *view = view_draw(public);
    view_free(public);
    json_object_update_new(view, snapshot->ruleset->draw_truth(snapshot_truth(snapshot)));
    return view;
}

json_t *game_truth(const Game *game, const char *state, Refusal *refusal) {
    if (game->now->ruleset->draw_truth == NULL) {
        refuse(refusal, "other_rules", "These rules cannot show a game as it really was.");
        return NULL;
    }
    Snapshot *snapshot = snapshot_first(game->now->ruleset, game->setting, game->now->seating);
    snapshot->in_campaign = game->now->in_campaign;
    json_t *view = snapshot_load(snapshot, state, refusal) ? draw(snapshot, game) : NULL;
    snapshot_free(snapshot);
    return view;
}

Truth *game_saved_truth(const Game *game, const char *state, Refusal *refusal) {
    Snapshot *snapshot = snapshot_first(game->now->ruleset, game->setting, game->now->seating);
    Truth *truth =
        snapshot_load(snapshot, state, refusal) ? snapshot->ruleset->copy(snapshot_truth(snapshot)) : NULL;
    snapshot_free(snapshot);
    return truth;
}

// The clock is saved before the truth, and holds no text of a user's and no object before its stage.
Phrase game_saved_stage(const char *state) {
    static const char KEY[] = "\"stage\":\"";
    const char *clock = strstr(state, "\"clock\":{");
    const char *stage = clock ? memmem(clock, strcspn(clock, "}"), KEY, strlen(KEY)) : NULL;
    return stage ? phrase("%.*s", (int)strcspn(stage + strlen(KEY), "\""), stage + strlen(KEY))
                 : phrase("%s", "");
}
