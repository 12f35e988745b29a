// Commands and queries, to games in mid-play. An input is a message, with the `position` that it is sent in
// and the viewer that it is `from`.
#include "protocol/lookup.h"
#include "protocol/wire.h"
#include "server/referee/front.h"
#include "server/rooms/decode.h"
#include "tests/fuzz/fuzz.h"
#include "tests/fuzz/tour.h"
#include "tests/properties/meddling.h"

#include <stdlib.h>

enum { POSITIONS_MAX = 512, PROBES_EACH = 3 };

static Sitting positions[POSITIONS_MAX];
static int position_count;

// Takes the message.
static void sow_message(Seat from, json_t *message) {
    if (message != NULL) {
        wire_set_int(message, "position", position_count - 1);
        wire_set_int(message, "from", from);
        sow_json(message);
    }
}

static json_t *preview_of(json_t *command) {
    return command ? json_pack("{ss so}", "ask", "preview", "command", command) : NULL;
}

static void sow_probes(const Game *game, Seat viewer, Rng *rng) {
    json_t *queries = probe_queries(game, viewer, rng);
    for (int i = 0; i < PROBES_EACH; i++) {
        json_t *query = probe_any_item(queries, rng);
        json_t *command = json_object_get(query, "command");
        sow_message(viewer, json_deep_copy(command && i > 0 ? command : query));
    }
    json_decref(queries);
}

// What the random players and the meddling umpire never send.
static void sow_rarities(const Game *game, Rng *rng) {
    static const char *const MESSAGES[] = {
        "{'verb': 'say', 'text': 'Kia ora', 'at': [100, 100], 'seq': 3}",
        "{'verb': 'say', 'to': 'side', 'text': 'This way', 'arrow': [[100, 100], [900, 700]]}",
        "{'verb': 'deal', 'units': {'u1': 'british-2', 'u2': 'british-1'}}",
        "{'verb': 'hand_over', 'heir': 'british-2'}",
        "{'verb': 'resign'}",
        "{'verb': 'fight_on'}",
        "{'verb': 'propose', 'what': 'pace', 'clock': {'seconds': 60}}",
        "{'verb': 'rewind', 'revision': 2, 'reason': 'Why', 'audience': []}",
        "{'ask': 'view', 'as': 'spectator'}",
        "{'ask': 'sheets', 'battle': 'e1'}",
    };
    FOR_HOLDERS (holder, game_seating(game)) {
        for (int i = 0; i < COUNT_OF(MESSAGES); i++) {
            sow_message(holder, json_quoted(MESSAGES[i]));
        }
    }
    if (!game_seating(game).umpired) {
        return;
    }
    const json_t *view = game_view(game, UMPIRE);
    const json_t *acts = json_object_get(view, "acts");
    for (size_t i = 0; i < json_array_size(acts); i++) {
        sow_message(UMPIRE, meddling_filled(json_array_get(acts, i), view, rng));
    }
}

static void keep_position(int game, Sitting *sitting, Happening next, Rng *rng) {
    static bool visited[TOUR_GAMES];
    INSIST(position_count < POSITIONS_MAX);
    positions[position_count++] = sitting_reloaded(sitting);
    if (!visited[game]) {
        visited[game] = true;
        sow_rarities(sitting->game, rng);
    }
    if (next.seat != NO_SEAT) {
        sow_message(next.seat, json_deep_copy(next.command));
        sow_message(next.seat, preview_of(json_deep_copy(next.command)));
        sow_probes(sitting->game, next.seat, rng);
    }
    if (game_seating(sitting->game).umpired) {
        sow_message(UMPIRE, meddling_any_act(sitting->game, rng));
        sow_message(UMPIRE, preview_of(meddling_any_act(sitting->game, rng)));
    }
}

static void sow(void) {
    tour_play(keep_position);
}

static Seat sender(const Game *game, int from) {
    Seating seating = game_seating(game);
    bool seated = (from >= 0 && from < seating.seats) || (from == UMPIRE && seating.umpired);
    return seated ? from : SPECTATORS;
}

static void ask(const Game *game, Seat viewer, const json_t *query) {
    Refusal refusal = {0};
    json_t *answer = lookup_is(query, "ask", "sheets") && game_is_campaign(game) && viewer != SPECTATORS
                         ? game_battle_sheets(game, viewer, field_at(field_root(query, &refusal), "battle"))
                         : game_answer(game, viewer, query, &refusal);
    insist_on_one(answer, &refusal);
    free(answer ? wire_dump(answer) : NULL);
    json_decref(answer);
}

static void deliver(const json_t *message) {
    Game *game = positions[(unsigned)lookup_int(message, "position") % (unsigned)position_count].game;
    Seat viewer = sender(game, lookup_int(message, "from"));
    char *state = fragments_join(game->now->state);
    game_lend_stage(game, game_stage_wanted(viewer, message), state);
    free(state);
    if (json_object_get(message, "ask") != NULL) {
        ask(game, viewer, message);
    } else if (viewer != SPECTATORS) {
        Refusal refusal = {0};
        tour_check_step(game, game_command(game, viewer, message, &refusal), &refusal);
    }
    game_lend_stage(game, 0, NULL);
}

static void feed(const char *bytes, size_t size) {
    Refusal refusal = {0};
    json_t *message = decode_object(bytes, size, &refusal);
    insist_on_one(message, &refusal);
    if (message != NULL) {
        deliver(message);
    }
    json_decref(message);
}

const Target ORDERS_TARGET = {"orders", sow, feed};
