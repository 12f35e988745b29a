// The webhook that a seat has for itself, whether or not a member holds the seat. It is a channel
// (channels.h).
#pragma once

#include "server/store/channels.h"

typedef struct {
    char url[CHANNEL_ADDRESS_SIZE]; // a secret; "" for no webhook
    char style[CHANNEL_KIND_SIZE];
    Phrase site; // where the player finds this server
} Webhook;

Webhook store_webhook(Store *store, const Listing *listing, Seat seat);

// Forgets any alert that was owed to the webhook before it.
void store_set_webhook(Store *store, const Listing *listing, Seat seat, const Webhook *webhook);

// Gives a seat in a rematch the webhook that its player had in the earlier game.
void store_inherit_webhook(Store *store, const Listing *rematch, Seat seat, const char *earlier_role);
