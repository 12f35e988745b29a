// What all the routes share.
#pragma once

#include "common/embedded.h"
#include "server/net/alert_settings.h"
#include "server/net/net.h"
#include "server/rooms/room.h"

typedef struct {
    const EmbeddedFile *pages; // the browser client
    const char *create_key;    // NULL lets anybody make games
    const char *metrics_key;   // NULL lets nobody read the metrics
    const char *club_name;
    AlertSettings alerts;
} HttpSettings;

typedef struct {
    Rooms *rooms;
    HttpSettings settings;
    time_t started;
    Digest *page_hashes;
    struct WorkQueue *queues;
} Http;
