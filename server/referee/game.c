// A game's life and what can be read from it. Changes are in step.c.
#include "server/referee/snapshot.h"

#include "protocol/lookup.h"
#include "protocol/wire.h"
#include "server/referee/courtesy.h"
#include "server/referee/picture_address.h"
#include "server/referee/snapshot_views.h"
#include "server/referee/umpire.h"

#include <stdlib.h>

static Game *game_at(LoadedScenario *loaded, const Digest *dice_key) {
    Game *game = memory_zeroed(1, sizeof *game);
    game->loaded = loaded_scenario_hold(loaded);
    game->scenario = loaded->scenario;
    game->setting = loaded->setting;
    game->dice_key = *dice_key;
    game->picture_key = picture_key(dice_key);
    text_to_hex(game->commitment, dice_commitment(dice_key).bytes, DIGEST_SIZE);
    game->now = snapshot_first(loaded->ruleset, loaded->setting, seating_of(loaded->scenario));
    game->now->in_campaign = json_object_get(loaded->scenario, "campaign") != NULL;
    return game;
}

Game *game_create(const json_t *scenario, const Digest *dice_key, Refusal *refusal) {
    LoadedScenario *loaded = loaded_scenario_open(scenario, refusal);
    Game *game = loaded ? game_at(loaded, dice_key) : NULL;
    loaded_scenario_release(loaded);
    return game;
}

Game *game_load(LoadedScenario *loaded, const Digest *dice_key, const char *state, json_t *const *views,
                Refusal *refusal) {
    Game *game = game_at(loaded, dice_key);
    if (!snapshot_load(game->now, state, refusal)) {
        game_free(game);
        return NULL;
    }
    snapshot_restore_views(game->now, game, views);
    return game;
}

// No text of a user's can look like a member, as its quotes are escaped.
bool game_state_is_ours(const char *state) {
    return strstr(state, phrase("\"drawn_by\":\"%s\"", build_stamp()).text) != NULL;
}

void game_rehome(Game *game) {
    Snapshot *away = game->now;
    game->now = memory_copy(away, sizeof *away);
    game->now->state = json_copy(away->state);
    json_decref(away->state);
    free(away);
}

void game_pack(Game *game, Step *step) {
    snapshot_pack(game->now);
    if (step != NULL) {
        snapshot_pack(step->snapshot);
    }
}

void game_rest(Game *game) {
    Snapshot *now = game->now;
    snapshot_forget_views(now);
    game_lend_stage(game, 0, NULL);
    FOR_SEATS (seat, now->seating) {
        if (now->checkpoints[seat] != NULL && now->proposal.matter != A_TAKE_BACK) {
            json_decref(now->checkpoints[seat]);
            now->checkpoints[seat] = json_null();
        }
    }
}

bool game_checkpoint_wanted(const Game *game, Seat seat, const json_t *command) {
    return seat < UMPIRE && json_is_null(game->now->checkpoints[seat]) &&
           lookup_is(command, "verb", "propose");
}

void game_load_checkpoint(Game *game, Seat seat, const char *state) {
    json_decref(game->now->checkpoints[seat]);
    game->now->checkpoints[seat] = json_string_nocheck(state);
}

bool game_is_quick(const Game *game) {
    return !game->loaded->is_large && !game_is_campaign(game) && game->now->status.phase != PHASE_SETUP;
}

bool game_command_is_quick(const Game *game, const json_t *command) {
    const Ruleset *ruleset = game->now->ruleset;
    return game_is_quick(game) ||
           (!game->loaded->is_large && ruleset->is_quick_setup != NULL && ruleset->is_quick_setup(command));
}

void game_unpack(const Game *game) {
    snapshot_truth(game->now);
}

Game *game_copy(const Game *game) {
    Game *copy = memory_copy(game, sizeof *game);
    loaded_scenario_hold(copy->loaded);
    copy->lent = (LentStage){0};
    copy->now = snapshot_after(game->now);
    copy->now->revision = game->now->revision;
    return copy;
}

void game_free(Game *game) {
    if (game == NULL) {
        return;
    }
    snapshot_free(game->now);
    free(game->lent.state);
    loaded_scenario_release(game->loaded);
    free(game);
}

json_t *game_answer(const Game *game, Seat viewer, const json_t *query, Refusal *refusal) {
    const Ruleset *ruleset = game->now->ruleset;
    if (viewer == UMPIRE) {
        return umpire_answer(game, query, refusal);
    }
    const json_t *command = json_object_get(query, "command");
    if (lookup_is(query, "ask", "preview") && courtesy_is_named(command) && snapshot_is_battle(game->now)) {
        Courtesy courtesy;
        return courtesy_read(game, viewer, field_form(command, refusal), &courtesy) ? json_object() : NULL;
    }
    if (lookup_is(query, "ask", "preview") && note_is_named(command) && snapshot_is_battle(game->now)) {
        return note_read(game, viewer, field_form(command, refusal)) != NULL ? json_object() : NULL;
    }
    if (lookup_is(query, "ask", "preview") && !game_takes_orders(game, viewer, refusal)) {
        return NULL;
    }
    json_t *answer = ruleset->answer(game_outlook(game, viewer), query, refusal);

    // The rules do not know that somebody has resigned, or that play is held up.
    bool is_out = viewer != SPECTATORS && seats_hold(game->now->out, game->now->seating.sides[viewer]);
    if (game_is_over(game) || umpire_holds_play(game->now) || is_out) {
        json_array_clear(json_object_get(answer, "options"));
    }
    return answer;
}

bool game_takes_commands(const Game *game, Seat viewer, Refusal *refusal) {
    if (viewer == SPECTATORS) {
        return refuse(refusal, "spectator", "You are watching this game, so you cannot give orders in it.");
    }
    if (!snapshot_has_started(game->now)) {
        return refuse(refusal, "not_started", "The game starts when every seat is taken.");
    }
    return !game_is_over(game) || refuse(refusal, "game_over", "The game is over.");
}

bool game_takes_orders(const Game *game, Seat viewer, Refusal *refusal) {
    return game_takes_commands(game, viewer, refusal) && courtesy_takes_part(game->now, viewer, refusal) &&
           (!umpire_holds_play(game->now) ||
            refuse(refusal, "paused", "The game is paused until the umpire lets it go on."));
}

json_t *game_view(const Game *game, Seat viewer) {
    if (game->now->views[viewer] == NULL) {
        game->now->views[viewer] = game_draw_view(game, viewer);
    }
    return game->now->views[viewer];
}

json_t *game_draw_view(const Game *game, Seat viewer) {
    View *view = snapshot_view(game->now, game, viewer);
    json_t *drawn = view_draw(view);
    view_free(view);
    return drawn;
}

bool game_awaits(const Game *game, Seat seat) {
    return game->now->status.awaited[seat];
}

bool game_step_was_watched(const Game *game, const Step *step) {
    const Snapshot *now = game->now;
    Seats people = 0;
    bool seen = false;
    FOR_SEATS (seat, now->seating) {
        people |= game_is_computer(game, seat) ? 0 : seats_only(seat);
        seen |= !game_is_computer(game, seat) && step->frames[seat].text != NULL;
    }
    if (seats_count(people) < 2 || !snapshot_is_battle(now) || now->seating.seats == SIDES) {
        return seen;
    }
    bool know_alike =
        (people & ~seating_mates(now->seating, seats_first(people))) == 0 && now->status.message_delay == 0;
    return know_alike ? seen : step->frames[SPECTATORS].text != NULL;
}

const Setting *game_setting(const Game *game) {
    return game->setting;
}

const Ruleset *game_ruleset(const Game *game) {
    return game->now->ruleset;
}

Outlook game_outlook(const Game *game, Seat seat) {
    return game->now->ruleset->outlook(snapshot_truth(game->now), seat);
}

bool game_prompts(const Game *game, Seat seat) {
    return game->now->prompted[seat];
}

const json_t *game_scenario(const Game *game) {
    return game->scenario;
}

int game_seq(const Game *game, Seat viewer) {
    return game->now->seqs[viewer];
}

int game_revision(const Game *game) {
    return game->now->revision;
}

Seating game_seating(const Game *game) {
    return game->now->seating;
}

bool game_is_over(const Game *game) {
    return game->now->status.phase == PHASE_OVER;
}

bool game_is_campaign(const Game *game) {
    return game->now->ruleset->front != NULL;
}

bool game_rematch_is_agreed(const Game *game) {
    return game->now->rematch_agreed;
}

Pace game_pace(const Game *game) {
    return game->now->clock.pace;
}

bool game_is_computer(const Game *game, Seat seat) {
    return game->now->occupants[seat].computer;
}

bool game_computer_opposes(const Game *game, Seat seat) {
    return (snapshot_people(game->now) & ~seating_friends(game->scenario, seat)) == 0;
}

int game_invited_at(const Game *game, Seat seat) {
    return game->now->occupants[seat].invited;
}

const char *game_role(const Game *game, Seat viewer) {
    return seating_role(game->scenario, viewer);
}

const char *game_side_name(const Game *game, Seat seat) {
    return seat == UMPIRE ? "the umpire" : seating_name(game->scenario, seat);
}
