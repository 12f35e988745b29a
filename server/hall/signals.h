// What is true of a game just now, but is neither saved nor numbered: who is connected, and the time left.
// Every viewer is told the same, if his hello asked for it.
#pragma once

#include "server/hall/guest.h"

// Whether any device is connected at that seat.
bool signals_is_online(const Room *room, Seat seat);

// Tells a guest who has just come up to date how things stand.
void signals_greet(Guest *guest);

// Each tells all who are up to date.
void signals_tell_presence(Room *room);
void signals_tell_clock(Room *room);

// Adds `left_ms` and `paused` to a signal or a summary, as far as they apply.
void signals_add_countdown(json_t *object, Countdown countdown, Uptime now);

// How many are connected as that viewer.
int signals_count_devices(const Room *room, Seat viewer);

// For when the uptime has been turned back.
void signals_tell_all_clocks(Hall *hall);
