// What a server prints when it starts: where to find it.
#pragma once

#include "server/cli/settings.h"

void announce(const Net *net, const ServeSettings *settings);
