// Sends the alerts that are taken from the queue (store/alerts.h), and decides when to try one again.
#pragma once

#include "server/net/alert_settings.h"
#include "server/net/vapid.h"
#include "server/rooms/room.h"
#include "server/store/alerts.h"

enum { ALERTS_AT_ONCE = 16 }; // each takes a thread and a few descriptors

typedef struct {
    Rooms *rooms;
    AlertSettings settings;
    Vapid vapid;
    int in_flight; // taken from the store and not yet finished
} Alerts;

Alerts alerts_create(Rooms *rooms, const AlertSettings *settings);

// Sends it, or holds it back if its player may be looking, and then stores the outcome.
void alert_send(Alerts *alerts, const Alert *alert);
