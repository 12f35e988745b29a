#include "tests/properties/meddling.h"

#include "protocol/lookup.h"
#include "protocol/wire.h"
#include "tests/properties/probes.h"

enum {
    ACT_ONE_IN = 5, // happenings
    TRIES = 6,
};

json_t *meddling_with_reason(json_t *act) {
    if (act != NULL) {
        wire_set_text(act, "reason", "For the test");
    }
    return act;
}

static json_t *any_value(const json_t *input, const json_t *view, Rng *rng) {
    if (lookup_is(input, "kind", "number")) {
        return json_integer(rng_between(rng, lookup_int(input, "min"), lookup_int(input, "max")));
    }
    return lookup_is(input, "kind", "text") ? json_string("Ngā toa") : probe_pick(input, view, rng);
}

json_t *meddling_filled(const json_t *option, const json_t *view, Rng *rng) {
    json_t *act = json_deep_copy(json_object_get(option, "command"));
    const json_t *inputs = json_object_get(option, "inputs");
    for (size_t i = 0; i < json_array_size(inputs); i++) {
        const json_t *input = json_array_get(inputs, i);
        if (!lookup_flag(input, "optional") || rng_below(rng, 2) == 0) {
            json_object_set_new(act, lookup_text(input, "field"), any_value(input, view, rng));
        }
    }
    return meddling_with_reason(act);
}

// False contacts are favoured, since there are few.
static const char *any_piece(const json_t *view, Rng *rng) {
    json_t *pieces = json_object_get(view, "pieces");
    const char *handle = NULL;
    const json_t *piece = NULL;
    json_object_foreach(pieces, handle, piece) {
        if (lookup_holds(piece, "tags", "false") && rng_below(rng, 4) == 0) {
            return handle;
        }
    }
    return probe_any_key(pieces, rng);
}

static void sort_by_verb(const json_t *options, json_t *by_verb) {
    for (size_t i = 0; i < json_array_size(options); i++) {
        json_t *option = json_array_get(options, i);
        json_array_append(wire_list(by_verb, lookup_text(json_object_get(option, "command"), "verb")),
                          option);
    }
}

// Each verb on offer is as likely as the next, however many options it has.
json_t *meddling_any_act(const Game *game, Rng *rng) {
    const Desk *desk = game->now->ruleset->desk;
    json_t *view = ruleset_draw(game->now->ruleset, game->now->truth, UMPIRE);
    json_t *query = json_pack("{ss ss sb}", "ask", "options", "piece", any_piece(view, rng), "marks", false);
    json_t *answer = desk->answer(game->now->truth, query, &(Refusal){0});
    json_t *by_verb = json_object();
    sort_by_verb(json_object_get(view, "acts"), by_verb);
    sort_by_verb(json_object_get(answer, "options"), by_verb);
    const json_t *option = probe_any_item(json_object_get(by_verb, probe_any_key(by_verb, rng)), rng);
    json_t *act = option ? meddling_filled(option, view, rng) : NULL;
    json_decref(by_verb);
    json_decref(answer);
    json_decref(query);
    json_decref(view);
    return act;
}

json_t *meddling_now_and_then(const Game *game, Rng *rng) {
    if (!game_seating(game).umpired || rng_below(rng, ACT_ONE_IN) > 0) {
        return NULL;
    }
    for (int i = 0; i < TRIES; i++) {
        json_t *act = meddling_any_act(game, rng);
        if (act == NULL || game->now->ruleset->desk->check(game->now->truth, act, &(Refusal){0})) {
            return act;
        }
        json_decref(act);
    }
    return NULL;
}
