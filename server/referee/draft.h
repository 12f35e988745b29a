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
    Seats wound;       // those in teams whose clocks CLOCK_RESTART winds, even if they were already running
    int seconds;       // with which a campaign's deadline is restarted or extended
} Draft;

// `kind` is the entry's; `seat` may be NO_SEAT.
Draft draft_open(const Game *game, const char *kind, Seat seat);

Draft draft_open_command(const Game *game, Seat seat, const json_t *command);

KeyedDice draft_dice(Draft *draft);

// His player_name once this step is taken.
Phrase draft_name(const Draft *draft, Seat seat);

// Marks an event as that seat's doing, or the umpire's, and returns it.
json_t *draft_attribute(const Draft *draft, Seat seat, json_t *event);

// Tell everybody, all the players or his own side of something that `seat` did. Each returns the event,
// borrowed.
json_t *draft_announce(Draft *draft, Seat seat, json_t *event);
json_t *draft_tell_players(Draft *draft, Seat seat, json_t *event);
json_t *draft_tell_side(Draft *draft, Seat seat, json_t *event);

// Gives `seqs` the number of each of those seats' frames from this step, which they must all be told of.
void draft_mark_frames(const Draft *draft, Seats seats, int seqs[SEATS_MAX]);

// Each ends the draft.
Step *draft_finish(Draft *draft);
Step *draft_finish_if_sound(Draft *draft, Refusal *refusal);
