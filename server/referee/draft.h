// A step in the making: change a copy, and send each viewer only what that changes for him.
#pragma once

#include "server/referee/player_name.h"

typedef struct {
    const Game *game;
    Snapshot *next;
    json_t *entry;
    EventSink sink;
    bool by_the_rules; // the ruleset has changed the truth, perhaps unseen
    Seat mover;        // whose command it carried out, or NO_SEAT
    ClockChange clock; // as a courtesy or a time-out requires
    int seconds;       // with which a campaign's deadline is restarted or extended
} Draft;

// `kind` is the entry's; `seat` may be NO_SEAT.
Draft draft_open(const Game *game, const char *kind, Seat seat);

Draft draft_open_command(const Game *game, Seat seat, const json_t *command);

KeyedDice draft_dice(Draft *draft);

// His player_name once this step is taken.
Phrase draft_name(const Draft *draft, Seat seat);

// Tell everybody, or both players, of something that `seat` did. Each returns the event, borrowed.
json_t *draft_announce(Draft *draft, Seat seat, json_t *event);
json_t *draft_tell_players(Draft *draft, Seat seat, json_t *event);

// Fills `seqs` with the number of each seat's frame from this step, which must be one that both are told of.
void draft_mark_frames(const Draft *draft, int seqs[SEATS_MAX]);

// Each ends the draft.
Step *draft_finish(Draft *draft);
Step *draft_finish_if_sound(Draft *draft, Refusal *refusal);
