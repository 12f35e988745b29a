// The one queue of what is owed to channels (channels.h).
//
// store_append raises an alert, in the step's own transaction, when a seat's summary comes to say
// `your_turn`, or a player writes to the umpire. A campaign raises one for each new turn, and a reminder as
// its deadline nears. It goes to the seat's webhook and to the channels of the seat's member; in a battle, to
// those of each commander who shares the seat.
//
// A channel is owed at most one for each seat: a later one takes its place. It stays until it is finished, so
// a restart cannot lose it. It is stored as its cause alone, with no text and no token.
#pragma once

#include "server/store/channels.h"

// These are stored.
typedef enum {
    ALERT_MOVE,
    ALERT_DEADLINE,
    ALERT_NOTE,
    ALERT_JOINED, // it takes the place of no other
    ALERT_TEST,   // from here on they are for no game
    ALERT_CONFIRMATION,
    ALERT_RECOVERY,
} AlertCause;

typedef struct {
    int64_t number;
    Channel channel;
    AlertCause cause;
    int tries;   // counting this one
    GameId game; // "" if it is for none
    Seat seat;
    int64_t left_ms; // on the game's timer, or 0 if it has none
} Alert;

// Returns whether the seat has any channel.
bool store_raise_alert(Store *store, const Listing *listing, Seat seat, AlertCause cause);

// Whether the seat has any alert waiting that is not a reminder.
bool store_owes_alerts(Store *store, const Listing *listing, Seat seat);
// Drops those, as any command from the seat does, if `seq`, which its player has seen, is its latest frame.
void store_drop_seen_alerts(Store *store, const Listing *listing, Seat seat, int seq);

// One that is for no game, to a member's channel.
void store_queue_message(Store *store, int64_t channel, AlertCause cause);

// Takes up to `most` of the alerts that are due, and returns how many. One whose player has since moved, or
// left the seat, is dropped. None is given again until it is finished or queued again.
int store_take_alerts(Store *store, Alert *alerts, int most);

typedef struct {
    Uptime again;    // when to try it next, or NEVER
    Uptime earliest; // until then, no later alert for the seat goes to this channel, but for a reminder
} AlertOutcome;

// If a later alert has taken its place, that stays due.
void store_finish_alert(Store *store, const Alert *alert, AlertOutcome outcome);

// Makes due again those that were taken and never finished. Call it when none is being sent.
void store_requeue_alerts(Store *store);

// When store_take_alerts will next have something to give, or NEVER.
Uptime store_next_alert(Store *store);
