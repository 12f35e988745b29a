// Keeps each campaign's battles in step with it. Each pass compares what the campaign is waiting for with the
// games on disk, and does whatever is missing. Nothing is remembered between passes, so a pass after a crash
// is like any other.
#pragma once

#include "server/rooms/room.h"

// Also loads the campaigns that have battles under way. The listener is the caller's to remove.
void campaigns_start(RoomListener *listener, Rooms *rooms);
