#include "server/referee/truth.h"

#include "server/referee/moment_views.h"

static json_t *draw(const Moment *moment, const Game *game) {
    json_t *bare = moment_bare_view(moment, game, SPECTATORS);
    Glance glance = glance_at(bare, game->scenario, moment->seating);
    json_t *view = moment_dress_view(moment, game, bare, SPECTATORS, glance);
    json_decref(bare);
    json_object_update_new(view, moment->ruleset->project_truth(moment_truth(moment)));
    return view;
}

json_t *game_truth(const Game *game, const char *state, Refusal *refusal) {
    if (game->now->ruleset->project_truth == NULL) {
        refuse(refusal, "other_rules", "These rules cannot show a game as it really was.");
        return NULL;
    }
    Moment *moment = moment_first(game->now->ruleset, game->setting, game->now->seating);
    moment->in_campaign = game->now->in_campaign;
    json_t *view = moment_load(moment, state, refusal) ? draw(moment, game) : NULL;
    moment_free(moment);
    return view;
}

// The clock is saved before the truth, and holds no text of a user's and no object before its stage.
Phrase game_saved_stage(const char *state) {
    static const char KEY[] = "\"stage\":\"";
    const char *clock = strstr(state, "\"clock\":{");
    const char *stage = clock ? memmem(clock, strcspn(clock, "}"), KEY, strlen(KEY)) : NULL;
    return stage ? phrase("%.*s", (int)strcspn(stage + strlen(KEY), "\""), stage + strlen(KEY))
                 : phrase("%s", "");
}
