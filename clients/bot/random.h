// Random legal play, in any ruleset.
#pragma once

#include "clients/bot/strategy.h"

// Each of the prompt's options and each of its pieces is as likely as any other, and then each of that
// piece's options. A setting that is already in force is never picked. NULL if nothing legal was found.
json_t *random_command(const Decision *decision);
