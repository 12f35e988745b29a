// The clock. It runs for whoever the spectators are told is being waited for, and is wound again by each move
// that they see. So unseen moves all come out of one allowance, and the clock tells nobody anything new.
//
// In a team each seat has time of its own, which only a move that they can see to be his winds again.
#pragma once

#include "common/text.h"
#include "server/referee/draft.h"

enum { FORFEIT_AT = 3 }; // time-outs in a row

json_t *pace_write(Pace pace);

// Such as "90 minutes".
Phrase span_in_words(int seconds);

// Such as "live, with 5 minutes a decision".
Phrase pace_in_words(Pace pace);

void clock_set_pace(Snapshot *snapshot, Pace pace);

// Pauses the clock of a rematch that has begun without that player.
Step *game_excuse_absence(const Game *game, Seat seat);

// In a battle, the seats whose time is running.
Seats clock_running(const Snapshot *snapshot);

// Adds the view's `clock`.
void clock_show(View *view, const Game *game, const Snapshot *snapshot);

// Stops the timer if the draft holds up play, and starts it if the draft lets play go on.
void clock_follow_hold(Draft *draft);

// What the timer must do, for a snapshot whose status is up to date.
ClockOrder clock_order(const Draft *draft);

// By agreement, or by the umpire.
bool clock_is_paused(const Snapshot *snapshot);
