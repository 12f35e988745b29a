// What happens in a day, hour by hour.
#pragma once

#include "server/rules/campaign/secret/state.h"

// Marches from dawn to dusk, and posts all the news of it.
void day_march(Campaign *campaign);

// Gives each place to the side that stands there alone.
void day_take_places(Campaign *campaign);

// Each commander's forces look about them, and send word.
void watch_keep(Campaign *campaign);

// NULL unless the watcher's men had that force in sight in the last hour.
const Watch *watch_on(const Campaign *campaign, Seat watcher, Seat owner, int force);

// What a commander's men make of so many stands. `close` is for scouts, and a screen.
int watch_estimate(const Theatre *theatre, int stands, int error, bool close);
int watch_error(const Campaign *campaign, Seat watcher, Spot spot);
int watch_new_track(Campaign *campaign, Seat watcher);

// The hours that word takes from a spot to a commander.
int riders_delay(const Campaign *campaign, Seat seat, Spot spot);

// Today's letters leave; and each courier rides for an hour.
void riders_set_out(Campaign *campaign);
void riders_ride(Campaign *campaign);
