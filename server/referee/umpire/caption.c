// How a step is listed among those that the umpire may rewind to.
#include "protocol/lookup.h"
#include "server/referee/snapshot_views.h"
#include "server/referee/umpire/act.h"

// How many of the command's members the option fixes, or 0 if it is for another command.
static size_t members_in_common(const json_t *option, const json_t *command) {
    json_t *fixed = json_object_get(option, "command");
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(fixed, key, value) {
        if (!json_equal(value, json_object_get(command, key))) {
            return 0;
        }
    }
    return json_object_size(fixed);
}

static json_t *options_before(const Game *game, Seat seat, const json_t *command) {
    json_t *query = json_pack("{ss sO*}", "ask", "options", "piece", json_object_get(command, "piece"));
    json_object_set(query, "verb", json_object_get(command, "verb")); // the rest would cost far more
    json_object_set_new(query, "marks", json_false());
    json_t *answer = game_answer(game, seat, query, &(Refusal){0});
    View *view = snapshot_view(game->now, game, seat);
    json_t *prompt = view_draw(view_find(view, "prompt"));
    json_t *acts = view_draw(view_find(view, "acts"));
    json_t *options = json_array();
    json_array_extend(options, json_object_get(answer, "options"));
    json_array_extend(options, json_object_get(prompt, "options"));
    json_array_extend(options, acts);
    json_decref(acts);
    json_decref(prompt);
    view_free(view);
    json_decref(answer);
    json_decref(query);
    return options;
}

// The words on the button that gave it.
static Phrase label_of(const Game *game, Seat seat, const json_t *command) {
    json_t *options = seat != NO_SEAT ? options_before(game, seat, command) : NULL;
    Phrase label = phrase("%s", seat == UMPIRE ? "An act" : "An order");
    size_t best = 0;
    for (size_t i = 0; i < json_array_size(options); i++) {
        size_t members = members_in_common(json_array_get(options, i), command);
        if (members > best) {
            best = members;
            label = phrase("%s", lookup_text(json_array_get(options, i), "label"));
        }
    }
    json_decref(options);
    return label;
}

Phrase act_caption(const Draft *draft, const json_t *log) {
    if (!snapshot_has_started(draft->game->now)) {
        return phrase("The game begins.");
    }
    // A card or a round is what comes next, after an order that has no line of its own.
    const json_t *first = json_array_get(log, 0);
    bool telling = first != NULL && !lookup_is(first, "kind", "card") && !lookup_is(first, "kind", "round");
    if (lookup_is(draft->entry, "kind", "time_out")) {
        return phrase("Time ran out. %s", telling ? lookup_text(first, "text") : "");
    }
    Seat seat = seating_find(draft->game->scenario, lookup_text(draft->entry, "role"));
    Phrase what = telling ? phrase("%s", lookup_text(first, "text"))
                          : label_of(draft->game, seat, json_object_get(draft->entry, "command"));
    bool by_a_player = seat != NO_SEAT && seat != UMPIRE;
    return by_a_player ? phrase("%s: %s", game_side_name(draft->game, seat), what.text) : what;
}
