// The browser client, as files to serve: index.html at / and /g/ID, and every other at /static/NAME.
#pragma once

#include "common/embedded.h"

// A text file also has a twin, NAME.gz, for a browser that accepts gzip, and may have NAME.br for Brotli.
extern const EmbeddedFile WEB_FILES[];
