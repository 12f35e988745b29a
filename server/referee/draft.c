#include "server/referee/draft.h"

#include "common/json_memory.h"
#include "common/json_writer.h"
#include "protocol/lookup.h"
#include "protocol/wire.h"
#include "server/referee/chat.h"
#include "server/referee/checksum.h"
#include "server/referee/clock.h"
#include "server/referee/courtesy.h"
#include "server/referee/deadline.h"
#include "server/referee/deal.h"
#include "server/referee/frames.h"
#include "server/referee/front.h"
#include "server/referee/public_movers.h"
#include "server/referee/snapshot_views.h"
#include "server/referee/umpire.h"

#include <stdlib.h>

Draft draft_open(const Game *game, const char *kind, Seat seat) {
    Draft draft = {.game = game,
                   .next = snapshot_after(game->now),
                   .entry = json_object(),
                   .mover = NO_SEAT,
                   .wound = EVERY_SEAT};
    wire_set_int(draft.entry, "revision", draft.next->revision);
    wire_set_int(draft.entry, "rules_revision", draft.next->ruleset->revision);
    wire_set_text(draft.entry, "kind", kind);
    wire_list(draft.entry, "dice");
    draft.sink.seating = draft.next->seating;
    if (seat != NO_SEAT) {
        wire_set_text(draft.entry, "role", game_role(game, seat));
    }
    return draft;
}

KeyedDice draft_dice(Draft *draft) {
    Digest key = dice_mix(&draft->game->dice_key, draft->next->nonce_hashes, draft->next->seating.seats);
    draft->by_the_rules = true;
    KeyedDice keyed = keyed_dice(key, &draft->next->dice, draft->entry);
    keyed.forced = &draft->next->umpiring.forced;
    return keyed;
}

Phrase draft_name(const Draft *draft, Seat seat) {
    return player_name(draft->game, draft->next, seat);
}

json_t *draft_attribute(const Draft *draft, Seat seat, json_t *event) {
    const char *role = game_role(draft->game, seat);
    if (seat != UMPIRE && snapshot_has_teams(draft->next)) {
        wire_set_text(event, "side", lookup_text(seating_member(draft->game->scenario, seat), "side"));
        wire_set_text(event, "seat", role);
    } else {
        wire_set_text(event, "side", role);
    }
    return event;
}

json_t *draft_announce(Draft *draft, Seat seat, json_t *event) {
    return events_announce(&draft->sink, draft_attribute(draft, seat, event));
}

json_t *draft_tell_players(Draft *draft, Seat seat, json_t *event) {
    return events_tell_all(&draft->sink, EVERY_SEAT, draft_attribute(draft, seat, event));
}

json_t *draft_tell_side(Draft *draft, Seat seat, json_t *event) {
    wire_set_text(event, "audience", "side");
    return events_tell_all(&draft->sink, seating_mates(draft->next->seating, seat),
                           draft_attribute(draft, seat, event));
}

void draft_mark_frames(const Draft *draft, Seats seats, int seqs[SEATS_MAX]) {
    FOR_SEATS (seat, draft->next->seating) {
        seqs[seat] = seats_hold(seats, seat) ? draft->next->seqs[seat] + 1 : seqs[seat];
    }
}

static bool finishes_his_last_move(const Draft *draft) {
    const Snapshot *now = draft->game->now;
    return now->may_take_back[draft->mover] && now->ruleset->follows_on != NULL &&
           now->ruleset->follows_on(now->ruleset->outlook(snapshot_truth(now), SPECTATORS),
                                    json_object_get(draft->entry, "command"));
}

static void set_checkpoint(Draft *draft, Step *step, const json_t *first_event) {
    Snapshot *next = draft->next;
    next->may_take_back[draft->mover] = true;
    json_decref(next->last_moves[draft->mover]);
    next->last_moves[draft->mover] = json_string(phrase("%s", lookup_text(first_event, "text")).text);
    json_decref(next->checkpoints[draft->mover]);
    next->checkpoints[draft->mover] = json_incref(draft->game->now->state);
    step->checkpoint = draft->mover;
}

// Clocks, take-backs and proposals heed only moves that everybody sees, so none of them can give one away.
static void note_public_move(Draft *draft, Step *step) {
    draft->clock = CLOCK_RESTART;
    Seats movers = public_movers(draft);
    proposal_heed_move(draft, movers);
    if (draft->mover == NO_SEAT) {
        draft->wound |= movers;
        return;
    }
    draft->wound = movers;
    FOR_SEATS_IN (seat, movers) {
        draft->next->clock.timeouts[seat] = 0;
    }
    if (seats_hold(movers, draft->mover) && !finishes_his_last_move(draft)) {
        set_checkpoint(draft, step, json_array_get(draft->sink.events[SPECTATORS], 0));
    }
}

static void draft_close(Draft *draft) {
    events_clear(&draft->sink);
    json_decref(draft->entry);
}

Draft draft_open_command(const Game *game, Seat seat, const json_t *command) {
    Draft draft = draft_open(game, "command", seat);
    json_object_set(draft.entry, "command", (json_t *)command);
    wire_set_text(draft.entry, "checksum", command_checksum(command).text);
    return draft;
}

// wire_dump would round a command's fractions.
static char *write_entry(const json_t *entry) {
    JsonWriter writer = {.exact = true};
    json_writer_json(&writer, entry);
    return json_writer_finish(&writer);
}

Step *draft_finish(Draft *draft) {
    Snapshot *next = draft->next;
    Step *step = memory_zeroed(1, sizeof *step);
    step->checkpoint = NO_SEAT;
    snapshot_note_status(next);
    bool by_deadline = deadline_rules(next);
    if (by_deadline) {
        deadline_follow(draft, step);
    } else if (frames_are_public(draft)) {
        note_public_move(draft, step);
    }
    // Orders that are written at the same time are kept from team-mates too, until they are sent.
    if (draft->mover != NO_SEAT && (!by_deadline || (snapshot_has_teams(next) && frames_are_public(draft)))) {
        deal_note_order(draft, draft->mover);
    }
    chat_deliver(draft);
    json_scratch_open();
    umpire_witness(draft, step);
    json_scratch_close();
    frames_write(draft, step);
    step->revision = next->revision;
    step->entry = write_entry(draft->entry);
    next->state = snapshot_save_after(next, draft->game->now);
    step->state = json_incref(next->state);
    step->earlier = json_incref(draft->game->now->state);
    step->over = next->status.phase == PHASE_OVER;
    step->clock = by_deadline ? deadline_order(draft) : clock_order(draft);
    step->front = front_state(next, step->over);
    step->snapshot = next;
    draft_close(draft);
    return step;
}

// The broken invariant goes unnamed, because it could name a secret.
Step *draft_finish_if_sound(Draft *draft, Refusal *refusal) {
    Refusal fault = {0};
    if (draft->next->ruleset->is_sound(draft->next->truth, &fault)) {
        return draft_finish(draft);
    }
    refuse(refusal, "frozen",
           "Kohu found a fault of its own and has stopped this game, as it was, to keep it safe.");
    snapshot_free(draft->next);
    draft_close(draft);
    return NULL;
}
