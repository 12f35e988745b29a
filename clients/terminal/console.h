// What both programs print goes through here, because much of it comes from a file, a server or a player.
#pragma once

#include "common/base.h"

// The contract's exit statuses.
typedef enum { EXIT_DONE, EXIT_FAILED, EXIT_USAGE, EXIT_PARTLY_CHECKED } Exit;

// One line on standard output, sent at once. Anything that could steer a terminal is replaced.
PRINTF_LIKE(1, 2) void console_say(const char *format, ...);

// The same on standard error, after the program's name.
PRINTF_LIKE(1, 2) void console_warn(const char *format, ...);

// Each warns, and returns the status to exit with.
Exit console_fail(const char *message);
Exit console_misuse(const char *message);

// What main returns: the status, unless the output could not be written.
Exit console_finish(Exit status);
