#include "tests/properties/probes.h"

#include "protocol/lookup.h"
#include "protocol/wire.h"
#include "server/referee/courtesy.h"

enum {
    PIECES_ASKED_ABOUT = 2,
    SPREAD = 8 * INCH,
    INTERLUDE_ONE_IN = 16,
    LEAVING_ONE_IN = 3, // chances to hand over a command
};

const char *probe_any_key(const json_t *object, Rng *rng) {
    void *member = json_object_iter((json_t *)object);
    for (int skip = member ? rng_below(rng, (int)json_object_size(object)) : 0; skip > 0; skip--) {
        member = json_object_iter_next((json_t *)object, member);
    }
    return member ? json_object_iter_key(member) : "none";
}

json_t *probe_any_item(const json_t *list, Rng *rng) {
    return json_array_size(list) > 0
               ? json_array_get(list, (size_t)rng_below(rng, (int)json_array_size(list)))
               : NULL;
}

// Usually a piece in view; sometimes a guess at the next handles of the same pattern.
static json_t *any_handle(const json_t *view, Rng *rng) {
    const char *handle = probe_any_key(json_object_get(view, "pieces"), rng);
    return rng_below(rng, 4) > 0 ? json_string(handle) : json_sprintf("%c%d", handle[0], rng_below(rng, 40));
}

static json_t *any_place(const json_t *view, Rng *rng) {
    const json_t *pieces = json_object_get(view, "pieces");
    const json_t *table = json_object_get(view, "table");
    Point near = lookup_point(json_object_get(pieces, probe_any_key(pieces, rng)), "at");
    Point at = {near.x + rng_between(rng, -SPREAD, SPREAD), near.y + rng_between(rng, -SPREAD, SPREAD)};
    if (rng_below(rng, 2) == 0) {
        at.x = rng_below(rng, lookup_int(table, "width"));
        at.y = rng_below(rng, lookup_int(table, "depth"));
    }
    return wire_point(at);
}

static json_t *any_junk(Rng *rng) {
    static const char *const JUNK[] = {
        "null",         "true",     "-1",         "1e300",     "''",
        "'\\u001b[2J'", "[]",       "{}",         "[-5, -5]",  "[199999, 199999]",
        "[1.5, 2]",     "[[0, 0]]", "{'m1': 99}", "'nonsense'"};
    return json_quoted(JUNK[rng_below(rng, COUNT_OF(JUNK))]);
}

json_t *probe_variation(const json_t *command, const json_t *view, Rng *rng) {
    json_t *varied = json_deep_copy(command);
    const char *key = probe_any_key(command, rng);
    int how = rng_below(rng, 5);
    if (how == 0) {
        json_object_del(varied, key);
    } else if (how == 1) {
        json_object_set_new(varied, key, any_junk(rng));
    } else if (json_is_array(json_object_get(command, key))) {
        json_object_set_new(varied, key, any_place(view, rng));
    } else {
        json_object_set_new(varied, text_equal(key, "verb") ? "piece" : key, any_handle(view, rng));
    }
    return varied;
}

json_t *probe_pick(const json_t *input, const json_t *view, Rng *rng) {
    json_t *offered = probe_any_item(json_object_get(input, "among"), rng);
    if (lookup_is(input, "kind", "piece")) {
        return offered && rng_below(rng, 2) == 0 ? json_incref(offered) : any_handle(view, rng);
    }
    if (lookup_is(input, "kind", "pieces")) {
        return json_pack("[O?]", offered);
    }
    if (lookup_is(input, "kind", "terrain")) {
        return json_string(probe_any_key(json_object_get(view, "terrain"), rng));
    }
    if (lookup_is(input, "kind", "choice")) {
        return json_string(lookup_text(probe_any_item(json_object_get(input, "items"), rng), "id"));
    }
    return any_place(view, rng);
}

// The option's command, with any values for its inputs.
static json_t *filled(const json_t *option, const json_t *view, Rng *rng) {
    json_t *command = json_deep_copy(json_object_get(option, "command"));
    const json_t *inputs = json_object_get(option, "inputs");
    for (size_t i = 0; i < json_array_size(inputs); i++) {
        const json_t *input = json_array_get(inputs, i);
        json_object_set_new(command, lookup_text(input, "field"), probe_pick(input, view, rng));
    }
    return command;
}

static void add_previews(json_t *queries, const json_t *parent, const json_t *view, Rng *rng) {
    const json_t *options = json_object_get(parent, "options");
    for (size_t i = 0; i < json_array_size(options); i++) {
        json_t *command = filled(json_array_get(options, i), view, rng);
        json_t *varied = probe_variation(command, view, rng);
        json_array_append_new(queries, json_pack("{ss so}", "ask", "preview", "command", command));
        json_array_append_new(queries, json_pack("{ss so}", "ask", "preview", "command", varied));
    }
}

json_t *probe_queries(const Game *game, Seat viewer, Rng *rng) {
    const json_t *view = game_view(game, viewer);
    const json_t *prompt = json_object_get(view, "prompt");
    json_t *queries = json_array();
    add_previews(queries, prompt, view, rng);
    for (int i = 0; i < PIECES_ASKED_ABOUT; i++) {
        json_t *active = i == 0 ? probe_any_item(json_object_get(prompt, "pieces"), rng) : NULL;
        json_t *query = json_pack("{ss so}", "ask", "options", "piece",
                                  active ? json_incref(active) : any_handle(view, rng));
        json_array_append_new(queries, query);
        Refusal refusal = {0};
        json_t *answer = game_answer(game, viewer, query, &refusal);
        add_previews(queries, answer, view, rng);
        json_decref(answer);
    }
    json_t *from = any_place(view, rng);
    json_array_append_new(queries,
                          json_pack("{ss so so}", "ask", "sight", "from", from, "to", any_place(view, rng)));
    return queries;
}

json_t *probe_rarest_command(const Game *game, Seat seat, Rng *rng, json_t *tally) {
    const Ruleset *ruleset = game->now->ruleset;
    json_t *queries = probe_queries(game, seat, rng);
    json_t *rarest = NULL;
    int lowest = INT32_MAX;
    for (size_t i = 0; i < json_array_size(queries); i++) {
        json_t *command = json_object_get(json_array_get(queries, i), "command");
        int rank = 2 * lookup_int(tally, lookup_text(command, "verb")) +
                   (json_object_get(command, "target") == NULL);
        if (command != NULL && rank < lowest &&
            ruleset_check(ruleset, ruleset->outlook(game->now->truth, seat), command, &(CheckedCommand){0},
                          &(Refusal){0})) {
            rarest = command;
            lowest = rank;
        }
    }
    if (rarest != NULL) {
        wire_set_int(tally, lookup_text(rarest, "verb"), lowest / 2 + 1);
    }
    json_incref(rarest);
    json_decref(queries);
    return rarest;
}

json_t *probe_side_chat(Rng *rng) {
    static const char *const MESSAGES[] = {
        "{'verb': 'say', 'to': 'side', 'text': 'Wait for me'}",
        "{'verb': 'say', 'to': 'side', 'at': [300, 400]}",
        "{'verb': 'say', 'to': 'side', 'text': 'This way', 'arrow': [[100, 100], [900, 700]]}",
    };
    return json_quoted(MESSAGES[rng_below(rng, COUNT_OF(MESSAGES))]);
}

// Anything on offer that would not end the game, and most often a take-back. Few leave, or no team would
// last.
static json_t *any_courtesy(const Game *game, Seat seat, Rng *rng) {
    const json_t *view = game_view(game, seat);
    const json_t *options = json_object_get(view, "courtesies");
    json_t *command =
        filled(rng_below(rng, 2) ? json_array_get(options, 0) : probe_any_item(options, rng), view, rng);
    if (command != NULL && !lookup_is(command, "verb", "resign") && !lookup_is(command, "what", "draw") &&
        (!lookup_is(command, "verb", "hand_over") || rng_below(rng, LEAVING_ONE_IN) == 0)) {
        return command;
    }
    json_decref(command);
    return snapshot_has_teams(game->now) && rng_below(rng, 2) == 0
               ? probe_side_chat(rng)
               : json_quoted("{'verb': 'say', 'text': 'Kia ora', 'at': [100, 100]}");
}

static bool may_time_out(const Game *game) {
    const json_t *clock = json_object_get(game_view(game, SPECTATORS), "clock");
    return game->now->ruleset->time_out != NULL && json_object_get(clock, "running") != NULL;
}

Seat probe_any_asked(const Sitting *sitting, Rng *rng) {
    return sitting_asked(sitting, rng_below(rng, game_seating(sitting->game).seats));
}

Seat probe_answerer(const Game *game, Seat first) {
    Seats awaited = game->now->proposal.matter == NO_MATTER ? 0 : proposal_awaited(game->now);
    Seat seat = seats_next(awaited, first - 1);
    return seat != NO_SEAT ? seat : seats_next(awaited, NO_SEAT);
}

bool probe_happening(Sitting *sitting, Rng *rng, Happening *happening) {
    const Game *game = sitting->game;
    Seat asked = probe_any_asked(sitting, rng);
    Seat anybody = rng_below(rng, game_seating(game).seats);
    Seat answerer = probe_answerer(game, anybody);
    bool proposed = answerer != NO_SEAT;
    if (asked == NO_SEAT) { // unless the game is over, a pause of fixed length is running out
        *happening = (Happening){anybody, NULL};
        return lookup_int(json_object_get(game_view(game, SPECTATORS), "waiting"), "seconds") > 0;
    }
    if (rng_below(rng, proposed ? 2 : INTERLUDE_ONE_IN) > 0) {
        *happening = (Happening){asked, sitting_decide(sitting, asked)};
        return happening->command != NULL;
    }
    if (!proposed && may_time_out(game) && rng_below(rng, 3) == 0) {
        *happening = (Happening){asked, NULL};
    } else {
        Seat seat = proposed ? answerer : anybody;
        *happening = (Happening){seat, any_courtesy(game, seat, rng)};
    }
    return true;
}

// Team-mates have a clock each, so one alone is late.
static Seats late_in(const Game *game, Happening happening) {
    bool alone = snapshot_has_teams(game->now) && game->now->status.fixed_wait == 0;
    return alone ? seats_only(happening.seat) : EVERY_SEAT;
}

Step *happening_step(const Game *game, Happening happening, Refusal *refusal) {
    if (happening.command != NULL && happening.seat == NO_SEAT) {
        return game_repeat(game, happening.command, refusal);
    }
    return happening.command ? game_command(game, happening.seat, happening.command, refusal)
                             : game_time_out(game, late_in(game, happening), refusal);
}
