// The umpire's queries: through another's eyes, of what an act would do, or for the ruleset's Desk.
#include "protocol/lookup.h"
#include "protocol/patch.h"
#include "protocol/wire.h"
#include "server/referee/umpire.h"

static json_t *answer_as(const Game *game, const json_t *query, Refusal *refusal) {
    const char *roles[VIEWERS + 1] = {NULL};
    int seats = game->now->seating.seats;
    FOR_SEATS (seat, game->now->seating) {
        roles[seat] = game_role(game, seat);
    }
    roles[seats] = game_role(game, SPECTATORS);
    int named = field_word(field_at(field_root(query, refusal), "as"), roles);
    Seat viewer = named < seats ? named : SPECTATORS;
    if (refused(refusal)) {
        return NULL;
    }
    if (lookup_is(query, "ask", "view")) {
        return json_pack("{si so}", "seq", game_seq(game, viewer), "view", game_draw_view(game, viewer));
    }
    return game_answer(game, viewer, query, refusal);
}

// From the very frame that he would be sent. One who would get none has only his role.
static void add_side(json_t *answer, const Game *game, const Step *step, Seat viewer) {
    json_t *side = wire_append(answer, "sides");
    wire_set_text(side, "role", game_role(game, viewer));
    if (step->frames[viewer].text == NULL) {
        return;
    }
    json_t *frame = json_loads(step->frames[viewer].text, 0, NULL);
    json_t *drawn = game_draw_view(game, viewer);
    json_t *view = json_deep_copy(drawn);
    json_decref(drawn);
    patch_apply(view, json_object_get(frame, "patch"));
    json_object_set(side, "events", json_object_get(frame, "events"));
    json_object_set(side, "patch", json_object_get(frame, "patch"));
    json_object_set_new(side, "view", view);
    json_decref(frame);
}

static void add_own_lines(json_t *answer, const Step *step) {
    json_t *frame = json_loads(step->frames[UMPIRE].text, 0, NULL);
    const json_t *events = json_object_get(frame, "events");
    for (size_t i = 0; i < json_array_size(events); i++) {
        if (lookup_is(json_array_get(events, i), "kind", "act")) {
            wire_append_text(answer, "lines", lookup_text(json_array_get(events, i), "text"));
        }
    }
    json_decref(frame);
}

static bool hangs_on_chance(const Step *step) {
    json_t *entry = json_loads(step->entry, 0, NULL);
    bool chancy =
        json_array_size(json_object_get(entry, "draws")) > json_array_size(json_object_get(entry, "forced"));
    json_decref(entry);
    return chancy;
}

// The act is rehearsed under a blank dice key, so it shows nothing of what will really be rolled.
static json_t *preview(const Game *game, const json_t *query, Refusal *refusal) {
    Game rehearsal = *game;
    rehearsal.dice_key = (Digest){{0}};
    Step *step = game_command(&rehearsal, UMPIRE, json_object_get(query, "command"), refusal);
    if (step == NULL) {
        return NULL;
    }
    const Desk *desk = game->now->ruleset->desk;
    json_t *answer = desk ? desk->answer(snapshot_truth(game->now), query, &(Refusal){0}) : NULL;
    answer = answer ? answer : json_object();
    if (json_object_get(answer, "text") == NULL) {
        add_own_lines(answer, step);
    }
    wire_set_flag(answer, "chancy", hangs_on_chance(step));
    FOR_VIEWERS (viewer, game->now->seating) {
        if (viewer != UMPIRE) {
            add_side(answer, game, step, viewer);
        }
    }
    step_free(step);
    return answer;
}

json_t *umpire_answer(const Game *game, const json_t *query, Refusal *refusal) {
    bool borrows = json_object_get(query, "as") != NULL && !lookup_is(query, "as", game_role(game, UMPIRE));
    if (borrows || lookup_is(query, "ask", "view")) {
        json_t *answer = answer_as(game, query, refusal);
        if (!text_equal(refusal->code, "unknown_query")) {
            return answer;
        }
        *refusal = (Refusal){0}; // it may be one of the Desk's own that takes a viewer
    }
    if (lookup_is(query, "ask", "preview") && !json_is_false(json_object_get(query, "sides"))) {
        return preview(game, query, refusal);
    }
    const Ruleset *ruleset = game->now->ruleset;
    if (ruleset->desk == NULL) {
        return game_answer(game, SPECTATORS, query, refusal);
    }
    json_t *answer = ruleset->desk->answer(snapshot_truth(game->now), query, refusal);
    if (!game_takes_commands(game, UMPIRE, &(Refusal){0})) {
        json_array_clear(json_object_get(answer, "options"));
    }
    return answer;
}
