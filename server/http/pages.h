// Serves the browser client.
#pragma once

#include "server/http/http.h"

// A hash of each of the files, which the caller frees.
Digest *pages_hash(const EmbeddedFile *pages);
