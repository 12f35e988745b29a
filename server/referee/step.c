// The steps that open a game, seat its players and carry out their commands.
#include "common/json_memory.h"
#include "protocol/lookup.h"
#include "protocol/wire.h"
#include "server/referee/checksum.h"
#include "server/referee/clock.h"
#include "server/referee/courtesy.h"
#include "server/referee/umpire.h"

#include <stdlib.h>

Step *game_open(const Game *game, Pace pace) {
    Draft draft = draft_open(game, "open", NO_SEAT);
    json_object_set_new(draft.entry, "clock", pace_write(pace));
    clock_set_pace(draft.next, pace);
    return draft_finish(&draft);
}

Step *game_redraw(const Game *game) {
    Draft draft = draft_open(game, "refresh", NO_SEAT);
    return draft_finish(&draft);
}

Step *game_refresh(const Game *game) {
    Step *step = game_redraw(game);
    for (Seat viewer = 0; viewer < VIEWERS; viewer++) {
        if (step->frames[viewer].text != NULL) {
            return step;
        }
    }
    step_free(step);
    return NULL;
}

static void record_player(json_t *entry, const Player *player) {
    char hash[2 * DIGEST_SIZE + 1];
    text_to_hex(hash, player->nonce_hash.bytes, DIGEST_SIZE);
    wire_set_text(entry, "name", player->name);
    wire_set_text(entry, "nonce_hash", hash);
    wire_set_flag(entry, "computer", player->computer);
}

static bool may_sit(const Game *game, Seat seat, const Player *player, Refusal *refusal) {
    if (game->now->occupants[seat].name[0] != '\0' && !game->now->occupants[seat].vacant) {
        return refuse(refusal, "seat_taken", "Somebody has already taken that seat.");
    }
    json_t *claim = json_pack("{ss?}", "name", player->name);
    field_line(field_at(field_root(claim, refusal), "name"), PLAYER_NAME_MAX);
    json_decref(claim);
    return !refused(refusal);
}

Step *game_seat(const Game *game, Seat seat, const Player *player, Refusal *refusal) {
    if (!may_sit(game, seat, player, refusal)) {
        return NULL;
    }
    Draft draft = draft_open(game, "seat", seat);
    Occupant *occupant = snapshot_change_occupant(draft.next, seat);
    text_format(occupant->name, sizeof occupant->name, "%s", player->name);
    occupant->computer = player->computer;
    occupant->vacant = false;
    record_player(draft.entry, player);
    if (seat == UMPIRE) {
        draft_announce(&draft, seat, wire_event("seat", NULL, "%s is the umpire.", player->name));
        return draft_finish(&draft);
    }
    snapshot_tell_rules(draft.next);
    if (game->now->occupants[seat].vacant) {
        wire_set_flag(draft.entry, "substitute", true); // the dice are in play, so his nonce is not mixed in
        draft_announce(
            &draft, seat,
            wire_event("seat", NULL, "%s takes over %s.", player->name, game_side_name(game, seat)));
        return draft_finish(&draft);
    }
    draft.next->nonce_hashes[seat] = player->nonce_hash;
    draft_announce(&draft, seat,
                   wire_event("seat", NULL, "%s plays %s.", player->name, game_side_name(game, seat)));
    if (snapshot_has_started(draft.next)) {
        KeyedDice keyed = draft_dice(&draft);
        draft.next->ruleset->start(draft.next->truth, &keyed.dice, &draft.sink);
    }
    return draft_finish_if_sound(&draft, refusal);
}

Step *game_reissued(const Game *game, Seat seat) {
    Draft draft = draft_open(game, "reissue", seat);
    draft_announce(&draft, seat,
                   wire_event("reissue", NULL,
                              "The host has issued a new link for %s. The old one no longer works.",
                              game_side_name(game, seat)));
    return draft_finish(&draft);
}

static Step *courtesy_step(const Game *game, Seat seat, const json_t *command, Refusal *refusal) {
    Courtesy courtesy;
    if (!courtesy_read(game, seat, field_form(command, refusal), &courtesy) ||
        !command_is_recordable(command, refusal)) {
        return NULL;
    }
    bool answers = courtesy.verb == ACCEPT || courtesy.verb == DECLINE;
    if (answers && !command_is_fresh(command, game->now->proposal_seqs[seat],
                                     "The proposal has changed since you answered it.", refusal)) {
        return NULL;
    }
    Draft draft = draft_open_command(game, seat, command);
    courtesy_carry_out(&draft, &courtesy);
    return draft_finish_if_sound(&draft, refusal);
}

Step *game_command(const Game *game, Seat seat, const json_t *command, Refusal *refusal) {
    if (seat == UMPIRE && !(lookup_is(command, "verb", "say") && snapshot_is_battle(game->now))) {
        return umpire_command(game, command, refusal);
    }
    if (ruling_is_named(command) && game->now->seating.umpired) {
        return ruling_command(game, seat, command, refusal);
    }
    if (note_is_named(command) && snapshot_is_battle(game->now)) {
        return note_command(game, seat, command, refusal);
    }
    if (courtesy_is_named(command) && snapshot_is_battle(game->now)) {
        return courtesy_step(game, seat, command, refusal);
    }
    const Ruleset *ruleset = game->now->ruleset;
    const char *late = "That order came too late: time ran out, a move was taken back or the umpire stepped "
                       "in before it arrived.";
    CheckedCommand checked;
    if (!game_takes_orders(game, seat, refusal) ||
        !command_is_fresh(command, game->now->upset_seqs[seat], late, refusal) ||
        !ruleset_check(ruleset, game_outlook(game, seat), command, &checked, refusal) ||
        !command_is_recordable(command, refusal)) {
        return NULL;
    }
    if (ruleset->flat_size != NULL) { // its truth keeps no JSON
        json_scratch_open();
    }
    Draft draft = draft_open_command(game, seat, command);
    draft.mover = seat;
    KeyedDice keyed = draft_dice(&draft);
    ruleset->apply(draft.next->truth, seat, &checked, &keyed.dice, &draft.sink);
    json_scratch_close();
    return draft_finish_if_sound(&draft, refusal);
}

void game_advance(Game *game, Step *step) {
    snapshot_free(game->now);
    game->now = step->snapshot;
    step->snapshot = NULL;
}

void step_free(Step *step) {
    if (step == NULL) {
        return;
    }
    for (Seat viewer = 0; viewer < VIEWERS; viewer++) {
        free(step->frames[viewer].text);
        free(step->frames[viewer].summary);
        free(step->frames[viewer].headline);
    }
    snapshot_free(step->snapshot);
    free(step->entry);
    json_decref(step->state);
    json_decref(step->earlier);
    free(step->stage);
    free(step);
}
