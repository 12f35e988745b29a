// Tells an absent player that it is his move, through his webhook. An alert holds fixed words and the game's
// address: no token, and nothing that a player or a scenario's author wrote.
#pragma once

#include "server/net/alert_settings.h"
#include "server/rooms/room.h"
#include "server/store/webhooks.h"

enum { ALERTS_AT_ONCE = 16 }; // each takes a thread and a few descriptors

typedef struct {
    Rooms *rooms;
    AlertSettings settings;
    int in_flight; // taken from the store and not yet finished
} Alerts;

// Sends one that was taken from the store, unless its player is connected and it is no reminder, and then
// stores the outcome.
void alert_send(Alerts *alerts, const Alert *alert);
