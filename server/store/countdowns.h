// What the scheduler needs to keep time in which no order could be given from being charged.
#pragma once

#include "server/store/store.h"

enum { DELAYS_AT_ONCE = 64 };

// How much later a game's timer will run out than its players were told.
typedef struct {
    GameId game;
    int64_t ms;
} Delay;

// From now on the uptime counts from that earlier one.
void store_turn_back_uptime(Store *store, Uptime earlier);

// The time of day less the uptime, in milliseconds. Deadlines move only as this does.
int64_t store_downtime(const Store *store);

// Delays that are worth telling of, each given once. Returns how many.
int store_take_delays(Store *store, Delay delays[DELAYS_AT_ONCE]);
