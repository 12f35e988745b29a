// What an alert says, on each kind of channel. For a game that is fixed words and the game's address: nothing
// that opens a seat, and nothing that a player or a scenario's author wrote.
#pragma once

#include "server/net/alert_settings.h"
#include "server/net/vapid.h"
#include "server/rooms/room.h"
#include "server/rooms/secret.h"
#include "server/store/alerts.h"

typedef struct {
    Alert alert;
    VapidAuthorization authorization; // for a push
    Member member;                    // these two for a lost link
    Secret recovery;
} AlertMessage;

// It blocks, as in delivery.h, and reads nothing of `rooms` that the loop changes.
Delivery alert_message_send(const AlertMessage *message, const Rooms *rooms, const AlertSettings *settings);
